use fastrand::Rng;
use gles_image::{Encoded, MAX_SIDE};

use crate::files::*;

fn refusal(file: &[u8]) -> String {
    open(file).err().expect("the header was accepted").to_string()
}

fn noisy_file(rng: &mut Rng, format: Format) -> Vec<u8> {
    let metadata = Metadata { exif: exif(6, true), icc: linear_spun_profile(b"RGB ") };
    encode(format, (19, 11), &noise(rng, 19 * 11 * 3), metadata)
}

#[test]
fn errors_name_the_file_and_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let (missing, empty) = (folder.path().join("no.png"), folder.path().join("空 的.png"));
    std::fs::write(&empty, []).unwrap();
    for (path, cause) in
        [(&*missing, "no such file"), (&*empty, "is empty"), (folder.path(), "is a folder")]
    {
        let message = Encoded::open(path).err().unwrap().to_string();
        assert!(message.contains(path.to_str().unwrap()) && message.contains(cause), "{message}");
    }
}

#[test]
fn the_extension_is_ignored() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("我的 照片.jpg");
    std::fs::write(&path, encode(Format::Png, (1, 1), &[1, 2, 3], Metadata::default())).unwrap();
    assert_eq!(Encoded::open(&path).unwrap().decode().unwrap().data, [1, 2, 3]);
}

#[test]
fn other_formats_are_named_along_with_ours() {
    let cases: [(&[u8], _); 5] = [
        (b"\0\0\0\x18ftypheic", "HEIC"),
        (b"\0\0\0\x18ftypavif", "AVIF"),
        (b"II*\0\x08\0\0\0", "TIFF"),
        (b"<?xml version=\"1.0\"?>\n<svg/>", "SVG"),
        (b"hello", "not a picture"),
    ];
    for (file, name) in cases {
        let message = refusal(file);
        assert!(
            message.contains(name) && message.contains("JPEG, PNG, GIF, BMP or WebP"),
            "{message}"
        );
    }
}

#[test]
fn the_limit_is_exact_and_needs_only_the_header() {
    // The test's WebP encoder can't pass the limit.
    for format in FORMATS.into_iter().filter(|&format| format != Format::WebP) {
        let file = |size: (u32, u32)| {
            encode(format, size, &vec![0; (size.0 * size.1 * 3) as usize], Metadata::default())
        };
        assert_eq!(decode(&file((MAX_SIDE, 1))).unwrap().width, MAX_SIDE);
        assert!(refusal(&file((1, MAX_SIDE + 1))).contains("1x16385 pixels"), "{format:?}");
    }
    assert!(refusal(&bmp((60_000, -60_000), 24, 0, &[], &[])).contains("too large"));
    assert!(refusal(&bmp((0, 5), 24, 0, &[], &[])).contains("0x5"));
}

#[test]
fn a_file_cut_short_never_gives_a_different_picture() {
    let mut rng = Rng::with_seed(4);
    for format in FORMATS {
        let file = noisy_file(&mut rng, format);
        let whole = decode(&file).unwrap();
        for length in 0..file.len() {
            match decode(&file[..length]) {
                // What follows the last pixel may be missing.
                Ok(pixels) => {
                    assert!(pixels == whole, "{format:?} cut to {length} of {}", file.len())
                }
                Err(error) => {
                    assert!(!error.to_string().contains("panicked"), "{format:?} cut to {length}")
                }
            }
        }
    }
}

#[test]
fn a_thumbnail_does_not_hide_that_a_jpeg_is_cut_short() {
    let thumbnail = encode(Format::Jpeg, (1, 1), &[0; 3], Metadata::default());
    let metadata = Metadata { exif: [exif(1, true), thumbnail].concat(), icc: vec![] };
    let file =
        encode(Format::Jpeg, (16, 16), &noise(&mut Rng::with_seed(6), 16 * 16 * 3), metadata);
    assert!(decode(&file).is_ok());
    assert!(decode(&file[..file.len() - 50]).unwrap_err().to_string().contains("ends before"));
}

#[test]
fn a_mutated_file_gives_an_error_or_a_whole_picture() {
    let mut rng = Rng::with_seed(5);
    let mut originals = FORMATS.map(|format| noisy_file(&mut rng, format)).to_vec();
    let runs: Vec<u8> = (0..200).map(|_| rng.u8(..6)).collect();
    originals.push(bmp((19, 11), 4, 2, &[7; 64], &runs));
    for (index, original) in originals.iter().enumerate() {
        for round in 0..1500 {
            let mut file = original.clone();
            for _ in 0..rng.u8(1..5) {
                // Headers are where most can go wrong.
                let end = if rng.bool() { 64 } else { file.len() };
                file[rng.usize(..end)] = [0, 255, rng.u8(..)][rng.usize(..3)];
            }
            let outcome = match open(&file) {
                Ok(encoded) if encoded.size().0 * encoded.size().1 > 1 << 16 => continue, // Only slow.
                opened => opened.and_then(|encoded| Ok((encoded.size(), encoded.decode()?))),
            };
            match outcome {
                Ok((size, pixels)) => {
                    assert_eq!((pixels.width, pixels.height), size);
                    assert_eq!(
                        pixels.data.len(),
                        (size.0 * size.1) as usize * pixels.layout().bytes()
                    );
                }
                Err(error) => {
                    assert!(!error.to_string().contains("panicked"), "file {index}, round {round}")
                }
            }
        }
    }
}
