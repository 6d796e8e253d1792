//! GLSL ES 1.00 as WebGL 1 has it. There is no GL here, so a shader gets the same verdict and
//! the same words on every driver.
//!
//! | To | Call |
//! |---|---|
//! | read and check one shader | [`compile`], which gives a [`Shader`] |
//! | match two, and list their attributes, uniforms and varyings | [`link`], which gives a [`Program`] |
//! | get the text for a driver | [`Program::write`] |
//! | run a shader on the CPU | [`run::Runner`] |
//! | learn what a driver would do differently with the raw text | [`Shader::reliances`] |
//! | explain a refusal | [`Problem::wording`] and [`Span::place`] |
//!
//! ```
//! use gles_glsl::{Options, Stage, compile};
//!
//! let text = "void main() { gl_FragColor = vec4(pow(0.5, 2)); }";
//! let problem = compile(text, Stage::Fragment, &Options::default()).unwrap_err();
//! assert_eq!(problem.span.of(text), "2");
//! assert!(problem.wording().en.helps[0].contains("2.0"));
//! ```
//!
//! The text goes through `preprocess`, then `parse`, which hands each construct to `check` as it
//! reads it. What comes out is the `tree`: typed, with names resolved, constants folded and dead
//! code gone. Its depth is bounded, so that every pass may recurse on a small stack.

mod check;
mod cost;
mod evaluate;
mod link;
mod op;
mod options;
mod parse;
mod picks;
mod preprocess;
mod problem;
mod reliance;
pub mod run;
mod shader;
mod span;
mod spelling;
mod tree;
mod types;
mod words;
mod write;

pub use check::keywords::has_reserved_prefix;
pub use link::{Input, Program, link};
pub use options::*;
pub use preprocess::is_in_character_set;
pub use problem::{Cause, Problem};
pub use shader::{Declaration, Qualifier, Shader, compile};
pub use span::Span;
pub use spelling::nearest;
pub use types::{Base, Scalar, Type};
pub use write::Target;
