//! When WebGL 1 samples a texture as black (OpenGL ES 2.0, sections 3.7.10 and 3.8.2).

use crate::constants::*;
use crate::explanation::{Cause, Checked, Explanation};
use crate::objects::{Level, Texture, TextureObject};

/// Passes if the texture can be sampled, and otherwise says why not.
pub(crate) fn check(handle: Texture, texture: &TextureObject) -> Checked {
    check_cube(handle, texture).map_err(|why| why.at(texture.site))?;
    let Some(base) = texture.base(0) else {
        return Err(Explanation::new(Cause::NoImage, format!("{handle} has no image yet"))
            .at(texture.site)
            .help(
                "draw only once the picture has loaded and gone up with\n\
                 gl.tex_image_2d_with_image(TEXTURE_2D, 0, RGBA as i32, RGBA, UNSIGNED_BYTE, image);",
            ));
    };
    let set = |parameter: &str, value: &str| {
        let target = name(texture.target.unwrap_or(TEXTURE_2D));
        format!("\ngl.tex_parameter_i32({target}, {parameter}, {value} as i32);")
    };
    let filter = texture.min_filter;
    let needs_mipmaps = ![NEAREST, LINEAR].contains(&filter.value);

    if !base.is_power_of_two() {
        let rules = [
            ("TEXTURE_WRAP_S", texture.wrap_s, texture.wrap_s.value != CLAMP_TO_EDGE),
            ("TEXTURE_WRAP_T", texture.wrap_t, texture.wrap_t.value != CLAMP_TO_EDGE),
            ("TEXTURE_MIN_FILTER", filter, needs_mipmaps),
        ];
        let (mut site, mut used, mut help) = (None, vec![], "while it is bound, set".to_owned());
        for (parameter, current, _) in rules.into_iter().filter(|rule| rule.2) {
            site = site.or(current.site);
            used.push(name(current.value));
            help += &set(
                parameter,
                if parameter.contains("WRAP") { "CLAMP_TO_EDGE" } else { "LINEAR" },
            );
        }
        used.dedup();
        if used.is_empty() {
            return Ok(());
        }
        return Err(not_power_of_two(handle, base, &format!("use {}", used.join(" or ")))
            .at(site.unwrap_or(texture.site))
            .help(help)
            .help("or use a picture whose sides are powers of two, such as 256x512"));
    }

    let missing = |face| {
        base.pyramid().enumerate().find(|(n, level)| texture.levels.get(&(face, *n)) != Some(level))
    };
    if needs_mipmaps && let Some((n, level)) = texture.faces().find_map(missing) {
        let default = if filter.site.is_none() { ", the default," } else { "" };
        let needs = format!("its MIN filter{default} is {}", name(filter.value));
        let why = if texture.levels.keys().any(|(_, n)| *n > 0) {
            let Level { width, height, format, ty } = level;
            Explanation::new(Cause::NoMipmaps, format!("{handle} lacks a mip level, and {needs}"))
                .note(format!(
                    "level {n} must be {width}x{height}, {} and {}",
                    name(format),
                    name(ty)
                ))
        } else {
            Explanation::new(Cause::NoMipmaps, format!("{handle} has no mipmaps, and {needs}"))
        };
        let target = name(texture.target.unwrap_or(TEXTURE_2D));
        return Err(why
            .at(filter.site.unwrap_or(texture.site))
            .help(format!("use a filter that needs none{}", set("TEXTURE_MIN_FILTER", "LINEAR")))
            .help(format!("or make them, after the upload\ngl.generate_mipmap({target});")));
    }
    Ok(())
}

/// Passes unless this is a cube map with some faces, but not six that match.
pub(crate) fn check_cube(handle: Texture, texture: &TextureObject) -> Checked {
    let Some(model) = texture.faces().find_map(|face| texture.base(face)) else { return Ok(()) };
    let Some(face) = texture.faces().find(|&face| texture.base(face) != Some(model)) else {
        return Ok(());
    };
    let target = name(TEXTURE_CUBE_MAP_POSITIVE_X + face as u32);
    let fault = if texture.base(face).is_some() { "unlike the others" } else { "missing" };
    let (side, format, ty) = (model.width, name(model.format), name(model.ty));
    Err(Explanation::new(Cause::IncompleteCube, format!("{handle}'s face {target} is {fault}"))
        .help(format!(
            "all six faces must match; give this one a {side}x{side} picture\n\
             gl.tex_image_2d_with_image({target}, 0, {format} as i32, {format}, {ty}, image);"
        )))
}

pub(crate) fn not_power_of_two(handle: Texture, level: Level, act: &str) -> Box<Explanation> {
    let Level { width, height, .. } = level;
    let message = format!("{handle} is {width}x{height}, not a power of two, so it can't {act}");
    Explanation::new(Cause::NotPowerOfTwo, message)
}
