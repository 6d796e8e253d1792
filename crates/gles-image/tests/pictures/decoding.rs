use fastrand::Rng;
use gles_texels::Pixels;

use crate::files::{Format::*, *};

fn rgba(pixels: &Pixels) -> Vec<u8> {
    (0..pixels.height)
        .flat_map(|y| (0..pixels.width).flat_map(move |x| pixels.rgba(x, y)))
        .collect()
}

#[track_caller]
fn assert_near(actual: &[u8], expected: &[u8], tolerance: u8) {
    let near = actual.iter().zip(expected).all(|(a, b)| a.abs_diff(*b) <= tolerance);
    assert!(near && actual.len() == expected.len(), "{actual:?} is not {expected:?}");
}

/// A PNG of one row, with `chunks` before its pixels.
fn png_row(colour: png::ColorType, bits: u8, row: &[u8], chunks: &[(&[u8; 4], &[u8])]) -> Vec<u8> {
    let mut file = Vec::new();
    let width = row.len() * 8 / usize::from(bits) / colour.samples();
    let mut encoder = png::Encoder::new(&mut file, width as u32, 1);
    encoder.set_color(colour);
    encoder.set_depth(png::BitDepth::from_u8(bits).unwrap());
    if colour == png::ColorType::Indexed {
        encoder.set_palette(&[1, 2, 3, 4, 5, 6][..]);
    }
    let mut writer = encoder.write_header().unwrap();
    for (name, data) in chunks {
        writer.write_chunk(png::chunk::ChunkType(**name), data).unwrap();
    }
    writer.write_image_data(row).unwrap();
    writer.finish().unwrap();
    file
}

#[test]
fn every_format_gives_back_its_pixels_at_any_width() {
    let mut rng = Rng::with_seed(1);
    for format in FORMATS {
        for size in (1..=17).map(|width| (width, 3)) {
            let samples = noise(&mut rng, size.0 * size.1 * 3);
            let file = encode(format, size, &samples, Metadata::default());
            let expected = match format {
                // Saving a JPEG loses detail, so ask what the file holds.
                Jpeg => image::load_from_memory(&file).unwrap().into_rgba8().into_raw(),
                _ => samples.chunks(3).flat_map(|p| [p[0], p[1], p[2], 255]).collect(),
            };
            let pixels = decode(&file).unwrap();
            assert_eq!(
                ((pixels.width, pixels.height), rgba(&pixels)),
                (size, expected),
                "{format:?}"
            );
        }
    }
}

#[test]
fn colour_is_kept_under_alpha_zero() {
    let samples = [10, 20, 30, 0, 40, 50, 60, 128];
    for format in [Png, Bmp, WebP] {
        assert_eq!(
            decode(&encode(format, (2, 1), &samples, Metadata::default())).unwrap().data,
            samples
        );
    }
}

#[test]
fn grey_palette_and_16_bit_pngs_become_8_bit_rgb() {
    use png::ColorType::*;
    let data =
        |colour, bits, row, chunks| decode(&png_row(colour, bits, row, chunks)).unwrap().data;
    assert_eq!(data(Grayscale, 4, &[0x3F], &[]), [0x33, 0x33, 0x33, 255, 255, 255]);
    assert_eq!(data(GrayscaleAlpha, 8, &[7, 9], &[]), [7, 7, 7, 9]);
    assert_eq!(data(Rgb, 16, &[1, 1, 2, 2, 255, 255], &[]), [1, 2, 255]);
    assert_eq!(data(Indexed, 4, &[0x10], &[(b"tRNS", &[9])]), [4, 5, 6, 255, 1, 2, 3, 9]);
}

#[test]
fn orientation_agrees_with_the_image_crate() {
    let mut rng = Rng::with_seed(2);
    let mut sizes: Vec<_> = (0..8).map(|_| (rng.u32(1..40), rng.u32(1..40))).collect();
    sizes.push((701, 503)); // Large enough to be shared among threads.
    for (index, size) in sizes.into_iter().enumerate() {
        let samples = noise(&mut rng, size.0 * size.1 * (3 + index as u32 % 2));
        let plain = encode(Png, size, &samples, Metadata::default());
        let stored = image::load_from_memory(&plain).unwrap();
        for value in 0..=9 {
            let metadata = Metadata { exif: exif(value, rng.bool()), ..Metadata::default() };
            let encoded = open(&encode(Png, size, &samples, metadata)).unwrap();
            let mut expected = stored.clone();
            if let Some(orientation) = image::metadata::Orientation::from_exif(value) {
                expected.apply_orientation(orientation);
            }
            assert_eq!(encoded.size(), (expected.width(), expected.height()));
            let pixels = encoded.decode().unwrap();
            assert_eq!((pixels.width, pixels.height), (expected.width(), expected.height()));
            assert!(pixels.data == expected.as_bytes(), "orientation {value} at {size:?}");
        }
    }
}

