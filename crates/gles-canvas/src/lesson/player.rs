//! Runs a lesson, from `start` through its callbacks and frames. Every host drives this.

use super::declaration::Lesson;
use super::outcome::Result;
use super::page::Page;
use super::run::{ImageRequest, Run};
use super::settings::Settings;
use super::shaders::{ShaderReader, Shaders};
use gles_assets::Asset;
use gles_layer::{Host, Image, Recording};
use gles_record::{Report, Text};
use std::cell::RefCell;
use std::rc::Rc;

pub(crate) struct Player {
    pub lesson: &'static Lesson,
    pub host: &'static Host,
    pub shaders: &'static RefCell<Shaders>,
    run: &'static RefCell<Run>,
    recording: Recording,
}

impl Player {
    /// Its parts last as long as the program, which is what lets closures hold a `Page` freely.
    pub fn new(lesson: &'static Lesson, host: Host, read_shader: Box<ShaderReader>) -> Self {
        let parts = (host, RefCell::new(Shaders::new(read_shader)), RefCell::default());
        let (host, shaders, run) = Box::leak(Box::new(parts));
        Self { lesson, host, shaders, run, recording: Recording::Off }
    }

    /// Forgets the last run and calls the lesson's `start`.
    pub fn start(&mut self, settings: Settings, recording: Recording) -> Result<(), Text> {
        let size = settings.size;
        self.run.replace(Run { settings, ..Run::default() });
        self.shaders.borrow_mut().begin_run();
        self.host.reset(size)?;
        self.host.set_recording(recording);
        self.recording = recording;
        let page = Page { host: self.host, run: self.run, shaders: self.shaders };
        self.guard((self.lesson.start)(self.host.gl(), page))
    }

    /// The pictures that the host has yet to give, each with its place in the order of loading.
    pub fn wanted_images(&self) -> Vec<(usize, Asset)> {
        let run = self.run.borrow();
        let slots = run.images.iter().enumerate();
        slots.filter(|(_, (_, image))| image.is_none()).map(|(slot, (a, _))| (slot, *a)).collect()
    }

    pub fn give_image(&self, slot: usize, image: Rc<Image>) {
        if let Some((_, place)) = self.run.borrow_mut().images.get_mut(slot) {
            *place = Some(image);
        }
    }

    /// Runs the image callbacks and timers that are due by `seconds`. Returns false if it has
    /// stopped for want of images: give them, and call it again.
    pub fn settle(&self, seconds: f32) -> Result<bool, Text> {
        let next_request = || self.run.borrow_mut().next_request();
        let next_timer = || self.run.borrow_mut().next_timer(seconds.into());
        loop {
            if !self.wanted_images().is_empty() {
                return Ok(false);
            }
            if let Some(request) = next_request() {
                self.guard(self.deliver(request))?;
            } else if let Some(timer) = next_timer() {
                self.guard((timer.callback)())?;
            } else {
                self.run.borrow_mut().now = seconds.into();
                return Ok(true);
            }
        }
    }

    /// Draws a frame, if the lesson is animated, and ends it. Only the first is recorded.
    pub fn frame(&self, seconds: f32) -> Result<(), Text> {
        let tick = self.run.borrow_mut().tick.take();
        if let Some(mut tick) = tick {
            self.guard(tick(seconds))?;
            self.run.borrow_mut().tick.get_or_insert(tick);
        }
        let run = &mut *self.run.borrow_mut();
        if !std::mem::replace(&mut run.has_framed, true) {
            self.shaders.borrow_mut().run_has_drawn();
            if run.timers.is_empty() {
                self.host.explain_if_blank();
            }
        }
        self.host.end_frame();
        self.host.set_recording(Recording::Off);
        Ok(())
    }

    pub fn is_animating(&self) -> bool {
        let run = self.run.borrow();
        run.tick.is_some() || !run.timers.is_empty()
    }

    /// A control's value in this run.
    pub fn value(&self, control: &gles_record::ControlInfo) -> String {
        let run = self.run.borrow();
        let value = run.values.get(&*control.name).or(run.settings.chosen.get(&control.name));
        value.unwrap_or(&control.default).clone()
    }

    /// What has happened since this was last asked.
    pub fn take_report(&self, failure: Option<Text>) -> Report {
        let controls = self.lesson.description.controls.iter();
        Report {
            failure,
            explanations: self.host.take_explanations(self.lesson.main_rs),
            values: controls.map(|control| (control.name.clone(), self.value(control))).collect(),
            calls: self.host.take_calls(),
        }
    }

    fn deliver(&self, request: ImageRequest) -> Result {
        let (images, has_framed) = {
            let run = self.run.borrow();
            let images = run.images[request.slots].iter().filter_map(|(_, image)| image.clone());
            (images.collect::<Vec<_>>(), run.has_framed)
        };
        // A picture that arrives late is still part of the set-up.
        self.host.set_recording(self.recording);
        let result = (request.on_load)(images.iter().map(Rc::as_ref).collect());
        if has_framed {
            self.host.set_recording(Recording::Off);
        }
        result
    }

    /// A lesson that has failed gets no more callbacks.
    fn guard(&self, result: Result) -> Result<(), Text> {
        result.map_err(|error| {
            let run = &mut *self.run.borrow_mut();
            (run.requests, run.timers, run.tick) = Default::default();
            Text::of_error(error)
        })
    }
}

#[cfg(not(target_family = "wasm"))]
impl Player {
    pub fn scene(&self) -> &'static str {
        &self.lesson.description.scenes[self.run.borrow().settings.scene].name
    }

    pub fn has_drawn(&self) -> bool {
        self.run.borrow().has_framed
    }

    /// How many pictures the run has asked for, once it has drawn and no timer can ask for more.
    pub fn final_image_count(&self) -> Option<usize> {
        let run = self.run.borrow();
        (run.has_framed && run.timers.is_empty()).then_some(run.images.len())
    }
}
