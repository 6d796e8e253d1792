//! Texture objects, units and parameters.

use crate::Context;
use crate::completeness::{check_cube, not_power_of_two};
use crate::constants::{self, *};
use crate::explanation::*;
use crate::objects::{Parameter, Texture, TextureObject};
use crate::record::{Enum, args};
use crate::state::{State, TEXTURE_TARGETS, target_index};
use glow::HasContext;
use std::panic::Location;

const MIN_FILTERS: [u32; 6] = [
    NEAREST,
    LINEAR,
    NEAREST_MIPMAP_NEAREST,
    LINEAR_MIPMAP_NEAREST,
    NEAREST_MIPMAP_LINEAR,
    LINEAR_MIPMAP_LINEAR,
];
const WRAPS: [u32; 3] = [REPEAT, MIRRORED_REPEAT, CLAMP_TO_EDGE];

impl Context {
    #[track_caller]
    pub fn create_texture(&self) -> Result<Texture, String> {
        let site = Location::caller();
        self.create("createTexture", args![], |state| {
            let raw = unsafe { self.driver.create_texture() };
            Ok(raw.map(|raw| state.textures.add(TextureObject::new(raw, site))))
        })
    }

    #[track_caller]
    pub fn delete_texture(&self, texture: Texture) {
        self.call("deleteTexture", args![texture], |state| {
            if let Some(object) = state.textures.live.remove(&texture) {
                unsafe { self.driver.delete_texture(object.raw) };
                state.unflipped.retain(|unflipped| *unflipped != texture);
                for binding in state.units.iter_mut().flat_map(|unit| &mut unit.0) {
                    binding.take_if(|bound| *bound == texture);
                }
            }
            Ok(())
        });
    }

    #[track_caller]
    pub fn active_texture(&self, unit: u32) {
        self.call_keeping_plan("activeTexture", args![Enum(unit)], |state| {
            let (index, last) = (unit.wrapping_sub(TEXTURE0) as usize, state.units.len() - 1);
            if index > last {
                return Err(Explanation::new(Cause::GlError, format!("{unit} is not a unit"))
                    .sets(INVALID_ENUM)
                    .help(format!("pass TEXTURE0 + n, with n from 0 to {last}")));
            }
            state.active_unit = index;
            unsafe { self.driver.active_texture(unit) };
            Ok(())
        });
    }

    #[track_caller]
    pub fn bind_texture(&self, target: u32, texture: Option<Texture>) {
        self.call("bindTexture", args![Enum(target), texture], |state| {
            one_of("texture target", target, &TEXTURE_TARGETS)?;
            let mut raw = None;
            if let Some(texture) = texture {
                let object = state.textures.get(texture, INVALID_OPERATION)?;
                let first = *object.target.get_or_insert(target);
                if first != target {
                    let message = format!("{texture} is a {}", constants::name(first));
                    return Err(invalid_operation(Cause::GlError, message)
                        .help("a texture keeps the first target that it is bound to"));
                }
                raw = Some(object.raw);
            }
            state.units[state.active_unit].0[target_index(target)] = texture;
            unsafe { self.driver.bind_texture(target, raw) };
            Ok(())
        });
    }

    #[track_caller]
    pub fn tex_parameter_i32(&self, target: u32, parameter: u32, value: i32) {
        let site = Some(Location::caller());
        let args = args![Enum(target), Enum(parameter), Enum(value as u32)];
        self.call("texParameteri", args, |state| {
            let (slot, what, allowed) = parameter_of(bound(state, target)?.1, parameter)?;
            one_of(what, value as u32, allowed)?;
            *slot = Parameter { value: value as u32, site };
            unsafe { self.driver.tex_parameter_i32(target, parameter, value) };
            Ok(())
        });
    }

    #[track_caller]
    pub fn get_tex_parameter_i32(&self, target: u32, parameter: u32) -> i32 {
        let value = self.query("getTexParameter", args![Enum(target), Enum(parameter)], |state| {
            Ok(parameter_of(bound(state, target)?.1, parameter)?.0.value as i32)
        });
        value.unwrap_or_default()
    }

    #[track_caller]
    pub fn generate_mipmap(&self, target: u32) {
        self.call("generateMipmap", args![Enum(target)], |state| {
            let (handle, texture) = bound(state, target)?;
            let refuse = |why: Box<Explanation>| why.sets(INVALID_OPERATION);
            check_cube(handle, texture).map_err(refuse)?;
            let base = texture.base(0).ok_or_else(|| {
                invalid_operation(Cause::NoImage, format!("{handle} has no image to shrink"))
                    .help("call generate_mipmap after the upload")
            })?;
            if !base.is_power_of_two() {
                return Err(refuse(not_power_of_two(handle, base, "have mipmaps")).help(
                    "leave this call out, and use a filter that needs none\n\
                     gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, LINEAR as i32);",
                ));
            }
            unsafe { self.driver.generate_mipmap(target) };
            self.driver_error()?;
            for face in texture.faces() {
                texture.levels.extend(base.pyramid().enumerate().map(|(n, l)| ((face, n), l)));
            }
            Ok(())
        });
    }
}

/// The texture bound to `target` on the active unit.
pub(super) fn bound(state: &mut State, target: u32) -> Checked<(Texture, &mut TextureObject)> {
    one_of("texture target", target, &TEXTURE_TARGETS)?;
    let unit = state.active_unit;
    let texture = state.units[unit].0[target_index(target)].ok_or_else(|| {
        let target = constants::name(target);
        invalid_operation(
            Cause::EmptyUnit,
            format!("no texture is bound to {target} on unit {unit}"),
        )
        .help(format!("after active_texture, add\ngl.bind_texture({target}, Some(texture));"))
    })?;
    Ok((texture, state.textures.get(texture, INVALID_OPERATION)?))
}

/// A parameter, what it is called, and the values that it takes.
fn parameter_of(
    texture: &mut TextureObject,
    parameter: u32,
) -> Checked<(&mut Parameter, &'static str, &'static [u32])> {
    let all = [TEXTURE_MIN_FILTER, TEXTURE_MAG_FILTER, TEXTURE_WRAP_S, TEXTURE_WRAP_T];
    one_of("texture parameter", parameter, &all)?;
    Ok(match parameter {
        TEXTURE_MIN_FILTER => (&mut texture.min_filter, "MIN filter", &MIN_FILTERS),
        TEXTURE_MAG_FILTER => (&mut texture.mag_filter, "MAG filter", &MIN_FILTERS[..2]),
        TEXTURE_WRAP_S => (&mut texture.wrap_s, "wrap mode", &WRAPS),
        _ => (&mut texture.wrap_t, "wrap mode", &WRAPS),
    })
}
