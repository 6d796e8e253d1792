//! Holds the lesson's pictures against values worked out on the CPU.

use gles_testing::*;

const LESSON: &str = env!("CARGO_BIN_EXE_lesson-13-lighting");

const CENTRE: Vec3 = vec3(0.0, 0.0, -5.0);

/// `weighting` is given the cube and where the pixel meets it.
fn check(flags: &str, seconds: f32, weighting: impl Fn(&Solid, Hit) -> f32) {
    let photo = Picture::photo();
    let cube = Solid::cube(tumbled(CENTRE, 27.0 * seconds, 45.0 * seconds));
    case(LESSON, &format!("{flags} --time {seconds}"))
        .image(&photo)
        .size(57, 49)
        .filtered()
        .snapped()
        .check(|point| {
            cube.nearest_hit(point)
                .map_or(BLACK, |hit| photo.linear(hit.st) * weighting(&cube, hit))
        });
}

fn facing_the_light(normal: Vec3) -> f32 {
    normal.normalize().dot(vec3(0.25, 0.25, 1.0).normalize()).max(0.0)
}

#[test]
fn a_photo_is_lit_by_0_2_ambient_and_0_8_directional_on_all_six_faces() {
    for seconds in [1.0, 4.0, 7.5, 13.0] {
        check("", seconds, |cube, hit| 0.2 + 0.8 * facing_the_light(cube.normal(hit.face)));
    }
}

#[test]
fn the_two_lights_add_at_any_strength() {
    let mut rng = Rng::with_seed(13);
    for _ in 0..2 {
        let (ambient, directional) = (rng.f32() * 0.5, rng.f32());
        let flags = format!("--ambient {ambient} --directional {directional}");
        check(&flags, rng.f32() * 20.0, |cube, hit| {
            ambient + directional * facing_the_light(cube.normal(hit.face))
        });
    }
}

#[test]
fn light_is_worked_out_at_the_vertices_and_interpolated() {
    check("--normals corners", 1.0, |cube, hit| {
        let at = |corner| 0.2 + 0.8 * facing_the_light(cube.place(hit.face, corner) - CENTRE);
        // A face's two triangles meet on the diagonal from st (0, 0) to (1, 1).
        let (low, high) = (hit.st.min_element(), hit.st.max_element());
        let third = if hit.st.x > hit.st.y { Vec2::X } else { Vec2::Y };
        at(Vec2::ZERO) * (1.0 - high) + at(third) * (high - low) + at(Vec2::ONE) * low
    });
}
