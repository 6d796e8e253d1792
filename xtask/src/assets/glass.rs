//! A stained-glass window: a sun, off centre, over the sea.

use super::color::{WHITE, hex, smoothstep};
use super::noise::random;
use super::picture::{Picture, Point, coverage, distance, distance_to_box};
use std::f32::consts::TAU;

const SIZE: u32 = 256;
const SUN: Point = (100.0, 98.0);
const BORDER: f32 = 22.0;

/// The pane that a point lies in.
struct Pane {
    palette: &'static [u32],
    number: i32,
    /// How far the point is from the pane's edge.
    inset: f32,
}

pub fn draw() -> Picture {
    Picture::new(SIZE, SIZE, |x, y| {
        let Pane { palette, number, inset } = pane(x, y);
        let color = hex(palette[number.rem_euclid(palette.len() as i32) as usize])
            .mix(WHITE, 0.16 * random(number, 3));
        // A few steps of shade look like glass, and keep the file small.
        let glow = (smoothstep(0.0, 13.0, inset) * 8.0).round() / 8.0;
        color
            .times(0.8 + 0.2 * glow)
            .mix(WHITE, 0.12 * glow)
            .mix(hex(0x15151c), coverage(inset - 2.0))
    })
}

/// Cuts a line into pieces `length` long: which piece `position` is in, and how far from its ends.
fn cut(position: f32, length: f32) -> (i32, f32) {
    let within = position.rem_euclid(length);
    (position.div_euclid(length) as i32, within.min(length - within))
}

fn pane(x: f32, y: f32) -> Pane {
    let size = SIZE as f32;
    let from_side = -distance_to_box((x, y), [0.0, 0.0, size, size], 0.0);
    if from_side < BORDER {
        let along = if x.min(size - x) < y.min(size - y) { y } else { x };
        let (number, inset) = cut(along - BORDER, (size - 2.0 * BORDER) / 5.0);
        return Pane {
            palette: &[0xe02848, 0x9a3cd8],
            number,
            inset: inset.min(from_side - 2.0).min(BORDER - from_side),
        };
    }
    let mut inset = from_side - BORDER;

    let waves: [(f32, &[u32]); 3] = [
        (212.0, &[0x1848c8, 0x2c64e8]),
        (186.0, &[0x0c9cc0, 0x14b8d0]),
        (160.0, &[0x18b070, 0x5cd060]),
    ];
    for (level, palette) in waves {
        let below = y - level - 9.0 * (x / 26.0 + level * 0.09).sin();
        inset = inset.min(below.abs());
        if below > 0.0 {
            let (number, from_cut) = cut(x + 0.45 * y + level * 1.2, 62.0);
            return Pane { palette, number, inset: inset.min(0.9 * from_cut) };
        }
    }

    let radius = distance((x, y), SUN);
    let turn = (y - SUN.1).atan2(x - SUN.0) / TAU + 0.02;
    let rings: [(f32, f32, &[u32]); 3] = [
        (104.0, 20.0, &[0x3c8cf0, 0x7cc8ff]),
        (62.0, 20.0, &[0xff5c38, 0xff88a0]),
        (30.0, 10.0, &[0xff9818, 0xffc020]),
    ];
    for (inner, rays, palette) in rings {
        inset = inset.min((radius - inner).abs());
        if radius > inner {
            let (number, from_ray) = cut(turn * rays + inner / 4.0, 1.0);
            let number = number.rem_euclid(rays as i32);
            return Pane { palette, number, inset: inset.min(from_ray / rays * TAU * radius) };
        }
    }
    Pane { palette: &[0xffec60], number: 0, inset }
}
