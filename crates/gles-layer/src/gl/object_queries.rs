//! Asking about buffers, attributes, renderbuffers and framebuffers, and whether an object exists.

use super::answer::{Answer, choose, fill, one};
use super::attributes::attribute;
use super::framebuffers::attachment_index;
use super::{buffers, renderbuffers};
use crate::constants::*;
use crate::context::Gl;
use crate::explain::*;
use crate::record::args::{AttributeIndex, ToArg, args};
use crate::state::State;
use crate::state::handles::*;
use crate::state::surface::Attachment;

/// # Questions about objects
impl Gl {
    /// `isBuffer` says whether it has been bound, and not deleted.
    #[doc(alias = "isBuffer")]
    #[track_caller]
    pub fn is_buffer(&self, buffer: Buffer) -> bool {
        self.is("isBuffer", buffer, |state| Some(state.buffers.live.get(&buffer)?.target.is_some()))
    }

    /// `isTexture` says whether it has been bound, and not deleted.
    #[doc(alias = "isTexture")]
    #[track_caller]
    pub fn is_texture(&self, texture: Texture) -> bool {
        self.is("isTexture", texture, |state| {
            Some(state.textures.live.get(&texture)?.target.is_some())
        })
    }

    /// `isFramebuffer` says whether it has been bound, and not deleted.
    #[doc(alias = "isFramebuffer")]
    #[track_caller]
    pub fn is_framebuffer(&self, framebuffer: Framebuffer) -> bool {
        self.is("isFramebuffer", framebuffer, |state| {
            Some(state.targets.framebuffers.live.get(&framebuffer)?.was_bound)
        })
    }

    /// `isRenderbuffer` says whether it has been bound, and not deleted.
    #[doc(alias = "isRenderbuffer")]
    #[track_caller]
    pub fn is_renderbuffer(&self, renderbuffer: Renderbuffer) -> bool {
        self.is("isRenderbuffer", renderbuffer, |state| {
            Some(state.targets.renderbuffers.live.get(&renderbuffer)?.was_bound)
        })
    }

    /// `isShader` says whether it still exists, as a deleted one does while it is attached.
    #[doc(alias = "isShader")]
    #[track_caller]
    pub fn is_shader(&self, shader: Shader) -> bool {
        self.is("isShader", shader, |state| Some(state.shaders.live.contains_key(&shader)))
    }

    /// `isProgram` says whether it still exists, as a deleted one does while it is in use.
    #[doc(alias = "isProgram")]
    #[track_caller]
    pub fn is_program(&self, program: Program) -> bool {
        self.is("isProgram", program, |state| Some(state.programs.live.contains_key(&program)))
    }

    /// `getBufferParameter` gives the bound buffer's size or usage.
    #[doc(alias = "getBufferParameter")]
    #[track_caller]
    pub fn get_buffer_parameter_i32(&self, target: u32, parameter: u32) -> i32 {
        one(self.query(
            "getBufferParameter",
            args![Constant(target), Constant(parameter)],
            |state| {
                one_of(Role::Parameter, parameter, &[BUFFER_SIZE, BUFFER_USAGE])?;
                let buffer = buffers::bound(state, target)?;
                Ok(Answer::int(if parameter == BUFFER_SIZE {
                    buffer.size as u32
                } else {
                    buffer.usage
                }))
            },
        ))
    }

    /// `getVertexAttrib` gives one setting of an attribute, and a buffer as its number.
    #[doc(alias = "getVertexAttrib")]
    #[track_caller]
    pub fn get_vertex_attrib_parameter_f32_slice(
        &self,
        index: u32,
        pname: u32,
        result: &mut [f32],
    ) {
        let args = args![AttributeIndex(index), Constant(pname)];
        let answer = self.query("getVertexAttrib", args, |state| {
            let attribute = attribute(state, index)?;
            let layout = attribute.layout;
            let answers = [
                (VERTEX_ATTRIB_ARRAY_ENABLED, Answer::flag(attribute.enabled)),
                (VERTEX_ATTRIB_ARRAY_SIZE, Answer::int(layout.size)),
                (VERTEX_ATTRIB_ARRAY_TYPE, Answer::int(layout.ty)),
                (VERTEX_ATTRIB_ARRAY_NORMALIZED, Answer::flag(layout.normalized)),
                (VERTEX_ATTRIB_ARRAY_STRIDE, Answer::int(layout.stride)),
                (
                    VERTEX_ATTRIB_ARRAY_BUFFER_BINDING,
                    Answer::object(attribute.pointer.map(|p| p.buffer)),
                ),
                (
                    CURRENT_VERTEX_ATTRIB,
                    Answer::floats(&attribute.constant.unwrap_or([0.0, 0.0, 0.0, 1.0])),
                ),
            ];
            choose(pname, answers)?.fitting(result.len())
        });
        fill(answer, result);
    }

