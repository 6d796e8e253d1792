//! Passes each vertex's colour to the fragment shader through a varying.
//!
//! It follows the article 颜色与纹理. `start` is the article's `main`, and Rust's `main` is at the end.

use gles_canvas::*;

// 顶点着色器与片元着色器之间通讯: main.
fn start(gl: Gl, page: Page) -> Result {
    let program = page.init_shaders("color.vert", "color.frag")?;
    let n = init_vertex_buffers(gl, program)?;

    gl.clear_color(0.0, 0.0, 0.0, 1.0);
    gl.clear(COLOR_BUFFER_BIT);
    gl.draw_arrays(POINTS, 0, n);
    Ok(())
}

// 顶点着色器与片元着色器之间通讯: initVertexBuffers.
fn init_vertex_buffers(gl: Gl, program: Program) -> Result<i32> {
    #[rustfmt::skip]
    let vertices_colors: [f32; _] = [
        // x,  y,    r,   g,   b
         0.0,  0.5,  1.0, 0.0, 0.0,
        -0.5, -0.5,  0.0, 1.0, 0.0,
         0.5, -0.5,  0.0, 0.0, 1.0,
    ];
    let n = 3;

    let vertex_color_buffer = gl.create_buffer()?;
    gl.bind_buffer(ARRAY_BUFFER, Some(vertex_color_buffer));
    gl.buffer_data_u8_slice(ARRAY_BUFFER, cast_slice(&vertices_colors), STATIC_DRAW);

    const FSIZE: i32 = size_of::<f32>() as i32;
    let a_position = gl.get_attrib_location(program, "a_Position").ok_or("no a_Position")?;
    gl.vertex_attrib_pointer_f32(a_position, 2, FLOAT, false, FSIZE * 5, 0);
    gl.enable_vertex_attrib_array(a_position);

    // Three numbers go into a vec4, so alpha is 1.
    let a_color = gl.get_attrib_location(program, "a_Color").ok_or("no a_Color")?;
    gl.vertex_attrib_pointer_f32(a_color, 3, FLOAT, false, FSIZE * 5, FSIZE * 2);
    gl.enable_vertex_attrib_array(a_color);
    Ok(n)
}

fn main() -> ExitCode {
    lesson!(gles_shaders::LESSON_02_VARYING_COLOR)
        .zh("通过 varying 变量把每个顶点的颜色传给片元着色器")
        .scene("points", "")
        .run(start)
}
