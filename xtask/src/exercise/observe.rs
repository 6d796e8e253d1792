//! Says in words how a wrong picture differs from the right one.

use crate::exercise::thumbnail::{self, Colour, Thumbnail};
use crate::{Pixels, compare};
use gles_record::{Language, say};

/// A guess, such as "upside down", must leave no more than this share of the difference.
const UNEXPLAINED: f32 = 0.2;
/// "Darker" and the like must be true of this share of the differing pixels.
const MOST: f32 = 0.95;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Observation {
    NoPicture,
    WrongSize {
        expected: (u32, u32),
        actual: (u32, u32),
    },
    Black,
    Flat,
    UpsideDown,
    Mirrored,
    Turned,
    RedBlue,
    RedGreen,
    GreenBlue,
    Grey,
    Inverted,
    /// By whole pixels, so both are 0 for a shift of less than one.
    Shifted {
        right: isize,
        down: isize,
    },
    PartMissing(Place),
    PartExtra(Place),
    Darker,
    Brighter,
    Blurrier,
    Blockier,
    Colours,
    Different(Place),
}

/// The third of the picture, across and down, that the differences centre on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place(pub usize, pub usize);

/// For pictures that [`compare::compare`] has found to differ.
pub fn observe(expected: &Pixels, actual: &Pixels) -> Observation {
    if let Err(compare::Mismatch::Size { expected, actual }) = compare::same_size(expected, actual)
    {
        return Observation::WrongSize { expected, actual };
    }
    let data = compare::rgb(actual);
    if data[3..] == data[..data.len() - 3] {
        let is_black = data[..3].iter().all(|channel| *channel <= compare::LEVELS);
        return if is_black { Observation::Black } else { Observation::Flat };
    }
    let (wanted, drawn) = (Thumbnail::of(expected, (0, 0)), Thumbnail::of(actual, (0, 0)));
    let census = Census::of(expected, actual);
    let limit = wanted.distance(&drawn) * UNEXPLAINED;
    let explains = |guess: &Thumbnail| guess.distance(&drawn) < limit;
    if let Some((seen, _)) = guesses(&wanted, background(expected).map(f32::from))
        .into_iter()
        .find(|(_, guess)| explains(guess))
    {
        return seen;
    }
    let (right, down) = likeliest_shift(expected, actual);
    if (right, down) != (0, 0) && explains(&Thumbnail::of(expected, (right, down))) {
        return Observation::Shifted { right, down };
    }
    let is_mostly = |count: usize| count as f32 >= census.differing as f32 * MOST;
    // A missing part is darker too, but its absence is the thing to say.
    let outweighs = |count: usize, other: usize| count * 2 > census.differing && other * 20 < count;
    if outweighs(census.missing, census.extra) {
        Observation::PartMissing(census.place)
    } else if outweighs(census.extra, census.missing) {
        Observation::PartExtra(census.place)
    } else if is_mostly(census.darker) {
        Observation::Darker
    } else if is_mostly(census.brighter) {
        Observation::Brighter
    } else if is_slightly_shifted(expected, actual) {
        Observation::Shifted { right: 0, down: 0 }
    } else if let Some(seen) = sharpness(expected, actual, &wanted, &drawn, &census) {
        seen
    } else if is_mostly(census.differing - census.missing - census.extra)
        && census.differing * 2 > census.drawn
    {
        Observation::Colours
    } else {
        Observation::Different(census.place)
    }
}

/// The colour of all four corners, or black where the drawing fills the canvas.
fn background(picture: &Pixels) -> [u8; 3] {
    let (right, bottom) = (picture.width - 1, picture.height - 1);
    let first @ [r, g, b, _] = picture.rgba(0, 0);
    let others = [(right, 0), (0, bottom), (right, bottom)];
    if others.iter().all(|&(x, y)| picture.rgba(x, y) == first) { [r, g, b] } else { [0; 3] }
}

