//! Blends a glass cube with what is already drawn, with and without the depth test.

use glam::{Mat4, camera::rh::proj::opengl::perspective, vec3};
use gles_canvas::*;

#[rustfmt::skip]
const FACTORS: &[(&str, u32)] = constants![
    SRC_ALPHA, ONE, ONE_MINUS_SRC_ALPHA, ZERO, SRC_COLOR, ONE_MINUS_SRC_COLOR,
    DST_COLOR, ONE_MINUS_DST_COLOR, DST_ALPHA, ONE_MINUS_DST_ALPHA
];
const SRC_FACTOR: Control<u32> =
    Control::constants("src-factor", 'f', "Multiplies the new colour", FACTORS)
        .zh("与新颜色相乘的因子");
const DST_FACTOR: Control<u32> =
    Control::constants("dst-factor", 't', "Multiplies the old colour", FACTORS)
        .default_to("one")
        .zh("与原有颜色相乘的因子");
const OPACITY: Control<f32> =
    Control::number("alpha", 'a', "The glass's alpha", &[0.5, 0.75, 1.0, 0.25], 1.0)
        .zh("玻璃的 alpha");
const FACES: Control<&str> =
    Control::words("faces", 'o', "The glass's order", &["unsorted", "far-first", "near-first"])
        .zh("玻璃各个面的绘制顺序");
const WALLS: Control<&str> =
    Control::words("walls", 'c', "When two opaque walls are drawn", &["never", "first", "last"])
        .zh("何时绘制两面不透明的墙");
const TEST: Control<bool> = Control::switch("depth-test", 'd', "DEPTH_TEST for the glass")
    .default_to("off")
    .zh("绘制玻璃时开启 DEPTH_TEST");
const MASK: Control<bool> =
    Control::switch("depth-mask", 'm', "The glass writes its depth").zh("玻璃写入自己的深度");

fn main() -> ExitCode {
    lesson!(gles_shaders::LESSON_14_BLENDING)
        .zh("把玻璃立方体与已经画好的内容混合，分别试试有无深度检测")
        .images(1)
        .animated()
        .control(SRC_FACTOR)
        .control(DST_FACTOR)
        .control(OPACITY)
        .control(FACES)
        .control(WALLS)
        .control(TEST)
        .control(MASK)
        .scene("additive", "")
        .scene("over", "--dst-factor one-minus-src-alpha --faces far-first")
        .scene("reversed", "--dst-factor one-minus-src-alpha --faces near-first")
        .scene("no-depth-test", "--dst-factor one-minus-src-alpha --faces far-first --walls first")
        .scene("glass-first", "--dst-factor one-minus-src-alpha --walls last --depth-test on")
        .scene(
            "done-right",
            "--dst-factor one-minus-src-alpha --faces far-first --walls first \
             --depth-test on --depth-mask off",
        )
        .run(start)
}

// What drawing needs from the set-up.
#[derive(Clone, Copy)]
struct Handles {
    u_model_view: Option<UniformLocation>,
    u_alpha: Option<UniformLocation>,
    glass: Texture,
    wall: Texture,
}

fn start(gl: Gl, page: Page) -> Result {
    let program = page.init_shaders("cube.vert", "alpha.frag")?;
    init_buffers(gl, program)?;
    gl.clear_color(0.0, 0.0, 0.0, 1.0);

    let aspect = gl.drawing_buffer_width() as f32 / gl.drawing_buffer_height() as f32;
    let projection = perspective(45_f32.to_radians(), aspect, 0.1, 100.0);
    let u_projection = gl.get_uniform_location(program, "u_Projection");
    gl.uniform_matrix_4_f32_slice(u_projection.as_ref(), false, &projection.to_cols_array());

    page.load_image(assets::GLASS, move |image| -> Result {
        let handles = Handles {
            u_model_view: gl.get_uniform_location(program, "u_ModelView"),
            u_alpha: gl.get_uniform_location(program, "u_Alpha"),
            glass: handle_loaded_texture(gl, image)?,
            wall: init_wall_texture(gl)?,
        };
        page.request_animation_frames(move |seconds| draw_scene(gl, page, handles, seconds));
        Ok(())
    });
    Ok(())
}

fn init_buffers(gl: Gl, program: Program) -> Result {
    // Seen from outside, each face's vertices run anticlockwise, which makes that side its front.
    #[rustfmt::skip]
    let positions: [f32; _] = [
        -1.0, -1.0,  1.0,   1.0, -1.0,  1.0,   1.0,  1.0,  1.0,  -1.0,  1.0,  1.0, // front
         1.0, -1.0, -1.0,  -1.0, -1.0, -1.0,  -1.0,  1.0, -1.0,   1.0,  1.0, -1.0, // back
        -1.0,  1.0,  1.0,   1.0,  1.0,  1.0,   1.0,  1.0, -1.0,  -1.0,  1.0, -1.0, // top
        -1.0, -1.0, -1.0,   1.0, -1.0, -1.0,   1.0, -1.0,  1.0,  -1.0, -1.0,  1.0, // bottom
         1.0, -1.0,  1.0,   1.0, -1.0, -1.0,   1.0,  1.0, -1.0,   1.0,  1.0,  1.0, // right
        -1.0, -1.0, -1.0,  -1.0, -1.0,  1.0,  -1.0,  1.0,  1.0,  -1.0,  1.0, -1.0, // left
    ];
    let tex_coords = [0.0, 0.0, 1.0, 0.0, 1.0, 1.0, 0.0, 1.0].repeat(6);
    init_array_buffer(gl, program, "a_Position", 3, &positions)?;
    init_array_buffer(gl, program, "a_TexCoord", 2, &tex_coords)?;

    #[rustfmt::skip]
    let indices: [u16; _] = [
         0,  1,  2,   0,  2,  3,    4,  5,  6,   4,  6,  7,    8,  9, 10,   8, 10, 11,
        12, 13, 14,  12, 14, 15,   16, 17, 18,  16, 18, 19,   20, 21, 22,  20, 22, 23,
    ];
    let index_buffer = gl.create_buffer()?;
    gl.bind_buffer(ELEMENT_ARRAY_BUFFER, Some(index_buffer));
    gl.buffer_data_u8_slice(ELEMENT_ARRAY_BUFFER, cast_slice(&indices), STATIC_DRAW);
    Ok(())
}

