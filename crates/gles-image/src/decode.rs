//! From a file's bytes to upright sRGB pixels.

use std::fs::File;
use std::io::{BufRead, BufReader, Cursor, Seek};
use std::path::Path;

use gles_texels::Pixels;
use image::metadata::Orientation;
use image::{ImageDecoder, ImageFormat, ImageReader};

use crate::error::{Cause, Error, Result};
use crate::{colour, orient};

/// The most pixels that a picture may have on either side.
pub const MAX_SIDE: u32 = 16384;

trait Source: BufRead + Seek + Send {}
impl<T: BufRead + Seek + Send> Source for T {}

/// A picture whose header has been read and accepted. Its pixels take no memory yet.
pub struct Encoded {
    name: String,
    source: Box<dyn Source>,
    size: (u32, u32),
}

impl Encoded {
    /// Opens a picture of any supported format, whatever its extension.
    pub fn open(path: &Path) -> Result<Self> {
        let refuse = |cause| Error::loading(path.display(), cause);
        if path.is_dir() {
            return Err(refuse(Cause::Folder));
        }
        let file = File::open(path).map_err(|error| refuse(error.into()))?;
        Self::new(path.display().to_string(), Box::new(BufReader::new(file)))
    }

    /// The same for an embedded picture. Errors call it `name`.
    pub fn from_bytes(name: &str, bytes: &'static [u8]) -> Result<Self> {
        Self::new(name.to_owned(), Box::new(Cursor::new(bytes)))
    }

    fn new(name: String, mut source: Box<dyn Source>) -> Result<Self> {
        match upright_size(&mut *source) {
            Ok(size) => Ok(Self { name, source, size }),
            Err(cause) => Err(Error::loading(name, cause)),
        }
    }

    /// Width and height, once the picture has been turned upright.
    pub fn size(&self) -> (u32, u32) {
        self.size
    }

    /// Decodes the picture, or an animation's first frame.
    pub fn decode(mut self) -> Result<Pixels> {
        pixels(&mut *self.source).map_err(|cause| Error::loading(self.name, cause))
    }
}

fn decoder(source: &mut dyn Source) -> std::result::Result<impl ImageDecoder, Cause> {
    source.rewind()?;
    let start = source.fill_buf()?;
    if start.is_empty() {
        return Err(Cause::Empty);
    }
    let format = image::guess_format(start).ok();
    let Some(format) = format.filter(ImageFormat::reading_enabled) else {
        return Err(Cause::Unsupported(format.map(|format| format!("{format:?}").to_uppercase())));
    };
    let decoder = ImageReader::with_format(source, format).into_decoder()?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > MAX_SIDE {
        return Err(Cause::TooManyPixels(width, height));
    }
    Ok(decoder)
}

fn upright_size(source: &mut dyn Source) -> std::result::Result<(u32, u32), Cause> {
    let mut decoder = decoder(source)?;
    Ok(orient::size(decoder.dimensions(), decoder.orientation()?))
}

fn pixels(source: &mut dyn Source) -> std::result::Result<Pixels, Cause> {
    let mut decoder = decoder(source)?;
    let (width, height) = decoder.dimensions();
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let profile = decoder.icc_profile()?;
    let colour_type = decoder.color_type();
    let mut samples = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut samples)?;
    let data = colour::to_srgb(samples, colour_type, profile.as_deref());
    let pixels = Pixels { width, height, has_alpha: colour_type.has_alpha(), data };
    Ok(orient::upright(pixels, orientation))
}
