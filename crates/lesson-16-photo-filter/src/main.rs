//! Filters a photo at its own size, with a colour matrix and a 3x3 kernel.

use gles_canvas::*;

const COLOR: Control<&str> =
    Control::words("color", 'c', "The colour matrix", &["none", "grey", "sepia", "negative"])
        .zh("颜色矩阵");
const KERNEL: Control<&str> = Control::words(
    "kernel",
    'k',
    "The 3x3 kernel",
    &["none", "blur", "sharpen", "edges", "emboss"],
)
.zh("3x3 的卷积核");

fn main() -> ExitCode {
    lesson!(gles_shaders::LESSON_16_PHOTO_FILTER)
        .zh("用颜色矩阵和 3x3 的卷积核，按照片的原尺寸给它加滤镜")
        .images(1)
        .control(COLOR)
        .control(KERNEL)
        .scene("original", "")
        .scene("grey", "--color grey")
        .scene("sepia", "--color sepia")
        .scene("negative", "--color negative")
        .scene("blur", "--kernel blur")
        .scene("sharpen", "--kernel sharpen")
        .scene("edges", "--kernel edges")
        .scene("emboss", "--kernel emboss --color grey")
        .run(start)
}

fn start(gl: Gl, page: Page) -> Result {
    let program = page.init_shaders("quad.vert", "filter.frag")?;
    init_quad(gl, program)?;

    let u_color_matrix = gl.get_uniform_location(program, "u_ColorMatrix");
    gl.uniform_matrix_4_f32_slice(u_color_matrix.as_ref(), false, &color_matrix(page.get(COLOR)));
    let u_kernel = gl.get_uniform_location(program, "u_Kernel");
    gl.uniform_1_f32_slice(u_kernel.as_ref(), &kernel(page.get(KERNEL)));

    page.load_image(assets::CARD_NPOT, move |photo| -> Result {
        init_texture(gl, program, photo)?;
        draw_photo(gl, page, program, photo)
    });
    Ok(())
}

fn color_matrix(name: &str) -> [f32; 16] {
    // Each line is a column: what the red becomes, then the green, then the blue, and what is added.
    #[rustfmt::skip]
    let matrix = match name {
        "grey" => [
            0.2126, 0.2126, 0.2126, 0.0,
            0.7152, 0.7152, 0.7152, 0.0,
            0.0722, 0.0722, 0.0722, 0.0,
            0.0,    0.0,    0.0,    1.0,
        ],
        "sepia" => [
            0.393, 0.349, 0.272, 0.0,
            0.769, 0.686, 0.534, 0.0,
            0.189, 0.168, 0.131, 0.0,
            0.0,   0.0,   0.0,   1.0,
        ],
        "negative" => [
            -1.0,  0.0,  0.0, 0.0,
             0.0, -1.0,  0.0, 0.0,
             0.0,  0.0, -1.0, 0.0,
             1.0,  1.0,  1.0, 1.0,
        ],
        _ => [
            1.0, 0.0, 0.0, 0.0,
            0.0, 1.0, 0.0, 0.0,
            0.0, 0.0, 1.0, 0.0,
            0.0, 0.0, 0.0, 1.0,
        ],
    };
    matrix
}

fn kernel(name: &str) -> [f32; 9] {
    // Weights that add up to 1 keep the brightness. Those that add up to 0 leave only the changes.
    #[rustfmt::skip]
    let (weights, divisor) = match name {
        //              top row             middle row          bottom row
        "blur" =>    ([ 1.0,  2.0,  1.0,    2.0, 4.0,  2.0,    1.0,  2.0,  1.0], 16.0),
        "sharpen" => ([ 0.0, -1.0,  0.0,   -1.0, 5.0, -1.0,    0.0, -1.0,  0.0], 1.0),
        "edges" =>   ([-1.0, -1.0, -1.0,   -1.0, 8.0, -1.0,   -1.0, -1.0, -1.0], 1.0),
        "emboss" =>  ([-2.0, -1.0,  0.0,   -1.0, 1.0,  1.0,    0.0,  1.0,  2.0], 1.0),
        _ =>         ([ 0.0,  0.0,  0.0,    0.0, 1.0,  0.0,    0.0,  0.0,  0.0], 1.0),
    };
    weights.map(|weight| weight / divisor)
}

fn init_quad(gl: Gl, program: Program) -> Result {
    let corners: [f32; _] = [-1.0, 1.0, -1.0, -1.0, 1.0, 1.0, 1.0, -1.0];
    let buffer = gl.create_buffer()?;
    gl.bind_buffer(ARRAY_BUFFER, Some(buffer));
    gl.buffer_data_u8_slice(ARRAY_BUFFER, cast_slice(&corners), STATIC_DRAW);

    let a_position = gl.get_attrib_location(program, "a_Position").ok_or("no a_Position")?;
    gl.vertex_attrib_pointer_f32(a_position, 2, FLOAT, false, 0, 0);
    gl.enable_vertex_attrib_array(a_position);
    Ok(())
}

fn init_texture(gl: Gl, program: Program, photo: &Image) -> Result {
    let texture = gl.create_texture()?;
    gl.pixel_store_bool(UNPACK_FLIP_Y_WEBGL, true);
    gl.bind_texture(TEXTURE_2D, Some(texture));
    gl.tex_image_2d_with_image(TEXTURE_2D, 0, RGBA as i32, RGBA, UNSIGNED_BYTE, photo);

    // Every sample is aimed at one texel's centre. Past the border, it gets the border's texel.
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, NEAREST as i32);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MAG_FILTER, NEAREST as i32);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_S, CLAMP_TO_EDGE as i32);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_T, CLAMP_TO_EDGE as i32);

    let u_photo = gl.get_uniform_location(program, "u_Photo");
    gl.uniform_1_i32(u_photo.as_ref(), 0);
    Ok(())
}

fn draw_photo(gl: Gl, page: Page, program: Program, photo: &Image) -> Result {
    // One pixel for each texel. The viewport doesn't follow the canvas by itself.
    let (width, height) = (photo.width(), photo.height());
    page.set_canvas_size(width, height)?;
    gl.viewport(0, 0, width, height);

    let u_texel = gl.get_uniform_location(program, "u_Texel");
    gl.uniform_2_f32(u_texel.as_ref(), 1.0 / width as f32, 1.0 / height as f32);
    gl.draw_arrays(TRIANGLE_STRIP, 0, 4);
    Ok(())
}
