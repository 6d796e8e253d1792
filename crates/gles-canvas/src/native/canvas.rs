//! The drawing buffer: a framebuffer of the canvas's own size, whatever the window's.
//!
//! The calls here are the browser's side of the work, so they go straight to the driver.

use crate::{Gl, Result};
use gles_layer::{Api, Context};
use gles_texels::{Layout, Pixels, convert_row};
use glow::HasContext;
use std::cell::Cell;

const VERTEX_SHADER: &str = "#version 100
attribute vec2 corner;
varying vec2 place;
void main() { place = corner; gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0); }
";
const FRAGMENT_SHADER: &str = "#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
uniform sampler2D canvas;
varying vec2 place;
void main() { gl_FragColor = vec4(texture2D(canvas, place).rgb, 1.0); }
";

/// Around the canvas: dark, but not black, so that a black canvas still shows its edge.
const SURROUND: f32 = 40.0 / 255.0;

/// A WebGL 1 canvas with `alpha: false` and `antialias: false`.
pub struct Canvas {
    gl: Gl,
    framebuffer: glow::Framebuffer,
    color: glow::Texture,
    depth: glow::Renderbuffer,
    size: Cell<[u32; 2]>,
    /// Made when first needed, as a screenshot never needs it.
    presenter: Cell<Option<(glow::Program, glow::Buffer)>>,
}

impl Canvas {
    /// # Safety
    /// The driver's context stays current on this thread.
    pub(super) unsafe fn new(driver: glow::Context, api: Api) -> Result<Self> {
        unsafe {
            let framebuffer = driver.create_framebuffer()?;
            let (color, depth) = (driver.create_texture()?, driver.create_renderbuffer()?);
            driver.bind_framebuffer(glow::FRAMEBUFFER, Some(framebuffer));
            let gl = Box::leak(Box::new(Context::new(driver, api)?));
            Ok(Self {
                gl,
                framebuffer,
                color,
                depth,
                size: Cell::default(),
                presenter: Cell::new(None),
            })
        }
    }

    pub fn gl(&self) -> Gl {
        self.gl
    }

    /// Gives the canvas a size, and the context its first state: no objects, and defaults.
    pub fn reset(&self, width: u32, height: u32) -> Result {
        if self.size.get() != [width, height] {
            // SAFETY: `allocate` changes only unit 0's texture and the canvas's own objects.
            unsafe { self.gl.lend_driver(|driver| self.allocate(driver, width, height)) }?;
            self.size.set([width, height]);
        }
        self.gl.reset(width as i32, height as i32);
        Ok(())
    }

    /// The picture, opaque and top row first.
    pub fn pixels(&self) -> Pixels {
        const STRIP_ROWS: usize = 256;
        let [width, height] = self.size.get();
        let (columns, mut data) = (width as usize, vec![0; width as usize * height as usize * 3]);
        let mut rgba = vec![0; columns * 4 * STRIP_ROWS];
        let read = |driver: &glow::Context| {
            for (index, strip) in data.rchunks_mut(columns.max(1) * 3 * STRIP_ROWS).enumerate() {
                let (y, rows) = ((index * STRIP_ROWS) as i32, (strip.len() / (columns * 3)) as i32);
                let out = glow::PixelPackData::Slice(Some(&mut rgba));
                // SAFETY: `rgba` holds a whole strip.
                unsafe {
                    driver.read_pixels(
                        0,
                        y,
                        width as i32,
                        rows,
                        glow::RGBA,
                        glow::UNSIGNED_BYTE,
                        out,
                    );
                }
                for (row, out) in rgba.chunks(columns * 4).zip(strip.rchunks_mut(columns * 3)) {
                    convert_row(row, Layout::Rgba, out, Layout::Rgb, false);
                }
            }
        };
        // SAFETY: reading changes nothing.
        unsafe { self.gl.lend_driver(read) };
        Pixels { width, height, has_alpha: false, data }
    }

    /// Copies the picture to the window, which has this many pixels.
    pub(super) fn present(&self, window: [u32; 2]) -> Result {
        let [x, y, width, height] = placement(self.size.get(), window);
        // SAFETY: this changes only what `lend_driver` restores, and binds the canvas again.
        unsafe {
            self.gl.lend_driver(|driver| {
                let presenter = self.presenter.get().map_or_else(|| presenter(driver), Ok)?;
                self.presenter.set(Some(presenter));
                driver.bind_framebuffer(glow::FRAMEBUFFER, None);
                driver.disable(glow::DITHER);
                driver.clear_color(SURROUND, SURROUND, SURROUND, 1.0);
                driver.clear(glow::COLOR_BUFFER_BIT);
                driver.viewport(x, y, width, height);
                driver.use_program(Some(presenter.0));
                driver.bind_buffer(glow::ARRAY_BUFFER, Some(presenter.1));
                driver.vertex_attrib_pointer_f32(0, 2, glow::FLOAT, false, 0, 0);
                driver.enable_vertex_attrib_array(0);
                driver.bind_texture(glow::TEXTURE_2D, Some(self.color));
                driver.draw_arrays(glow::TRIANGLE_STRIP, 0, 4);
                driver.bind_framebuffer(glow::FRAMEBUFFER, Some(self.framebuffer));
                Ok(())
            })
        }
    }

