//! From a file to upright sRGB pixels.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Cursor, Seek};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use gles_texels::Pixels;
use image::codecs::{bmp::BmpDecoder, gif::GifDecoder, png::PngDecoder, webp::WebPDecoder};
use image::metadata::Orientation;
use image::{ImageDecoder, ImageFormat, Limits};

use crate::error::{Cause, Error, Result};
use crate::limits::{MAX_FILE_BYTES, MAX_SIDE};
use crate::orient::Turn;
use crate::source::{Attempt, Header, ReadSeek, Source};
use crate::{bmp_colour, colour, jpeg, png_colour};

/// A picture whose header has been read and accepted. Its pixels take no memory yet.
pub struct Encoded {
    name: String,
    source: Source,
    format: ImageFormat,
    header: Header,
}

impl Encoded {
    /// Opens a picture of any supported format, whatever its extension.
    pub fn open(path: &Path) -> Result<Self> {
        let file = open_file(path).map_err(|cause| Error::loading(path.display(), cause))?;
        Self::new(path.display().to_string(), Box::new(file))
    }

    /// The same for an embedded picture. Errors call it `name`.
    pub fn from_bytes(name: &str, bytes: &'static [u8]) -> Result<Self> {
        Self::new(name.to_owned(), Box::new(Cursor::new(bytes)))
    }

    fn new(name: String, source: Box<dyn ReadSeek>) -> Result<Self> {
        let mut source = BufReader::new(source);
        let (format, header) = guard(&name, || {
            let format = supported_format(source.fill_buf()?)?;
            Ok((format, read_header(&mut source, format)?))
        })?;
        Ok(Self { name, source, format, header })
    }

    /// Width and height, once the picture has been turned upright.
    pub fn size(&self) -> (u32, u32) {
        Turn::new(self.header.orientation).size(self.header.size)
    }

    /// Decodes the picture, or an animation's first frame.
    pub fn decode(self) -> Result<Pixels> {
        self.read(true)
    }

    /// The same with the file's own numbers, whatever its colour profile or gamma says.
    pub fn decode_unconverted(self) -> Result<Pixels> {
        self.read(false)
    }

    fn read(mut self, converts: bool) -> Result<Pixels> {
        let Header { size: (width, height), has_alpha, orientation } = self.header;
        guard(&self.name, || {
            self.source.rewind()?;
            let data = read_srgb(&mut self.source, self.format, converts)?;
            if data.len() != width as usize * height as usize * if has_alpha { 4 } else { 3 } {
                return Err(Cause::Damaged("its pixels don't match its size".to_owned()));
            }
            Ok(Turn::new(orientation).upright(Pixels { width, height, has_alpha, data }))
        })
    }
}

fn open_file(path: &Path) -> Attempt<File> {
    match fs::metadata(path)? {
        found if found.is_dir() => Err(Cause::Folder),
        // Opening a pipe could wait for ever.
        found if !found.is_file() => Err(Cause::NotAFile),
        found if found.len() > MAX_FILE_BYTES => Err(Cause::TooManyBytes),
        _ => Ok(File::open(path)?),
    }
}

/// Names the file in an error. A codec that panics on a damaged file gives an error too.
fn guard<T>(name: &str, work: impl FnOnce() -> Attempt<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|_| Err(Cause::Damaged("the decoder panicked".to_owned())))
        .map_err(|cause| Error::loading(name, cause))
}

fn supported_format(start: &[u8]) -> Attempt<ImageFormat> {
    use ImageFormat::*;
    let name = match image::guess_format(start) {
        Ok(format @ (Jpeg | Png | Gif | Bmp | WebP)) => return Ok(format),
        Ok(format) => Some(format!("{format:?}").to_uppercase()),
        Err(_) if start.is_empty() => return Err(Cause::Empty),
        // Only for the message: phones and design tools write these, and `image` can't name them.
        Err(_) if start.get(4..10) == Some(b"ftyphe") => Some("HEIC".to_owned()),
        Err(_) => start.windows(4).any(|word| word == b"<svg").then(|| "SVG".to_owned()),
    };
    Err(Cause::Unsupported(name))
}

/// `ImageReader` does the same, but would have a second JPEG decoder compiled here.
fn decoder(source: &mut Source, format: ImageFormat) -> Attempt<Box<dyn ImageDecoder + '_>> {
    let mut decoder: Box<dyn ImageDecoder> = match format {
        ImageFormat::Png => Box::new(PngDecoder::with_limits(source, Limits::default())?),
        ImageFormat::Gif => Box::new(GifDecoder::new(source)?),
        ImageFormat::Bmp => Box::new(BmpDecoder::new(source)?),
        _ => Box::new(WebPDecoder::new(source)?),
    };
    decoder.set_limits(Limits::default())?;
    Ok(decoder)
}

fn read_header(source: &mut Source, format: ImageFormat) -> Attempt<Header> {
    let header = if format == ImageFormat::Jpeg {
        jpeg::read_header(source)?
    } else {
        let mut decoder = decoder(source, format)?;
        let orientation = match format {
            ImageFormat::WebP => Orientation::NoTransforms, // Chromium ignores a WebP's.
            _ => decoder.orientation()?,
        };
        Header {
            size: decoder.dimensions(),
            has_alpha: decoder.color_type().has_alpha(),
            orientation,
        }
    };
    match header.size {
        (width, height) if width.max(height) > MAX_SIDE => Err(Cause::TooManyPixels(width, height)),
        (0, _) | (_, 0) => Err(Cause::Damaged("it has no pixels".to_owned())),
        _ => Ok(header),
    }
}

fn read_srgb(source: &mut Source, format: ImageFormat, converts: bool) -> Attempt<Vec<u8>> {
    if format == ImageFormat::Jpeg {
        return jpeg::read_srgb(source, converts);
    }
    let mut decoder = decoder(source, format)?;
    let (colour, embedded) = (decoder.color_type(), decoder.icc_profile()?);
    let mut samples = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut samples)?;
    if format == ImageFormat::Gif {
        // Browsers give a GIF's transparent index no colour.
        let pixels = samples.as_chunks_mut::<4>().0.iter_mut();
        pixels.filter(|pixel| pixel[3] == 0).for_each(|pixel| *pixel = [0; 4]);
    }
    let icc = match format {
        _ if !converts => None,
        ImageFormat::Bmp => bmp_colour::icc_profile(source),
        ImageFormat::Png => png_colour::icc_profile(source, embedded),
        _ => embedded,
    };
    Ok(colour::to_srgb(samples, colour, icc.as_deref()))
}
