//! Multiplies two textures, each on a texture unit of its own.

use gles_canvas::*;
use std::{cell::Cell, rc::Rc};

const FSIZE: i32 = size_of::<f32>() as i32;

fn main() -> ExitCode {
    lesson!(gles_shaders::LESSON_05_MULTITEXTURE).images(2).scene("product", "").run(start)
}

fn start(gl: Gl, page: Page) -> Result {
    let program = page.init_shaders("quad.vert", "multiply.frag")?;
    let n = init_vertex_buffers(gl, program)?;
    gl.clear_color(0.0, 0.0, 0.0, 1.0);
    init_textures(gl, page, program, n)
}

fn init_vertex_buffers(gl: Gl, program: Program) -> Result<i32> {
    #[rustfmt::skip]
    let vertices_tex_coords: [f32; _] = [
        // x,  y,    s,   t
        -0.5,  0.5,  0.0, 1.0,
        -0.5, -0.5,  0.0, 0.0,
         0.5,  0.5,  1.0, 1.0,
         0.5, -0.5,  1.0, 0.0,
    ];
    let n = 4;

    let vertex_tex_coord_buffer = gl.create_buffer()?;
    gl.bind_buffer(ARRAY_BUFFER, Some(vertex_tex_coord_buffer));
    gl.buffer_data_u8_slice(ARRAY_BUFFER, cast_slice(&vertices_tex_coords), STATIC_DRAW);

    let stride = FSIZE * 4;
    let a_position = gl.get_attrib_location(program, "a_Position").ok_or("no a_Position")?;
    gl.vertex_attrib_pointer_f32(a_position, 2, FLOAT, false, stride, 0);
    gl.enable_vertex_attrib_array(a_position);

    let a_tex_coord = gl.get_attrib_location(program, "a_TexCoord").ok_or("no a_TexCoord")?;
    gl.vertex_attrib_pointer_f32(a_tex_coord, 2, FLOAT, false, stride, FSIZE * 2);
    gl.enable_vertex_attrib_array(a_tex_coord);
    Ok(n)
}

fn init_textures(gl: Gl, page: Page, program: Program, n: i32) -> Result {
    let texture0 = gl.create_texture()?;
    let texture1 = gl.create_texture()?;
    let u_sampler0 = gl.get_uniform_location(program, "u_Sampler0");
    let u_sampler1 = gl.get_uniform_location(program, "u_Sampler1");

    // Either picture may arrive first, so both closures share one count.
    let loaded = Rc::new(Cell::new(0));
    let (loaded0, loaded1) = (loaded.clone(), loaded);
    page.load_image(assets::SKY, move |image| {
        load_texture(gl, n, texture0, u_sampler0, image, 0, &loaded0);
    });
    page.load_image(assets::CIRCLE, move |image| {
        load_texture(gl, n, texture1, u_sampler1, image, 1, &loaded1);
    });
    Ok(())
}

fn load_texture(
    gl: Gl,
    n: i32,
    texture: Texture,
    u_sampler: Option<UniformLocation>,
    image: &Image,
    tex_unit: u32,
    loaded: &Cell<u32>,
) {
    gl.pixel_store_bool(UNPACK_FLIP_Y_WEBGL, true);

    // Each texture is bound on a unit of its own, and stays there.
    gl.active_texture(TEXTURE0 + tex_unit);
    gl.bind_texture(TEXTURE_2D, Some(texture));

    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, LINEAR as i32);
    // WebGL 1 can repeat a picture only if its sides are powers of two.
    if !image.is_power_of_two() {
        gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_S, CLAMP_TO_EDGE as i32);
        gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_T, CLAMP_TO_EDGE as i32);
    }
    gl.tex_image_2d_with_image(TEXTURE_2D, 0, RGBA as i32, RGBA, UNSIGNED_BYTE, image);
    gl.uniform_1_i32(u_sampler.as_ref(), tex_unit as i32);

    // Draw only when both samplers have something to read.
    gl.clear(COLOR_BUFFER_BIT);
    loaded.set(loaded.get() + 1);
    if loaded.get() == 2 {
        gl.draw_arrays(TRIANGLE_STRIP, 0, n);
    }
}