    unsafe fn allocate(&self, driver: &glow::Context, width: u32, height: u32) -> Result {
        use glow::*;
        unsafe {
            let limits =
                [MAX_TEXTURE_SIZE, MAX_RENDERBUFFER_SIZE].map(|l| driver.get_parameter_i32(l));
            let limit = limits[0].min(limits[1]) as u32;
            if width.max(height) > limit {
                let size = format!("{width}x{height}");
                return Err(
                    format!("--size {size} is past the driver's limit of {limit} a side").into()
                );
            }
            let (width, height, none) = (width as i32, height as i32, PixelUnpackData::Slice(None));

            // RGB, so that blending finds the destination's alpha to be 1.
            driver.bind_texture(TEXTURE_2D, Some(self.color));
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
            driver.framebuffer_texture_2d(
                FRAMEBUFFER,
                COLOR_ATTACHMENT0,
                TEXTURE_2D,
                Some(self.color),
                0,
            );

            // Browsers give 24 bits of depth; bare ES 2.0 promises only 16.
            let is_deep = driver.version().major >= 3
                || driver.supported_extensions().contains("GL_OES_depth24");
            let format = if is_deep { DEPTH_COMPONENT24 } else { DEPTH_COMPONENT16 };
            driver.bind_renderbuffer(RENDERBUFFER, Some(self.depth));
            driver.renderbuffer_storage(RENDERBUFFER, format, width, height);
            driver.framebuffer_renderbuffer(
                FRAMEBUFFER,
                DEPTH_ATTACHMENT,
                RENDERBUFFER,
                Some(self.depth),
            );

            let status = driver.check_framebuffer_status(FRAMEBUFFER);
            if status != FRAMEBUFFER_COMPLETE || driver.get_error() != NO_ERROR {
                let help = "try a smaller --size, or another --api";
                return Err(
                    format!("the driver can't make a {width}x{height} canvas; {help}").into()
                );
            }
        }
        Ok(())
    }
}

/// The program and the square that copy the canvas. ES 2.0 has no blit.
unsafe fn presenter(driver: &glow::Context) -> Result<(glow::Program, glow::Buffer)> {
    unsafe {
        let program = driver.create_program()?;
        for (kind, source) in
            [(glow::VERTEX_SHADER, VERTEX_SHADER), (glow::FRAGMENT_SHADER, FRAGMENT_SHADER)]
        {
            let shader = driver.create_shader(kind)?;
            driver.shader_source(shader, source);
            driver.compile_shader(shader);
            driver.attach_shader(program, shader);
            driver.delete_shader(shader);
        }
        driver.bind_attrib_location(program, 0, "corner");
        driver.link_program(program);
        if !driver.get_program_link_status(program) {
            return Err(super::driver::no_driver(driver.get_program_info_log(program)));
        }
        let corners: [f32; 8] = [0.0, 0.0, 1.0, 0.0, 0.0, 1.0, 1.0, 1.0];
        let buffer = driver.create_buffer()?;
        driver.bind_buffer(glow::ARRAY_BUFFER, Some(buffer));
        driver.buffer_data_u8_slice(
            glow::ARRAY_BUFFER,
            bytemuck::cast_slice(&corners),
            glow::STATIC_DRAW,
        );
        Ok((program, buffer))
    }
}

/// The viewport that centres the canvas, magnified by the largest whole number that fits.
fn placement(canvas: [u32; 2], window: [u32; 2]) -> [i32; 4] {
    let zoom = (window[0] / canvas[0].max(1)).min(window[1] / canvas[1].max(1)).max(1);
    let [width, height] = canvas.map(|side| (side * zoom) as i32);
    let (spare_x, spare_y) = (window[0] as i32 - width, window[1] as i32 - height);
    // An odd pixel goes to the right and the bottom, and GL counts from the bottom.
    [spare_x / 2, spare_y - spare_y / 2, width, height]
}

#[cfg(test)]
mod tests {
    use super::placement;

    #[test]
    fn the_canvas_is_centred_at_a_whole_zoom() {
        assert_eq!(placement([400, 400], [400, 400]), [0, 0, 400, 400]);
        assert_eq!(placement([400, 400], [600, 601]), [100, 101, 400, 400]);
        assert_eq!(placement([400, 400], [1000, 850]), [100, 25, 800, 800]);
        assert_eq!(placement([12, 12], [400, 400]), [2, 2, 396, 396]);
        assert_eq!(placement([400, 400], [200, 1]), [-100, -200, 400, 400]);
    }
}
