//! Maps a picture onto a square by its texture coordinates.
//!
//! It follows the article 颜色与纹理. `start` is the article's `main`, and Rust's `main` is at the end.

use gles_canvas::*;

// 实现代码: main.
fn start(gl: Gl, page: Page) -> Result {
    let program = page.init_shaders("quad.vert", "texture.frag")?;
    let n = init_vertex_buffers(gl, program)?;
    gl.clear_color(0.0, 0.0, 0.0, 1.0);
    init_textures(gl, page, program, n)
}

// 设置点的纹理坐标: initVertexBuffers.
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

    const FSIZE: i32 = size_of::<f32>() as i32;
    let a_position = gl.get_attrib_location(program, "a_Position").ok_or("no a_Position")?;
    gl.vertex_attrib_pointer_f32(a_position, 2, FLOAT, false, FSIZE * 4, 0);
    gl.enable_vertex_attrib_array(a_position);

    let a_tex_coord = gl.get_attrib_location(program, "a_TexCoord").ok_or("no a_TexCoord")?;
    gl.vertex_attrib_pointer_f32(a_tex_coord, 2, FLOAT, false, FSIZE * 4, FSIZE * 2);
    gl.enable_vertex_attrib_array(a_tex_coord);
    Ok(n)
}

// 配置和加载纹理: initTextures.
fn init_textures(gl: Gl, page: Page, program: Program, n: i32) -> Result {
    let texture = gl.create_texture()?;
    let u_sampler = gl.get_uniform_location(program, "u_Sampler");

    // The closure runs later, when the picture has loaded.
    page.load_image(assets::SKY, move |image| load_texture(gl, n, texture, u_sampler, image));
    Ok(())
}

// 为 webgl 配置纹理: loadTexture. The numbers are those of the article's steps.
fn load_texture(
    gl: Gl,
    n: i32,
    texture: Texture,
    u_sampler: Option<UniformLocation>,
    image: &Image,
) {
    // 1. A picture's rows start at the top, but t starts at the bottom.
    gl.pixel_store_bool(UNPACK_FLIP_Y_WEBGL, true);
    // 2. Choose the unit that the next calls act on.
    gl.active_texture(TEXTURE0);
    // 3. Put the texture on that unit.
    gl.bind_texture(TEXTURE_2D, Some(texture));
    // 4. The default MIN filter needs mipmaps, and this texture has none.
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, LINEAR as i32);
    clamp_unless_power_of_two(gl, image);
    // 5. Copy the picture into the texture.
    gl.tex_image_2d_with_image(TEXTURE_2D, 0, RGB as i32, RGB, UNSIGNED_BYTE, image);
    // 6. A sampler holds the number of a unit, not a texture.
    gl.uniform_1_i32(u_sampler.as_ref(), 0);

    gl.clear(COLOR_BUFFER_BIT);
    gl.draw_arrays(TRIANGLE_STRIP, 0, n);
}

// An addition for your own pictures: WebGL 1 can repeat one only if its sides are powers of two.
fn clamp_unless_power_of_two(gl: Gl, image: &Image) {
    if !image.is_power_of_two() {
        gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_S, CLAMP_TO_EDGE as i32);
        gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_T, CLAMP_TO_EDGE as i32);
    }
}

// A variant of start and init_textures, in which the controls choose the coordinates and picture.
fn start_variant(gl: Gl, page: Page) -> Result {
    let program = page.init_shaders("quad.vert", "texture.frag")?;
    let n = if page.get(COORDS) == "wide" {
        init_wide_buffers(gl, program)?
    } else {
        init_vertex_buffers(gl, program)?
    };
    gl.clear_color(0.0, 0.0, 0.0, 1.0);

    let texture = gl.create_texture()?;
    let u_sampler = gl.get_uniform_location(program, "u_Sampler");
    let picture = if page.get(PICTURE) == "card" { assets::CARD } else { assets::SKY };
    page.load_image(picture, move |image| {
        if page.get(FLIP_Y) && page.get(FILTER) == LINEAR && page.get(CLAMP) == "auto" {
            load_texture(gl, n, texture, u_sampler, image);
        } else {
            load_texture_variant(gl, page, n, texture, u_sampler, image);
        }
    });
    Ok(())
}

