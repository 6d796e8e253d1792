//! What the parts of the bench share. Each thing is made when a part first asks for it.

use super::chromium::Chromium;
use super::measure::output;
use super::scratch::Scratch;
use crate::Result;
use gles_record::Description;
use std::cell::OnceCell;
use std::path::PathBuf;
use std::process::Command;
use xtask::workspace::{Lesson, Workspace};
use xtask::{compile, files};

/// The lesson that the bare program and the plain page are equivalents of.
const LESSON: &str = "05";

/// What `Program::screenshot` writes, in the stand's folder.
pub const SCREENSHOT: &str = "screenshot.png";

pub struct Stand<'a> {
    pub workspace: &'a Workspace,
    is_fresh: bool,
    scratch: OnceCell<Scratch>,
    programs: OnceCell<Vec<Program>>,
    chromium: OnceCell<Chromium>,
}

/// A lesson as the checkout builds it.
pub struct Program {
    pub lesson: Lesson,
    pub description: Description,
    file: PathBuf,
    folder: PathBuf,
}

impl<'a> Stand<'a> {
    /// If `is_fresh`, the scratch copy is built from nothing.
    pub fn new(workspace: &'a Workspace, is_fresh: bool) -> Self {
        let (scratch, programs, chromium) = Default::default();
        Self { workspace, is_fresh, scratch, programs, chromium }
    }

    /// For the files that the parts write.
    pub fn folder(&self) -> Result<PathBuf> {
        let folder = self.workspace.target.join("bench");
        files::create_folder(&folder)?;
        Ok(folder)
    }

    pub fn lesson(&self) -> Result<&Lesson> {
        self.workspace.lesson(LESSON)
    }

    pub fn scratch(&self) -> Result<&Scratch> {
        once(&self.scratch, || Scratch::new(self.workspace, self.lesson()?, self.is_fresh))
    }

    pub fn chromium(&self) -> Result<&Chromium> {
        once(&self.chromium, || Chromium::start(self.workspace, self.lesson()?, &self.folder()?))
    }

    pub fn programs(&self) -> Result<&Vec<Program>> {
        once(&self.programs, || {
            let lessons = self.workspace.select(None)?;
            let built = lessons.iter().zip(compile::lessons(self.workspace, &lessons)?);
            let program = |(&lesson, file): (&&Lesson, Result<PathBuf, String>)| {
                let (lesson, file) = (lesson.clone(), file?);
                let described = output(Command::new(&file).arg("--describe"))?;
                let description = serde_json::from_str(&described)?;
                Ok(Program { lesson, description, file, folder: self.folder()? })
            };
            built.map(program).collect()
        })
    }

    pub fn program(&self, lesson: &Lesson) -> Result<&Program> {
        let found = self.programs()?.iter().find(|program| program.lesson.name == lesson.name);
        Ok(found.ok_or("the lesson was not built")?)
    }
}

impl Program {
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.file);
        command.current_dir(&self.folder).args(["--lang", "en"]);
        command
    }

    pub fn screenshot(&self) -> Command {
        let mut command = self.command();
        command.args(["--screenshot", SCREENSHOT]);
        command
    }
}

fn once<T>(cell: &OnceCell<T>, make: impl FnOnce() -> Result<T>) -> Result<&T> {
    match cell.get() {
        Some(made) => Ok(made),
        None => make().map(|made| cell.get_or_init(|| made)),
    }
}
