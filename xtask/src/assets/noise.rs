//! Repeatable noise, built on integers so that every platform gets the same.

use super::color::{lerp, smoothstep};

/// A number from 0 to 1 that looks unrelated to its neighbours'.
pub fn random(x: i32, y: i32) -> f32 {
    let mut bits = (x as u32).wrapping_mul(0x9e37_79b1)
        ^ (y as u32).wrapping_mul(0x85eb_ca77).wrapping_add(0x1234_5677);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ (bits >> 13)).wrapping_mul(0x297a_2d39);
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// Smooth noise from -1 to 1, with about one bump per unit.
pub fn noise(x: f32, y: f32) -> f32 {
    let (column, row) = (x.floor(), y.floor());
    let across = smoothstep(0.0, 1.0, x - column);
    let along_row = |row| lerp(random(column as i32, row), random(column as i32 + 1, row), across);
    lerp(along_row(row as i32), along_row(row as i32 + 1), smoothstep(0.0, 1.0, y - row)) * 2.0
        - 1.0
}

/// Noise from -1 to 1 in which each octave adds detail of half the size.
pub fn fractal(mut x: f32, mut y: f32, octaves: u32) -> f32 {
    let (mut sum, mut weight) = (0.0, 0.5);
    for _ in 0..octaves {
        sum += weight * noise(x, y);
        // Turning each octave hides the grid.
        (x, y) = (1.6 * x + 1.2 * y + 17.0, 1.6 * y - 1.2 * x + 5.0);
        weight *= 0.5;
    }
    sum
}