#[test]
fn a_jpeg_is_turned_but_a_webp_is_not() {
    for (format, size) in [(Jpeg, (1, 2)), (WebP, (2, 1))] {
        let metadata = Metadata { exif: exif(6, true), ..Metadata::default() };
        assert_eq!(open(&encode(format, (2, 1), &[0; 6], metadata)).unwrap().size(), size);
    }
}

#[test]
fn profiles_are_applied_where_they_fit_the_picture() {
    // Linear 55 and 128 are 128 and 188 in sRGB.
    let (rgb, grey) = (linear_spun_profile(b"RGB "), linear_spun_profile(b"GRAY"));
    type Case<'a> = (&'a [Format], &'a [u8], &'a [u8], &'a [u8]);
    let cases: [Case; 7] = [
        (&[Jpeg, Png, WebP], &rgb, &[255, 128, 55], &[128, 255, 188]),
        (&[Png, WebP], &rgb, &[255, 128, 55, 0], &[128, 255, 188, 0]),
        (&[Jpeg, Png], &rgb, &[128], &[188; 3]),
        (&[Jpeg, Png], &grey, &[128], &[188; 3]),
        (&[Png], &grey, &[128, 70], &[188, 188, 188, 70]),
        (&[Jpeg, Png, WebP], &grey, &[255, 128, 55], &[255, 128, 55]),
        (&[Jpeg, Png, WebP], &rgb[..150], &[255, 128, 55], &[255, 128, 55]),
    ];
    for (formats, icc, samples, expected) in cases {
        for &format in formats {
            let file =
                encode(format, (1, 1), samples, Metadata { icc: icc.to_vec(), exif: vec![] });
            assert_near(&decode(&file).unwrap().data, expected, if format == Jpeg { 2 } else { 1 });
        }
    }
}

#[test]
fn a_profile_reaches_every_pixel_of_a_large_picture() {
    let metadata = Metadata { icc: linear_spun_profile(b"RGB "), exif: vec![] };
    let pixels =
        decode(&encode(Png, (701, 503), &[255, 128, 55].repeat(701 * 503), metadata)).unwrap();
    pixels.data.chunks(3).for_each(|pixel| assert_near(pixel, &[128, 255, 188], 1));
}

#[test]
fn a_lone_gamma_is_applied_unless_it_is_nearly_srgbs() {
    // As Chromium 156 uploads them.
    for (gamma, expected) in [
        (0_u32, [200, 128, 55]),
        (43_000, [199, 124, 47]),
        (43_300, [200, 128, 55]),
        (47_700, [200, 128, 55]),
        (47_800, [204, 134, 57]),
        (100_000, [229, 188, 128]),
        (250_000, [244, 226, 194]),
    ] {
        let file =
            png_row(png::ColorType::Rgb, 8, &[200, 128, 55], &[(b"gAMA", &gamma.to_be_bytes())]);
        let data = decode(&file).unwrap().data;
        assert!(data.iter().zip(expected).all(|(a, b)| a.abs_diff(b) <= 1), "{gamma}: {data:?}");
    }
    let linear: [(_, &[u8]); 1] = [(b"gAMA", &100_000_u32.to_be_bytes())];
    let dark = png_row(png::ColorType::Rgba, 16, &[0, 198, 0, 198, 0, 198, 128, 0], &linear);
    assert_eq!(decode(&dark).unwrap().data, [10, 10, 10, 128]);
}

