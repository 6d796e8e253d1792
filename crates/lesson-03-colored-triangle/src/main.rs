//! Assembles vertices into a shape, and colours each fragment that it covers.

use gles_canvas::*;

const SHAPE: Control<&str> = Control::words("shape", 'v', "The vertices", &["triangle", "line"]);
const COLOR: Control<&str> =
    Control::words("color", 'c', "Where a fragment gets its colour", &["varying", "frag-coord"]);

const FSIZE: i32 = size_of::<f32>() as i32;

fn main() -> ExitCode {
    lesson!(gles_shaders::LESSON_03_COLORED_TRIANGLE)
        .control(SHAPE)
        .control(COLOR)
        .scene("interpolated", "")
        .scene("frag-coord", "--color frag-coord")
        .scene("line", "--shape line")
        .scene("fragments", "--size 12x12")
        .run(start)
}

fn start(gl: Gl, page: Page) -> Result {
    let by_position = page.get(COLOR) == "frag-coord";
    let is_line = page.get(SHAPE) == "line";

    let fragment_shader = if by_position { "frag-coord.frag" } else { "varying.frag" };
    let program = page.init_shaders("color.vert", fragment_shader)?;
    let n = init_vertex_buffers(gl, program, is_line)?;

    if by_position {
        // gl_FragCoord counts pixels, so the shader divides it by the canvas's size.
        let u_width = gl.get_uniform_location(program, "u_Width");
        let u_height = gl.get_uniform_location(program, "u_Height");
        gl.uniform_1_f32(u_width.as_ref(), gl.drawing_buffer_width() as f32);
        gl.uniform_1_f32(u_height.as_ref(), gl.drawing_buffer_height() as f32);
    }

    // The first argument says what shape the vertices are assembled into.
    gl.clear_color(0.0, 0.0, 0.0, 1.0);
    gl.clear(COLOR_BUFFER_BIT);
    gl.draw_arrays(if is_line { LINES } else { TRIANGLES }, 0, n);
    Ok(())
}

fn init_vertex_buffers(gl: Gl, program: Program, is_line: bool) -> Result<i32> {
    #[rustfmt::skip]
    let triangle: &[f32] = &[
        // x,  y,    r,   g,   b
         0.0,  0.5,  1.0, 0.0, 0.0,
        -0.5, -0.5,  0.0, 1.0, 0.0,
         0.5, -0.5,  0.0, 0.0, 1.0,
    ];
    #[rustfmt::skip]
    let line: &[f32] = &[
        -0.5, -0.5,  1.0, 0.0, 0.0,
         0.5,  0.5,  0.0, 0.0, 1.0,
    ];
    let vertices_colors = if is_line { line } else { triangle };
    let n = vertices_colors.len() as i32 / 5;

    let vertex_color_buffer = gl.create_buffer()?;
    gl.bind_buffer(ARRAY_BUFFER, Some(vertex_color_buffer));
    gl.buffer_data_u8_slice(ARRAY_BUFFER, cast_slice(vertices_colors), STATIC_DRAW);

    let stride = FSIZE * 5;
    let a_position = gl.get_attrib_location(program, "a_Position").ok_or("no a_Position")?;
    gl.vertex_attrib_pointer_f32(a_position, 2, FLOAT, false, stride, 0);
    gl.enable_vertex_attrib_array(a_position);

    let a_color = gl.get_attrib_location(program, "a_Color").ok_or("no a_Color")?;
    gl.vertex_attrib_pointer_f32(a_color, 3, FLOAT, false, stride, FSIZE * 2);
    gl.enable_vertex_attrib_array(a_color);
    Ok(n)
}
