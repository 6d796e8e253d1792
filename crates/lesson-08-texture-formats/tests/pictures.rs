//! Holds the lesson's pictures against values worked out on the CPU.

use gles_testing::*;

const LESSON: &str = env!("CARGO_BIN_EXE_lesson-08-texture-formats");

const BACKGROUND: Vec3 = Vec3::splat(0.2);

const BYTE: &str = "unsigned-byte";
const PACKED_565: &str = "unsigned-short-5-6-5";
const PACKED_4444: &str = "unsigned-short-4-4-4-4";
const PACKED_5551: &str = "unsigned-short-5-5-5-1";

/// In the order of `--view formats`.
const VALID: [(&str, &str); 8] = [
    ("rgba", BYTE),
    ("rgba", PACKED_4444),
    ("rgba", PACKED_5551),
    ("luminance-alpha", BYTE),
    ("rgb", BYTE),
    ("rgb", PACKED_565),
    ("luminance", BYTE),
    ("alpha", BYTE),
];

/// What a shader samples once `texel` has been uploaded in a valid pair.
fn stored(texel: Vec4, pair: (&str, &str)) -> Vec4 {
    let high_bits = |bits: Vec4| {
        let steps = bits.exp2();
        ((texel * 255.0).round() * steps / 256.0).floor() / (steps - 1.0)
    };
    match pair {
        (_, PACKED_565) => high_bits(vec4(5.0, 6.0, 5.0, 8.0)).with_w(1.0),
        (_, PACKED_4444) => high_bits(Vec4::splat(4.0)),
        (_, PACKED_5551) => high_bits(vec4(5.0, 5.0, 5.0, 1.0)),
        ("rgb", _) => texel.with_w(1.0),
        ("luminance", _) => Vec3::splat(texel.x).extend(1.0),
        ("luminance-alpha", _) => Vec3::splat(texel.x).extend(texel.w),
        ("alpha", _) => BLACK.extend(texel.w),
        _ => texel,
    }
}

fn translucent_noise(rng: &mut Rng) -> Picture {
    // An odd width shows any mistake in row alignment.
    let (width, height) = (rng.u32(3..10) * 2 + 1, rng.u32(5..20));
    Picture::from_fn(width, height, |_, _| rng.u32(..).to_le_bytes())
}

fn texel(picture: &Picture, st: Vec2) -> Vec4 {
    picture.sample(st, Filter::Nearest, [Wrap::Clamp; 2])
}

#[test]
fn the_eight_valid_pairs_keep_the_channels_and_bits_that_they_name() {
    let picture = translucent_noise(&mut Rng::with_seed(1));
    for show in ["color", "alpha"] {
        let flags = format!("--view formats --show {show}");
        case(LESSON, &flags).image(&picture).size(135, 67).check(|point| {
            point.in_grid(4, 2).map_or(BACKGROUND, |(cell, st)| {
                let sample = stored(texel(&picture, st), VALID[cell]);
                if show == "alpha" { Vec3::splat(sample.w) } else { sample.truncate() }
            })
        });
    }
}

#[test]
fn eight_of_the_twenty_pairs_are_valid() {
    let mut rng = Rng::with_seed(2);
    for format in ["rgba", "rgb", "luminance-alpha", "luminance", "alpha"] {
        for ty in [BYTE, PACKED_565, PACKED_4444, PACKED_5551] {
            let picture = translucent_noise(&mut rng);
            let case = case(LESSON, &format!("--format {format} --type {ty}"))
                .image(&picture)
                .size(23, 21);
            if VALID.contains(&(format, ty)) {
                case.check(|point| stored(texel(&picture, point.unit()), (format, ty)).truncate());
            } else {
                case.explains("format-type").check(|_| BLACK);
            }
        }
    }
}

#[test]
fn luminance_turns_pure_green_black() {
    let red_green = Picture::from_fn(2, 1, |x, _| [[255, 0, 0, 255], [0, 255, 0, 255]][x as usize]);
    case(LESSON, "--format luminance")
        .image(&red_green)
        .size(2, 1)
        .check(|point| if point.pixel.x < 1.0 { Vec3::ONE } else { BLACK });
}

#[test]
fn a_jpeg_uploads_as_rgba() {
    let sky = Picture::asset("sky.jpg");
    let jpeg = |flags| case(LESSON, flags).asset("sky.jpg").size(24, 24);
    jpeg("--format rgba").check(|point| sky.nearest(point.unit()));
    jpeg("--format rgba --show alpha").check(|_| Vec3::ONE);
}

#[test]
fn a_photo_shows_texel_for_texel_however_wide() {
    let photo = Picture::noise(3, 3001, 3);
    case(LESSON, "").image(&photo).size(3001, 3).check(|point| photo.nearest(point.unit()));
}
