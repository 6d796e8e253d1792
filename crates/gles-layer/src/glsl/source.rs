//! A shader's text, cleaned for the driver and split into words.

use super::said::said;
use crate::explain::Finding;
use gles_record::Place;

pub(crate) struct Source {
    pub file: String,
    pub kind: u32,
    /// As written, with plain line ends, to quote from.
    text: String,
    /// Line for line the same, without comments. Some drivers choke on non-ASCII ones.
    pub code: String,
    /// Where a `/*` is never closed.
    pub open_comment: Option<u32>,
    /// All but the preprocessor's lines.
    pub tokens: Vec<Token>,
    declarations: Vec<Declaration>,
    pub sets_point_size: bool,
}

pub(crate) struct Token {
    /// A word, a number or one other character.
    pub text: String,
    pub line: u32,
    /// Within an `#if`, so the compiler may never see it.
    pub is_conditional: bool,
}

/// An attribute, uniform or varying.
pub(crate) struct Declaration {
    pub qualifier: String,
    pub ty: String,
    pub name: String,
    pub line: u32,
}

const PRECISIONS: [&str; 3] = ["lowp", "mediump", "highp"];

impl Source {
    pub fn new(file: &str, text: &str, kind: u32) -> Self {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let (code, open_comment) = strip_comments(&text);
        let tokens = tokenize(&code);
        let declarations = declarations(&tokens);
        let sets_point_size = code.contains("gl_PointSize");
        let file = file.to_owned();
        Self { file, kind, text, code, open_comment, tokens, declarations, sets_point_size }
    }

    /// The line of the `#version` directive, and what it asks for.
    pub fn version(&self) -> Option<(u32, &str)> {
        (1..).zip(self.code.lines()).find_map(|(number, line)| {
            Some((number, directive(line)?.strip_prefix("version")?.trim()))
        })
    }

    pub fn declared<'a>(&'a self, qualifier: &'a str) -> impl Iterator<Item = &'a Declaration> {
        self.declarations.iter().filter(move |declaration| declaration.qualifier == qualifier)
    }

    /// Whether a declared name stands anywhere but in its declaration.
    pub fn uses(&self, name: &str) -> bool {
        self.code.split(|c| !is_word(c)).filter(|word| *word == name).nth(1).is_some()
    }

    pub fn words_on(&self, line: u32) -> Vec<&str> {
        self.tokens_from(line).take_while(|token| token.line == line).map(|t| &*t.text).collect()
    }

    pub fn tokens_from(&self, line: u32) -> impl Iterator<Item = &Token> {
        self.tokens[self.tokens.partition_point(|token| token.line < line)..].iter()
    }

    /// The last token above this line.
    pub fn token_above(&self, line: u32) -> Option<&Token> {
        self.tokens.iter().rfind(|token| token.line < line)
    }

    pub fn place(&self, line: u32) -> Place {
        let last = self.text.lines().count().max(1);
        let line = (line as usize).clamp(1, last);
        let text = self.text.lines().nth(line - 1).unwrap_or_default().to_owned();
        Place { file: self.file.clone(), line: line as u32, quote: Some(text), underline: None }
    }

    pub fn error(&self, line: u32, message: impl Into<String>) -> Box<Finding> {
        said("shader-compile", message).placed(self.place(line))
    }
}

pub(crate) fn is_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// What follows the `#` of a preprocessor line.
fn directive(line: &str) -> Option<&str> {
    Some(line.trim_start().strip_prefix('#')?.trim())
}

fn strip_comments(text: &str) -> (String, Option<u32>) {
    let (mut code, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(c) = rest.chars().next() {
        if rest.starts_with("//") {
            rest = &rest[rest.find('\n').unwrap_or(rest.len())..];
        } else if let Some(inside) = rest.strip_prefix("/*") {
            let Some((comment, after)) = inside.split_once("*/") else {
                let line = code.matches('\n').count() as u32 + 1;
                return (code, Some(line));
            };
            code.push(' ');
            code.extend(comment.matches('\n'));
            rest = after;
        } else {
            // Text copied from a web page brings no-break, ideographic and zero-width spaces.
            let is_odd_space = !c.is_ascii() && c.is_whitespace() || "\u{feff}\u{200b}".contains(c);
            code.push(if is_odd_space { ' ' } else { c });
            rest = &rest[c.len_utf8()..];
        }
    }
    // Some preprocessors need the last line ended.
    code.push('\n');
    (code, None)
}

fn tokenize(code: &str) -> Vec<Token> {
    let (mut tokens, mut open_ifs) = (Vec::new(), 0_u32);
    for (line, text) in (1..).zip(code.lines()) {
        if let Some(directive) = directive(text) {
            open_ifs += u32::from(directive.starts_with("if"));
            open_ifs = open_ifs.saturating_sub(directive.starts_with("endif").into());
            continue;
        }
        let mut rest = text.trim_start();
        while let Some(first) = rest.chars().next() {
            let word = rest.find(|c| !is_word(c)).unwrap_or(rest.len());
            let (text, after) = rest.split_at(word.max(first.len_utf8()));
            tokens.push(Token { text: text.to_owned(), line, is_conditional: open_ifs > 0 });
            rest = after.trim_start();
        }
    }
    tokens
}

fn declarations(tokens: &[Token]) -> Vec<Declaration> {
    let mut found = Vec::new();
    for statement in tokens.split(|token| matches!(&*token.text, ";" | "{" | "}")) {
        let mut words = statement
            .iter()
            .filter(|token| token.text != "invariant" && !PRECISIONS.contains(&&*token.text));
        let (Some(qualifier), Some(ty)) = (words.next(), words.next()) else { continue };
        if !["attribute", "uniform", "varying"].contains(&&*qualifier.text) {
            continue;
        }
        let names: Vec<_> = words.collect();
        for name in names.split(|token| token.text == ",").filter_map(|part| part.first()) {
            found.push(Declaration {
                qualifier: qualifier.text.clone(),
                ty: ty.text.clone(),
                name: name.text.clone(),
                line: name.line,
            });
        }
    }
    found
}
