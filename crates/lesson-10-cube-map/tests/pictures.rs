//! Holds the lesson's pictures against values worked out on the CPU.

use gles_testing::*;

const LESSON: &str = env!("CARGO_BIN_EXE_lesson-10-cube-map");

fn faces() -> [Picture; 6] {
    ["positive-x", "negative-x", "positive-y", "negative-y", "positive-z", "negative-z"]
        .map(|face| Picture::asset(&format!("cube-{face}.png")))
}

/// The face and st for a direction: OpenGL ES 2.0, section 3.7.5.
fn select(Vec3 { x, y, z }: Vec3) -> (usize, Vec2) {
    let table = [(x, -z, -y), (-x, z, -y), (y, x, z), (-y, x, -z), (z, x, -y), (-z, -x, -y)];
    let face = (0..6).max_by(|&a, &b| table[a].0.total_cmp(&table[b].0)).unwrap();
    let (major, sc, tc) = table[face];
    (face, (vec2(sc, tc) / major + 1.0) / 2.0)
}

#[test]
fn the_unfolded_cube_shows_each_file_upright_unless_it_is_flipped() {
    let faces = faces();
    let cells =
        [(2.0, 1.0), (0.0, 1.0), (1.0, 2.0), (1.0, 0.0), (1.0, 1.0), (3.0, 1.0)].map(Vec2::from);
    for flip in ["off", "on"] {
        let case = case(LESSON, &format!("--view faces --flip-y {flip}"));
        let case = if flip == "on" { case.explains("flipped-face") } else { case };
        case.size(130, 96).filtered().check(|point| {
            let place = point.pixel / 32.0;
            cells.iter().position(|&cell| cell == place.floor()).map_or(BLACK, |face| {
                let st = place.fract();
                faces[face].linear(if flip == "on" { vec2(st.x, 1.0 - st.y) } else { st })
            })
        });
    }
}

const SIZE: Vec2 = vec2(13.0, 7.0);

/// The face and st that a pixel sees.
fn look(yaw: f32, pitch: f32, pixel: Vec2) -> (usize, Vec2) {
    let (sin_yaw, cos_yaw) = yaw.to_radians().sin_cos();
    let (sin_pitch, cos_pitch) = pitch.to_radians().sin_cos();
    let ahead = vec3(sin_yaw * cos_pitch, -sin_pitch, cos_yaw * cos_pitch);
    let right = vec3(cos_yaw, 0.0, -sin_yaw);
    let slope = (2.0 * pixel - SIZE) / SIZE.y;
    select(ahead + right * slope.x + ahead.cross(right) * slope.y)
}

#[test]
fn any_direction_picks_the_face_and_texel_of_the_specification() {
    let faces = faces();
    let mut rng = Rng::with_seed(10);
    let mut seen = [false; 6];
    while seen.contains(&false) {
        let (yaw, pitch) = (rng.f32() * 360.0, rng.f32() * 360.0);
        let pixels =
            (0..7_u8).flat_map(|y| (0..13_u8).map(move |x| vec2(x.into(), y.into()) + 0.5));
        let sights: Vec<_> = pixels.map(|pixel| look(yaw, pitch, pixel)).collect();
        // Drivers differ within half a texel of a seam, so take another view.
        if sights.iter().any(|(_, st)| (st - 0.5).abs().max_element() > 63.5 / 128.0) {
            continue;
        }
        sights.iter().for_each(|&(face, _)| seen[face] = true);
        case(LESSON, &format!("--yaw {yaw} --pitch {pitch}")).size(13, 7).filtered().check(
            |point| {
                let (face, st) = look(yaw, pitch, point.pixel);
                // With no flip, t = 0 is the file's top row.
                faces[face].linear(vec2(st.x, 1.0 - st.y))
            },
        );
    }
}

#[test]
fn five_faces_are_black() {
    case(LESSON, "--last-face off").size(8, 8).explains("incomplete-cube").check(|_| BLACK);
}
