//! Why a pixel has its colour. There is no GL here: the layer captures a [`Frame`], and this
//! crate runs its clears and draws again on the CPU, for one pixel or for the vertices alone.
//!
//! | To | Call |
//! |---|---|
//! | work out one pixel, step by step | [`tell`], which gives a [`Story`] |
//! | put that into words and figures | [`Telling::of`] |
//! | find what is wrong with a frame | [`inspect::mistakes`] and [`inspect::why_blank`] |
//!
//! `frame` is what goes in, `pipeline` is OpenGL ES 2.0's stages, `story` is what comes out, and
//! `telling` words it.

pub mod frame;
pub mod inspect;
mod pipeline;
pub mod story;
mod tell;
mod telling;

pub use frame::{Frame, Texels};
pub use story::Story;
pub use tell::{fetch_texels, tell};
pub use telling::Telling;
