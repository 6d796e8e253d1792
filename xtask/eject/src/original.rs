//! The lesson or the copy that is ejected: its Rust, its shaders and the files that it includes.

use crate::rewrite::{File, MAIN, Program, Refusals, Texts};
use gles_record::{Both, Text, words};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf};
use xtask::workspace::Lesson;
use xtask::{Result, files};

/// Each file's bytes, by its path in a crate.
pub type Files = BTreeMap<String, Vec<u8>>;

pub struct Original {
    pub folder: PathBuf,
    pub rust: Texts,
    /// Its shaders, and what it names in `include_bytes!` and `include_str!`.
    pub others: Files,
}

/// All the refusals as one error.
pub fn as_error(refusals: Refusals) -> Text {
    Text::from_fn(|language| {
        let all: Vec<_> = refusals.iter().map(|why| why.text.get(language).as_str()).collect();
        let lead = language.pick(
            "it can't be ejected as it is, so nothing was written",
            "无法按现在的样子导出，没有写入任何文件",
        );
        format!("{lead}\n\n{}", all.join("\n").trim_end())
    })
}

impl Original {
    pub fn of_lesson(lesson: &Lesson) -> Result<Self> {
        Self::read(&lesson.folder, &lesson.shaders)
    }

    pub fn read(folder: &Path, shaders: &Path) -> Result<Self> {
        let mut original = Self { folder: folder.into(), rust: Texts::new(), others: Files::new() };
        original.read_module(MAIN.into())?;
        let program = original.program()?;
        for path in files::list(shaders)? {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let is_named =
                program.files.iter().any(|file| file.text.contains(&format!("{name:?}")));
            if path.is_file() && (xtask::is_shader(&path) || is_named) {
                original.others.insert(format!("shaders/{name}"), read_clean(&path)?.into());
            }
        }
        program.files.iter().try_for_each(|file| original.read_included(file))?;
        Ok(original)
    }

    pub fn program(&self) -> Result<Program> {
        Ok(Program::parse(&self.rust).map_err(as_error)?)
    }

    /// Follows `mod` lines, as rustc does, so that a stray file in `src/` does no harm.
    fn read_module(&mut self, path: String) -> Result {
        let file = File::parse(&path, &read_clean(&self.folder.join(&path))?)
            .map_err(|why| as_error(vec![*why]))?;
        let folder = if path == MAIN {
            "src"
        } else {
            path.trim_end_matches(".rs").trim_end_matches("/mod")
        };
        self.rust.insert(path.clone(), file.text);
        self.read_children(folder, &file.syntax.items)
    }

    fn read_children(&mut self, folder: &str, items: &[syn::Item]) -> Result {
        for item in items {
            let syn::Item::Mod(module) = item else { continue };
            let stem = format!("{folder}/{}", module.ident);
            let paths = [format!("{stem}.rs"), format!("{stem}/mod.rs")];
            match (&module.content, paths.into_iter().find(|path| self.folder.join(path).is_file()))
            {
                (Some((_, items)), _) => self.read_children(&stem, items)?,
                (None, Some(path)) => self.read_module(path)?,
                (None, None) => {}
            }
        }
        Ok(())
    }

    fn read_included(&mut self, file: &File) -> Result {
        for word in
            file.words.iter().filter(|word| ["include_bytes", "include_str"].contains(&&*word.name))
        {
            let literal = file.literals.iter().find(|literal| literal.start > word.range.end);
            let literal = literal.filter(|at| file.text[word.range.end..at.start].trim() == "!(");
            let name =
                literal.and_then(|at| syn::parse_str::<syn::LitStr>(&file.text[at.clone()]).ok());
            let Some(path) = name
                .and_then(|name| within_crate(&Path::new(&file.path).with_file_name(name.value())))
            else {
                let wording = Both {
                    en: words!("eject can't take this file along", help: "put it in the crate's folder, and give its relative path as a plain string"),
                    zh: words!("eject 无法带上这个文件", help: "请把它放进 crate 的文件夹，并用普通字符串写出相对路径"),
                };
                return Err(as_error(vec![file.refuse(&word.range, &wording)]).into());
            };
            let from = self.folder.join(&path);
            self.others
                .entry(path)
                .or_insert(fs::read(&from).map_err(files::cannot("read", &from))?);
        }
        Ok(())
    }
}

/// As the lessons read a shader: it follows a byte-order mark. Line ends become `\n`.
fn read_clean(path: &Path) -> Result<String> {
    let bytes = fs::read(path).map_err(files::cannot("read", path))?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n"))
}

/// A path with its `..` worked out, unless it leads out of the crate.
fn within_crate(path: &Path) -> Option<String> {
    let mut parts = Vec::new();
    for part in path.components() {
        match part {
            Component::Normal(name) => parts.push(name.to_str()?),
            Component::ParentDir => drop(parts.pop()?),
            Component::CurDir => {}
            _ => return None,
        }
    }
    Some(parts.join("/"))
}
