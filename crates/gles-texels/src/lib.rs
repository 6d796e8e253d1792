//! Pixel rows in the formats and types of WebGL 1.
//!
//! These loops run once per pixel of a photo. They have a crate of their own so that debug builds
//! can optimise them and nothing else.

/// A picture in sRGB with straight alpha, top row first, with no padding between rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pixels {
    pub width: u32,
    pub height: u32,
    /// Four bytes a pixel (RGBA) rather than three (RGB).
    pub has_alpha: bool,
    pub data: Vec<u8>,
}

impl Pixels {
    pub fn layout(&self) -> Layout {
        if self.has_alpha { Layout::Rgba } else { Layout::Rgb }
    }

    /// The pixel `x` from the left and `y` from the top.
    pub fn rgba(&self, x: u32, y: u32) -> [u8; 4] {
        let layout = self.layout();
        layout.read(&self.data[(y as usize * self.width as usize + x as usize) * layout.bytes()..])
    }
}

/// One of the eight pairs of format and type that WebGL 1 accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Alpha,
    Luminance,
    LuminanceAlpha,
    Rgb,
    Rgba,
    Rgb565,
    Rgba4444,
    Rgba5551,
}

impl Layout {
    /// Bytes per texel.
    #[inline]
    pub fn bytes(self) -> usize {
        match self {
            Self::Alpha | Self::Luminance => 1,
            Self::LuminanceAlpha | Self::Rgb565 | Self::Rgba4444 | Self::Rgba5551 => 2,
            Self::Rgb => 3,
            Self::Rgba => 4,
        }
    }

    /// What a shader samples from the texel at the start of `bytes`.
    #[inline(always)]
    fn read(self, bytes: &[u8]) -> [u8; 4] {
        let field = |shift: u32, bits: u32| {
            let most = (1 << bits) - 1;
            let value = u32::from(u16::from_ne_bytes([bytes[0], bytes[1]])) >> shift & most;
            ((value * 255 + most / 2) / most) as u8
        };
        match self {
            Self::Alpha => [0, 0, 0, bytes[0]],
            Self::Luminance => [bytes[0], bytes[0], bytes[0], 255],
            Self::LuminanceAlpha => [bytes[0], bytes[0], bytes[0], bytes[1]],
            Self::Rgb => [bytes[0], bytes[1], bytes[2], 255],
            Self::Rgba => [bytes[0], bytes[1], bytes[2], bytes[3]],
            Self::Rgb565 => [field(11, 5), field(5, 6), field(0, 5), 255],
            Self::Rgba4444 => [field(12, 4), field(8, 4), field(4, 4), field(0, 4)],
            Self::Rgba5551 => [field(11, 5), field(6, 5), field(1, 5), field(0, 1)],
        }
    }

    /// As browsers do it: luminance is the red channel, and packed types keep the high bits.
    #[inline(always)]
    fn write(self, [r, g, b, a]: [u8; 4], out: &mut [u8]) {
        let field = |value: u8, shift: u32, bits: u32| u16::from(value >> (8 - bits)) << shift;
        let packed = match self {
            Self::Alpha => return out.copy_from_slice(&[a]),
            Self::Luminance => return out.copy_from_slice(&[r]),
            Self::LuminanceAlpha => return out.copy_from_slice(&[r, a]),
            Self::Rgb => return out.copy_from_slice(&[r, g, b]),
            Self::Rgba => return out.copy_from_slice(&[r, g, b, a]),
            Self::Rgb565 => field(r, 11, 5) | field(g, 5, 6) | field(b, 0, 5),
            Self::Rgba4444 => field(r, 12, 4) | field(g, 8, 4) | field(b, 4, 4) | field(a, 0, 4),
            Self::Rgba5551 => field(r, 11, 5) | field(g, 6, 5) | field(b, 1, 5) | field(a, 0, 1),
        };
        out.copy_from_slice(&packed.to_ne_bytes());
    }
}

