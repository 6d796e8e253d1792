//! Runs a lesson's `--render-all`, and reads what it wrote.

use crate::{Pixels, files};
use serde_json::Value;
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
    pub description: Value,
    pub scenes: Vec<Scene>,
}

pub struct Scene {
    pub name: String,
    /// The codes of the explanations that the lesson says this scene gives.
    pub explains: Vec<String>,
    /// `{failure, explanations, values, calls}`.
    pub report: Value,
    pub png: PathBuf,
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
    lesson.arg("--render-all").arg(folder);
    run(lesson, &folder.join("output.txt"), timeout)?;

    let description = read_json(&folder.join("lesson.json"))?;
    let mut scenes = Vec::new();
    for scene in items(&description["scenes"]) {
        let name = scene["name"].as_str().unwrap_or_default();
        if only.as_ref().is_none_or(|only| only == name) {
            scenes.push(Scene {
                name: name.to_owned(),
                explains: items(&scene["explains"])
                    .filter_map(Value::as_str)
                    .map(Into::into)
                    .collect(),
                report: read_json(&folder.join(format!("{name}.json")))?,
                png: folder.join(format!("{name}.png")),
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
        match self.report["failure"].as_str() {
            Some(failure) => Err(failure.to_owned()),
            None => files::read_picture(&self.png),
        }
    }

    /// The code and text of each explanation that the scene gave.
    pub fn explanations(&self) -> impl Iterator<Item = (&str, &str)> {
        items(&self.report["explanations"]).map(|e| {
            (e["code"].as_str().unwrap_or_default(), e["text"].as_str().unwrap_or_default())
        })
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

fn run(mut program: Command, log: &Path, timeout: Duration) -> Result<(), String> {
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

fn read_json(path: &Path) -> Result<Value, String> {
    serde_json::from_str(&files::read_text(path)?).map_err(files::cannot("read", path))
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}
