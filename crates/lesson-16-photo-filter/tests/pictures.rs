//! Holds the lesson's pictures against filters worked out on the CPU.

use gles_testing::*;

const LESSON: &str = env!("CARGO_BIN_EXE_lesson-16-photo-filter");

/// `filter` is given the photo's colour at any number of pixels to the right and up.
#[track_caller]
fn check(flags: &str, photo: &Picture, filter: impl Fn(&dyn Fn(i8, i8) -> Vec3) -> Vec3) {
    case(LESSON, flags).image(photo).check(|point| {
        assert_eq!(point.size, photo.size(), "the canvas has the photo's size");
        filter(&|x, y| photo.nearest((point.pixel + vec2(x.into(), y.into())) / photo.size()))
    });
}

fn grey(color: Vec3) -> Vec3 {
    Vec3::splat(color.dot(vec3(0.2126, 0.7152, 0.0722)))
}

#[test]
fn a_photo_of_any_size_comes_out_as_it_went_in() {
    for (width, height) in [(1, 1), (7, 5), (3, 401), (4099, 2)] {
        check("", &Picture::noise(16, width, height), |at| at(0, 0));
    }
}

#[test]
fn each_colour_matrix_mixes_the_channels() {
    let photo = Picture::photo();
    check("--color grey", &photo, |at| grey(at(0, 0)));
    check("--color negative", &photo, |at| 1.0 - at(0, 0));
    let sepia = [vec3(0.393, 0.769, 0.189), vec3(0.349, 0.686, 0.168), vec3(0.272, 0.534, 0.131)];
    check("--color sepia", &photo, |at| sepia.map(|row| row.dot(at(0, 0))).into());
}

#[test]
fn each_kernel_weighs_the_right_neighbours_and_repeats_the_border() {
    let photo = Picture::noise(16, 23, 9);
    let sides = |at: &dyn Fn(i8, i8) -> Vec3| at(-1, 0) + at(1, 0) + at(0, -1) + at(0, 1);
    let corners = |at: &dyn Fn(i8, i8) -> Vec3| at(-1, -1) + at(1, -1) + at(-1, 1) + at(1, 1);
    check("--kernel blur", &photo, |at| at(0, 0) / 4.0 + sides(at) / 8.0 + corners(at) / 16.0);
    check("--kernel sharpen", &photo, |at| 5.0 * at(0, 0) - sides(at));
    check("--kernel edges", &photo, |at| 8.0 * at(0, 0) - sides(at) - corners(at));
    check("--kernel emboss --color grey", &photo, |at| {
        grey(at(0, 0) + 2.0 * (at(1, -1) - at(-1, 1)) + at(1, 0) - at(-1, 0) + at(0, -1) - at(0, 1))
    });
}
