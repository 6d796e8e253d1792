//! The callbacks that a lesson has given for the pointer, the wheel and the keys.

use super::outcome::Result;
use gles_record::{Event, PointerAction};

/// Where the mouse, finger or pen is, and what it has just done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub action: PointerAction,
    /// In the canvas's pixels from its left edge. A drag may go past the edges.
    pub x: f32,
    /// In the canvas's pixels from its top edge, so it runs the other way than `gl_FragCoord.y`.
    pub y: f32,
    /// How far a `Move` went to the right. It is 0 for `Down` and `Up`.
    pub dx: f32,
    /// How far a `Move` went down.
    pub dy: f32,
    /// True from `Down` until `Up`, so a `Move` with this is a drag.
    pub is_down: bool,
}

type OnKey = dyn FnMut(&str, bool) -> Result;

#[derive(Default)]
pub(super) struct Listeners {
    pub pointer: Option<Box<dyn FnMut(Pointer) -> Result>>,
    pub wheel: Option<Box<dyn FnMut(f32) -> Result>>,
    pub key: Option<Box<OnKey>>,
    last_pointer: Option<Pointer>,
}

/// Which kinds of input a lesson wants. The others are left to the window or the page.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Listening {
    pub pointer: bool,
    pub wheel: bool,
    pub keys: bool,
}

#[cfg(not(target_family = "wasm"))]
impl Listening {
    pub fn wants(self, event: &Event) -> bool {
        match event {
            Event::Pointer { .. } => self.pointer,
            Event::Wheel { .. } => self.wheel,
            Event::Key { .. } => self.keys,
        }
    }
}

impl Listeners {
    pub fn listening(&self) -> Listening {
        let (pointer, wheel) = (self.pointer.is_some(), self.wheel.is_some());
        Listening { pointer, wheel, keys: self.key.is_some() }
    }

    pub fn call(&mut self, event: &Event) -> Result {
        let outcome = match *event {
            Event::Pointer { action, x, y } => {
                let before = self.last_pointer.filter(|_| action == PointerAction::Move);
                let (dx, dy) = before.map_or((0.0, 0.0), |before| (x - before.x, y - before.y));
                let is_down = action == PointerAction::Down || before.is_some_and(|p| p.is_down);
                let pointer = *self.last_pointer.insert(Pointer { action, x, y, dx, dy, is_down });
                self.pointer.as_mut().map(|callback| callback(pointer))
            }
            Event::Wheel { steps } => self.wheel.as_mut().map(|callback| callback(steps)),
            Event::Key { ref code, is_down } => self.key.as_mut().map(|call| call(code, is_down)),
        };
        outcome.unwrap_or(Ok(()))
    }

    /// Takes over any callbacks that were given while one of these was running.
    pub fn with_newer(self, newer: Self) -> Self {
        let (pointer, wheel) = (newer.pointer.or(self.pointer), newer.wheel.or(self.wheel));
        Self { pointer, wheel, key: newer.key.or(self.key), last_pointer: self.last_pointer }
    }
}
