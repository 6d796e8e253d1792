//! What each key does, and how the terminal and the title say so.

use crate::control::Spec;
use crate::lesson::SCREENSHOT_KEY;
use crate::{Lesson, Page};
use std::fmt::Write as _;
use winit::keyboard::{Key, NamedKey};

pub(super) enum Action {
    Scene { backward: bool },
    Control { control: Spec, backward: bool },
    Pause,
    Screenshot,
    Quit,
}

pub(super) fn action(lesson: &Lesson, key: &Key, shift: bool) -> Option<Action> {
    Some(match key {
        Key::Named(NamedKey::Escape) => Action::Quit,
        Key::Named(NamedKey::ArrowRight) => Action::Scene { backward: false },
        Key::Named(NamedKey::ArrowLeft) => Action::Scene { backward: true },
        Key::Named(NamedKey::Space) if lesson.is_animated => Action::Pause,
        Key::Character(text) => match text.chars().next()?.to_ascii_lowercase() {
            SCREENSHOT_KEY => Action::Screenshot,
            letter => {
                let control = *lesson.controls.iter().find(|control| control.key == letter)?;
                Action::Control { control, backward: shift }
            }
        },
        _ => return None,
    })
}

pub(super) fn list(lesson: &Lesson) -> String {
    let mut text = String::from("Keys:");
    let mut row = |key: &str, does: &str| _ = write!(text, "\n  {key:<12}{does}");
    if lesson.scenes.len() > 1 {
        let names: Vec<_> = lesson.scenes.iter().map(|scene| scene.name).collect();
        row("Left, Right", &format!("scene: {}", names.join(", ")));
    }
    for control in &lesson.controls {
        let key = control.key.to_ascii_uppercase().to_string();
        row(&key, &format!("--{}: {}", control.name, control.values().join(", ")));
    }
    if !lesson.controls.is_empty() {
        row("Shift", "with a control's key: the value before");
    }
    if lesson.is_animated {
        row("Space", "pause");
    }
    row(&SCREENSHOT_KEY.to_ascii_uppercase().to_string(), "save a screenshot");
    row("Escape", "quit");
    text
}

/// The crate's name, then the flags that would give this picture.
pub(super) fn title(page: Page, paused_at: Option<f32>) -> String {
    let scene = page.lesson.scenes[page.run.borrow().settings.scene].name;
    let mut title = format!("{} --scene {scene}", page.lesson.name);
    for (name, value) in page.values() {
        _ = write!(title, " --{name} {value}");
    }
    if let Some(seconds) = paused_at.filter(|_| page.lesson.is_animated) {
        _ = write!(title, " --time {seconds:.2} (paused)");
    }
    title
}
