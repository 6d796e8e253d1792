//! When WebGL 1 samples a texture as black (OpenGL ES 2.0, sections 3.7.10 and 3.8.2).

use super::handles::Texture;
use super::objects::TextureObject;
use crate::constants::*;
use crate::explain::{Checked, Problem, found};

/// Passes if the texture can be sampled, and otherwise says why not.
pub(crate) fn check(handle: Texture, texture: &TextureObject) -> Checked {
    check_cube(handle, texture).map_err(|why| why.at(texture.site))?;
    let Some(base) = texture.base(0) else {
        return Err(found(Problem::NoImage { texture: handle })
            .at(texture.site)
            .echoes(texture.was_refused));
    };
    let (target, min) = (Constant(texture.target.unwrap_or(TEXTURE_2D)), texture.min_filter);
    let needs_mipmaps = ![NEAREST, LINEAR].contains(&min.value);

    if !base.is_power_of_two() {
        let rules = [
            (TEXTURE_WRAP_S, texture.wrap_s, texture.wrap_s.value != CLAMP_TO_EDGE),
            (TEXTURE_WRAP_T, texture.wrap_t, texture.wrap_t.value != CLAMP_TO_EDGE),
            (TEXTURE_MIN_FILTER, min, needs_mipmaps),
        ];
        let broken = rules.iter().filter(|(.., is_broken)| *is_broken);
        let uses: Vec<_> =
            broken.clone().map(|(name, set, _)| [*name, set.value].map(Constant)).collect();
        if uses.is_empty() {
            return Ok(());
        }
        let site = broken.filter_map(|(_, set, _)| set.site).next().unwrap_or(texture.site);
        return Err(
            found(Problem::OddSizeSampled { texture: handle, target, size: base, uses }).at(site)
        );
    }

    let missing = |face| {
        base.pyramid().enumerate().find(|(n, level)| texture.levels.get(&(face, *n)) != Some(level))
    };
    if needs_mipmaps && let Some((number, wanted)) = texture.faces().find_map(missing) {
        let filter = Constant(min.value);
        let problem = if texture.levels.keys().any(|(_, n)| *n > 0) {
            Problem::MissingLevel { texture: handle, target, filter, number, wanted }
        } else {
            Problem::NoMipmaps { texture: handle, target, filter, is_default: min.site.is_none() }
        };
        let is_echo = texture.was_refused && matches!(problem, Problem::MissingLevel { .. });
        return Err(found(problem).at(min.site.unwrap_or(texture.site)).echoes(is_echo));
    }
    Ok(())
}

/// Passes unless this is a cube map with some faces, but not six that match.
pub(crate) fn check_cube(handle: Texture, texture: &TextureObject) -> Checked {
    let Some(model) = texture.faces().find_map(|face| texture.base(face)) else { return Ok(()) };
    let Some(face) = texture.faces().find(|&face| texture.base(face) != Some(model)) else {
        return Ok(());
    };
    let is_missing = texture.base(face).is_none();
    let face = Constant(TEXTURE_CUBE_MAP_POSITIVE_X + face as u32);
    Err(found(Problem::CubeFace { texture: handle, face, is_missing, model })
        .echoes(is_missing && texture.was_refused))
}
