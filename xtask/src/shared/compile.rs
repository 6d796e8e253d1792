//! Builds programs with cargo, and tells each one's errors apart.

use crate::workspace::{Lesson, Workspace};
use crate::{Result, files, tr};
use serde::Deserialize;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// What one call to `cargo build` made.
#[derive(Default)]
pub struct Build {
    programs: Vec<(String, PathBuf)>,
    /// Cargo's line for each, unparsed: there are many, and a debug build is slow to parse them.
    libraries: Vec<String>,
    /// Where build scripts have put native libraries, as rustc's `-L` takes them.
    pub linked_paths: Vec<String>,
    pub errors: Vec<CompileError>,
}

/// A line of cargo's `--message-format json`.
#[derive(Deserialize)]
#[serde(tag = "reason", rename_all = "kebab-case")]
enum Line {
    CompilerArtifact {
        target: Target,
        filenames: Vec<PathBuf>,
        executable: Option<PathBuf>,
    },
    CompilerMessage {
        target: Target,
        message: Diagnostic,
    },
    BuildScriptExecuted {
        linked_paths: Vec<String>,
    },
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
struct Target {
    name: String,
}

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    rendered: String,
}

pub struct CompileError {
    /// The crate that it is in.
    pub target: String,
    /// As rustc prints it.
    pub text: String,
}

/// Builds the lessons in one call. Gives each one's program, or why it doesn't compile.
pub fn lessons(workspace: &Workspace, lessons: &[&Lesson]) -> Result<Vec<Result<PathBuf, String>>> {
    lessons.iter().for_each(|lesson| make_way_in(workspace, &lesson.name));
    let mut cargo = workspace.cargo();
    cargo.arg("build").args(lessons.iter().flat_map(|lesson| ["--package", &lesson.name]));
    let build = Build::run(cargo)?;
    Ok(lessons.iter().map(|lesson| build.program(&lesson.name)).collect())
}

impl Build {
    /// Runs a `cargo build` command to its end. Cargo's progress goes to the terminal.
    pub fn run(mut cargo: Command) -> Result<Self> {
        let output = cargo
            .args(["--keep-going", "--message-format", "json"])
            .stderr(Stdio::inherit())
            .output()
            .map_err(files::cannot("run", Path::new("cargo")))?;
        let mut build = Self::default();
        let stdout = String::from_utf8_lossy(&output.stdout);
        // A macro may print lines of its own among cargo's.
        for line in stdout.lines().filter(|line| line.starts_with(r#"{"reason":"#)) {
            if line.contains(r#""executable":null"#) {
                build.libraries.push(line.to_owned());
                continue;
            }
            match serde_json::from_str(line)? {
                Line::CompilerArtifact { target, executable: Some(program), .. } => {
                    build.programs.push((target.name, program));
                }
                Line::CompilerMessage { target, message } if message.level == "error" => {
                    build.errors.push(CompileError { target: target.name, text: message.rendered });
                }
                Line::BuildScriptExecuted { linked_paths } => {
                    build.linked_paths.extend(linked_paths)
                }
                _ => {}
            }
        }
        Ok(build)
    }

    /// The compiled library of the crate of this name, which is spelt with underscores.
    pub fn library(&self, name: &str) -> Option<PathBuf> {
        let key = format!(r#""name":"{name}""#);
        let line = self.libraries.iter().find(|line| line.contains(&key))?;
        let Ok(Line::CompilerArtifact { filenames, .. }) = serde_json::from_str(line) else {
            return None;
        };
        filenames.into_iter().find(|file| file.extension().is_some_and(|end| end == "rlib"))
    }

    /// The program of this name, or the errors that kept it from being built.
    pub fn program(&self, name: &str) -> Result<PathBuf, String> {
        if let Some((_, program)) = self.programs.iter().find(|(target, _)| target == name) {
            return Ok(program.clone());
        }
        let has_own = self.errors.iter().any(|error| error.target == name);
        let errors = self.errors.iter().filter(|error| error.target == name || !has_own);
        let text: String = errors.map(|error| error.text.as_str()).collect();
        Err(if text.is_empty() {
            tr!("cargo stopped; see its message above", "cargo 已停止，原因见上面它的输出")
        } else {
            text
        })
    }
}

/// Lets cargo link the program of this name again, though its window may be open.
pub fn make_way_in(workspace: &Workspace, name: &str) {
    let debug = workspace.target.join("debug");
    make_way_for(&debug.join(format!("{name}{EXE_SUFFIX}")));
    make_way_for(&debug.join("deps").join(format!("{}{EXE_SUFFIX}", name.replace('-', "_"))));
}

/// Windows can't replace a running program's file, but it can rename it.
pub fn make_way_for(program: &Path) {
    if cfg!(windows) {
        move_aside_if_running(program);
    }
}

/// If this fails, the linker's own message follows.
fn move_aside_if_running(program: &Path) {
    let aside = program.with_file_name("running");
    for earlier in files::list(&aside).unwrap_or_default() {
        // This succeeds once that program has ended.
        fs::remove_dir_all(earlier).ok();
    }
    if program.exists()
        && fs::File::options().append(true).open(program).is_err()
        && let Ok(folder) = files::scratch_in(&aside, "")
    {
        fs::rename(program, folder.keep().join("program")).ok();
    }
}

#[cfg(all(test, any(windows, target_os = "linux")))]
mod tests {
    use super::*;
    use std::env;

    /// Linux, like Windows, refuses to open a running program for writing.
    #[test]
    fn only_a_running_program_is_moved_aside() {
        let this = env::current_exe().unwrap();
        let folder = files::scratch_in(this.parent().unwrap(), "aside-").unwrap();
        let (running, idle) = (folder.path().join("running.exe"), folder.path().join("idle.exe"));
        fs::hard_link(&this, &running).unwrap();
        fs::write(&idle, "").unwrap();
        move_aside_if_running(&idle);
        move_aside_if_running(&running);
        assert!(idle.exists() && !running.exists());
    }
}
