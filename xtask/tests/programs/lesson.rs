//! Builds the lessons once, and runs one in a folder of its own.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use tempfile::TempDir;
use xtask::workspace::{Lesson, Workspace};
use xtask::{Pixels, compile, files};

pub static WORKSPACE: LazyLock<Workspace> = LazyLock::new(|| Workspace::find().unwrap());

static PROGRAMS: LazyLock<Vec<Result<PathBuf, String>>> =
    LazyLock::new(|| compile::lessons(&WORKSPACE, &WORKSPACE.select(None).unwrap()).unwrap());

/// The program that `cargo xtask eject` builds for its trial, and its window's title.
#[cfg(target_os = "linux")]
pub const EJECTED: &str = "ejected-trial";

pub struct Reader {
    pub lesson: &'static Lesson,
    pub program: PathBuf,
    /// The working directory.
    pub folder: TempDir,
}

pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Reader {
    pub fn of(number: &str) -> Self {
        let lesson = WORKSPACE.lesson(number).unwrap();
        let index = WORKSPACE.lessons.iter().position(|other| other.name == lesson.name).unwrap();
        Self { lesson, program: PROGRAMS[index].clone().unwrap(), folder: TempDir::new().unwrap() }
    }

    /// The lesson as `cargo xtask eject` builds it for its trial.
    #[cfg(target_os = "linux")]
    pub fn of_ejected(number: &str) -> Self {
        let mut reader = Self::of(number);
        let mut xtask = Command::new(env!("CARGO_BIN_EXE_xtask"));
        run(xtask.args(["eject", number]).arg(reader.path("crate"))).exits(0);
        let trial = reader.program.with_file_name(EJECTED);
        reader.program = reader.path(EJECTED);
        // Linux won't run a file that is open for writing, as ours could be in another test's child.
        run(Command::new("cp").arg(trial).arg(&reader.program)).exits(0);
        reader
    }

    /// The lesson's command, with no display.
    pub fn command(&self, flags: &str) -> Command {
        self.command_of(&self.program, flags)
    }

    pub fn command_of(&self, program: impl AsRef<Path>, flags: &str) -> Command {
        let mut command = Command::new(program.as_ref());
        command.args(flags.split_whitespace()).current_dir(&self.folder);
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("GLES_API");
        // Only Linux takes the system's language from the environment.
        command.env("LANGUAGE", "en");
        if !cfg!(target_os = "linux") && !flags.contains("--lang") {
            command.args(["--lang", "en"]);
        }
        command
    }

    pub fn run(&self, flags: &str) -> Ran {
        run(&mut self.command(flags))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn read(&self, name: &str) -> Pixels {
        files::read_picture(&self.path(name)).unwrap()
    }

    /// What the lesson draws headless with these flags.
    pub fn picture(&self, flags: &str) -> Pixels {
        self.run(&format!("{flags} --screenshot headless.png")).exits(0);
        self.read("headless.png")
    }

    /// Copies the lesson's shaders into `shaders` in the working directory.
    pub fn copy_shaders(&self) {
        for file in files::list(&self.lesson.shaders).unwrap() {
            let copy = self.path("shaders").join(file.file_name().unwrap());
            files::write_text(&copy, &files::read_text(&file).unwrap()).unwrap();
        }
    }
}

pub fn run(command: &mut Command) -> Ran {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    Ran { code: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
}

impl Ran {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}{}", self.stdout, self.stderr);
        self
    }

    /// On standard error, where Mesa may have warnings of its own, as it does on WSL.
    #[track_caller]
    pub fn says_nothing(self) -> Self {
        let is_mesas =
            |line: &str| line.is_empty() || line.starts_with("libEGL ") || line.starts_with("MESA");
        assert!(self.stderr.lines().all(is_mesas), "{}", self.stderr);
        self
    }

    /// On standard error.
    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(self.stderr.contains(words), "no {words:?} in:\n{}", self.stderr);
        self
    }
}
