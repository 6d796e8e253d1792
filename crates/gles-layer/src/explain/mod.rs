//! What the layer says when something is wrong. A [`Problem`] is data; `english.rs` and
//! `chinese.rs` word every one, and `mends.rs` has the code that they suggest.

mod chinese;
mod english;
mod evidence;
mod finding;
mod framebuffers;
mod mends;
mod problem;
mod renamed;
mod shaders;

pub(crate) use evidence::Evidence;
pub(crate) use finding::*;
pub(crate) use framebuffers::{Incomplete, TargetProblem};
pub(crate) use gles_record::Site;
pub use problem::CODES;
pub(crate) use problem::{Declared, Problem, Role, Shortfall};
pub(crate) use shaders::in_shader;
