//! The test card, which shows how a texture is turned, filtered and wrapped.

use super::color::{BLACK, Color, WHITE, hex, ramp};
use super::picture::{Area, Picture};

const INK: Color = hex(0x1b2a4a);
const RED: u32 = 0xe03e48;
const GREEN: u32 = 0x169c62;
const BLUE: u32 = 0x2468dc;
const AMBER: u32 = 0xf7b01e;
const BORDER: f32 = 8.0;

pub fn draw(width: u32, height: u32) -> Picture {
    let mut card =
        Picture::new(width, height, |x, y| match (x / 16.0) as u32 % 2 == (y / 16.0) as u32 % 2 {
            true => hex(0xfcf8ee),
            false => hex(0xeee6d4),
        });
    let (right, bottom) = (width as f32, height as f32);
    edges(&mut card, right, bottom);

    for (label, left, top, color, ink) in [
        ("0,1", 0.0, 0.0, RED, WHITE),
        ("1,1", right - 64.0, 0.0, GREEN, WHITE),
        ("0,0", 0.0, bottom - 48.0, BLUE, WHITE),
        ("1,0", right - 64.0, bottom - 48.0, AMBER, INK),
    ] {
        card.rectangle([left, top, left + 64.0, top + 48.0], 0.0, hex(color));
        card.text(label, (left + 32.0, top + 23.0), 21.0, ink);
    }
    card.text(&format!("{width}x{height}"), (right / 2.0, 29.0), right / 15.5, INK);

    card.arrow((76.0, bottom - 28.0), (right - 102.0, bottom - 28.0), 4.0, INK);
    card.text("s", (right - 84.0, bottom - 32.0), 25.0, INK);
    card.arrow((32.0, bottom - 60.0), (32.0, 92.0), 4.0, INK);
    card.text("t", (32.0, 70.0), 23.0, INK);

    let (middle, radius) = ((right * 0.43, bottom / 2.0), (bottom / 2.0 - 52.0).min(56.0));
    card.disc(middle, radius, INK);
    card.text("F", (middle.0 + 2.0, middle.1 + 1.0), radius * 1.1, WHITE);
    fine_lines(&mut card, [right - 80.0, 64.0, right - 16.0, bottom - 64.0]);
    card
}

/// Blocks of colour, different on each edge, for CLAMP_TO_EDGE to stretch into streaks.
fn edges(card: &mut Picture, right: f32, bottom: f32) {
    let block = |from: u32, to: u32, between: Color, position: f32, length: f32, size: f32| {
        let index = (position / size).floor();
        if index % 2.0 == 0.0 { between } else { ramp(&[from, to], index * size / length) }
    };
    card.shade([0.0, 0.0, right, BORDER], |x, _, _| {
        block(RED, AMBER, WHITE, x - 64.0, right - 128.0, 16.0)
    });
    card.shade([0.0, bottom - BORDER, right, bottom], |x, _, _| {
        block(0x38c8e8, AMBER, INK, x - 64.0, right - 128.0, 8.0)
    });
    card.shade([0.0, 48.0, BORDER, bottom], |_, y, _| {
        block(RED, BLUE, hex(0xffd3dc), y - 48.0, bottom - 96.0, 8.0)
    });
    card.shade([right - BORDER, 48.0, right, bottom], |_, y, _| {
        block(GREEN, AMBER, INK, y - 48.0, bottom - 96.0, 16.0)
    });
}

/// Upright lines, level lines and checks: one texel wide on the left, two on the right.
fn fine_lines(card: &mut Picture, area: Area) {
    let [left, top, right, bottom] = area;
    card.rectangle([left - 2.0, top - 2.0, right + 2.0, bottom + 2.0], 2.0, INK);
    card.shade(area, |x, y, _| {
        let size = if x < (left + right) / 2.0 { 1.0 } else { 2.0 };
        let (column, row) = ((x / size) as u32, (y / size) as u32);
        let stripe = [column, row, column + row][(3.0 * (y - top) / (bottom - top)) as usize];
        if stripe % 2 == 0 { WHITE } else { BLACK }
    });
}
