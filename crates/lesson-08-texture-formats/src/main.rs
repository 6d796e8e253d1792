//! Stores one picture in each texel format and type, and shows what is left of it.

use gles_canvas::*;

const FORMAT: Control<u32> = Control::constants(
    "format",
    'f',
    "The channels that are kept",
    constants![RGBA, RGB, LUMINANCE_ALPHA, LUMINANCE, ALPHA],
)
.zh("保留哪些通道");
const TYPE: Control<u32> = Control::constants(
    "type",
    't',
    "The bits that each channel gets",
    constants![UNSIGNED_BYTE, UNSIGNED_SHORT_5_6_5, UNSIGNED_SHORT_4_4_4_4, UNSIGNED_SHORT_5_5_5_1],
)
.zh("每个通道占多少位");
const SHOW: Control<&str> =
    Control::words("show", 'a', "The sample's rgb, or its alpha as grey", &["color", "alpha"])
        .zh("显示采样结果的 rgb，或者用灰度显示它的 alpha");
const VIEW: Control<&str> =
    Control::words("view", 'v', "One quad, or one for each valid pair", &["one", "formats"])
        .zh("一个矩形，或者每种有效的搭配各一个");

const FSIZE: i32 = size_of::<f32>() as i32;

fn main() -> ExitCode {
    lesson!(gles_shaders::LESSON_08_TEXTURE_FORMATS)
        .zh("用每种纹素格式和类型存储同一张图片，看看还剩下什么")
        .images(1)
        .control(FORMAT)
        .control(TYPE)
        .control(SHOW)
        .control(VIEW)
        .scene("rgba", "")
        .scene("luminance", "--format luminance")
        .scene("banding", "--type unsigned-short-4-4-4-4")
        .scene("all-formats", "--view formats --size 848x424")
        .scene("all-alphas", "--view formats --show alpha --size 848x424")
        .scene("wrong-type", "--format rgba --type unsigned-short-5-6-5")
        .explains("format-type")
        .run(start)
}

fn start(gl: Gl, page: Page) -> Result {
    let fragment_shader = if page.get(SHOW) == "alpha" { "alpha.frag" } else { "color.frag" };
    let program = page.init_shaders("quad.vert", fragment_shader)?;
    init_vertex_buffers(gl, program)?;
    gl.clear_color(0.2, 0.2, 0.2, 1.0);
    init_textures(gl, page, program)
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

fn init_textures(gl: Gl, page: Page, program: Program) -> Result {
    let texture = gl.create_texture()?;
    let u_sampler = gl.get_uniform_location(program, "u_Sampler");
    gl.pixel_store_bool(UNPACK_FLIP_Y_WEBGL, true);
    gl.active_texture(TEXTURE0);
    gl.bind_texture(TEXTURE_2D, Some(texture));
    gl.uniform_1_i32(u_sampler.as_ref(), 0);

    // NEAREST shows the stored texels as they are.
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, NEAREST as i32);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MAG_FILTER, NEAREST as i32);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_S, CLAMP_TO_EDGE as i32);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_T, CLAMP_TO_EDGE as i32);

    page.load_image(assets::SWATCHES, move |image| {
        gl.clear(COLOR_BUFFER_BIT);
        if page.get(VIEW) == "formats" {
            draw_every_format(gl, image);
        } else {
            // A packed type fits only the format with as many channels as it has numbers.
            let ty = page.get(TYPE);
            let format = page.get_or(FORMAT, if ty == UNSIGNED_SHORT_5_6_5 { RGB } else { RGBA });
            load_texture_and_draw(gl, format, ty, image);
        }
    });
    Ok(())
}

fn load_texture_and_draw(gl: Gl, format: u32, ty: u32, image: &Image) {
    // Any kind of file is converted to the format, which must be given twice.
    gl.tex_image_2d_with_image(TEXTURE_2D, 0, format as i32, format, ty, image);
    gl.draw_arrays(TRIANGLE_STRIP, 0, 4);
}

fn draw_every_format(gl: Gl, image: &Image) {
    // Of the 20 pairs, WebGL 1 accepts these.
    let pairs = [
        (RGBA, UNSIGNED_BYTE),
        (RGBA, UNSIGNED_SHORT_4_4_4_4),
        (RGBA, UNSIGNED_SHORT_5_5_5_1),
        (LUMINANCE_ALPHA, UNSIGNED_BYTE),
        (RGB, UNSIGNED_BYTE),
        (RGB, UNSIGNED_SHORT_5_6_5),
        (LUMINANCE, UNSIGNED_BYTE),
        (ALPHA, UNSIGNED_BYTE),
    ];
    let width = gl.drawing_buffer_width() / 4;
    let height = gl.drawing_buffer_height() / 2;
    let gap = width.min(height) / 32;
    for (cell, (format, ty)) in (0..).zip(pairs) {
        let (x, y) = (cell % 4 * width, (1 - cell / 4) * height);
        gl.viewport(x + gap, y + gap, width - 2 * gap, height - 2 * gap);
        load_texture_and_draw(gl, format, ty, image);
    }
}
