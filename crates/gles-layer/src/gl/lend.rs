//! The layer's own use of the driver, behind the program's back. None of this is recorded.

use super::linking;
use crate::context::Gl;
use crate::state::pipeline::Pipeline;
use crate::state::{State, handles};
use gles_glsl::{Options, Stage};
use glow::*;
use std::rc::Rc;

impl Gl {
    /// Runs `work` on the bare driver with the drawing buffer bound, default settings and no
    /// attribute enabled, then restores the program's.
    ///
    /// # Safety
    /// `work` changes nothing but the settings of `Pipeline`, the bound framebuffer, the program
    /// in use, ARRAY_BUFFER, attribute 0 and TEXTURE_2D on unit 0.
    pub(crate) unsafe fn lend<T>(&self, state: &State, work: impl FnOnce(&Context) -> T) -> T {
        let driver = self.driver;
        let buffer = |buffer: handles::Buffer| state.buffers.live[&buffer].raw;
        unsafe {
            Pipeline::new(state.drawing_buffer.size).apply(driver);
            driver.active_texture(TEXTURE0);
            // One of these may lack a buffer, which would spoil a draw of `work`'s.
            let enabled = (0..).zip(&state.attributes).filter(|(_, attribute)| attribute.enabled);
            enabled.clone().for_each(|(index, _)| driver.disable_vertex_attrib_array(index));
            let result = self.on_canvas(state, || work(driver));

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

/// Builds a program of the layer's own, whose one attribute has location 0.
pub(crate) fn own_program(
    gl: &Gl,
    vertex: &str,
    fragment: &str,
) -> Result<(Program, gles_glsl::Program), String> {
    let (driver, options) = (gl.driver, Options::default());
    let compile = |text, stage| gles_glsl::compile(text, stage, &options).map(Rc::new);
    let linked = compile(vertex, Stage::Vertex).and_then(|vertex| {
        gles_glsl::link(&vertex, &compile(fragment, Stage::Fragment)?, &options.limits, &|_| {
            Some(0)
        })
    });
    let linked = linked.map_err(|problem| problem.wording().en.message)?;
    // SAFETY: both shaders are attached to the program.
    unsafe {
        let program = driver.create_program()?;
        let shaders =
            [driver.create_shader(VERTEX_SHADER)?, driver.create_shader(FRAGMENT_SHADER)?];
        shaders.iter().for_each(|&shader| driver.attach_shader(program, shader));
        linking::build(driver, gl.limits.api, &linked, program, shaders)?;
        shaders.iter().for_each(|&shader| driver.delete_shader(shader));
        Ok((program, linked))
    }
}