#[test]
fn unconverted_a_file_gives_its_own_numbers() {
    let gamma =
        png_row(png::ColorType::Rgb, 8, &[200, 128, 55], &[(b"gAMA", &100_000_u32.to_be_bytes())]);
    let profiled = |format| {
        let icc = linear_spun_profile(b"RGB ");
        encode(format, (1, 1), &[200, 128, 55], Metadata { icc, ..Metadata::default() })
    };
    for file in [gamma, profiled(Png), profiled(Jpeg)] {
        let is_own =
            |data: Vec<u8>| data.iter().zip([200, 128, 55]).all(|(a, b)| a.abs_diff(b) <= 2);
        assert!(!is_own(decode(&file).unwrap().data));
        let encoded = open(&file).unwrap();
        assert!(is_own(encoded.decode_unconverted().unwrap().data));
    }
}

#[test]
fn a_bmps_embedded_profile_is_applied_as_a_pngs_is() {
    let icc = linear_spun_profile(b"RGB ");
    let mut header = [0_u32; 31];
    header[..4].copy_from_slice(&[124, 1, 1, 24 << 16 | 1]);
    (header[14], header[28], header[29]) = (u32::from_be_bytes(*b"MBED"), 128, icc.len() as u32);
    let (start, header) = ([0, 0, 138].map(u32::to_le_bytes), header.map(u32::to_le_bytes));
    let bmp =
        [b"BM", start.as_flattened(), header.as_flattened(), &[55, 128, 200, 0], &icc].concat();
    let png = encode(Format::Png, (1, 1), &[200, 128, 55], Metadata { icc, ..Metadata::default() });
    let data = decode(&bmp).unwrap().data;
    assert!(data == decode(&png).unwrap().data && data != [200, 128, 55], "{data:?}");
}

#[test]
fn a_jpeg_sampled_in_thirds_is_not_called_damaged() {
    let mut file = encode(Format::Jpeg, (8, 8), &[0; 192], Metadata::default());
    let frame = file.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
    file[frame + 11] = 0x31;
    assert!(decode(&file).unwrap_err().to_string().contains("three pixels across"));
}

#[test]
fn gamma_with_chromaticities_is_applied_unless_they_are_nonsense() {
    let srgb = [31270, 32900, 64000, 33000, 30000, 60000, 15000, 6000].map(u32::to_be_bytes);
    for (chrm, expected) in [(srgb.as_flattened(), [229, 188, 128]), (&[0; 32], [200, 128, 55])] {
        let chunks: [(_, &[u8]); 2] = [(b"gAMA", &100_000_u32.to_be_bytes()), (b"cHRM", chrm)];
        let file = png_row(png::ColorType::Rgb, 8, &[200, 128, 55], &chunks);
        assert_near(&decode(&file).unwrap().data, &expected, 1);
    }
}

#[test]
fn code_points_are_applied_if_they_are_known_and_of_full_range() {
    // As Chromium 156 uploads them.
    for (codes, stored, expected) in [
        ([12, 13, 0, 1], [200, 128, 55], [212, 124, 31]),
        ([6, 13, 0, 1], [200, 128, 55], [196, 129, 54]),
        ([1, 1, 0, 1], [200, 128, 55], [197, 121, 44]),
        ([1, 8, 0, 1], [200, 128, 55], [229, 188, 128]),
        ([9, 16, 0, 1], [128, 120, 110], [197, 154, 126]),
        ([1, 8, 0, 0], [200, 128, 55], [200, 128, 55]),
        ([2, 8, 0, 1], [200, 128, 55], [200, 128, 55]),
    ] {
        let file = png_row(png::ColorType::Rgb, 8, &stored, &[(b"cICP", &codes)]);
        assert_near(&decode(&file).unwrap().data, &expected, 1);
    }
}

#[test]
fn a_profile_converts_all_16_bits_unless_code_points_outrank_it() {
    let packed = fdeflate::compress_to_vec(&linear_spun_profile(b"RGB "));
    let iccp = [b"spun\0\0", &packed[..]].concat();
    let chunks: [(_, &[u8]); 2] = [(b"iCCP", &iccp), (b"cICP", &[1, 13, 0, 1])];
    let row = [198, 400, 33_000].map(u16::to_be_bytes);
    for (chunks, expected) in [(&chunks[..1], [188, 10, 18]), (&chunks, [0, 1, 128])] {
        let file = png_row(png::ColorType::Rgb, 16, row.as_flattened(), chunks);
        assert_near(&decode(&file).unwrap().data, &expected, 1);
    }
}

