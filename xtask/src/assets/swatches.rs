//! Swatches that show what each texel format keeps of colour and of alpha.

use super::color::{BLACK, WHITE, hex, ramp};
use super::picture::Picture;
use image::{Rgba, RgbaImage};

const SIZE: u32 = 200;

pub fn draw() -> RgbaImage {
    let (colors, alpha) = (colors(), alpha());
    RgbaImage::from_fn(SIZE, SIZE, |x, y| {
        let [red, green, blue] = colors.at(x as f32, y as f32).to_bytes();
        Rgba([red, green, blue, alpha.at(x as f32, y as f32).to_bytes()[0]])
    })
}

fn colors() -> Picture {
    let mut picture = Picture::new(SIZE, SIZE, |x, y| {
        let across = (x - 0.5) / (SIZE - 1) as f32;
        match y as u32 {
            ..84 => BLACK.mix(WHITE, across),
            84..108 => ramp(&[0xff0000, 0xffff00, 0x00ff00, 0x00ffff, 0x0000ff, 0xff00ff], across),
            // Slow ramps make wide bands when bits are dropped.
            108..136 => ramp(&[0x1c3c8c, 0x5c9cd0], across),
            _ => ramp(&[0xffb43c, 0xf0508c], across).mix(hex(0x8c3cc8), (y - 136.0) / 160.0),
        }
    });
    // Each letter differs from its patch in red, so it stays legible when only red is kept.
    for (label, left, right, color, ink) in [
        ("R", 0.0, 67.0, 0xff0000, BLACK),
        ("G", 67.0, 133.0, 0x00ff00, WHITE),
        ("B", 133.0, 200.0, 0x0000ff, WHITE),
    ] {
        picture.rectangle([left, 0.0, right, 60.0], 0.0, hex(color));
        picture.text(label, ((left + right) / 2.0, 30.0), 28.0, ink);
    }
    picture
}

/// Opaque but for the bottom strip, which has an "A" cut out of it and then fades to nothing.
fn alpha() -> Picture {
    let mut picture = Picture::new(SIZE, SIZE, |x, y| {
        if y < 136.0 { WHITE } else { WHITE.mix(BLACK, (x - 64.0) / 128.0) }
    });
    picture.text("A", (34.0, 168.0), 38.0, BLACK);
    picture.disc((174.0, 168.0), 14.0, WHITE);
    picture
}
