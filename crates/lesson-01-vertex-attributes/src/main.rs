//! Gives each vertex a position and a size, from two buffers or from one.
//!
//! It follows the article 颜色与纹理. `start` is the article's `main`, and Rust's `main` is at the end.

use gles_canvas::*;

// 关键代码: the first main, which draws from two buffers.
fn start(gl: Gl, page: Page) -> Result {
    let program = page.init_shaders("point.vert", "red.frag")?;
    let n = init_vertex_buffers(gl, program)?;

    gl.clear_color(0.0, 0.0, 0.0, 1.0);
    gl.clear(COLOR_BUFFER_BIT);
    gl.draw_arrays(POINTS, 0, n);
    Ok(())
}

// 关键代码: the first initVertexBuffers.
fn init_vertex_buffers(gl: Gl, program: Program) -> Result<i32> {
    let vertices: [f32; _] = [0.0, 0.5, -0.5, -0.5, 0.5, -0.5];
    let n = 3;
    let sizes: [f32; _] = [10.0, 20.0, 30.0];

    let vertex_buffer = gl.create_buffer()?;
    let size_buffer = gl.create_buffer()?;

    // An attribute keeps the buffer that is bound when its pointer is set.
    gl.bind_buffer(ARRAY_BUFFER, Some(vertex_buffer));
    gl.buffer_data_u8_slice(ARRAY_BUFFER, cast_slice(&vertices), STATIC_DRAW);
    let a_position = gl.get_attrib_location(program, "a_Position").ok_or("no a_Position")?;
    gl.vertex_attrib_pointer_f32(a_position, 2, FLOAT, false, 0, 0);
    gl.enable_vertex_attrib_array(a_position);

    // The sizes take the same steps.
    gl.bind_buffer(ARRAY_BUFFER, Some(size_buffer));
    gl.buffer_data_u8_slice(ARRAY_BUFFER, cast_slice(&sizes), STATIC_DRAW);
    let a_point_size = gl.get_attrib_location(program, "a_PointSize").ok_or("no a_PointSize")?;
    gl.vertex_attrib_pointer_f32(a_point_size, 1, FLOAT, false, 0, 0);
    gl.enable_vertex_attrib_array(a_point_size);

    gl.bind_buffer(ARRAY_BUFFER, None);
    Ok(n)
}

// 关键代码: the second main, which draws from one buffer.
fn start_interleaved(gl: Gl, page: Page) -> Result {
    let program = page.init_shaders("point.vert", "red.frag")?;
    let n = init_interleaved_buffer(gl, program)?;

    gl.clear_color(0.0, 0.0, 0.0, 1.0);
    gl.clear(COLOR_BUFFER_BIT);
    gl.draw_arrays(POINTS, 0, n);
    Ok(())
}

// 关键代码: the second initVertexBuffers.
fn init_interleaved_buffer(gl: Gl, program: Program) -> Result<i32> {
    #[rustfmt::skip]
    let vertices_sizes: [f32; _] = [
        // x,  y,   size
         0.0,  0.5, 10.0,
        -0.5, -0.5, 20.0,
         0.5, -0.5, 30.0,
    ];
    let n = 3;

    let vertex_size_buffer = gl.create_buffer()?;
    gl.bind_buffer(ARRAY_BUFFER, Some(vertex_size_buffer));
    gl.buffer_data_u8_slice(ARRAY_BUFFER, cast_slice(&vertices_sizes), STATIC_DRAW);

    const FSIZE: i32 = size_of::<f32>() as i32;
    let a_position = gl.get_attrib_location(program, "a_Position").ok_or("no a_Position")?;
    gl.vertex_attrib_pointer_f32(a_position, 2, FLOAT, false, FSIZE * 3, 0);
    gl.enable_vertex_attrib_array(a_position);

    // The stride spans a whole vertex, and the offset skips x and y.
    let a_point_size = gl.get_attrib_location(program, "a_PointSize").ok_or("no a_PointSize")?;
    gl.vertex_attrib_pointer_f32(a_point_size, 1, FLOAT, false, FSIZE * 3, FSIZE * 2);
    gl.enable_vertex_attrib_array(a_point_size);

    gl.bind_buffer(ARRAY_BUFFER, None);
    Ok(n)
}

// Runs whichever of the article's two programs the control asks for.
fn choose(gl: Gl, page: Page) -> Result {
    if page.get(LAYOUT) == "interleaved" { start_interleaved(gl, page) } else { start(gl, page) }
}

const LAYOUT: Control<&str> =
    Control::words("layout", 'l', "How the data is stored", &["two-buffers", "interleaved"])
        .zh("数据的存放方式");

fn main() -> ExitCode {
    lesson!(gles_shaders::LESSON_01_VERTEX_ATTRIBUTES)
        .zh("用两个或一个缓冲区，给每个顶点传入位置和尺寸")
        .control(LAYOUT)
        .scene("two-buffers", "")
        .scene("interleaved", "--layout interleaved")
        .run(choose)
}
