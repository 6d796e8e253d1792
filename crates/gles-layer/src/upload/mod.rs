//! Moving checked texels to the driver. A browser flips and converts them; natively, we do.

mod destination;
mod image;
#[cfg_attr(target_family = "wasm", path = "web.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "native.rs")]
mod platform;

pub(crate) use destination::{Destination, Source, Texels};
pub use image::{Image, Picture, image_of};
