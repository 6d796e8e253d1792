//! What the layer says when something is wrong. A [`Problem`] is data; `english.rs` and
//! `chinese.rs` word every one, and `mends.rs` has the code that they suggest.

mod chinese;
mod english;
mod finding;
mod mends;
mod problem;
mod site;

pub(crate) use finding::*;
pub use problem::CODES;
pub(crate) use problem::{Blank, Problem, Role, Shortfall};
pub(crate) use site::Site;
