//! Keys, the mouse and fingers. The page gets these as it gets a person's, with `isTrusted` set.

use super::tab::Tab;
use crate::Result;
use serde_json::{Value, json};
use thirtyfour::Key;

/// CSS pixels from the top left corner of the page's window.
pub type Point = [i32; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    /// Its left button.
    Mouse,
    /// Fingers with different numbers can be down at the same time.
    Finger(u8),
}

impl Tab {
    /// Presses and releases a key or a chord: `a`, `/`, `Enter`, `ArrowDown`, `Control+z`.
    pub fn press_key(&self, chord: &str) -> Result {
        let keys: Vec<_> = if chord == "+" { vec![chord] } else { chord.split('+').collect() };
        keys.iter().try_for_each(|key| self.key_down(key))?;
        keys.iter().rev().try_for_each(|key| self.key_up(key))
    }

    pub fn key_down(&self, key: &str) -> Result {
        self.key_action("keyDown", key)
    }

    pub fn key_up(&self, key: &str) -> Result {
        self.key_action("keyUp", key)
    }

    /// Presses a key for each character.
    pub fn type_text(&self, text: &str) -> Result {
        text.chars().try_for_each(|letter| self.press_key(&letter.to_string()))
    }

    /// Puts all the text in the focused field at once, as pasting or an input method does.
    pub fn insert_text(&self, text: &str) -> Result {
        let insert = format!("document.execCommand('insertText', false, {})", Value::from(text));
        if self.evaluate(&insert)? == true { Ok(()) } else { Err("no field has the focus".into()) }
    }

    /// Scrolls the first element that `selector` finds into view, and gives its middle.
    pub fn middle_of(&self, selector: &str) -> Result<Point> {
        let middle = self.evaluate(&format!(
            "((selector, element = document.querySelector(selector)) => {{
                if (!element) throw new Error(`the page has no ${{selector}}`);
                element.scrollIntoView({{ block: 'center', inline: 'nearest', behavior: 'instant' }});
                const {{ x, y, width, height }} = element.getBoundingClientRect();
                return [x + width / 2, y + height / 2].map(Math.round);
            }})({})",
            Value::from(selector)
        ))?;
        Ok(serde_json::from_value(middle)?)
    }

    pub fn click(&self, selector: &str) -> Result {
        self.drag(Pointer::Mouse, &[self.middle_of(selector)?])
    }

    pub fn tap(&self, selector: &str) -> Result {
        self.drag(Pointer::Finger(0), &[self.middle_of(selector)?])
    }

    /// Presses at the first point, moves through the others and lets go. One point is a click.
    pub fn drag(&self, pointer: Pointer, path: &[Point]) -> Result {
        self.drag_together(&[(pointer, path)])
    }

    /// Several drags in step, such as the two fingers of a pinch.
    pub fn drag_together(&self, drags: &[(Pointer, &[Point])]) -> Result {
        let sources = drags.iter().map(|(pointer, path)| {
            let mut actions: Vec<_> = path.iter().map(move_to).collect();
            actions.insert(path.len().min(1), json!({ "type": "pointerDown", "button": 0 }));
            actions.push(json!({ "type": "pointerUp", "button": 0 }));
            pointer.doing(actions)
        });
        self.perform(sources.collect())
    }

    /// Moves the mouse with no button down.
    pub fn hover(&self, point: Point) -> Result {
        self.perform(vec![Pointer::Mouse.doing(vec![move_to(&point)])])
    }

    /// Turns the wheel over a point. A positive `delta_y` scrolls down.
    pub fn wheel(&self, [x, y]: Point, delta_y: i32) -> Result {
        let scroll = json!({ "type": "scroll", "x": x, "y": y, "deltaX": 0, "deltaY": delta_y });
        self.perform(vec![json!({ "type": "wheel", "id": "wheel", "actions": [scroll] })])
    }

    fn key_action(&self, action: &str, key: &str) -> Result {
        let action = json!({ "type": action, "value": key_value(key)? });
        self.perform(vec![json!({ "type": "key", "id": "keyboard", "actions": [action] })])
    }

    fn perform(&self, sources: Vec<Value>) -> Result {
        self.send("input.performActions", json!({ "actions": sources })).map(drop)
    }
}

impl Pointer {
    fn doing(self, actions: Vec<Value>) -> Value {
        let kind = json!({ "pointerType": if self == Self::Mouse { "mouse" } else { "touch" } });
        json!({ "type": "pointer", "id": format!("{self:?}"), "parameters": kind, "actions": actions })
    }
}

fn move_to([x, y]: &Point) -> Value {
    json!({ "type": "pointerMove", "x": x, "y": y })
}

/// WebDriver's character for the key that `KeyboardEvent.key` calls `name`.
fn key_value(name: &str) -> Result<char> {
    let key = match name {
        "Alt" => Key::Alt,
        "ArrowDown" => Key::Down,
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "ArrowUp" => Key::Up,
        "Backspace" => Key::Backspace,
        "Control" => Key::Control,
        "Delete" => Key::Delete,
        "End" => Key::End,
        "Enter" | "\n" => Key::Return,
        "Escape" => Key::Escape,
        "Home" => Key::Home,
        "Meta" => Key::Meta,
        "PageDown" => Key::PageDown,
        "PageUp" => Key::PageUp,
        "Shift" => Key::Shift,
        "Tab" => Key::Tab,
        _ => return Ok(name.parse().map_err(|_| format!("there is no key {name:?}"))?),
    };
    Ok(key.value())
}
