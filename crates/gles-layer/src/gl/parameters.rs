//! `getParameter`: every setting and limit of WebGL 1.

use super::answer::{Answer, fill, one};
use crate::constants::*;
use crate::context::Gl;
use crate::explain::*;
use crate::record::args::args;
use crate::state::handles::*;
use crate::state::pipeline::CAPABILITIES;
use crate::state::{State, target_index};
use glow::HasContext;

/// # Questions about settings and limits
impl Gl {
    /// `getParameter` gives a setting or a limit that is one integer or constant.
    #[doc(alias = "getParameter")]
    #[track_caller]
    pub fn get_parameter_i32(&self, parameter: u32) -> i32 {
        one(self.get_numbers(parameter, 1))
    }

    /// `getParameter` gives a setting that is one float.
    #[doc(alias = "getParameter")]
    #[track_caller]
    pub fn get_parameter_f32(&self, parameter: u32) -> f32 {
        one(self.get_numbers(parameter, 1))
    }

    /// `getParameter` gives a setting that is on or off.
    #[doc(alias = "getParameter")]
    #[track_caller]
    pub fn get_parameter_bool(&self, parameter: u32) -> bool {
        one(self.get_numbers(parameter, 1))
    }

    /// `getParameter` gives several integers, such as VIEWPORT.
    #[doc(alias = "getParameter")]
    #[track_caller]
    pub fn get_parameter_i32_slice(&self, parameter: u32, out: &mut [i32]) {
        fill(self.get_numbers(parameter, out.len()), out);
    }

    /// `getParameter` gives several floats, such as COLOR_CLEAR_VALUE.
    #[doc(alias = "getParameter")]
    #[track_caller]
    pub fn get_parameter_f32_slice(&self, parameter: u32, out: &mut [f32]) {
        fill(self.get_numbers(parameter, out.len()), out);
    }

    /// `getParameter` gives COLOR_WRITEMASK.
    #[doc(alias = "getParameter")]
    #[track_caller]
    pub fn get_parameter_bool_array<const N: usize>(&self, parameter: u32) -> [bool; N] {
        let mut out = [false; N];
        fill(self.get_numbers(parameter, N), &mut out);
        out
    }

    /// `getParameter` gives VENDOR, RENDERER, VERSION or SHADING_LANGUAGE_VERSION.
    #[doc(alias = "getParameter")]
    #[track_caller]
    pub fn get_parameter_string(&self, parameter: u32) -> String {
        let text = self.query("getParameter", args![Constant(parameter)], |state| {
            self.parameter(state, parameter)?.as_text()
        });
        text.unwrap_or_default()
    }

    /// `getParameter` gives a bound buffer.
    #[doc(alias = "getParameter")]
    #[track_caller]
    pub fn get_parameter_buffer(&self, parameter: u32) -> Option<Buffer> {
        self.get_object(parameter)
    }

    /// `getParameter` gives a texture of the active unit.
    #[doc(alias = "getParameter")]
    #[track_caller]
    pub fn get_parameter_texture(&self, parameter: u32) -> Option<Texture> {
        self.get_object(parameter)
    }

    /// `getParameter` gives CURRENT_PROGRAM.
    #[doc(alias = "getParameter")]
    #[track_caller]
    pub fn get_parameter_program(&self, parameter: u32) -> Option<Program> {
        self.get_object(parameter)
    }

    /// `getParameter` gives FRAMEBUFFER_BINDING.
    #[doc(alias = "getParameter")]
    #[track_caller]
    pub fn get_parameter_framebuffer(&self, parameter: u32) -> Option<Framebuffer> {
        self.get_object(parameter)
    }

    /// `getParameter` gives RENDERBUFFER_BINDING.
    #[doc(alias = "getParameter")]
    #[track_caller]
    pub fn get_parameter_renderbuffer(&self, parameter: u32) -> Option<Renderbuffer> {
        self.get_object(parameter)
    }

    #[track_caller]
    fn get_numbers(&self, parameter: u32, room: usize) -> Option<Answer> {
        self.query("getParameter", args![Constant(parameter)], |state| {
            self.parameter(state, parameter)?.fitting(room)
        })
    }

    #[track_caller]
    fn get_object<H: Handle + crate::record::args::ToArg>(&self, parameter: u32) -> Option<H> {
        let object = self.query("getParameter", args![Constant(parameter)], |state| {
            self.parameter(state, parameter)?.as_object(Constant(parameter))
        });
        object.flatten()
    }

