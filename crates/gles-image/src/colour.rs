//! From a decoder's samples to sRGB.

use qcms::{CIE_xyY, CIE_xyYTRIPLE, DataType, Intent, Transform};

use crate::parallel::in_parallel;

/// Far more than any real profile takes. A damaged file can claim gigabytes.
pub const MAX_PROFILE_BYTES: usize = 64 << 20;

/// A picture as its file stores it, at eight bits a sample.
pub struct Samples {
    pub data: Vec<u8>,
    pub channels: Channels,
    pub profile: Option<Profile>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Channels {
    Grey,
    GreyAlpha,
    Rgb,
    Rgba,
    /// As JPEG files store it: 255 means no ink.
    InvertedCmyk,
}

impl Channels {
    pub fn count(self) -> usize {
        match self {
            Self::Grey => 1,
            Self::GreyAlpha => 2,
            Self::Rgb => 3,
            Self::Rgba | Self::InvertedCmyk => 4,
        }
    }

    pub fn has_alpha(self) -> bool {
        matches!(self, Self::GreyAlpha | Self::Rgba)
    }
}

/// What the samples' numbers mean. As in a browser, a profile that is damaged, or is for other
/// channels than the picture has, is ignored.
pub struct Profile {
    space: Space,
    icc: Box<qcms::Profile>,
}

/// qcms trusts its caller to match this with the pixels, and doesn't tell it.
#[derive(Clone, Copy, PartialEq)]
enum Space {
    Grey,
    Rgb,
    Cmyk,
}

impl Profile {
    pub fn from_icc(bytes: &[u8]) -> Option<Self> {
        let space = match bytes.get(16..20)? {
            b"GRAY" => Space::Grey,
            b"RGB " => Space::Rgb,
            b"CMYK" => Space::Cmyk,
            _ => return None,
        };
        Some(Self { space, icc: qcms::Profile::new_from_slice(bytes, false)? })
    }

    /// From ITU-T H.273's numbers: sRGB, BT.2020 or Display P3 primaries, with sRGB's curve.
    pub fn from_code_points(primaries: u8, curve: u8) -> Option<Self> {
        let (1 | 9 | 12, 13) = (primaries, curve) else { return None };
        Some(Self {
            space: Space::Rgb,
            icc: qcms::Profile::new_cicp(primaries.into(), curve.into())?,
        })
    }

    /// From the xy coordinates of white, red, green and blue.
    pub fn from_chromaticities(points: [(f32, f32); 4], gamma: f32) -> Option<Self> {
        let [white, red, green, blue] =
            points.map(|(x, y)| CIE_xyY { x: x.into(), y: y.into(), Y: 1.0 });
        let primaries = CIE_xyYTRIPLE { red, green, blue };
        let icc = qcms::Profile::new_rgb_with_gamma_set(white, primaries, gamma, gamma, gamma)?;
        Some(Self { space: Space::Rgb, icc })
    }
}

/// Returns RGB, or RGBA if the samples have alpha.
pub fn to_srgb(Samples { mut data, channels, profile }: Samples) -> Vec<u8> {
    let output = if channels.has_alpha() { DataType::RGBA8 } else { DataType::RGB8 };
    let transform = |space, input| {
        let profile = profile.as_ref().filter(|profile| profile.space == space)?;
        let mut srgb = qcms::Profile::new_sRGB();
        srgb.precache_output_transform();
        Transform::new_to(&profile.icc, &srgb, input, output, Intent::Perceptual)
    };
    let convert = |transform: Transform, data: &[u8]| {
        let mut converted = vec![0; data.len() / channels.count() * output.bytes_per_pixel()];
        transform.convert(data, &mut converted);
        converted
    };
    match channels {
        Channels::Rgb | Channels::Rgba => {}
        Channels::Grey => match transform(Space::Grey, DataType::Gray8) {
            Some(transform) => return convert(transform, &data),
            None => data = map_pixels(&data, |[grey]| [grey; 3]),
        },
        Channels::GreyAlpha => match transform(Space::Grey, DataType::GrayA8) {
            Some(transform) => return convert(transform, &data),
            None => data = map_pixels(&data, |[grey, alpha]| [grey, grey, grey, alpha]),
        },
        Channels::InvertedCmyk => {
            let Some(transform) = transform(Space::Cmyk, DataType::CMYK) else {
                let under = |ink: u8, black: u8| (u32::from(ink) * u32::from(black) / 255) as u8;
                return map_pixels(&data, |[c, m, y, k]| [under(c, k), under(m, k), under(y, k)]);
            };
            data.iter_mut().for_each(|ink| *ink = !*ink);
            return convert(transform, &data);
        }
    }
    if let Some(transform) = transform(Space::Rgb, output) {
        in_parallel(&mut data, output.bytes_per_pixel(), &|_, pixels| transform.apply(pixels));
    }
    data
}

fn map_pixels<const FROM: usize, const TO: usize>(
    data: &[u8],
    map: impl Fn([u8; FROM]) -> [u8; TO],
) -> Vec<u8> {
    data.as_chunks().0.iter().map(|&pixel| map(pixel)).collect::<Vec<_>>().into_flattened()
}
