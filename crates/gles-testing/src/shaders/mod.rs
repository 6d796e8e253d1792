//! Seeded pairs of shaders, to hold one way of running GLSL against another.
//!
//! Each pair is drawn as a triangle strip of [`CORNERS`], given to `a_Position`, on a canvas of
//! [`SIDE`] by [`SIDE`], with [`UNIFORMS`] and two textures of [`texels`]. A pair may leave any
//! uniform unused, and may discard some pixels.
//!
//! Any two correct drivers draw nearly the same picture from a valid pair. Every float stays
//! between -1 and 1, and whatever jumps, such as `floor`, `<` or a texture read, is only given
//! numbers that are exact in binary.

mod breaking;
mod expressions;
mod maker;
mod statements;

use fastrand::Rng;
use maker::Maker;

pub const SIDE: u32 = 16;
pub const CORNERS: [f32; 8] = [-1.0, -1.0, 1.0, -1.0, -1.0, 1.0, 1.0, 1.0];

#[derive(Clone, Copy, Debug)]
pub enum Value {
    /// For `uniform1i`.
    Int(i32),
    /// For `uniform1f`.
    Float(f32),
    /// For `uniform4fv`.
    Vectors(&'static [f32]),
    /// For `uniformMatrix3fv`.
    Matrix(&'static [f32; 9]),
}

pub const UNIFORMS: [(&str, Value); 10] = [
    ("u_Exact", Value::Float(0.375)),
    ("u_Count", Value::Int(2)),
    ("u_Flag", Value::Int(1)),
    ("u_Tints", Value::Vectors(&[0.9, -0.3, 0.5, 0.1, -0.7, 0.2, 0.8, -1.0, 0.3, 0.6, -0.9, 0.4])),
    ("u_Turn", Value::Matrix(&[0.8, 0.6, 0.0, -0.6, 0.8, 0.1, 0.3, -0.2, 1.0])),
    ("u_Lights[0].colour", Value::Vectors(&[1.0, 0.5, -0.25, 0.7])),
    ("u_Lights[1].colour", Value::Vectors(&[-0.4, 0.1, 0.9, -0.6])),
    ("u_Lights[1].kind", Value::Int(-3)),
    ("u_Pictures[0]", Value::Int(0)),
    ("u_Pictures[1]", Value::Int(1)),
];

/// The RGBA bytes of the 4 by 4 texture on unit 0 or 1. It has NEAREST filters, and repeats.
pub fn texels(unit: u32) -> Vec<u8> {
    let mut random = Rng::with_seed(unit.into());
    (0..64).map(|_| random.u8(..)).collect()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shaders {
    pub vertex: String,
    pub fragment: String,
}

/// A pair that WebGL 1 accepts.
pub fn valid(seed: u64) -> Shaders {
    let mut random = Rng::with_seed(seed);
    let vertex = Maker::new(random.fork(), true).shader();
    Shaders { vertex, fragment: Maker::new(random.fork(), false).shader() }
}

/// A valid pair with a slip or two. WebGL may still accept it, but it may then draw anything, or
/// never finish.
pub fn broken(seed: u64) -> Shaders {
    let (mut shaders, mut random) = (valid(seed), Rng::with_seed(!seed));
    let text = if random.usize(..3) == 0 { &mut shaders.vertex } else { &mut shaders.fragment };
    for _ in 0..1 + random.usize(..5) / 4 {
        *text = breaking::slip(text, &mut random);
    }
    shaders
}