    fn parameter(&self, state: &mut State, parameter: u32) -> Checked<Answer> {
        Ok(match parameter {
            RED_BITS..=STENCIL_BITS => {
                let bits = self.surface(state).map_or([0; 6], |surface| surface.bits);
                Answer::int(bits[(parameter - RED_BITS) as usize])
            }
            IMPLEMENTATION_COLOR_READ_FORMAT | IMPLEMENTATION_COLOR_READ_TYPE => {
                let surface =
                    self.complete_surface(state).map_err(|why| why.sets(INVALID_OPERATION))?;
                super::framebuffers::check_color(surface)?;
                let is_type = parameter == IMPLEMENTATION_COLOR_READ_TYPE;
                Answer::int(if is_type { UNSIGNED_BYTE } else { RGBA })
            }
            FRAGMENT_SHADER_DERIVATIVE_HINT => {
                state.extensions.check_derivatives()?;
                Answer::int(state.wishes.derivative_hint)
            }
            _ => (binding(state, parameter).or_else(|| setting(state, parameter)))
                .or_else(|| stencil(state, parameter))
                .or_else(|| self.limit(parameter))
                .ok_or_else(|| {
                    invalid_enum(Problem::NoSuchParameter { value: Constant(parameter) })
                })?,
        })
    }

    fn limit(&self, parameter: u32) -> Option<Answer> {
        let (limits, shaders, driver) = (self.limits, self.limits.shaders, self.driver);
        Some(match parameter {
            MAX_TEXTURE_SIZE => Answer::int(limits.texture_side),
            MAX_CUBE_MAP_TEXTURE_SIZE => Answer::int(limits.cube_side),
            MAX_RENDERBUFFER_SIZE => Answer::int(limits.renderbuffer_side),
            MAX_COMBINED_TEXTURE_IMAGE_UNITS => Answer::int(limits.units as u32),
            MAX_TEXTURE_IMAGE_UNITS => Answer::int(limits.fragment_units as u32),
            MAX_VERTEX_TEXTURE_IMAGE_UNITS => Answer::int(shaders.vertex_texture_units),
            MAX_VERTEX_ATTRIBS => Answer::int(shaders.vertex_attribs),
            MAX_VERTEX_UNIFORM_VECTORS => Answer::int(shaders.vertex_uniform_vectors),
            MAX_FRAGMENT_UNIFORM_VECTORS => Answer::int(shaders.fragment_uniform_vectors),
            MAX_VARYING_VECTORS => Answer::int(shaders.varying_vectors),
            SAMPLES | SAMPLE_BUFFERS => Answer::int(0),
            COMPRESSED_TEXTURE_FORMATS => Answer::ints(&[]),
            ALIASED_LINE_WIDTH_RANGE => Answer::floats(&[1.0; 2]),
            SUBPIXEL_BITS => Answer::int(unsafe { driver.get_parameter_i32(parameter) }),
            MAX_VIEWPORT_DIMS => {
                let mut sides = [0; 2];
                // SAFETY: this parameter is two numbers.
                unsafe { driver.get_parameter_i32_slice(parameter, &mut sides) };
                Answer::ints(&sides)
            }
            ALIASED_POINT_SIZE_RANGE => {
                let mut range = [0.0; 2];
                let name =
                    if driver.version().is_embedded { parameter } else { glow::POINT_SIZE_RANGE };
                // SAFETY: this parameter is two numbers.
                unsafe { driver.get_parameter_f32_slice(name, &mut range) };
                Answer::floats(&range)
            }
            VENDOR | RENDERER | VERSION | SHADING_LANGUAGE_VERSION => {
                let own = unsafe { driver.get_parameter_string(parameter) };
                Answer::text(match parameter {
                    _ if own.starts_with("WebGL") => own,
                    VERSION => format!("WebGL 1.0 ({own})"),
                    SHADING_LANGUAGE_VERSION => format!("WebGL GLSL ES 1.0 ({own})"),
                    _ => own,
                })
            }
            _ => return None,
        })
    }
}

fn binding(state: &State, parameter: u32) -> Option<Answer> {
    let texture = |target| state.units[state.active_unit].0[target_index(target)];
    Some(match parameter {
        ACTIVE_TEXTURE => Answer::int(TEXTURE0 + state.active_unit as u32),
        ARRAY_BUFFER_BINDING => Answer::object(state.array_buffer),
        ELEMENT_ARRAY_BUFFER_BINDING => Answer::object(state.element_buffer),
        CURRENT_PROGRAM => Answer::object(state.program),
        FRAMEBUFFER_BINDING => Answer::object(state.targets.framebuffer),
        RENDERBUFFER_BINDING => Answer::object(state.targets.renderbuffer),
        TEXTURE_BINDING_2D => Answer::object(texture(TEXTURE_2D)),
        TEXTURE_BINDING_CUBE_MAP => Answer::object(texture(TEXTURE_CUBE_MAP)),
        _ => return None,
    })
}

