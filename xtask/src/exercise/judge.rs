//! Decides whether a program solves an exercise, for `exercise check` and `verify --faults` alike.

use crate::catalogue::Exercise;
use crate::exercise::observe::{Observation, observe};
use crate::render::{Rendering, Scene};
use crate::report::Entry;
use crate::{Pixels, compare, files, tr};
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

/// A new picture may have no use for some of the lesson's uniforms and attributes. The program
/// still asks for them, whether the shader leaves them unused or drops them.
const EXCUSED_IN_A_CHALLENGE: [&str; 2] = ["unused-name", "unknown-name"];

/// A challenge's scene against its target, or each of the lesson's references against its scene.
pub fn judge(exercise: &Exercise, rendering: &Rendering) -> Result<Vec<Verdict>, String> {
    let scenes = &rendering.scenes;
    // A scene that the lesson has renamed since the copy was made is known by its picture.
    let drawing = |expected: &Pixels| {
        scenes.iter().position(|scene| {
            !exercise.lesson.reference(&scene.name).exists()
                && Verdict::new(scene, expected.clone()).picture_is_right
        })
    };
    if let Some(target) = exercise.target() {
        let expected = files::read_picture(&target)?;
        let scene = main_scene(exercise, rendering)
            .or_else(|missing| drawing(&expected).map(|at| &scenes[at]).ok_or(missing))?;
        let mut verdict = Verdict::new(scene, expected);
        let is_excused = |text: &str| {
            scene.explanations().any(|e| EXCUSED_IN_A_CHALLENGE.contains(&e.0) && e.1 == text)
        };
        verdict.unexpected_explanations.retain(|text| !is_excused(text));
        return Ok(vec![verdict]);
    }
    let mut verdicts = Vec::new();
    for reference in exercise.wanted_pictures()? {
        let name = reference.file_stem().unwrap_or_default().to_string_lossy();
        let position = scenes.iter().position(|scene| scene.name == name);
        if position.is_none() && exercise.later_scenes.iter().any(|later| *later == name) {
            continue;
        }
        let expected = files::read_picture(&reference)?;
        let position =
            position.or_else(|| drawing(&expected)).ok_or_else(|| missing_scene(&name))?;
        verdicts.push((position, Verdict::new(&scenes[position], expected)));
    }
    if verdicts.is_empty() {
        let lesson = &exercise.lesson.name;
        return Err(tr!("{lesson} has no reference pictures", "{lesson} 没有参考图"));
    }
    verdicts.sort_by_key(|(position, _)| *position);
    Ok(verdicts.into_iter().map(|(_, verdict)| verdict).collect())
}

fn missing_scene(name: &str) -> String {
    tr!(
        "the program has no scene {name:?}, which the lesson has. Either it was taken out of the copy, or the lesson has changed since the copy was made",
        "程序里没有场景 {name:?}，而课程里有。可能是副本里删掉了它，也可能是副本创建之后课程有过改动"
    )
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
