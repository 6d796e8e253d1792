//! Looks around inside a cube map: six pictures, sampled by a direction.

use glam::{Mat4, vec3};
use gles_canvas::*;

const YAW: Control<f32> =
    Control::number("yaw", 'y', "Degrees to the right", &[20.0, 110.0, 200.0, 290.0], 360.0)
        .zh("向右转的角度");
const PITCH: Control<f32> =
    Control::number("pitch", 'd', "Degrees downward", &[10.0, 70.0, 290.0, 340.0], 360.0)
        .zh("向下转的角度");
const VIEW: Control<&str> =
    Control::words("view", 'v', "One view, or one of each face", &["one", "faces"])
        .zh("一个视角，或者每个面各一个");
const FLIP_Y: Control<bool> =
    Control::switch("flip-y", 'f', "UNPACK_FLIP_Y_WEBGL").default_to("off");
const LAST_FACE: Control<bool> =
    Control::switch("last-face", 'l', "Upload -Z, the sixth face").zh("上传第六个面 -Z");

const FACES: [assets::Asset; 6] = [
    assets::CUBE_POSITIVE_X,
    assets::CUBE_NEGATIVE_X,
    assets::CUBE_POSITIVE_Y,
    assets::CUBE_NEGATIVE_Y,
    assets::CUBE_POSITIVE_Z,
    assets::CUBE_NEGATIVE_Z,
];

fn main() -> ExitCode {
    lesson!(gles_shaders::LESSON_10_CUBE_MAP)
        .zh("在立方体纹理内部环顾四周：六张图片，按方向采样")
        .control(YAW)
        .control(PITCH)
        .control(VIEW)
        .control(FLIP_Y)
        .control(LAST_FACE)
        .scene("inside", "")
        .scene("unfolded", "--view faces --size 480x360")
        .scene("flipped", "--view faces --flip-y on --size 480x360")
        .explains("flipped-face")
        .scene("five-faces", "--last-face off")
        .explains("incomplete-cube")
        .run(start)
}

fn start(gl: Gl, page: Page) -> Result {
    let program = page.init_shaders("view.vert", "cube.frag")?;
    init_vertex_buffers(gl, program)?;
    gl.clear_color(0.0, 0.0, 0.0, 1.0);

    page.load_images(FACES, move |images| -> Result {
        load_texture(gl, page, program, &images)?;
        draw(gl, page, program);
        Ok(())
    });
    Ok(())
}

fn init_vertex_buffers(gl: Gl, program: Program) -> Result {
    // A quad over the whole canvas. It needs no st: the shader makes a direction from x and y.
    let vertices: [f32; _] = [-1.0, 1.0, -1.0, -1.0, 1.0, 1.0, 1.0, -1.0];

    let vertex_buffer = gl.create_buffer()?;
    gl.bind_buffer(ARRAY_BUFFER, Some(vertex_buffer));
    gl.buffer_data_u8_slice(ARRAY_BUFFER, cast_slice(&vertices), STATIC_DRAW);

    let a_position = gl.get_attrib_location(program, "a_Position").ok_or("no a_Position")?;
    gl.vertex_attrib_pointer_f32(a_position, 2, FLOAT, false, 0, 0);
    gl.enable_vertex_attrib_array(a_position);
    Ok(())
}

fn load_texture(gl: Gl, page: Page, program: Program, images: &[&Image]) -> Result {
    // On a cube's face, t starts at the top as a picture's rows do, so no flip is needed.
    let texture = gl.create_texture()?;
    gl.pixel_store_bool(UNPACK_FLIP_Y_WEBGL, page.get(FLIP_Y));
    gl.active_texture(TEXTURE0);

    // Binding and parameters are for the whole cube.
    gl.bind_texture(TEXTURE_CUBE_MAP, Some(texture));
    gl.tex_parameter_i32(TEXTURE_CUBE_MAP, TEXTURE_MIN_FILTER, LINEAR as i32);
    gl.tex_parameter_i32(TEXTURE_CUBE_MAP, TEXTURE_WRAP_S, CLAMP_TO_EDGE as i32);
    gl.tex_parameter_i32(TEXTURE_CUBE_MAP, TEXTURE_WRAP_T, CLAMP_TO_EDGE as i32);

    // Each face has a target of its own. Until all six hold equal squares, every face is black.
    let count = if page.get(LAST_FACE) { 6 } else { 5 };
    for (face, image) in (0..count).zip(images) {
        let target = TEXTURE_CUBE_MAP_POSITIVE_X + face;
        gl.tex_image_2d_with_image(target, 0, RGB as i32, RGB, UNSIGNED_BYTE, image);
    }

    let u_sampler = gl.get_uniform_location(program, "u_Sampler");
    gl.uniform_1_i32(u_sampler.as_ref(), 0);
    Ok(())
}

fn draw(gl: Gl, page: Page, program: Program) {
    let u_view = gl.get_uniform_location(program, "u_View");
    gl.clear(COLOR_BUFFER_BIT);
    if page.get(VIEW) == "faces" {
        draw_every_face(gl, u_view);
    } else {
        let aspect = gl.drawing_buffer_width() as f32 / gl.drawing_buffer_height() as f32;
        draw_view(gl, u_view, page.get(YAW), page.get(PITCH), aspect);
    }
}

fn draw_view(gl: Gl, u_view: Option<UniformLocation>, yaw: f32, pitch: f32, aspect: f32) {
    let view = Mat4::from_rotation_y(yaw.to_radians())
        * Mat4::from_rotation_x(pitch.to_radians())
        * Mat4::from_scale(vec3(aspect, 1.0, 1.0));
    gl.uniform_matrix_4_f32_slice(u_view.as_ref(), false, &view.to_cols_array());
    gl.draw_arrays(TRIANGLE_STRIP, 0, 4);
}

fn draw_every_face(gl: Gl, u_view: Option<UniformLocation>) {
    // A square view spans 90°, which is exactly one face. Six of them unfold the cube.
    #[rustfmt::skip]
    let views = [
        // column, row, yaw, pitch
        (2, 1,  90.0,   0.0), // +X
        (0, 1, 270.0,   0.0), // -X
        (1, 2,   0.0, -90.0), // +Y
        (1, 0,   0.0,  90.0), // -Y
        (1, 1,   0.0,   0.0), // +Z
        (3, 1, 180.0,   0.0), // -Z
    ];
    let side = (gl.drawing_buffer_width() / 4).min(gl.drawing_buffer_height() / 3);
    for (column, row, yaw, pitch) in views {
        gl.viewport(column * side, row * side, side, side);
        draw_view(gl, u_view, yaw, pitch, 1.0);
    }
}
