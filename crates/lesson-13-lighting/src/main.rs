//! Works out ambient and directional light at each vertex, and interpolates it.

use glam::{Mat4, camera::rh::proj::opengl::perspective, vec3};
use gles_canvas::*;

const AMBIENT: Control<f32> =
    Control::number("ambient", 'a', "Light that reaches every face", &[0.2, 0.6, 1.0, 0.0], 10.0)
        .zh("照到每个面的环境光");
const DIRECTIONAL: Control<f32> =
    Control::number("directional", 'd', "Light from one direction", &[0.8, 1.6, 0.0, 0.4], 10.0)
        .zh("来自一个方向的平行光");
const NORMALS: Control<&str> =
    Control::words("normals", 'n', "What the normals point out of", &["faces", "corners"])
        .zh("法向量从面还是从顶角向外指");

fn main() -> ExitCode {
    lesson!(gles_shaders::LESSON_13_LIGHTING)
        .zh("在每个顶点上计算环境光和平行光，再进行内插")
        .images(1)
        .animated()
        .control(AMBIENT)
        .control(DIRECTIONAL)
        .control(NORMALS)
        .scene("lit", "")
        .scene("ambient", "--ambient 0.6 --directional 0")
        .scene("directional", "--ambient 0")
        .scene("corner-normals", "--normals corners")
        .run(start)
}

fn start(gl: Gl, page: Page) -> Result {
    let program = page.init_shaders("light.vert", "light.frag")?;
    init_buffers(gl, page, program)?;
    init_lights(gl, page, program);
    gl.clear_color(0.0, 0.0, 0.0, 1.0);
    gl.enable(DEPTH_TEST);

    let aspect = gl.drawing_buffer_width() as f32 / gl.drawing_buffer_height() as f32;
    let projection = perspective(45_f32.to_radians(), aspect, 0.1, 100.0);
    let u_projection = gl.get_uniform_location(program, "u_Projection");
    gl.uniform_matrix_4_f32_slice(u_projection.as_ref(), false, &projection.to_cols_array());

    let u_model_view = gl.get_uniform_location(program, "u_ModelView");
    page.load_image(assets::CRATE, move |image| -> Result {
        handle_loaded_texture(gl, program, image)?;
        let tick = move |seconds| draw_scene(gl, u_model_view, animate(seconds));
        page.request_animation_frames(tick);
        Ok(())
    });
    Ok(())
}

fn init_buffers(gl: Gl, page: Page, program: Program) -> Result {
    #[rustfmt::skip]
    let positions: [f32; _] = [
        -1.0, -1.0,  1.0,   1.0, -1.0,  1.0,   1.0,  1.0,  1.0,  -1.0,  1.0,  1.0, // front
         1.0, -1.0, -1.0,  -1.0, -1.0, -1.0,  -1.0,  1.0, -1.0,   1.0,  1.0, -1.0, // back
        -1.0,  1.0,  1.0,   1.0,  1.0,  1.0,   1.0,  1.0, -1.0,  -1.0,  1.0, -1.0, // top
        -1.0, -1.0, -1.0,   1.0, -1.0, -1.0,   1.0, -1.0,  1.0,  -1.0, -1.0,  1.0, // bottom
         1.0, -1.0,  1.0,   1.0, -1.0, -1.0,   1.0,  1.0, -1.0,   1.0,  1.0,  1.0, // right
        -1.0, -1.0, -1.0,  -1.0, -1.0,  1.0,  -1.0,  1.0,  1.0,  -1.0,  1.0, -1.0, // left
    ];
    // A face's four vertices share its normal, so it is lit evenly and the edges look sharp.
    #[rustfmt::skip]
    let face_normals: [f32; _] = [
         0.0,  0.0,  1.0,   0.0,  0.0,  1.0,   0.0,  0.0,  1.0,   0.0,  0.0,  1.0,
         0.0,  0.0, -1.0,   0.0,  0.0, -1.0,   0.0,  0.0, -1.0,   0.0,  0.0, -1.0,
         0.0,  1.0,  0.0,   0.0,  1.0,  0.0,   0.0,  1.0,  0.0,   0.0,  1.0,  0.0,
         0.0, -1.0,  0.0,   0.0, -1.0,  0.0,   0.0, -1.0,  0.0,   0.0, -1.0,  0.0,
         1.0,  0.0,  0.0,   1.0,  0.0,  0.0,   1.0,  0.0,  0.0,   1.0,  0.0,  0.0,
        -1.0,  0.0,  0.0,  -1.0,  0.0,  0.0,  -1.0,  0.0,  0.0,  -1.0,  0.0,  0.0,
    ];
    // A corner's position points away from the centre. As a normal, it lights the cube like a ball.
    let normals = if page.get(NORMALS) == "corners" { positions } else { face_normals };
    let tex_coords = [0.0, 0.0, 1.0, 0.0, 1.0, 1.0, 0.0, 1.0].repeat(6);
    init_array_buffer(gl, program, "a_Position", 3, &positions)?;
    init_array_buffer(gl, program, "a_Normal", 3, &normals)?;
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

fn init_lights(gl: Gl, page: Page, program: Program) {
    let ambient = page.get(AMBIENT);
    let u_ambient_color = gl.get_uniform_location(program, "u_AmbientColor");
    gl.uniform_3_f32(u_ambient_color.as_ref(), ambient, ambient, ambient);

    let directional = page.get(DIRECTIONAL);
    let u_directional_color = gl.get_uniform_location(program, "u_DirectionalColor");
    gl.uniform_3_f32(u_directional_color.as_ref(), directional, directional, directional);

    // The light comes over the viewer's right shoulder, and stays there while the cube turns.
    let u_light_direction = gl.get_uniform_location(program, "u_LightDirection");
    gl.uniform_3_f32(u_light_direction.as_ref(), -0.25, -0.25, -1.0);
}

fn handle_loaded_texture(gl: Gl, program: Program, image: &Image) -> Result {
    let texture = gl.create_texture()?;
    gl.pixel_store_bool(UNPACK_FLIP_Y_WEBGL, true);
    gl.active_texture(TEXTURE0);
    gl.bind_texture(TEXTURE_2D, Some(texture));
    gl.tex_image_2d_with_image(TEXTURE_2D, 0, RGBA as i32, RGBA, UNSIGNED_BYTE, image);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, LINEAR as i32);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_S, CLAMP_TO_EDGE as i32);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_T, CLAMP_TO_EDGE as i32);

    let u_sampler = gl.get_uniform_location(program, "u_Sampler");
    gl.uniform_1_i32(u_sampler.as_ref(), 0);
    Ok(())
}

fn draw_scene(gl: Gl, u_model_view: Option<UniformLocation>, model_view: Mat4) {
    // No call turns lighting on. It is all arithmetic in the shaders.
    gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);
    gl.uniform_matrix_4_f32_slice(u_model_view.as_ref(), false, &model_view.to_cols_array());
    gl.draw_elements(TRIANGLES, 36, UNSIGNED_SHORT, 0);
}

fn animate(seconds: f32) -> Mat4 {
    Mat4::from_translation(vec3(0.0, 0.0, -5.0))
        * Mat4::from_rotation_x((27.0 * seconds).to_radians())
        * Mat4::from_rotation_y((45.0 * seconds).to_radians())
}
