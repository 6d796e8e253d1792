//! Random questions about the context, whose answers must be the same on both sides.

use super::buffers::VERTEX_BUFFERS;
use super::framebuffers::{FRAMEBUFFERS, RENDERBUFFERS, TARGETS, points};
use super::maker::{Maker, foreign};
use super::pipeline::capabilities;
use super::programs::shaders;
use super::textures::FLAT_TEXTURES;
use super::uniforms::{PROGRAMS, UNIFORMS, location};
use crate::random::step::{call, constant, gl, named, object};
use gles_record::Arg;

/// Each driver has its own answers to these, so only their errors are compared.
#[rustfmt::skip]
pub fn limits() -> Vec<Arg> {
    gl![MAX_TEXTURE_SIZE, MAX_CUBE_MAP_TEXTURE_SIZE, MAX_RENDERBUFFER_SIZE, MAX_VIEWPORT_DIMS,
        MAX_COMBINED_TEXTURE_IMAGE_UNITS, MAX_TEXTURE_IMAGE_UNITS, MAX_VERTEX_TEXTURE_IMAGE_UNITS,
        MAX_VERTEX_ATTRIBS, MAX_VERTEX_UNIFORM_VECTORS, MAX_FRAGMENT_UNIFORM_VECTORS,
        MAX_VARYING_VECTORS, ALIASED_POINT_SIZE_RANGE, ALIASED_LINE_WIDTH_RANGE, SUBPIXEL_BITS,
        VENDOR, RENDERER, VERSION, SHADING_LANGUAGE_VERSION, IMPLEMENTATION_COLOR_READ_FORMAT,
        IMPLEMENTATION_COLOR_READ_TYPE].into()
}

#[rustfmt::skip]
fn settings() -> Vec<Arg> {
    let own = [("FLIP_Y", 0x9240), ("PREMULTIPLY_ALPHA", 0x9241), ("COLORSPACE_CONVERSION", 0x9243)];
    let own = own.map(|(name, value)| constant(&format!("UNPACK_{name}_WEBGL"), value));
    let all = gl![ACTIVE_TEXTURE, ARRAY_BUFFER_BINDING, ELEMENT_ARRAY_BUFFER_BINDING,
        CURRENT_PROGRAM, TEXTURE_BINDING_2D, TEXTURE_BINDING_CUBE_MAP, VIEWPORT, SCISSOR_BOX,
        COLOR_CLEAR_VALUE, COLOR_WRITEMASK, DEPTH_CLEAR_VALUE, DEPTH_WRITEMASK, DEPTH_FUNC,
        DEPTH_RANGE, BLEND_COLOR, BLEND_SRC_RGB, BLEND_DST_RGB, BLEND_SRC_ALPHA, BLEND_DST_ALPHA,
        BLEND_EQUATION_RGB, BLEND_EQUATION_ALPHA, CULL_FACE_MODE, FRONT_FACE, LINE_WIDTH,
        POLYGON_OFFSET_FACTOR, POLYGON_OFFSET_UNITS, SAMPLE_COVERAGE_VALUE, SAMPLE_COVERAGE_INVERT,
        STENCIL_CLEAR_VALUE, STENCIL_FUNC, STENCIL_REF, STENCIL_VALUE_MASK, STENCIL_WRITEMASK,
        STENCIL_FAIL, STENCIL_PASS_DEPTH_FAIL, STENCIL_PASS_DEPTH_PASS, STENCIL_BACK_FUNC,
        STENCIL_BACK_REF, STENCIL_BACK_VALUE_MASK, STENCIL_BACK_WRITEMASK, STENCIL_BACK_FAIL,
        STENCIL_BACK_PASS_DEPTH_FAIL, STENCIL_BACK_PASS_DEPTH_PASS, GENERATE_MIPMAP_HINT, SAMPLES,
        SAMPLE_BUFFERS, COMPRESSED_TEXTURE_FORMATS, PACK_ALIGNMENT, UNPACK_ALIGNMENT, DITHER,
        SAMPLE_COVERAGE, SAMPLE_ALPHA_TO_COVERAGE];
    [&all[..], &own, &capabilities()].concat()
}

