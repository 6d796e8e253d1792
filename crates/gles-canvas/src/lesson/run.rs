//! What one run of a lesson has asked for and is waiting on.

use super::outcome::Result;
use super::settings::Settings;
use gles_assets::Asset;
use gles_layer::Image;
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

#[derive(Default)]
pub(super) struct Run {
    pub settings: Settings,
    /// The controls that the lesson has read, with the values that it got.
    pub values: BTreeMap<&'static str, String>,
    /// Each picture asked for, in order, and the image once the host has given it.
    pub images: Vec<(Asset, Option<Rc<Image>>)>,
    pub requests: Vec<ImageRequest>,
    pub timers: Vec<Timer>,
    pub tick: Option<Box<dyn FnMut(f32) -> Result>>,
    /// The lesson's clock, in seconds.
    pub now: f64,
    pub has_framed: bool,
}

pub(super) struct ImageRequest {
    pub slots: Range<usize>,
    pub on_load: Box<OnLoad>,
}

type OnLoad = dyn FnOnce(Vec<&Image>) -> Result;

pub(super) struct Timer {
    pub due: f64,
    pub callback: Box<dyn FnOnce() -> Result>,
}

impl Run {
    pub fn next_request(&mut self) -> Option<ImageRequest> {
        let last = self.requests.len().checked_sub(1)?;
        Some(self.requests.remove(if self.settings.loads_in_reverse { last } else { 0 }))
    }

    /// The first timer that is due by `until`. The clock moves on to it.
    pub fn next_timer(&mut self, until: f64) -> Option<Timer> {
        let due = self.timers.iter().map(|timer| timer.due).fold(until, f64::min);
        let index = self.timers.iter().position(|timer| timer.due == due)?;
        self.now = due;
        Some(self.timers.remove(index))
    }
}
