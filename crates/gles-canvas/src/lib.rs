//! What a browser page gives a script: a canvas, controls, frames, shaders and images.
//!
//! A program declares itself with [`lesson!`], and draws in a `start` function. The same source
//! runs in a window, headless, and as WebAssembly in a browser.
//!
//! ```text
//! use gles_canvas::*;
//!
//! fn main() -> ExitCode {
//!     lesson!().scene("blue", "").run(start)
//! }
//!
//! fn start(gl: Gl, _page: Page) -> Result {
//!     gl.clear_color(0.0, 0.0, 1.0, 1.0);
//!     gl.clear(COLOR_BUFFER_BIT);
//!     Ok(())
//! }
//! ```

mod control;
mod lesson;
#[cfg(not(target_family = "wasm"))]
mod native;
mod page;
mod run;
mod settings;
#[cfg(target_family = "wasm")]
mod web;

pub use bytemuck::cast_slice;
pub use control::Control;
pub use gles_assets as assets;
pub use gles_layer::constants::*;
pub use gles_layer::{
    Buffer, Image, PixelPackData, PixelUnpackData, Program, Shader, Texture, UniformLocation,
};
pub use lesson::Lesson;
#[cfg(not(target_family = "wasm"))]
pub use native::{ApiChoice, Canvas, headless};
pub use page::PageState;
pub use std::process::ExitCode;

/// The WebGL context. It is `Copy`, so a `move` closure captures it as JavaScript's would.
pub type Gl = &'static gles_layer::Context;

/// The page around the canvas. It is `Copy`, as [`Gl`] is.
pub type Page = &'static PageState;

pub type Result<T = (), E = Box<dyn std::error::Error>> = std::result::Result<T, E>;

/// Begins the declaration of a lesson, named after its crate.
///
/// `lesson!(gles_shaders::LESSON_05_MULTITEXTURE)` takes that folder's embedded shaders.
/// `lesson!()` reads them from the crate's own `shaders` folder when it runs.
#[macro_export]
macro_rules! lesson {
    () => {
        $crate::lesson!((concat!(env!("CARGO_MANIFEST_DIR"), "/shaders"), &[]))
    };
    ($shaders:expr) => {
        $crate::Lesson::new(
            env!("CARGO_PKG_NAME"),
            env!("CARGO_PKG_DESCRIPTION"),
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/main.rs")),
            $shaders,
        )
    };
}

/// The choices of a [`Control::constants`]: `constants![REPEAT, CLAMP_TO_EDGE]`.
#[macro_export]
macro_rules! constants {
    ($($name:ident),+ $(,)?) => { &[$((stringify!($name), $name)),+] };
}
