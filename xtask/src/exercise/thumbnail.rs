//! A small, smoothed copy of a picture, in which fine detail doesn't hide a likeness.

use crate::{Pixels, compare};

const MAX_SIDE: usize = 50;

pub type Colour = [f32; 3];

#[derive(Clone)]
pub struct Thumbnail {
    pub width: usize,
    pub height: usize,
    /// Top row first.
    pub cells: Vec<Colour>,
}

impl Thumbnail {
    /// Of `picture` moved `right` and `down` by whole pixels. Its edges fill the gap.
    pub fn of(picture: &Pixels, (right, down): (isize, isize)) -> Self {
        let (from_width, from_height) = (picture.width as usize, picture.height as usize);
        let (width, height) = (from_width.min(MAX_SIDE), from_height.min(MAX_SIDE));
        let source =
            |at: usize, by: isize, size: usize| at.saturating_add_signed(-by).min(size - 1);
        let columns: Vec<_> = (0..from_width)
            .map(|x| (source(x, right, from_width) * 3, x * width / from_width))
            .collect();
        let data = &*compare::rgb(picture);
        let mut sums = vec![[0_u32; 4]; width * height];
        for y in 0..from_height {
            let row = &data[source(y, down, from_height) * from_width * 3..];
            let sums = &mut sums[y * height / from_height * width..];
            for &(at, column) in &columns {
                let sum = &mut sums[column];
                sum[0] += row[at] as u32;
                sum[1] += row[at + 1] as u32;
                sum[2] += row[at + 2] as u32;
                sum[3] += 1;
            }
        }
        let cells = sums.iter().map(|&[r, g, b, n]| [r, g, b].map(|sum| sum as f32 / n as f32));
        Self { width, height, cells: cells.collect() }
    }

    pub fn at(&self, x: usize, y: usize) -> Colour {
        self.cells[y * self.width + x]
    }

    /// The same size, with each cell made from its place.
    pub fn remade(&self, cell: impl Fn(usize, usize) -> Colour) -> Self {
        let cells = (0..self.cells.len()).map(|at| cell(at % self.width, at / self.width));
        Self { cells: cells.collect(), ..*self }
    }

    pub fn mean(&self) -> Colour {
        let sum = |channel: usize| self.cells.iter().map(|cell| cell[channel]).sum::<f32>();
        [0, 1, 2].map(|channel| sum(channel) / self.cells.len() as f32)
    }

    /// The sum of the cells' distances.
    pub fn distance(&self, other: &Self) -> f32 {
        self.cells.iter().zip(&other.cells).map(|(a, b)| distance(*a, *b)).sum()
    }
}

/// The largest difference between two colours' channels.
pub fn distance(a: Colour, b: Colour) -> f32 {
    (a[0] - b[0]).abs().max((a[1] - b[1]).abs()).max((a[2] - b[2]).abs())
}
