//! A PNG can describe its colours without an ICC profile. Browsers honour that, and `image` doesn't.

use std::io::Seek;

use qcms::{CIE_xyY, CIE_xyYTRIPLE, Profile};

use crate::source::Source;

pub enum Colours {
    Profile(Box<Profile>),
    /// sRGB's primaries, with samples that give linear light when raised to this power.
    Gamma(f32),
}

/// From `cICP`, or else from `gAMA`, with `cHRM` if there is one.
pub fn colours(source: &mut Source) -> Option<Colours> {
    source.rewind().ok()?;
    let reader = png::Decoder::new(source).read_info().ok()?;
    let info = reader.info();
    // In ITU-T H.273's numbers: sRGB, BT.2020 or Display P3 primaries, with sRGB's curve.
    let coded =
        info.coding_independent_code_points.map(|c| (c.color_primaries, c.transfer_function));
    if let Some((primaries @ (1 | 9 | 12), curve @ 13)) = coded {
        return Profile::new_cicp(primaries.into(), curve.into()).map(Colours::Profile);
    }
    let stored = info.gama_chunk.filter(|gamma| info.srgb.is_none() && gamma.into_scaled() > 0)?;
    let gamma = 1.0 / stored.into_value();
    let Some(chrm) = info.chrm_chunk else {
        // Chromium takes a lone gamma that is within 5% of 2.2 to mean sRGB.
        return ((2.2 / gamma - 1.0).abs() >= 0.05).then_some(Colours::Gamma(gamma));
    };
    let [white, red, green, blue] = [chrm.white, chrm.red, chrm.green, chrm.blue]
        .map(|(x, y)| CIE_xyY { x: x.into_value().into(), y: y.into_value().into(), Y: 1.0 });
    Profile::new_rgb_with_gamma_set(white, CIE_xyYTRIPLE { red, green, blue }, gamma, gamma, gamma)
        .map(Colours::Profile)
}
