//! Runs a lesson's `--render-all`, and reads what it wrote.

use crate::locale::language;
use crate::{Pixels, files, supervise, tr};
use gles_record::{Description, Report};
use serde::de::DeserializeOwned;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// A lesson takes a second or so on the slowest driver, so one that takes this long has hung.
pub const TIMEOUT: Duration = Duration::from_secs(60);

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
}

/// Renders every scene into `folder`, which is new or empty. `lesson` may carry flags such as
/// `--api` or `--record`. The error says how the program crashed, failed or hung.
pub fn render_all(lesson: Command, folder: &Path, timeout: Duration) -> Result<Rendering, String> {
    render_unless(lesson, folder, timeout, &|| false)
}

/// As [`render_all`], but stops the program as soon as its pictures are unwanted.
pub fn render_unless(
    mut lesson: Command,
    folder: &Path,
    timeout: Duration,
    is_unwanted: &dyn Fn() -> bool,
) -> Result<Rendering, String> {
    files::create_folder(folder)?;
    let only = lesson.get_args().skip_while(|arg| *arg != "--scene").nth(1).map(ToOwned::to_owned);
    lesson.env(gles_cli::LANGUAGE_VARIABLE, language().tag());
    lesson.arg("--render-all").arg(folder);
    supervise::run(lesson, timeout, is_unwanted)?;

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
            });
        }
    }
    if scenes.is_empty() {
        return Err(tr!("it has no scenes", "它没有任何场景"));
    }
    Ok(Rendering { description, scenes })
}

impl Scene {
    /// The picture, or why the scene failed to draw one.
    pub fn picture(&self) -> Result<Pixels, String> {
        match &self.report.failure {
            Some(failure) => Err(failure.get(language()).clone()),
            None => files::read_picture(&self.png),
        }
    }

    /// The code and text of each explanation that the scene gave.
    pub fn explanations(&self) -> impl Iterator<Item = (&str, &str)> {
        self.report.explanations.iter().map(|why| (&*why.code, &**why.text.get(language())))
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

fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T, String> {
    serde_json::from_str(&files::read_text(path)?).map_err(files::cannot("read", path))
}
