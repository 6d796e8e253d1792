//! Runs a lesson's `--render-all`, and reads what it wrote.

use crate::{Pixels, files};
use gles_record::{Description, Language, Report};
use serde::de::DeserializeOwned;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use wait_timeout::ChildExt;

/// A lesson takes a second or so on the slowest driver, so one that takes this long has hung.
pub const TIMEOUT: Duration = Duration::from_secs(60);

/// How much of a crashed program's output is shown.
const LAST_LINES: usize = 20;

pub struct Rendering {
    /// The lesson's `--describe`.
    pub description: Description,
    pub scenes: Vec<Scene>,
}

pub struct Scene {
    pub name: String,
    /// The codes of the explanations that the lesson says this scene gives.
    pub explains: Vec<String>,
    pub report: Report,
    pub png: PathBuf,
    /// The one that the lesson was asked to speak.
    language: Language,
}

/// Renders every scene into `folder`, which is new or empty. `lesson` may carry flags such as
/// `--api` or `--record`. The error says how the program crashed, failed or hung.
pub fn render_all(
    mut lesson: Command,
    folder: &Path,
    timeout: Duration,
) -> Result<Rendering, String> {
    files::create_folder(folder)?;
    let only = lesson.get_args().skip_while(|arg| *arg != "--scene").nth(1).map(ToOwned::to_owned);
    let language = gles_cli::language_of(&lesson.get_args().map(Into::into).collect::<Vec<_>>());
    lesson.arg("--render-all").arg(folder);
    run(lesson, &folder.join("output.txt"), timeout)?;

    let description: Description = read_json(&folder.join("lesson.json"))?;
    let mut scenes = Vec::new();
    for scene in &description.scenes {
        let name = &scene.name;
        if only.as_ref().is_none_or(|only| only == &**name) {
            scenes.push(Scene {
                name: name.clone(),
                explains: scene.explains.clone(),
                report: read_json(&folder.join(format!("{name}.json")))?,
                png: folder.join(format!("{name}.png")),
                language,
            });
        }
    }
    if scenes.is_empty() {
        return Err("it has no scenes".into());
    }
    Ok(Rendering { description, scenes })
}

impl Scene {
    /// The picture, or why the scene failed to draw one.
    pub fn picture(&self) -> Result<Pixels, String> {
        match &self.report.failure {
            Some(failure) => Err(failure.get(self.language).clone()),
            None => files::read_picture(&self.png),
        }
    }

    /// The code and text of each explanation that the scene gave.
    pub fn explanations(&self) -> impl Iterator<Item = (&str, &str)> {
        self.report.explanations.iter().map(|why| (&*why.code, &**why.text.get(self.language)))
    }

    /// The text of each explanation that the lesson doesn't say this scene gives.
    pub fn unexpected_explanations(&self) -> impl Iterator<Item = &str> {
        let is_expected = |code| self.explains.iter().any(|expected| expected == code);
        self.explanations().filter(move |(code, _)| !is_expected(*code)).map(|(_, text)| text)
    }

    /// The codes that the lesson says this scene gives, and that it didn't.
    pub fn missing_explanations(&self) -> impl Iterator<Item = &String> {
        self.explains.iter().filter(|wanted| self.explanations().all(|(code, _)| code != *wanted))
    }
}

/// Runs a program to its end. The error says how it crashed, failed or hung.
pub fn run(mut program: Command, log: &Path, timeout: Duration) -> Result<(), String> {
    let path = PathBuf::from(program.get_program());
    // A file, unlike a pipe, never fills up and stalls the program.
    let stdout = File::create(log).map_err(files::cannot("write", log))?;
    let stderr = stdout.try_clone().map_err(files::cannot("write", log))?;
    let spawned = program.stdin(Stdio::null()).stdout(stdout).stderr(stderr).spawn();
    let mut child = spawned.map_err(files::cannot("run", &path))?;
    let ending = match child.wait_timeout(timeout).map_err(files::cannot("wait for", &path))? {
        Some(status) if status.success() => return Ok(()),
        Some(status) => format!("it stopped with {status}"),
        None => {
            child.kill().and_then(|()| child.wait()).map_err(files::cannot("stop", &path))?;
            format!("it hung, and was stopped after {} s", timeout.as_secs_f32())
        }
    };
    let output = fs::read(log).unwrap_or_default();
    let output = String::from_utf8_lossy(&output);
    let lines: Vec<_> = output.trim().lines().collect();
    Err([&[ending.as_str()], &lines[lines.len().saturating_sub(LAST_LINES)..]].concat().join("\n"))
}

fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T, String> {
    serde_json::from_str(&files::read_text(path)?).map_err(files::cannot("read", path))
}
