//! Turns a photo upright, as its EXIF orientation asks.

use gles_texels::Pixels;
use image::metadata::Orientation;

/// Which of the stored picture's axes trade places, and which then run backwards.
struct Turn {
    swap_axes: bool,
    reverse_x: bool,
    reverse_y: bool,
}

impl From<Orientation> for Turn {
    fn from(orientation: Orientation) -> Self {
        let exif = orientation.to_exif();
        Self {
            swap_axes: exif >= 5,
            reverse_x: matches!(exif, 2 | 3 | 7 | 8),
            reverse_y: matches!(exif, 3 | 4 | 6 | 7),
        }
    }
}

pub fn size((width, height): (u32, u32), orientation: Orientation) -> (u32, u32) {
    if Turn::from(orientation).swap_axes { (height, width) } else { (width, height) }
}

pub fn upright(stored: Pixels, orientation: Orientation) -> Pixels {
    if orientation == Orientation::NoTransforms {
        return stored;
    }
    let (width, height) = size((stored.width, stored.height), orientation);
    let turn = if stored.has_alpha { turned::<4> } else { turned::<3> };
    Pixels { width, height, data: turn(&stored, orientation.into()), ..stored }
}

/// `DynamicImage::apply_orientation` does this in `image`, which debug builds leave unoptimised.
fn turned<const BYTES: usize>(stored: &Pixels, turn: Turn) -> Vec<u8> {
    /// Stored rows taken together, so that reading down a column stays in the cache.
    const BAND: usize = 32;
    let (width, height) = (stored.width as usize, stored.height as usize);
    let (x_step, y_step) = if turn.swap_axes { (height, 1) } else { (1, width) };
    let from = stored.data.as_chunks::<BYTES>().0;
    let mut data = vec![0; stored.data.len()];
    let to = data.as_chunks_mut::<BYTES>().0;
    let band = if turn.swap_axes { BAND } else { 1 };
    for top in (0..height).step_by(band) {
        for x in 0..width {
            let to_x = if turn.reverse_x { width - 1 - x } else { x };
            for y in top..height.min(top + band) {
                let to_y = if turn.reverse_y { height - 1 - y } else { y };
                to[to_x * x_step + to_y * y_step] = from[y * width + x];
            }
        }
    }
    data
}
