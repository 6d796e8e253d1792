//! Holds the lesson's pictures against values worked out on the CPU.

use gles_testing::*;

const LESSON: &str = env!("CARGO_BIN_EXE_lesson-02-varying-color");

#[test]
fn each_point_has_its_own_colour() {
    let points =
        [(vec2(30.0, 30.0), Vec3::X), (vec2(15.0, 10.0), Vec3::Y), (vec2(45.0, 10.0), Vec3::Z)];
    case(LESSON, "").size(60, 40).check(|point| {
        let near =
            points.iter().find(|(centre, _)| (point.pixel - centre).abs().max_element() < 5.0);
        near.map_or(BLACK, |&(_, color)| color)
    });
}

#[test]
fn a_varying_needs_the_same_type_in_both_shaders() {
    let vertex = include_str!("../../../shaders/lesson-02-varying-color/color.vert");
    let fragment = "#version 100
        precision mediump float;
        varying vec3 v_Color;
        void main() { gl_FragColor = vec4(v_Color, 1.0); }";
    case(LESSON, "")
        .shaders(&[("color.vert", vertex), ("color.frag", fragment)])
        .fails_with("v_Color");
}