/// What the picture would be like after each mistake that moves or recolours all of it.
fn guesses(wanted: &Thumbnail, background: Colour) -> Vec<(Observation, Thumbnail)> {
    let (right, bottom) = (wanted.width - 1, wanted.height - 1);
    let moved = |seen, from: &dyn Fn(usize, usize) -> (usize, usize)| {
        (seen, wanted.remade(|x, y| wanted.at(from(x, y).0, from(x, y).1)))
    };
    // The background comes from the clear colour, which a shader's mistake doesn't reach.
    let recoloured = |seen, change: fn(Colour) -> Colour| {
        let change = |colour| if colour == background { colour } else { change(colour) };
        (seen, wanted.remade(|x, y| change(wanted.at(x, y))))
    };
    let mut guesses = vec![
        moved(Observation::UpsideDown, &|x, y| (x, bottom - y)),
        moved(Observation::Mirrored, &|x, y| (right - x, y)),
        moved(Observation::Turned, &|x, y| (right - x, bottom - y)),
        recoloured(Observation::RedBlue, |[r, g, b]| [b, g, r]),
        recoloured(Observation::RedGreen, |[r, g, b]| [g, r, b]),
        recoloured(Observation::GreenBlue, |[r, g, b]| [r, b, g]),
        recoloured(Observation::Grey, |[r, g, b]| [0.299 * r + 0.587 * g + 0.114 * b; 3]),
        recoloured(Observation::Grey, |[r, _, _]| [r; 3]),
        recoloured(Observation::Inverted, |colour| colour.map(|channel| 255.0 - channel)),
    ];
    if right == bottom {
        guesses.extend([
            moved(Observation::Turned, &|x, y| (y, x)),
            moved(Observation::Turned, &|x, y| (right - y, x)),
            moved(Observation::Turned, &|x, y| (y, right - x)),
            moved(Observation::Turned, &|x, y| (right - y, right - x)),
        ]);
    }
    guesses
}

/// How far the box around all that is drawn has moved.
fn likeliest_shift(expected: &Pixels, actual: &Pixels) -> (isize, isize) {
    let corner = |picture: &Pixels| {
        let (data, row_length) = (compare::rgb(picture), picture.width as usize * 3);
        let blank = data[..3].repeat(picture.width as usize);
        let rows = || data.chunks(row_length).enumerate().filter(|(_, row)| **row != blank);
        let first_drawn = |row: &[u8]| row.iter().zip(&blank).position(|(a, b)| a != b);
        let left = rows().filter_map(|(_, row)| first_drawn(row)).min().unwrap_or(0) / 3;
        (left as isize, rows().next().map_or(0, |(y, _)| y) as isize)
    };
    let (from, to) = (corner(expected), corner(actual));
    (to.0 - from.0, to.1 - from.1)
}

/// A shift along one axis brightens the slopes that rise that way, and darkens those that fall.
fn is_slightly_shifted(expected: &Pixels, actual: &Pixels) -> bool {
    let (wanted, drawn) = (&*compare::rgb(expected), &*compare::rgb(actual));
    [3, expected.width as usize * 3].into_iter().any(|step| {
        // For falling and rising slopes: how many got darker, and how many brighter.
        let mut votes = [[0_u32; 2]; 2];
        for at in step..wanted.len().saturating_sub(step) {
            if wanted[at].abs_diff(drawn[at]) <= compare::LEVELS {
                continue;
            }
            let (before, here, after) = (wanted[at - step], wanted[at], wanted[at + step]);
            if (before < here && here < after) || (before > here && here > after) {
                votes[usize::from(before < after)][usize::from(drawn[at] > here)] += 1;
            }
        }
        let [falling, rising] = votes;
        let wins = |votes: [u32; 2], side: usize| votes[side] > 20 + votes[1 - side] * 3;
        (wins(falling, 0) && wins(rising, 1)) || (wins(falling, 1) && wins(rising, 0))
    })
}

