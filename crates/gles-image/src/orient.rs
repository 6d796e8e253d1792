//! Turns a photo upright, as its EXIF orientation asks.
//!
//! `DynamicImage::apply_orientation` does the same, but it is compiled in `image`, which debug
//! builds leave unoptimised.

use gles_texels::Pixels;
use image::metadata::Orientation;

use crate::parallel::in_parallel;

/// Which of the stored picture's axes run backwards, and whether they then trade places.
#[derive(Clone, Copy)]
pub struct Turn {
    reverse_x: bool,
    reverse_y: bool,
    swap_axes: bool,
}

impl Turn {
    pub fn new(orientation: Orientation) -> Self {
        let value = orientation.to_exif();
        Self {
            reverse_x: matches!(value, 2 | 3 | 7 | 8),
            reverse_y: matches!(value, 3 | 4 | 6 | 7),
            swap_axes: matches!(value, 5..=8),
        }
    }

    pub fn size(self, (width, height): (u32, u32)) -> (u32, u32) {
        if self.swap_axes { (height, width) } else { (width, height) }
    }

    pub fn upright(self, mut pixels: Pixels) -> Pixels {
        let turn = match (self.swap_axes, pixels.has_alpha) {
            (false, false) => Self::mirror::<3>,
            (false, true) => Self::mirror::<4>,
            (true, false) => Self::transpose::<3>,
            (true, true) => Self::transpose::<4>,
        };
        turn(self, &mut pixels);
        pixels
    }

    fn mirror<const BYTES: usize>(self, pixels: &mut Pixels) {
        let mut rows = pixels.data.chunks_mut(pixels.width as usize * BYTES);
        while self.reverse_y
            && let (Some(top), Some(bottom)) = (rows.next(), rows.next_back())
        {
            top.swap_with_slice(bottom);
        }
        if self.reverse_x {
            let rows = pixels.data.as_chunks_mut::<BYTES>().0.chunks_mut(pixels.width as usize);
            rows.for_each(<[_]>::reverse);
        }
    }

    fn transpose<const BYTES: usize>(self, pixels: &mut Pixels) {
        /// Stored columns taken together, so that their new rows stay in the cache.
        const BAND: usize = 16;
        let (width, height) = (pixels.width as usize, pixels.height as usize);
        let stored = pixels.data.as_chunks::<BYTES>().0;
        let mut data = vec![0; pixels.data.len()];
        in_parallel(&mut data, height * BYTES, &|first_row, rows| {
            let bands = rows.as_chunks_mut::<BYTES>().0.chunks_mut(BAND * height);
            for (band, left) in bands.zip((first_row..).step_by(BAND)) {
                let columns = band.len() / height;
                for to_x in 0..height {
                    let y = if self.reverse_y { height - 1 - to_x } else { to_x };
                    for column in 0..columns {
                        let x = left + column;
                        let x = if self.reverse_x { width - 1 - x } else { x };
                        band[column * height + to_x] = stored[y * width + x];
                    }
                }
            }
        });
        *pixels = Pixels { width: pixels.height, height: pixels.width, data, ..*pixels };
    }
}
