//! Multiplies two textures, each on a texture unit of its own.
//!
//! It follows the article 颜色与纹理. `start` is the article's `main`, and Rust's `main` is at the end.

mod host;

use bytemuck::cast_slice;
use glow::*;
use host::{Image, Page, Result, UNPACK_FLIP_Y_WEBGL};
use std::cell::Cell;
use std::process::ExitCode;

// 使用多幅纹理: main.
fn start(gl: &'static glow::Context, page: Page) -> Result {
    let program = page.init_shaders("quad.vert", "multiply.frag")?;
    let n = init_vertex_buffers(gl, program)?;
    // SAFETY: the context is current.
    unsafe { gl.clear_color(0.0, 0.0, 0.0, 1.0) };
    init_textures(gl, page, program, n)
}

// 使用多幅纹理: initVertexBuffers.
fn init_vertex_buffers(gl: &glow::Context, program: Program) -> Result<i32> {
    #[rustfmt::skip]
    let vertices_tex_coords: [f32; _] = [
        // x,  y,    s,   t
        -0.5,  0.5,  0.0, 1.0,
        -0.5, -0.5,  0.0, 0.0,
         0.5,  0.5,  1.0, 1.0,
         0.5, -0.5,  1.0, 0.0,
    ];
    let n = 4;

    // SAFETY: the context is current, and a buffer is bound for each pointer.
    unsafe {
        let vertex_tex_coord_buffer = gl.create_buffer()?;
        gl.bind_buffer(ARRAY_BUFFER, Some(vertex_tex_coord_buffer));
        gl.buffer_data_u8_slice(ARRAY_BUFFER, cast_slice(&vertices_tex_coords), STATIC_DRAW);

        const FSIZE: i32 = size_of::<f32>() as i32;
        let a_position = gl.get_attrib_location(program, "a_Position").ok_or("no a_Position")?;
        gl.vertex_attrib_pointer_f32(a_position, 2, FLOAT, false, FSIZE * 4, 0);
        gl.enable_vertex_attrib_array(a_position);

        let a_tex_coord = gl.get_attrib_location(program, "a_TexCoord").ok_or("no a_TexCoord")?;
        gl.vertex_attrib_pointer_f32(a_tex_coord, 2, FLOAT, false, FSIZE * 4, FSIZE * 2);
        gl.enable_vertex_attrib_array(a_tex_coord);
        Ok(n)
    }
}

// 使用多幅纹理: initTextures.
fn init_textures(gl: &'static glow::Context, page: Page, program: Program, n: i32) -> Result {
    // SAFETY: the context is current.
    unsafe {
        let texture0 = gl.create_texture()?;
        let texture1 = gl.create_texture()?;

        let u_sampler0 = gl.get_uniform_location(program, "u_Sampler0");
        let u_sampler1 = gl.get_uniform_location(program, "u_Sampler1");

        // Saving a shader runs start again, so neither unit may still count as ready.
        G_TEX_UNIT0.set(false);
        G_TEX_UNIT1.set(false);

        page.load_image("sky.jpg", move |image0| {
            load_texture(gl, n, texture0, u_sampler0, image0, 0);
        });
        page.load_image("circle.gif", move |image1| {
            load_texture(gl, n, texture1, u_sampler1, image1, 1);
        });
        Ok(())
    }
}

// Each flag says whether a unit has its texture yet. Either picture may arrive first.
thread_local! {
    static G_TEX_UNIT0: Cell<bool> = const { Cell::new(false) };
    static G_TEX_UNIT1: Cell<bool> = const { Cell::new(false) };
}

// 使用多幅纹理: loadTexture.
fn load_texture(
    gl: &glow::Context,
    n: i32,
    texture: Texture,
    u_sampler: Option<UniformLocation>,
    image: &Image,
    tex_unit: i32,
) {
    host::pixel_store(UNPACK_FLIP_Y_WEBGL, true);

    // SAFETY: the context is current, and the buffers hold every vertex drawn.
    unsafe {
        // Each texture is bound on a unit of its own, and stays there.
        if tex_unit == 0 {
            gl.active_texture(TEXTURE0);
            G_TEX_UNIT0.set(true);
        } else {
            gl.active_texture(TEXTURE1);
            G_TEX_UNIT1.set(true);
        }
        gl.bind_texture(TEXTURE_2D, Some(texture));

        gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, LINEAR as i32);
        clamp_unless_power_of_two(gl, image);
        host::tex_image_2d_with_image(gl, TEXTURE_2D, 0, RGBA as i32, RGBA, UNSIGNED_BYTE, image);
        gl.uniform_1_i32(u_sampler.as_ref(), tex_unit);

        gl.clear(COLOR_BUFFER_BIT);

        // Draw only when both samplers have their own texture to read.
        if G_TEX_UNIT0.get() && G_TEX_UNIT1.get() {
            gl.draw_arrays(TRIANGLE_STRIP, 0, n);
        }
    }
}

// An addition for your own pictures: WebGL 1 can repeat one only if its sides are powers of two.
fn clamp_unless_power_of_two(gl: &glow::Context, image: &Image) {
    if !image.is_power_of_two() {
        // SAFETY: the context is current.
        unsafe {
            gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_S, CLAMP_TO_EDGE as i32);
            gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_T, CLAMP_TO_EDGE as i32);
        }
    }
}

fn main() -> ExitCode {
    host::run(host::Canvas {
        size: [400, 400],
        still_time: 1.0,
        files: &[
            ("multiply.frag", include_bytes!("../shaders/multiply.frag")),
            ("quad.vert", include_bytes!("../shaders/quad.vert")),
            ("circle.gif", include_bytes!("../pictures/circle.gif")),
            ("sky.jpg", include_bytes!("../pictures/sky.jpg")),
        ],
        start,
    })
}
