//! Reads what a lesson's page quotes: its functions in both languages, shaders and exercises.

use super::rows::Line;
use std::collections::BTreeMap;
use xtask::catalogue::{self, Exercise};
use xtask::files;
use xtask::workspace::Lesson;

pub struct Program {
    pub lesson: Lesson,
    pub functions: Vec<Function>,
    /// Each one's text, by its file's name.
    pub shaders: BTreeMap<String, String>,
    pub exercises: Vec<Exercise>,
}

pub struct Function {
    /// As Rust spells it.
    pub name: String,
    pub rust: Vec<Line>,
    /// Empty if the twin has no such function, as with `main`.
    pub twin: Vec<Line>,
}

impl Program {
    pub fn read(lesson: &Lesson) -> Result<Self, String> {
        let rust = files::read_text(&lesson.folder.join("src/main.rs"))?;
        let twin = files::read_text(&lesson.folder.join("webgl.js"))?;
        let mut twins = functions(&twin, "function ");
        let functions = functions(&rust, "fn ").into_iter().map(|(name, rust)| {
            let is_twin = |other: &str| other.eq_ignore_ascii_case(&name.replace('_', ""));
            let twin = twins.extract_if(.., |(other, _)| is_twin(other)).next();
            Function { name: name.to_owned(), rust, twin: twin.unwrap_or_default().1 }
        });
        let mut shaders = BTreeMap::new();
        for path in files::list(&lesson.shaders)? {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            if xtask::is_shader(&path) {
                shaders.insert(name, files::read_text(&path)?.replace("\r\n", "\n"));
            }
        }
        let (functions, exercises) = (functions.collect(), catalogue::load(lesson)?);
        Ok(Self { lesson: lesson.clone(), functions, shaders, exercises })
    }

    pub fn function(&self, name: &str) -> Option<&Function> {
        self.functions.iter().find(|function| function.name == name)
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
