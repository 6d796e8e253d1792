//! Decides whether a program solves an exercise, for `exercise check` and `verify --faults` alike.

use crate::catalogue::Exercise;
use crate::exercise::observe::{Observation, observe};
use crate::render::{Rendering, Scene};
use crate::report::Entry;
use crate::{Pixels, compare, files};
use gles_record::{Language, say};

/// One scene against the picture that it should be.
pub struct Verdict {
    pub scene: String,
    expected: Pixels,
    /// The picture, or why there is none.
    actual: Result<Pixels, String>,
    picture_is_right: bool,
    unexpected_explanations: Vec<String>,
}

/// The scene that shows a mistake, or that a challenge is judged on.
pub fn main_scene<'a>(exercise: &Exercise, rendering: &'a Rendering) -> Result<&'a Scene, String> {
    let wanted = exercise.scene.as_ref();
    let found = rendering.scenes.iter().find(|s| wanted.is_none_or(|wanted| *wanted == s.name));
    found.ok_or_else(|| missing_scene(wanted.map_or("", String::as_str)))
}

/// A challenge's scene against its target, or each of the lesson's references against its scene.
pub fn judge(exercise: &Exercise, rendering: &Rendering) -> Result<Vec<Verdict>, String> {
    if let Some(target) = exercise.target() {
        let scene = main_scene(exercise, rendering)?;
        let mut verdict = Verdict::new(scene, files::read_picture(&target)?);
        // A new picture may have no use for some of the lesson's inputs.
        let is_excused = |text: &str| scene.explanations().any(|e| e == ("unused-name", text));
        verdict.unexpected_explanations.retain(|text| !is_excused(text));
        return Ok(vec![verdict]);
    }
    let mut verdicts = Vec::new();
    for reference in files::list_pictures(&exercise.lesson.screenshots())? {
        let name = reference.file_stem().unwrap_or_default().to_string_lossy();
        let position = rendering.scenes.iter().position(|scene| scene.name == name);
        if position.is_none() && exercise.later_scenes.iter().any(|later| *later == name) {
            continue;
        }
        let position = position.ok_or_else(|| missing_scene(&name))?;
        verdicts.push((
            position,
            Verdict::new(&rendering.scenes[position], files::read_picture(&reference)?),
        ));
    }
    if verdicts.is_empty() {
        return Err(format!("{} has no reference pictures", exercise.lesson.name));
    }
    verdicts.sort_by_key(|(position, _)| *position);
    Ok(verdicts.into_iter().map(|(_, verdict)| verdict).collect())
}

fn missing_scene(name: &str) -> String {
    format!("the program has no scene {name:?}")
}

impl Verdict {
    pub fn new(scene: &Scene, expected: Pixels) -> Self {
        let actual = scene.picture();
        Self {
            scene: scene.name.clone(),
            picture_is_right: actual.as_ref().is_ok_and(|a| compare::compare(&expected, a).is_ok()),
            unexpected_explanations: scene.unexpected_explanations().map(Into::into).collect(),
            expected,
            actual,
        }
    }

    pub fn passes(&self) -> bool {
        self.picture_is_right && self.unexpected_explanations.is_empty()
    }

    /// What is wrong with the picture, if anything.
    pub fn observation(&self) -> Option<Observation> {
        let seen = |actual| observe(&self.expected, actual);
        (!self.picture_is_right).then(|| self.actual.as_ref().map_or(Observation::NoPicture, seen))
    }

    /// The first note says what the picture is like. The others are the program's own words.
    pub fn entry(&self, language: Language) -> Entry {
        let summary = match self.observation() {
            Some(observation) => observation.describe(language),
            None if self.passes() => say!(language, "The picture is right.", "画面正确。"),
            None => say!(
                language,
                "The picture is right, but the program still gives a warning.",
                "画面正确，但程序仍有警告。",
            ),
        };
        let mut notes = vec![summary];
        notes.extend(self.actual.as_ref().err().cloned());
        notes.extend(self.unexpected_explanations.iter().cloned());
        let captions = match language {
            Language::English => ["wanted", "yours", "where they differ"],
            Language::Chinese => ["目标画面", "你的画面", "不同之处"],
        };
        Entry::new(&self.scene, notes).comparing(
            captions,
            Some(&self.expected),
            self.actual.as_ref().ok(),
        )
    }
}