fn setting(State { pipeline, unpack, wishes, .. }: &State, parameter: u32) -> Option<Answer> {
    let clamp = |value: f32| value.clamp(0.0, 1.0);
    Some(match parameter {
        _ if CAPABILITIES.contains(&parameter) => Answer::flag(pipeline.is_enabled(parameter)),
        VIEWPORT => Answer::ints(&pipeline.viewport),
        SCISSOR_BOX => Answer::ints(&pipeline.scissor),
        COLOR_CLEAR_VALUE => Answer::floats(&pipeline.clear_color),
        COLOR_WRITEMASK => Answer::ints(&pipeline.color_mask.map(i32::from)),
        DEPTH_CLEAR_VALUE => Answer::float(clamp(pipeline.clear_depth)),
        DEPTH_WRITEMASK => Answer::flag(pipeline.depth_mask),
        DEPTH_FUNC => Answer::int(pipeline.depth_func),
        DEPTH_RANGE => Answer::floats(&pipeline.depth_range.map(clamp)),
        BLEND_COLOR => Answer::floats(&pipeline.blend_color.map(clamp)),
        BLEND_SRC_RGB => Answer::int(pipeline.blend_func[0]),
        BLEND_DST_RGB => Answer::int(pipeline.blend_func[1]),
        BLEND_SRC_ALPHA => Answer::int(pipeline.blend_func[2]),
        BLEND_DST_ALPHA => Answer::int(pipeline.blend_func[3]),
        BLEND_EQUATION_RGB => Answer::int(pipeline.blend_equation[0]),
        BLEND_EQUATION_ALPHA => Answer::int(pipeline.blend_equation[1]),
        CULL_FACE_MODE => Answer::int(pipeline.cull_face),
        FRONT_FACE => Answer::int(pipeline.front_face),
        POLYGON_OFFSET_FACTOR => Answer::float(pipeline.polygon_offset[0]),
        POLYGON_OFFSET_UNITS => Answer::float(pipeline.polygon_offset[1]),
        STENCIL_CLEAR_VALUE => Answer::int(pipeline.clear_stencil),
        PACK_ALIGNMENT => Answer::int(pipeline.pack_alignment),
        UNPACK_ALIGNMENT => Answer::int(unpack.alignment as u32),
        UNPACK_FLIP_Y_WEBGL => Answer::flag(unpack.flip_y),
        UNPACK_PREMULTIPLY_ALPHA_WEBGL => Answer::flag(unpack.premultiply),
        UNPACK_COLORSPACE_CONVERSION_WEBGL => Answer::int(unpack.conversion),
        LINE_WIDTH => Answer::float(wishes.line_width),
        GENERATE_MIPMAP_HINT => Answer::int(wishes.mipmap_hint),
        SAMPLE_COVERAGE_VALUE => Answer::float(clamp(wishes.coverage.0)),
        SAMPLE_COVERAGE_INVERT => Answer::flag(wishes.coverage.1),
        _ => return None,
    })
}

fn stencil(state: &State, parameter: u32) -> Option<Answer> {
    let names = [
        [STENCIL_FUNC, STENCIL_BACK_FUNC],
        [STENCIL_REF, STENCIL_BACK_REF],
        [STENCIL_VALUE_MASK, STENCIL_BACK_VALUE_MASK],
        [STENCIL_WRITEMASK, STENCIL_BACK_WRITEMASK],
        [STENCIL_FAIL, STENCIL_BACK_FAIL],
        [STENCIL_PASS_DEPTH_FAIL, STENCIL_BACK_PASS_DEPTH_FAIL],
        [STENCIL_PASS_DEPTH_PASS, STENCIL_BACK_PASS_DEPTH_PASS],
    ];
    let at = names.as_flattened().iter().position(|name| *name == parameter)?;
    let side = state.pipeline.stencil[at % 2];
    let (reference, [fail, depth_fail, pass]) =
        (side.reference.clamp(0, 0xFF) as u32, side.operations);
    let values = [side.func, reference, side.value_mask, side.write_mask, fail, depth_fail, pass];
    Some(Answer::int(values[at / 2]))
}
