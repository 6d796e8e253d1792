//! For `cargo xtask bench`: the seconds that a frame of 1,000 draws takes through the layer, and
//! through raw glow on the same objects. The triangles are tiny, so that the calls are the cost.

use gles_canvas::for_tools::{ApiChoice, headless};
use gles_canvas::*;
use glow::HasContext;
use std::time::Instant;

const VERTEX: &str = "attribute vec2 a_Position; uniform vec2 u_Place;
void main() { gl_Position = vec4(a_Position + u_Place, 0.0, 1.0); }";
const FRAGMENT: &str = "void main() { gl_FragColor = vec4(1.0); }";
const FRAMES: usize = 1001;

/// The same text for both, as the layer has glow's methods.
macro_rules! time_frame {
    ($gl:expr, $u_place:expr) => {{
        let start = Instant::now();
        $gl.clear(COLOR_BUFFER_BIT);
        for n in 0..1000 {
            let [x, y] = [n % 40, n / 40].map(|step| step as f32 / 21.0 - 1.0);
            $gl.uniform_2_f32($u_place.as_ref(), x, y);
            $gl.draw_arrays(TRIANGLES, 0, 3);
        }
        $gl.finish();
        start.elapsed().as_secs_f64()
    }};
}

fn main() -> Result {
    // SAFETY: this is the only context.
    let host = unsafe { headless(ApiChoice::Auto) }?;
    host.reset([400, 400])?;
    let gl = host.gl();
    let program = gl.create_program()?;
    for (kind, source) in [(VERTEX_SHADER, VERTEX), (FRAGMENT_SHADER, FRAGMENT)] {
        let shader = gl.create_shader(kind)?;
        gl.shader_source(shader, source);
        gl.compile_shader(shader);
        gl.attach_shader(program, shader);
    }
    gl.bind_attrib_location(program, 0, "a_Position");
    gl.link_program(program);
    gl.use_program(Some(program));
    let triangle: [f32; _] = [0.0, 0.0, 0.02, 0.0, 0.0, 0.02];
    gl.bind_buffer(ARRAY_BUFFER, Some(gl.create_buffer()?));
    gl.buffer_data_u8_slice(ARRAY_BUFFER, cast_slice(&triangle), STATIC_DRAW);
    gl.vertex_attrib_pointer_f32(0, 2, FLOAT, false, 0, 0);
    gl.enable_vertex_attrib_array(0);
    let u_place = gl.get_uniform_location(program, "u_Place");

    // As in a window, where only the first frame is captured.
    host.set_capturing(false);
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..FRAMES {
        times[0].push(time_frame!(gl, u_place));
        host.end_frame();
        // SAFETY: these are the calls that the layer has just accepted.
        times[1].push(unsafe {
            host.lend_driver(|raw| {
                let program = raw.get_parameter_program(glow::CURRENT_PROGRAM);
                // The driver knows the uniform by the name that the front end wrote.
                let u_place = program.and_then(|program| {
                    raw.get_uniform_location(program, &raw.get_active_uniform(program, 0)?.name)
                });
                assert!(u_place.is_some(), "raw glow would skip the uniform");
                raw.enable_vertex_attrib_array(0);
                time_frame!(raw, u_place)
            })
        });
    }
    if let Some(why) = host.take_explanations("").pop() {
        return Err(why.text.into());
    }
    times.iter_mut().for_each(|times| times.sort_by(f64::total_cmp));
    println!("{:?}", times.map(|times| times[FRAMES / 2]));
    Ok(())
}
