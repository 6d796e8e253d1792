//! Draws a scene into a texture, then blurs it in two passes.

use glam::{Mat4, camera::rh::proj::opengl::perspective, vec3};
use gles_canvas::*;

const BLUR_X: Control<bool> =
    Control::switch("blur-x", 'x', "Blur along the rows").zh("沿水平方向模糊");
const BLUR_Y: Control<bool> =
    Control::switch("blur-y", 'y', "Blur along the columns").zh("沿竖直方向模糊");
const SHRINK: Control<f32> =
    Control::number("shrink", 'k', "The canvas's size over the textures'", &[1.0, 2.0, 4.0], 64.0)
        .down_to(1.0)
        .zh("画布的边长是纹理的几倍");

fn main() -> ExitCode {
    lesson!(gles_shaders::LESSON_17_RENDER_TO_TEXTURE)
        .zh("把场景绘制到纹理里，再分两遍把它模糊")
        .animated()
        .control(BLUR_X)
        .control(BLUR_Y)
        .control(SHRINK)
        .scene("blurred", "")
        .scene("sharp", "--blur-x off --blur-y off")
        .scene("rows", "--blur-y off --time 0")
        .scene("columns", "--blur-x off --time 0")
        .scene("half-size", "--shrink 2")
        .run(start)
}

// A texture, and the framebuffer through which a pass draws into it.
#[derive(Clone, Copy)]
struct Target {
    framebuffer: Framebuffer,
    texture: Texture,
}

// A program, and the vertices that it draws.
#[derive(Clone, Copy)]
struct Shape {
    program: Program,
    buffer: Buffer,
    a_position: u32,
}

fn start(gl: Gl, page: Page) -> Result {
    let cube = init_cube(gl, page)?;
    let corners = [-1.0, 1.0, -1.0, -1.0, 1.0, 1.0, 1.0, -1.0];
    let quad = init_shape(gl, page.init_shaders("quad.vert", "blur.frag")?, &corners)?;
    gl.clear_color(0.0, 0.0, 0.0, 1.0);

    let (canvas_width, canvas_height) = (gl.drawing_buffer_width(), gl.drawing_buffer_height());
    let width = (canvas_width as f32 / page.get(SHRINK)).ceil() as i32;
    let height = (canvas_height as f32 / page.get(SHRINK)).ceil() as i32;
    let scene = init_target(gl, width, height)?;
    attach_depth(gl, width, height)?;
    let half_blurred = init_target(gl, width, height)?;

    // With a step of 0, every sample is the same texel, so the pass only copies.
    let step_x = if page.get(BLUR_X) { 1.0 / width as f32 } else { 0.0 };
    let step_y = if page.get(BLUR_Y) { 1.0 / height as f32 } else { 0.0 };

    page.request_animation_frames(move |seconds| {
        gl.bind_framebuffer(FRAMEBUFFER, Some(scene.framebuffer));
        gl.viewport(0, 0, width, height);
        draw_cube(gl, cube, seconds);

        gl.bind_framebuffer(FRAMEBUFFER, Some(half_blurred.framebuffer));
        draw_blurred(gl, quad, scene.texture, step_x, 0.0);

        // With no framebuffer bound, drawing goes to the canvas again.
        gl.bind_framebuffer(FRAMEBUFFER, None);
        gl.viewport(0, 0, canvas_width, canvas_height);
        draw_blurred(gl, quad, half_blurred.texture, 0.0, step_y);
    });
    Ok(())
}

fn init_target(gl: Gl, width: i32, height: i32) -> Result<Target> {
    // The texture gets a size, but no texels. Drawing will fill it.
    let texture = gl.create_texture()?;
    gl.bind_texture(TEXTURE_2D, Some(texture));
    let empty = PixelUnpackData::Slice(None);
    gl.tex_image_2d(TEXTURE_2D, 0, RGBA as i32, width, height, 0, RGBA, UNSIGNED_BYTE, empty);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, LINEAR as i32);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_S, CLAMP_TO_EDGE as i32);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_T, CLAMP_TO_EDGE as i32);

    let framebuffer = gl.create_framebuffer()?;
    gl.bind_framebuffer(FRAMEBUFFER, Some(framebuffer));
    gl.framebuffer_texture_2d(FRAMEBUFFER, COLOR_ATTACHMENT0, TEXTURE_2D, Some(texture), 0);
    Ok(Target { framebuffer, texture })
}

