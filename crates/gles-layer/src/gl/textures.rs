//! Texture objects, units and parameters.

use crate::constants::*;
use crate::context::Gl;
use crate::explain::*;
use crate::record::args::args;
use crate::state::completeness::check_cube;
use crate::state::handles::Texture;
use crate::state::objects::{Parameter, TextureObject};
use crate::state::{State, TEXTURE_TARGETS, target_index};
use glow::HasContext;

const MIN_FILTERS: [u32; 6] = [
    NEAREST,
    LINEAR,
    NEAREST_MIPMAP_NEAREST,
    LINEAR_MIPMAP_NEAREST,
    NEAREST_MIPMAP_LINEAR,
    LINEAR_MIPMAP_LINEAR,
];
const WRAPS: [u32; 3] = [REPEAT, MIRRORED_REPEAT, CLAMP_TO_EDGE];

/// # Textures
impl Gl {
    /// `createTexture` makes a texture with no image.
    #[doc(alias = "createTexture")]
    #[track_caller]
    pub fn create_texture(&self) -> Result<Texture, String> {
        let site = Site::caller();
        self.create("createTexture", args![], |state| {
            let raw = unsafe { self.driver.create_texture() };
            Ok(raw.map(|raw| state.textures.add(TextureObject::new(raw, site))))
        })
    }

    /// `deleteTexture` frees a texture, and unbinds it from every unit.
    #[doc(alias = "deleteTexture")]
    #[track_caller]
    pub fn delete_texture(&self, texture: Texture) {
        self.call("deleteTexture", args![texture], |state| {
            self.texels_will_change(state, Some(texture), None);
            if let Some(object) = state.textures.live.remove(&texture) {
                unsafe { self.driver.delete_texture(object.raw) };
                state.unflipped.retain(|unflipped| *unflipped != texture);
                for binding in state.units.iter_mut().flat_map(|unit| &mut unit.0) {
                    binding.take_if(|bound| *bound == texture);
                }
                state.targets.deleted_textures.insert(texture, object);
                self.detach_deleted(state, |image| image.is_texture(texture));
            }
            Ok(())
        });
    }

    /// `activeTexture` chooses the unit that later texture calls mean.
    #[doc(alias = "activeTexture")]
    #[track_caller]
    pub fn active_texture(&self, unit: u32) {
        self.call_keeping_plan("activeTexture", args![Constant(unit)], |state| {
            let (index, last) = (unit.wrapping_sub(TEXTURE0) as usize, state.units.len() - 1);
            if index > last {
                return Err(invalid_enum(Problem::NotAUnit { value: unit, last }));
            }
            state.active_unit = index;
            unsafe { self.driver.active_texture(unit) };
            Ok(())
        });
    }

    /// `bindTexture` puts a texture on the active unit.
    #[doc(alias = "bindTexture")]
    #[track_caller]
    pub fn bind_texture(&self, target: u32, texture: Option<Texture>) {
        self.call("bindTexture", args![Constant(target), texture], |state| {
            one_of(Role::TextureTarget, target, &TEXTURE_TARGETS)?;
            let mut raw = None;
            if let Some(texture) = texture {
                let object = state.textures.get(texture, INVALID_OPERATION)?;
                let first = *object.target.get_or_insert(target);
                if first != target {
                    let first = Constant(first);
                    return Err(invalid_operation(Problem::OtherTextureTarget { texture, first }));
                }
                raw = Some(object.raw);
            }
            state.units[state.active_unit].0[target_index(target)] = texture;
            unsafe { self.driver.bind_texture(target, raw) };
            Ok(())
        });
    }

    /// `texParameteri` sets a filter or a wrap mode of the bound texture.
    #[doc(alias = "texParameteri")]
    #[track_caller]
    pub fn tex_parameter_i32(&self, target: u32, parameter: u32, value: i32) {
        self.tex_parameter("texParameteri", target, parameter, value as u32);
    }

