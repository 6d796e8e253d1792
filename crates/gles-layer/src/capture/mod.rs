//! Keeps a frame's clears and draws for `gles-pixel`, which runs them again on the CPU.
//!
//! Buffers are shared with the layer's own copies, and texels stay with the driver until they are
//! wanted. The frames of a running animation aren't captured until the reader asks about one.

mod describe;
mod probe;
mod recording;
mod story;
mod texels;

pub(crate) use probe::Probe;
pub use story::add_story;
pub(crate) use story::story;
pub(crate) use texels::DriverTexels;