fn init_array_buffer(gl: Gl, program: Program, name: &str, size: i32, data: &[f32]) -> Result {
    let buffer = gl.create_buffer()?;
    gl.bind_buffer(ARRAY_BUFFER, Some(buffer));
    gl.buffer_data_u8_slice(ARRAY_BUFFER, cast_slice(data), STATIC_DRAW);

    let attribute = gl.get_attrib_location(program, name).ok_or(format!("no {name}"))?;
    gl.vertex_attrib_pointer_f32(attribute, size, FLOAT, false, 0, 0);
    gl.enable_vertex_attrib_array(attribute);
    Ok(())
}

fn handle_loaded_texture(gl: Gl, image: &Image) -> Result<Texture> {
    // The active unit and u_Sampler both start at 0, and stay so.
    let texture = gl.create_texture()?;
    gl.pixel_store_bool(UNPACK_FLIP_Y_WEBGL, true);
    gl.bind_texture(TEXTURE_2D, Some(texture));
    gl.tex_image_2d_with_image(TEXTURE_2D, 0, RGBA as i32, RGBA, UNSIGNED_BYTE, image);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, LINEAR as i32);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_S, CLAMP_TO_EDGE as i32);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_T, CLAMP_TO_EDGE as i32);
    Ok(texture)
}

fn init_wall_texture(gl: Gl) -> Result<Texture> {
    let texture = gl.create_texture()?;
    let grey = PixelUnpackData::Slice(Some(&[153]));
    gl.bind_texture(TEXTURE_2D, Some(texture));
    gl.tex_image_2d(TEXTURE_2D, 0, LUMINANCE as i32, 1, 1, 0, LUMINANCE, UNSIGNED_BYTE, grey);
    Ok(texture)
}

fn draw_scene(gl: Gl, page: Page, handles: Handles, seconds: f32) {
    // Glass can blend only with what is already there, so opaque things should come first.
    gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);
    if page.get(WALLS) == "first" {
        draw_walls(gl, handles);
    }
    draw_glass(gl, page, handles, animate(seconds));
    if page.get(WALLS) == "last" {
        draw_walls(gl, handles);
    }
}

fn draw_walls(gl: Gl, handles: Handles) {
    gl.disable(BLEND);
    gl.enable(DEPTH_TEST);
    gl.bind_texture(TEXTURE_2D, Some(handles.wall));

    // One stands in front of the glass, and one behind it.
    for (x, y, z, size) in [(-0.6, -0.6, -3.0, 0.4), (1.4, 1.4, -8.0, 1.3)] {
        let matrix =
            Mat4::from_translation(vec3(x, y, z)) * Mat4::from_scale(vec3(size, size, 0.01));
        draw_cube(gl, handles, matrix);
    }
}

fn draw_glass(gl: Gl, page: Page, handles: Handles, matrix: Mat4) {
    // The pixel becomes new colour × first factor + old colour × second factor.
    gl.blend_func(page.get(SRC_FACTOR), page.get(DST_FACTOR));
    gl.enable(BLEND);
    if page.get(TEST) {
        gl.enable(DEPTH_TEST);
    } else {
        gl.disable(DEPTH_TEST);
    }
    // With the mask off, glass is still hidden by nearer things, but hides nothing itself.
    gl.depth_mask(page.get(MASK));
    gl.bind_texture(TEXTURE_2D, Some(handles.glass));
    gl.uniform_1_f32(handles.u_alpha.as_ref(), page.get(OPACITY));

    if page.get(FACES) == "unsorted" {
        draw_cube(gl, handles, matrix);
    } else {
        // Culling sorts a cube: leave out the faces that front the eye, and the far ones remain.
        let order = if page.get(FACES) == "far-first" { [FRONT, BACK] } else { [BACK, FRONT] };
        gl.enable(CULL_FACE);
        for culled in order {
            gl.cull_face(culled);
            draw_cube(gl, handles, matrix);
        }
        gl.disable(CULL_FACE);
    }
    gl.depth_mask(true); // The next frame's clear obeys the mask too.
}

fn draw_cube(gl: Gl, handles: Handles, matrix: Mat4) {
    gl.uniform_matrix_4_f32_slice(handles.u_model_view.as_ref(), false, &matrix.to_cols_array());
    gl.draw_elements(TRIANGLES, 36, UNSIGNED_SHORT, 0);
}

fn animate(seconds: f32) -> Mat4 {
    Mat4::from_translation(vec3(0.0, 0.0, -5.0))
        * Mat4::from_rotation_x((27.0 * seconds).to_radians())
        * Mat4::from_rotation_y((45.0 * seconds).to_radians())
}
