//! A window's mouse, touch and key events, as a lesson gets them.

use super::window::placement;
use gles_record::{Event, PointerAction};
use winit::dpi::PhysicalPosition;
use winit::event::{
    DeviceEvent, ElementState, KeyEvent, MouseButton, MouseScrollDelta, TouchPhase, WindowEvent,
};
use winit::keyboard::PhysicalKey;

/// What browsers scroll for one notch, which gives a touchpad the same pace here as in the book.
const PIXELS_IN_A_NOTCH: f64 = 100.0;

#[derive(Default)]
pub(super) struct Devices {
    cursor: PhysicalPosition<f64>,
    /// A press began on the canvas, and hasn't ended.
    is_dragging: bool,
    /// The finger that is the pointer. Others are ignored.
    finger: Option<u64>,
    held_keys: Vec<String>,
    /// The next wheel event is the second for one notch.
    is_wheel_echo: bool,
}

impl Devices {
    /// On X11, a wheel may be the buttons 4 and 5, as it is over VNC. winit then reports a notch for
    /// the press and another for the release, and only the raw event before each tells which.
    pub fn note(&mut self, event: &DeviceEvent) {
        if let DeviceEvent::Button { button: 4 | 5, state } = event {
            self.is_wheel_echo =
                cfg!(not(any(windows, target_os = "macos"))) && !state.is_pressed();
        }
    }

    /// As in a browser, only a drag that began on the canvas is followed beyond it.
    pub fn pointer(
        &mut self,
        event: &WindowEvent,
        canvas: [u32; 2],
        window: [u32; 2],
    ) -> Option<Event> {
        let action = match *event {
            WindowEvent::MouseWheel { .. } if std::mem::take(&mut self.is_wheel_echo) => {
                return None;
            }
            WindowEvent::MouseWheel { delta, .. } => {
                let steps = match delta {
                    MouseScrollDelta::LineDelta(_, lines) => -lines,
                    MouseScrollDelta::PixelDelta(by) => (-by.y / PIXELS_IN_A_NOTCH) as f32,
                };
                return (steps != 0.0).then_some(Event::Wheel { steps });
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.cursor = position;
                PointerAction::Move
            }
            WindowEvent::MouseInput { button: MouseButton::Left, state, .. } => match state {
                ElementState::Pressed => PointerAction::Down,
                ElementState::Released => PointerAction::Up,
            },
            WindowEvent::Touch(touch) if *self.finger.get_or_insert(touch.id) == touch.id => {
                self.cursor = touch.location;
                match touch.phase {
                    TouchPhase::Started => PointerAction::Down,
                    TouchPhase::Moved => PointerAction::Move,
                    TouchPhase::Ended | TouchPhase::Cancelled => {
                        self.finger = None;
                        PointerAction::Up
                    }
                }
            }
            _ => return None,
        };
        let [x, y] = on_canvas(self.cursor, canvas, window);
        let is_inside =
            (0.0..canvas[0] as f32).contains(&x) && (0.0..canvas[1] as f32).contains(&y);
        let counts = match action {
            PointerAction::Down => {
                self.is_dragging = is_inside;
                is_inside
            }
            PointerAction::Move => self.is_dragging || is_inside,
            PointerAction::Up => std::mem::take(&mut self.is_dragging),
        };
        counts.then_some(Event::Pointer { action, x, y })
    }

    /// The press was the window's, so the program hears nothing of its release.
    pub fn end_drag(&mut self) {
        self.is_dragging = false;
    }

    /// A release counts only if its press did. winit releases all keys when the window loses focus.
    pub fn key(&mut self, event: &KeyEvent) -> Option<Event> {
        let PhysicalKey::Code(code) = event.physical_key else { return None };
        // winit's names are the W3C's, but for this pair.
        let code = format!("{code:?}").replace("Super", "Meta");
        let was_held = self.held_keys.extract_if(.., |held| *held == code).count() > 0;
        let is_down = event.state.is_pressed();
        self.held_keys.extend(is_down.then(|| code.clone()));
        (is_down || was_held).then_some(Event::Key { code, is_down })
    }
}

/// From the window's pixels to the canvas's, both from the top left.
fn on_canvas(at: PhysicalPosition<f64>, canvas: [u32; 2], window: [u32; 2]) -> [f32; 2] {
    let [left, bottom, width, height] = placement(canvas, window).map(f64::from);
    let top = f64::from(window[1]) - bottom - height;
    let [columns, rows] = canvas.map(f64::from);
    [(at.x - left) * columns / width, (at.y - top) * rows / height].map(|number| number as f32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_in_the_window_is_one_on_the_canvas_at_any_zoom() {
        let at = |x, y, canvas, window| on_canvas(PhysicalPosition::new(x, y), canvas, window);
        assert_eq!(at(10.0, 20.0, [400, 400], [400, 400]), [10.0, 20.0]);
        assert_eq!(at(110.0, 45.0, [400, 400], [1000, 850]), [5.0, 10.0]);
        assert_eq!(at(200.0, 50.0, [4000, 3000], [400, 400]), [2000.0, 0.0]);
    }
}
