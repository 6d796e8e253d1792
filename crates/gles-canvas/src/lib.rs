//! What a browser page gives a script: a canvas, controls, frames, shaders and images.
//!
//! A program declares itself with [`lesson!`], and draws in a `start` function. The same source
//! runs in a window, headless, and as WebAssembly in a browser.
//!
//! ```no_run
//! # // `lesson!` reads src/main.rs, which a doctest doesn't have.
//! # macro_rules! include_str { ($($path:tt)*) => { "" } }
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
//!
//! | Type | What it is |
//! |---|---|
//! | [`Gl`] | The WebGL 1 context, with glow's method names |
//! | [`Page`] | Shaders, pictures, frames and input |
//! | [`Lesson`] | The declaration: controls and scenes |
//! | [`Control`] | One choice, with its flag and its key |
//!
//! `docs/writing-a-program.md` goes from a fresh copy to a crate of your own.

#[cfg(target_family = "wasm")]
mod browser;
mod lesson;
#[cfg(not(target_family = "wasm"))]
mod native;

pub use gles_assets as assets;
pub use gles_layer::constants::*;
#[doc(inline)]
pub use gles_layer::{
    ActiveAttribute, ActiveUniform, Buffer, ContextAttributes, Framebuffer, Gl, Image,
    PixelPackData, PixelUnpackData, Program, Renderbuffer, Shader, ShaderPrecisionFormat, Texture,
    UniformLocation,
};
pub use gles_record::PointerAction;
pub use lesson::control::Control;
pub use lesson::declaration::Lesson;
pub use lesson::input::Pointer;
pub use lesson::outcome::Result;
pub use lesson::page::Page;
pub use std::process::ExitCode;

/// A context with no lesson on it, for the project's tests and tools.
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod for_tools {
    pub use crate::native::driver::ApiChoice;
    pub use crate::native::headless::headless;
}

/// bytemuck's `cast_slice`, which views an array of numbers as the bytes that GL takes.
///
/// It also tells the layer their type, so that an array of `f64` that is read as `FLOAT` can be
/// explained.
pub fn cast_slice<A: bytemuck::NoUninit, B: bytemuck::AnyBitPattern>(slice: &[A]) -> &[B] {
    gles_layer::note_cast(bytemuck::cast_slice(slice), std::any::type_name::<A>());
    bytemuck::cast_slice(slice)
}

impl Lesson {
    /// Shows the canvas. `start` runs now, and again on a fresh canvas after each change to a
    /// control or a shader, as a script does when its page is reloaded.
    pub fn run(self, start: fn(Gl, Page) -> Result) -> ExitCode {
        #[cfg(target_family = "wasm")]
        use browser::main;
        #[cfg(not(target_family = "wasm"))]
        use native::main;
        main(Box::leak(Box::new(self.starting_with(start))))
    }
}

/// Begins the declaration of a lesson, named after its crate.
///
/// `lesson!(gles_shaders::LESSON_05_MULTITEXTURE)` takes that folder's embedded shaders.
/// `lesson!()` reads them from the crate's own `shaders` folder when it runs.
#[macro_export]
macro_rules! lesson {
    () => {{
        // A copy's cargo settings give its folder here. Reading it makes cargo notice a rename.
        let _ = option_env!("GLES_COPY_FOLDER");
        $crate::lesson!((concat!(env!("CARGO_MANIFEST_DIR"), "/shaders"), &[]))
    }};
    ($shaders:expr) => {
        $crate::Lesson::new(
            env!("CARGO_PKG_NAME"),
            env!("CARGO_PKG_DESCRIPTION"),
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/main.rs")),
            $shaders,
            env!("CARGO_MANIFEST_DIR"),
        )
    };
}

/// The choices of a [`Control::constants`]: `constants![REPEAT, CLAMP_TO_EDGE]`.
#[macro_export]
macro_rules! constants {
    ($($name:ident),+ $(,)?) => { &[$((stringify!($name), $name)),+] };
}
