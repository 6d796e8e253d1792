//! Asking about shaders and programs, their variables and their uniforms' values.

use super::answer::{Answer, choose, fill, one};
use super::draw_plan::check_sampler_targets;
use super::linking::gl_type;
use crate::constants::*;
use crate::context::Gl;
use crate::explain::*;
use crate::record::args::{ToArg, args};
use crate::state::State;
use crate::state::handles::{Program, Shader, UniformLocation};
use crate::state::limits::Api;
use gles_glsl::{Input, Scalar};
use gles_record::Arg;
use glow::{ActiveAttribute, ActiveUniform, HasContext, ShaderPrecisionFormat};

/// An active variable, as WebGL describes it.
struct Active {
    name: String,
    size: i32,
    ty: u32,
}

/// # Questions about shaders and programs
impl Gl {
    /// `getShaderParameter` gives a shader's type, or its compile or delete status. Not in glow.
    #[doc(alias = "getShaderParameter")]
    #[track_caller]
    pub fn get_shader_parameter_i32(&self, shader: Shader, parameter: u32) -> i32 {
        one(self.query("getShaderParameter", args![shader, Constant(parameter)], |state| {
            let shader = state.shaders.get(shader, INVALID_VALUE)?;
            let answers = [
                (SHADER_TYPE, Answer::int(shader.kind)),
                (DELETE_STATUS, Answer::flag(shader.doomed)),
                (COMPILE_STATUS, Answer::flag(shader.compiled.is_some())),
            ];
            choose(parameter, answers)
        }))
    }

    /// `getShaderSource` gives a shader's text. Not in glow.
    #[doc(alias = "getShaderSource")]
    #[track_caller]
    pub fn get_shader_source(&self, shader: Shader) -> String {
        let text = self.query("getShaderSource", args![shader], |state| {
            Ok(state.shaders.get(shader, INVALID_VALUE)?.text.clone())
        });
        text.unwrap_or_default()
    }

    /// `getShaderPrecisionFormat` gives the range and the bits that a precision really has.
    #[doc(alias = "getShaderPrecisionFormat")]
    #[track_caller]
    pub fn get_shader_precision_format(
        &self,
        shader_type: u32,
        precision_mode: u32,
    ) -> Option<ShaderPrecisionFormat> {
        let args = args![Constant(shader_type), Constant(precision_mode)];
        self.query("getShaderPrecisionFormat", args, |_| {
            one_of(Role::ShaderType, shader_type, &[VERTEX_SHADER, FRAGMENT_SHADER])?;
            let all = [LOW_FLOAT, MEDIUM_FLOAT, HIGH_FLOAT, LOW_INT, MEDIUM_INT, HIGH_INT];
            one_of(Role::Precision, precision_mode, &all)?;
            let (best, [range_min, range_max, precision]) = match precision_mode {
                ..=HIGH_FLOAT => ([HIGH_FLOAT, MEDIUM_FLOAT], [127, 127, 23]),
                _ => ([HIGH_INT, MEDIUM_INT], [31, 30, 0]),
            };
            // Desktop OpenGL always has 32 bits. On ES, shaders get the best that the driver has.
            let ask = |mode| unsafe { self.driver.get_shader_precision_format(shader_type, mode) };
            let on_es = best.into_iter().filter(|_| self.limits.api == Api::Es).find_map(ask);
            Ok(on_es.unwrap_or(ShaderPrecisionFormat { range_min, range_max, precision }))
        })
    }

    /// `getProgramParameter` gives a program's status, or a count of its shaders or variables.
    #[doc(alias = "getProgramParameter")]
    #[track_caller]
    pub fn get_program_parameter_i32(&self, program: Program, parameter: u32) -> i32 {
        one(self.query("getProgramParameter", args![program, Constant(parameter)], |state| {
            let object = state.programs.get(program, INVALID_VALUE)?;
            let linked = object.linked.as_ref();
            let count = |count: Option<usize>| Answer::int(count.unwrap_or(0) as u32);
            let answers = [
                (DELETE_STATUS, Answer::flag(object.doomed)),
                (LINK_STATUS, Answer::flag(linked.is_some())),
                (VALIDATE_STATUS, Answer::flag(linked.is_some_and(|linked| linked.is_validated))),
                (ATTACHED_SHADERS, count(Some(object.shaders.len()))),
                (ACTIVE_ATTRIBUTES, count(linked.map(|linked| linked.attributes.len()))),
                (ACTIVE_UNIFORMS, count(linked.map(|linked| linked.uniforms.len()))),
            ];
            choose(parameter, answers)
        }))
    }

    /// `getAttachedShaders` gives a program's shaders, the vertex shader first. Not in glow.
    #[doc(alias = "getAttachedShaders")]
    #[track_caller]
    pub fn get_attached_shaders(&self, program: Program) -> Vec<Shader> {
        let shaders = self.query("getAttachedShaders", args![program], |state| {
            let mut shaders = state.programs.get(program, INVALID_VALUE)?.shaders.clone();
            shaders.sort_by_key(|shader| state.shaders.live[shader].kind != VERTEX_SHADER);
            Ok(shaders)
        });
        shaders.unwrap_or_default()
    }

