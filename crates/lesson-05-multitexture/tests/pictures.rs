//! Holds the lesson's pictures against values worked out on the CPU.

use gles_testing::*;

const LESSON: &str = env!("CARGO_BIN_EXE_lesson-05-multitexture");

#[test]
fn texels_multiply_in_either_load_order() {
    let (first, photo) = (Picture::noise(1, 8, 4), Picture::photo());
    for flags in ["", "--load-order reverse"] {
        case(LESSON, flags).image(&first).image(&photo).size(52, 44).filtered().check(|point| {
            point.in_square().map_or(BLACK, |st| first.repeated(st) * photo.linear(st))
        });
    }
}

#[test]
fn a_unit_that_the_shader_does_not_sample_adds_nothing() {
    let vertex = include_str!("../../../shaders/lesson-05-multitexture/quad.vert");
    // Sampler 1 is read, so that it stays in the program, but it can't reach the canvas's colour.
    let fragment = "#version 100
        precision mediump float;
        uniform sampler2D u_Sampler0;
        uniform sampler2D u_Sampler1;
        varying vec2 v_TexCoord;
        void main() {
            gl_FragColor.rgb = texture2D(u_Sampler0, v_TexCoord).rgb;
            gl_FragColor.a = texture2D(u_Sampler1, v_TexCoord).a;
        }";
    let photo = Picture::photo();
    case(LESSON, "--load-order reverse")
        .shaders(&[("quad.vert", vertex), ("multiply.frag", fragment)])
        .image(&photo)
        .image(&Picture::noise(2, 4, 4))
        .size(40, 40)
        .filtered()
        .check(|point| point.in_square().map_or(BLACK, |st| photo.linear(st)));
}
