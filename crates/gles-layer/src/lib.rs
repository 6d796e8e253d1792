//! What a browser puts between a script and the driver: WebGL 1's rules, a record of the calls,
//! and an explanation when something goes wrong.
//!
//! [`Context`] wraps `glow::Context` and has its method names and signatures. The methods are
//! safe because each call is checked before the driver sees it. As in a browser, a refused call
//! sets the error, changes nothing and is reported, and the program goes on.

mod blank;
mod calls;
mod completeness;
pub mod constants;
mod context;
mod draw_plan;
mod explanation;
mod glsl;
mod objects;
mod pipeline;
mod record;
mod snapshot;
mod state;
mod upload;

pub use context::{Api, Context};
pub use explanation::{Cause, Explanation, Place};
pub use glow::{PixelPackData, PixelUnpackData};
pub use objects::{Buffer, Program, Shader, Texture, UniformLocation};
pub use record::{Call, Recording};
pub use upload::Image;

/// The line of the program that made a call.
pub type Site = &'static std::panic::Location<'static>;
