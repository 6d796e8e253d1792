//! A copy of the checkout that the benchmark can edit and build from nothing.

use super::measure::{output, seconds};
use crate::Result;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use xtask::files;
use xtask::workspace::{Lesson, Workspace};

/// The same program on glow alone.
pub const BARE: &str = "docs/standalone";
const BARE_PACKAGE: &str = "standalone";

/// Folders that the copy needs at no depth.
const LEFT_OUT: [&str; 3] = [".git", "node_modules", "target"];

pub struct Scratch {
    pub ours: Side,
    pub bare: Side,
}

pub struct Side {
    /// Where cargo is run.
    pub folder: PathBuf,
    package: String,
    pub main_rs: PathBuf,
    /// How long its build took. That is a first build if the scratch is fresh.
    pub build_seconds: f64,
}

impl Scratch {
    /// Copies the checkout and builds both sides. If `is_fresh`, nothing of an earlier build is kept.
    pub fn new(workspace: &Workspace, lesson: &Lesson, is_fresh: bool) -> Result<Self> {
        let root = workspace.target.join("bench").join("checkout");
        if is_fresh && root.exists() {
            fs::remove_dir_all(&root).map_err(files::cannot("remove", &root))?;
        }
        copy(&workspace.root, &root, &[&workspace.target, &workspace.root.join("playground")])?;
        let source = lesson.folder.strip_prefix(&workspace.root)?;
        Ok(Self {
            bare: Side::built(root.join(BARE), BARE_PACKAGE, Path::new(""))?,
            ours: Side::built(root, &lesson.name, source)?,
        })
    }
}

impl Side {
    fn built(folder: PathBuf, package: &str, source: &Path) -> Result<Self> {
        let main_rs = folder.join(source).join("src/main.rs");
        let side = Self { folder, package: package.into(), main_rs, build_seconds: 0.0 };
        output(side.cargo().args(["fetch", "--locked"]))?;
        Ok(Self { build_seconds: seconds(|| output(&mut side.build()))?, ..side })
    }

    pub fn cargo(&self) -> Command {
        let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.current_dir(&self.folder).env("CARGO_TARGET_DIR", self.folder.join("target"));
        cargo
    }

    pub fn build(&self) -> Command {
        let mut cargo = self.cargo();
        cargo.args(["build", "--locked", "--package", &self.package]);
        cargo
    }

    pub fn program(&self) -> Command {
        self.program_in(&self.folder.join("target/debug"))
    }

    pub fn program_in(&self, folder: &Path) -> Command {
        let mut program = Command::new(folder.join(format!("{}{EXE_SUFFIX}", self.package)));
        program.current_dir(&self.folder);
        program
    }
}

fn copy(from: &Path, to: &Path, skipped: &[&PathBuf]) -> Result {
    if from.is_dir() {
        for entry in files::list(from)? {
            if !skipped.contains(&&entry) && !LEFT_OUT.iter().any(|name| entry.ends_with(name)) {
                copy(&entry, &to.join(entry.file_name().unwrap_or_default()), skipped)?;
            }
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

#[cfg(test)]
mod tests {
    /// Eject writes the bare program. If it wrote another manifest, every ratio would move unseen.
    #[test]
    fn bare_keeps_its_dependencies_and_the_default_profile() {
        let manifest = include_str!("../../../../docs/standalone/Cargo.toml");
        let (package, dependencies) = manifest.split_once("[dependencies]").unwrap();
        let expected = [
            // winit and image bring this one in any case.
            r#"bytemuck = "1.25""#,
            r#"glow = "0.18""#,
            r#"glutin = "0.32.3""#,
            r#"image = { version = "0.25.10", default-features = false, features = ["bmp", "gif", "jpeg", "png"] }"#,
            r#"raw-window-handle = "0.6""#,
            r#"winit = "0.30.13""#,
        ];
        assert_eq!(dependencies.trim().lines().collect::<Vec<_>>(), expected);
        assert!(!package.contains("[profile"));
    }
}
