//! A side of a wooden crate.

use super::color::{BLACK, Color, WHITE, hex, ramp, smoothstep};
use super::noise::{fractal, noise, random};
use super::picture::{Area, Picture, distance_to_box};

const SIZE: u32 = 256;
const INSIDE: Area = [32.0, 32.0, 224.0, 224.0];

/// Shades are rounded to this many steps, which the eye misses and which keeps the file small.
const SHADES: f32 = 28.0;

pub fn draw() -> Picture {
    let mut paint = Picture::new(SIZE, SIZE, |_, _| BLACK);
    paint.text("GLES", (128.0, 103.0), 34.0, WHITE);
    paint.arrow((76.0, 208.0), (76.0, 150.0), 6.0, WHITE);
    paint.stroke(&[[(108.0, 152.0), (188.0, 152.0)], [(108.0, 198.0), (152.0, 198.0)]], 6.0, WHITE);

    let mut side = Picture::new(SIZE, SIZE, |x, y| {
        let inset = -distance_to_box((x, y), INSIDE, 0.0);
        let lightness = if inset > 0.0 {
            let shadow = smoothstep(13.0, 0.0, (x - INSIDE[0]).min(y - INSIDE[1]).min(inset * 2.5));
            board(x, y - INSIDE[1], 48.0, 0) - 0.3 * shadow
        } else if (INSIDE[1]..INSIDE[3]).contains(&y) {
            board(y, x, 32.0, 10) - 0.1
        } else {
            board(x, y, 32.0, 20) - 0.07
        };
        let lightness = (lightness * SHADES).round() / SHADES;
        let wood = ramp(&[0x2e1a0e, 0x6e4020, 0xa86a34, 0xd69c58, 0xf4cf90], lightness);
        wood.mix(hex(0x14485c).times(0.4 + 0.8 * lightness), 0.92 * paint.at(x, y).0)
    });
    for along in [16.0, 72.0, 184.0, 240.0] {
        for across in [16.0, 240.0] {
            nail(&mut side, along, across);
            nail(&mut side, across, along);
        }
    }
    side
}

/// The lightness of boards `width` wide that lie side by side, lit from the top left.
fn board(along: f32, across: f32, width: f32, seed: i32) -> f32 {
    let tree = random((across / width) as i32, seed);
    let rings = across / 5.0 + 4.5 * fractal(along / 120.0 + tree * 90.0, across / 26.0, 2);
    let grain = 0.1 * smoothstep(0.5, 1.0, (rings * std::f32::consts::TAU).sin())
        + 0.05 * noise(along / 40.0, across);
    let from_edge = across % width;
    let bevel = 0.16 * smoothstep(3.0, 1.0, from_edge)
        - 0.55 * smoothstep(width - 3.5, width - 0.5, from_edge);
    0.72 + 0.12 * tree - grain + bevel
}

fn nail(side: &mut Picture, x: f32, y: f32) {
    const IRON: Color = hex(0x59606b);
    side.disc((x + 0.6, y + 0.9), 5.0, hex(0x3a2412));
    side.disc((x, y), 4.0, IRON);
    side.disc((x - 1.1, y - 1.2), 1.6, IRON.mix(WHITE, 0.6));
}
