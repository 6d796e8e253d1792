//! Pixels that are worked out on the CPU equal the driver's, for seeded scenes and shaders.

use crate::common::{attribute, on_each_api, program};
use crate::evidence::texels;
use crate::random_scene::{self, Kind};
use gles_canvas::*;
use gles_layer::Host;
use gles_record::Language;
use gles_testing::shaders::{self, Value};

/// Set `PIXEL_SEEDS` for a longer run.
fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("PIXEL_SEEDS").map_or(usual, |count| count.parse().unwrap())
}

/// Compares every `step`th pixel. Gives how many a draw covers, and how many differ, which they
/// may only where the story itself says that drivers do.
fn compare(host: &Host, step: usize, what: &str) -> [usize; 2] {
    host.end_frame();
    let ([width, height], mut counts) = (host.size(), [0; 2]);
    for pixel in (0..width * height).step_by(step).map(|at| [at % width, at / width]) {
        let worked = host.work_out(pixel).unwrap();
        let story = || host.tell_pixel(pixel, Language::English, false).unwrap();
        assert!(worked.agrees || worked.has_leeway, "{what}:\n{}", story());

        counts[0] += usize::from(worked.is_covered);
        counts[1] += usize::from(!worked.agrees);
    }
    counts
}

/// At most `per_thousand` of the covered pixels differ.
fn scenes_agree(kind: Kind, step: usize, per_thousand: usize) {
    on_each_api(1, 1, move |host| {
        let (mut covered, mut differing) = (0, 0);
        for seed in seeds(16) {
            host.reset([random_scene::SIDE; 2]).unwrap();
            random_scene::draw(host.gl(), kind, seed);
            assert_eq!(host.gl().get_error(), NO_ERROR);
            let counts = compare(host, step, &format!("{kind:?}, seed {seed}"));
            (covered, differing) = (covered + counts[0], differing + counts[1]);
        }
        println!("{kind:?}: {differing} of {covered} differ");
        assert!(
            covered > 200 && differing * 1000 <= covered * per_thousand,
            "{differing} of {covered}"
        );
    });
}

macro_rules! scene_tests {
    ($($name:ident: $kind:ident, every $step:literal, $per_thousand:literal in 1000;)*) => {$(
        #[test]
        #[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
        fn $name() {
            scenes_agree(Kind::$kind, $step, $per_thousand);
        }
    )*};
}

scene_tests! {
    clipped_triangles_in_perspective_agree: Triangles, every 5, 5 in 1000;
    points_agree: Points, every 5, 5 in 1000;
    lines_agree: Lines, every 1, 20 in 1000;
    culling_scissor_stencil_depth_masks_and_clears_agree: Tests, every 5, 5 in 1000;
    blends_agree: Blends, every 5, 5 in 1000;
    textures_agree: Flat, every 5, 20 in 1000;
    cube_maps_agree: Cube, every 5, 20 in 1000;
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn generated_shaders_agree() {
    on_each_api(1, 1, |host| {
        for seed in seeds(24) {
            host.reset([shaders::SIDE; 2]).unwrap();
            let (gl, pair) = (host.gl(), shaders::valid(seed));
            let program = program(gl, &pair.vertex, &pair.fragment);
            for (name, value) in shaders::UNIFORMS {
                let location = gl.get_uniform_location(program, name);
                match (value, location.as_ref()) {
                    (Value::Int(number), at) => gl.uniform_1_i32(at, number),
                    (Value::Float(number), at) => gl.uniform_1_f32(at, number),
                    (Value::Vectors(numbers), at) => gl.uniform_4_f32_slice(at, numbers),
                    (Value::Matrix(numbers), at) => {
                        gl.uniform_matrix_3_f32_slice(at, false, numbers)
                    }
                }
            }
            for unit in 0..2 {
                gl.active_texture(TEXTURE0 + unit);
                gl.bind_texture(TEXTURE_2D, gl.create_texture().ok());
                texels(gl, [4, 4], RGBA, &shaders::texels(unit));
                gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, NEAREST as i32);
                gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MAG_FILTER, NEAREST as i32);
            }
            attribute(gl, program, "a_Position", 2, &shaders::CORNERS);
            gl.draw_arrays(TRIANGLE_STRIP, 0, 4);
            assert_eq!(compare(host, 11, &format!("seed {seed}")), [24, 0], "seed {seed}");
        }
    });
}

/// A large mesh is searched by an estimate of where its vertices land. That holds for the first
/// shader, is seen to fail for the second, and for the third misses the one vertex that is moved.
#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn large_meshes_agree() {
    for moved in [
        "p * 0.7 + p.yx * 0.2",
        "p + 0.1 * sin(9.0 * p.yx)",
        "distance(p, vec2(0.2, -0.9)) < 0.01 ? vec2(0.9) : p * 0.5",
    ] {
        on_each_api(32, 32, move |host| {
            let vertex = format!(
                "attribute vec2 p; varying vec2 v; void main() {{ v = p; gl_Position = vec4({moved}, 0, 1.1 + 0.1 * p.x); }}"
            );
            let fragment =
                "varying highp vec2 v; void main() { gl_FragColor = vec4(abs(v), 1, 1); }";
            let corners = (0..400).flat_map(|cell| {
                [[0, 0], [1, 0], [0, 1], [0, 1], [1, 0], [1, 1]]
                    .map(|[x, y]| [cell % 20 + x, cell / 20 + y])
            });
            let places: Vec<f32> = corners.flatten().map(|at| at as f32 / 10.0 - 1.0).collect();
            let gl = host.gl();
            attribute(gl, program(gl, &vertex, fragment), "p", 2, &places);
            gl.draw_arrays(TRIANGLES, 0, 2400);
            let [covered, differing] = compare(host, 13, moved);
            assert!(covered > 12 && differing == 0, "{moved}: {differing} of {covered}");
        });
    }
}
