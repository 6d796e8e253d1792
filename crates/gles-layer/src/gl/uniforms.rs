//! Setting uniforms.

use super::draw_plan::no_program;
use crate::constants::*;
use crate::context::Gl;
use crate::explain::*;
use crate::record::args::args;
use crate::state::State;
use crate::state::handles::UniformLocation;
use glow::HasContext;

/// Each type of uniform: its GLSL name, how many numbers it holds, and the method that sets it.
#[inline]
fn describe(ty: u32) -> (&'static str, usize, &'static str) {
    match ty {
        FLOAT => ("float", 1, "uniform_1_f32"),
        FLOAT_VEC2 => ("vec2", 2, "uniform_2_f32"),
        FLOAT_VEC3 => ("vec3", 3, "uniform_3_f32"),
        FLOAT_VEC4 => ("vec4", 4, "uniform_4_f32"),
        INT => ("int", 1, "uniform_1_i32"),
        INT_VEC2 => ("ivec2", 2, "uniform_2_i32"),
        INT_VEC3 => ("ivec3", 3, "uniform_3_i32"),
        INT_VEC4 => ("ivec4", 4, "uniform_4_i32"),
        BOOL => ("bool", 1, "uniform_1_i32"),
        BOOL_VEC2 => ("bvec2", 2, "uniform_2_i32"),
        BOOL_VEC3 => ("bvec3", 3, "uniform_3_i32"),
        BOOL_VEC4 => ("bvec4", 4, "uniform_4_i32"),
        FLOAT_MAT2 => ("mat2", 4, "uniform_matrix_2_f32_slice"),
        FLOAT_MAT3 => ("mat3", 9, "uniform_matrix_3_f32_slice"),
        FLOAT_MAT4 => ("mat4", 16, "uniform_matrix_4_f32_slice"),
        SAMPLER_CUBE => ("samplerCube", 1, "uniform_1_i32"),
        _ => ("sampler2D", 1, "uniform_1_i32"),
    }
}

