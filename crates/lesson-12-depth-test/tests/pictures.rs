//! Holds the lesson's pictures against values worked out on the CPU.

use gles_testing::*;

const LESSON: &str = env!("CARGO_BIN_EXE_lesson-12-depth-test");

const WARM: [[f32; 3]; 5] =
    [[1.0, 0.6, 0.0], [1.0, 0.2, 0.4], [0.6, 0.0, 0.0], [1.0, 0.8, 0.2], [0.6, 0.4, 0.2]];
const COOL: [[f32; 3]; 6] = [
    [0.2, 0.6, 1.0],
    [0.4, 0.2, 0.8],
    [0.6, 0.8, 1.0],
    [0.0, 0.2, 0.4],
    [0.0, 0.6, 0.4],
    [0.0, 0.4, 0.8],
];

/// Whether a new depth passes against the stored one.
type Passes = fn(&f32, &f32) -> bool;

fn check(flags: &str, first: &str, clear_depth: f32, seconds: f32, passes: Passes) {
    let spin = Mat4::from_rotation_y((55.0 * seconds).to_radians());
    let mut solids = [
        (Solid::pyramid(Mat4::from_translation(vec3(-0.7, 0.0, -8.0)) * spin), &WARM[..]),
        (Solid::cube(tumbled(vec3(0.7, 0.0, -8.0), 25.0 * seconds, 35.0 * seconds)), &COOL[..]),
    ];
    if first == "cube" {
        solids.reverse();
    }
    let flags = format!("{flags} --first {first} --clear-depth {clear_depth} --time {seconds}");
    case(LESSON, &format!("{flags} --near 0.1")).size(63, 55).snapped().check(|point| {
        let (mut color, mut depth) = (BLACK, clear_depth);
        for (solid, colors) in &solids {
            for hit in solid.hits(point) {
                if passes(&hit.depth(), &depth) {
                    (color, depth) = (colors[hit.face].into(), hit.depth());
                }
            }
        }
        color
    });
}

#[test]
fn the_nearest_face_shows_in_either_order_at_any_time() {
    let mut rng = Rng::with_seed(12);
    for first in ["pyramid", "cube", "pyramid", "cube"] {
        check("", first, 1.0, rng.f32() * 20.0, f32::lt);
    }
}

#[test]
fn with_the_test_off_the_last_face_shows() {
    for first in ["pyramid", "cube"] {
        check("--depth-test off", first, 1.0, 1.0, |_, _| true);
    }
}

#[test]
fn every_depth_function_compares_as_named() {
    let functions: [(&str, f32, Passes); 7] = [
        ("lequal", 1.0, f32::le),
        ("greater", 0.0, f32::gt),
        ("gequal", 0.0, f32::ge),
        ("equal", 1.0, f32::eq),
        ("notequal", 1.0, f32::ne),
        ("always", 0.0, |_, _| true),
        ("never", 1.0, |_, _| false),
    ];
    for (name, clear_depth, passes) in functions {
        check(&format!("--depth-func {name}"), "pyramid", clear_depth, 1.0, passes);
    }
}

#[test]
fn the_clear_depth_cuts_the_solids_at_a_distance() {
    // 0.9875 is about 7.4 in front of the eye.
    check("", "pyramid", 0.9875, 1.0, f32::lt);
}

#[test]
fn the_projection_reverses_the_order_of_z() {
    let projection =
        glam::camera::rh::proj::opengl::perspective(45_f32.to_radians(), 1.0, 0.1, 100.0);
    for (eye_z, projected_z) in [(-1.0, 0.802), (-5.0, 0.962)] {
        assert!((projection.project_point3(vec3(0.0, 0.0, eye_z)).z - projected_z).abs() < 0.0005);
    }
}
