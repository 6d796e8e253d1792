//! Places in a shader's text.

use gles_record::Place;

/// A range of bytes in the text as it was given. What a macro produced lies where it was used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// The least span that holds both.
    pub(crate) fn to(self, other: Self) -> Self {
        Self { start: self.start.min(other.start), end: self.end.max(other.end) }
    }

    pub fn of(self, text: &str) -> &str {
        text.get(self.start as usize..self.end as usize).unwrap_or_default()
    }

    /// The line on which it starts, quoted and underlined.
    pub fn place(self, file: &str, text: &str) -> Place {
        let lines = Lines::new(text);
        let line = lines.number(self);
        let start = lines.0[line as usize - 1];
        let quote = text[start as usize..].split(['\n', '\r']).next().unwrap_or_default();
        let within = |offset: u32| ((offset - start) as usize).min(quote.len());
        let is_blank = quote.trim().is_empty();
        Place {
            file: file.to_owned(),
            line,
            quote: (!is_blank).then(|| quote.to_owned()),
            underline: (self.end > self.start).then(|| within(self.start)..within(self.end)),
        }
    }
}

/// Where each line starts. A line ends with LF, CR or both.
#[derive(Debug)]
pub(crate) struct Lines(Vec<u32>);

impl Lines {
    pub fn new(text: &str) -> Self {
        let (bytes, mut starts) = (text.as_bytes(), vec![0]);
        for (at, &byte) in bytes.iter().enumerate() {
            if byte == b'\n' || byte == b'\r' && bytes.get(at + 1) != Some(&b'\n') {
                starts.push(at as u32 + 1);
            }
        }
        Self(starts)
    }

    /// The line on which a span starts, from 1.
    pub fn number(&self, span: Span) -> u32 {
        self.0.partition_point(|&start| start <= span.start) as u32
    }

    /// How many bytes of white space begin that line.
    pub fn indent(&self, span: Span, text: &str) -> usize {
        let line = &text[self.0[self.number(span) as usize - 1] as usize..];
        line.bytes().take(200).take_while(|&byte| byte == b' ' || byte == b'\t').count()
    }
}
