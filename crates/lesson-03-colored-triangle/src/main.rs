//! Assembles vertices into a shape, and colours each fragment that it covers.
//!
//! It follows the article 颜色与纹理. `start` is the article's `main`, and Rust's `main` is at the end.

use gles_canvas::*;

// 几何形状的装配和光栅化: the last section's main, with TRIANGLES in place of POINTS.
fn start(gl: Gl, page: Page) -> Result {
    let program = page.init_shaders("color.vert", "varying.frag")?;
    let n = init_vertex_buffers(gl, program)?;

    gl.clear_color(0.0, 0.0, 0.0, 1.0);
    gl.clear(COLOR_BUFFER_BIT);
    gl.draw_arrays(TRIANGLES, 0, n);
    Ok(())
}

// 顶点着色器与片元着色器之间通讯: initVertexBuffers, which this section uses unchanged.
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

    let a_color = gl.get_attrib_location(program, "a_Color").ok_or("no a_Color")?;
    gl.vertex_attrib_pointer_f32(a_color, 3, FLOAT, false, FSIZE * 5, FSIZE * 2);
    gl.enable_vertex_attrib_array(a_color);
    Ok(n)
}

// 调用片元着色器: the triangle, coloured by the position of each fragment.
fn start_frag_coord(gl: Gl, page: Page) -> Result {
    let program = page.init_shaders("position.vert", "frag-coord.frag")?;
    let n = init_position_buffer(gl, program, &[0.0, 0.5, -0.5, -0.5, 0.5, -0.5])?;
    init_size_uniforms(gl, program);

    gl.clear_color(0.0, 0.0, 0.0, 1.0);
    gl.clear(COLOR_BUFFER_BIT);
    gl.draw_arrays(TRIANGLES, 0, n);
    Ok(())
}

// 调用片元着色器: the canvas's size goes to u_Width and u_Height.
fn init_size_uniforms(gl: Gl, program: Program) {
    let u_width = gl.get_uniform_location(program, "u_Width");
    let u_height = gl.get_uniform_location(program, "u_Height");
    gl.uniform_1_f32(u_width.as_ref(), gl.drawing_buffer_width() as f32);
    gl.uniform_1_f32(u_height.as_ref(), gl.drawing_buffer_height() as f32);
}

// These vertices have only an x and a y, as the fragment shader needs no colours.
fn init_position_buffer(gl: Gl, program: Program, vertices: &[f32]) -> Result<i32> {
    let vertex_buffer = gl.create_buffer()?;
    gl.bind_buffer(ARRAY_BUFFER, Some(vertex_buffer));
    gl.buffer_data_u8_slice(ARRAY_BUFFER, cast_slice(vertices), STATIC_DRAW);

    let a_position = gl.get_attrib_location(program, "a_Position").ok_or("no a_Position")?;
    gl.vertex_attrib_pointer_f32(a_position, 2, FLOAT, false, 0, 0);
    gl.enable_vertex_attrib_array(a_position);
    Ok(vertices.len() as i32 / 2)
}

// varying 变量的作用和内插过程: the line from red to blue.
fn start_line(gl: Gl, page: Page) -> Result {
    let program = page.init_shaders("color.vert", "varying.frag")?;
    let n = init_line_buffer(gl, program)?;

    gl.clear_color(0.0, 0.0, 0.0, 1.0);
    gl.clear(COLOR_BUFFER_BIT);
    gl.draw_arrays(LINES, 0, n);
    Ok(())
}

// varying 变量的作用和内插过程: the line's two ends.
fn init_line_buffer(gl: Gl, program: Program) -> Result<i32> {
    #[rustfmt::skip]
    let vertices_colors: [f32; _] = [
        // x,  y,    r,   g,   b
        -0.5, -0.5,  1.0, 0.0, 0.0,
         0.5,  0.5,  0.0, 0.0, 1.0,
    ];
    let n = 2;

    let vertex_color_buffer = gl.create_buffer()?;
    gl.bind_buffer(ARRAY_BUFFER, Some(vertex_color_buffer));
    gl.buffer_data_u8_slice(ARRAY_BUFFER, cast_slice(&vertices_colors), STATIC_DRAW);

    const FSIZE: i32 = size_of::<f32>() as i32;
    let a_position = gl.get_attrib_location(program, "a_Position").ok_or("no a_Position")?;
    gl.vertex_attrib_pointer_f32(a_position, 2, FLOAT, false, FSIZE * 5, 0);
    gl.enable_vertex_attrib_array(a_position);

    let a_color = gl.get_attrib_location(program, "a_Color").ok_or("no a_Color")?;
    gl.vertex_attrib_pointer_f32(a_color, 3, FLOAT, false, FSIZE * 5, FSIZE * 2);
    gl.enable_vertex_attrib_array(a_color);
    Ok(n)
}

// A variant: the line, coloured by the position of each fragment.
fn start_frag_coord_line(gl: Gl, page: Page) -> Result {
    let program = page.init_shaders("position.vert", "frag-coord.frag")?;
    let n = init_position_buffer(gl, program, &[-0.5, -0.5, 0.5, 0.5])?;
    init_size_uniforms(gl, program);

    gl.clear_color(0.0, 0.0, 0.0, 1.0);
    gl.clear(COLOR_BUFFER_BIT);
    gl.draw_arrays(LINES, 0, n);
    Ok(())
}

// Runs the program that the controls ask for.
fn choose(gl: Gl, page: Page) -> Result {
    if page.get(COLOR) == "varying" {
        if page.get(SHAPE) == "triangle" { start(gl, page) } else { start_line(gl, page) }
    } else if page.get(SHAPE) == "triangle" {
        start_frag_coord(gl, page)
    } else {
        start_frag_coord_line(gl, page)
    }
}

const SHAPE: Control<&str> =
    Control::words("shape", 'v', "The vertices", &["triangle", "line"]).zh("使用哪一组顶点");
const COLOR: Control<&str> =
    Control::words("color", 'c', "Where a fragment gets its colour", &["varying", "frag-coord"])
        .zh("片元的颜色从哪里来");

fn main() -> ExitCode {
    lesson!(gles_shaders::LESSON_03_COLORED_TRIANGLE)
        .zh("把顶点装配成图形，再给它覆盖的每个片元上色")
        .control(SHAPE)
        .control(COLOR)
        .scene("interpolated", "")
        .scene("frag-coord", "--color frag-coord")
        .scene("line", "--shape line")
        .scene("fragments", "--size 12x12")
        .run(choose)
}
