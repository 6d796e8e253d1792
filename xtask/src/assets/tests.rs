use super::{encode, pictures};
use image::{ImageFormat, RgbaImage};
use std::path::Path;

fn committed(name: &str) -> RgbaImage {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../assets").join(name);
    image::open(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display())).into_rgba8()
}

fn difference(a: &image::Rgba<u8>, b: &image::Rgba<u8>) -> u8 {
    a.0.iter().zip(b.0).map(|(a, b)| a.abs_diff(b)).max().unwrap()
}

/// Platforms differ in the last bits of `sin` and `atan2`. That can move a texel by one level, or a rare
/// one across a step of shade (up to 12 levels), or tip the rounding of a coefficient in a JPEG block.
#[test]
fn committed_pictures_are_what_the_code_draws() {
    const RARE_TEXELS: usize = 64;
    for (name, picture) in pictures() {
        let file = encode(&picture, ImageFormat::from_path(name).unwrap()).unwrap();
        let (drawn, committed) =
            (image::load_from_memory(&file).unwrap().into_rgba8(), committed(name));
        assert_eq!(drawn.dimensions(), committed.dimensions(), "{name}");
        let differences = drawn.pixels().zip(committed.pixels()).map(|(a, b)| difference(a, b));
        let changed: Vec<u8> = differences.filter(|&levels| levels > 1).collect();
        assert!(
            changed.len() <= RARE_TEXELS && changed.iter().all(|&levels| levels <= 12),
            "{name} differs in {} texels: run `cargo xtask assets`",
            changed.len()
        );
    }
}

#[test]
fn the_gif_holds_the_circle_exactly_on_pure_black() {
    let circle = super::sky::circle().to_rgb();
    let file = encode(&circle.clone().into(), ImageFormat::Gif).unwrap();
    assert!(image::load_from_memory(&file).unwrap().into_rgb8() == circle);
    assert_eq!(circle[(255, 255)].0, [0, 0, 0]);
}

#[test]
fn swatches_keep_their_colour_under_zero_alpha() {
    let swatches = committed("swatches.png");
    let clear: Vec<_> = swatches.pixels().filter(|texel| texel[3] == 0).collect();
    assert!(clear.len() > 500);
    assert!(clear.iter().all(|texel| texel[0] > 128));
}

/// Looks a direction up as the OpenGL ES 2.0 specification says, in "Cube Map Texture Selection".
fn cube_texel(faces: &[RgbaImage; 6], [x, y, z]: [f32; 3]) -> image::Rgba<u8> {
    let choices = [(x, -z, -y), (-x, z, -y), (y, x, z), (-y, x, -z), (z, x, -y), (-z, -x, -y)];
    let (face, (major, sc, tc)) =
        faces.iter().zip(choices).max_by(|a, b| a.1.0.total_cmp(&b.1.0)).unwrap();
    let texel = |coordinate: f32| ((coordinate / major + 1.0) / 2.0 * face.width() as f32) as u32;
    face[(texel(sc), texel(tc))]
}

#[test]
fn cube_faces_meet_along_all_twelve_edges() {
    let faces =
        ["positive-x", "negative-x", "positive-y", "negative-y", "positive-z", "negative-z"]
            .map(|side| committed(&format!("cube-{side}.png")));
    for axis in 0..3 {
        for (a, b) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
            let step_across_edge = |index: u8| {
                let along = (f32::from(index) + 0.5) / 64.0 - 1.0;
                let [near, far] =
                    [[along, a, b * 0.999], [along, a * 0.999, b]].map(|mut direction| {
                        direction.rotate_right(axis);
                        cube_texel(&faces, direction)
                    });
                f32::from(difference(&near, &far))
            };
            let mean = (0..128).map(step_across_edge).sum::<f32>() / 128.0;
            assert!(
                mean < 8.0,
                "the edge along axis {axis} at ({a}, {b}) jumps by {mean} levels on average"
            );
        }
    }
}
