//! Two things that a browser does with a JPEG and `image` doesn't.

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::{colorspace::ColorSpace, options::DecoderOptions};

use crate::decode::{Attempt, Source};
use crate::error::Cause;
use std::io::{Read, Seek};

/// Whether an end marker follows the first scan. Without one, `image` makes up the rest of the
/// picture. The segments before the scan are stepped over, as a thumbnail there has its own marker.
pub fn is_whole(source: &mut Source) -> Attempt<bool> {
    let mut file = Vec::new();
    source.rewind()?;
    source.read_to_end(&mut file)?;
    let mut rest = &file[..];
    loop {
        let step = match *rest {
            [] => return Ok(false),
            [0xFF, 0xDA, ..] => return Ok(rest.windows(2).rev().any(|pair| pair == [0xFF, 0xD9])),
            [0xFF, 0xC0..=0xCF | 0xDB..=0xFE, high, low, ..] => {
                2 + usize::from(u16::from_be_bytes([high, low]))
            }
            _ => 1,
        };
        rest = rest.get(step..).unwrap_or_default();
    }
}

/// The amounts of cyan, magenta, yellow and black, if that is what the file stores. A CMYK profile
/// needs them, and `image` has already turned them into RGB.
pub fn inks(source: &mut Source) -> Attempt<Option<Vec<u8>>> {
    source.rewind()?;
    let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::CMYK);
    let mut decoder = JpegDecoder::new_with_options(source, options.set_strict_mode(false));
    let damaged = |error: zune_jpeg::errors::DecodeErrors| Cause::Damaged(error.to_string());
    decoder.decode_headers().map_err(damaged)?;
    if !matches!(decoder.input_colorspace(), Some(ColorSpace::CMYK | ColorSpace::YCCK)) {
        return Ok(None);
    }
    // In a JPEG, 255 means no ink.
    Ok(Some(decoder.decode().map_err(damaged)?.into_iter().map(|ink| !ink).collect()))
}
