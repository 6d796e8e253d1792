//! Holds the lesson's pictures against values worked out on the CPU.

use gles_testing::*;

const LESSON: &str = env!("CARGO_BIN_EXE_lesson-09-texture-arithmetic");

const OPS: [&str; 6] = ["first", "second", "multiply", "divide", "add", "subtract"];

fn apply(op: &str, first: Vec3, second: Vec3) -> Vec3 {
    match op {
        "first" => first,
        "second" => second,
        "multiply" => first * second,
        "divide" => first / second,
        "add" => first + second,
        _ => first - second,
    }
}

#[test]
fn each_operation_combines_the_texels_and_is_clamped() {
    // One texel to a pixel, so that division has no filtering error to magnify.
    let mut rng = Rng::with_seed(9);
    for op in OPS {
        let (width, height) = (rng.u32(5..30), rng.u32(5..30));
        let first = Picture::noise(rng.u64(..), width, height);
        let second =
            Picture::from_fn(width, height, |_, _| [rng.u8(1..), rng.u8(1..), rng.u8(1..), 255]);
        case(LESSON, &format!("--op {op}"))
            .image(&first)
            .image(&second)
            .size(width, height)
            .check(|point| apply(op, first.nearest(point.unit()), second.nearest(point.unit())));
    }
}

#[test]
fn the_side_by_side_view_has_all_six() {
    let (first, second) =
        (Picture::noise(1, 31, 31), Picture::from_fn(1, 1, |_, _| [90, 160, 220, 255]));
    case(LESSON, "--view ops --load-order reverse")
        .image(&first)
        .image(&second)
        .size(100, 67)
        .check(|point| {
            point.in_grid(3, 2).map_or(Vec3::splat(0.2), |(cell, st)| {
                apply(OPS[cell], first.nearest(st), second.nearest(st))
            })
        });
}

#[test]
fn the_shader_settles_division_by_a_black_texel() {
    let first = Picture::from_fn(1, 1, |_, _| [0, 1, 200, 255]);
    let black = Picture::from_fn(1, 1, |_, _| [0, 0, 0, 255]);
    case(LESSON, "--op divide")
        .image(&first)
        .image(&black)
        .size(2, 2)
        .check(|_| vec3(0.0, 1.0, 1.0));
}

#[test]
fn two_photos_of_different_sizes_multiply() {
    let (first, second) = (Picture::photo(), Picture::noise(2, 3, 6));
    case(LESSON, "")
        .image(&first)
        .image(&second)
        .size(33, 21)
        .filtered()
        .check(|point| first.linear(point.unit()) * second.linear(point.unit()));
}
