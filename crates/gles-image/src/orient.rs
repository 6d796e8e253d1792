//! Turns a photo upright, as its EXIF orientation asks.

use gles_texels::Pixels;

use crate::parallel::in_parallel;

/// Which of the stored picture's axes run backwards, and whether they then trade places.
#[derive(Clone, Copy, PartialEq)]
pub struct Orientation {
    reverse_x: bool,
    reverse_y: bool,
    swap_axes: bool,
}

impl Orientation {
    pub const UPRIGHT: Self = Self { reverse_x: false, reverse_y: false, swap_axes: false };
    pub const BOTTOM_UP: Self = Self { reverse_y: true, ..Self::UPRIGHT };

    /// A missing, damaged or unknown value means upright.
    pub fn from_exif(exif: &[u8]) -> Self {
        let value = orientation_tag(exif).unwrap_or(1);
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

/// EXIF data is a TIFF file: a byte order, the offset of a table, and there a count of entries.
/// Each has a tag, a type, a count and a value, in 2 + 2 + 4 + 4 bytes.
fn orientation_tag(exif: &[u8]) -> Option<usize> {
    const ORIENTATION: usize = 0x0112;
    let number = |at: usize, length: usize| {
        let bytes = exif.get(at..)?.get(..length)?.iter();
        let append = |number: usize, &byte: &u8| number << 8 | usize::from(byte);
        match exif.get(..2)? {
            b"MM" => Some(bytes.fold(0, append)),
            b"II" => Some(bytes.rfold(0, append)),
            _ => None,
        }
    };
    let table = number(4, 4)?;
    let mut entries = (0..number(table, 2)?).map(|index| table + 2 + 12 * index);
    number(entries.find(|&entry| number(entry, 2) == Some(ORIENTATION))? + 8, 2)
}
