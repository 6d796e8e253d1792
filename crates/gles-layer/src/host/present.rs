//! Getting the native picture out: into memory, or onto a window. None of this is recorded.

use super::frames::Host;
use crate::gl::linking;
use crate::state::handles;
use crate::state::limits::Api;
use crate::state::pipeline::Pipeline;
use gles_glsl::{Options, Stage};
use gles_texels::{Layout, Pixels, convert_row};
use glow::*;
use std::rc::Rc;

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
                let made = offscreen
                    .presenter
                    .get()
                    .map_or_else(|| presenter(driver, self.gl.limits.api), Ok)?;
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

    /// Runs `work` on the bare driver with the drawing buffer bound, default settings and no
    /// attribute enabled, then restores the program's.
    ///
    /// # Safety
    /// `work` changes nothing but the settings of `Pipeline`, the bound framebuffer, the program
    /// in use, ARRAY_BUFFER, attribute 0 and TEXTURE_2D on unit 0.
    pub unsafe fn lend_driver<T>(&self, work: impl FnOnce(&Context) -> T) -> T {
        let (driver, state) = (self.gl.driver, self.gl.state.borrow());
        let buffer = |buffer: handles::Buffer| state.buffers.live[&buffer].raw;
        unsafe {
            Pipeline::new(state.drawing_buffer.size).apply(driver);
            driver.active_texture(TEXTURE0);
            // One of these may lack a buffer, which would spoil a draw of `work`'s.
            let enabled = (0..).zip(&state.attributes).filter(|(_, attribute)| attribute.enabled);
            enabled.clone().for_each(|(index, _)| driver.disable_vertex_attrib_array(index));
            let result = self.gl.on_canvas(&state, || work(driver));

            driver.bind_texture(TEXTURE_2D, state.texture_on(0, TEXTURE_2D).map(|(_, t)| t.raw));
            driver.active_texture(TEXTURE0 + state.active_unit as u32);
            if let Some(p) = state.attributes[0].pointer {
                driver.bind_buffer(ARRAY_BUFFER, Some(buffer(p.buffer)));
                let (stride, offset) = (p.stride as i32, p.offset as i32);
                driver.vertex_attrib_pointer_f32(0, p.size, p.ty, p.normalized, stride, offset);
            }
            driver.disable_vertex_attrib_array(0);
            enabled.for_each(|(index, _)| driver.enable_vertex_attrib_array(index));
            driver.bind_buffer(ARRAY_BUFFER, state.array_buffer.map(buffer));
            let program = state.program.filter(|_| state.linked().is_some());
            driver.use_program(program.map(|program| state.programs.live[&program].raw));
            state.pipeline.apply(driver);
            result
        }
    }
}

/// The program and the square that copy the canvas. ES 2.0 has no blit.
fn presenter(driver: &Context, api: Api) -> Result<(Program, Buffer), String> {
    let options = Options::default();
    let compile = |text, stage| {
        Rc::new(
            gles_glsl::compile(text, stage, &options).expect("the presenter's shaders are valid"),
        )
    };
    let (vertex, fragment) =
        (compile(VERTEX_TEXT, Stage::Vertex), compile(FRAGMENT_TEXT, Stage::Fragment));
    let linked = gles_glsl::link(&vertex, &fragment, &options.limits, &|_| Some(0))
        .expect("the presenter's shaders match");
    unsafe {
        let program = driver.create_program()?;
        let shaders =
            [driver.create_shader(VERTEX_SHADER)?, driver.create_shader(FRAGMENT_SHADER)?];
        shaders.iter().for_each(|&shader| driver.attach_shader(program, shader));
        linking::build(driver, api, &linked, program, shaders)?;
        shaders.iter().for_each(|&shader| driver.delete_shader(shader));
        let corners = [0.0, 0.0, 1.0, 0.0, 0.0, 1.0, 1.0, 1.0].map(f32::to_ne_bytes);
        let buffer = driver.create_buffer()?;
        driver.bind_buffer(ARRAY_BUFFER, Some(buffer));
        driver.buffer_data_u8_slice(ARRAY_BUFFER, corners.as_flattened(), STATIC_DRAW);
        Ok((program, buffer))
    }
}
