//! Compiles two shaders, links them, and draws one triangle.
//!
//! The program begins at `start`. Rust's `main` is at the end.

use gles_canvas::*;

fn start(gl: Gl, page: Page) -> Result {
    let vertex_source = page.shader_text("triangle.vert")?;
    let fragment_source = page.shader_text("color.frag")?;
    let program = init_shaders(gl, &vertex_source, &fragment_source)?;
    let n = init_vertex_buffers(gl, program, page.get(TOP))?;

    // A uniform has one value for the whole draw.
    let u_color = gl.get_uniform_location(program, "u_Color");
    gl.uniform_4_f32(u_color.as_ref(), 1.0, page.get(GREEN), 0.0, 1.0);

    gl.clear_color(0.1, 0.2, 0.3, 1.0);
    gl.clear(COLOR_BUFFER_BIT);
    gl.draw_arrays(TRIANGLES, 0, n);
    Ok(())
}

// From lesson 01 on, page.init_shaders makes these calls.
fn init_shaders(gl: Gl, vertex_source: &str, fragment_source: &str) -> Result<Program> {
    let vertex_shader = load_shader(gl, VERTEX_SHADER, vertex_source)?;
    let fragment_shader = load_shader(gl, FRAGMENT_SHADER, fragment_source)?;

    let program = gl.create_program()?;
    gl.attach_shader(program, vertex_shader);
    gl.attach_shader(program, fragment_shader);
    gl.link_program(program);
    if !gl.get_program_link_status(program) {
        return Err(format!("could not link: {}", gl.get_program_info_log(program)).into());
    }

    gl.use_program(Some(program));
    Ok(program)
}

fn load_shader(gl: Gl, kind: u32, source: &str) -> Result<Shader> {
    let shader = gl.create_shader(kind)?;
    gl.shader_source(shader, source);
    gl.compile_shader(shader);

    // Compiling returns nothing, so we have to ask whether it worked.
    if !gl.get_shader_compile_status(shader) {
        return Err(format!("could not compile: {}", gl.get_shader_info_log(shader)).into());
    }
    Ok(shader)
}

fn init_vertex_buffers(gl: Gl, program: Program, top: f32) -> Result<i32> {
    #[rustfmt::skip]
    let vertices: [f32; _] = [
        // x,  y
         0.0,  top,
        -0.5, -0.5,
         0.5, -0.5,
    ];
    let n = 3;

    // Copy the numbers to where the graphics processor can read them.
    let vertex_buffer = gl.create_buffer()?;
    gl.bind_buffer(ARRAY_BUFFER, Some(vertex_buffer));
    gl.buffer_data_u8_slice(ARRAY_BUFFER, cast_slice(&vertices), STATIC_DRAW);

    // a_Position takes two floats from that buffer for each vertex.
    let a_position = gl.get_attrib_location(program, "a_Position").ok_or("no a_Position")?;
    gl.vertex_attrib_pointer_f32(a_position, 2, FLOAT, false, 0, 0);
    gl.enable_vertex_attrib_array(a_position);
    Ok(n)
}

const TOP: Control<f32> =
    Control::number("top", 't', "The top vertex's y", &[0.5, 1.0, 1.5, 0.0], 100.0)
        .zh("顶部顶点的 y 坐标");
const GREEN: Control<f32> =
    Control::number("green", 'g', "The green in u_Color", &[0.5, 1.0, 0.0], 1.0)
        .zh("u_Color 的绿色分量");

fn main() -> ExitCode {
    lesson!(gles_shaders::LESSON_00_FIRST_TRIANGLE)
        .zh("编译并链接两个着色器，画出一个三角形")
        .control(TOP)
        .control(GREEN)
        .scene("triangle", "")
        .scene("wide", "--size 600x200")
        .scene("clipped", "--top 1.5")
        .scene("yellow", "--green 1")
        .run(start)
}
