//! Tells a file's format from its first bytes, and hands it to that format's library.

mod bmp;
mod gif;
mod jpeg;
mod png;
mod webp;

use std::io::{BufRead, BufReader, Read, Seek};

use crate::MAX_SIDE;
use crate::colour::Samples;
use crate::error::Cause;
use crate::orient::Orientation;

pub trait ReadSeek: Read + Seek + Send {}
impl<T: Read + Seek + Send> ReadSeek for T {}

/// One type for files and embedded bytes, so that each decoder is compiled once.
type Source = BufReader<Box<dyn ReadSeek>>;

type Result<T> = std::result::Result<T, Cause>;

/// What is known before any pixel is decoded.
pub struct Header {
    /// As stored, before `orientation`.
    pub size: (u32, u32),
    pub orientation: Orientation,
    pub read_samples: Box<dyn FnOnce() -> Result<Samples> + Send>,
}

impl Header {
    fn new(
        (width, height): (usize, usize),
        orientation: Orientation,
        read_samples: Box<dyn FnOnce() -> Result<Samples> + Send>,
    ) -> Result<Self> {
        check_size(width, height)?;
        Ok(Self { size: (width as u32, height as u32), orientation, read_samples })
    }
}

fn check_size(width: usize, height: usize) -> Result<()> {
    if width.max(height) > MAX_SIDE as usize {
        Err(Cause::TooManyPixels(width, height))
    } else if width.min(height) == 0 {
        Err(Cause::Damaged(format!("it is {width}x{height} pixels")))
    } else {
        Ok(())
    }
}

pub fn read_header(mut source: Source) -> Result<Header> {
    match source.fill_buf()? {
        [] => Err(Cause::Empty),
        [0xFF, 0xD8, 0xFF, ..] => jpeg::read_header(source),
        [0x89, b'P', b'N', b'G', ..] => png::read_header(source),
        [b'G', b'I', b'F', b'8', ..] => gif::read_header(source),
        [b'B', b'M', ..] => bmp::read_header(source),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => {
            webp::read_header(source)
        }
        start => Err(Cause::Unsupported(unsupported_format(start))),
    }
}

/// Names what readers are likely to try. Their phones and design tools write these.
fn unsupported_format(start: &[u8]) -> Option<&'static str> {
    const SIGNATURES: [(usize, &[u8], &str); 11] = [
        (4, b"ftypavi", "AVIF"),
        (4, b"ftyphe", "HEIC"),
        (4, b"ftypmif1", "HEIF"),
        (0, b"II*\0", "TIFF"),
        (0, b"MM\0*", "TIFF"),
        (0, b"\xFF\x0A", "JPEG XL"),
        (4, b"JXL ", "JPEG XL"),
        (0, b"8BPS", "Photoshop"),
        (0, b"%PDF", "PDF"),
        (0, b"DDS ", "DDS"),
        (0, b"\xABKTX", "KTX"),
    ];
    let signed =
        SIGNATURES.iter().find(|(at, bytes, _)| start.get(*at..at + bytes.len()) == Some(bytes));
    signed.map(|(.., name)| *name).or(start.windows(4).any(|word| word == b"<svg").then_some("SVG"))
}
