//! The sky, and the disc that it is multiplied by. They are composed together: the disc frames the sun.

use super::color::{Color, WHITE, hex, ramp, smoothstep};
use super::noise::{fractal, noise};
use super::picture::{Area, Picture, Point, coverage, distance};

const SIZE: u32 = 256;
const WHOLE: Area = [0.0, 0.0, SIZE as f32, SIZE as f32];
const SUN: Point = (176.0, 158.0);

/// The middle of each cloud's base, its half width and its height.
const CLOUDS: [(Point, f32, f32); 6] = [
    ((78.0, 128.0), 66.0, 26.0),
    ((88.0, 122.0), 36.0, 50.0),
    ((186.0, 82.0), 50.0, 20.0),
    ((176.0, 78.0), 26.0, 32.0),
    ((240.0, 130.0), 38.0, 17.0),
    ((-4.0, 84.0), 38.0, 17.0),
];

/// From far to near: each ridge's level, its rise at the left, its roughness and its colour.
const RIDGES: [(f32, f32, f32, u32); 4] = [
    (188.0, 24.0, 20.0, 0xb592bd),
    (202.0, 14.0, 17.0, 0x7f74ad),
    (214.0, -10.0, 15.0, 0x4a548e),
    (243.0, 20.0, 12.0, 0x22335e),
];

pub fn sky() -> Picture {
    let mut picture = Picture::new(SIZE, SIZE, air);
    paint_clouds(&mut picture);
    for (index, (level, rise, roughness, color)) in RIDGES.into_iter().enumerate() {
        picture.shade([0.0, 140.0, WHOLE[2], WHOLE[3]], |x, y, under| {
            let crest = level - rise * smoothstep(190.0, 20.0, x)
                + roughness * fractal(x / 42.0, index as f32 * 7.3, 5);
            let misty = hex(color).mix(hex(0xf7bfa6), (y - crest) / (90.0 + 110.0 * index as f32));
            under.mix(misty.mix(hex(0xffc07c), 0.75 * glow(x, y, 42.0)), coverage(crest - y))
        });
    }
    picture
}

fn glow(x: f32, y: f32, reach: f32) -> f32 {
    1.0 / (1.0 + (distance((x, y), SUN) / reach).powi(3))
}

fn air(x: f32, y: f32) -> Color {
    let clear =
        ramp(&[0x1650b4, 0x2674d0, 0x4b9be2, 0x8fc0e6, 0xefcdbb, 0xffb07e], (y + 0.06 * x) / 205.0);
    let wisps = smoothstep(0.05, 0.6, fractal(x / 75.0, (y + 0.1 * x) / 8.0, 4))
        * smoothstep(40.0, 170.0, y);
    clear
        .mix(hex(0xffe3cf), 0.55 * wisps)
        .mix(hex(0xffd78c), 0.9 * glow(x, y, 40.0))
        .mix(hex(0xfff8d8), glow(x, y, 19.0))
        .mix(WHITE, smoothstep(14.5, 12.0, distance((x, y), SUN)))
}

/// How thick the cloud is at a point: positive inside one.
fn cloud_depth(x: f32, y: f32) -> f32 {
    let mut depth = -1.0_f32;
    for ((middle, base), half_width, height) in CLOUDS {
        let reach = if y < base { height } else { 8.0 };
        depth =
            depth.max(1.0 - distance((0.0, 0.0), ((x - middle) / half_width, (y - base) / reach)));
    }
    if depth < -0.6 {
        return depth;
    }
    let billows = noise(x / 13.0, y / 11.0).abs() + 0.5 * noise(x / 6.0 + y / 17.0, y / 5.5).abs();
    depth + 0.2 * (billows - 0.6) + 0.3 * fractal(x / 15.0, y / 12.0, 4)
}

fn paint_clouds(picture: &mut Picture) {
    let depths = Picture::new(SIZE, SIZE, |x, y| WHITE.times(cloud_depth(x, y).max(0.0)));
    picture.shade(WHOLE, |x, y, under| {
        let depth = depths.at(x, y).0;
        if depth == 0.0 {
            return under;
        }
        // Cloud between this point and the light, which comes from the sun's side and above, darkens it.
        let shadow: f32 = (1..=10_u8)
            .map(f32::from)
            .map(|step| depths.at(x + 2.0 * step, y - 2.0 * step).0)
            .sum();
        let relief = depths.at(x + 2.0, y - 1.0).0 - depth;
        let lit =
            ramp(&[0xfffdf6, 0xffe9d6, 0xe6c6cc, 0xb0a8cf, 0x8d96c8], shadow / 6.5 + 1.3 * relief);
        under.mix(lit.mix(hex(0xffd4a0), glow(x, y, 52.0)), smoothstep(0.0, 0.2, depth))
    });
}

/// Every colour comes from one 256-step ramp, so a GIF's palette holds the picture exactly.
pub fn circle() -> Picture {
    Picture::new(SIZE, SIZE, |x, y| {
        let disc = |centre, radius: f32, softness: f32| {
            smoothstep(radius, radius - softness, distance((x, y), centre))
        };
        let body = disc((135.0, 134.0), 116.0, 22.0) * (0.86 + 0.14 * disc(SUN, 150.0, 130.0));
        let brightness =
            body.max(0.9 * disc((34.0, 38.0), 16.0, 7.0)).max(0.8 * disc((16.0, 16.0), 9.0, 5.0));
        let stops =
            [0x000000, 0x1c1c38, 0x3e3e68, 0x666694, 0x9290ba, 0xbebcdc, 0xe8e6f6, 0xfffcf2];
        ramp(&stops, (brightness * 255.0).round() / 255.0)
    })
}
