//! Holds the lesson's pictures against rays cast through the world, with no matrix at all.

use gles_testing::*;

const LESSON: &str = env!("CARGO_BIN_EXE_lesson-15-camera");

/// Each box's lowest corner, highest corner and colour.
const BOXES: [[Vec3; 3]; 4] = [
    [vec3(-3.0, -0.9, -3.0), vec3(3.0, -0.5, 3.0), vec3(0.6, 0.6, 0.6)],
    [vec3(1.5, -0.5, -0.5), vec3(2.5, 0.5, 0.5), vec3(1.0, 0.3, 0.2)],
    [vec3(-0.5, -0.5, -0.5), vec3(0.5, 2.5, 0.5), vec3(0.3, 0.9, 0.4)],
    [vec3(-0.5, -0.5, 1.5), vec3(0.5, 0.5, 2.5), vec3(0.2, 0.5, 1.0)],
];

fn color_along(origin: Vec3, ray: Vec3) -> Vec3 {
    let hits = BOXES.iter().filter_map(|&[low, high, color]| {
        let (a, b) = ((low - origin) / ray, (high - origin) / ray);
        let (enters, leaves) = (a.min(b), a.max(b));
        let axis = enters.max_position();
        let shades = if ray[axis] < 0.0 { [0.6, 1.0, 0.8] } else { [0.7, 0.3, 0.5] };
        (enters[axis] < leaves.min_element()).then(|| (enters[axis], color * shades[axis]))
    });
    hits.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(vec3(0.1, 0.1, 0.2), |hit| hit.1)
}

/// Expects the camera at this longitude, latitude and distance.
#[track_caller]
fn check(flags: &str, [yaw, pitch, distance]: [f32; 3], fov: f32) {
    let (yaw, pitch) = (yaw.to_radians(), pitch.to_radians());
    let back = vec3(pitch.cos() * yaw.sin(), pitch.sin(), pitch.cos() * yaw.cos());
    let right = vec3(yaw.cos(), 0.0, -yaw.sin());
    let (up, eye) = (back.cross(right), back * distance);
    let is_flat = flags.contains("orthographic");
    case(LESSON, flags).size(91, 67).snapped().check(|point| {
        let slope = point.clip() * point.size / point.size.y * (fov / 2.0).to_radians().tan();
        let aside = right * slope.x + up * slope.y;
        if is_flat {
            color_along(eye + aside * distance, -back)
        } else {
            color_along(eye, aside - back)
        }
    });
}

#[test]
fn both_lenses_look_at_the_origin() {
    check("", [30.0, 25.0, 11.0], 45.0);
    check("--fov 70", [30.0, 25.0, 11.0], 70.0);
    check("--projection orthographic --events wheel:1", [30.0, 25.0, 12.1], 45.0);
}

#[test]
fn a_drag_turns_the_scene_half_a_degree_for_each_pixel() {
    let mut rng = Rng::with_seed(15);
    for _ in 0..3 {
        let (dx, dy) = (rng.f32() * 720.0 - 360.0, rng.f32() * 200.0 - 100.0);
        let flags = format!("--events drag:10,20,{},{}", 10.0 + dx, 20.0 + dy);
        check(&flags, [30.0 - dx / 2.0, 25.0 + dy / 2.0, 11.0], 45.0);
    }
}

#[test]
fn a_pointer_that_is_not_down_turns_nothing() {
    check("--events move:1,1+move:50,9+click:70,30+move:5,5", [30.0, 25.0, 11.0], 45.0);
}

#[test]
fn each_key_takes_one_step_when_it_goes_down() {
    check("--events key:ArrowLeft+key:ArrowUp+key:Equal+key:KeyW", [20.0, 35.0, 10.0], 45.0);
    check("--events key:ArrowRight+key:ArrowDown+key:Minus", [40.0, 15.0, 12.1], 45.0);
}

#[test]
fn the_camera_stops_overhead_and_at_its_nearest_and_farthest() {
    check("--events drag:0,0,0,900+wheel:-99", [30.0, 90.0, 6.0], 45.0);
    check("--events drag:0,0,0,900+key:ArrowDown+wheel:99", [30.0, 80.0, 30.0], 45.0);
}
