//! What the decoders read from, and what they learn first.

use std::io::{BufReader, Read, Seek};

use image::metadata::Orientation;

use crate::error::Cause;

pub trait ReadSeek: Read + Seek + Send {}
impl<T: Read + Seek + Send> ReadSeek for T {}

/// One type for files and embedded bytes, so that each decoder is compiled once.
pub type Source = BufReader<Box<dyn ReadSeek>>;

pub type Attempt<T> = std::result::Result<T, Cause>;

pub struct Header {
    /// As stored, before it is turned upright.
    pub size: (u32, u32),
    pub has_alpha: bool,
    pub orientation: Orientation,
}
