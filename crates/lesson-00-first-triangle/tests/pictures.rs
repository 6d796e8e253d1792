//! Holds the lesson's pictures against values worked out on the CPU.

use gles_testing::*;

const LESSON: &str = env!("CARGO_BIN_EXE_lesson-00-first-triangle");

const BACKGROUND: Vec3 = vec3(0.1, 0.2, 0.3);
const FRAGMENT: &str = include_str!("../../../shaders/lesson-00-first-triangle/color.frag");

/// The triangle (0, top), (-0.5, -0.5), (0.5, -0.5), in the colour (1, green, 0).
fn triangle(top: f32, green: f32) -> impl Fn(Point) -> Vec3 {
    move |point| {
        let Vec2 { x, y } = point.clip();
        let half_width = 0.5 * (top - y) / (top + 0.5);
        if y > -0.5 && x.abs() < half_width { vec3(1.0, green, 0.0) } else { BACKGROUND }
    }
}

fn vertex_shader(position: &str) -> String {
    format!("#version 100\nattribute vec4 a_Position;\nvoid main() {{ gl_Position = {position}; }}")
}

#[test]
fn the_coordinates_span_any_canvas() {
    case(LESSON, "").size(40, 40).check(triangle(0.5, 0.5));
    case(LESSON, "").size(60, 20).check(triangle(0.5, 0.5));
}

#[test]
fn the_uniform_colours_every_fragment() {
    case(LESSON, "--green 0.2").size(40, 40).check(triangle(0.5, 0.2));
}

#[test]
fn clipping_cuts_the_triangle_and_moves_no_vertex() {
    case(LESSON, "--top 1.5").size(40, 40).check(triangle(1.5, 0.5));
}

#[test]
fn scaling_w_with_x_and_y_changes_nothing() {
    case(LESSON, "")
        .shaders(&[("triangle.vert", &vertex_shader("a_Position * 0.5")), ("color.frag", FRAGMENT)])
        .size(40, 40)
        .check(triangle(0.5, 0.5));
}

#[test]
fn an_int_does_not_become_a_float() {
    case(LESSON, "")
        .shaders(&[("triangle.vert", &vertex_shader("a_Position * 2")), ("color.frag", FRAGMENT)])
        .fails_with("could not compile");
}
