//! From a decoder's samples to 8-bit sRGB.

use image::ColorType;
use qcms::{DataType, Intent, Profile, Transform};

use crate::parallel::in_parallel;

/// Returns RGB, or RGBA if `colour` has alpha. As in a browser, a profile that is damaged, or is
/// for other channels than the picture has, is ignored.
pub fn to_srgb(mut samples: Vec<u8>, colour: ColorType, icc: Option<&[u8]>) -> Vec<u8> {
    if colour.bytes_per_pixel() > colour.channel_count() {
        samples = map_pixels(samples, |wide| [(u16::from_ne_bytes(wide) >> 8) as u8]);
    }
    if !colour.has_color() {
        let mut shades: [[u8; 3]; 256] = std::array::from_fn(|grey| [grey as u8; 3]);
        let from_grey =
            profile(icc, b"GRAY").and_then(|p| transform(&p, DataType::Gray8, DataType::RGB8));
        if let Some(transform) = from_grey {
            transform.convert(&shades.map(|[grey, ..]| grey), shades.as_flattened_mut());
        }
        samples = match colour.has_alpha() {
            false => map_pixels(samples, |[grey]| shades[usize::from(grey)]),
            true => map_pixels(samples, |[grey, alpha]| {
                let [r, g, b] = shades[usize::from(grey)];
                [r, g, b, alpha]
            }),
        };
    }
    if let Some(profile) = profile(icc, b"RGB ") {
        apply(&profile, &mut samples, colour);
    }
    samples
}

/// Gives samples sRGB's curve in place of this gamma. It comes before [`to_srgb`], since the dark
/// shades of a linear picture need all of its 16 bits.
pub fn change_gamma(samples: &mut [u8], colour: ColorType, gamma: f32) {
    let channels = usize::from(colour.channel_count());
    let width = usize::from(colour.bytes_per_pixel()) / channels;
    let highest = (1_u32 << (8 * width)) - 1;
    let shade = |sample: u32| {
        let light = (sample as f32 / highest as f32).powf(gamma);
        let srgb =
            if light < 0.003_130_8 { light * 12.92 } else { 1.055 * light.powf(1.0 / 2.4) - 0.055 };
        (srgb * 255.0).round() as u8
    };
    let shades: Vec<u8> = (0..=highest).map(shade).collect();
    for pixel in samples.chunks_exact_mut(channels * width) {
        for sample in pixel.chunks_exact_mut(width).take(channels - usize::from(colour.has_alpha()))
        {
            let value = match *sample {
                [a, b] if colour.has_color() => u16::from_ne_bytes([a, b]),
                // Of a grey picture, Chromium keeps only the high byte.
                [a, b] => (u16::from_ne_bytes([a, b]) >> 8) * 257,
                _ => sample[0].into(),
            };
            sample.fill(shades[usize::from(value)]);
        }
    }
}

/// Takes what [`to_srgb`] gives for `colour` from an RGB profile's colours to sRGB's.
pub fn apply(profile: &Profile, pixels: &mut [u8], colour: ColorType) {
    let kind = if colour.has_alpha() { DataType::RGBA8 } else { DataType::RGB8 };
    if let Some(transform) = transform(profile, kind, kind).filter(|t| changes_colours(t, kind)) {
        in_parallel(pixels, kind.bytes_per_pixel(), &|_, pixels| transform.apply(pixels));
    }
}

/// Most cameras embed a profile that is sRGB itself, and converting by it only adds rounding.
fn changes_colours(transform: &Transform, kind: DataType) -> bool {
    let lattice = (0..4096_u16).map(|n| [n >> 8, n >> 4, n, 15].map(|step| (step & 15) as u8 * 17));
    let before: Vec<u8> =
        lattice.flat_map(|c| c.into_iter().take(kind.bytes_per_pixel())).collect();
    let mut after = before.clone();
    transform.apply(&mut after);
    before.iter().zip(after).any(|(before, after)| before.abs_diff(after) > 1)
}

/// The way from CMYK to sRGB, if `icc` is a printer's profile.
pub fn from_inks(icc: Option<&[u8]>) -> Option<Transform> {
    transform(&*profile(icc, b"CMYK")?, DataType::CMYK, DataType::RGB8)
}

/// The profile, if it is one for `space`. qcms leaves that check to its caller.
fn profile(icc: Option<&[u8]>, space: &[u8]) -> Option<Box<Profile>> {
    Profile::new_from_slice(icc.filter(|icc| icc.get(16..20) == Some(space))?, false)
}

fn transform(profile: &Profile, from: DataType, to: DataType) -> Option<Transform> {
    let mut srgb = Profile::new_sRGB();
    srgb.precache_output_transform();
    Transform::new_to(profile, &srgb, from, to, Intent::Perceptual)
}

fn map_pixels<const FROM: usize, const TO: usize>(
    data: Vec<u8>,
    map: impl Fn([u8; FROM]) -> [u8; TO],
) -> Vec<u8> {
    data.as_chunks().0.iter().map(|&pixel| map(pixel)).collect::<Vec<_>>().into_flattened()
}
