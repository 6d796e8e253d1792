//! JPEG, from the decoder that `image` uses. Through `image`, a file that is cut short decodes
//! without an error, CMYK inks are lost, and a debug build runs the inner loop unoptimised.

use std::io::Read;

use image::ColorType;
use image::metadata::Orientation;
use zune_jpeg::JpegDecoder;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions};

use crate::colour;
use crate::error::Cause;
use crate::source::{Attempt, Header, Source};

fn open(source: &mut Source) -> Attempt<JpegDecoder<ZCursor<Vec<u8>>>> {
    // Given a file, the decoder makes a system call every few bytes.
    let mut file = Vec::new();
    source.read_to_end(&mut file)?;
    // Strict mode refuses harmless slips that browsers accept, such as padding between segments.
    let options = DecoderOptions::default().set_strict_mode(false);
    let options = options.set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), options);
    // This makes an early end an error.
    decoder.set_incremental_mode(true);
    decoder.decode_headers()?;
    Ok(decoder)
}

pub fn read_header(source: &mut Source) -> Attempt<Header> {
    let decoder = open(source)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
    let orientation = orientation.unwrap_or(Orientation::NoTransforms);
    Ok(Header { size: (width as u32, height as u32), has_alpha: false, orientation })
}

pub fn read_srgb(source: &mut Source, converts: bool) -> Attempt<Vec<u8>> {
    let mut decoder = open(source)?;
    let (icc, stored) = (decoder.icc_profile().filter(|_| converts), decoder.input_colorspace());
    let mut decode = |space| {
        decoder.set_options(decoder.options().jpeg_set_out_colorspace(space));
        // `decode` would first write zeros over memory that the system gives as zeros.
        let mut samples = vec![0; decoder.output_buffer_size().unwrap_or_default()];
        decoder.decode_into(&mut samples).map(|()| samples)
    };
    Ok(match (stored, colour::from_inks(icc.as_deref())) {
        (Some(ColorSpace::CMYK | ColorSpace::YCCK), Some(transform)) => {
            // In a JPEG, 255 means no ink.
            let inks: Vec<_> = decode(ColorSpace::CMYK)?.into_iter().map(|ink| !ink).collect();
            let mut rgb = vec![0; inks.len() / 4 * 3];
            transform.convert(&inks, &mut rgb);
            rgb
        }
        (Some(ColorSpace::Luma), _) => {
            colour::to_srgb(decode(ColorSpace::Luma)?, ColorType::L8, icc.as_deref())
        }
        _ => colour::to_srgb(decode(ColorSpace::RGB)?, ColorType::Rgb8, icc.as_deref()),
    })
}

impl From<DecodeErrors> for Cause {
    fn from(error: DecodeErrors) -> Self {
        match &error {
            _ if error.is_recoverable_eof() => Self::CutShort,
            DecodeErrors::Unsupported(_) => Self::UnsupportedFeature(error.to_string()),
            // JPEG allows it, but the decoder has only words to tell this from damage.
            DecodeErrors::Format(why) if why.contains("sample is not a power of two") => {
                Self::SampledInThirds
            }
            _ => Self::Damaged(error.to_string()),
        }
    }
}