    /// `texParameterf` does the same, with the constant as a float.
    #[doc(alias = "texParameterf")]
    #[track_caller]
    pub fn tex_parameter_f32(&self, target: u32, parameter: u32, value: f32) {
        self.tex_parameter("texParameterf", target, parameter, value.round() as u32);
    }

    #[track_caller]
    fn tex_parameter(&self, name: &'static str, target: u32, parameter: u32, value: u32) {
        let site = Some(Site::caller());
        self.call(name, args![Constant(target), Constant(parameter), Constant(value)], |state| {
            let (slot, role, allowed) = parameter_of(bound(state, target)?.1, parameter)?;
            one_of(role, value, allowed)?;
            *slot = Parameter { value, site };
            unsafe { self.driver.tex_parameter_i32(target, parameter, value as i32) };
            Ok(())
        });
    }

    /// `getTexParameter` gives the same as a float.
    #[doc(alias = "getTexParameter")]
    #[track_caller]
    pub fn get_tex_parameter_f32(&self, target: u32, parameter: u32) -> f32 {
        self.get_tex_parameter_i32(target, parameter) as f32
    }

    /// `getTexParameter` gives a filter or a wrap mode of the bound texture.
    #[doc(alias = "getTexParameter")]
    #[track_caller]
    pub fn get_tex_parameter_i32(&self, target: u32, parameter: u32) -> i32 {
        let value =
            self.query("getTexParameter", args![Constant(target), Constant(parameter)], |state| {
                Ok(parameter_of(bound(state, target)?.1, parameter)?.0.value as i32)
            });
        value.unwrap_or_default()
    }

    /// `generateMipmap` makes every smaller level from level 0.
    #[doc(alias = "generateMipmap")]
    #[track_caller]
    pub fn generate_mipmap(&self, target: u32) {
        self.call("generateMipmap", args![Constant(target)], |state| {
            let (handle, &mut TextureObject { drawn_at, .. }) = bound(state, target)?;
            self.texels_will_change(state, Some(handle), drawn_at);
            let (handle, texture) = bound(state, target)?;
            check_cube(handle, texture).map_err(|why| why.sets(INVALID_OPERATION))?;
            let base = texture.base(0).ok_or_else(|| {
                invalid_operation(Problem::NoImageToShrink { texture: handle })
                    .echoes(texture.was_refused)
            })?;
            if !base.is_power_of_two() {
                return Err(invalid_operation(Problem::OddSizeMipmapped {
                    texture: handle,
                    size: base,
                }));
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
    one_of(Role::TextureTarget, target, &TEXTURE_TARGETS)?;
    let unit = state.active_unit;
    let texture = state.units[unit].0[target_index(target)].ok_or_else(|| {
        invalid_operation(Problem::ActiveUnitEmpty { target: Constant(target), unit })
    })?;
    Ok((texture, state.textures.get(texture, INVALID_OPERATION)?))
}

/// A parameter, what it is for, and the values that it takes.
fn parameter_of(
    texture: &mut TextureObject,
    parameter: u32,
) -> Checked<(&mut Parameter, Role, &'static [u32])> {
    let all = [TEXTURE_MIN_FILTER, TEXTURE_MAG_FILTER, TEXTURE_WRAP_S, TEXTURE_WRAP_T];
    one_of(Role::Parameter, parameter, &all)?;
    Ok(match parameter {
        TEXTURE_MIN_FILTER => (&mut texture.min_filter, Role::MinFilter, &MIN_FILTERS),
        TEXTURE_MAG_FILTER => (&mut texture.mag_filter, Role::MagFilter, &MIN_FILTERS[..2]),
        TEXTURE_WRAP_S => (&mut texture.wrap_s, Role::WrapMode, &WRAPS),
        _ => (&mut texture.wrap_t, Role::WrapMode, &WRAPS),
    })
}