/// Pictures that differ much more from close up than from afar differ in their filtering.
fn sharpness(
    expected: &Pixels,
    actual: &Pixels,
    wanted: &Thumbnail,
    drawn: &Thumbnail,
    census: &Census,
) -> Option<Observation> {
    let from_afar = wanted.distance(drawn) / wanted.cells.len() as f32;
    let from_close = census.distance as f32 / (expected.width * expected.height) as f32;
    let ratio = roughness(actual, expected) / roughness(expected, actual);
    let margin = if from_afar < from_close * 0.5 {
        1.05
    } else if thumbnail::distance(wanted.mean(), drawn.mean()) < from_close * 0.5 {
        // Magnified texels show even from afar, but a filter keeps their average colour.
        3.0
    } else {
        return None;
    };
    let blockier = (ratio > margin).then_some(Observation::Blockier);
    blockier.or((ratio * margin < 1.0).then_some(Observation::Blurrier))
}

/// Grows with the steps between neighbouring pixels, and most with the steep ones. The step from
/// the background of both pictures doesn't count, as no filter softens it.
fn roughness(picture: &Pixels, other: &Pixels) -> f32 {
    let (data, row) = (&*compare::rgb(picture), picture.width as usize * 3);
    let other = &*compare::rgb(other);
    let is_drawn = |at: usize| data[at..at + 3] != data[..3] || other[at..at + 3] != data[..3];
    let mut sum = 0;
    for at in (row..data.len()).step_by(3).filter(|at| is_drawn(*at)) {
        for beside in [at - 3, at - row] {
            if is_drawn(beside) {
                sum += u64::from(compare::distance(data, at, data, beside)).pow(2);
            }
        }
    }
    sum as f32
}

/// Counts of pixels, by how they differ.
struct Census {
    /// Not background in the right picture.
    drawn: usize,
    differing: usize,
    missing: usize,
    extra: usize,
    darker: usize,
    brighter: usize,
    distance: usize,
    place: Place,
}

impl Census {
    fn of(expected: &Pixels, actual: &Pixels) -> Self {
        let (width, height) = (expected.width as usize, expected.height as usize);
        let background = &background(expected);
        let (expected, actual) = (&*compare::rgb(expected), &*compare::rgb(actual));
        let [mut drawn, mut differing, mut missing, mut extra, mut darker, mut brighter] = [0; 6];
        let [mut distance, mut sum_x, mut sum_y] = [0; 3];
        for pixel in 0..width * height {
            let at = pixel * 3;
            let was_background = compare::distance(expected, at, background, 0) == 0;
            drawn += usize::from(!was_background);
            let by = compare::distance(expected, at, actual, at);
            distance += usize::from(by);
            if by <= compare::LEVELS {
                continue;
            }
            differing += 1;
            missing += usize::from(compare::distance(actual, at, background, 0) == 0);
            extra += usize::from(was_background);
            let change =
                |channel| i16::from(actual[at + channel]) - i16::from(expected[at + channel]);
            let (r, g, b) = (change(0), change(1), change(2));
            darker += usize::from(r <= 1 && g <= 1 && b <= 1);
            brighter += usize::from(r >= -1 && g >= -1 && b >= -1);
            (sum_x, sum_y) = (sum_x + pixel % width, sum_y + pixel / width);
        }
        let third = |sum: usize, size: usize| sum / differing.max(1) * 3 / size;
        let place = Place(third(sum_x, width), third(sum_y, height));
        Self { drawn, differing, missing, extra, darker, brighter, distance, place }
    }
}

