//! A lesson's Rust and shaders as a copy has them, and the catalogue's edits to them.

use crate::catalogue::{Edit, Exercise, Kind};
use crate::workspace::Lesson;
use crate::{files, is_shader, tr};
use std::collections::BTreeMap;
use std::path::Path;

const MAIN: &str = "src/main.rs";

/// Each file's text, by its path in the copy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sources(BTreeMap<String, String>);

impl Sources {
    /// The lesson's files, changed only to read the copy's own shaders.
    pub fn of(lesson: &Lesson) -> Result<Self, String> {
        let mut texts = BTreeMap::new();
        for (from, to) in [(&lesson.folder.join("src"), "src"), (&lesson.shaders, "shaders")] {
            for path in files::list(from)? {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                // Editors leave lock and backup files beside the real ones.
                if is_source(&path) && !name.starts_with('.') {
                    let text = files::read_text(&path)?.replace("\r\n", "\n");
                    texts.insert(format!("{to}/{name}"), text);
                }
            }
        }
        let constant = lesson.name.to_uppercase().replace('-', "_");
        let find = format!("lesson!(gles_shaders::{constant})");
        Self(texts).edited(&[Edit { file: "main.rs".into(), find, replace: "lesson!()".into() }])
    }

    /// An exercise as the reader gets it, and as its solution leaves it.
    pub fn given_and_solved(exercise: &Exercise) -> Result<(Self, Self), String> {
        let lesson = Self::of(&exercise.lesson)?;
        let edited = lesson.edited(&exercise.edits)?;
        Ok(if exercise.kind == Kind::Mistake { (edited, lesson) } else { (lesson, edited) })
    }

    pub fn edited(&self, edits: &[Edit]) -> Result<Self, String> {
        let mut texts = self.0.clone();
        for Edit { file, find, replace } in edits {
            let folder = if file.ends_with(".rs") { "src" } else { "shaders" };
            let text = texts.get_mut(&format!("{folder}/{file}"));
            let text = text.ok_or_else(|| {
                tr!(
                    "an edit no longer applies: the lesson has no {file}",
                    "有一处修改无法套用：课程里没有 {file}"
                )
            })?;
            match (text.find(find), text.rfind(find)) {
                (Some(first), Some(last)) if first == last => *text = text.replace(find, replace),
                (None, _) => {
                    return Err(tr!(
                        "an edit no longer applies: {file} has no {find:?}",
                        "有一处修改无法套用：{file} 里没有 {find:?}"
                    ));
                }
                _ => {
                    return Err(tr!(
                        "an edit no longer applies: {file} has {find:?} more than once",
                        "有一处修改无法套用：{find:?} 在 {file} 里出现了不止一次"
                    ));
                }
            }
        }
        Ok(Self(texts))
    }

    pub fn write(&self, folder: &Path) -> Result<(), String> {
        self.0.iter().try_for_each(|(path, text)| files::write_text(&folder.join(path), text))
    }

    /// Only the Rust files, with `addition` at the end of `main.rs`.
    pub(crate) fn rust_with(&self, addition: &str) -> Self {
        let mut texts = self.0.clone();
        texts.retain(|path, _| path.starts_with("src/"));
        texts.entry(MAIN.into()).or_default().push_str(addition);
        Self(texts)
    }

    /// The lines to take out (`-`) and put in (`+`) to turn these sources into `other`.
    pub fn changes_to(&self, other: &Self) -> String {
        let mut shown = String::new();
        for ((path, old), new) in self.0.iter().zip(other.0.values()) {
            let (old, new): (Vec<_>, Vec<_>) = (old.lines().collect(), new.lines().collect());
            let changes = similar::capture_diff_slices(similar::Algorithm::Myers, &old, &new);
            for group in similar::group_diff_ops(changes, 2) {
                shown += &format!("{path}:{}\n", group[0].old_range().start + 1);
                for change in group.iter().flat_map(|change| change.iter_changes(&old, &new)) {
                    shown += format!("{} {}", change.tag(), change.value()).trim_end();
                    shown += "\n";
                }
                shown += "\n";
            }
        }
        shown
    }
}

pub(crate) fn is_source(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "rs") || is_shader(path)
}
