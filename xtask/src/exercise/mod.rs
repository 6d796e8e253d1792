//! `cargo xtask exercise`: list, start, check, hint and solution.

mod check;
mod course;
pub(crate) mod judge;
pub mod observe;
mod progress;
mod thumbnail;

pub use course::Course;
