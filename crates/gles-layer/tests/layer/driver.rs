//! What the canvas gets from the driver.

use crate::common::*;
use gles_canvas::*;

/// CI reads what this prints, to be sure of which driver it has been given.
#[test]
fn the_canvas_has_the_depth_and_stencil_that_it_reports() {
    on_each_api(2, 2, |host| {
        let gl = host.gl();
        let [depth, stencil] = [DEPTH_BITS, STENCIL_BITS].map(|name| gl.get_parameter_i32(name));
        let [version, renderer] = [VERSION, RENDERER].map(|name| gl.get_parameter_string(name));
        println!("{version} on {renderer}: depth {depth}, stencil {stencil}");

        // Its depth is a millionth more than 0.6, which takes 20 bits to tell.
        let vertex = "attribute vec2 a_Position;
            void main() { gl_Position = vec4(a_Position, 0.200002, 1.0); }";
        let white = program(gl, vertex, "void main() { gl_FragColor = vec4(1.0); }");
        attribute(gl, white, "a_Position", 2, &SQUARE);
        let passes = |test| {
            gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);
            gl.enable(test);
            gl.draw_arrays(TRIANGLE_STRIP, 0, 4);
            gl.disable(test);
            host.pixels().rgba(0, 0)[0] == 255
        };
        gl.clear_depth_f32(0.6);
        gl.depth_func(GREATER);
        assert_eq!(depth, if passes(DEPTH_TEST) { 24 } else { 16 });
        gl.stencil_func(NEVER, 0, 0xff);
        assert_eq!(stencil, if passes(STENCIL_TEST) { 0 } else { 8 });
    });
}
