use image_webp::{DecodingError, WebPDecoder};

use super::{Header, Result, Source};
use crate::colour::{Channels, MAX_PROFILE_BYTES, Profile, Samples};
use crate::error::Cause;
use crate::orient::Orientation;

pub fn read_header(source: Source) -> Result<Header> {
    let mut decoder = WebPDecoder::new(source)?;
    decoder.set_memory_limit(MAX_PROFILE_BYTES);
    let (width, height) = decoder.dimensions();
    let size = (width as usize, height as usize);
    let read_samples = move || {
        let channels = if decoder.has_alpha() { Channels::Rgba } else { Channels::Rgb };
        let profile = decoder.icc_profile()?.and_then(|icc| Profile::from_icc(&icc));
        let mut data = vec![0; size.0 * size.1 * channels.count()];
        decoder.read_image(&mut data)?;
        Ok(Samples { data, channels, profile })
    };
    // Chromium ignores a WebP's EXIF orientation.
    Header::new(size, Orientation::UPRIGHT, Box::new(read_samples))
}

impl From<DecodingError> for Cause {
    fn from(error: DecodingError) -> Self {
        match error {
            DecodingError::IoError(error) => error.into(),
            _ => Self::Damaged(error.to_string()),
        }
    }
}
