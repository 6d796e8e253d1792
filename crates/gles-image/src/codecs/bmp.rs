//! BMP is read here because no small library does it right: zune-bmp 0.5 garbles 1-, 4- and 16-bit
//! and run-length files. The tests compare this with the decoder in `image`.

use std::io::{Read, Seek, SeekFrom};

use super::{Header, Result, Source};
use crate::colour::{Channels, MAX_PROFILE_BYTES, Profile, Samples};
use crate::error::Cause;
use crate::orient::Orientation;

/// The length of BITMAPFILEHEADER. Offsets in [`Bitmap::parse`] count from the start of the file.
const FILE_HEADER: usize = 14;
/// Room for the longest header and a full palette.
const MOST_HEADER_BYTES: u64 = 14 + 124 + 256 * 4;

struct Bitmap {
    width: usize,
    height: usize,
    top_down: bool,
    bits: usize,
    run_length: bool,
    /// Where red, green, blue and alpha lie in a pixel of more than eight bits.
    masks: [u32; 4],
    palette: Vec<[u8; 4]>,
    pixels_at: u64,
    /// The offset and length of an embedded ICC profile.
    profile_at: Option<(u64, u64)>,
}

pub fn read_header(mut source: Source) -> Result<Header> {
    let bitmap = Bitmap::parse(&read_at(&mut source, 0, MOST_HEADER_BYTES)?)?;
    let size = (bitmap.width, bitmap.height);
    let orientation = if bitmap.top_down { Orientation::UPRIGHT } else { Orientation::BOTTOM_UP };
    let read_samples = move || {
        let profile = match bitmap.profile_at {
            Some((at, length)) => Profile::from_icc(&read_at(&mut source, at, length)?),
            None => None,
        };
        source.seek(SeekFrom::Start(bitmap.pixels_at))?;
        let mut pixels = vec![[0; 4]; bitmap.width * bitmap.height];
        let read = if bitmap.run_length { Bitmap::read_runs } else { Bitmap::read_rows };
        read(&bitmap, &mut source, &mut pixels)?;
        Ok(Samples { data: pixels.into_flattened(), channels: Channels::Rgba, profile })
    };
    Header::new(size, orientation, Box::new(read_samples))
}

fn read_at(source: &mut Source, offset: u64, most: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.seek(SeekFrom::Start(offset))?;
    source.take(most.min(MAX_PROFILE_BYTES as u64)).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn little_endian(bytes: &[u8]) -> u32 {
    bytes.iter().rfold(0, |number, &byte| number << 8 | u32::from(byte))
}

impl Bitmap {
    fn parse(start: &[u8]) -> Result<Self> {
        let field = |at: usize, length| {
            start.get(at..at + length).map(little_endian).ok_or(Cause::CutShort)
        };
        let length = field(14, 4)? as usize;
        let (width, height, bits, compression, entry_bytes) = match length {
            12 => (field(18, 2)?, field(20, 2)? as i32, field(24, 2)?, 0, 3),
            40..=124 => (field(18, 4)?, field(22, 4)? as i32, field(28, 2)?, field(30, 4)?, 4),
            _ => return Err(Cause::Damaged(format!("a BMP header of {length} bytes"))),
        };
        let alpha = if length >= 56 { field(66, 4)? } else { 0 };
        let masks = match (compression, bits) {
            (0, 1 | 2 | 4 | 8) | (1, 8) | (2, 4) => [0; 4],
            (0, 16) => [0x7C00, 0x03E0, 0x001F, 0],
            (0, 24) => [0xFF_0000, 0xFF00, 0xFF, 0],
            (0, 32) => [0xFF_0000, 0xFF00, 0xFF, if length >= 56 { 0xFF00_0000 } else { 0 }],
            (3, 16 | 32) => [field(54, 4)?, field(58, 4)?, field(62, 4)?, alpha],
            _ => {
                let detail = format!("BMP compression {compression} at {bits} bits a pixel");
                return Err(Cause::UnsupportedFeature(detail));
            }
        };
        let pixels_at = field(10, 4)?;
        let entries = start.get(FILE_HEADER + length..start.len().min(pixels_at as usize));
        let entries =
            entries.ok_or(Cause::Damaged("the pixels start inside the header".to_owned()))?;
        let mut palette: Vec<_> =
            entries.chunks_exact(entry_bytes).map(|bgr| [bgr[2], bgr[1], bgr[0], 255]).collect();
        palette.resize(256, [0, 0, 0, 255]);
        let profile_at = match length == 124 && field(70, 4)?.to_be_bytes() == *b"MBED" {
            true => Some((FILE_HEADER as u64 + u64::from(field(126, 4)?), field(130, 4)?.into())),
            false => None,
        };
        Ok(Self {
            width: width as usize,
            height: height.unsigned_abs() as usize,
            top_down: height < 0,
            bits: bits as usize,
            run_length: matches!(compression, 1 | 2),
            masks,
            palette,
            pixels_at: pixels_at.into(),
            profile_at,
        })
    }

    /// The palette's colour for pixel `x` of `bytes`. The high bits come first.
    fn indexed(&self, bytes: &[u8], x: usize) -> [u8; 4] {
        let bit = x * self.bits;
        self.palette[usize::from(bytes[bit / 8] << (bit % 8) >> (8 - self.bits))]
    }

    fn read_rows(&self, source: &mut Source, pixels: &mut [[u8; 4]]) -> Result<()> {
        let mut bytes = vec![0; (self.width * self.bits).div_ceil(32) * 4];
        let scales = self.masks.map(|mask| 255.0 / mask.max(1) as f32);
        for row in pixels.chunks_mut(self.width) {
            source.read_exact(&mut bytes)?;
            for (x, pixel) in row.iter_mut().enumerate() {
                *pixel = match self.bits {
                    ..=8 => self.indexed(&bytes, x),
                    24 => [bytes[3 * x + 2], bytes[3 * x + 1], bytes[3 * x], 255],
                    bits => {
                        let packed = little_endian(&bytes[x * bits / 8..][..bits / 8]);
                        std::array::from_fn(|i| {
                            ((packed & self.masks[i]) as f32 * scales[i] + 0.5) as u8
                        })
                    }
                };
            }
        }
        // Many programs leave alpha at zero throughout, and browsers take that for opaque.
        if pixels.iter().all(|pixel| pixel[3] == 0) {
            pixels.iter_mut().for_each(|pixel| pixel[3] = 255);
        }
        Ok(())
    }

    /// Pixels that the runs skip stay transparent.
    fn read_runs(&self, source: &mut Source, pixels: &mut [[u8; 4]]) -> Result<()> {
        let (mut x, mut y) = (0, 0);
        let (mut pair, mut bytes) = ([0; 2], [0; 256]);
        while y < self.height {
            source.read_exact(&mut pair)?;
            let count = match pair.map(usize::from) {
                [0, 0] => {
                    (x, y) = (0, y + 1);
                    continue;
                }
                [0, 1] => break,
                [0, 2] => {
                    source.read_exact(&mut pair)?;
                    (x, y) = (x + usize::from(pair[0]), y + usize::from(pair[1]));
                    continue;
                }
                [0, count] => {
                    source.read_exact(&mut bytes[..(count * self.bits).div_ceil(16) * 2])?;
                    count
                }
                [count, _] => {
                    bytes[..count].fill(pair[1]);
                    count
                }
            };
            let row = &mut pixels[y * self.width..][..self.width];
            for (i, pixel) in row.iter_mut().skip(x).take(count).enumerate() {
                *pixel = self.indexed(&bytes, i);
            }
            x += count;
        }
        Ok(())
    }
}
