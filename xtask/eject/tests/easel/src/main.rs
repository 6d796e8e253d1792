//! Cuts a hole in a picture of its own with the stencil. Input and each frame move the hole.

use gles_canvas::*;
use std::{cell::Cell, rc::Rc};

const LEFT: Control<f32> = Control::number("left", 'l', "The hole's edge", &[0.0], 9.0).down_to(-9.0);

fn main() -> ExitCode {
    lesson!().animated().control(LEFT).scene("still", "").run(start)
}

fn start(gl: Gl, page: Page) -> Result {
    let program = page.init_shaders("quad.vert", "picture.frag")?;
    gl.bind_buffer(ARRAY_BUFFER, Some(gl.create_buffer()?));
    let corners: [f32; _] = [-1.0, 1.0, -1.0, -1.0, 1.0, 1.0, 1.0, -1.0];
    gl.buffer_data_u8_slice(ARRAY_BUFFER, cast_slice(&corners), STATIC_DRAW);
    let a_position = gl.get_attrib_location(program, "a_Position").ok_or("no a_Position")?;
    gl.vertex_attrib_pointer_f32(a_position, 2, FLOAT, false, 0, 0);
    gl.enable_vertex_attrib_array(a_position);

    let left = Rc::new(Cell::new(page.get(LEFT)));
    let (dragged, typed) = (left.clone(), left.clone());
    page.on_pointer(move |Pointer { dx, .. }| dragged.set(dragged.get() + dx));
    page.on_key(move |code, is_down| typed.set(typed.get() + f32::from(is_down && code == "KeyD")));

    page.load_image(format!("art/{}.png", "ramp"), move |picture| -> Result {
        let (width, height) = (picture.width(), picture.height());
        page.set_canvas_size(width, height)?;
        gl.viewport(0, 0, width, height);
        let source = texture(gl)?;
        gl.tex_image_2d_with_image(TEXTURE_2D, 0, RGB as i32, RGB, UNSIGNED_BYTE, picture);

        let (copy, empty) = (texture(gl)?, PixelUnpackData::Slice(None));
        gl.tex_image_2d(TEXTURE_2D, 0, RGBA as i32, width, height, 0, RGBA, UNSIGNED_BYTE, empty);
        let (framebuffer, stencil) = (gl.create_framebuffer()?, gl.create_renderbuffer()?);
        gl.bind_renderbuffer(RENDERBUFFER, Some(stencil));
        gl.renderbuffer_storage(RENDERBUFFER, DEPTH_STENCIL, width, height);
        gl.bind_framebuffer(FRAMEBUFFER, Some(framebuffer));
        gl.framebuffer_texture_2d(FRAMEBUFFER, COLOR_ATTACHMENT0, TEXTURE_2D, Some(copy), 0);
        gl.framebuffer_renderbuffer(FRAMEBUFFER, DEPTH_STENCIL_ATTACHMENT, RENDERBUFFER, Some(stencil));

        page.request_animation_frames(move |seconds| {
            left.set(left.get() + 1.0 + seconds);
            gl.bind_framebuffer(FRAMEBUFFER, Some(framebuffer));
            draw_around_hole(gl, source, left.get() as i32, 2);
            gl.bind_framebuffer(FRAMEBUFFER, None);
            draw_around_hole(gl, copy, 5, left.get() as i32);
        });
        Ok(())
    });
    Ok(())
}

fn texture(gl: Gl) -> Result<Texture> {
    let texture = gl.create_texture()?;
    gl.bind_texture(TEXTURE_2D, Some(texture));
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, NEAREST as i32);
    Ok(texture)
}

fn draw_around_hole(gl: Gl, texture: Texture, x: i32, y: i32) {
    gl.clear_stencil(0);
    gl.clear(COLOR_BUFFER_BIT | STENCIL_BUFFER_BIT);
    gl.enable(SCISSOR_TEST);
    gl.scissor(x, y, 20, 20);
    gl.clear_stencil(1);
    gl.clear(STENCIL_BUFFER_BIT);
    gl.disable(SCISSOR_TEST);
    gl.enable(STENCIL_TEST);
    gl.stencil_func(EQUAL, 0, 0xff);
    gl.bind_texture(TEXTURE_2D, Some(texture));
    gl.draw_arrays(TRIANGLE_STRIP, 0, 4);
}
