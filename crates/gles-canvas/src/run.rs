//! One run of a lesson, from `start` through its callbacks and frames. Every host drives this.

use crate::settings::Settings;
use crate::{Image, PageState, Result};
use gles_assets::Asset;
use gles_layer::{Call, Explanation, Recording};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

#[derive(Default)]
pub(crate) struct Run {
    pub settings: Settings,
    recording: Recording,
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

pub(crate) struct ImageRequest {
    pub slots: Range<usize>,
    pub on_load: Box<OnLoad>,
}

type OnLoad = dyn FnOnce(Vec<&Image>) -> Result;

pub(crate) struct Timer {
    pub due: f64,
    pub callback: Box<dyn FnOnce() -> Result>,
}

impl PageState {
    /// Forgets the last run and calls the lesson's `start`. The host has sized the canvas.
    pub(crate) fn start(&'static self, settings: Settings, recording: Recording) -> Result {
        self.gl.reset(settings.size[0] as i32, settings.size[1] as i32);
        self.gl.set_recording(recording);
        self.run.replace(Run { settings, recording, ..Run::default() });
        self.guard((self.lesson.start)(self.gl, self))
    }

    /// The pictures that the host has yet to give, each with its place in the order of loading.
    pub(crate) fn wanted_images(&self) -> Vec<(usize, Asset)> {
        let run = self.run.borrow();
        let slots = run.images.iter().enumerate();
        slots.filter(|(_, (_, image))| image.is_none()).map(|(slot, (a, _))| (slot, *a)).collect()
    }

    pub(crate) fn give_image(&self, slot: usize, image: Rc<Image>) {
        if let Some((_, place)) = self.run.borrow_mut().images.get_mut(slot) {
            *place = Some(image);
        }
    }

    /// Runs the image callbacks and timers that are due by `seconds`. Returns false if it has
    /// stopped for want of images: give them, and call it again.
    pub(crate) fn settle(&self, seconds: f32) -> Result<bool> {
        loop {
            if !self.wanted_images().is_empty() {
                return Ok(false);
            }
            if let Some(request) = self.next_request() {
                self.guard(self.deliver(request))?;
            } else if let Some(timer) = self.next_timer(seconds.into()) {
                self.guard((timer.callback)())?;
            } else {
                self.run.borrow_mut().now = seconds.into();
                return Ok(true);
            }
        }
    }

    /// Draws a frame, if the lesson is animated, and ends it. Only the first is recorded.
    pub(crate) fn frame(&self, seconds: f32) -> Result {
        let tick = self.run.borrow_mut().tick.take();
        if let Some(mut tick) = tick {
            self.guard(tick(seconds))?;
            self.run.borrow_mut().tick.get_or_insert(tick);
        }
        let run = &mut *self.run.borrow_mut();
        if !std::mem::replace(&mut run.has_framed, true) && run.timers.is_empty() {
            self.gl.explain_if_blank();
        }
        self.gl.end_frame();
        self.gl.set_recording(Recording::Off);
        Ok(())
    }

    pub(crate) fn is_animating(&self) -> bool {
        let run = self.run.borrow();
        run.tick.is_some() || !run.timers.is_empty()
    }

    /// Each control's value in this run.
    pub(crate) fn values(&self) -> Vec<(&'static str, String)> {
        let run = self.run.borrow();
        let values = self.lesson.controls.iter().map(|control| {
            let value = run.values.get(control.name).or(run.settings.chosen.get(control.name));
            (control.name, value.cloned().unwrap_or_else(|| control.default()))
        });
        values.collect()
    }

    /// What happened in a run, for tools and pages.
    pub(crate) fn report(
        &self,
        failure: Option<&str>,
        said: &[Explanation],
        calls: &[Call],
    ) -> Value {
        let explanations = said.iter().map(|why| why.to_json(self.lesson.main_rs));
        let mut report = json!({ "failure": failure });
        report["explanations"] = explanations.collect();
        report["values"] = self.values().into_iter().collect();
        report["calls"] = calls.iter().map(Call::to_json).collect();
        report
    }

    fn next_request(&self) -> Option<ImageRequest> {
        let run = &mut *self.run.borrow_mut();
        let last = run.requests.len().checked_sub(1)?;
        Some(run.requests.remove(if run.settings.loads_in_reverse { last } else { 0 }))
    }

    fn next_timer(&self, until: f64) -> Option<Timer> {
        let run = &mut *self.run.borrow_mut();
        let due = run.timers.iter().map(|timer| timer.due).fold(until, f64::min);
        let index = run.timers.iter().position(|timer| timer.due == due)?;
        run.now = due;
        Some(run.timers.remove(index))
    }

    fn deliver(&self, request: ImageRequest) -> Result {
        let (images, recording, has_framed) = {
            let run = self.run.borrow();
            let images = run.images[request.slots].iter().filter_map(|(_, image)| image.clone());
            (images.collect::<Vec<_>>(), run.recording, run.has_framed)
        };
        // A picture that arrives late is still part of the set-up.
        self.gl.set_recording(recording);
        let result = (request.on_load)(images.iter().map(Rc::as_ref).collect());
        if has_framed {
            self.gl.set_recording(Recording::Off);
        }
        result
    }

    /// A lesson that has failed gets no more callbacks.
    fn guard(&self, result: Result) -> Result {
        if result.is_err() {
            let run = &mut *self.run.borrow_mut();
            (run.requests, run.timers, run.tick) = Default::default();
        }
        result
    }
}
