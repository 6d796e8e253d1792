//! Holds the lesson's pictures against values worked out on the CPU.

use gles_testing::*;

const LESSON: &str = env!("CARGO_BIN_EXE_lesson-11-frame-loop");

fn cube(seconds: f32, color: impl Fn(Vec2) -> Vec3) -> impl Fn(Point) -> Vec3 {
    let cube = Solid::cube(tumbled(vec3(0.0, 0.0, -5.2), 15.0 * (seconds - 1.0), 45.0 * seconds));
    move |point| cube.nearest_hit(point).map_or(vec3(0.2, 0.4, 0.6), |hit| color(hit.st))
}

#[test]
fn a_photo_turns_with_the_clock_and_is_upright_on_all_six_faces() {
    let photo = Picture::photo();
    for (flags, seconds) in [("", 1.0), ("--time 3", 3.0), ("--time 6.5", 6.5), ("--time 21", 21.0)]
    {
        case(LESSON, flags)
            .image(&photo)
            .size(61, 47)
            .filtered()
            .snapped()
            .check(cube(seconds, |st| photo.linear(st)));
    }
}

#[test]
fn the_checkerboard_is_interpolated_in_space_and_not_across_the_screen() {
    // At this size no pixel is exactly on a face's edge, where st may repeat to the other side.
    case(LESSON, "--scene checkerboard").size(93, 87).snapped().check(cube(3.0, |st| {
        let is_light = (st * 8.0).floor().element_sum() % 2.0 == 0.0;
        Vec3::splat(if is_light { 1.0 } else { 0.2 })
    }));
}

#[test]
fn a_late_picture_leaves_the_cube_black_until_second_2() {
    let photo = Picture::photo();
    let late = |seconds| {
        case(LESSON, &format!("--late on --time {seconds}")).image(&photo).size(40, 40).snapped()
    };
    late(1.9).explains("no-image").check(cube(1.9, |_| BLACK));
    late(2.1).filtered().check(cube(2.1, |st| photo.linear(st)));
}

#[test]
fn mipmaps_turn_fine_stripes_grey() {
    let stripes =
        Picture::from_fn(256, 256, |x, _| [[0, 0, 0, 255], [200, 200, 200, 255]][x as usize % 2]);
    case(LESSON, "")
        .image(&stripes)
        .size(48, 48)
        .filtered()
        .snapped()
        .check(cube(1.0, |_| rgb(100, 100, 100)));
}
