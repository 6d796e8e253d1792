//! What a browser puts between a script and the driver: WebGL 1's rules, a drawing buffer, a
//! record of the calls, and an explanation when something goes wrong.
//!
//! A program gets a [`Gl`], and whoever runs it keeps the [`Host`].

mod capture;
mod cast;
pub mod constants;
mod context;
mod explain;
mod gl;
mod host;
mod record;
mod state;
mod upload;

pub use capture::add_story;
pub use cast::note_cast;
pub use context::Gl;
pub use explain::CODES;
pub use gl::ContextAttributes;
pub use gles_pixel::Telling;
pub use glow::{
    ActiveAttribute, ActiveUniform, PixelPackData, PixelUnpackData, ShaderPrecisionFormat,
};
pub use host::Host;
pub use record::Recording;
pub use state::handles::{
    Buffer, Framebuffer, Program, Renderbuffer, Shader, Texture, UniformLocation,
};
pub use state::limits::{Api, Limits};
pub use upload::{Image, Picture, image_of};