/// Converts a row of texels. `row` and `out` hold the same number of them.
pub fn convert_row(row: &[u8], from: Layout, out: &mut [u8], to: Layout, premultiply: bool) {
    // A photo's cases each have a loop that the compiler can unroll.
    match (from, to, premultiply) {
        (_, _, false) if from == to => out.copy_from_slice(row),
        (Layout::Rgb, Layout::Rgba, _) => add_alpha(row, out),
        (Layout::Rgba, Layout::Rgb, false) => {
            for (&[r, g, b, _], out) in row.as_chunks().0.iter().zip(out.as_chunks_mut().0) {
                *out = [r, g, b];
            }
        }
        _ => {
            for (texel, out) in row.chunks_exact(from.bytes()).zip(out.chunks_exact_mut(to.bytes()))
            {
                let mut rgba = from.read(texel);
                if premultiply {
                    // Chromium rounds an image's texels to the nearest level, and an array's down.
                    // Only an image changes its layout, where one level can be a whole packed step.
                    let (alpha, half) = (u32::from(rgba[3]), if from == to { 0 } else { 127 });
                    for channel in &mut rgba[..3] {
                        *channel = ((u32::from(*channel) * alpha + half) / 255) as u8;
                    }
                }
                to.write(rgba, out);
            }
        }
    }
}

/// Moves four texels at a time as whole words, which is quicker than moving their bytes.
fn add_alpha(rgb: &[u8], rgba: &mut [u8]) {
    let ((fours, rest), (out_fours, out_rest)) =
        (rgb.as_chunks::<12>(), rgba.as_chunks_mut::<16>());
    for (four, out) in fours.iter().zip(out_fours) {
        let word = |at: usize| u32::from_le_bytes(std::array::from_fn(|byte| four[at + byte]));
        let texels = [word(0), word(3), word(6), word(8) >> 8];
        out.copy_from_slice(texels.map(|texel| (texel | 0xff00_0000).to_le_bytes()).as_flattened());
    }
    for (&[r, g, b], out) in rest.as_chunks().0.iter().zip(out_rest.as_chunks_mut().0) {
        *out = [r, g, b, 255];
    }
}

#[cfg(test)]
mod tests {
    use super::{Layout::*, *};

    fn convert(row: &[u8], from: Layout, to: Layout) -> Vec<u8> {
        let mut out = vec![0; row.len() / from.bytes() * to.bytes()];
        convert_row(row, from, &mut out, to, false);
        out
    }

    #[test]
    fn luminance_is_the_red_channel() {
        assert_eq!(convert(&[0, 255, 0, 200, 9, 9], Rgb, Luminance), [0, 200]);
    }

    #[test]
    fn a_row_of_any_length_gains_its_alpha() {
        for texels in 0..14 {
            let rgb: Vec<u8> = (0..texels * 3).collect();
            let rgba: Vec<u8> = rgb.chunks(3).flat_map(|texel| [texel, &[255]].concat()).collect();
            assert_eq!(convert(&rgb, Rgb, Rgba), rgba);
        }
    }

    #[test]
    fn packed_types_keep_the_high_bits() {
        let pixel = [0b1010_1111, 0b0101_0111, 0b1100_0111, 0b0111_1111];
        assert_eq!(convert(&pixel, Rgba, Rgb565), 0xAAB8_u16.to_ne_bytes());
        assert_eq!(convert(&pixel, Rgba, Rgba4444), 0xA5C7_u16.to_ne_bytes());
        assert_eq!(convert(&pixel, Rgba, Rgba5551), 0xAAB0_u16.to_ne_bytes());
    }

    #[test]
    fn a_premultiplied_image_is_rounded_before_it_is_packed() {
        let mut out = [0; 2];
        // 16 × 127 / 255 is 7.97, and 8 is the first step of five bits.
        convert_row(&[16, 0, 0, 127], Rgba, &mut out, Rgba5551, true);
        assert_eq!(out, 0x0800_u16.to_ne_bytes());
    }

    #[test]
    fn every_texel_survives_a_trip_through_rgba() {
        let row: Vec<u8> = (0..=u16::MAX).flat_map(u16::to_ne_bytes).collect();
        for layout in [Alpha, Luminance, LuminanceAlpha, Rgb565, Rgba4444, Rgba5551] {
            assert!(convert(&convert(&row, layout, Rgba), Rgba, layout) == row, "{layout:?}");
        }
    }
}
