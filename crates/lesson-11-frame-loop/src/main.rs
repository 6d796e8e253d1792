//! Turns a textured cube by drawing it again in every frame.

use glam::{Mat4, camera::rh::proj::opengl::perspective, vec3};
use gles_canvas::*;

const SOURCE: Control<&str> =
    Control::words("source", 't', "The texels", &["picture", "checkerboard"]).zh("纹素的来源");
const LATE: Control<bool> = Control::switch("late", 'l', "The picture takes two seconds to arrive")
    .default_to("off")
    .zh("图片两秒后才加载完");

fn main() -> ExitCode {
    lesson!(gles_shaders::LESSON_11_FRAME_LOOP)
        .zh("每一帧都重新绘制，让贴了纹理的立方体转起来")
        .images(1)
        .animated()
        .control(SOURCE)
        .control(LATE)
        .scene("crate", "")
        .scene("checkerboard", "--source checkerboard --time 3")
        .scene("late", "--late on")
        .explains("no-image")
        .run(start)
}

fn start(gl: Gl, page: Page) -> Result {
    let program = page.init_shaders("cube.vert", "texture.frag")?;
    init_buffers(gl, program)?;
    let texture = init_texture(gl, page)?;
    gl.clear_color(0.2, 0.4, 0.6, 1.0);
    gl.enable(DEPTH_TEST); // Lets the near faces hide the far ones; see the next lesson.

    let aspect = gl.drawing_buffer_width() as f32 / gl.drawing_buffer_height() as f32;
    let projection = perspective(45_f32.to_radians(), aspect, 0.1, 100.0);
    let u_projection = gl.get_uniform_location(program, "u_Projection");
    gl.uniform_matrix_4_f32_slice(u_projection.as_ref(), false, &projection.to_cols_array());

    let u_model_view = gl.get_uniform_location(program, "u_ModelView");
    let u_sampler = gl.get_uniform_location(program, "u_Sampler");

    // The loop starts at once, without waiting for the picture.
    let tick = move |seconds| draw_scene(gl, texture, u_sampler, u_model_view, animate(seconds));
    page.request_animation_frames(tick);
    Ok(())
}

fn init_buffers(gl: Gl, program: Program) -> Result {
    // 24 vertices for 8 corners, since the three faces at a corner don't all have the same st.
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

    // Three indices make a triangle, and a face's two triangles share two vertices.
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

fn init_texture(gl: Gl, page: Page) -> Result<Texture> {
    // Until it is given texels, a texture samples as black.
    let texture = gl.create_texture()?;
    if page.get(SOURCE) == "checkerboard" {
        load_checkerboard(gl, texture);
    } else {
        let load = move || {
            page.load_image(assets::CRATE, move |image| {
                handle_loaded_texture(gl, texture, image);
            });
        };
        if page.get(LATE) {
            page.set_timeout(2.0, load);
        } else {
            load();
        }
    }
    Ok(texture)
}

fn handle_loaded_texture(gl: Gl, texture: Texture, image: &Image) {
    gl.pixel_store_bool(UNPACK_FLIP_Y_WEBGL, true);
    gl.bind_texture(TEXTURE_2D, Some(texture));
    gl.tex_image_2d_with_image(TEXTURE_2D, 0, RGBA as i32, RGBA, UNSIGNED_BYTE, image);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MAG_FILTER, LINEAR as i32);
    if image.is_power_of_two() {
        gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, LINEAR_MIPMAP_NEAREST as i32);
        gl.generate_mipmap(TEXTURE_2D);
    } else {
        // WebGL 1 gives a picture of any other size no mipmaps, and can't repeat it.
        gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, LINEAR as i32);
        gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_S, CLAMP_TO_EDGE as i32);
        gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_T, CLAMP_TO_EDGE as i32);
    }
    gl.bind_texture(TEXTURE_2D, None);
}

fn load_checkerboard(gl: Gl, texture: Texture) {
    // Equal squares show the perspective: the far ones are drawn smaller.
    let texels: Vec<u8> = (0..64).map(|i| [255, 51][(i / 8 + i % 8) % 2]).collect();
    let pixels = PixelUnpackData::Slice(Some(&texels));
    gl.bind_texture(TEXTURE_2D, Some(texture));
    gl.tex_image_2d(TEXTURE_2D, 0, LUMINANCE as i32, 8, 8, 0, LUMINANCE, UNSIGNED_BYTE, pixels);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MAG_FILTER, NEAREST as i32);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, NEAREST as i32);
}

fn draw_scene(
    gl: Gl,
    texture: Texture,
    u_sampler: Option<UniformLocation>,
    u_model_view: Option<UniformLocation>,
    model_view: Mat4,
) {
    // Nothing on the canvas moves. Each frame is wiped and drawn whole.
    gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);
    gl.active_texture(TEXTURE0);
    gl.bind_texture(TEXTURE_2D, Some(texture));
    gl.uniform_1_i32(u_sampler.as_ref(), 0);
    gl.uniform_matrix_4_f32_slice(u_model_view.as_ref(), false, &model_view.to_cols_array());
    gl.draw_elements(TRIANGLES, 36, UNSIGNED_SHORT, 0);
}

fn animate(seconds: f32) -> Mat4 {
    // The pose follows the clock, so the speed is the same at any frame rate.
    // At this distance, second 1 uses one mipmap level, so all drivers draw it alike.
    Mat4::from_translation(vec3(0.0, 0.0, -5.2))
        * Mat4::from_rotation_x((15.0 * (seconds - 1.0)).to_radians())
        * Mat4::from_rotation_y((45.0 * seconds).to_radians())
}