#[test]
fn a_gif_frame_is_placed_on_a_clear_picture() {
    let mut file = Vec::new();
    let frame =
        gif::Frame { left: 1, top: 1, ..gif::Frame::from_indexed_pixels(2, 1, [1, 0], Some(0)) };
    gif::Encoder::new(&mut file, 3, 2, &[1, 2, 3, 4, 5, 6]).unwrap().write_frame(&frame).unwrap();
    assert_eq!(decode(&file).unwrap().data, [&[0; 16][..], &[4, 5, 6, 255], &[0; 4]].concat());
}

/// A JPEG of one flat block in each of four channels, marked as Adobe's CMYK.
fn cmyk_jpeg() -> Vec<u8> {
    let segment =
        |marker: u8, data: &[u8]| [&[0xFF, marker, 0, data.len() as u8 + 2], data].concat();
    let one_code = |class, symbol| [&[class, 1][..], &[0; 15], &[symbol]].concat();
    [
        vec![0xFF, 0xD8],
        segment(0xEE, b"Adobe\0\x64\0\0\0\0\0"),
        segment(0xDB, &[&[0][..], &[8; 64]].concat()),
        segment(0xC0, &[8, 0, 1, 0, 1, 4, 1, 0x11, 0, 2, 0x11, 0, 3, 0x11, 0, 4, 0x11, 0]),
        segment(0xC4, &one_code(0x00, 6)), // Six bits of level follow.
        segment(0xC4, &one_code(0x10, 0)), // The block ends.
        segment(0xDA, &[4, 1, 0, 2, 0, 3, 0, 4, 0, 0, 63, 0]),
        // 128 + 63, 128 + 32, 128 - 63 and 128 + 42.
        vec![63 << 1, 32 << 1, 0, 42 << 1, 0xFF, 0xD9],
    ]
    .concat()
}

#[test]
fn cmyk_is_each_ink_under_black() {
    assert_eq!(
        decode(&cmyk_jpeg()).unwrap().data,
        [191, 160, 65].map(|ink| ((ink * 170 + 127) / 255) as u8)
    );
}

/// A printer's profile in which only yellow ink shows, and turns white paper black.
fn yellow_is_black_profile() -> Vec<u8> {
    let ramp: Vec<u8> = (0..=255).collect();
    let identity = [1, 0, 0, 0, 1, 0, 0, 0, 1].map(|n: u32| (n << 16).to_be_bytes()).concat();
    // The sixteen corners of CMYK, with K changing fastest, as L*a*b*.
    let corners = (0..16).flat_map(|inks| [if inks & 2 == 0 { 255 } else { 0 }, 128, 128]);
    let head = b"mft1\0\0\0\0\x04\x03\x02\0".to_vec();
    let table = [head, identity, ramp.repeat(4), corners.collect(), ramp.repeat(3)].concat();
    let mut profile = vec![0; 128];
    profile[..4].copy_from_slice(&(144 + table.len() as u32).to_be_bytes());
    profile[8..24].copy_from_slice(b"\x02\0\0\0prtrCMYKLab ");
    profile[36..40].copy_from_slice(b"acsp");
    let tags = [1, u32::from_be_bytes(*b"A2B0"), 144, table.len() as u32].map(u32::to_be_bytes);
    [profile, tags.concat(), table].concat()
}

#[test]
fn a_cmyk_profile_is_applied() {
    let (file, profile) = (cmyk_jpeg(), yellow_is_black_profile());
    let length = (profile.len() as u16 + 16).to_be_bytes();
    let segment = [&[0xFF, 0xE2][..], &length, b"ICC_PROFILE\0\x01\x01", &profile].concat();
    let pixels = decode(&[&file[..2], &segment, &file[2..]].concat()).unwrap();
    // 65 of 255 is left without yellow: L* is 25.5, which is 60 in sRGB.
    assert!(pixels.data.iter().all(|level| level.abs_diff(60) <= 2), "{pixels:?}");
}

#[test]
fn a_jpeg_may_have_padding_and_a_tail() {
    let file = cmyk_jpeg();
    let untidy = [&file[..18], b"padding", &file[18..], b"a phone's \xFF\xDA video"].concat();
    assert_eq!(decode(&untidy).unwrap(), decode(&file).unwrap());
}
