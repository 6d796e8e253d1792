//! Holds the lesson's pictures against values worked out on the CPU.

use gles_testing::*;

const LESSON: &str = env!("CARGO_BIN_EXE_lesson-03-colored-triangle");

/// The weights of the vertices (0, 0.5), (-0.5, -0.5) and (0.5, -0.5), inside the triangle.
fn barycentric(point: Point) -> Option<Vec3> {
    let Vec2 { x, y } = point.clip();
    let top = y + 0.5;
    let weights = vec3(top, (1.0 - top) / 2.0 - x, (1.0 - top) / 2.0 + x);
    (weights.min_element() >= 0.0).then_some(weights)
}

#[test]
fn red_green_and_blue_are_the_barycentric_weights() {
    let expected = |point| barycentric(point).unwrap_or(BLACK);
    case(LESSON, "--scene fragments").check(expected);
    case(LESSON, "").size(101, 77).check(expected);
}

#[test]
fn frag_coord_counts_pixel_centres_from_the_bottom_left() {
    // On so small a canvas, half a pixel is 6 levels or more.
    case(LESSON, "--color frag-coord").size(21, 14).check(|point| {
        barycentric(point).map_or(BLACK, |_| vec3(point.unit().x, 0.0, point.unit().y))
    });
}

/// How far along the line a pixel is, from 0 to 1, if it is on the line.
fn along_line(point: Point) -> Option<f32> {
    let is_diagonal = point.pixel.x.floor() == point.pixel.y.floor();
    point.in_square().filter(|_| is_diagonal).map(|place| place.x)
}

#[test]
fn the_line_fades_from_red_to_blue() {
    case(LESSON, "--shape line")
        .size(40, 40)
        .check(|point| along_line(point).map_or(BLACK, |along| Vec3::X.lerp(Vec3::Z, along)));
}

#[test]
fn the_line_can_be_coloured_by_position_too() {
    case(LESSON, "--shape line --color frag-coord").size(40, 40).check(|point| {
        along_line(point).map_or(BLACK, |_| vec3(point.unit().x, 0.0, point.unit().y))
    });
}
