//! Reads what a lesson's page quotes: its functions in both languages, shaders and exercises.

use super::rows::{self, Line};
use std::collections::{BTreeMap, BTreeSet};
use xtask::catalogue::{self, Exercise};
use xtask::files;
use xtask::workspace::Lesson;

pub struct Program {
    pub lesson: Lesson,
    pub functions: Vec<Function>,
    /// Each one's text, by its file's name.
    pub shaders: BTreeMap<String, String>,
    pub exercises: Vec<Exercise>,
    /// The one that runs when none is chosen.
    pub first_scene: String,
}

#[derive(Clone)]
pub struct Function {
    /// As Rust spells it.
    pub name: String,
    pub rust: Vec<Line>,
    /// Empty if the twin has no such function, as with `main`.
    pub twin: Vec<Line>,
    /// What `cargo xtask eject` makes of it. Empty if the first scene has no use for it.
    pub glow: Vec<Line>,
    /// Whether these are only some of its lines.
    pub is_excerpt: bool,
}

impl Program {
    pub fn read(lesson: &Lesson) -> Result<Self, String> {
        let rust = files::read_text(&lesson.folder.join("src/main.rs"))?;
        let twin = files::read_text(&lesson.folder.join("webgl.js"))?;
        let mut twins = functions(&twin, "function ");
        let functions = functions(&rust, "fn ").into_iter().map(|(name, rust)| {
            let is_twin = |other: &str| other.eq_ignore_ascii_case(&name.replace('_', ""));
            let twin = twins.extract_if(.., |(other, _)| is_twin(other)).next();
            Function {
                name: name.to_owned(),
                rust,
                twin: twin.unwrap_or_default().1,
                glow: Vec::new(),
                is_excerpt: false,
            }
        });
        let mut shaders = BTreeMap::new();
        for path in files::list(&lesson.shaders)? {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            if xtask::is_shader(&path) {
                shaders.insert(name, files::read_text(&path)?.replace("\r\n", "\n"));
            }
        }
        let (functions, exercises) = (functions.collect(), catalogue::load(lesson)?);
        let first_scene = rust.split_once(".scene(").and_then(|(_, rest)| rest.split('"').nth(1));
        let first_scene = first_scene.unwrap_or_default().to_owned();
        Ok(Self { lesson: lesson.clone(), functions, shaders, exercises, first_scene })
    }

    /// `ejected` is the lesson's `main.rs` on plain glow.
    pub fn add_plain_glow(&mut self, ejected: &str) {
        for (name, lines) in functions(ejected, "fn ") {
            if let Some(function) = self.functions.iter_mut().find(|own| own.name == name) {
                function.glow = lines;
            }
        }
    }

    /// The command that tells a pixel's story, unless a flag or a scene isn't this lesson's.
    pub fn pixel_command(&self, [x, y]: [u32; 2], flags: &str) -> Option<String> {
        let main_rs = files::read_text(&self.lesson.folder.join("src/main.rs")).ok()?;
        let words: Vec<_> = flags.split_whitespace().collect();
        let is_declared = |name: &str| main_rs.contains(&format!("\"{name}\","));
        let is_known = |pair: &[&str]| match pair {
            ["--scene", scene] => is_declared(scene),
            ["--size" | "--time", _] => true,
            [flag, _] => flag.strip_prefix("--").is_some_and(is_declared),
            _ => false,
        };
        let flags = format!("{flags} --pixel {x},{y}");
        words
            .chunks(2)
            .all(is_known)
            .then(|| format!("cargo run -p {} -- {}", self.lesson.name, flags.trim()))
    }

    /// `load_texture` gives that function, and `load_texture bind_texture` an excerpt of it.
    pub fn function(&self, words: &str) -> Option<Function> {
        let (name, wanted) = words.split_once(' ').unwrap_or((words, ""));
        let function = self.functions.iter().find(|function| function.name == name)?;
        if wanted.is_empty() { Some(function.clone()) } else { function.excerpt(wanted) }
    }
}

impl Function {
    /// JavaScript, Rust and plain glow, with what matches on one row.
    pub fn rows(&self) -> Vec<[Option<&Line>; 3]> {
        let mut ejected = rows::align(&self.rust, &self.glow).into_iter().peekable();
        let mut all = Vec::new();
        let is_added = |row: &rows::Row| row[0].is_none();
        for [twin, rust] in rows::align(&self.twin, &self.rust) {
            while let Some([_, glow]) = ejected.next_if(|row| rust.is_some() && is_added(row)) {
                all.push([None, None, glow]);
            }
            all.push([twin, rust, rust.and_then(|_| ejected.next()?[1])]);
        }
        all.extend(ejected.map(|[_, glow]| [None, None, glow]));
        all
    }

    /// The lines of Rust that hold one of the `wanted` words, with the comments above them, and
    /// their twins. `None` if a word is on no line.
    fn excerpt(&self, wanted: &str) -> Option<Self> {
        let rows = self.rows();
        let rust: Vec<_> = rows.iter().map(|row| row[1].map_or("", |l| l.text.trim())).collect();
        let mut kept = BTreeSet::new();
        for word in wanted.split(' ') {
            let is_body = |line: &str| !line.starts_with("//") && !line.starts_with("fn ");
            let has_word = |at: &usize| rust[*at].contains(word) && is_body(rust[*at]);
            let mut found = (0..rust.len()).filter(has_word).peekable();
            found.peek()?;
            for at in found {
                let above = rust[..at].iter().rev().take_while(|line| line.starts_with("//"));
                kept.extend(at - above.count()..=at);
            }
        }
        // Indented further, a line may have become several in plain glow.
        for at in kept.clone() {
            let is_open = |row: &[Option<&Line>; 3]| {
                row[2].is_some_and(|line| line.text.ends_with(['(', ',']))
            };
            let continued =
                rows[at..].windows(2).take_while(|w| is_open(&w[0]) && w[1][1].is_none());
            kept.extend(at..=at + continued.count());
        }
        let [twin, rust, glow] = [0, 1, 2].map(|side| {
            let lines = kept.iter().filter_map(|&at| rows[at][side]);
            let indent = lines.clone().map(|l| l.text.len() - l.text.trim_start().len()).min();
            let text = |line: &Line| line.text[indent.unwrap_or(0)..].to_owned();
            lines.map(|line| Line { number: line.number, text: text(line) }).collect()
        });
        Some(Self { name: self.name.clone(), rust, twin, glow, is_excerpt: true })
    }
}

/// The top-level functions of a formatted file, each with the `//` comments directly above it.
fn functions<'a>(source: &'a str, keyword: &str) -> Vec<(&'a str, Vec<Line>)> {
    let lines: Vec<_> = source.lines().collect();
    let found = lines.iter().enumerate().filter_map(|(at, line)| {
        let declared = line.trim_start_matches("export default ").strip_prefix(keyword)?;
        let name = declared.split(['(', '<']).next()?;
        let above = lines[..at].iter().rev().take_while(|line| line.starts_with("//")).count();
        let last = at + lines[at..].iter().position(|line| *line == "}")?;
        let line = |index: usize| Line { number: index + 1, text: lines[index].to_owned() };
        // JSDoc's types are for the linter.
        let shown = (at - above..=last).filter(|&index| !lines[index].trim().starts_with("/** @"));
        Some((name, shown.map(line).collect()))
    });
    found.collect()
}
