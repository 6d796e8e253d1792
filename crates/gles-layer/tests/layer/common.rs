//! Runs a test's GL calls on a fresh canvas, once for each API that the platform has.

use gles_canvas::for_tools::{ApiChoice, headless};
use gles_canvas::*;
use gles_layer::Host;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, LazyLock};

/// Only Linux is likely to have both, and Windows allows a process one headless canvas.
/// `GLES_API` chooses one.
static APIS: LazyLock<Vec<ApiChoice>> = LazyLock::new(|| match ApiChoice::named(None).unwrap() {
    ApiChoice::Auto if cfg!(target_os = "linux") => vec![ApiChoice::Gles, ApiChoice::Gl],
    chosen => vec![chosen],
});

type Job = Box<dyn FnOnce(&Host) + Send>;

/// A context belongs to one thread, so each API has a thread that all tests share.
static WORKERS: LazyLock<Vec<Sender<Job>>> = LazyLock::new(|| {
    let spawn = |&api| {
        let (sender, jobs) = channel::<Job>();
        std::thread::spawn(move || {
            // SAFETY: this new thread makes no other context.
            let host = unsafe { headless(api) }.unwrap_or_else(|error| panic!("{error}"));
            jobs.iter().for_each(|job| job(&host));
        });
        sender
    };
    APIS.iter().map(spawn).collect()
});

/// Calls `test` with an empty canvas of this size.
pub fn on_each_api(width: u32, height: u32, test: impl Fn(&Host) + Send + Sync + 'static) {
    let test = Arc::new(test);
    for (worker, api) in WORKERS.iter().zip(&*APIS) {
        let (test, (done, outcome)) = (test.clone(), channel());
        let job = move |host: &Host| {
            let run = || {
                host.reset([width, height]).unwrap();
                test(host);
            };
            done.send(catch_unwind(AssertUnwindSafe(run))).unwrap();
        };
        worker.send(Box::new(job)).expect("no GL context");
        if let Err(panic) = outcome.recv().expect("no GL context") {
            eprintln!("failed with {api:?}: {:?}", panic.downcast_ref::<String>());
            resume_unwind(panic);
        }
    }
}

/// Compiles and links, and uses the program if that works.
pub fn program(gl: Gl, vertex: &str, fragment: &str) -> Program {
    let program = gl.create_program().unwrap();
    for (kind, source) in [(VERTEX_SHADER, vertex), (FRAGMENT_SHADER, fragment)] {
        let shader = gl.create_shader(kind).unwrap();

        gl.shader_source(shader, source);
        gl.compile_shader(shader);
        if !gl.get_shader_compile_status(shader) {
            return program;
        }
        gl.attach_shader(program, shader);
    }
    gl.link_program(program);
    if gl.get_program_link_status(program) {
        gl.use_program(Some(program));
    }
    program
}

/// Feeds an attribute from a new buffer, `size` numbers a vertex, and returns its location.
pub fn attribute(gl: Gl, program: Program, name: &str, size: i32, data: &[f32]) -> u32 {
    gl.bind_buffer(ARRAY_BUFFER, Some(gl.create_buffer().unwrap()));
    gl.buffer_data_u8_slice(ARRAY_BUFFER, cast_slice(data), STATIC_DRAW);
    let location = gl.get_attrib_location(program, name).unwrap();
    gl.vertex_attrib_pointer_f32(location, size, FLOAT, false, 0, 0);
    gl.enable_vertex_attrib_array(location);
    location
}

/// The canvas's corners, as a triangle strip.
pub const SQUARE: [f32; 8] = [-1.0, -1.0, 1.0, -1.0, -1.0, 1.0, 1.0, 1.0];

/// Prepares a square that fills the canvas with whatever `u_Sampler` reads.
pub fn sampling_square(gl: Gl) -> Program {
    let vertex = "attribute vec2 a_Position; varying vec2 v_Place;
        void main() { gl_Position = vec4(a_Position, 0.0, 1.0); v_Place = a_Position * 0.5 + 0.5; }";
    let fragment = "uniform sampler2D u_Sampler; varying highp vec2 v_Place;
        void main() { gl_FragColor = texture2D(u_Sampler, v_Place); }";
    let program = program(gl, vertex, fragment);
    attribute(gl, program, "a_Position", 2, &SQUARE);
    program
}

/// The codes of the explanations given since this was last asked.
pub fn codes(host: &Host) -> Vec<String> {
    host.take_explanations("").into_iter().map(|why| why.code).collect()
}
