use zune_jpeg::JpegDecoder;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::{Header, Result, Source};
use crate::colour::{Channels, Profile, Samples};
use crate::error::Cause;
use crate::orient::Orientation;

pub fn read_header(source: Source) -> Result<Header> {
    // Strict mode refuses harmless slips that browsers accept, such as padding between segments.
    let options = DecoderOptions::default()
        .set_strict_mode(false)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(source, options);
    // This makes an early end an error. Otherwise the rest of the picture would be grey.
    decoder.set_incremental_mode(true);
    decoder.decode_headers()?;
    let size = decoder.output_dimensions().unwrap_or_default();
    let orientation =
        decoder.exif().map_or(Orientation::UPRIGHT, |exif| Orientation::from_exif(exif));
    let read_samples = move || {
        let (output, channels) = match decoder.input_colorspace() {
            Some(ColorSpace::CMYK | ColorSpace::YCCK) => (ColorSpace::CMYK, Channels::InvertedCmyk),
            Some(ColorSpace::Luma) => (ColorSpace::Luma, Channels::Grey),
            _ => (ColorSpace::RGB, Channels::Rgb),
        };
        decoder.set_options(options.jpeg_set_out_colorspace(output));
        let profile = decoder.icc_profile().and_then(|icc| Profile::from_icc(&icc));
        Ok(Samples { data: decoder.decode()?, channels, profile })
    };
    Header::new(size, orientation, Box::new(read_samples))
}

impl From<DecodeErrors> for Cause {
    fn from(error: DecodeErrors) -> Self {
        match error {
            _ if error.is_recoverable_eof() => Self::CutShort,
            DecodeErrors::Unsupported(_) => Self::UnsupportedFeature(error.to_string()),
            _ => Self::Damaged(error.to_string()),
        }
    }
}
