//! What happens between a lesson's `start` and the first picture that anyone sees.

use super::settings::Settings;
use gles_record::Event;
use std::collections::VecDeque;

pub(super) enum Step {
    /// The clock goes on to this second, and a frame is drawn.
    Frame(f32),
    Event(Event),
}

/// The steps before the frame that is shown, at `seconds`.
///
/// The scripted events come after the first frame. Without `--frames`, that frame is at the same
/// second as the one shown, so the picture differs only if a frame leaves state to the next.
pub(super) fn steps(settings: &Settings, seconds: f32, is_animated: bool) -> VecDeque<Step> {
    let events = settings.events.iter().cloned().map(Step::Event);
    let earlier: Vec<f32> = match settings.frames {
        Some(count) => (0..count - 1).map(|n| seconds * n as f32 / (count - 1) as f32).collect(),
        None if is_animated || !settings.events.is_empty() => vec![seconds],
        None => Vec::new(),
    };
    let mut frames = earlier.into_iter().map(Step::Frame);
    frames.next().into_iter().chain(events).chain(frames).collect()
}
