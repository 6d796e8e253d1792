//! Holds the lesson's two passes against one square blur of a cube that is drawn on the CPU.

use gles_testing::*;

const LESSON: &str = env!("CARGO_BIN_EXE_lesson-17-render-to-texture");

fn cube_at(seconds: f32) -> impl Fn(Point) -> Vec3 {
    let pose = tumbled(vec3(0.0, 0.0, -5.0), 25.0 * seconds, 35.0 * seconds);
    let (cube, to_model) = (Solid::cube(pose), pose.inverse());
    move |point| {
        cube.nearest_hit(point).map_or(BLACK, |hit| {
            let place = to_model.transform_point3(cube.place(hit.face, hit.st));
            0.2 + 0.4 * (place * 1.5 + 1.5).floor().clamp(Vec3::ZERO, Vec3::splat(2.0))
        })
    }
}

/// A picture of this size, from the colour at each pixel's centre.
fn drawn(size: Vec2, color: impl Fn(Point) -> Vec3) -> Picture {
    Picture::from_fn(size.x as u32, size.y as u32, |x, y| {
        let pixel = vec2(x as f32 + 0.5, size.y - y as f32 - 0.5);
        color(Point { pixel, size }).extend(1.0).to_array().map(|c| (c * 255.0).round() as u8)
    })
}

/// Weighs every texel within `reach` by a bell curve of its distance, all in one pass.
fn blurred(picture: &Picture, [reach_x, reach_y]: [i8; 2]) -> Picture {
    let offsets = (-reach_x..=reach_x)
        .flat_map(|x| (-reach_y..=reach_y).map(move |y| vec2(x.into(), y.into())));
    let taps: Vec<_> = offsets.map(|by| (by, (-by.length_squared() / 18.0).exp())).collect();
    let total: f32 = taps.iter().map(|(_, weight)| weight).sum();
    drawn(picture.size(), |Point { pixel, size }| {
        taps.iter().map(|&(by, weight)| picture.nearest((pixel + by) / size) * weight / total).sum()
    })
}

#[test]
fn with_no_blur_the_texture_shows_the_nearest_faces() {
    for seconds in [1.0, 5.0, 8.5] {
        let flags = format!("--scene sharp --time {seconds}");
        case(LESSON, &flags).size(57, 49).snapped().check(cube_at(seconds));
    }
}

#[test]
fn the_two_passes_make_one_square_blur_and_each_has_its_own_direction() {
    let sharp = drawn(vec2(44.0, 36.0), cube_at(0.0));
    for (flags, reach) in [("", [8, 8]), ("--blur-y off", [8, 0]), ("--blur-x off", [0, 8])] {
        let expected = blurred(&sharp, reach);
        let case = case(LESSON, &format!("--time 0 {flags}")).size(44, 36).filtered();
        case.check(|point| expected.nearest(point.unit()));
    }
}

#[test]
fn smaller_textures_are_blurred_by_their_own_texels_and_fill_the_canvas() {
    let expected = blurred(&drawn(vec2(44.0, 36.0), cube_at(0.0)), [8, 8]);
    let case = case(LESSON, "--time 0 --shrink 2").size(88, 72).filtered();
    case.check(|point| expected.linear(point.unit()));
}
