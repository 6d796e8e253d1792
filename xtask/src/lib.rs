//! The project's own commands. The browser tools in `xtask/web` build on this library.

/// `println!`, but a closed pipe, as after `| head`, is no panic.
macro_rules! outln {
    ($($argument:tt)*) => {{
        use std::io::Write as _;
        drop(writeln!(std::io::stdout(), $($argument)*));
    }};
}

pub mod assets;
pub mod exercise;
#[path = "../../shaders/is_shader.rs"]
mod is_shader;
pub mod playground;
mod shared;
pub mod verify;

pub use gles_texels::Pixels;
pub use is_shader::is_shader;
pub use shared::*;

/// The page's examples are compiled here, as `lesson!` needs a package with a `src/main.rs`.
#[cfg(doctest)]
#[doc = include_str!("../../docs/writing-a-program.md")]
struct WritingAProgram;

/// An error is a sentence for the reader that names its cause.
pub type Result<T = (), E = Box<dyn std::error::Error>> = std::result::Result<T, E>;
