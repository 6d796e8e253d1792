//! The native drawing buffer: a framebuffer of the canvas's own size, whatever the window's.

use crate::context::Gl;
use crate::state::drawing_buffer::DrawingBuffer;
use gles_record::{Text, text};
use glow::*;
use std::cell::Cell;

pub(super) struct Offscreen {
    framebuffer: Framebuffer,
    pub color: Texture,
    depth: Renderbuffer,
    /// Only for a driver that can't pack the stencil into `depth`.
    stencil: Renderbuffer,
    /// The bits of depth and of stencil in its storage.
    bits: Cell<[i32; 2]>,
    /// The size of its storage, or zeros if the driver refused the last.
    size: Cell<[u32; 2]>,
    /// What copies it to a window. It is made when first needed, as a screenshot never needs it.
    pub presenter: Cell<Option<(Program, Buffer)>>,
}

impl Offscreen {
    pub fn new(Gl { driver, .. }: Gl) -> Result<Self, String> {
        unsafe {
            Ok(Self {
                framebuffer: driver.create_framebuffer()?,
                color: driver.create_texture()?,
                depth: driver.create_renderbuffer()?,
                stencil: driver.create_renderbuffer()?,
                bits: Cell::default(),
                size: Cell::default(),
                presenter: Cell::new(None),
            })
        }
    }

    /// Binds it with this size. This unbinds the active unit's texture.
    pub fn resize(&self, gl: Gl, size: [u32; 2]) -> Result<DrawingBuffer, Text> {
        let ([width, height], limits) = (size, gl.limits);
        let limit = limits.texture_side.min(limits.renderbuffer_side) as u32;
        if !(1..=limit).contains(&width.max(height)) {
            return Err(text!(
                "a {width}x{height} canvas is past the driver's limit of {limit} a side",
                "{width}x{height} 的画布超出了驱动的限制：边长最多是 {limit}"
            ));
        }
        unsafe { gl.driver.bind_framebuffer(FRAMEBUFFER, Some(self.framebuffer)) };
        if self.size.take() != size && !self.allocate(gl, width as i32, height as i32) {
            return Err(text!(
                "the driver can't make a {width}x{height} canvas; try a smaller --size, or another --api",
                "驱动无法创建 {width}x{height} 的画布；请试试更小的 --size，或者换一个 --api"
            ));
        }
        self.size.set(size);
        Ok(DrawingBuffer {
            size: size.map(|side| side as i32),
            framebuffer: Some(self.framebuffer),
            depth_stencil: self.bits.get(),
        })
    }

    fn allocate(&self, Gl { driver, .. }: Gl, width: i32, height: i32) -> bool {
        let (color, none) = (Some(self.color), PixelUnpackData::Slice(None));
        // SAFETY: the upload has no data, so the driver reads none.
        unsafe {
            // RGB, so that blending finds the destination's alpha to be 1.
            driver.bind_texture(TEXTURE_2D, color);
            driver.tex_image_2d(
                TEXTURE_2D,
                0,
                RGB as i32,
                width,
                height,
                0,
                RGB,
                UNSIGNED_BYTE,
                none,
            );
            for (parameter, value) in [
                (TEXTURE_MIN_FILTER, NEAREST),
                (TEXTURE_MAG_FILTER, NEAREST),
                (TEXTURE_WRAP_S, CLAMP_TO_EDGE),
                (TEXTURE_WRAP_T, CLAMP_TO_EDGE),
            ] {
                driver.tex_parameter_i32(TEXTURE_2D, parameter, value as i32);
            }
            driver.bind_texture(TEXTURE_2D, None);
            driver.framebuffer_texture_2d(FRAMEBUFFER, COLOR_ATTACHMENT0, TEXTURE_2D, color, 0);

            let attach = |point, buffer| {
                driver.framebuffer_renderbuffer(FRAMEBUFFER, point, RENDERBUFFER, buffer)
            };
            let store = |buffer, format| {
                driver.bind_renderbuffer(RENDERBUFFER, Some(buffer));
                driver.renderbuffer_storage(RENDERBUFFER, format, width, height);
                Some(buffer)
            };
            let is_complete =
                || driver.check_framebuffer_status(FRAMEBUFFER) == FRAMEBUFFER_COMPLETE;

            let (format, depth_bits) = deepest_format(driver);
            attach(DEPTH_ATTACHMENT, store(self.depth, format));
            let is_packed = format == DEPTH24_STENCIL8;
            let stencil =
                if is_packed { Some(self.depth) } else { store(self.stencil, STENCIL_INDEX8) };
            attach(STENCIL_ATTACHMENT, stencil);
            // A driver may refuse the two as separate buffers. In WebGL too, stencil is only a wish.
            let has_stencil = is_packed || is_complete();
            if !has_stencil {
                attach(STENCIL_ATTACHMENT, None);
            }
            self.bits.set([depth_bits, if has_stencil { 8 } else { 0 }]);

            let is_complete = is_complete();
            driver.get_error() == NO_ERROR && is_complete
        }
    }
}

/// With its bits of depth. OpenGL ES 2.0 itself promises only 16.
fn deepest_format(driver: &Context) -> (u32, i32) {
    let has = |extension| driver.supported_extensions().contains(extension);
    if driver.version().major >= 3 || has("GL_OES_packed_depth_stencil") {
        (DEPTH24_STENCIL8, 24)
    } else if has("GL_OES_depth24") {
        (DEPTH_COMPONENT24, 24)
    } else {
        (DEPTH_COMPONENT16, 16)
    }
}
