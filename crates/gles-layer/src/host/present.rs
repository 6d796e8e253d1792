//! Getting the native picture out: into memory, or onto a window. None of this is recorded.

use super::frames::Host;
use crate::context::Gl;
use crate::gl::lend::own_program;
use gles_texels::{Layout, Pixels, convert_row};
use glow::*;

const VERTEX_TEXT: &str = "
attribute vec2 corner;
varying vec2 place;
void main() { place = corner; gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0); }
";
const FRAGMENT_TEXT: &str = "
precision highp float;
uniform sampler2D canvas;
varying vec2 place;
void main() { gl_FragColor = vec4(texture2D(canvas, place).rgb, 1.0); }
";

/// Around the canvas: dark, but not black, so that a black canvas still shows its edge.
const SURROUND: f32 = 40.0 / 255.0;

impl Host {
    /// The picture, opaque and top row first.
    pub fn pixels(&self) -> Pixels {
        const STRIP_ROWS: usize = 256;
        let state = self.gl.state.borrow();
        let [width, height] = state.drawing_buffer.size.map(|side| side as usize);
        let mut data = vec![0; width * height * 3];
        for (index, strip) in data.rchunks_mut(width.max(1) * 3 * STRIP_ROWS).enumerate() {
            let rows = strip.len() / (width * 3);
            let rgba = self.read_rows(&state, (index * STRIP_ROWS) as i32, rows as i32);
            for (row, out) in rgba.chunks(width * 4).zip(strip.rchunks_mut(width * 3)) {
                convert_row(row, Layout::Rgba, out, Layout::Rgb, false);
            }
        }
        Pixels { width: width as u32, height: height as u32, has_alpha: false, data }
    }

    /// Copies the picture into this viewport of the window, and fills the rest with grey.
    pub fn present(&self, [x, y, width, height]: [i32; 4]) -> Result<(), String> {
        let offscreen = &self.offscreen;
        // Only a shrunk picture is smoothed. Any other shows its exact pixels.
        let filter = if (width as u32) < self.size()[0] { LINEAR } else { NEAREST };
        // SAFETY: this changes only what `lend_driver` restores, and the draw reads the four
        // corners that the presenter's buffer holds.
        unsafe {
            self.lend_driver(|driver| {
                let made = offscreen.presenter.get().map_or_else(|| presenter(&self.gl), Ok)?;
                offscreen.presenter.set(Some(made));
                driver.bind_framebuffer(FRAMEBUFFER, None);
                driver.disable(DITHER);
                driver.clear_color(SURROUND, SURROUND, SURROUND, 1.0);
                driver.clear(COLOR_BUFFER_BIT);
                driver.viewport(x, y, width, height);
                driver.use_program(Some(made.0));
                driver.bind_buffer(ARRAY_BUFFER, Some(made.1));
                driver.vertex_attrib_pointer_f32(0, 2, FLOAT, false, 0, 0);
                driver.enable_vertex_attrib_array(0);
                driver.bind_texture(TEXTURE_2D, Some(offscreen.color));
                driver.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, filter as i32);
                driver.draw_arrays(TRIANGLE_STRIP, 0, 4);
                Ok(())
            })
        }
    }

    /// Runs `work` on the bare driver, for a benchmark.
    ///
    /// # Safety
    /// As for `Gl::lend`.
    pub unsafe fn lend_driver<T>(&self, work: impl FnOnce(&Context) -> T) -> T {
        unsafe { self.gl.lend(&self.gl.state.borrow(), work) }
    }
}

/// The program and the square that copy the canvas. ES 2.0 has no blit.
fn presenter(gl: &Gl) -> Result<(Program, Buffer), String> {
    let (driver, (program, _)) = (gl.driver, own_program(gl, VERTEX_TEXT, FRAGMENT_TEXT)?);
    unsafe {
        let corners = [0.0, 0.0, 1.0, 0.0, 0.0, 1.0, 1.0, 1.0].map(f32::to_ne_bytes);
        let buffer = driver.create_buffer()?;
        driver.bind_buffer(ARRAY_BUFFER, Some(buffer));
        driver.buffer_data_u8_slice(ARRAY_BUFFER, corners.as_flattened(), STATIC_DRAW);
        Ok((program, buffer))
    }
}
