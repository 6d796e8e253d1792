//! Just enough reading of GLSL to apply WebGL's extra rules and to explain a driver's errors.
//! The driver remains the compiler.

mod hints;
mod limits;
mod source;

pub(crate) use hints::*;
pub(crate) use limits::*;
pub(crate) use source::Source;
