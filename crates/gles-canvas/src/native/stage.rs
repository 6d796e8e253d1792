//! A lesson on a canvas, with its pictures and shaders. Windows and screenshots both use one.

use super::Canvas;
use super::cli::Options;
use super::console::{Trace, complain, say};
use super::pictures::{Loading, Pictures};
use super::shader_files::ShaderFiles;
use crate::settings::Settings;
use crate::{Lesson, Page, PageState, Result};
use gles_layer::Recording;
use std::fmt::Display;

/// The files that the reader named. They are opened first, so that a wrong one fails at once.
pub(super) struct Inputs {
    pub lesson: &'static Lesson,
    pictures: Vec<Loading>,
    pub shaders: ShaderFiles,
}

impl Inputs {
    pub fn open(lesson: &'static Lesson, options: &Options) -> Result<Self> {
        let shaders = ShaderFiles::new(lesson, options.shaders.as_deref())?;
        let pictures = options.images.iter().map(|path| Loading::start(path));
        Ok(Self { lesson, pictures: pictures.collect::<Result<_>>()?, shaders })
    }
}

pub(super) struct Stage {
    pub canvas: Canvas,
    pub page: Page,
    pub shaders: ShaderFiles,
    pictures: Pictures,
    recording: Recording,
    trace: Trace,
    /// Whether the run has restarted since the terminal last heard of it.
    is_new: bool,
}

impl Stage {
    pub fn new(canvas: Canvas, inputs: Inputs, options: &Options) -> Result<Self> {
        let Inputs { lesson, pictures, shaders } = inputs;
        let pictures = Pictures::new(pictures, canvas.gl().max_texture_side() as u32)?;
        let reader = shaders.clone();
        let page = PageState::leak(canvas.gl(), lesson, Box::new(move |name| reader.read(name)));
        let (recording, trace) = (options.recording, Trace::new(options.traces));
        Ok(Self { canvas, page, shaders, pictures, recording, trace, is_new: false })
    }

    /// Runs the lesson from the start, and draws the frame for this second.
    pub fn restart(&mut self, settings: Settings, seconds: f32) -> Result {
        self.canvas.reset(settings.size[0], settings.size[1])?;
        self.is_new = true;
        self.page.start(settings, self.recording)?;
        self.advance(seconds)
    }

    pub fn advance(&mut self, seconds: f32) -> Result {
        while !self.page.settle(seconds)? {
            for (slot, asset) in self.page.wanted_images() {
                self.page.give_image(slot, self.pictures.get(slot, asset)?);
            }
        }
        self.page.frame(seconds)
    }

    /// Prints the calls and explanations that the terminal hasn't seen.
    pub fn print_news(&mut self) {
        let (gl, run) = (self.canvas.gl(), self.page.run.borrow());
        if std::mem::take(&mut self.is_new) {
            self.trace.print_run(&gl.take_calls());
            if run.has_framed && run.timers.is_empty() {
                for image in self.pictures.unused(run.images.len()) {
                    complain(format_args!("note: this scene doesn't use {}", image.name()));
                }
            }
        } else {
            self.trace.print_more(&gl.take_calls());
        }
        for explanation in gl.take_explanations() {
            complain(explanation.render(self.page.lesson.main_rs));
        }
    }

    /// Drops the calls and explanations that the terminal hasn't seen.
    pub fn skip_news(&mut self) {
        self.is_new = false;
        self.canvas.gl().take_calls();
        self.canvas.gl().take_explanations();
    }

    /// Tells the reader something. A trace has standard output to itself.
    pub fn tell(&self, line: impl Display) {
        if self.recording == Recording::Off { say(line) } else { complain(line) }
    }

    /// Saves the picture in the working directory, under a name that no file has.
    pub fn save_screenshot(&self) -> Result {
        let lesson = self.page.lesson;
        let scene = lesson.scenes[self.page.run.borrow().settings.scene].name;
        let stem = std::path::absolute(format!("{}-{scene}", lesson.name))?;
        let path = gles_image::save_new_png(&stem, &self.canvas.pixels())?;
        self.tell(format_args!("Wrote {}", path.display()));
        Ok(())
    }
}
