//! The other side of the context: the drawing buffer, frames, resets and the record.

mod blank;
mod frames;
#[cfg(not(target_family = "wasm"))]
mod offscreen;
mod pixel;
#[cfg(not(target_family = "wasm"))]
mod present;

pub use frames::Host;
