//! Just enough reading of GLSL to apply WebGL's extra rules and to explain a driver's errors.
//! The driver remains the compiler.

mod grammar;
mod hints;
mod said;
mod source;
mod text;

pub(crate) use grammar::check_grammar;
pub(crate) use hints::*;
pub(crate) use source::Source;
pub(crate) use text::*;
