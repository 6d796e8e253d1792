//! From a file to upright sRGB pixels.

use std::fs::{self, File};
use std::io::{BufReader, Cursor};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use gles_texels::Pixels;

use crate::codecs::{self, Header, ReadSeek};
use crate::colour;
use crate::error::{Cause, Error, Result};

/// The most pixels that a picture may have on either side.
pub const MAX_SIDE: u32 = 16384;

/// A picture whose header has been read and accepted. Its pixels take no memory yet.
pub struct Encoded {
    name: String,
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
        let header = guard(&name, || codecs::read_header(BufReader::new(source)))?;
        Ok(Self { name, header })
    }

    /// Width and height, once the picture has been turned upright.
    pub fn size(&self) -> (u32, u32) {
        self.header.orientation.size(self.header.size)
    }

    /// Decodes the picture, or an animation's first frame.
    pub fn decode(self) -> Result<Pixels> {
        let Header { size: (width, height), orientation, read_samples } = self.header;
        guard(&self.name, || {
            let samples = read_samples()?;
            let has_alpha = samples.channels.has_alpha();
            let stored = Pixels { width, height, has_alpha, data: colour::to_srgb(samples) };
            Ok(orientation.upright(stored))
        })
    }
}

fn open_file(path: &Path) -> std::result::Result<File, Cause> {
    match fs::metadata(path)? {
        found if found.is_dir() => Err(Cause::Folder),
        // Opening a pipe could wait for ever.
        found if !found.is_file() => Err(Cause::NotAFile),
        _ => Ok(File::open(path)?),
    }
}

/// Names the file in an error. A codec that panics on a damaged file gives an error too.
fn guard<T>(name: &str, work: impl FnOnce() -> std::result::Result<T, Cause>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|_| Err(Cause::Damaged("the decoder panicked".to_owned())))
        .map_err(|cause| Error::loading(name, cause))
}
