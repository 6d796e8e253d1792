//! The one tolerance by which two pictures are the same.
//!
//! Drivers round colours and texture coordinates differently, and may give a pixel that lies on an
//! edge to either side. So a pixel is *the same* within a few levels, *moved* if each picture has
//! the other's colour right beside it, and otherwise *wrong*. A few may be moved, and very few wrong.

use crate::{Pixels, tr};
use std::borrow::Cow;
use std::fmt;

/// How far a channel may be off, of 255.
pub const LEVELS: u8 = 3;
/// Beside a contrast this large, one level more: what sampling an eighth of a pixel away does.
const CONTRAST_PER_LEVEL: u8 = 8;
/// One pixel in this many may be moved.
const PIXELS_PER_MOVED: usize = 400;
/// One pixel in this many may be wrong: 32 of 400x400, where a 10-pixel point has 100.
const PIXELS_PER_WRONG: usize = 5000;

/// How two pictures differ beyond the tolerance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mismatch {
    Size { expected: (u32, u32), actual: (u32, u32) },
    Pixels(Tally),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub pixels: usize,
    pub moved: usize,
    pub wrong: usize,
    /// The largest difference in a channel of a wrong pixel.
    pub worst: u8,
}

/// Compares red, green and blue, as the canvas is opaque.
pub fn compare(expected: &Pixels, actual: &Pixels) -> Result<(), Mismatch> {
    let tally = tally(expected, actual)?;
    let passes = tally.wrong <= tally.wrong_allowed() && tally.moved <= tally.moved_allowed();
    if passes { Ok(()) } else { Err(Mismatch::Pixels(tally)) }
}

/// Counts the pixels that differ. Only a difference in size is an error.
pub fn tally(expected: &Pixels, actual: &Pixels) -> Result<Tally, Mismatch> {
    let pair = Pair::new(expected, actual)?;
    let mut tally = Tally { pixels: pair.width * pair.height, ..Tally::default() };
    pair.for_each_difference(|_, difference| match difference {
        Difference::Moved => tally.moved += 1,
        Difference::Wrong(by) => {
            tally.wrong += 1;
            tally.worst = tally.worst.max(by);
        }
    });
    Ok(tally)
}

/// `expected` dimmed, with wrong pixels red and moved ones yellow. `None` if the sizes differ.
pub fn difference(expected: &Pixels, actual: &Pixels) -> Option<Pixels> {
    let pair = Pair::new(expected, actual).ok()?;
    let mut data: Vec<_> = pair.expected.iter().map(|channel| channel / 4).collect();
    pair.for_each_difference(|at, difference| {
        data[at..at + 3].copy_from_slice(match difference {
            Difference::Moved => &[255, 220, 0],
            Difference::Wrong(_) => &[255, 40, 40],
        });
    });
    Some(Pixels { width: expected.width, height: expected.height, has_alpha: false, data })
}

pub(crate) fn same_size(expected: &Pixels, actual: &Pixels) -> Result<(), Mismatch> {
    let (expected, actual) = ((expected.width, expected.height), (actual.width, actual.height));
    if expected == actual { Ok(()) } else { Err(Mismatch::Size { expected, actual }) }
}

/// Three bytes a pixel.
pub fn rgb(picture: &Pixels) -> Cow<'_, [u8]> {
    if picture.has_alpha {
        picture.data.chunks_exact(4).flat_map(|p| [p[0], p[1], p[2]]).collect()
    } else {
        Cow::Borrowed(&picture.data)
    }
}

impl Tally {
    pub fn wrong_allowed(&self) -> usize {
        self.pixels / PIXELS_PER_WRONG
    }

    pub fn moved_allowed(&self) -> usize {
        self.pixels / PIXELS_PER_MOVED
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { wrong, worst, moved, .. } = self;
        let (wrong_allowed, moved_allowed) = (self.wrong_allowed(), self.moved_allowed());
        f.write_str(&tr!(
            "{wrong} pixels are wrong ({wrong_allowed} may be)",
            "{wrong} 个像素不对（允许 {wrong_allowed} 个）"
        ))?;
        if *wrong > 0 {
            f.write_str(&tr!(", by up to {worst} of 255", "，最多相差 {worst}/255"))?;
        }
        f.write_str(&tr!(
            "; {moved} are moved ({moved_allowed} may be)",
            "；{moved} 个像素有位移（允许 {moved_allowed} 个）"
        ))
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Size { expected: (w, h), actual: (width, height) } => f.write_str(&tr!(
                "the picture is {width}x{height}, but {w}x{h} is expected",
                "画面大小是 {width}x{height}，应为 {w}x{h}"
            )),
            Self::Pixels(tally) => tally.fmt(f),
        }
    }
}

impl std::error::Error for Mismatch {}

enum Difference {
    Moved,
    Wrong(u8),
}

struct Pair<'a> {
    width: usize,
    height: usize,
    expected: Cow<'a, [u8]>,
    actual: Cow<'a, [u8]>,
}

impl<'a> Pair<'a> {
    fn new(expected: &'a Pixels, actual: &'a Pixels) -> Result<Self, Mismatch> {
        same_size(expected, actual)?;
        let (width, height) = (expected.width, expected.height);
        let (expected, actual) = (rgb(expected), rgb(actual));
        Ok(Self { width: width as usize, height: height as usize, expected, actual })
    }

    /// Calls `visit` with the offset of each pixel that isn't the same.
    fn for_each_difference(&self, mut visit: impl FnMut(usize, Difference)) {
        let (expected, actual) = (&*self.expected, &*self.actual);
        for y in 0..self.height {
            let (start, end) = (y * self.width * 3, (y + 1) * self.width * 3);
            // Comparing slices is quick even in a debug build, and most rows are identical.
            if expected[start..end] == actual[start..end] {
                continue;
            }
            let mut at = start;
            while at < end {
                let by = distance(expected, at, actual, at);
                if by > LEVELS
                    && let Some(difference) = self.classify((at - start) / 3, y, by)
                {
                    visit(at, difference);
                }
                at += 3;
            }
        }
    }

    /// For a pixel that is off `by` more than `LEVELS`.
    fn classify(&self, x: usize, y: usize, by: u8) -> Option<Difference> {
        let (expected, actual) = (&*self.expected, &*self.actual);
        let at = (y * self.width + x) * 3;
        let (mut contrast, mut expected_has_it, mut actual_has_it) = (0, false, false);
        for y in y.saturating_sub(1)..self.height.min(y + 2) {
            for x in x.saturating_sub(1)..self.width.min(x + 2) {
                let beside = (y * self.width + x) * 3;
                contrast = contrast.max(distance(expected, at, expected, beside));
                expected_has_it |= distance(expected, beside, actual, at) <= LEVELS;
                actual_has_it |= distance(actual, beside, expected, at) <= LEVELS;
            }
        }
        if by <= LEVELS + contrast / CONTRAST_PER_LEVEL {
            None
        } else if expected_has_it && actual_has_it {
            Some(Difference::Moved)
        } else {
            Some(Difference::Wrong(by))
        }
    }
}

/// The largest difference between the channels of two pixels.
#[inline(always)]
pub(crate) fn distance(a: &[u8], at_a: usize, b: &[u8], at_b: usize) -> u8 {
    // A plain loop, as iterators are slow in a debug build.
    let (mut largest, mut channel) = (0, 0);
    while channel < 3 {
        let (a, b) = (a[at_a + channel], b[at_b + channel]);
        let by = a.abs_diff(b);
        if by > largest {
            largest = by;
        }
        channel += 1;
    }
    largest
}