impl Observation {
    /// As `sees` has it in the catalogue.
    pub fn code(self) -> &'static str {
        match self {
            Self::NoPicture => "no-picture",
            Self::WrongSize { .. } => "wrong-size",
            Self::Black => "black",
            Self::Flat => "flat",
            Self::UpsideDown => "upside-down",
            Self::Mirrored => "mirrored",
            Self::Turned => "turned",
            Self::RedBlue => "red-blue",
            Self::RedGreen => "red-green",
            Self::GreenBlue => "green-blue",
            Self::Grey => "grey",
            Self::Inverted => "inverted",
            Self::Shifted { .. } => "shifted",
            Self::PartMissing(_) => "part-missing",
            Self::PartExtra(_) => "part-extra",
            Self::Darker => "darker",
            Self::Brighter => "brighter",
            Self::Blurrier => "blurrier",
            Self::Blockier => "blockier",
            Self::Colours => "colours",
            Self::Different(_) => "different",
        }
    }

    pub fn describe(self, language: Language) -> String {
        match self {
            Self::NoPicture => say!(
                language,
                "It stopped before drawing anything.",
                "程序还没画出任何东西就停止了。"
            ),
            Self::WrongSize { expected: (w, h), actual: (width, height) } => {
                say!(
                    language,
                    "It is {width}x{height}, and should be {w}x{h}.",
                    "尺寸是 {width}x{height}，应该是 {w}x{h}。"
                )
            }
            Self::Black => say!(language, "It is all black.", "画面全黑。"),
            Self::Flat => say!(language, "It is all one colour.", "整个画面只有一种颜色。"),
            Self::UpsideDown => say!(language, "It is upside down.", "画面上下颠倒了。"),
            Self::Mirrored => say!(language, "It is mirrored left to right.", "画面左右颠倒了。"),
            Self::Turned => say!(
                language,
                "It is turned, or flipped about a diagonal.",
                "画面旋转了，或是沿对角线翻转了。"
            ),
            Self::RedBlue => say!(language, "Red and blue are swapped.", "红色和蓝色对调了。"),
            Self::RedGreen => say!(language, "Red and green are swapped.", "红色和绿色对调了。"),
            Self::GreenBlue => say!(language, "Green and blue are swapped.", "绿色和蓝色对调了。"),
            Self::Grey => {
                say!(language, "It is grey, and should be in colour.", "画面是灰色的，本该是彩色。")
            }
            Self::Inverted => say!(
                language,
                "Its colours are the opposites of the right ones.",
                "颜色正好与目标相反。"
            ),
            Self::Shifted { right: 0, down: 0 } => {
                say!(language, "It is shifted very slightly.", "画面有很轻微的偏移。")
            }
            Self::Shifted { right, down } => describe_shift(right, down, language),
            Self::PartMissing(place) => {
                let place = place.describe(language);
                say!(language, "Part of it is missing, {place}.", "画面{place}少了一部分。")
            }
            Self::PartExtra(place) => {
                let place = place.describe(language);
                say!(language, "Something extra is drawn, {place}.", "画面{place}多画了东西。")
            }
            Self::Darker => say!(language, "It is darker than it should be.", "画面比目标暗。"),
            Self::Brighter => say!(language, "It is brighter than it should be.", "画面比目标亮。"),
            Self::Blurrier => {
                say!(language, "It is blurrier than it should be.", "画面比目标模糊。")
            }
            Self::Blockier => say!(
                language,
                "It is blockier or more jagged than it should be.",
                "画面的锯齿或色块比目标明显。"
            ),
            Self::Colours => say!(
                language,
                "The outline is right, but the colours in it are not.",
                "轮廓是对的，但里面的颜色不对。"
            ),
            Self::Different(place) => {
                let place = place.describe(language);
                say!(
                    language,
                    "It differs from the right picture, {place}.",
                    "画面{place}与目标不一致。"
                )
            }
        }
    }
}

fn describe_shift(right: isize, down: isize, language: Language) -> String {
    let ways =
        [(right, "right", "右"), (-right, "left", "左"), (down, "down", "下"), (-down, "up", "上")];
    let ways = ways.into_iter().filter(|(by, ..)| *by > 0);
    match language {
        Language::English => {
            let ways: Vec<_> = ways.map(|(by, way, _)| format!("{by} px {way}")).collect();
            format!("It is shifted {}.", ways.join(" and "))
        }
        Language::Chinese => {
            let ways: Vec<_> = ways.map(|(by, _, way)| format!("向{way}偏了 {by} 像素")).collect();
            format!("画面{}。", ways.join("，"))
        }
    }
}

impl Place {
    fn describe(self, language: Language) -> &'static str {
        let rows = match language {
            Language::English => [
                ["at the top left", "at the top", "at the top right"],
                ["on the left", "around the middle", "on the right"],
                ["at the bottom left", "at the bottom", "at the bottom right"],
            ],
            Language::Chinese => [
                ["左上方", "上方", "右上方"],
                ["左侧", "中部", "右侧"],
                ["左下方", "下方", "右下方"],
            ],
        };
        rows[self.1][self.0]
    }
}
