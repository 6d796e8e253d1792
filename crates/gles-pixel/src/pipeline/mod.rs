//! The stages of OpenGL ES 2.0, for one pixel: vertices, rasterisation, the fragment shader with
//! its texture reads, and the tests and the blend.

mod fragment;
mod machine;
pub(crate) mod merge;
mod notes;
pub(crate) mod raster;
pub(crate) mod sample;
mod search;

pub(crate) use machine::Machine;
