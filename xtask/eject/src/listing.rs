//! A lesson's ejected text, for the book.

use crate::format::rustfmt;
use crate::original::{Original, as_error};
use crate::pictures;
use crate::rewrite::{Canvas, Chosen, MAIN};
use xtask::Result;
use xtask::workspace::Lesson;

/// The `src/main.rs` that `cargo xtask eject` writes for a lesson's first scene. Functions keep
/// their names and their order. This calls rustfmt, and neither builds nor runs the lesson.
pub fn plain_glow(lesson: &Lesson) -> Result<String> {
    let original = Original::of_lesson(lesson)?;
    let program = original.program()?;
    let flags = program.first_flags();
    let words: Vec<_> = flags.split_whitespace().collect();
    let pairs = words.as_chunks().0.iter();
    let chosen: Chosen =
        pairs.map(|[flag, value]| (flag.trim_start_matches('-').into(), (*value).into())).collect();

    // With no run to ask, these are a lesson's usual size and second. A test holds them to a run's.
    let size = chosen.get("size").and_then(|size| size.split_once('x'));
    let size = size.and_then(|(width, height)| Some([width.parse().ok()?, height.parse().ok()?]));
    let time = chosen.get("time").and_then(|time| time.parse().ok());
    let pictures = pictures::named_in(&program)?;
    let canvas =
        Canvas::new(size.unwrap_or([400, 400]), time.unwrap_or(1.0), &original.others, &pictures);
    rustfmt(&program.rewrite(&chosen, &pictures, &canvas).map_err(as_error)?[MAIN], "2024")
}
