//! The reader's copies of lessons, in `playground/`. Nothing here overwrites or deletes one.

mod cargo_config;
mod names;
mod quick_build;

pub use names::check_name;

use crate::compile::{self, Build};
use crate::manifest::{self, Package, Plain};
use crate::sources::Sources;
use crate::workspace::{Lesson, Workspace};
use crate::{Result, files, tr};
use gles_record::{Language, say};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// A place in the playground, which may still be empty.
pub struct Project<'a> {
    workspace: &'a Workspace,
    pub name: String,
    pub folder: PathBuf,
}

pub fn folder(workspace: &Workspace) -> PathBuf {
    workspace.root.join("playground")
}

/// Brings the playground's cargo settings up to date, if there is a playground.
pub fn renew_settings(workspace: &Workspace) -> Result<(), String> {
    let playground = folder(workspace);
    if playground.is_dir() { cargo_config::renew(&workspace.root, &playground) } else { Ok(()) }
}

impl<'a> Project<'a> {
    pub fn new(workspace: &'a Workspace, name: &str) -> Self {
        Self { workspace, name: name.into(), folder: folder(workspace).join(name) }
    }

    /// The copy that the reader means by `name`, which may be a path to it.
    pub fn existing(workspace: &'a Workspace, name: &str, language: Language) -> Result<Self> {
        if let Some(here) = Self::here(workspace).filter(|_| name == ".") {
            return Ok(here);
        }
        let mut names = Vec::new();
        for path in files::list(&folder(workspace))? {
            let found = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            if !found.starts_with('.') && path.is_dir() {
                names.push(found);
            }
        }
        if let Some(name) = names.iter().find(|found| *found == last_part(name)) {
            return Ok(Self::new(workspace, name));
        }
        let others: String = names.iter().flat_map(|name| ["\n  ", name]).collect();
        Err(say!(
            language,
            "playground/ has no {name:?}. `cargo xtask new` and `cargo xtask exercise start` make copies.{others}",
            "playground/ 里没有 {name:?}。可以用 `cargo xtask new` 或 `cargo xtask exercise start` 创建副本。{others}",
        )
        .into())
    }

    /// The copy that the current folder is in.
    pub fn here(workspace: &'a Workspace) -> Option<Self> {
        let here = env::current_dir().ok()?;
        let name = here.strip_prefix(folder(workspace)).ok()?.iter().next()?.to_str()?;
        (!name.starts_with('.')).then(|| Self::new(workspace, name))
    }

    /// The package keeps its name when the reader renames its folder.
    pub fn crate_name(&self) -> String {
        manifest::package_name(&self.folder).unwrap_or_else(|| self.first_crate_name())
    }

    /// An exercise's name starts with its lesson's number, which a crate's name can't.
    fn first_crate_name(&self) -> String {
        let is_exercise = self.name.starts_with(|c: char| c.is_ascii_digit());
        if is_exercise { format!("exercise-{}", self.name) } else { self.name.clone() }
    }

    /// Makes the copy whole or not at all. Returns false, and changes nothing, if its place is taken.
    pub fn create(&self, lesson: &Lesson, description: &str, sources: &Sources) -> Result<bool> {
        let is_taken = || self.folder.symlink_metadata().is_ok();
        if is_taken() {
            return Ok(false);
        }
        let draft = files::scratch_in(&folder(self.workspace), ".draft-")?;
        let package = Package {
            name: &self.first_crate_name(),
            description,
            lessons: &[lesson],
            to_root: "../..",
        };
        package.write(self.workspace, draft.path())?;
        sources.write(draft.path())?;
        files::write_text(&draft.path().join(cargo_config::FILE), cargo_config::OF_A_COPY)?;
        renew_settings(self.workspace)?;
        // A rename never replaces a folder that has anything in it.
        match fs::rename(draft.path(), &self.folder) {
            Ok(()) => Ok(true),
            Err(_) if is_taken() => Ok(false),
            Err(error) => Err(files::cannot("create", &self.folder)(error).into()),
        }
    }

    /// `cargo build` or `cargo run` for this copy.
    pub fn cargo(&self, action: &str) -> Command {
        self.workspace.cargo_for(action, &self.folder)
    }

    /// Gives the program, or why it doesn't compile.
    pub fn build(&self) -> Result<Result<PathBuf, String>> {
        let out = self.workspace.target.join("copies").join(&self.name);
        if let Some(plain) = Plain::read(self.workspace, &self.folder)
            && let Some(built) = quick_build::build(self.workspace, &self.folder, &plain, &out)?
        {
            return Ok(built);
        }
        let name = self.crate_name();
        compile::make_way_in(self.workspace, &name);
        Ok(Build::run(self.cargo("build"))?.program(&name))
    }

    /// A command for the built program, which knows its folder as it does under `cargo run`.
    pub fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.env("CARGO_MANIFEST_DIR", &self.folder);
        command
    }

    /// For what checks lessons and copies alike.
    pub fn as_lesson(&self) -> Lesson {
        let (name, folder) = (self.name.clone(), self.folder.clone());
        Lesson { name, description: String::new(), shaders: folder.join("shaders"), folder }
    }

    /// What to edit and how to run it.
    pub fn directions(&self, flags: &str) -> String {
        let folder = self.workspace.relative(&self.folder);
        let name = &self.name;
        tr!(
            "  Edit:   {folder}/src/main.rs and {folder}/shaders/\n  Run:    cargo xtask run {name}{flags}",
            "  编辑：  {folder}/src/main.rs 和 {folder}/shaders/\n  运行：  cargo xtask run {name}{flags}",
        )
    }
}

/// `cargo xtask new`.
pub fn new(workspace: &Workspace, name: &str, lesson: &Lesson) -> Result {
    check_name(name, &manifest::crate_names(workspace)?)?;
    let project = Project::new(workspace, name);
    let from = &lesson.name;
    if !project.create(lesson, &format!("A copy of {from}"), &Sources::of(lesson)?)? {
        return Err(tr!(
            "playground/{name} already exists, and was left as it is. Choose another name.",
            "playground/{name} 已经存在，没有做任何改动。请换一个名字。",
        )
        .into());
    }
    let directions = project.directions("");
    outln!("{}", tr!("Copied {from}.\n\n{directions}", "已复制 {from}。\n\n{directions}"));
    Ok(())
}

/// `04-jagged` for `playground/04-jagged/`, as a shell completes it.
pub(crate) fn last_part(name: &str) -> &str {
    name.split(['/', '\\']).rfind(|part| !part.is_empty()).unwrap_or(name)
}
