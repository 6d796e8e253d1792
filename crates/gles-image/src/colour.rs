//! From a decoder's samples to 8-bit sRGB.

use image::ColorType;

/// Returns RGB, or RGBA if `colour_type` has alpha.
pub fn to_srgb(mut samples: Vec<u8>, colour_type: ColorType, _profile: Option<&[u8]>) -> Vec<u8> {
    if colour_type.bytes_per_pixel() > colour_type.channel_count() {
        samples =
            samples.as_chunks().0.iter().map(|&s| (u16::from_ne_bytes(s) >> 8) as u8).collect();
    }
    match colour_type.channel_count() {
        1 => samples.iter().map(|&l| [l; 3]).collect::<Vec<_>>().into_flattened(),
        2 => samples
            .as_chunks()
            .0
            .iter()
            .map(|&[l, a]| [l, l, l, a])
            .collect::<Vec<_>>()
            .into_flattened(),
        _ => samples,
    }
}
