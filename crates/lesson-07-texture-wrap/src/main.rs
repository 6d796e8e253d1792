//! Repeats, mirrors or clamps a texture where its coordinates leave 0 to 1.

use gles_canvas::*;

const WRAP_S: Control<u32> =
    Control::constants("wrap-s", 'h', "Across", constants![REPEAT, CLAMP_TO_EDGE, MIRRORED_REPEAT])
        .zh("水平方向");
const WRAP_T: Control<u32> =
    Control::constants("wrap-t", 'u', "Upward", constants![REPEAT, CLAMP_TO_EDGE, MIRRORED_REPEAT])
        .zh("竖直方向");
const RANGE: Control<f32> =
    Control::number("range", 'r', "st runs from 0 to this", &[1.6, 2.0, 4.0, 1.0], 1000.0)
        .zh("st 从 0 变到这个值");
const POWER_OF_TWO: Control<bool> =
    Control::switch("power-of-two", 'o', "The card at 256×256, or else at 300×200")
        .zh("用 256×256 的测试卡，否则用 300×200 的");
const VIEW: Control<&str> =
    Control::words("view", 'v', "One quad, or one for each pair of wraps", &["one", "wraps"])
        .zh("一个矩形，或者每种填充方式的组合各一个");

const FSIZE: i32 = size_of::<f32>() as i32;

fn main() -> ExitCode {
    lesson!(gles_shaders::LESSON_07_TEXTURE_WRAP)
        .zh("在纹理坐标超出 0 到 1 的地方重复纹理、镜像纹理，或者拉伸它的边缘")
        .images(1)
        .control(WRAP_S)
        .control(WRAP_T)
        .control(RANGE)
        .control(POWER_OF_TWO)
        .control(VIEW)
        .scene("repeat", "")
        .scene("clamp", "--wrap-s clamp-to-edge --wrap-t clamp-to-edge")
        .scene("mirror", "--wrap-s mirrored-repeat --wrap-t mirrored-repeat --range 2")
        .scene("all-wraps", "--view wraps --size 600x600")
        .scene("npot-black", "--power-of-two off --wrap-s repeat --wrap-t repeat")
        .explains("not-power-of-two")
        .scene("npot-clamped", "--power-of-two off --wrap-s clamp-to-edge --wrap-t clamp-to-edge")
        .run(start)
}

fn start(gl: Gl, page: Page) -> Result {
    let program = page.init_shaders("quad.vert", "texture.frag")?;
    init_vertex_buffers(gl, program, page.get(RANGE))?;
    gl.clear_color(0.0, 0.0, 0.0, 1.0);
    init_textures(gl, page, program)
}

fn init_vertex_buffers(gl: Gl, program: Program, range: f32) -> Result {
    #[rustfmt::skip]
    let vertices_tex_coords: [f32; _] = [
        // x,  y,    s,     t
        -1.0,  1.0,  0.0,   range,
        -1.0, -1.0,  0.0,   0.0,
         1.0,  1.0,  range, range,
         1.0, -1.0,  range, 0.0,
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

fn init_textures(gl: Gl, page: Page, program: Program) -> Result {
    let texture = gl.create_texture()?;
    let u_sampler = gl.get_uniform_location(program, "u_Sampler");

    let card = if page.get(POWER_OF_TWO) { assets::CARD } else { assets::CARD_NPOT };
    page.load_image(card, move |image| {
        load_texture(gl, page, texture, u_sampler, image);
    });
    Ok(())
}

fn load_texture(
    gl: Gl,
    page: Page,
    texture: Texture,
    u_sampler: Option<UniformLocation>,
    image: &Image,
) {
    gl.pixel_store_bool(UNPACK_FLIP_Y_WEBGL, true);
    gl.active_texture(TEXTURE0);
    gl.bind_texture(TEXTURE_2D, Some(texture));
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, LINEAR as i32);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MAG_FILTER, LINEAR as i32);

    // WebGL 1 can repeat a picture only if its sides are powers of two. Any other turns black.
    let usual = if image.is_power_of_two() { REPEAT } else { CLAMP_TO_EDGE };
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_S, page.get_or(WRAP_S, usual) as i32);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_T, page.get_or(WRAP_T, usual) as i32);

    gl.tex_image_2d_with_image(TEXTURE_2D, 0, RGB as i32, RGB, UNSIGNED_BYTE, image);
    gl.uniform_1_i32(u_sampler.as_ref(), 0);

    gl.clear(COLOR_BUFFER_BIT);
    if page.get(VIEW) == "wraps" {
        draw_every_wrap(gl);
    } else {
        gl.draw_arrays(TRIANGLE_STRIP, 0, 4);
    }
}

fn draw_every_wrap(gl: Gl) {
    // Each column has its own mode for s, and each row, from the top, its own for t.
    let wraps = [REPEAT, CLAMP_TO_EDGE, MIRRORED_REPEAT];
    let width = gl.drawing_buffer_width() / 3;
    let height = gl.drawing_buffer_height() / 3;
    let gap = width.min(height) / 32;
    for (row, wrap_t) in (0..).zip(wraps) {
        for (column, wrap_s) in (0..).zip(wraps) {
            let (x, y) = (column * width, (2 - row) * height);
            gl.viewport(x + gap, y + gap, width - 2 * gap, height - 2 * gap);
            gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_S, wrap_s as i32);
            gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_T, wrap_t as i32);
            gl.draw_arrays(TRIANGLE_STRIP, 0, 4);
        }
    }
}
