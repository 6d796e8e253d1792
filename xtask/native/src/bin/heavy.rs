//! A heavy frame, to time `--pixel` against `--screenshot`.

use gles_canvas::*;

const VERTEX: &str = "attribute vec4 a_Position; uniform mat4 u_View; uniform vec2 u_Place; varying vec2 v_Place;
void main() { gl_Position = u_View * (a_Position + vec4(u_Place, 0.0, 0.0)); v_Place = a_Position.xy; }";
const FRAGMENT: &str =
    "varying highp vec2 v_Place; void main() { gl_FragColor = vec4(abs(v_Place), 1.0, 1.0); }";
const VIEW: [f32; 16] = [1., 0., 0., 0., 0., 1., 0., 0.3, 0., 0., 1., 0., 0., 0., 0., 1.];
const MESH: Control<bool> =
    Control::switch("mesh", 'm', "One mesh of 100,000 triangles, or else 1,000 squares");

/// Draws a grid of `side` by `side` squares, `draws` times.
fn draw(gl: Gl, side: u16, draws: u16) -> Result {
    let program = gl.create_program()?;
    for (kind, source) in [(VERTEX_SHADER, VERTEX), (FRAGMENT_SHADER, FRAGMENT)] {
        let shader = gl.create_shader(kind)?;
        gl.shader_source(shader, source);
        gl.compile_shader(shader);
        gl.attach_shader(program, shader);
    }
    gl.link_program(program);
    gl.use_program(Some(program));

    let (mut places, mut indices, row) = (Vec::new(), Vec::new(), side + 1);
    let scale = 2.0 / f32::from(side) / f32::from(draws).sqrt();
    for at in 0..row * row {
        places.push([f32::from(at % row) * scale - 1.0, f32::from(at / row) * scale - 1.0]);
        if at % row < side && at / row < side {
            indices.push([at, at + 1, at + row, at + row, at + 1, at + row + 1]);
        }
    }
    for (target, data) in
        [(ARRAY_BUFFER, cast_slice(&places)), (ELEMENT_ARRAY_BUFFER, cast_slice(&indices))]
    {
        gl.bind_buffer(target, Some(gl.create_buffer()?));
        gl.buffer_data_u8_slice(target, data, STATIC_DRAW);
    }
    gl.vertex_attrib_pointer_f32(0, 2, FLOAT, false, 0, 0);
    gl.enable_vertex_attrib_array(0);
    gl.uniform_matrix_4_f32_slice(
        gl.get_uniform_location(program, "u_View").as_ref(),
        false,
        &VIEW,
    );
    let u_place = gl.get_uniform_location(program, "u_Place");
    for n in 0..draws {
        gl.uniform_2_f32(u_place.as_ref(), f32::from(n % 32) / 16.0, f32::from(n / 32) / 16.0);
        gl.draw_elements(TRIANGLES, 6 * indices.len() as i32, UNSIGNED_SHORT, 0);
    }
    Ok(())
}

fn main() -> ExitCode {
    let lesson = Lesson::new("xtask-heavy", "A heavy frame", "", (".", &[]), ".")
        .control(MESH)
        .scene("heavy", "");
    lesson.run(|gl, page| if page.get(MESH) { draw(gl, 224, 1) } else { draw(gl, 1, 1000) })
}
