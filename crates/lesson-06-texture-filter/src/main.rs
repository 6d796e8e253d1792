//! Magnifies and shrinks a texture with each filter, with and without mipmaps.

use gles_canvas::*;

#[rustfmt::skip]
const MIN_FILTER: Control<u32> =
    Control::constants("min-filter", 'n', "For texels smaller than pixels", constants![
        LINEAR_MIPMAP_NEAREST, LINEAR_MIPMAP_LINEAR, LINEAR,
        NEAREST_MIPMAP_NEAREST, NEAREST_MIPMAP_LINEAR, NEAREST
    ]).zh("纹素比像素小时的过滤方式");
const MAG_FILTER: Control<u32> =
    Control::constants("mag-filter", 'g', "For larger texels", constants![LINEAR, NEAREST])
        .zh("纹素比像素大时的过滤方式");
const MIPMAPS: Control<bool> =
    Control::switch("mipmaps", 'm', "Smaller copies of the texture").zh("纹理的一系列缩小版本");
const RANGE: Control<f32> =
    Control::number("range", 'r', "st runs from 0 to this", &[1.0, 4.0, 8.0, 0.1], 1000.0)
        .zh("st 从 0 变到这个值");
const SOURCE: Control<&str> =
    Control::words("source", 't', "The texels", &["picture", "texels", "eleven", "levels"])
        .zh("纹素的来源");
const VIEW: Control<&str> =
    Control::words("view", 'v', "One quad, or several to compare", &["one", "filters", "sizes"])
        .zh("一个矩形，或者并排比较几个");

const FSIZE: i32 = size_of::<f32>() as i32;

const RED: [u8; 4] = [255, 0, 0, 255];
const YELLOW: [u8; 4] = [255, 204, 0, 255];
const GREEN: [u8; 4] = [0, 170, 85, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
const WHITE: [u8; 4] = [255, 255, 255, 255];
const GREY: [u8; 4] = [153, 153, 153, 255];

fn main() -> ExitCode {
    lesson!(gles_shaders::LESSON_06_TEXTURE_FILTER)
        .zh("用每种过滤方式放大和缩小纹理，分别试试有无 mipmap")
        .images(1)
        .control(MIN_FILTER)
        .control(MAG_FILTER)
        .control(MIPMAPS)
        .control(RANGE)
        .control(SOURCE)
        .control(VIEW)
        .scene("picture", "")
        .scene("nearest", "--source texels --mag-filter nearest")
        .scene("linear", "--source texels --mag-filter linear")
        .scene("eleven", "--source eleven --size 405x405")
        .scene("levels", "--source levels --view sizes --range 8 --size 256x256")
        // 2.75 texels to a pixel: between two levels, and never on a texel's edge.
        .scene("all-filters", "--view filters --range 0.999 --size 297x198")
        .scene("no-mipmaps", "--min-filter nearest-mipmap-linear --mipmaps off")
        .explains("no-mipmaps")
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
    gl.pixel_store_bool(UNPACK_FLIP_Y_WEBGL, true);
    gl.active_texture(TEXTURE0);
    gl.bind_texture(TEXTURE_2D, Some(texture));
    gl.uniform_1_i32(u_sampler.as_ref(), 0);

    let source = page.get(SOURCE);
    if source == "texels" {
        #[rustfmt::skip]
        let texels = [
            RED,   WHITE,  WHITE, GREEN,
            WHITE, GREY,   WHITE, WHITE,
            WHITE, YELLOW, GREY,  WHITE,
            BLUE,  WHITE,  WHITE, YELLOW,
        ];
        load_texels(gl, 0, 4, &texels);
        set_filters_and_draw(gl, page, true);
    } else if source == "eleven" {
        // st (0.3, 0.5) lies between the centres of these two, so LINEAR gives 0.2 red + 0.8 blue.
        let mut texels: Vec<_> = (0..11 * 11).map(|i| [GREY, WHITE][i % 2]).collect();
        texels[5 * 11 + 2] = RED;
        texels[5 * 11 + 3] = BLUE;
        load_texels(gl, 0, 11, &texels);
        set_filters_and_draw(gl, page, false);
    } else if source == "levels" {
        // Each level is half as wide as the last. A colour for each shows which one is read.
        let count = if page.get(MIPMAPS) { 6 } else { 1 };
        for (level, color) in (0..count).zip([RED, YELLOW, GREEN, BLUE, WHITE, GREY]) {
            let side = 32 >> level;
            load_texels(gl, level, side, &vec![color; (side * side) as usize]);
        }
        set_filters_and_draw(gl, page, true);
    } else {
        page.load_image(assets::CARD, move |image| {
            gl.tex_image_2d_with_image(TEXTURE_2D, 0, RGBA as i32, RGBA, UNSIGNED_BYTE, image);
            set_filters_and_draw(gl, page, image.is_power_of_two());
        });
    }
    Ok(())
}

fn load_texels(gl: Gl, level: i32, side: i32, texels: &[[u8; 4]]) {
    let pixels = PixelUnpackData::Slice(Some(texels.as_flattened()));
    gl.tex_image_2d(TEXTURE_2D, level, RGBA as i32, side, side, 0, RGBA, UNSIGNED_BYTE, pixels);
}

fn set_filters_and_draw(gl: Gl, page: Page, is_power_of_two: bool) {
    // In WebGL 1, a texture can have mipmaps only if its sides are powers of two.
    let min_filter =
        page.get_or(MIN_FILTER, if is_power_of_two { LINEAR_MIPMAP_NEAREST } else { LINEAR });
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MAG_FILTER, page.get(MAG_FILTER) as i32);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, min_filter as i32);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_S, CLAMP_TO_EDGE as i32);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_T, CLAMP_TO_EDGE as i32);
    if page.get_or(MIPMAPS, is_power_of_two) && page.get(SOURCE) != "levels" {
        gl.generate_mipmap(TEXTURE_2D);
    }

    gl.clear(COLOR_BUFFER_BIT);
    match page.get(VIEW) {
        "filters" => draw_every_filter(gl),
        "sizes" => draw_every_size(gl),
        _ => gl.draw_arrays(TRIANGLE_STRIP, 0, 4),
    }
}

fn draw_every_filter(gl: Gl) {
    // A filter's first word picks texels within a level, and its last word picks levels.
    #[rustfmt::skip]
    let filters = [
        NEAREST, NEAREST_MIPMAP_NEAREST, NEAREST_MIPMAP_LINEAR,
        LINEAR,  LINEAR_MIPMAP_NEAREST,  LINEAR_MIPMAP_LINEAR,
    ];
    let width = gl.drawing_buffer_width() / 3;
    let height = gl.drawing_buffer_height() / 2;
    let gap = width.min(height) / 32;
    for (cell, filter) in (0..).zip(filters) {
        let (x, y) = (cell % 3 * width, (1 - cell / 3) * height);
        gl.viewport(x + gap, y + gap, width - 2 * gap, height - 2 * gap);
        gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, filter as i32);
        gl.draw_arrays(TRIANGLE_STRIP, 0, 4);
    }
}

fn draw_every_size(gl: Gl) {
    // Half as many pixels for the same texels is one level further down.
    let (width, height) = (gl.drawing_buffer_width(), gl.drawing_buffer_height());
    for halvings in 0..6 {
        gl.viewport(0, 0, width >> halvings, height >> halvings);
        gl.draw_arrays(TRIANGLE_STRIP, 0, 4);
    }
}
