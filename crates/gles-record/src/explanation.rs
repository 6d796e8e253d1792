//! What is said when something is wrong: the cause, the line, and what mends it.

use crate::language::{Both, Language, Text};
use serde::{Deserialize, Serialize};
use std::fmt::{Arguments, Write as _};
use std::ops::Range;

/// A longer line, as in a minified shader, is quoted in part.
const QUOTED_CHARACTERS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Level {
    /// WebGL refuses it.
    Error,
    /// It is legal, but doesn't do what was meant.
    Warning,
    Note,
}

/// A line of a program or of a shader.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub file: String,
    pub line: u32,
    /// The line's text, if it is at hand.
    pub quote: Option<String>,
    /// The bytes of `quote` to underline.
    pub underline: Option<Range<usize>>,
}

/// An explanation's words in one language. Make one with [`words!`](crate::words).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wording {
    pub message: String,
    /// The evidence.
    pub notes: Vec<String>,
    /// What to do. Lines after the first are code.
    pub helps: Vec<String>,
}

impl Wording {
    /// With hundreds of messages, making the strings in one place keeps the build short.
    #[doc(hidden)]
    #[inline(never)]
    pub fn of(message: Arguments, notes: &[Arguments], helps: &[Arguments]) -> Self {
        let strings = |all: &[Arguments]| all.iter().map(Arguments::to_string).collect();
        Self { message: message.to_string(), notes: strings(notes), helps: strings(helps) }
    }

    pub fn prefixed(self, prefix: String) -> Self {
        Self { message: prefix + &self.message, ..self }
    }

    /// Adds more to the message, the notes and the helps.
    pub fn and(mut self, more: Self) -> Self {
        self.message += &more.message;
        self.notes.extend(more.notes);
        self.helps.extend(more.helps);
        self
    }
}

/// A [`Wording`] from format strings: `words!("{name} is wrong", note: "…", help: "…")`.
#[macro_export]
macro_rules! words {
    ($message:literal $(, note: $note:literal)* $(, help: $help:literal)* $(,)?) => {
        $crate::Wording::of(
            format_args!($message),
            &[$(format_args!($note)),*],
            &[$(format_args!($help)),*],
        )
    };
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    /// Such as `no-mipmaps`. `docs/why-is-it-black.md` has a row for each.
    pub code: String,
    /// The name of the GL error that was set, if a call was refused.
    pub error: Option<String>,
    pub place: Option<Place>,
    /// All of it, laid out in the manner of rustc.
    pub text: Text,
}

impl Explanation {
    pub fn new(level: Level, code: &str, place: Option<Place>, wording: &Both<Wording>) -> Self {
        let text = Text::from_fn(|language| {
            render(level, code, place.as_ref(), wording.get(language), language)
        });
        Self { code: code.to_owned(), error: None, place, text }
    }
}

fn render(
    level: Level,
    code: &str,
    place: Option<&Place>,
    wording: &Wording,
    language: Language,
) -> String {
    let level = match level {
        Level::Error => language.pick("error", "错误"),
        Level::Warning => language.pick("warning", "警告"),
        Level::Note => language.pick("note", "提示"),
    };
    let mut out = format!("{level}[{code}]: {}\n", wording.message);
    let gutter = " ".repeat(place.map_or(1, |place| place.line.to_string().len()));
    if let Some(place @ Place { file, line, .. }) = place {
        _ = writeln!(out, "{gutter}--> {file}:{line}");
        if let Some((quote, marks)) = excerpt(place) {
            _ = writeln!(out, "{gutter} |\n{line} |     {quote}\n{gutter} |{marks}");
        }
    }
    let notes = wording.notes.iter().map(|note| (language.pick("note", "说明"), note));
    let helps = wording.helps.iter().map(|help| (language.pick("help", "建议"), help));
    for (label, text) in notes.chain(helps) {
        let text = text.replace('\n', &format!("\n{gutter}             "));
        _ = writeln!(out, "{gutter} = {label}: {text}");
    }
    // A shader or a file's name can hold anything, and a terminal obeys control characters.
    out.replace(|c: char| c.is_control() && c != '\n', " ")
}

/// The part of the line to show, and the carets that go under it.
fn excerpt(place: &Place) -> Option<(String, String)> {
    let line = place.quote.as_deref()?;
    let marked = place.underline.clone().and_then(|at| line.get(..at.start).zip(line.get(at)));
    let Some((before, token)) = marked else {
        return Some((line.trim().chars().take(QUOTED_CHARACTERS).collect(), String::new()));
    };
    let rest = line[before.len()..].trim_end();
    let before = before.trim_start();
    let skipped = before.chars().count().saturating_sub(QUOTED_CHARACTERS / 2);
    let before: String = before.chars().skip(skipped).collect();
    let shown = before.chars().chain(rest.chars()).take(QUOTED_CHARACTERS).collect();
    let token: String = token.chars().take(QUOTED_CHARACTERS / 2).collect();
    let carets = "^".repeat(columns(&token).max(1));
    Some((shown, format!("     {}{carets}", " ".repeat(columns(&before)))))
}

/// How wide a terminal shows the text. Chinese characters take two columns.
fn columns(text: &str) -> usize {
    text.chars().map(|c| unicode_width::UnicodeWidthChar::width(c).unwrap_or(1)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(quote: &str, token: &str) -> Vec<String> {
        let start = quote.rfind(token).unwrap();
        let underline = Some(start..start + token.len());
        let place = Place { file: "a.frag".into(), line: 12, quote: Some(quote.into()), underline };
        let wording = Both { en: words!("wrong", help: "write\n2.0"), zh: words!("错了") };
        let explanation = Explanation::new(Level::Error, "shader-compile", Some(place), &wording);
        assert!(explanation.text.zh.starts_with("错误[shader-compile]: 错了\n"));
        explanation.text.en.lines().map(str::to_owned).collect()
    }

    #[test]
    fn the_token_is_underlined_even_after_wide_characters_and_tabs() {
        let expected = [
            "error[shader-compile]: wrong",
            "  --> a.frag:12",
            "   |",
            "12 |     /* 红 */ x * 22;",
            "   |                  ^^",
            "   = help: write",
            "               2.0",
        ];
        assert_eq!(shown("  /* 红 */\tx * 22;", "22"), expected);
    }

    #[test]
    fn a_long_line_is_cut_around_the_token() {
        let lines = shown(&format!("{0}oops{0}", "x ".repeat(5000)), "oops");
        assert_eq!(lines[3].find("oops"), lines[4].find("^^^^"));
        assert!(lines[3].len() < 220);
    }
}
