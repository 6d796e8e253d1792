//! Reads a Markdown page: its headings, and the directives that stand in its comments.

use super::say;
use gles_record::Language;
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag};
use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};
use xtask::files;

pub struct Page {
    pub path: PathBuf,
    pub language: Language,
    pub text: String,
    pub headings: Vec<Heading>,
    pub directives: Vec<Directive>,
}

pub struct Heading {
    pub level: HeadingLevel,
    pub text: String,
    pub range: Range<usize>,
}

pub struct Directive {
    pub kind: Kind,
    /// What the book replaces: the comment, and any lines that belong to it.
    pub range: Range<usize>,
    /// What `--sync` fills. It is empty for a directive that has no `<!-- end -->`.
    pub body: Range<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    Live,
    Articles,
    /// A function's name, and for an excerpt the words that its lines hold.
    Code(String),
    Shader(String),
    Stepper,
    /// A pixel, and the flags of the picture that it is in.
    Pixel([u32; 2], String),
    Exercises,
    Gallery,
    Headings,
}

/// A range of a page's text, and what takes its place.
pub type Edit = (Range<usize>, String);

impl Page {
    pub fn read(path: &Path, language: Language) -> Result<Self, String> {
        let mut page = Self::read_plain(path, language)?;
        page.directives = page.find_directives()?;
        Ok(page)
    }

    /// Reads a reference page, whose comments are only comments.
    pub fn read_plain(path: &Path, language: Language) -> Result<Self, String> {
        let text = files::read_text(path)?.replace("\r\n", "\n");
        let mut headings = Vec::new();
        for (event, range) in events(&text) {
            if let Event::Start(Tag::Heading { level, .. }) = event {
                headings.push(Heading { level, text: plain_text(&text[range.clone()]), range });
            }
        }
        Ok(Self { path: path.to_owned(), language, text, headings, directives: Vec::new() })
    }

    pub fn title(&self) -> &str {
        self.headings.first().map_or("", |heading| &heading.text)
    }

    /// A problem, as `path:line: message`.
    pub fn problem(&self, at: usize, message: impl fmt::Display) -> String {
        format!("{}:{}: {message}", self.path.display(), self.text[..at].matches('\n').count() + 1)
    }

    pub fn find(&self, kind: &Kind) -> Option<&Directive> {
        self.directives.iter().find(|directive| directive.kind == *kind)
    }

    /// The line under the title that links to the other language.
    pub fn language_line(&self) -> Option<Range<usize>> {
        self.paragraphs().take(2).find(|range| {
            let line = self.text[range.clone()].trim();
            line.starts_with('[') && ["English", "简体中文"].contains(&&*plain_text(line))
        })
    }

    /// The introduction's first sentence, as a caption: "You will draw" becomes "Draw".
    pub fn summary(&self) -> String {
        let language_line = self.language_line();
        let first = self.paragraphs().find(|range| Some(range) != language_line.as_ref());
        let text = first.map(|range| plain_text(&self.text[range])).unwrap_or_default();
        let stop = say(self.language, ". ", "。");
        let sentence = text.trim_start_matches("You will ").split_inclusive(stop).next();
        let mut letters = sentence.unwrap_or_default().trim().chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    }

    /// The address and description of the picture that stands in for the live lesson.
    pub fn screenshot(&self) -> Option<(String, String)> {
        let text = &self.text[self.find(&Kind::Live)?.range.clone()];
        events(text).find_map(|(event, range)| match event {
            Event::Start(Tag::Image { dest_url, .. }) => {
                Some((dest_url.to_string(), plain_text(&text[range])))
            }
            _ => None,
        })
    }

    pub fn paragraphs(&self) -> impl Iterator<Item = Range<usize>> {
        let starts = events(&self.text).filter(|(event, _)| *event == Event::Start(Tag::Paragraph));
        starts.map(|(_, range)| range)
    }

