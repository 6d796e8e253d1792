//! A copy of the checkout that the benchmark can edit and build from nothing.

use crate::Result;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use xtask::files;
use xtask::workspace::Workspace;

pub const LESSON: &str = "lesson-05-multitexture";

const PARTS: &[&str] = &[
    "Cargo.toml",
    "Cargo.lock",
    "assets",
    "crates",
    "shaders",
    "xtask/Cargo.toml",
    "xtask/native",
    "xtask/src",
    "xtask/eject",
    "docs/standalone",
];

pub struct Scratch {
    pub root: PathBuf,
    /// Lesson 05, then the bare program that draws the same.
    pub sides: [Side; 2],
}

pub struct Side {
    /// Where cargo is run.
    folder: PathBuf,
    package: &'static str,
    pub main_rs: PathBuf,
    /// What comes before the PNG's name.
    screenshot_flag: Option<&'static str>,
}

impl Scratch {
    /// Unless `is_warm`, nothing of an earlier build is kept.
    pub fn new(workspace: &Workspace, is_warm: bool) -> Result<Self> {
        let root = workspace.target.join("bench");
        if !is_warm && root.exists() {
            fs::remove_dir_all(&root).map_err(files::cannot("remove", &root))?;
        }
        for part in PARTS {
            copy(&workspace.root.join(part), &root.join(part))?;
        }
        let ours = Side {
            folder: root.clone(),
            package: LESSON,
            main_rs: root.join("crates").join(LESSON).join("src/main.rs"),
            screenshot_flag: Some("--screenshot"),
        };
        let folder = root.join("docs/standalone");
        let main_rs = folder.join("src/main.rs");
        let bare = Side { folder, package: "standalone", main_rs, screenshot_flag: None };
        Ok(Self { root, sides: [ours, bare] })
    }

    pub fn on_each_side(&self, mut measure: impl FnMut(&Side) -> Result<f64>) -> Result<[f64; 2]> {
        Ok([measure(&self.sides[0])?, measure(&self.sides[1])?])
    }

    pub fn photo(&self) -> PathBuf {
        self.root.join("photo.jpg")
    }
}

impl Side {
    pub fn cargo(&self, action: &str) -> Command {
        let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo
            .current_dir(&self.folder)
            .env("CARGO_TARGET_DIR", "target")
            .args([action, "--locked"]);
        cargo.args((action != "fetch").then_some(["--package", self.package]).iter().flatten());
        cargo
    }

    pub fn program(&self) -> Command {
        let name = format!("{}{EXE_SUFFIX}", self.package);
        let mut program = Command::new(self.folder.join("target/debug").join(name));
        program.current_dir(&self.folder);
        program
    }

    pub fn screenshot(&self) -> Command {
        let mut program = self.program();
        program.args(self.screenshot_flag).arg("screenshot.png");
        program
    }
}

fn copy(from: &Path, to: &Path) -> Result {
    if from.is_dir() {
        for entry in files::list(from)?.iter().filter(|entry| !entry.ends_with("target")) {
            copy(entry, &to.join(entry.file_name().unwrap_or_default()))?;
        }
        return Ok(());
    }
    // An unchanged file keeps its date, for cargo.
    let bytes = fs::read(from).map_err(files::cannot("read", from))?;
    if fs::read(to).ok().as_ref() != Some(&bytes) {
        files::create_folder(to.parent().unwrap_or(to))?;
        fs::write(to, bytes).map_err(files::cannot("write", to))?;
    }
    Ok(())
}
