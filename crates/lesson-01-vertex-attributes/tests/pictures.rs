//! Holds the lesson's pictures against values worked out on the CPU.

use gles_testing::*;

const LESSON: &str = env!("CARGO_BIN_EXE_lesson-01-vertex-attributes");

fn points(point: Point) -> Vec3 {
    let points = [(vec2(0.0, 0.5), 10.0), (vec2(-0.5, -0.5), 20.0), (vec2(0.5, -0.5), 30.0)];
    let covers = |&(position, side): &(Vec2, f32)| {
        let centre = (position + 1.0) / 2.0 * point.size;
        (point.pixel - centre).abs().max_element() < side / 2.0
    };
    if points.iter().any(covers) { Vec3::X } else { BLACK }
}

#[test]
fn both_layouts_draw_squares_of_10_20_and_30_pixels() {
    case(LESSON, "--layout two-buffers").size(120, 100).check(points);
    case(LESSON, "--layout interleaved").size(120, 100).check(points);
}

#[test]
fn points_keep_their_size_on_an_odd_canvas() {
    case(LESSON, "").size(83, 67).check(points);
}
