//! The project's own commands. The browser tools in `xtask/web` build on this library.

pub mod assets;
pub mod compare;
pub mod compile;
pub mod files;
pub mod parallel;
pub mod render;
pub mod report;
pub mod workspace;

pub use gles_texels::Pixels;

/// An error is a sentence for the reader that names its cause.
pub type Result<T = (), E = Box<dyn std::error::Error>> = std::result::Result<T, E>;