    /// `validateProgram` checks that a program is linked and its samplers' units don't clash.
    #[doc(alias = "validateProgram")]
    #[track_caller]
    pub fn validate_program(&self, program: Program) {
        self.call_keeping_plan("validateProgram", args![program], |state| {
            let object = state.programs.get(program, INVALID_VALUE)?;
            let verdict = match &mut object.linked {
                Some(linked) => {
                    let verdict = check_sampler_targets(linked);
                    linked.is_validated = verdict.is_ok();
                    verdict
                }
                None => Err(found(Problem::NotLinked { program })),
            };
            object.log = verdict.err().map(|why| why.explain("").text.en).unwrap_or_default();
            Ok(())
        });
    }

    /// `getProgramParameter` says whether the latest validation passed.
    #[doc(alias = "getProgramParameter")]
    #[track_caller]
    pub fn get_program_validate_status(&self, program: Program) -> bool {
        self.get_program_parameter_i32(program, VALIDATE_STATUS) != 0
    }

    /// `getProgramParameter` counts the attributes that a program uses.
    #[doc(alias = "getProgramParameter")]
    #[track_caller]
    pub fn get_active_attributes(&self, program: Program) -> u32 {
        self.get_program_parameter_i32(program, ACTIVE_ATTRIBUTES) as u32
    }

    /// `getActiveAttrib` gives the name and type of one of them.
    #[doc(alias = "getActiveAttrib")]
    #[track_caller]
    pub fn get_active_attribute(&self, program: Program, index: u32) -> Option<ActiveAttribute> {
        let active = self.get_active("getActiveAttrib", program, index, |it| &it.attributes)?;
        Some(ActiveAttribute { size: active.size, atype: active.ty, name: active.name })
    }

    /// `getProgramParameter` counts the uniforms that a program uses.
    #[doc(alias = "getProgramParameter")]
    #[track_caller]
    pub fn get_active_uniforms(&self, program: Program) -> u32 {
        self.get_program_parameter_i32(program, ACTIVE_UNIFORMS) as u32
    }

    /// `getActiveUniform` gives the name, type and length of one of them.
    #[doc(alias = "getActiveUniform")]
    #[track_caller]
    pub fn get_active_uniform(&self, program: Program, index: u32) -> Option<ActiveUniform> {
        let active = self.get_active("getActiveUniform", program, index, |it| &it.uniforms)?;
        Some(ActiveUniform { size: active.size, utype: active.ty, name: active.name })
    }

    /// `getUniform` gives a uniform's value as floats.
    #[doc(alias = "getUniform")]
    #[track_caller]
    pub fn get_uniform_f32(&self, program: Program, location: &UniformLocation, v: &mut [f32]) {
        fill(self.get_uniform(program, location, v.len()), v);
    }

    /// `getUniform` gives a uniform's value as integers.
    #[doc(alias = "getUniform")]
    #[track_caller]
    pub fn get_uniform_i32(&self, program: Program, location: &UniformLocation, v: &mut [i32]) {
        fill(self.get_uniform(program, location, v.len()), v);
    }

    #[track_caller]
    fn get_active(
        &self,
        name: &'static str,
        program: Program,
        index: u32,
        list: fn(&gles_glsl::Program) -> &[Input],
    ) -> Option<Active> {
        self.query(name, args![program, index], |state| {
            let linked = state.programs.get(program, INVALID_VALUE)?.linked.as_ref();
            let all = linked.map(|linked| list(&linked.program)).unwrap_or_default();
            let missing = || invalid_value(Problem::NoSuchActive { index, count: all.len() });
            let Input { name, ty, .. } = all.get(index as usize).ok_or_else(missing)?;
            let name = if ty.array.is_some() { format!("{name}[0]") } else { name.clone() };
            Ok(Active { name, size: ty.count() as i32, ty: gl_type(ty.base) })
        })
    }

    #[track_caller]
    fn get_uniform(
        &self,
        program: Program,
        location: &UniformLocation,
        room: usize,
    ) -> Option<Answer> {
        self.query("getUniform", args![program, *location], |state| {
            let (object, owner) = (state.programs.get(program, INVALID_VALUE)?, location.program);
            if owner != program {
                return Err(invalid_operation(Problem::NotItsLocation { owner, program }));
            }
            let linked = object.linked.as_ref().filter(|_| object.link == location.link);
            let found = linked.and_then(|linked| Some((linked, linked.slots.get(location.slot)?)));
            let (linked, slot) =
                found.ok_or_else(|| invalid_operation(Problem::StaleLocation { owner }))?;
            let (uniform, base) =
                (&linked.uniforms[slot.uniform], linked.program.uniforms[slot.uniform].ty.base);
            let values =
                uniform.values[slot.element * base.components()..][..base.components()].iter();
            let answer = match base.scalar() {
                Some(Scalar::Float) => {
                    Answer::floats(&values.map(|&it| it as f32).collect::<Vec<_>>())
                }
                None => Answer::int(uniform.values[slot.element] as u32),
                _ => Answer::ints(&values.map(|&it| it as i32).collect::<Vec<_>>()),
            };
            answer.fitting(room)
        })
    }
}

impl ToArg for Active {
    fn to_arg(&self, _: &State) -> Arg {
        Arg::Text(format!("{} {} {}", self.name, self.size, self.ty))
    }
}

impl ToArg for ShaderPrecisionFormat {
    fn to_arg(&self, _: &State) -> Arg {
        Arg::Ints(vec![self.range_min, self.range_max, self.precision])
    }
}

impl ToArg for Vec<Shader> {
    fn to_arg(&self, _: &State) -> Arg {
        Arg::Text(self.iter().map(Shader::to_string).collect::<Vec<_>>().join(" "))
    }
}
