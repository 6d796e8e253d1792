//! A PNG can describe its colours without an ICC profile. Browsers honour that, and `image` doesn't.

use std::io::Seek;

use qcms::{CIE_xyY, CIE_xyYTRIPLE, Profile};

use crate::decode::Source;

/// From `cICP`, or else from `gAMA` with `cHRM`, which ImageMagick writes by default.
pub fn profile(source: &mut Source) -> Option<Box<Profile>> {
    source.rewind().ok()?;
    let reader = png::Decoder::new(source).read_info().ok()?;
    let info = reader.info();
    // In ITU-T H.273's numbers: sRGB, BT.2020 or Display P3 primaries, with sRGB's curve.
    let coded =
        info.coding_independent_code_points.map(|c| (c.color_primaries, c.transfer_function));
    if let Some((primaries @ (1 | 9 | 12), curve @ 13)) = coded {
        return Profile::new_cicp(primaries.into(), curve.into());
    }
    let (gamma, chrm) = info.gama_chunk.zip(info.chrm_chunk).filter(|_| info.srgb.is_none())?;
    let [white, red, green, blue] = [chrm.white, chrm.red, chrm.green, chrm.blue]
        .map(|(x, y)| CIE_xyY { x: x.into_value().into(), y: y.into_value().into(), Y: 1.0 });
    let gamma = 1.0 / gamma.into_value();
    Profile::new_rgb_with_gamma_set(white, CIE_xyYTRIPLE { red, green, blue }, gamma, gamma, gamma)
}
