//! Lets the depth test decide which of two overlapping solids each pixel shows.

use glam::{Mat4, camera::rh::proj::opengl::perspective, vec3};
use gles_canvas::*;

const TEST: Control<bool> = Control::switch("depth-test", 'd', "DEPTH_TEST");
const DEPTH_FUNC: Control<u32> = Control::constants(
    "depth-func",
    'f',
    "How a fragment's depth must compare with the stored one",
    constants![LESS, LEQUAL, GREATER, GEQUAL, EQUAL, NOTEQUAL, ALWAYS, NEVER],
)
.zh("片元的深度与已有的深度比较时要满足的条件");
const CLEAR_DEPTH: Control<f32> =
    Control::number("clear-depth", 'c', "The depth that a frame starts with", &[1.0, 0.0], 1.0)
        .zh("每一帧开始时的深度");
const FIRST: Control<&str> =
    Control::words("first", 'o', "The solid that is drawn first", &["pyramid", "cube"])
        .zh("先绘制哪个物体");
const OFFSET: Control<f32> =
    Control::number("offset", 'x', "How far each stands from the middle", &[0.7, 1.5, 0.0], 10.0)
        .zh("两个物体离中心的距离");
const NEAR: Control<f32> =
    Control::number("near", 'n', "The near plane's distance", &[1.0, 0.1, 0.00001], 10.0)
        .zh("近裁剪面的距离");

fn main() -> ExitCode {
    lesson!(gles_shaders::LESSON_12_DEPTH_TEST)
        .zh("让深度检测决定每个像素显示两个重叠物体中的哪一个")
        .animated()
        .control(TEST)
        .control(DEPTH_FUNC)
        .control(CLEAR_DEPTH)
        .control(FIRST)
        .control(OFFSET)
        .control(NEAR)
        .scene("nearest", "")
        .scene("apart", "--offset 1.5")
        .scene("off", "--depth-test off")
        .scene("off-cube-first", "--depth-test off --first cube")
        .scene("farthest", "--depth-func greater --clear-depth 0")
        .run(start)
}

// What drawing needs from the set-up.
#[derive(Clone, Copy)]
struct Handles {
    a_position: u32,
    a_color: u32,
    u_model_view: Option<UniformLocation>,
    pyramid_positions: Buffer,
    pyramid_colors: Buffer,
    cube_positions: Buffer,
    cube_colors: Buffer,
}

fn start(gl: Gl, page: Page) -> Result {
    let program = page.init_shaders("solid.vert", "color.frag")?;
    let handles = init_buffers(gl, program)?;

    let aspect = gl.drawing_buffer_width() as f32 / gl.drawing_buffer_height() as f32;
    let projection = perspective(45_f32.to_radians(), aspect, page.get(NEAR), 100.0);
    let u_projection = gl.get_uniform_location(program, "u_Projection");
    gl.uniform_matrix_4_f32_slice(u_projection.as_ref(), false, &projection.to_cols_array());

    // Depth runs from 0 at the near plane to 1 at the far one.
    gl.clear_color(0.0, 0.0, 0.0, 1.0);
    gl.clear_depth_f32(page.get(CLEAR_DEPTH));
    gl.depth_func(page.get(DEPTH_FUNC));
    if page.get(TEST) {
        gl.enable(DEPTH_TEST);
    } else {
        gl.disable(DEPTH_TEST);
    }

    page.request_animation_frames(move |seconds| draw_scene(gl, page, handles, seconds));
    Ok(())
}

