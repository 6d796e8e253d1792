//! Builds programs with cargo, and tells each one's errors apart.

use crate::Result;
use crate::workspace::{Lesson, Workspace};
use serde_json::Value;
use std::path::PathBuf;
use std::process::{Command, Stdio};

/// What one call to `cargo build` made.
pub struct Build {
    programs: Vec<(String, PathBuf)>,
    pub errors: Vec<CompileError>,
}

pub struct CompileError {
    /// The crate that it is in.
    pub target: String,
    /// As rustc prints it.
    pub text: String,
}

/// Builds the lessons in one call. Gives each one's program, or why it doesn't compile.
pub fn lessons(workspace: &Workspace, lessons: &[&Lesson]) -> Result<Vec<Result<PathBuf, String>>> {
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
            .map_err(|error| format!("cannot run cargo: {error}"))?;
        let mut build = Self { programs: Vec::new(), errors: Vec::new() };
        // Most lines announce libraries, and a debug build is slow to parse them.
        let stdout = String::from_utf8_lossy(&output.stdout);
        for line in stdout.lines().filter(|line| !line.contains(r#""executable":null"#)) {
            let Ok(line) = serde_json::from_str::<Value>(line) else { continue };
            let target = line["target"]["name"].as_str().unwrap_or_default().to_owned();
            if let Some(program) = line["executable"].as_str() {
                build.programs.push((target, program.into()));
            } else if line["message"]["level"] == "error" {
                let text = line["message"]["rendered"].as_str().unwrap_or_default().to_owned();
                build.errors.push(CompileError { target, text });
            }
        }
        Ok(build)
    }

    /// The program of this name, or the errors that kept it from being built.
    pub fn program(&self, name: &str) -> Result<PathBuf, String> {
        if let Some((_, program)) = self.programs.iter().find(|(target, _)| target == name) {
            return Ok(program.clone());
        }
        let has_own = self.errors.iter().any(|error| error.target == name);
        let errors = self.errors.iter().filter(|error| error.target == name || !has_own);
        let text: String = errors.map(|error| error.text.as_str()).collect();
        Err(if text.is_empty() { "cargo stopped; see its message above".into() } else { text })
    }
}
