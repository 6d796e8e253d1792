//! The project's own commands. The browser tools in `xtask/web` build on this library.

/// `println!`, but a closed pipe, as after `| head`, is no panic.
macro_rules! outln {
    ($($argument:tt)*) => {{
        use std::io::Write as _;
        drop(writeln!(std::io::stdout(), $($argument)*));
    }};
}

pub mod activity;
pub mod assets;
pub mod catalogue;
pub mod compare;
pub mod compile;
pub mod exercise;
pub mod faults;
pub mod files;
mod judge;
pub mod language;
mod manifest;
pub mod observe;
pub mod parallel;
pub mod playground;
pub mod render;
pub mod report;
pub mod sources;
mod thumbnail;
pub mod verify;
pub mod workspace;

pub use gles_texels::Pixels;

/// An error is a sentence for the reader that names its cause.
pub type Result<T = (), E = Box<dyn std::error::Error>> = std::result::Result<T, E>;