impl Maker {
    pub fn query(&mut self) {
        for _ in 0..6 {
            match self.rng.u8(..12) {
                0 => {
                    let capability = self.pick(&capabilities());
                    self.push(call!(isEnabled(capability)), &[(0, &gl![TEXTURE_2D, FRONT])]);
                }
                1..5 => {
                    let names = if self.one_in(6) { limits() } else { settings() };
                    let call = call!(getParameter(self.pick(&names)));
                    self.push(call, &[(0, &gl![UNPACK_ROW_LENGTH, FRONT, MAX_DRAW_BUFFERS])]);
                }
                5 => {
                    let names =
                        gl![TEXTURE_MIN_FILTER, TEXTURE_MAG_FILTER, TEXTURE_WRAP_S, TEXTURE_WRAP_T];
                    let call = call!(getTexParameter(self.texture_target(), self.pick(&names)));
                    self.push(call, &[(0, &foreign()), (1, &gl![TEXTURE_WRAP_R, FRONT])]);
                }
                6 | 7 => self.vertex_query(),
                8 if self.rng.bool() => self.bits_query(),
                8 => self.framebuffer_query(),
                9 | 10 => self.program_query(self.program),
                _ => self.idle_call(),
            }
        }
    }

    fn vertex_query(&mut self) {
        // Chromium also remembers a refused pointer, so a good one comes first.
        self.quad();
        let (index, target) =
            (self.rng.i32(0..2), self.pick(&gl![ARRAY_BUFFER, ELEMENT_ARRAY_BUFFER]));
        let names = gl![
            VERTEX_ATTRIB_ARRAY_ENABLED,
            VERTEX_ATTRIB_ARRAY_SIZE,
            VERTEX_ATTRIB_ARRAY_TYPE,
            VERTEX_ATTRIB_ARRAY_NORMALIZED,
            VERTEX_ATTRIB_ARRAY_STRIDE,
            CURRENT_VERTEX_ATTRIB
        ];
        let call = match self.rng.u8(..6) {
            0 => call!(getBufferParameter(target, self.pick(&gl![BUFFER_SIZE, BUFFER_USAGE]))),
            1 => call!(getVertexAttribOffset(index, gl!(VERTEX_ATTRIB_ARRAY_POINTER))),
            _ => call!(getVertexAttrib(index, self.pick(&names))),
        };
        self.push(call, &[(0, &[1000.into()]), (1, &foreign())]);
        let [buffer, texture] =
            [&VERTEX_BUFFERS[..], &FLAT_TEXTURES].map(|names| object(self.pick(names)));
        self.push_all([call!(isBuffer(buffer)), call!(isTexture(texture))]);
    }

    /// Only for a complete framebuffer, as the specification leaves any other's undefined.
    pub fn bits_query(&mut self) {
        let names = gl![RED_BITS, GREEN_BITS, BLUE_BITS, ALPHA_BITS, DEPTH_BITS, STENCIL_BITS];
        self.push_all(names.map(|name| call!(getParameter(name))));
    }

    /// Only where no attachment was refused, as Chromium remembers those too.
    pub fn attachment_query(&mut self) {
        let names = gl![
            FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE,
            FRAMEBUFFER_ATTACHMENT_OBJECT_NAME,
            FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL,
            FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE
        ];
        let call = call!(getFramebufferAttachmentParameter(
            gl!(FRAMEBUFFER),
            self.pick(&points()),
            self.pick(&names)
        ));
        self.push(call, &[(0, &foreign()), (1, &[gl!(COLOR_ATTACHMENT1)]), (2, &foreign())]);
    }

