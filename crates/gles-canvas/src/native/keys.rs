//! What each key does, and how the terminal and the title say so.

use crate::lesson::declaration::SCREENSHOT_KEY;
use crate::lesson::player::Player;
use gles_record::{ControlInfo, Description, Language, Text, say, text};
use std::fmt::Write as _;
use winit::event::KeyEvent;
use winit::keyboard::{Key, ModifiersState, NamedKey, PhysicalKey};

/// With this, a key or a click is the window's even if the program listens for it.
pub(super) const HOST_MODIFIER: ModifiersState =
    if cfg!(target_os = "macos") { ModifiersState::SUPER } else { ModifiersState::CONTROL };

pub(super) enum Action {
    Scene { backward: bool },
    Control { control: &'static ControlInfo, backward: bool },
    Pause,
    Screenshot,
    Quit,
}

pub(super) fn action(
    lesson: &'static Description,
    event: &KeyEvent,
    shift: bool,
) -> Option<Action> {
    Some(match &event.logical_key {
        Key::Named(NamedKey::Escape) => Action::Quit,
        Key::Named(NamedKey::ArrowRight) => Action::Scene { backward: false },
        Key::Named(NamedKey::ArrowLeft) => Action::Scene { backward: true },
        Key::Named(NamedKey::Space) if lesson.animated => Action::Pause,
        key => match letter(key, event.physical_key)? {
            SCREENSHOT_KEY => Action::Screenshot,
            letter => {
                let control = lesson.controls.iter().find(|control| control.key == letter)?;
                Action::Control { control, backward: shift }
            }
        },
    })
}

/// The Latin letter on a key. A Russian, Greek or Arabic layout types none, so there it is the
/// letter that a US keyboard has in that place.
fn letter(key: &Key, place: PhysicalKey) -> Option<char> {
    let typed = key.to_text().and_then(|text| text.chars().next());
    let PhysicalKey::Code(code) = place else { return typed.map(|c| c.to_ascii_lowercase()) };
    let in_place = || format!("{code:?}").strip_prefix("Key")?.chars().next();
    typed.filter(char::is_ascii_graphic).or_else(in_place).map(|c| c.to_ascii_lowercase())
}

pub(super) fn list(player: &Player, language: Language) -> String {
    let lesson = &player.lesson.description;
    let modifier = if HOST_MODIFIER.super_key() { "Cmd" } else { "Ctrl" };
    let mut text = match player.listening().keys {
        true => say!(
            language,
            "Keys, each with {modifier}, as the program has the plain ones:",
            "按键（程序自己要用按键，所以请同时按住 {modifier}）："
        ),
        false => say!(language, "Keys:", "按键："),
    };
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
    let click = if player.listening().pointer { &format!("{modifier}+Click") } else { "Click" };
    row(
        click,
        language.pick("tell why that pixel has its colour", "单击像素，讲出它为什么是这个颜色"),
    );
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

#[cfg(test)]
mod tests {
    use super::*;
    use winit::keyboard::KeyCode;

    #[test]
    fn a_controls_letter_works_under_any_layout() {
        let on = |typed: &str, code| letter(&Key::Character(typed.into()), PhysicalKey::Code(code));
        assert_eq!(["н", "Υ", "غ", "Y"].map(|typed| on(typed, KeyCode::KeyY)), [Some('y'); 4]);
        // German and French layouts move the letters, and a reader goes by what is on the key.
        assert_eq!([on("z", KeyCode::KeyY), on(",", KeyCode::KeyM)], [Some('z'), Some(',')]);
    }
}
