//! Splits the text into tokens.

use crate::options::MAX_NAME_LENGTH;
use crate::problem::{Cause, Result};
use crate::span::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Word,
    /// It starts like a number, and may not be one.
    Number,
    /// What `__LINE__` or another predefined macro stands for.
    Predefined(i32),
    Symbol,
    /// A character that GLSL lacks. It does no harm until the parser would get it.
    Foreign,
    Newline,
    /// Marks the end of what a macro produced, so that the macro can be used again.
    EndOfMacro(u32),
    End,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub span: Span,
    pub follows_space: bool,
    /// It named a macro within that macro's own expansion, and so is never expanded.
    pub is_final: bool,
}

/// Whether GLSL's character set has this character.
pub fn is_in_character_set(c: char) -> bool {
    (c.is_ascii_graphic() && !"\"$'@\\`".contains(c)) || " \t\n\x0b\x0c\r".contains(c)
}

/// The text with each line that ends in a backslash joined to the next.
pub(crate) struct Joined {
    text: String,
    /// For each join, where it is in `text` and how many bytes have been dropped so far.
    joins: Vec<(u32, u32)>,
}

impl Joined {
    pub fn new(original: &str) -> Self {
        let (mut text, mut joins, mut rest) = (String::new(), Vec::new(), original);
        while let Some((before, after)) = rest.split_once('\\') {
            text.push_str(before);
            let next_line = after.strip_prefix("\r\n").or_else(|| after.strip_prefix(['\n', '\r']));
            rest = next_line.unwrap_or(after);
            match next_line {
                Some(_) => {
                    let dropped = original.len() - rest.len() - text.len();
                    joins.push((text.len() as u32, dropped as u32));
                }
                None => text.push('\\'),
            }
        }
        text.push_str(rest);
        Self { text, joins }
    }

    pub fn first_backslash(&self) -> Option<Span> {
        self.joins.first().map(|&(start, _)| Span { start, end: start + 1 })
    }

    fn span(&self, start: usize, end: usize) -> Span {
        let dropped = |at: usize| match self.joins.partition_point(|join| join.0 as usize <= at) {
            0 => 0,
            count => self.joins[count - 1].1,
        };
        let last = end.saturating_sub(1).max(start);
        Span { start: start as u32 + dropped(start), end: end as u32 + dropped(last) }
    }
}

pub(super) struct Lexer<'a> {
    source: &'a Joined,
    at: usize,
    /// The first character outside a comment that GLSL lacks.
    pub first_foreign: Option<Span>,
}

impl<'a> Lexer<'a> {
    pub fn new(source: &'a Joined) -> Self {
        Self { source, at: 0, first_foreign: None }
    }

    pub fn next(&mut self) -> Result<Token<'a>> {
        let before = self.at;
        self.skip_space()?;
        let (start, rest) = (self.at, &self.source.text[self.at..]);
        let (kind, length) = match rest.as_bytes() {
            [] => (Kind::End, 0),
            [b'\n' | b'\r', ..] => (Kind::Newline, 1),
            [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => (Kind::Number, number_length(rest)),
            [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => {
                (Kind::Word, rest.bytes().take_while(|&byte| is_in_word(byte)).count())
            }
            [b'<', b'<', b'=', ..] | [b'>', b'>', b'=', ..] => (Kind::Symbol, 3),
            [a @ (b'+' | b'-' | b'<' | b'>' | b'&' | b'|' | b'^'), b, ..] if a == b => {
                (Kind::Symbol, 2)
            }
            [a, b'=', ..] if b"+-*/%<>=!&|^".contains(a) => (Kind::Symbol, 2),
            _ => match rest.chars().next().unwrap_or_default() {
                c if is_in_character_set(c) => (Kind::Symbol, 1),
                c => (Kind::Foreign, c.len_utf8()),
            },
        };
        self.at += length;
        let span = self.source.span(start, self.at);
        if length > MAX_NAME_LENGTH {
            return Err(Cause::NameTooLong.at(span));
        }
        if kind == Kind::Foreign {
            self.first_foreign.get_or_insert(span);
        }
        Ok(Token {
            kind,
            text: &rest[..length],
            span,
            follows_space: start > before,
            is_final: false,
        })
    }

    fn skip_space(&mut self) -> Result<()> {
        loop {
            let rest = &self.source.text[self.at..];
            self.at += match rest.as_bytes() {
                [b' ' | b'\t' | 0x0b | 0x0c, ..] => 1,
                [b'/', b'/', ..] => rest.find(['\n', '\r']).unwrap_or(rest.len()),
                [b'/', b'*', ..] => match rest[2..].find("*/") {
                    Some(length) => length + 4,
                    None => {
                        return Err(Cause::OpenComment.at(self.source.span(self.at, self.at + 2)));
                    }
                },
                // Editors, web pages and input methods put these in unseen.
                [0x80..=0xff, ..] => match rest.chars().next() {
                    Some(c @ ('\u{feff}' | '\u{a0}' | '\u{3000}')) => {
                        let span = self.source.span(self.at, self.at + c.len_utf8());
                        self.first_foreign.get_or_insert(span);
                        c.len_utf8()
                    }
                    _ => return Ok(()),
                },
                _ => return Ok(()),
            };
        }
    }
}

fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// Letters that touch a number belong to it, so that `1.0f` is one wrong token.
fn number_length(text: &str) -> usize {
    let run = |text: &str| text.bytes().take_while(|&b| is_in_word(b) || b == b'.').count();
    let length = run(text);
    let is_exponent = text[..length]
        .strip_suffix(['e', 'E'])
        .is_some_and(|digits| digits.bytes().all(|b| b.is_ascii_digit() || b == b'.'));
    match text.as_bytes()[length..] {
        [b'+' | b'-', b'0'..=b'9', ..] if is_exponent => length + 1 + run(&text[length + 1..]),
        _ => length,
    }
}

/// The value of a decimal, octal or hexadecimal integer, which stops growing past 64 bits.
pub(crate) fn integer(text: &str) -> Option<u64> {
    let (digits, radix) = match text.as_bytes() {
        [b'0', b'x' | b'X', _, ..] => (&text[2..], 16),
        [b'0', ..] => (text, 8),
        _ => (text, 10),
    };
    digits.chars().try_fold(0u64, |sum, c| {
        Some(sum.saturating_mul(radix.into()).saturating_add(c.to_digit(radix)?.into()))
    })
}

/// Why a character that isn't GLSL's stands in the code.
pub(super) fn explain_foreign(found: char) -> Cause {
    let plain = match found {
        '！'..='～' => char::from_u32(u32::from(found) - 0xFEE0),
        '。' => Some('.'),
        '、' => Some(','),
        '【' => Some('['),
        '】' => Some(']'),
        '《' => Some('<'),
        '》' => Some('>'),
        '−' | '–' | '—' => Some('-'),
        '×' => Some('*'),
        _ => None,
    };
    match (found, plain) {
        (_, Some(plain)) => Cause::FullWidth { found, plain },
        ('"' | '\'' | '`', _) => Cause::Quote,
        ('\0' | char::REPLACEMENT_CHARACTER, _) => Cause::NotUtf8,
        _ => Cause::BadCharacter { found },
    }
}
