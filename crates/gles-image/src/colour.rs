//! From a decoder's samples to 8-bit sRGB.

use image::ColorType;
use moxcms::{ColorProfile, Layout, TransformOptions};
use qcms::{DataType, Intent, Profile, Transform};

use crate::parallel::in_parallel;

/// Returns RGB, or RGBA if `colour` has alpha. As in a browser, a profile that is damaged, or is
/// for other channels than the picture has, is ignored.
pub fn to_srgb(mut samples: Vec<u8>, colour: ColorType, icc: Option<&[u8]>) -> Vec<u8> {
    let kind = if colour.has_alpha() { DataType::RGBA8 } else { DataType::RGB8 };
    let from_rgb = profile(icc, b"RGB ").and_then(|profile| transform(&profile, kind, kind));
    let mut from_rgb = from_rgb.filter(|transform| changes_colours(transform, kind));
    if colour.bytes_per_pixel() > colour.channel_count() {
        // Of a grey picture, Chromium keeps only the high byte.
        let needs_all_bits = from_rgb.is_some() && colour.has_color();
        if needs_all_bits && convert_deep(&mut samples, colour, icc).is_some() {
            from_rgb = None;
        }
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
    if let Some(transform) = from_rgb {
        in_parallel(&mut samples, kind.bytes_per_pixel(), &|_, pixels| transform.apply(pixels));
    }
    samples
}

/// Converts 16-bit samples as they are, since the dark shades of a linear picture need every bit.
/// qcms takes only 8. Both bytes of a sample are left with its nearest 8-bit value.
fn convert_deep(samples: &mut [u8], colour: ColorType, icc: Option<&[u8]>) -> Option<()> {
    let layout = if colour.has_alpha() { Layout::Rgba } else { Layout::Rgb };
    let options = TransformOptions { allow_use_cicp_transfer: false, ..Default::default() };
    let (profile, srgb) = (ColorProfile::new_from_slice(icc?).ok()?, ColorProfile::new_srgb());
    let transform = profile.create_transform_16bit(layout, &srgb, layout, options).ok()?;
    let pixel_bytes = usize::from(colour.bytes_per_pixel());
    in_parallel(samples, pixel_bytes, &|_, part| {
        for bytes in part.chunks_mut(4096 * pixel_bytes) {
            let pairs = bytes.as_chunks_mut().0;
            let before: Vec<_> = pairs.iter().copied().map(u16::from_ne_bytes).collect();
            let mut after = vec![0; before.len()];
            transform.transform(&before, &mut after).expect("both hold the same whole pixels");
            for (pair, sample) in pairs.iter_mut().zip(after) {
                *pair = [((u32::from(sample) + 128) / 257) as u8; 2];
            }
        }
    });
    Some(())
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
