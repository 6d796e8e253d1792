//! Makes picture files in memory.

use gles_image::{Encoded, Result};
use gles_texels::Pixels;
use image::codecs::{
    bmp::BmpEncoder, gif::GifEncoder, jpeg::JpegEncoder, png::PngEncoder, webp::WebPEncoder,
};
use image::{ExtendedColorType, ImageEncoder};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Jpeg,
    Png,
    Gif,
    Bmp,
    WebP,
}

pub const FORMATS: [Format; 5] =
    [Format::Jpeg, Format::Png, Format::Gif, Format::Bmp, Format::WebP];

/// Metadata to embed. Empty means none.
#[derive(Default)]
pub struct Metadata {
    pub exif: Vec<u8>,
    pub icc: Vec<u8>,
}

pub fn encode(
    format: Format,
    (width, height): (u32, u32),
    samples: &[u8],
    metadata: Metadata,
) -> Vec<u8> {
    use ExtendedColorType::{L8, La8, Rgb8, Rgba8};
    let colour = [L8, La8, Rgb8, Rgba8][samples.len() / (width * height) as usize - 1];
    let mut file = Vec::new();
    macro_rules! write_with {
        ($encoder:expr) => {{
            let mut encoder = $encoder;
            // GIF and BMP refuse these, and go without.
            if !metadata.exif.is_empty() {
                encoder.set_exif_metadata(metadata.exif).ok();
            }
            if !metadata.icc.is_empty() {
                encoder.set_icc_profile(metadata.icc).ok();
            }
            encoder.write_image(samples, width, height, colour).unwrap()
        }};
    }
    match format {
        Format::Jpeg => write_with!(JpegEncoder::new_with_quality(&mut file, 100)),
        Format::Png => write_with!(PngEncoder::new(&mut file)),
        Format::Gif => write_with!(GifEncoder::new(&mut file)),
        Format::Bmp => write_with!(BmpEncoder::new(&mut file)),
        Format::WebP => write_with!(WebPEncoder::new_lossless(&mut file)),
    }
    file
}

pub fn open(file: &[u8]) -> Result<Encoded> {
    Encoded::from_bytes("picture", file.to_vec().leak())
}

pub fn decode(file: &[u8]) -> Result<Pixels> {
    open(file)?.decode()
}

pub fn noise(rng: &mut fastrand::Rng, length: u32) -> Vec<u8> {
    (0..length).map(|_| rng.u8(..)).collect()
}

/// EXIF data with a camera's make, and then this orientation.
pub fn exif(orientation: u8, big_endian: bool) -> Vec<u8> {
    let parts: [&[u8]; 4] = match big_endian {
        true => [
            b"MM\0*\0\0\0\x08\0\x02",
            b"\x01\x0F\0\x02\0\0\0\x04Cam\0",
            b"\x01\x12\0\x03\0\0\0\x01",
            &[0, orientation],
        ],
        false => [
            b"II*\0\x08\0\0\0\x02\0",
            b"\x0F\x01\x02\0\x04\0\0\0Cam\0",
            b"\x12\x01\x03\0\x01\0\0\0",
            &[orientation, 0],
        ],
    };
    [&parts.concat()[..], &[0; 6]].concat()
}

/// An ICC profile for `space` (`GRAY` or `RGB `) whose samples are linear light, and whose first,
/// second and third channels are sRGB's green, blue and red.
pub fn linear_spun_profile(space: &[u8; 4]) -> Vec<u8> {
    let xyz = |xyz: [f32; 3]| {
        [b"XYZ \0\0\0\0", xyz.map(|v| ((v * 65536.0) as u32).to_be_bytes()).as_flattened()].concat()
    };
    let mut tags = vec![
        (b"rXYZ", xyz([0.38515, 0.71687, 0.09708])),
        (b"gXYZ", xyz([0.14307, 0.06061, 0.71410])),
        (b"bXYZ", xyz([0.43607, 0.22249, 0.01392])),
    ];
    tags.extend(
        [b"rTRC", b"gTRC", b"bTRC", b"kTRC"].map(|name| (name, b"curv\0\0\0\0\0\0\0\0".to_vec())),
    );
    let mut profile =
        [b"\0\0\0\0\0\0\0\0\x02\0\0\0mntr", &space[..], b"XYZ ", &[0; 12], b"acsp"].concat();
    profile.resize(128, 0);
    profile.extend((tags.len() as u32).to_be_bytes());
    let mut offset = 132 + 12 * tags.len() as u32;
    for (name, data) in &tags {
        profile.extend(
            [**name, offset.to_be_bytes(), (data.len() as u32).to_be_bytes()].as_flattened(),
        );
        offset += data.len() as u32;
    }
    profile.extend(tags.into_iter().flat_map(|(_, data)| data));
    profile[..4].copy_from_slice(&offset.to_be_bytes());
    profile
}

/// A BMP with the common 40-byte header. `table` is its palette.
pub fn bmp(
    (width, height): (u32, i32),
    bits: u32,
    compression: u32,
    table: &[u8],
    rows: &[u8],
) -> Vec<u8> {
    let start = 54 + table.len() as u32;
    let file_header = [start + rows.len() as u32, 0, start].map(u32::to_le_bytes);
    let header = [40, width, height as u32, bits << 16 | 1, compression, 0, 0, 0, 0, 0]
        .map(u32::to_le_bytes);
    [b"BM", file_header.as_flattened(), header.as_flattened(), table, rows].concat()
}
