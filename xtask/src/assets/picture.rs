//! A picture to paint on. Positions are in texels from the top left corner, with y downwards.

use super::color::Color;
use image::{Rgb, RgbImage};

pub type Point = (f32, f32);

/// Left, top, right and bottom.
pub type Area = [f32; 4];

pub struct Picture {
    width: u32,
    height: u32,
    texels: Vec<Color>,
}

impl Picture {
    /// Asks `shade` for the colour at each texel's centre.
    pub fn new(width: u32, height: u32, shade: impl Fn(f32, f32) -> Color) -> Picture {
        let texels = (0..width * height)
            .map(|index| shade((index % width) as f32 + 0.5, (index / width) as f32 + 0.5));
        Picture { width, height, texels: texels.collect() }
    }

    /// Replaces each texel of `area` with `shade(x, y, the colour so far)`.
    pub fn shade(
        &mut self,
        [left, top, right, bottom]: Area,
        shade: impl Fn(f32, f32, Color) -> Color,
    ) {
        for y in top as u32..(bottom.ceil() as u32).min(self.height) {
            for x in left as u32..(right.ceil() as u32).min(self.width) {
                let texel = &mut self.texels[(y * self.width + x) as usize];
                *texel = shade(x as f32 + 0.5, y as f32 + 0.5, *texel);
            }
        }
    }

    pub fn rectangle(&mut self, area: Area, corner_radius: f32, color: Color) {
        self.shade(area, |x, y, under| {
            under.mix(color, coverage(distance_to_box((x, y), area, corner_radius)))
        });
    }

    pub fn disc(&mut self, (x, y): Point, radius: f32, color: Color) {
        self.rectangle([x - radius, y - radius, x + radius, y + radius], radius, color);
    }

    /// Draws the segments as one shape with round ends, so that joints aren't painted twice.
    pub fn stroke(&mut self, segments: &[[Point; 2]], width: f32, color: Color) {
        let area = segments.as_flattened().iter().fold(
            [f32::MAX, f32::MAX, 0.0, 0.0],
            |area: Area, &(x, y)| {
                [
                    area[0].min(x - width),
                    area[1].min(y - width),
                    area[2].max(x + width),
                    area[3].max(y + width),
                ]
            },
        );
        self.shade(area, |x, y, under| {
            let nearest = segments
                .iter()
                .map(|&ends| distance_to_segment((x, y), ends))
                .fold(f32::MAX, f32::min);
            under.mix(color, coverage(nearest - width / 2.0))
        });
    }

    pub fn arrow(&mut self, tail: Point, tip: Point, width: f32, color: Color) {
        let scale = 2.2 * width / distance(tail, tip);
        let (x, y) = ((tail.0 - tip.0) * scale, (tail.1 - tip.1) * scale);
        let barbs = [(tip.0 + x - y, tip.1 + y + x), (tip.0 + x + y, tip.1 + y - x)];
        self.stroke(&[[tail, tip], [barbs[0], tip], [barbs[1], tip]], width, color);
    }

    /// The colour of the texel that holds the point, or of the nearest one.
    pub fn at(&self, x: f32, y: f32) -> Color {
        self.texels[((y as u32).min(self.height - 1) * self.width + (x as u32).min(self.width - 1))
            as usize]
    }

    pub fn to_rgb(&self) -> RgbImage {
        RgbImage::from_fn(self.width, self.height, |x, y| {
            Rgb(self.at(x as f32, y as f32).to_bytes())
        })
    }
}

/// How much of a texel a shape covers, given the distance to its outline, which is negative inside.
pub fn coverage(distance: f32) -> f32 {
    (0.5 - distance).clamp(0.0, 1.0)
}

pub fn distance(from: Point, to: Point) -> f32 {
    let (x, y) = (to.0 - from.0, to.1 - from.1);
    (x * x + y * y).sqrt()
}

/// The signed distance to a box with rounded corners.
pub fn distance_to_box((x, y): Point, [left, top, right, bottom]: Area, corner_radius: f32) -> f32 {
    let outside_x = (left - x).max(x - right) + corner_radius;
    let outside_y = (top - y).max(y - bottom) + corner_radius;
    distance((0.0, 0.0), (outside_x.max(0.0), outside_y.max(0.0)))
        + outside_x.max(outside_y).min(0.0)
        - corner_radius
}

fn distance_to_segment(point: Point, [from, to]: [Point; 2]) -> f32 {
    let (x, y) = (to.0 - from.0, to.1 - from.1);
    let along =
        (((point.0 - from.0) * x + (point.1 - from.1) * y) / (x * x + y * y)).clamp(0.0, 1.0);
    distance(point, (from.0 + x * along, from.1 + y * along))
}
