//! A PNG can describe its colours without an ICC profile. Browsers honour that, and `image` doesn't.

use std::io::Seek;

use moxcms::TransferCharacteristics::{self as Curve, *};
use moxcms::{Chromaticity, CicpProfile, ColorPrimaries, ColorProfile, ToneReprCurve};
use png::{CodingIndependentCodePoints, Info};

use crate::source::Source;

/// As in a browser, `cICP` comes before the `embedded` profile, and `gAMA` after it.
pub fn icc_profile(source: &mut Source, embedded: Option<Vec<u8>>) -> Option<Vec<u8>> {
    source.rewind().ok()?;
    let reader = png::Decoder::new(source).read_info().ok()?;
    match reader.info().coding_independent_code_points.and_then(from_code_points) {
        Some(profile) => profile.encode().ok(),
        None => embedded.or_else(|| from_gamma(reader.info())?.encode().ok()),
    }
}

/// The numbers are those of ITU-T H.273.
fn from_code_points(codes: CodingIndependentCodePoints) -> Option<ColorProfile> {
    let color_primaries = codes.color_primaries.try_into().ok()?;
    // moxcms can't make a profile of CIE XYZ's own primaries, which are number 10.
    let is_known = ColorPrimaries::try_from(color_primaries).is_ok() && codes.color_primaries != 10;
    let curve = shown_curve(codes.transfer_function.try_into().ok()?)?;
    let cicp = CicpProfile { color_primaries, ..ColorProfile::new_srgb().cicp? };
    with_curve(ColorProfile::new_from_cicp(cicp), curve)
        .filter(|_| is_known && codes.is_video_full_range_image)
}

/// How Chromium turns a sample into light.
fn shown_curve(curve: Curve) -> Option<ToneReprCurve> {
    // The light that shows as white, by ITU-R BT.2408. HDR's highlights lie above it, and are cut off.
    let white = match curve {
        // These describe a camera. A screen for video has a gamma of 2.4.
        Bt709 | Bt601 | Iec61966 | Bt202010bit | Bt202012bit => return Some(power(2.4)),
        Reserved | Unspecified | Log100 | Log100sqrt10 | Bt1361 => return None,
        Smpte2084 => 203.0 / 10_000.0,
        Hlg => Hlg.linearize(0.75),
        _ => 1.0,
    };
    let light = |sample: u16| curve.linearize(f64::from(sample) / 1023.0) / white;
    Some(ToneReprCurve::Lut((0..1024).map(|n| (light(n) * 65535.0).round() as u16).collect()))
}

/// From `gAMA`, with `cHRM` if there is one.
fn from_gamma(info: &Info) -> Option<ColorProfile> {
    let stored = info.gama_chunk.filter(|gamma| info.srgb.is_none() && gamma.into_scaled() > 0)?;
    let (gamma, mut profile) = (1.0 / stored.into_value(), ColorProfile::new_srgb());
    match info.chrm_chunk {
        Some(chrm) => {
            let [white, red, green, blue] = [chrm.white, chrm.red, chrm.green, chrm.blue]
                .map(|(x, y)| Chromaticity::new(x.into_value(), y.into_value()));
            profile.update_rgb_colorimetry(white.to_xyyb(), ColorPrimaries { red, green, blue });
        }
        // Chromium takes a lone gamma that is within 5% of 2.2 to mean sRGB.
        None if (2.2 / gamma - 1.0).abs() < 0.05 => return None,
        None => {}
    }
    with_curve(profile, power(gamma))
}

fn power(gamma: f32) -> ToneReprCurve {
    ToneReprCurve::Parametric(vec![gamma])
}

/// `None` if its primaries describe no colours, as when they are all zero.
fn with_curve(mut profile: ColorProfile, curve: ToneReprCurve) -> Option<ColorProfile> {
    for channel in [&mut profile.red_trc, &mut profile.green_trc, &mut profile.blue_trc] {
        *channel = Some(curve.clone());
    }
    profile.cicp = None;
    let volume = profile.rgb_to_xyz_matrix().determinant()?;
    volume.is_finite().then_some(profile)
}
