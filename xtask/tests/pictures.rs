//! The tolerance and the observations, on pictures worked out here.

use gles_record::Language;
use std::sync::LazyLock;
use xtask::compare::{Mismatch, compare, tally};
use xtask::exercise::observe::{Observation, Place, observe};
use xtask::{Pixels, files};

type Colour = [u8; 3];
const BLACK: Colour = [0; 3];

static CARD: LazyLock<Pixels> = LazyLock::new(|| {
    files::read_picture(concat!(env!("CARGO_MANIFEST_DIR"), "/../assets/card.png").as_ref())
        .unwrap()
});
/// Lesson 04's picture.
static QUAD: LazyLock<Pixels> = LazyLock::new(|| quad(1.0, linear));

fn picture(mut colour: impl FnMut(i32, i32) -> Colour) -> Pixels {
    let data = (0..400 * 400).flat_map(|at| colour(at % 400, at / 400)).collect();
    Pixels { width: 400, height: 400, has_alpha: false, data }
}

fn at(picture: &Pixels, x: i32, y: i32) -> Colour {
    let [r, g, b, _] = picture.rgba(
        x.rem_euclid(picture.width as i32) as u32,
        y.rem_euclid(picture.height as i32) as u32,
    );
    [r, g, b]
}

/// The first `part` of the card on the middle of the canvas. `sample` takes a place in texels.
fn quad(part: f32, sample: impl Fn(f32, f32) -> Colour) -> Pixels {
    let texels = |pixel: i32| (pixel as f32 - 99.5) / 200.0 * 256.0 * part;
    picture(|x, y| if is_in_quad(x, y) { sample(texels(x), texels(y)) } else { BLACK })
}

fn is_in_quad(x: i32, y: i32) -> bool {
    (100..300).contains(&x) && (100..300).contains(&y)
}

fn nearest(s: f32, t: f32) -> Colour {
    at(&CARD, s.floor() as i32, t.floor() as i32)
}

fn linear(s: f32, t: f32) -> Colour {
    let (left, top) = ((s - 0.5).floor(), (t - 0.5).floor());
    let [a, b, c, d] = [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)]
        .map(|(x, y)| nearest(left + x, top + y).map(f32::from));
    let mix = |a: f32, b: f32, weight: f32| a + (b - a) * weight;
    let (across, down) = (s - 0.5 - left, t - 0.5 - top);
    [0, 1, 2].map(|n| mix(mix(a[n], b[n], across), mix(c[n], d[n], across), down).round() as u8)
}

fn recoloured(change: impl Fn(Colour) -> Colour) -> Pixels {
    picture(|x, y| if is_in_quad(x, y) { change(at(&QUAD, x, y)) } else { BLACK })
}

fn with_square(base: &Pixels, left: i32, top: i32, side: i32, colour: Colour) -> Pixels {
    let covers = |x, y| (left..left + side).contains(&x) && (top..top + side).contains(&y);
    picture(|x, y| if covers(x, y) { colour } else { at(base, x, y) })
}

#[test]
fn allows_what_drivers_differ_in() {
    let mut random = fastrand::Rng::with_seed(1);
    let rounded =
        picture(|x, y| at(&QUAD, x, y).map(|c| c.saturating_add_signed(random.i8(-2..=2))));
    assert_eq!(compare(&QUAD, &rounded), Ok(()));

    // A coordinate in 16-bit `mediump` has steps of an eighth of a texel, at worst.
    let rounded = |texels: f32| {
        let step = 2.0_f32.powf(texels.log2().floor() - 10.0);
        (texels / step).round() * step
    };
    assert_eq!(compare(&QUAD, &quad(1.0, |s, t| linear(rounded(s), rounded(t)))), Ok(()));

    let triangle =
        |nudge: i32| {
            picture(|x, y| {
                if 2 * (x - 200).abs() + nudge < y - 100 && y < 300 { [255, 0, 0] } else { BLACK }
            })
        };
    assert_eq!(compare(&triangle(0), &triangle(1)), Ok(()));
    assert!(compare(&triangle(0), &triangle(4)).is_err());
}

#[test]
fn catches_a_wrong_filter_and_half_a_texel() {
    for part in [1.0, 0.25] {
        let right = quad(part, linear);
        assert!(compare(&right, &quad(part, nearest)).is_err());
        assert!(compare(&quad(part, nearest), &right).is_err());
        assert!(compare(&right, &quad(part, |s, t| linear(s + 0.5, t))).is_err());
        assert!(compare(&right, &quad(part, |s, t| linear(s, t - 0.5))).is_err());
    }
}

