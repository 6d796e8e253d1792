//! Holds the lesson's pictures against values worked out on the CPU.

use gles_testing::*;

const LESSON: &str = env!("CARGO_BIN_EXE_lesson-04-textured-quad");

fn on_square(color: impl Fn(Vec2) -> Vec3) -> impl Fn(Point) -> Vec3 {
    move |point| point.in_square().map_or(BLACK, &color)
}

#[test]
fn st_0_1_is_the_top_left_corner() {
    let picture = Picture::noise(1, 4, 8);
    case(LESSON, "")
        .image(&picture)
        .size(52, 36)
        .filtered()
        .check(on_square(|st| picture.repeated(st)));
}

#[test]
fn without_the_flip_the_picture_is_upside_down() {
    let picture = Picture::noise(2, 4, 4);
    case(LESSON, "--flip-y off --filter nearest")
        .image(&picture)
        .size(32, 32)
        .check(on_square(|st| picture.nearest(vec2(st.x, 1.0 - st.y))));
}

#[test]
fn one_minus_t_does_what_the_flip_does() {
    let vertex = include_str!("../../../shaders/lesson-04-textured-quad/quad.vert");
    let fragment = "#version 100
        precision mediump float;
        uniform sampler2D u_Sampler;
        varying vec2 v_TexCoord;
        void main() { gl_FragColor = texture2D(u_Sampler, vec2(v_TexCoord.s, 1.0 - v_TexCoord.t)); }";
    let picture = Picture::noise(3, 4, 4);
    case(LESSON, "--flip-y off --filter nearest")
        .shaders(&[("quad.vert", vertex), ("texture.frag", fragment)])
        .image(&picture)
        .size(32, 32)
        .check(on_square(|st| picture.nearest(st)));
}

#[test]
fn st_may_leave_0_to_1() {
    let picture = Picture::noise(4, 4, 4);
    for (clamp, wrap) in [("on", Wrap::Clamp), ("off", Wrap::Repeat)] {
        let flags = format!("--coords wide --filter nearest --clamp {clamp}");
        case(LESSON, &flags).image(&picture).size(32, 32).check(on_square(|place| {
            let st = vec2(-0.3, -0.2) + place * vec2(2.0, 1.9);
            picture.sample(st, Filter::Nearest, [wrap; 2]).truncate()
        }));
    }
}

#[test]
fn a_photo_shows_and_is_not_rescaled() {
    // Rescaled to a power of two, it would not have 7 by 5 equal blocks.
    let photo = Picture::photo();
    case(LESSON, "--filter nearest")
        .image(&photo)
        .size(56, 40)
        .check(on_square(|st| photo.nearest(st)));
    case(LESSON, "").image(&photo).size(56, 40).filtered().check(on_square(|st| photo.linear(st)));
}

#[test]
fn a_photo_that_repeats_is_black() {
    case(LESSON, "--clamp off")
        .image(&Picture::photo())
        .size(8, 8)
        .explains("not-power-of-two")
        .check(|_| BLACK);
}
