//! Waits for two pictures, then multiplies, divides, adds or subtracts their texels.

use gles_canvas::*;

const OP: Control<&str> = Control::words("op", 'o', "What is done with the two texels", &OPS)
    .default_to("multiply")
    .zh("对两个纹素做什么运算");
const VIEW: Control<&str> =
    Control::words("view", 'v', "One quad, or one for each operation", &["one", "ops"])
        .zh("一个矩形，或者每种运算各一个");

// The shader knows these as u_DrawIndex 1 to 6.
const OPS: [&str; 6] = ["first", "second", "multiply", "divide", "add", "subtract"];

const FSIZE: i32 = size_of::<f32>() as i32;

fn main() -> ExitCode {
    lesson!(gles_shaders::LESSON_09_TEXTURE_ARITHMETIC)
        .zh("等两张图片都加载完，再对它们的纹素做加、减、乘、除")
        .images(2)
        .control(OP)
        .control(VIEW)
        .scene("multiply", "")
        .scene("divide", "--op divide --size 256x256")
        .scene("add", "--op add")
        .scene("subtract", "--op subtract")
        .scene("all-ops", "--view ops --size 816x544")
        .run(start)
}

fn start(gl: Gl, page: Page) -> Result {
    let program = page.init_shaders("quad.vert", "arithmetic.frag")?;
    init_vertex_buffers(gl, program)?;
    gl.clear_color(0.2, 0.2, 0.2, 1.0);

    // Like Promise.all: the closure runs once, when the slower picture has loaded.
    page.load_images([assets::GLASS, assets::CIRCLE], move |[image1, image2]| -> Result {
        load_texture(gl, program, "u_Sampler1", 0, image1)?;
        load_texture(gl, program, "u_Sampler2", 1, image2)?;
        draw(gl, page, program)
    });
    Ok(())
}

fn init_vertex_buffers(gl: Gl, program: Program) -> Result {
    #[rustfmt::skip]
    let vertices_tex_coords: [f32; _] = [
        // x,  y,    s,   t
        -1.0,  1.0,  0.0, 1.0,
        -1.0, -1.0,  0.0, 0.0,
         1.0,  1.0,  1.0, 1.0,
         1.0, -1.0,  1.0, 0.0,
    ];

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
    Ok(())
}

fn load_texture(gl: Gl, program: Program, sampler: &str, tex_unit: u32, image: &Image) -> Result {
    let texture = gl.create_texture()?;
    gl.pixel_store_bool(UNPACK_FLIP_Y_WEBGL, true);
    gl.active_texture(TEXTURE0 + tex_unit);
    gl.bind_texture(TEXTURE_2D, Some(texture));

    // With no mipmaps and no repeating, a picture of any size will do.
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, LINEAR as i32);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MAG_FILTER, LINEAR as i32);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_S, CLAMP_TO_EDGE as i32);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_T, CLAMP_TO_EDGE as i32);
    gl.tex_image_2d_with_image(TEXTURE_2D, 0, RGB as i32, RGB, UNSIGNED_BYTE, image);

    let u_sampler = gl.get_uniform_location(program, sampler);
    gl.uniform_1_i32(u_sampler.as_ref(), tex_unit as i32);
    Ok(())
}

fn draw(gl: Gl, page: Page, program: Program) -> Result {
    // Both textures stay bound throughout. Only the shader decides how they are combined.
    let u_draw_index = gl.get_uniform_location(program, "u_DrawIndex");
    gl.clear(COLOR_BUFFER_BIT);
    if page.get(VIEW) == "ops" {
        draw_every_op(gl, u_draw_index);
    } else {
        let index = OPS.iter().position(|&op| op == page.get(OP)).ok_or("no such op")?;
        gl.uniform_1_f32(u_draw_index.as_ref(), index as f32 + 1.0);
        gl.draw_arrays(TRIANGLE_STRIP, 0, 4);
    }
    Ok(())
}

fn draw_every_op(gl: Gl, u_draw_index: Option<UniformLocation>) {
    let width = gl.drawing_buffer_width() / 3;
    let height = gl.drawing_buffer_height() / 2;
    let gap = width.min(height) / 32;
    for cell in 0..6 {
        let (x, y) = (cell % 3 * width, (1 - cell / 3) * height);
        gl.viewport(x + gap, y + gap, width - 2 * gap, height - 2 * gap);
        gl.uniform_1_f32(u_draw_index.as_ref(), cell as f32 + 1.0);
        gl.draw_arrays(TRIANGLE_STRIP, 0, 4);
    }
}