/// Numbers for a uniform.
#[derive(Clone, Copy)]
enum Values<'a> {
    Floats(&'a [f32]),
    Ints(&'a [i32]),
}

macro_rules! vectors {
    ($($ty:ident, $kind:ident($number:ty): $webgl:literal $method:ident($($arg:ident),*) $plural:literal $slice:ident;)*) => {$(
        #[doc = concat!("`", $webgl, "` sets a uniform of the program in use. `None` is ignored.")]
        #[doc(alias = $webgl)]
        #[track_caller]
        #[inline]
        pub fn $method(&self, location: Option<&UniformLocation>, $($arg: $number),*) {
            let site = Site::caller();
            self.call_keeping_plan($webgl, args![location.copied(), $($arg),*], |state| {
                set(state, site, location, $ty, Values::$kind(&[$($arg),*]), |raw| unsafe {
                    self.driver.$method(Some(raw), $($arg),*);
                })
            });
        }

        #[doc = concat!("`", $plural, "` does the same from a slice, which can fill an array.")]
        #[doc(alias = $plural)]
        #[track_caller]
        #[inline]
        pub fn $slice(&self, location: Option<&UniformLocation>, v: &[$number]) {
            let site = Site::caller();
            self.call_keeping_plan($plural, args![location.copied(), v], |state| {
                // SAFETY: `set` has checked that the slice holds whole values.
                set(state, site, location, $ty, Values::$kind(v), |raw| unsafe {
                    self.driver.$slice(Some(raw), v);
                })
            });
        }
    )*};
}

macro_rules! matrices {
    ($($ty:ident: $webgl:literal $method:ident;)*) => {$(
        #[doc = concat!("`", $webgl, "` sets a matrix column by column. `transpose` must be false.")]
        #[doc(alias = $webgl)]
        #[track_caller]
        #[inline]
        pub fn $method(&self, location: Option<&UniformLocation>, transpose: bool, v: &[f32]) {
            let site = Site::caller();
            self.call_keeping_plan($webgl, args![location.copied(), transpose, v], |state| {
                if transpose && location.is_some() {
                    return Err(invalid_value(Problem::Transposed));
                }
                // SAFETY: `set` has checked that the slice holds whole matrices.
                set(state, site, location, $ty, Values::Floats(v), |raw| unsafe {
                    self.driver.$method(Some(raw), false, v);
                })
            });
        }
    )*};
}

/// # Uniforms
impl Gl {
    vectors! {
        FLOAT, Floats(f32): "uniform1f" uniform_1_f32(x) "uniform1fv" uniform_1_f32_slice;
        FLOAT_VEC2, Floats(f32): "uniform2f" uniform_2_f32(x, y) "uniform2fv" uniform_2_f32_slice;
        FLOAT_VEC3, Floats(f32): "uniform3f" uniform_3_f32(x, y, z) "uniform3fv" uniform_3_f32_slice;
        FLOAT_VEC4, Floats(f32): "uniform4f" uniform_4_f32(x, y, z, w) "uniform4fv" uniform_4_f32_slice;
        INT, Ints(i32): "uniform1i" uniform_1_i32(x) "uniform1iv" uniform_1_i32_slice;
        INT_VEC2, Ints(i32): "uniform2i" uniform_2_i32(x, y) "uniform2iv" uniform_2_i32_slice;
        INT_VEC3, Ints(i32): "uniform3i" uniform_3_i32(x, y, z) "uniform3iv" uniform_3_i32_slice;
        INT_VEC4, Ints(i32): "uniform4i" uniform_4_i32(x, y, z, w) "uniform4iv" uniform_4_i32_slice;
    }

    matrices! {
        FLOAT_MAT2: "uniformMatrix2fv" uniform_matrix_2_f32_slice;
        FLOAT_MAT3: "uniformMatrix3fv" uniform_matrix_3_f32_slice;
        FLOAT_MAT4: "uniformMatrix4fv" uniform_matrix_4_f32_slice;
    }
}

/// Checks `values`, given as type `given`, against the uniform, and then lets `send` have them.
#[inline(always)]
fn set(
    state: &mut State,
    site: Site,
    location: Option<&UniformLocation>,
    given: u32,
    values: Values,
    send: impl FnOnce(&glow::UniformLocation),
) -> Checked {
    // WebGL ignores a missing location. The failed look-up has been explained already.
    let Some(location) = location else { return Ok(()) };
    let unit_count = state.units.len();
    let in_use = state.program.filter(|program| *program == location.program);
    let program = in_use.and_then(|program| state.programs.live.get_mut(&program));
    let linked = program.filter(|p| p.link == location.link).and_then(|p| p.linked.as_mut());
    let Some(linked) = linked.filter(|linked| location.slot < linked.slots.len()) else {
        return Err(wrong_program(state, location));
    };
    let slot = &linked.slots[location.slot];
    let uniform = &mut linked.uniforms[slot.uniform];

    let width = describe(given).1;
    let len = match values {
        Values::Floats(floats) => floats.len(),
        Values::Ints(ints) => ints.len(),
    };
    if len == 0 || !len.is_multiple_of(width) {
        return Err(invalid_value(Problem::PartOfAValue { numbers: len, width }));
    }
    let fits = match uniform.ty {
        SAMPLER_2D | SAMPLER_CUBE => given == INT,
        BOOL..=BOOL_VEC4 => given != FLOAT_MAT2 && width == describe(uniform.ty).1,
        ty => ty == given,
    };
    if !fits || (len > width && !uniform.is_array) {
        return Err(wrong_type(&slot.name, uniform.ty, given, len / width));
    }
    if let (Some(_), Values::Ints(ints)) = (uniform.target(), values) {
        let units = uniform.units.get_mut(slot.element..).unwrap_or_default();
        let ints = &ints[..ints.len().min(units.len())];
        if let Some(&unit) = ints.iter().find(|&&unit| unit as usize >= unit_count) {
            let sampler = slot.name.clone();
            return Err(invalid_value(Problem::NoSuchUnitForSampler { unit, sampler }));
        }
        units.iter_mut().zip(ints).for_each(|(unit, &value)| *unit = value as usize);
        state.plan = None;
    }
    // A plain loop, as this runs between draws and iterators are slow in a debug build.
    let kept: &mut [f64] = &mut uniform.values;
    let (start, is_bool, mut at) =
        (slot.element * width, matches!(uniform.ty, BOOL..=BOOL_VEC4), 0);
    while at < len && start + at < kept.len() {
        let value = match values {
            Values::Floats(floats) => floats[at] as f64,
            Values::Ints(ints) => ints[at] as f64,
        };
        kept[start + at] = if is_bool && value != 0.0 { 1.0 } else { value };
        at += 1;
    }
    uniform.set_at = Some(site);
    if let Some(raw) = &slot.raw {
        send(raw);
    }
    Ok(())
}

#[cold]
fn wrong_type(name: &str, ty: u32, given: u32, count: usize) -> Box<Finding> {
    let (name, (ty, _, method), given) = (name.to_owned(), describe(ty), describe(given).0);
    invalid_operation(Problem::WrongUniformType { name, ty, count, given, method })
}

#[cold]
fn wrong_program(state: &State, location: &UniformLocation) -> Box<Finding> {
    let owner = location.program;
    match state.program {
        Some(in_use) if in_use != owner => {
            invalid_operation(Problem::OtherProgramsLocation { owner, in_use })
        }
        Some(_) if state.linked().is_some() => invalid_operation(Problem::StaleLocation { owner }),
        _ => no_program(state),
    }
}