// A variant from 5-颜色与纹理, 六、在矩形表面贴上图像: s and t reach past the edges.
fn init_wide_buffers(gl: Gl, program: Program) -> Result<i32> {
    #[rustfmt::skip]
    let vertices_tex_coords: [f32; _] = [
        // x,  y,     s,    t
        -0.5,  0.5,  -0.3,  1.7,
        -0.5, -0.5,  -0.3, -0.2,
         0.5,  0.5,   1.7,  1.7,
         0.5, -0.5,   1.7, -0.2,
    ];
    let n = 4;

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

// A variant of load_texture, in which the controls choose the flip and the parameters.
fn load_texture_variant(
    gl: Gl,
    page: Page,
    n: i32,
    texture: Texture,
    u_sampler: Option<UniformLocation>,
    image: &Image,
) {
    gl.pixel_store_bool(UNPACK_FLIP_Y_WEBGL, page.get(FLIP_Y));
    gl.active_texture(TEXTURE0);
    gl.bind_texture(TEXTURE_2D, Some(texture));

    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, page.get(FILTER) as i32);
    if page.get(FILTER) == NEAREST {
        gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MAG_FILTER, NEAREST as i32);
    }
    if page.get(CLAMP) == "auto" {
        clamp_unless_power_of_two(gl, image);
    } else if page.get(CLAMP) == "on" {
        gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_S, CLAMP_TO_EDGE as i32);
        gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_T, CLAMP_TO_EDGE as i32);
    }
    gl.tex_image_2d_with_image(TEXTURE_2D, 0, RGB as i32, RGB, UNSIGNED_BYTE, image);
    gl.uniform_1_i32(u_sampler.as_ref(), 0);

    gl.clear(COLOR_BUFFER_BIT);
    gl.draw_arrays(TRIANGLE_STRIP, 0, n);
}

// Runs the article's program, unless a control has been changed.
fn choose(gl: Gl, page: Page) -> Result {
    if page.get(PICTURE) == "sky"
        && page.get(COORDS) == "unit"
        && page.get(FLIP_Y)
        && page.get(FILTER) == LINEAR
        && page.get(CLAMP) == "auto"
    {
        start(gl, page)
    } else {
        start_variant(gl, page)
    }
}

const PICTURE: Control<&str> =
    Control::words("picture", 'p', "The sky, or a test card", &["sky", "card"]).zh("天空或测试卡");
const COORDS: Control<&str> =
    Control::words("coords", 't', "st from 0 to 1, or past the edges", &["unit", "wide"])
        .zh("纹理坐标从 0 到 1，或超出边缘");
const FILTER: Control<u32> =
    Control::constants("filter", 'f', "How texels are picked", constants![LINEAR, NEAREST])
        .zh("怎样选取纹素");
const CLAMP: Control<&str> =
    Control::words("clamp", 'c', "CLAMP_TO_EDGE in place of REPEAT", &["auto", "on", "off"])
        .zh("用 CLAMP_TO_EDGE 代替 REPEAT");
const FLIP_Y: Control<bool> =
    Control::switch("flip-y", 'y', "Reverses the rows when uploading").zh("上传时翻转图片的各行");

fn main() -> ExitCode {
    lesson!(gles_shaders::LESSON_04_TEXTURED_QUAD)
        .zh("按纹理坐标把图片贴到矩形上")
        .images(1)
        .control(PICTURE)
        .control(COORDS)
        .control(FILTER)
        .control(CLAMP)
        .control(FLIP_Y)
        .scene("sky", "")
        .scene("quad", "--picture card")
        .scene("clamped", "--picture card --coords wide --filter nearest --clamp on")
        .scene("no-flip", "--picture card --flip-y off")
        .run(choose)
}