#[test]
fn catches_a_ten_pixel_point_anywhere() {
    let mut random = fastrand::Rng::with_seed(2);
    let black = picture(|_, _| BLACK);
    for _ in 0..10 {
        let mut colour = BLACK;
        colour[random.usize(..3)] = random.u8(8..);
        let point = with_square(&black, random.i32(0..=390), random.i32(0..=390), 10, colour);
        assert_eq!(tally(&point, &black).unwrap().wrong, 100);
        assert!(compare(&point, &black).is_err() && compare(&black, &point).is_err());
    }
}

#[test]
fn a_tiny_picture_must_have_every_pixel_right() {
    let grey = Pixels { width: 12, height: 12, has_alpha: false, data: vec![100; 12 * 12 * 3] };
    for byte in [0, 200, 431] {
        let mut changed = grey.clone();
        changed.data[byte] = 110;
        assert!(compare(&grey, &changed).is_err());
    }
    let with_alpha = Pixels { has_alpha: true, data: [100, 100, 100, 255].repeat(144), ..grey };
    assert_eq!(compare(&grey, &with_alpha), Ok(()));
    let tall = Pixels { width: 6, height: 24, ..grey.clone() };
    assert_eq!(compare(&grey, &tall), Err(Mismatch::Size { expected: (12, 12), actual: (6, 24) }));
}

#[test]
fn says_what_it_sees() {
    use Observation::*;
    let moved =
        |from: fn(i32, i32) -> (i32, i32)| picture(|x, y| at(&QUAD, from(x, y).0, from(x, y).1));
    let cases = [
        (picture(|_, _| BLACK), Black),
        (picture(|_, _| [255; 3]), Flat),
        (moved(|x, y| (x, 399 - y)), UpsideDown),
        (moved(|x, y| (399 - x, y)), Mirrored),
        (moved(|x, y| (y, 399 - x)), Turned),
        (moved(|x, y| (x - 30, y + 7)), Shifted { right: 30, down: -7 }),
        (quad(1.0, |s, t| linear(s + 0.5, t + 0.5)), Shifted { right: 0, down: 0 }),
        (recoloured(|[r, g, b]| [b, g, r]), RedBlue),
        (recoloured(|[r, g, b]| [g, r, b]), RedGreen),
        (recoloured(|[r, g, b]| [r, b, g]), GreenBlue),
        (recoloured(|[r, _, _]| [r; 3]), Grey),
        (recoloured(|colour| colour.map(|c| 255 - c)), Inverted),
        (recoloured(|colour| colour.map(|c| c / 2)), Darker),
        (recoloured(|colour| colour.map(|c| c.saturating_add(40))), Brighter),
        (recoloured(|_| [200, 20, 120]), Colours),
        (with_square(&QUAD, 100, 100, 30, BLACK), PartMissing(Place(0, 0))),
        (with_square(&QUAD, 350, 180, 30, [9, 99, 9]), PartExtra(Place(2, 1))),
        (with_square(&QUAD, 180, 270, 30, [255, 0, 255]), Different(Place(1, 2))),
        (quad(1.0, nearest), Blockier),
    ];
    for (actual, seen) in cases {
        assert_eq!(observe(&QUAD, &actual), seen);
    }
    assert_eq!(observe(&quad(0.1, nearest), &quad(0.1, linear)), Blurrier);
    assert_eq!(observe(&quad(0.1, linear), &quad(0.1, nearest)), Blockier);
    assert_eq!(
        Shifted { right: 30, down: -7 }.describe(Language::English),
        "It is shifted 30 px right and 7 px up."
    );
}

#[test]
fn has_words_for_any_two_pictures() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..300 {
        let (width, height) = (random.u32(1..8).pow(2), random.u32(1..70));
        let [a, b] = [(); 2].map(|()| {
            let data = (0..width * height * 3).map(|_| if random.u8(..8) == 0 { 255 } else { 0 });
            Pixels { width, height, has_alpha: false, data: data.collect() }
        });
        assert_eq!(compare(&a, &a), Ok(()));
        assert!(!observe(&a, &b).describe(Language::Chinese).is_ascii());
    }
}