    /// `getVertexAttribOffset` gives the offset of an attribute's pointer. Not in glow.
    #[doc(alias = "getVertexAttribOffset")]
    #[track_caller]
    pub fn get_vertex_attrib_offset(&self, index: u32, pname: u32) -> i32 {
        one(self.query(
            "getVertexAttribOffset",
            args![AttributeIndex(index), Constant(pname)],
            |state| {
                let offset = attribute(state, index)?.layout.offset;
                choose(pname, [(VERTEX_ATTRIB_ARRAY_POINTER, Answer::int(offset))])
            },
        ))
    }

    /// `getRenderbufferParameter` gives the bound renderbuffer's size, format or bits.
    #[doc(alias = "getRenderbufferParameter")]
    #[track_caller]
    pub fn get_renderbuffer_parameter_i32(&self, target: u32, parameter: u32) -> i32 {
        let args = args![Constant(target), Constant(parameter)];
        one(self.query("getRenderbufferParameter", args, |state| {
            let storage = renderbuffers::bound(state, target)?.storage;
            let [red, green, blue, alpha, depth, stencil] = storage.bits;
            let numbers = [
                (RENDERBUFFER_WIDTH, storage.size[0]),
                (RENDERBUFFER_HEIGHT, storage.size[1]),
                (RENDERBUFFER_INTERNAL_FORMAT, storage.format as i32),
                (RENDERBUFFER_RED_SIZE, red),
                (RENDERBUFFER_GREEN_SIZE, green),
                (RENDERBUFFER_BLUE_SIZE, blue),
                (RENDERBUFFER_ALPHA_SIZE, alpha),
                (RENDERBUFFER_DEPTH_SIZE, depth),
                (RENDERBUFFER_STENCIL_SIZE, stencil),
            ];
            choose(parameter, numbers.map(|(name, number)| (name, Answer::int(number))))
        }))
    }

    /// `getFramebufferAttachmentParameter` says what is attached, and gives an object as its
    /// number.
    #[doc(alias = "getFramebufferAttachmentParameter")]
    #[track_caller]
    pub fn get_framebuffer_attachment_parameter_i32(
        &self,
        target: u32,
        attachment: u32,
        parameter: u32,
    ) -> i32 {
        let args = args![Constant(target), Constant(attachment), Constant(parameter)];
        one(self.query("getFramebufferAttachmentParameter", args, |state| {
            let at = attachment_index(state, target, attachment)?;
            let kind = |kind: u32| (FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, Answer::int(kind));
            let name = |object| (FRAMEBUFFER_ATTACHMENT_OBJECT_NAME, object);
            match state.targets.bound().and_then(|object| object.attachments[at]) {
                None => choose(parameter, [kind(NONE)]),
                Some(Attachment::Renderbuffer(handle)) => {
                    choose(parameter, [kind(RENDERBUFFER), name(Answer::object(Some(handle)))])
                }
                Some(Attachment::Texture { texture, target }) => {
                    let face = if target == TEXTURE_2D { 0 } else { target };
                    let answers = [
                        kind(TEXTURE),
                        name(Answer::object(Some(texture))),
                        (FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL, Answer::int(0)),
                        (FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE, Answer::int(face)),
                    ];
                    choose(parameter, answers)
                }
            }
        }))
    }

    #[track_caller]
    fn is(
        &self,
        name: &'static str,
        object: impl ToArg,
        test: impl FnOnce(&State) -> Option<bool>,
    ) -> bool {
        self.query(name, args![object], |state| Ok(test(state) == Some(true))) == Some(true)
    }
}
