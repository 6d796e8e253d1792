//! A stroke font with just the characters that the pictures use.

use super::color::Color;
use super::picture::Point;

/// One stroke of a glyph. Capitals are 10 high, from y = 0 at the top.
enum Stroke {
    Lines(&'static [Point]),
    /// Part of an ellipse: its centre, its radii, and two angles in degrees, clockwise from 3 o'clock.
    Arc(Point, Point, f32, f32),
}
use Stroke::{Arc, Lines};

const GAP: f32 = 2.8;
const SEGMENTS_PER_ARC: u8 = 16;

/// A glyph's width and strokes.
#[rustfmt::skip]
fn glyph(character: char) -> (f32, &'static [Stroke]) {
    match character {
        '0' => (6.0, &[Arc((3.0, 5.0), (3.0, 5.0), 0.0, 360.0)]),
        '1' => (3.5, &[Lines(&[(0.0, 2.2), (3.0, 0.0), (3.0, 10.0)])]),
        '2' => (6.0, &[Arc((3.0, 2.8), (2.8, 2.8), 190.0, 400.0), Lines(&[(5.15, 4.6), (0.2, 10.0), (6.0, 10.0)])]),
        '3' => (6.0, &[Arc((2.9, 2.3), (2.6, 2.3), 200.0, 450.0), Arc((2.9, 7.3), (3.0, 2.7), 270.0, 520.0)]),
        '5' => (6.0, &[Lines(&[(5.4, 0.0), (1.0, 0.0), (0.6, 4.6)]), Arc((2.8, 6.8), (3.1, 3.2), 225.0, 510.0)]),
        '6' => (6.0, &[Arc((3.0, 7.0), (3.0, 3.0), 0.0, 360.0), Arc((5.0, 7.0), (5.0, 7.0), 180.0, 265.0)]),
        'A' => (8.0, &[Lines(&[(0.0, 10.0), (4.0, 0.0), (8.0, 10.0)]), Lines(&[(1.2, 7.0), (6.8, 7.0)])]),
        'B' => (6.2, &[
            Lines(&[(3.4, 0.0), (0.0, 0.0), (0.0, 10.0), (3.5, 10.0)]), Lines(&[(0.0, 4.6), (3.5, 4.6)]),
            Arc((3.4, 2.3), (2.3, 2.3), -90.0, 90.0), Arc((3.5, 7.3), (2.7, 2.7), -90.0, 90.0),
        ]),
        'E' => (5.5, &[Lines(&[(5.5, 0.0), (0.0, 0.0), (0.0, 10.0), (5.5, 10.0)]), Lines(&[(0.0, 4.8), (4.6, 4.8)])]),
        'F' => (5.5, &[Lines(&[(5.5, 0.0), (0.0, 0.0), (0.0, 10.0)]), Lines(&[(0.0, 4.6), (4.0, 4.6)])]),
        'G' => (8.6, &[Arc((4.4, 5.0), (4.4, 5.0), 5.0, 315.0), Lines(&[(5.0, 5.4), (8.7, 5.4)])]),
        'L' => (5.2, &[Lines(&[(0.0, 0.0), (0.0, 10.0), (5.2, 10.0)])]),
        'R' => (6.2, &[
            Lines(&[(3.2, 0.0), (0.0, 0.0), (0.0, 10.0)]), Arc((3.2, 2.7), (2.7, 2.7), -90.0, 90.0),
            Lines(&[(0.0, 5.4), (3.2, 5.4), (6.2, 10.0)]),
        ]),
        'S' => (6.0, &[Arc((3.0, 2.4), (2.8, 2.4), 90.0, 335.0), Arc((3.0, 7.4), (3.0, 2.6), -90.0, 155.0)]),
        'X' => (7.0, &[Lines(&[(0.0, 0.0), (7.0, 10.0)]), Lines(&[(7.0, 0.0), (0.0, 10.0)])]),
        'Y' => (7.0, &[Lines(&[(0.0, 0.0), (3.5, 5.4), (7.0, 0.0)]), Lines(&[(3.5, 5.4), (3.5, 10.0)])]),
        'Z' => (6.6, &[Lines(&[(0.2, 0.0), (6.4, 0.0), (0.0, 10.0), (6.6, 10.0)])]),
        's' => (4.6, &[Arc((2.3, 4.7), (2.2, 1.7), 90.0, 335.0), Arc((2.3, 8.2), (2.3, 1.8), -90.0, 155.0)]),
        't' => (4.4, &[
            Lines(&[(1.5, 0.6), (1.5, 8.0)]), Arc((3.5, 8.0), (2.0, 2.0), 65.0, 180.0), Lines(&[(0.0, 3.2), (4.2, 3.2)]),
        ]),
        'x' => (4.6, &[Lines(&[(0.0, 4.0), (4.6, 10.0)]), Lines(&[(4.6, 4.0), (0.0, 10.0)])]),
        '+' => (6.0, &[Lines(&[(0.0, 5.0), (6.0, 5.0)]), Lines(&[(3.0, 2.0), (3.0, 8.0)])]),
        '-' => (6.0, &[Lines(&[(0.0, 5.0), (6.0, 5.0)])]),
        ',' => (0.8, &[Lines(&[(0.8, 9.4), (0.0, 11.6)])]),
        _ => unreachable!("the font has no {character:?}: add it to glyph()"),
    }
}

impl Stroke {
    fn points(&self) -> Vec<Point> {
        match *self {
            Lines(points) => points.to_vec(),
            Arc(centre, radii, from, to) => (0..=SEGMENTS_PER_ARC)
                .map(|step| {
                    (from + (to - from) * f32::from(step) / f32::from(SEGMENTS_PER_ARC))
                        .to_radians()
                })
                .map(|angle| (centre.0 + radii.0 * angle.cos(), centre.1 + radii.1 * angle.sin()))
                .collect(),
        }
    }
}

impl super::picture::Picture {
    /// Writes `text` around `centre`, with capitals `height` high.
    pub fn text(&mut self, text: &str, centre: Point, height: f32, color: Color) {
        let scale = height / 10.0;
        let width = text.chars().map(|character| glyph(character).0 + GAP).sum::<f32>() - GAP;
        let mut left = -width / 2.0;
        for (glyph_width, strokes) in text.chars().map(glyph) {
            let place =
                |(x, y): Point| (centre.0 + (left + x) * scale, centre.1 + (y - 5.0) * scale);
            let mut segments = Vec::new();
            for stroke in strokes {
                segments.extend(
                    stroke.points().windows(2).map(|ends| [place(ends[0]), place(ends[1])]),
                );
            }
            self.stroke(&segments, 1.7 * scale, color);
            left += glyph_width + GAP;
        }
    }
}
