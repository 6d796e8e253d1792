//! The words for each problem, with one file for each language.

mod chinese;
mod english;

use crate::problem::Problem;
use gles_record::{Both, Wording};
use std::fmt::Arguments;

impl Problem {
    pub fn wording(&self) -> Both<Wording> {
        Both { en: english::words(&self.cause), zh: chinese::words(&self.cause) }
    }
}

/// As `gles_record::words!`. With so many messages, making the strings in one place keeps the
/// build short and the wasm small.
macro_rules! words {
    ($message:literal $(, note: $note:literal)* $(, help: $help:literal)* $(,)?) => {
        super::wording(format_args!($message), &[$(format_args!($note)),*], &[$(format_args!($help)),*])
    };
}
use words;

#[inline(never)]
fn wording(message: Arguments, notes: &[Arguments], helps: &[Arguments]) -> Wording {
    let strings = |all: &[Arguments]| all.iter().map(Arguments::to_string).collect();
    Wording { message: message.to_string(), notes: strings(notes), helps: strings(helps) }
}

fn closing(bracket: &str) -> char {
    match bracket {
        "(" => ')',
        "[" => ']',
        _ => '}',
    }
}
