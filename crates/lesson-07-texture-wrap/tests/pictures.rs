//! Holds the lesson's pictures against values worked out on the CPU.

use gles_testing::*;

const LESSON: &str = env!("CARGO_BIN_EXE_lesson-07-texture-wrap");

const WRAPS: [(&str, Wrap); 3] =
    [("repeat", Wrap::Repeat), ("clamp-to-edge", Wrap::Clamp), ("mirrored-repeat", Wrap::Mirror)];

#[test]
fn all_nine_pairs_of_wraps_side_by_side() {
    let picture = Picture::noise(1, 4, 2);
    case(LESSON, "--view wraps --range 2.5").image(&picture).size(104, 100).filtered().check(
        |point| {
            point.in_grid(3, 3).map_or(BLACK, |(cell, place)| {
                let wraps = [WRAPS[cell % 3].1, WRAPS[cell / 3].1];
                picture.sample(place * 2.5, Filter::Linear, wraps).truncate()
            })
        },
    );
}

#[test]
fn random_pictures_wrap_by_the_flags() {
    let mut rng = Rng::with_seed(7);
    for (s, t) in [(0, 1), (1, 2), (2, 0)] {
        let picture = Picture::noise(rng.u64(..), 2 << rng.u32(0..4), 2 << rng.u32(0..4));
        let range = 1.5 + 3.0 * rng.f32();
        let ((name_s, wrap_s), (name_t, wrap_t)) = (WRAPS[s], WRAPS[t]);
        case(LESSON, &format!("--wrap-s {name_s} --wrap-t {name_t} --range {range}"))
            .image(&picture)
            .size(rng.u32(20..60), rng.u32(20..60))
            .filtered()
            .check(|point| {
                picture.sample(point.unit() * range, Filter::Linear, [wrap_s, wrap_t]).truncate()
            });
    }
}

#[test]
fn a_photo_shows() {
    let photo = Picture::photo();
    case(LESSON, "")
        .image(&photo)
        .size(33, 21)
        .filtered()
        .check(|point| photo.linear(point.unit() * 1.6));
}

#[test]
fn one_side_that_is_not_a_power_of_two_makes_either_repeat_black() {
    for (flags, width, height) in [("--wrap-s repeat", 4, 3), ("--wrap-t mirrored-repeat", 6, 4)] {
        let picture = Picture::noise(2, width, height);
        case(LESSON, flags)
            .image(&picture)
            .size(8, 8)
            .explains("not-power-of-two")
            .check(|_| BLACK);
    }
}

#[test]
fn a_canvas_too_small_for_the_grid_is_no_error() {
    case(LESSON, "--view wraps").size(2, 1).check(|_| BLACK);
}
