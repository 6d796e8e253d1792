//! Holds the lesson's pictures against values worked out on the CPU.

use gles_testing::*;

const LESSON: &str = env!("CARGO_BIN_EXE_lesson-06-texture-filter");

/// The colours of `--source levels`, from level 0.
fn level_color(level: usize) -> Vec3 {
    let colors =
        [(255, 0, 0), (255, 204, 0), (0, 170, 85), (0, 0, 255), (255, 255, 255), (153, 153, 153)];
    let (red, green, blue) = colors[level];
    rgb(red, green, blue)
}

#[test]
fn random_pictures_magnify_by_the_mag_filter() {
    let mut rng = Rng::with_seed(6);
    for (name, filter) in [("nearest", Filter::Nearest), ("linear", Filter::Linear)].repeat(2) {
        let picture = Picture::noise(rng.u64(..), rng.u32(1..12), rng.u32(1..12));
        let range = 0.5 + rng.f32();
        case(LESSON, &format!("--mag-filter {name} --range {range}"))
            .image(&picture)
            .size(rng.u32(20..50), rng.u32(20..50))
            .filtered()
            .check(|point| {
                picture.sample(point.unit() * range, filter, [Wrap::Clamp; 2]).truncate()
            });
    }
}

#[test]
fn every_min_filter_reads_the_texels_and_levels_that_its_name_says() {
    let base = Picture::noise(1, 64, 64);
    let (half, quarter) = (base.halved(), base.halved().halved());
    // 55 texels on 20 pixels.
    let between_levels = 2.75_f32.log2() - 1.0;
    // Drivers estimate that logarithm, and round each level that they generate.
    case(LESSON, "--view filters --range 0.859375").image(&base).size(60, 40).within(4).check(
        |point| {
            let (cell, place) = point.in_grid(3, 2).expect("cells this small have no gaps");
            let filter = [Filter::Nearest, Filter::Linear][cell / 3];
            let read = |level: &Picture| {
                level.sample(place * 55.0 / 64.0, filter, [Wrap::Clamp; 2]).truncate()
            };
            [read(&base), read(&half), read(&half).lerp(read(&quarter), between_levels)][cell % 3]
        },
    );
}

#[test]
fn the_min_filter_flag_is_obeyed() {
    // Four texels to a pixel is level 2 exactly.
    for (filter, level) in [
        ("nearest", 0),
        ("linear", 0),
        ("nearest-mipmap-nearest", 2),
        ("nearest-mipmap-linear", 2),
        ("linear-mipmap-nearest", 2),
        ("linear-mipmap-linear", 2),
    ] {
        let flags = format!("--source levels --min-filter {filter}");
        case(LESSON, &flags).size(8, 8).filtered().check(|_| level_color(level));
    }
}

#[test]
fn half_the_size_is_one_level_down() {
    case(LESSON, "--source levels --view sizes --range 2")
        .size(64, 64)
        .check(|point| level_color(((64.0 / point.pixel.max_element()).log2() as usize).min(5)));
}

#[test]
fn a_mipmap_filter_without_mipmaps_is_black_and_linear_is_not() {
    let picture = Picture::noise(2, 8, 8);
    let without = |filter| {
        case(LESSON, &format!("--mipmaps off --min-filter {filter}")).image(&picture).size(16, 16)
    };
    without("nearest-mipmap-linear").explains("no-mipmaps").check(|_| BLACK);
    without("linear").filtered().check(|point| picture.linear(point.unit()));
}

#[test]
fn the_eleven_by_eleven_example_mixes_two_texels() {
    let eleven = Picture::from_fn(11, 11, |x, y| match (x, y) {
        (2, 5) => [255, 0, 0, 255],
        (3, 5) => [0, 0, 255, 255],
        _ if (x + y) % 2 == 0 => [153, 153, 153, 255],
        _ => [255; 4],
    });
    assert!(eleven.linear(vec2(0.3, 0.5)).abs_diff_eq(vec3(0.2, 0.0, 0.8), 1e-5));
    // At this size, one pixel's centre is at st (0.3, 0.5).
    case(LESSON, "--source eleven")
        .size(15, 15)
        .filtered()
        .check(|point| eleven.linear(point.unit()));
}

#[test]
fn eleven_by_eleven_cannot_have_mipmaps() {
    case(LESSON, "--source eleven --mipmaps on --min-filter linear-mipmap-nearest")
        .size(15, 15)
        .explains("not-power-of-two")
        .check(|_| BLACK);
}

#[test]
fn a_photo_shows() {
    let photo = Picture::photo();
    case(LESSON, "")
        .image(&photo)
        .size(33, 21)
        .filtered()
        .check(|point| photo.linear(point.unit()));
}
