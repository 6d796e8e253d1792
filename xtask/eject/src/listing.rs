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

    let pictures = pictures::named_in(&program)?;
    let listed = pictures.values().map(|name| (name.clone(), name.clone())).collect();
    let canvas = Canvas::new(&program, &chosen, &original.others, &listed);
    let texts = program.rewrite_own_files(&chosen, &pictures, &canvas).map_err(as_error)?;
    rustfmt(&texts[MAIN], "2024")
}
