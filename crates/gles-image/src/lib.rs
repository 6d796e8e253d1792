//! Decodes pictures as a browser does for `texImage2D`, and saves screenshots.
//!
//! Debug builds optimise this crate. Generic code is compiled where it is used, so the decoders
//! called from here are quick too. Keep the public functions free of type parameters, or their
//! loops would be compiled in the caller's unoptimised crate.

mod bmp_colour;
mod colour;
mod decode;
mod error;
mod jpeg;
mod limits;
mod orient;
mod parallel;
mod png_colour;
mod save;
mod source;

pub use decode::Encoded;
pub use error::{Error, Result};
pub use limits::{MAX_FILE_BYTES, MAX_SIDE};
pub use save::{save_new_png, save_png, save_small_png, write_file};