fn init_buffers(gl: Gl, program: Program) -> Result<Handles> {
    #[rustfmt::skip]
    let pyramid: [f32; _] = [
         0.0,  1.0,  0.0,  -1.0, -1.0,  1.0,   1.0, -1.0,  1.0, // front
         0.0,  1.0,  0.0,   1.0, -1.0,  1.0,   1.0, -1.0, -1.0, // right
         0.0,  1.0,  0.0,   1.0, -1.0, -1.0,  -1.0, -1.0, -1.0, // back
         0.0,  1.0,  0.0,  -1.0, -1.0, -1.0,  -1.0, -1.0,  1.0, // left
        -1.0, -1.0, -1.0,   1.0, -1.0, -1.0,   1.0, -1.0,  1.0, // base
        -1.0, -1.0, -1.0,   1.0, -1.0,  1.0,  -1.0, -1.0,  1.0,
    ];
    #[rustfmt::skip]
    let cube: [f32; _] = [
        -1.0, -1.0,  1.0,   1.0, -1.0,  1.0,   1.0,  1.0,  1.0,  -1.0,  1.0,  1.0, // front
         1.0, -1.0, -1.0,  -1.0, -1.0, -1.0,  -1.0,  1.0, -1.0,   1.0,  1.0, -1.0, // back
        -1.0,  1.0,  1.0,   1.0,  1.0,  1.0,   1.0,  1.0, -1.0,  -1.0,  1.0, -1.0, // top
        -1.0, -1.0, -1.0,   1.0, -1.0, -1.0,   1.0, -1.0,  1.0,  -1.0, -1.0,  1.0, // bottom
         1.0, -1.0,  1.0,   1.0, -1.0, -1.0,   1.0,  1.0, -1.0,   1.0,  1.0,  1.0, // right
        -1.0, -1.0, -1.0,  -1.0, -1.0,  1.0,  -1.0,  1.0,  1.0,  -1.0,  1.0, -1.0, // left
    ];
    // One colour for each row above: warm for the pyramid, and cool for the cube.
    #[rustfmt::skip]
    let warm = [
        [1.0, 0.6, 0.0], [1.0, 0.2, 0.4], [0.6, 0.0, 0.0],
        [1.0, 0.8, 0.2], [0.6, 0.4, 0.2], [0.6, 0.4, 0.2],
    ];
    #[rustfmt::skip]
    let cool = [
        [0.2, 0.6, 1.0], [0.4, 0.2, 0.8], [0.6, 0.8, 1.0],
        [0.0, 0.2, 0.4], [0.0, 0.6, 0.4], [0.0, 0.4, 0.8],
    ];

    #[rustfmt::skip]
    let indices: [u16; _] = [
         0,  1,  2,   0,  2,  3,    4,  5,  6,   4,  6,  7,    8,  9, 10,   8, 10, 11,
        12, 13, 14,  12, 14, 15,   16, 17, 18,  16, 18, 19,   20, 21, 22,  20, 22, 23,
    ];
    let index_buffer = gl.create_buffer()?;
    gl.bind_buffer(ELEMENT_ARRAY_BUFFER, Some(index_buffer));
    gl.buffer_data_u8_slice(ELEMENT_ARRAY_BUFFER, cast_slice(&indices), STATIC_DRAW);

    Ok(Handles {
        a_position: gl.get_attrib_location(program, "a_Position").ok_or("no a_Position")?,
        a_color: gl.get_attrib_location(program, "a_Color").ok_or("no a_Color")?,
        u_model_view: gl.get_uniform_location(program, "u_ModelView"),
        pyramid_positions: init_array_buffer(gl, &pyramid)?,
        pyramid_colors: init_array_buffer(gl, &warm.map(|rgb| rgb.repeat(3)).concat())?,
        cube_positions: init_array_buffer(gl, &cube)?,
        cube_colors: init_array_buffer(gl, &cool.map(|rgb| rgb.repeat(4)).concat())?,
    })
}

fn init_array_buffer(gl: Gl, data: &[f32]) -> Result<Buffer> {
    let buffer = gl.create_buffer()?;
    gl.bind_buffer(ARRAY_BUFFER, Some(buffer));
    gl.buffer_data_u8_slice(ARRAY_BUFFER, cast_slice(data), STATIC_DRAW);
    Ok(buffer)
}

fn draw_scene(gl: Gl, page: Page, handles: Handles, seconds: f32) {
    // Every pixel starts at the clear depth, which its first fragment is tested against.
    gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);

    // With the test off, whatever is drawn last stays on top, even a solid's own far faces.
    let offset = page.get(OFFSET);
    if page.get(FIRST) == "pyramid" {
        draw_pyramid(gl, handles, -offset, seconds);
        draw_cube(gl, handles, offset, seconds);
    } else {
        draw_cube(gl, handles, offset, seconds);
        draw_pyramid(gl, handles, -offset, seconds);
    }
}

fn draw_pyramid(gl: Gl, handles: Handles, x: f32, seconds: f32) {
    let matrix = Mat4::from_translation(vec3(x, 0.0, -8.0))
        * Mat4::from_rotation_y((55.0 * seconds).to_radians());
    gl.uniform_matrix_4_f32_slice(handles.u_model_view.as_ref(), false, &matrix.to_cols_array());
    point_attribute(gl, handles.a_position, handles.pyramid_positions);
    point_attribute(gl, handles.a_color, handles.pyramid_colors);
    gl.draw_arrays(TRIANGLES, 0, 18);
}

fn draw_cube(gl: Gl, handles: Handles, x: f32, seconds: f32) {
    let matrix = Mat4::from_translation(vec3(x, 0.0, -8.0))
        * Mat4::from_rotation_x((25.0 * seconds).to_radians())
        * Mat4::from_rotation_y((35.0 * seconds).to_radians());
    gl.uniform_matrix_4_f32_slice(handles.u_model_view.as_ref(), false, &matrix.to_cols_array());
    point_attribute(gl, handles.a_position, handles.cube_positions);
    point_attribute(gl, handles.a_color, handles.cube_colors);
    gl.draw_elements(TRIANGLES, 36, UNSIGNED_SHORT, 0);
}

fn point_attribute(gl: Gl, attribute: u32, buffer: Buffer) {
    // The solids share the attributes, so each points them at its own buffers before it draws.
    gl.bind_buffer(ARRAY_BUFFER, Some(buffer));
    gl.vertex_attrib_pointer_f32(attribute, 3, FLOAT, false, 0, 0);
    gl.enable_vertex_attrib_array(attribute);
}