fn attach_depth(gl: Gl, width: i32, height: i32) -> Result {
    // The canvas comes with a depth buffer. A framebuffer has only what is attached to it.
    let depth = gl.create_renderbuffer()?;
    gl.bind_renderbuffer(RENDERBUFFER, Some(depth));
    gl.renderbuffer_storage(RENDERBUFFER, DEPTH_COMPONENT16, width, height);
    gl.framebuffer_renderbuffer(FRAMEBUFFER, DEPTH_ATTACHMENT, RENDERBUFFER, Some(depth));

    if gl.check_framebuffer_status(FRAMEBUFFER) != FRAMEBUFFER_COMPLETE {
        return Err("the framebuffer is incomplete".into());
    }
    Ok(())
}

fn draw_cube(gl: Gl, cube: Shape, seconds: f32) {
    use_shape(gl, cube, 3);
    let model_view = Mat4::from_translation(vec3(0.0, 0.0, -5.0))
        * Mat4::from_rotation_x((25.0 * seconds).to_radians())
        * Mat4::from_rotation_y((35.0 * seconds).to_radians());
    let u_model_view = gl.get_uniform_location(cube.program, "u_ModelView");
    gl.uniform_matrix_4_f32_slice(u_model_view.as_ref(), false, &model_view.to_cols_array());

    gl.enable(DEPTH_TEST);
    gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);
    gl.draw_elements(TRIANGLES, 36, UNSIGNED_SHORT, 0);
}

fn draw_blurred(gl: Gl, quad: Shape, source: Texture, step_s: f32, step_t: f32) {
    use_shape(gl, quad, 2);
    gl.bind_texture(TEXTURE_2D, Some(source));
    let u_source = gl.get_uniform_location(quad.program, "u_Source");
    gl.uniform_1_i32(u_source.as_ref(), 0);
    let u_step = gl.get_uniform_location(quad.program, "u_Step");
    gl.uniform_2_f32(u_step.as_ref(), step_s, step_t);

    // The quad replaces every pixel, so it needs no depth test, and nothing needs clearing.
    gl.disable(DEPTH_TEST);
    gl.draw_arrays(TRIANGLE_STRIP, 0, 4);
}

fn use_shape(gl: Gl, shape: Shape, size: i32) {
    // An attribute's pointer belongs to the context, not to a program, so each pass sets its own.
    gl.use_program(Some(shape.program));
    gl.bind_buffer(ARRAY_BUFFER, Some(shape.buffer));
    gl.vertex_attrib_pointer_f32(shape.a_position, size, FLOAT, false, 0, 0);
    gl.enable_vertex_attrib_array(shape.a_position);
}

fn init_shape(gl: Gl, program: Program, positions: &[f32]) -> Result<Shape> {
    let buffer = gl.create_buffer()?;
    gl.bind_buffer(ARRAY_BUFFER, Some(buffer));
    gl.buffer_data_u8_slice(ARRAY_BUFFER, cast_slice(positions), STATIC_DRAW);
    let a_position = gl.get_attrib_location(program, "a_Position").ok_or("no a_Position")?;
    Ok(Shape { program, buffer, a_position })
}

fn init_cube(gl: Gl, page: Page) -> Result<Shape> {
    let program = page.init_shaders("cube.vert", "cube.frag")?;
    let aspect = gl.drawing_buffer_width() as f32 / gl.drawing_buffer_height() as f32;
    let projection = perspective(45_f32.to_radians(), aspect, 1.0, 100.0);
    let u_projection = gl.get_uniform_location(program, "u_Projection");
    gl.uniform_matrix_4_f32_slice(u_projection.as_ref(), false, &projection.to_cols_array());

    // The colour comes from the position alone, so the faces can share the 8 corners.
    #[rustfmt::skip]
    let positions: [f32; _] = [
        -1.0, -1.0,  1.0,   1.0, -1.0,  1.0,   1.0,  1.0,  1.0,  -1.0,  1.0,  1.0,
        -1.0, -1.0, -1.0,   1.0, -1.0, -1.0,   1.0,  1.0, -1.0,  -1.0,  1.0, -1.0,
    ];
    #[rustfmt::skip]
    let indices: [u16; _] = [
        0, 1, 2,  0, 2, 3,   5, 4, 7,  5, 7, 6,   3, 2, 6,  3, 6, 7,
        4, 5, 1,  4, 1, 0,   1, 5, 6,  1, 6, 2,   4, 0, 3,  4, 3, 7,
    ];
    let index_buffer = gl.create_buffer()?;
    gl.bind_buffer(ELEMENT_ARRAY_BUFFER, Some(index_buffer));
    gl.buffer_data_u8_slice(ELEMENT_ARRAY_BUFFER, cast_slice(&indices), STATIC_DRAW);
    init_shape(gl, program, &positions)
}
