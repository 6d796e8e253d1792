//! Runs a lesson's program and holds its picture against one worked out on the CPU.
//!
//! The CPU side follows the OpenGL ES 2.0 specification and shares no drawing code with the lessons.

mod case;
mod picture;
pub mod shaders;
mod solid;

pub use case::{Case, Point, case};
pub use fastrand::Rng;
pub use glam::{Mat4, Vec2, Vec3, Vec4, vec2, vec3, vec4};
pub use picture::{Filter, Picture, Wrap};
pub use solid::{Hit, Solid, tumbled};

pub const BLACK: Vec3 = Vec3::ZERO;

/// A colour from its bytes.
pub fn rgb(red: u8, green: u8, blue: u8) -> Vec3 {
    vec3(red.into(), green.into(), blue.into()) / 255.0
}
