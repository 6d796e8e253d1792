//! A program's Rust files, parsed, and edits to them by byte range. What no edit touches, such as
//! comments and layout, stays as it was written.

use gles_record::{Both, Explanation, Level, Place, Wording, words};
use proc_macro2::{Spacing, TokenStream, TokenTree};
use std::collections::BTreeMap;
use syn::spanned::Spanned;

pub type Range = std::ops::Range<usize>;

/// Each file's text, by its path in the crate, such as `src/main.rs`.
pub type Texts = BTreeMap<String, String>;

pub const MAIN: &str = "src/main.rs";

pub struct File {
    pub path: String,
    pub text: String,
    pub syntax: syn::File,
    /// Every identifier, also within macros and format strings.
    pub words: Vec<Word>,
    /// Every literal.
    pub literals: Vec<Range>,
}

pub struct Word {
    pub name: String,
    pub range: Range,
    /// The token before it, with `::` and `..` as one.
    pub after: String,
}

impl Word {
    /// Whether it stands alone, and not as a field, a method or the end of a path.
    pub fn is_bare(&self) -> bool {
        self.after != "." && self.after != "::"
    }

    pub fn is_definition(&self) -> bool {
        let keywords = ["const", "static", "struct", "enum", "type", "trait", "fn", "mod"];
        keywords.contains(&&*self.after)
    }
}

pub fn range(node: &impl Spanned) -> Range {
    node.span().byte_range()
}

pub fn is_within(inner: &Range, outer: &Range) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

pub fn last_name(path: &syn::Path) -> String {
    path.segments.last().map(|segment| segment.ident.to_string()).unwrap_or_default()
}

impl File {
    pub fn parse(path: &str, text: &str) -> Result<Self, Box<Explanation>> {
        let (path, text) = (path.to_owned(), text.to_owned());
        let syntax =
            syn::File { shebang: None, frontmatter: None, attrs: Vec::new(), items: Vec::new() };
        let mut file = Self { path, text, syntax, words: Vec::new(), literals: Vec::new() };
        let parsed = syn::parse_str::<TokenStream>(&file.text).and_then(|tokens| {
            file.collect(tokens.clone());
            syn::parse2(tokens)
        });
        match parsed {
            Ok(syntax) => Ok(Self { syntax, ..file }),
            Err(error) => {
                let wording = Both {
                    en: words!("this isn't Rust: {error}"),
                    zh: words!("这不是合法的 Rust：{error}"),
                };
                Err(Box::new(file.refuse(&error.span().byte_range(), &wording)))
            }
        }
    }

    fn collect(&mut self, tokens: TokenStream) {
        let (mut after, mut is_joined) = (String::new(), false);
        for token in tokens {
            // Finding a token's bytes is slow, and most tokens are punctuation, which needs none.
            let (range, text) = (|| token.span().byte_range(), || token.to_string());
            let before = std::mem::take(&mut after);
            match &token {
                TokenTree::Group(group) => self.collect(group.stream()),
                TokenTree::Punct(_) if is_joined => after = before + &text(),
                TokenTree::Punct(_) => after = text(),
                TokenTree::Ident(_) => {
                    // The lifetime `'static` defines nothing.
                    after = if before.ends_with('\'') { String::new() } else { text() };
                    self.words.push(Word { name: text(), range: range(), after: before });
                }
                // A doc comment comes as a string, but has no quotes in the text.
                TokenTree::Literal(_) if self.text[range()].starts_with('/') => {}
                TokenTree::Literal(_) => {
                    for part in text().split('{').skip(1) {
                        let name = part.split(['}', ':']).next().unwrap_or_default().to_owned();
                        self.words.push(Word { name, range: range(), after: "{".into() });
                    }
                    self.literals.push(range());
                }
            }
            is_joined = matches!(&token, TokenTree::Punct(p) if p.spacing() == Spacing::Joint);
        }
    }

    pub fn of(&self, node: &impl Spanned) -> &str {
        &self.text[range(node)]
    }

    /// The words that begin within `range`.
    pub fn words_in(&self, range: &Range) -> &[Word] {
        let index = |at| self.words.partition_point(|word| word.range.start < at);
        &self.words[index(range.start)..index(range.end)]
    }

    /// Where `name` stands alone within `range`.
    pub fn mentions<'a>(&'a self, name: &'a str, range: &Range) -> impl Iterator<Item = &'a Word> {
        self.words_in(range).iter().filter(move |word| word.name == name && word.is_bare())
    }

    pub fn line_start(&self, at: usize) -> usize {
        self.text[..at].rfind('\n').map_or(0, |newline| newline + 1)
    }

    pub fn line_end(&self, at: usize) -> usize {
        self.text[at..].find('\n').map_or(self.text.len(), |length| at + length)
    }

    /// `range` with the comments directly above it and after it, as far as it has its lines to itself.
    pub fn with_comments(&self, range: &Range) -> Range {
        let (mut start, end) = (self.line_start(range.start), self.line_end(range.end));
        if !self.text[start..range.start].trim().is_empty() {
            start = range.start;
        }
        while self.text[..start].ends_with('\n') {
            let above = self.line_start(start - 1);
            let line = self.text[above..start].trim_start();
            if !line.starts_with("//") || line.starts_with("//!") {
                break;
            }
            start = above;
        }
        let rest = self.text[range.end..end].trim();
        start..if rest.is_empty() || rest.starts_with("//") { end } else { range.end }
    }

    pub fn place(&self, range: &Range) -> Place {
        let (start, end) = (self.line_start(range.start), self.line_end(range.start));
        Place {
            file: self.path.clone(),
            line: self.text[..start].matches('\n').count() as u32 + 1,
            quote: Some(self.text[start..end].to_owned()),
            underline: Some(range.start - start..range.end.min(end) - start),
        }
    }

    /// Names something that can't be carried over.
    pub fn refuse(&self, range: &Range, wording: &Both<Wording>) -> Explanation {
        Explanation::new(Level::Error, "eject", Some(self.place(range)), wording)
    }
}

/// Changes to one file. An edit within a range that another has replaced is dropped.
#[derive(Default)]
pub struct Edits(Vec<(Range, String)>);

impl Edits {
    pub fn replace(&mut self, range: Range, text: impl Into<String>) {
        self.0.push((range, text.into()));
    }

    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    /// Takes out an item or a statement, with its comments and its line.
    pub fn remove_lines(&mut self, file: &File, range: &Range) {
        let Range { start, end } = file.with_comments(range);
        self.replace(start..end + usize::from(file.text[end..].starts_with('\n')), "");
    }

    /// Takes out a parameter, an argument or a field, with its comma.
    pub fn remove_listed(&mut self, file: &File, range: &Range) {
        let rest = file.text[range.end..].trim_start();
        let end = if rest.starts_with(',') { file.text.len() - rest.len() + 1 } else { range.end };
        if file.text[file.line_start(range.start)..range.start].trim().is_empty() {
            self.remove_lines(file, &(range.start..end));
        } else {
            self.replace(range.start..end, "");
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn apply(mut self, text: &str) -> String {
        // At one place, insertions come first and in their order, then the longest replacement.
        self.0.sort_by_key(|(range, _)| (range.start, !range.is_empty(), usize::MAX - range.end));
        let (mut out, mut done) = (String::new(), 0);
        for (range, new) in self.0 {
            if range.start >= done {
                out += &text[done..range.start];
                out += &new;
                done = range.end;
            }
        }
        out + &text[done..]
    }
}
