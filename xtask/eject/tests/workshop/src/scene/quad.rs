use super::Drawable;
use gles_canvas::{ARRAY_BUFFER, Buffer, FLOAT, Gl, Page, Program, Result, STATIC_DRAW};

pub struct Quad {
    gl: Gl,
    buffer: Buffer,
}

impl Quad {
    pub fn new(gl: Gl, page: Page, program: Program) -> Result<Self> {
        let side = 0.4 * page.get(crate::ZOOM);
        let corners = [-side, side, -side, -side, side, side, side, -side];
        let buffer = gl.create_buffer()?;
        gl.bind_buffer(ARRAY_BUFFER, Some(buffer));
        gl.buffer_data_u8_slice(ARRAY_BUFFER, gles_canvas::cast_slice(&corners), STATIC_DRAW);
        let position = gl.get_attrib_location(program, "a_Position").ok_or(
            "no position,
    so there is nothing to draw",
        )?;
        gl.vertex_attrib_pointer_f32(position, 2, FLOAT, false, 0, 0);
        gl.enable_vertex_attrib_array(position);
        Ok(Self { gl, buffer })
    }

    fn context(&self) -> Gl {
        self.gl
    }
}

impl Drawable for Quad {
    fn draw(&self) {
        self.context().draw_arrays(gles_canvas::TRIANGLE_STRIP, 0, 4);
    }
}

impl Drop for Quad {
    fn drop(&mut self) {
        let gl = self.gl;
        gl.delete_buffer(self.buffer);
    }
}
