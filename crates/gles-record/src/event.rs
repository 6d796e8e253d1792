//! What the reader does with a pointer, a wheel or a key, whether live or in a scene's script.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Event {
    /// In the canvas's pixels, from its top left.
    Pointer { action: PointerAction, x: f32, y: f32 },
    /// In notches. Positive is the way that scrolls a page down.
    Wheel { steps: f32 },
    /// `code` names the key's place, as JavaScript's `KeyboardEvent.code` does.
    #[serde(rename_all = "camelCase")]
    Key { code: String, is_down: bool },
}

/// What the mouse's main button, a finger or a pen has just done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum PointerAction {
    Down,
    Move,
    Up,
}