    pub fn framebuffer_query(&mut self) {
        let call = call!(getParameter(self.pick(&gl![FRAMEBUFFER_BINDING, RENDERBUFFER_BINDING])));
        self.push(call, &[]);
        let names = gl![
            RENDERBUFFER_WIDTH,
            RENDERBUFFER_HEIGHT,
            RENDERBUFFER_INTERNAL_FORMAT,
            RENDERBUFFER_RED_SIZE,
            RENDERBUFFER_GREEN_SIZE,
            RENDERBUFFER_BLUE_SIZE,
            RENDERBUFFER_ALPHA_SIZE,
            RENDERBUFFER_DEPTH_SIZE,
            RENDERBUFFER_STENCIL_SIZE
        ];
        let call = call!(getRenderbufferParameter(gl!(RENDERBUFFER), self.pick(&names)));
        self.push(call, &[(0, &foreign()), (1, &[gl!(RENDERBUFFER_SAMPLES)])]);
        let kinds = [
            ("isFramebuffer", &FRAMEBUFFERS[..]),
            ("isRenderbuffer", &RENDERBUFFERS),
            ("isTexture", &TARGETS),
        ];
        let (name, objects) = self.pick(&kinds);
        let call = named(name, vec![object(self.pick(objects))]);
        self.push(call, &[]);
    }

    pub fn program_query(&mut self, index: usize) {
        let (program, shader) = (|| object(PROGRAMS[index]), self.pick(&shaders(PROGRAMS[index])));
        match self.rng.u8(..8) {
            0 => {
                let name = self.pick(&gl![SHADER_TYPE, DELETE_STATUS, COMPILE_STATUS]);
                self.push(
                    call!(getShaderParameter(shader.clone(), name)),
                    &[(1, &[gl!(INFO_LOG_LENGTH)])],
                );
                self.push_all([call!(getShaderSource(shader.clone())), call!(isShader(shader))]);
            }
            1 | 2 => {
                let names = gl![
                    DELETE_STATUS,
                    VALIDATE_STATUS,
                    ATTACHED_SHADERS,
                    ACTIVE_ATTRIBUTES,
                    ACTIVE_UNIFORMS
                ];
                let call = call!(getProgramParameter(program(), self.pick(&names)));
                self.push(call, &[(1, &[gl!(ACTIVE_UNIFORM_MAX_LENGTH)])]);
                self.push_all([call!(getAttachedShaders(program())), call!(isProgram(program()))]);
            }
            3 => self.push_all([
                call!(validateProgram(program())),
                call!(getProgramParameter(program(), gl!(VALIDATE_STATUS))),
            ]),
            // Their order is the driver's choice, so all are asked for, and one too many.
            4 => {
                self.push_all((0..3).map(|at| call!(getActiveAttrib(program(), at))));
                self.push_all(
                    (0..=UNIFORMS.len() as i32).map(|at| call!(getActiveUniform(program(), at))),
                );
            }
            _ => {
                let owner = if self.one_in(8) { 1 - index } else { index };
                let call = call!(getUniform(program(), location(owner, self.pick(&UNIFORMS).0)));
                self.push(call, &[]);
            }
        }
    }

    /// One that changes no picture.
    fn idle_call(&mut self) {
        let (mode, value) =
            (self.pick(&gl![NICEST, DONT_CARE]), self.pick(&[0.25, 1.0, 3.0, -1.0]));
        self.push(
            call!(hint(gl!(GENERATE_MIPMAP_HINT), mode)),
            &[(0, &foreign()), (1, &foreign())],
        );
        let stage = self.pick(&gl![VERTEX_SHADER, FRAGMENT_SHADER]);
        let call = call!(getShaderPrecisionFormat(stage, self.pick(&gl![HIGH_FLOAT, HIGH_INT])));
        self.push(call, &[(0, &foreign()), (1, &foreign())]);
        let calls = [
            call!(sampleCoverage(value, self.rng.bool())),
            call!(lineWidth(value)),
            call!(getContextAttributes()),
            call!(getSupportedExtensions()),
            call!(getError()),
            call!(flush()),
            call!(finish()),
        ];
        let call = self.pick(&calls);
        self.push_all([call]);
    }
}
