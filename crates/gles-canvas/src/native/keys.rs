//! What each key does, and how the terminal and the title say so.

use crate::lesson::declaration::SCREENSHOT_KEY;
use crate::lesson::player::Player;
use gles_record::{ControlInfo, Description, Language, Text, say, text};
use std::fmt::Write as _;
use winit::keyboard::{Key, NamedKey};

pub(super) enum Action {
    Scene { backward: bool },
    Control { control: &'static ControlInfo, backward: bool },
    Pause,
    Screenshot,
    Quit,
}

pub(super) fn action(lesson: &'static Description, key: &Key, shift: bool) -> Option<Action> {
    Some(match key {
        Key::Named(NamedKey::Escape) => Action::Quit,
        Key::Named(NamedKey::ArrowRight) => Action::Scene { backward: false },
        Key::Named(NamedKey::ArrowLeft) => Action::Scene { backward: true },
        Key::Named(NamedKey::Space) if lesson.animated => Action::Pause,
        Key::Character(text) => match text.chars().next()?.to_ascii_lowercase() {
            SCREENSHOT_KEY => Action::Screenshot,
            letter => {
                let control = lesson.controls.iter().find(|control| control.key == letter)?;
                Action::Control { control, backward: shift }
            }
        },
        _ => return None,
    })
}

pub(super) fn list(lesson: &Description, language: Language) -> String {
    let mut text = language.pick("Keys:", "按键：").to_owned();
    let mut row = |key: &str, does: &str| _ = write!(text, "\n  {key:<12}{does}");
    if lesson.scenes.len() > 1 {
        let names = lesson.scenes.iter().map(|scene| &*scene.name).collect::<Vec<_>>().join(", ");
        row(
            language.pick("Left, Right", "←, →"),
            &say!(language, "scene: {names}", "切换场景：{names}"),
        );
    }
    for control in &lesson.controls {
        let key = control.key.to_ascii_uppercase().to_string();
        row(&key, &format!("--{}: {}", control.name, control.values.join(", ")));
    }
    if !lesson.controls.is_empty() {
        row(
            "Shift",
            language
                .pick("with a control's key: the value before", "与控制项的按键一起按：上一个值"),
        );
    }
    if lesson.animated {
        row("Space", language.pick("pause", "暂停"));
    }
    let screenshot = SCREENSHOT_KEY.to_ascii_uppercase().to_string();
    row(&screenshot, language.pick("save a screenshot", "保存截图"));
    row("Escape", language.pick("quit", "退出"));
    text
}

/// The crate's name, then the flags that would give this picture.
pub(super) fn title(player: &Player, paused_at: Option<f32>) -> Text {
    let lesson = &player.lesson.description;
    let mut title = format!("{} --scene {}", lesson.name, player.scene());
    for control in &lesson.controls {
        _ = write!(title, " --{} {}", control.name, player.value(control));
    }
    match paused_at.filter(|_| lesson.animated) {
        Some(seconds) => {
            text!("{title} --time {seconds:.2} (paused)", "{title} --time {seconds:.2}（已暂停）")
        }
        None => Text::untranslated(title),
    }
}