    fn find_directives(&self) -> Result<Vec<Directive>, String> {
        let mut comments = events(&self.text).filter_map(|(event, range)| {
            let words =
                self.text[range.clone()].trim().strip_prefix("<!--")?.strip_suffix("-->")?;
            matches!(event, Event::Html(_)).then(|| (words.trim(), range))
        });
        let mut directives = Vec::new();
        while let Some((words, mut range)) = comments.next() {
            let problem = |message| self.problem(range.start, format!("`{words}` {message}"));
            let kind = Kind::parse(words).ok_or_else(|| problem("is not a directive here"))?;
            let mut body = range.end..range.end;
            if kind.is_filled() {
                let end = comments.next().filter(|(words, _)| *words == "end");
                let (_, end) = end.ok_or_else(|| problem("has no <!-- end -->"))?;
                (body.end, range.end) = (end.start, end.end);
            } else if kind == Kind::Articles {
                range.end += events(&self.text[range.end..]).next().map_or(0, |(_, next)| next.end);
            } else if kind == Kind::Live {
                let rest = self.text[range.end..].trim_start();
                let image = rest.lines().next().filter(|line| line.starts_with("!["));
                let image = image.ok_or_else(|| problem("needs a screenshot on the next line"))?;
                range.end = self.text.len() - rest.len() + image.len();
            }
            directives.push(Directive { kind, range, body });
        }
        Ok(directives)
    }
}

impl Kind {
    fn parse(words: &str) -> Option<Self> {
        Some(match words.split_whitespace().collect::<Vec<_>>()[..] {
            ["live"] => Self::Live,
            ["articles"] => Self::Articles,
            ["code", ref words @ ..] if !words.is_empty() => Self::Code(words.join(" ")),
            ["shader", file] => Self::Shader(file.into()),
            ["stepper"] => Self::Stepper,
            ["pixel", pixel, ref flags @ ..] => {
                let (x, y) = pixel.split_once(',')?;
                Self::Pixel([x.parse().ok()?, y.parse().ok()?], flags.join(" "))
            }
            ["exercises"] => Self::Exercises,
            ["gallery"] => Self::Gallery,
            ["headings"] => Self::Headings,
            _ => return None,
        })
    }

    pub fn is_filled(&self) -> bool {
        matches!(self, Self::Code(_) | Self::Shader(_) | Self::Pixel(..) | Self::Exercises)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Code(function) => write!(f, "<!-- code {function} -->"),
            Self::Shader(file) => write!(f, "<!-- shader {file} -->"),
            Self::Pixel([x, y], flags) => {
                write!(f, "<!-- {} -->", format!("pixel {x},{y} {flags}").trim_end())
            }
            word => write!(f, "<!-- {} -->", format!("{word:?}").to_lowercase()),
        }
    }
}

/// A heading's anchor. Code hosts, too, keep letters, digits, `-` and `_`, and make each space a dash.
pub fn anchor(heading: &str) -> String {
    let mut id = heading.to_lowercase().replace(' ', "-");
    id.retain(|letter| letter.is_alphanumeric() || "-_".contains(letter));
    id
}

/// `NAME.md` or `NAME.zh-CN.md`, from either of them.
pub fn translation(path: &Path, language: Language) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let ending = say(language, "md", "zh-CN.md");
    path.with_file_name(format!("{}.{ending}", stem.trim_end_matches(".zh-CN")))
}

pub fn parser(markdown: &str) -> Parser<'_> {
    Parser::new_ext(markdown, Options::ENABLE_TABLES)
}

pub fn events(markdown: &str) -> impl Iterator<Item = (Event<'_>, Range<usize>)> {
    parser(markdown).into_offset_iter()
}

/// Makes the edits. One that begins inside another is dropped.
pub fn apply(text: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|(range, _)| range.start);
    let (mut out, mut done) = (String::new(), 0);
    for (range, replacement) in edits {
        if range.start >= done {
            out.extend([&text[done..range.start], &replacement]);
            done = range.end;
        }
    }
    out + &text[done..]
}

/// Removes the line breaks inside Chinese sentences, which a browser would show as spaces.
pub fn join_chinese_lines(markdown: &str) -> Vec<Edit> {
    let breaks = events(markdown).filter(|(event, _)| *event == Event::SoftBreak);
    let is_chinese = |letter: Option<char>| letter.is_some_and(|letter| letter >= '\u{2e80}');
    let joins = breaks.filter_map(|(_, range)| {
        let next = markdown[range.end..].trim_start_matches([' ', '>']);
        let (before, after) = (markdown[..range.start].chars().next_back(), next.chars().next());
        let is_after_stop = is_chinese(before) && !before.is_some_and(char::is_alphabetic);
        (is_after_stop || is_chinese(before) && is_chinese(after))
            .then(|| (range.start..markdown.len() - next.len(), String::new()))
    });
    joins.collect()
}

pub fn plain_text(markdown: &str) -> String {
    let markdown = apply(markdown, join_chinese_lines(markdown));
    let pieces = events(&markdown).filter_map(|(event, _)| match event {
        Event::Text(text) | Event::Code(text) => Some(text.to_string()),
        Event::SoftBreak => Some(" ".to_owned()),
        _ => None,
    });
    pieces.collect()
}
