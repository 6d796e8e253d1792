//! What one run of a lesson has asked for and is waiting on.

use super::input::Listeners;
use super::opening::Step;
use super::outcome::Result;
use super::picture_source::PictureSource;
use super::settings::Settings;

use gles_layer::Image;
use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;
use std::rc::Rc;

#[derive(Default)]
pub(super) struct Run {
    pub settings: Settings,
    /// The controls that the lesson has read, with the values that it got.
    pub values: BTreeMap<&'static str, String>,
    /// Each picture asked for, in order, and the image once the host has given it.
    pub images: Vec<(PictureSource, Option<Rc<Image>>)>,
    pub requests: Vec<ImageRequest>,
    pub timers: Vec<Timer>,
    pub tick: Option<Box<dyn FnMut(f32) -> Result>>,
    pub listeners: Listeners,
    /// What is still to happen before the first picture is shown. It is planned once the
    /// lesson's set-up is over.
    pub opening: Option<VecDeque<Step>>,
    /// The lesson's clock, in seconds.
    pub now: f64,
    /// Whether a frame has ended. Later frames aren't recorded.
    pub has_framed: bool,
    /// Whether the picture has been looked at, in case it is empty.
    pub is_explained: bool,
    /// Whether an event has come since the last frame.
    pub has_input: bool,
    /// Whether the first picture has been shown.
    pub has_shown: bool,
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
    /// How far the clock may go before the opening's next step, on the way to `seconds`.
    pub fn next_second(&self, seconds: f32) -> f32 {
        match self.opening.as_ref().map(VecDeque::front) {
            Some(Some(Step::Frame(at))) => *at,
            Some(Some(Step::Event(_))) => self.now as f32,
            None if self.settings.frames > Some(1) => 0.0,
            _ => seconds,
        }
    }

    /// Under `--size image`, the settings to start again with, once the first picture is there.
    pub fn settings_for_image(&self) -> Option<Settings> {
        let image = self.images.first().filter(|_| self.settings.sizes_to_image)?.1.as_ref()?;
        let size = [image.width() as u32, image.height() as u32];
        Some(Settings { size, sizes_to_image: false, ..self.settings.clone() })
    }

    /// Whether an animation's next frame is captured, so that it can be explained. Most aren't,
    /// as that takes time. A program that draws only when it must draws at first, and after input.
    pub fn captures_frame(&mut self, is_shown: bool, is_asked: bool) -> bool {
        std::mem::take(&mut self.has_input)
            || !self.has_framed
            || is_shown && (is_asked || !self.is_explained)
    }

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
