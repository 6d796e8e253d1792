//! Builds and runs ejected programs inside the checkout, without compiling a dependency again.
//!
//! They are the programs of one package that has the lessons' versions, features and profile, and
//! none of the project's crates.

use crate::ejected::Ejected;
use crate::original::Files;
use crate::package::{Packages, Table};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use xtask::compile::Build;
use xtask::verify::Options;
use xtask::workspace::Workspace;
use xtask::{Pixels, Result, files, manifest, supervise};

pub struct Trial {
    folder: PathBuf,
    pub build: Build,
    /// The folder is the same each time, so that cargo reuses its work. One run has it at a time.
    _lock: File,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Lints {
    /// What the reader's program warns of is the reader's business.
    Ignored,
    /// Any warning of rustc's or clippy's is an error.
    Denied,
}

impl Trial {
    /// `programs` each have a name, and share the first one's edition and lock file.
    pub fn build(
        workspace: &Workspace,
        programs: &[(String, &Ejected)],
        lints: Lints,
    ) -> Result<Self> {
        let name = if lints == Lints::Denied { "ejected-scenes" } else { "ejected-trial" };
        let folder = workspace.target.join("eject").join(name);
        files::create_folder(&folder)?;
        let lock = File::create(folder.join("lock")).map_err(files::cannot("write in", &folder))?;
        lock.lock()?;

        let packages = Packages::around(workspace, &workspace.root)?;
        let mut dependencies = packages.under_lessons(Table::Normal);
        // These give the macros their features, and winit is compiled again if a macro is.
        let of_macros = packages.under_lessons(Table::Build).to_toml(Table::Build);
        let (mut targets, mut hosts) = (String::new(), BTreeMap::new());
        for (name, ejected) in programs {
            dependencies.extend(&ejected.package.dependencies);
            targets += &format!("\n[[bin]]\nname = \"{name}\"\npath = \"{name}/src/main.rs\"\n");
            let mut files = ejected.files.clone();
            if programs.len() > 1
                && let Some(host) = files.get_mut("src/host.rs")
            {
                // The host takes most of the time, and many scenes have the same. Each is built once.
                let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(&host);
                let import = format!("pub use host_{hash:x}::*;\n");
                hosts.insert(format!("host_{hash:x}"), std::mem::replace(host, import.into()));
            }
            write_changed(&folder.join(name), &files)?;
        }
        let package = &programs.first().ok_or("there is nothing to build")?.1.package;
        let level = if lints == Lints::Denied { "deny" } else { "allow" };
        let head = |name: &str| {
            format!(
                "[package]\nname = \"{name}\"\nedition = \"{}\"\nrust-version = \"{}\"\n\n[lints.rust]\nwarnings = \"{level}\"\n\n{}\n{of_macros}",
                package.edition,
                env!("CARGO_PKG_RUST_VERSION"),
                dependencies.to_toml(Table::Normal),
            )
        };
        let lean = |name: &str| {
            format!(
                "\n[profile.dev.package.{name}]\ndebug = false\nincremental = false\nstrip = true\n"
            )
        };
        let mut manifest = format!(
            "{}{targets}\n[workspace]\n{}{}",
            head(name),
            manifest::dev_profile(workspace)?,
            lean(name)
        );
        for (name, host) in hosts {
            manifest += &format!("\n[dependencies.{name}]\npath = \"{name}\"\n{}", lean(&name));
            // Clippy asks this only of a library, which the reader's host is not.
            let own = head(&name) + "\n[lints.clippy]\nmissing_safety_doc = \"allow\"\n";
            let files = [("Cargo.toml".into(), own.into()), ("src/lib.rs".into(), host)];
            write_changed(&folder.join(name), &files.into())?;
        }
        files::write_text(&folder.join("Cargo.toml"), &manifest)?;
        files::write_text(&folder.join("Cargo.lock"), &files::read_text(&package.lock)?)?;

        let mut cargo = workspace.cargo_for("build", &folder);
        cargo.arg("--quiet");
        if lints == Lints::Denied {
            // As `cargo clippy` does, but in a real build, so that each program is compiled once.
            cargo.env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver");
        }
        Ok(Self { build: Build::run(cargo)?, folder, _lock: lock })
    }

    /// What `program` draws, or how it stopped.
    pub fn draw(&self, program: &Path, options: &Options) -> Result<Pixels> {
        let scratch = files::scratch_in(&self.folder, "run-")?;
        let (mut command, png) = (Command::new(program), scratch.path().join("out.png"));
        command.arg(&png).envs(options.api.iter().map(|api| ("GLES_API", api)));
        supervise::run(command, options.timeout, &|| false)?;
        Ok(files::read_picture(&png)?)
    }
}

/// If nothing has changed, the files keep their dates, for cargo.
fn write_changed(folder: &Path, files: &Files) -> Result {
    let is_same = |(path, bytes): (&String, &Vec<u8>)| {
        fs::read(folder.join(path)).is_ok_and(|old| old == *bytes)
    };
    if !files.iter().all(is_same) {
        if folder.exists() {
            fs::remove_dir_all(folder).map_err(files::cannot("remove", folder))?;
        }
        crate::destination::write_files(folder, files)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trial_links_the_very_libraries_that_a_lesson_was_built_with() {
        let workspace = Workspace::find().unwrap();
        let lesson = workspace.lesson("05").unwrap();
        let mut cargo = workspace.cargo();
        cargo.args(["build", "--quiet", "--package", &lesson.name]);
        let of_lesson = Build::run(cargo).unwrap();

        let packages = Packages::around(&workspace, &workspace.root).unwrap();
        let ejected = Ejected {
            files: [("src/main.rs".into(), "fn main() {}".into())].into(),
            package: packages.at(&lesson.folder).unwrap(),
            warnings: Vec::new(),
            remarks: Vec::new(),
        };
        let trial =
            Trial::build(&workspace, &[("empty".into(), &ejected)], Lints::Ignored).unwrap();
        for name in ["glow", "glutin", "image", "serde", "winit"] {
            assert_eq!(trial.build.library(name).unwrap(), of_lesson.library(name).unwrap());
        }
    }
}
