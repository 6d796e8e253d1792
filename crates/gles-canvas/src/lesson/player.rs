//! Runs a lesson, from `start` through its callbacks and frames. Every host drives this.

use super::declaration::Lesson;
use super::input::Listening;
use super::opening::{self, Step};
use super::outcome::Result;
use super::page::Page;
use super::picture_source::PictureSource;
use super::run::{ImageRequest, Run};
use super::settings::{STILL_TIME, Settings};
use super::shaders::{ShaderReader, Shaders};

use gles_layer::{Host, Image, Recording};
use gles_record::{Event, Report, Text, text};
use std::cell::RefCell;
use std::rc::Rc;

pub(crate) struct Player {
    pub lesson: &'static Lesson,
    pub host: &'static Host,
    pub shaders: &'static RefCell<Shaders>,
    run: &'static RefCell<Run>,
    recording: Recording,
    /// Whether each frame of an animation is captured, so that its pixels can be asked about.
    pub keeps_frames: bool,
}

impl Player {
    /// Its parts last as long as the program, which is what lets closures hold a `Page` freely.
    pub fn new(lesson: &'static Lesson, host: Host, read_shader: Box<ShaderReader>) -> Self {
        let parts = (host, RefCell::new(Shaders::new(read_shader)), RefCell::default());
        let (host, shaders, run) = Box::leak(Box::new(parts));
        Self { lesson, host, shaders, run, recording: Recording::Off, keeps_frames: false }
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
    pub fn wanted_images(&self) -> Vec<(usize, PictureSource)> {
        let run = self.run.borrow();
        let slots = run.images.iter().enumerate();
        slots
            .filter(|(_, (_, image))| image.is_none())
            .map(|(slot, (source, _))| (slot, source.clone()))
            .collect()
    }

    pub fn give_image(&self, slot: usize, image: Rc<Image>) {
        if let Some((_, place)) = self.run.borrow_mut().images.get_mut(slot) {
            *place = Some(image);
        }
    }

    /// Runs all that comes before the frame at `seconds`: image callbacks, timers, and at first the
    /// opening. Returns false if it has stopped for want of images: give them, and call it again.
    pub fn settle(&mut self, seconds: f32) -> Result<bool, Text> {
        loop {
            let until = self.run.borrow().next_second(seconds);
            if !self.run_callbacks(until)? {
                return Ok(false);
            }
            let step = {
                let run = &mut *self.run.borrow_mut();
                let plan = || opening::steps(&run.settings, seconds, run.tick.is_some());
                run.opening.get_or_insert_with(plan).pop_front()
            };
            match step {
                Some(Step::Frame(at)) => self.draw(at, false)?,
                Some(Step::Event(event)) => {
                    self.as_set_up(|| self.send(&event))?;
                    self.host.end_frame();
                }
                None if until == seconds => return Ok(true),
                None => {}
            }
        }
    }

    /// Draws the frame to be shown, if the lesson is animated, and ends it.
    pub fn frame(&self, seconds: f32) -> Result<(), Text> {
        self.draw(seconds, true)
    }

    pub fn listening(&self) -> Listening {
        self.run.borrow().listeners.listening()
    }

    /// Gives the lesson an event. What it draws belongs to the next frame.
    pub fn send(&self, event: &Event) -> Result<(), Text> {
        // The callback may use the page, so nothing stays borrowed.
        let mut listeners = std::mem::take(&mut self.run.borrow_mut().listeners);
        let result = listeners.call(event);
        self.run.borrow_mut().has_input = true;
        let newer = std::mem::take(&mut self.run.borrow_mut().listeners);
        self.run.borrow_mut().listeners = listeners.with_newer(newer);
        self.guard(result)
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

    /// Runs the image callbacks and timers that are due by `seconds`, unless it lacks an image.
    fn run_callbacks(&mut self, seconds: f32) -> Result<bool, Text> {
        loop {
            if !self.wanted_images().is_empty() {
                return Ok(false);
            }
            let resized = self.run.borrow().settings_for_image();
            let request = self.run.borrow_mut().next_request();
            if let Some(settings) = resized {
                self.start(settings, self.recording)?;
            } else if let Some(request) = request {
                self.deliver(request)?;
            } else if let Some(timer) = { self.run.borrow_mut().next_timer(seconds.into()) } {
                self.guard((timer.callback)())?;
            } else {
                self.run.borrow_mut().now = seconds.into();
                return Ok(true);
            }
        }
    }

    /// Only a run's first frame is recorded.
    fn draw(&self, seconds: f32, is_shown: bool) -> Result<(), Text> {
        let tick = self.run.borrow_mut().tick.take();
        if let Some(mut tick) = tick {
            self.host
                .set_capturing(self.run.borrow_mut().captures_frame(is_shown, self.keeps_frames));
            let result = tick(seconds);
            self.host.set_capturing(true);
            self.guard(result)?;
            self.run.borrow_mut().tick.get_or_insert(tick);
        }
        let run = &mut *self.run.borrow_mut();
        let is_first_shown = is_shown && !std::mem::replace(&mut run.has_shown, true);
        let is_first = !std::mem::replace(&mut run.has_framed, true);
        // A still lesson has drawn its picture by the end of its first frame.
        let is_due = if run.tick.is_some() { is_shown && !run.is_explained } else { is_first };
        // An animation may begin with an empty picture, so it has until a screenshot's second.
        let is_early = run.tick.is_some() && run.settings.time.is_none() && seconds < STILL_TIME;
        let is_the_picture = is_due && !(is_early && self.host.is_blank());
        run.is_explained |= is_the_picture;
        let awaits_input =
            run.listeners.listening() != Listening::default() && !self.host.has_drawn();
        if is_the_picture && run.timers.is_empty() && !awaits_input {
            self.host.explain_if_blank();
        }
        self.host.end_frame();
        self.host.set_recording(Recording::Off);
        if is_first_shown {
            if run.settings.sizes_to_image && run.timers.is_empty() {
                return Err(text!(
                    "--size image needs a picture, and this scene loads none",
                    "--size image 需要一张图片，而这个场景没有加载图片"
                ));
            }
            self.shaders.borrow_mut().run_has_drawn();
        }
        Ok(())
    }

    fn deliver(&self, request: ImageRequest) -> Result<(), Text> {
        let images: Vec<_> = self.run.borrow().images[request.slots]
            .iter()
            .filter_map(|(_, image)| image.clone())
            .collect();
        self.as_set_up(|| self.guard((request.on_load)(images.iter().map(Rc::as_ref).collect())))
    }

    /// Records a late picture's or a scripted event's calls, though the first frame is over.
    fn as_set_up<T>(&self, work: impl FnOnce() -> T) -> T {
        self.host.set_recording(self.recording);
        let result = work();
        if self.run.borrow().has_framed {
            self.host.set_recording(Recording::Off);
        }
        result
    }

    /// A lesson that has failed gets no more callbacks.
    fn guard(&self, result: Result) -> Result<(), Text> {
        result.map_err(|error| {
            let run = &mut *self.run.borrow_mut();
            (run.requests, run.timers, run.tick, run.listeners) = Default::default();
            let why = Text::of_error(error);
            Text::from_fn(|language| without_info_log(why.get(language)).to_owned())
        })
    }
}

#[cfg(not(target_family = "wasm"))]
impl Player {
    pub fn scene(&self) -> &'static str {
        &self.lesson.description.scenes[self.run.borrow().settings.scene].name
    }

    pub fn has_drawn(&self) -> bool {
        self.run.borrow().has_shown
    }

    /// How many pictures the run has asked for, once it has drawn and no timer can ask for more.
    pub fn final_image_count(&self) -> Option<usize> {
        let run = self.run.borrow();
        (run.has_shown && run.timers.is_empty()).then_some(run.images.len())
    }
}

/// A program that compiles by hand may put an info log in its error. That log is an explanation,
/// which the reader gets anyway, and in their own language.
fn without_info_log(error: &str) -> &str {
    match error.split_once("error[shader-") {
        Some((own, _)) if !own.trim().is_empty() => own.trim_end_matches([':', ' ', '\n']),
        _ => error,
    }
}
