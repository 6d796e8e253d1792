//! The six faces of a cube map: views of one landscape, so they meet without seams.

use super::color::{Color, WHITE, hex, ramp, smoothstep};
use super::noise::fractal;
use super::picture::{Picture, distance};
use std::f32::consts::{PI, TAU};

const SIZE: u32 = 128;

pub struct Face {
    pub file: &'static str,
    label: &'static str,
    /// The direction seen at (sc, tc), each from -1 to 1, with tc = -1 in the file's first row.
    /// This is the table "Selection of cube map images" of the OpenGL ES 2.0 specification, inverted.
    direction: fn(f32, f32) -> [f32; 3],
}

pub const FACES: [Face; 6] = [
    Face { file: "cube-positive-x.png", label: "+X", direction: |sc, tc| [1.0, -tc, -sc] },
    Face { file: "cube-negative-x.png", label: "-X", direction: |sc, tc| [-1.0, -tc, sc] },
    Face { file: "cube-positive-y.png", label: "+Y", direction: |sc, tc| [sc, 1.0, tc] },
    Face { file: "cube-negative-y.png", label: "-Y", direction: |sc, tc| [sc, -1.0, -tc] },
    Face { file: "cube-positive-z.png", label: "+Z", direction: |sc, tc| [sc, -tc, 1.0] },
    Face { file: "cube-negative-z.png", label: "-Z", direction: |sc, tc| [-sc, -tc, -1.0] },
];

impl Face {
    pub fn draw(&self) -> Picture {
        let half = SIZE as f32 / 2.0;
        let mut picture = Picture::new(SIZE, SIZE, |x, y| {
            landscape((self.direction)(x / half - 1.0, y / half - 1.0))
        });
        picture.disc((half, half), 25.5, WHITE);
        picture.disc((half, half), 23.5, hex(0x1b2a4a));
        picture.text(self.label, (half, half), 19.0, WHITE);
        picture
    }
}

fn landscape([x, y, z]: [f32; 3]) -> Color {
    let level = distance((0.0, 0.0), (x, z));
    let elevation = y.atan2(level);
    // Round the horizon through -Z, -X, +Z and +X, resting on each one's hue.
    let quarters = (x.atan2(z) / TAU + 0.5) * 4.0;
    let rested = quarters.floor() + smoothstep(0.1, 0.9, quarters.fract());
    let hue = ramp(&[0xb060e8, 0x20c4b4, 0xffc030, 0xff5860, 0xb060e8], rested / 4.0);
    let haze = hue.mix(WHITE, 0.55);

    if y < 0.0 {
        let (floor_x, floor_z) = (x / -y, z / -y);
        // Tiles blur with distance instead of aliasing.
        let stripe = |position: f32| {
            ((position * 1.25 * TAU).sin() * 20.0 * elevation.powi(2)).clamp(-1.0, 1.0)
        };
        let tile = 0.5 + 0.5 * stripe(floor_x) * stripe(floor_z);
        let floor = hex(0x2c6448).mix(hex(0x58a06c), tile);
        return floor.mix(hue.times(0.55), smoothstep(-0.55, -0.1, elevation));
    }

    let mut color =
        haze.mix(hue, elevation / 0.4).mix(hex(0x2c74dc), smoothstep(0.35, 1.05, elevation));
    let cloud = fractal(2.0 * x / (y + 0.12 * level) + 4.0, 2.0 * z / (y + 0.12 * level), 4);
    color =
        color.mix(WHITE, 0.8 * smoothstep(0.05, 0.55, cloud) * smoothstep(0.3, 0.85, elevation));
    for (height, seed, ridge) in
        [(0.22, 3.0, hue.mix(hex(0x404880), 0.35)), (0.09, 11.0, hue.times(0.55))]
    {
        let crest = height * (1.0 + 1.1 * fractal(3.5 * x / level + seed, 3.5 * z / level, 3));
        color = color.mix(ridge, 0.5 + (crest - elevation) * SIZE as f32 * 2.0 / PI);
    }
    color
}
