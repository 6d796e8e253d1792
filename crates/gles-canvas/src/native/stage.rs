//! A lesson on a canvas, with its pictures and shaders. Windows and screenshots both use one.

use super::cli::Options;
use super::console::{self, Trace};
use super::pictures::{Loading, Pictures};
use super::places;
use super::shader_files::ShaderFiles;
use crate::lesson::declaration::Lesson;
use crate::lesson::player::Player;
use crate::lesson::settings::Settings;
use gles_layer::{Host, Recording};
use gles_record::{Text, text};

/// The files that the reader named. They are opened first, so that a wrong one fails at once.
pub(super) struct Inputs {
    pub lesson: &'static Lesson,
    pictures: Vec<Loading>,
    pub shaders: ShaderFiles,
}

impl Inputs {
    pub fn open(lesson: &'static Lesson, options: &Options) -> Result<Self, Text> {
        let shaders = ShaderFiles::new(lesson, options.shaders.as_deref())?;
        let pictures = options.images.iter().map(|path| Loading::start(path));
        Ok(Self { lesson, pictures: pictures.collect::<Result<_, _>>()?, shaders })
    }
}

pub(super) struct Stage {
    pub player: Player,
    pub shaders: ShaderFiles,
    pictures: Pictures,
    recording: Recording,
    trace: Trace,
    /// Whether the run has restarted since the terminal last heard of it.
    is_new: bool,
}

impl Stage {
    pub fn new(host: Host, inputs: Inputs, options: &Options) -> Result<Self, Text> {
        let Inputs { lesson, pictures, shaders } = inputs;
        let pictures = Pictures::new(
            pictures,
            places::crate_folder(lesson),
            host.limits().texture_side as u32,
        )?;
        let reader = shaders.clone();
        let player = Player::new(lesson, host, Box::new(move |name| reader.read(name)));
        let (recording, trace) = (options.recording, Trace::new(options.traces));
        Ok(Self { player, shaders, pictures, recording, trace, is_new: false })
    }

    /// Runs the lesson from the start, and draws the frame for this second.
    pub fn restart(&mut self, settings: Settings, seconds: f32) -> Result<(), Text> {
        self.is_new = true;
        self.player.start(settings, self.recording)?;
        self.advance(seconds)
    }

    pub fn advance(&mut self, seconds: f32) -> Result<(), Text> {
        while !self.player.settle(seconds)? {
            for (slot, source) in self.player.wanted_images() {
                self.player.give_image(slot, self.pictures.get(slot, &source)?);
            }
        }
        self.player.frame(seconds)
    }

    /// Prints the calls and explanations that the terminal hasn't seen.
    pub fn print_news(&mut self) {
        let news = self.player.take_report(None);
        if std::mem::take(&mut self.is_new) {
            self.trace.print_run(&news.calls);
            let unused = self.player.final_image_count().map(|count| self.pictures.unused(count));
            for name in unused.unwrap_or_default().iter().map(|image| image.name()) {
                console::note(&text!("this scene doesn't use {name}", "这个场景没有用到 {name}"));
            }
        } else {
            self.trace.print_more(&news.calls);
        }
        news.explanations.iter().for_each(|explanation| console::complain(&explanation.text));
    }

    /// Drops the calls and explanations that the terminal hasn't seen.
    pub fn skip_news(&mut self) {
        self.is_new = false;
        self.player.take_report(None);
    }

    /// Tells the reader something. A trace has standard output to itself.
    pub fn tell(&self, line: &Text) {
        match self.recording {
            Recording::Off => console::print(line.get(console::language())),
            _ => console::complain(line),
        }
    }

    /// Saves the picture in the working directory, under a name that no file has.
    pub fn save_screenshot(&self) -> Result<(), Text> {
        let stem = format!("{}-{}", self.player.lesson.description.name, self.player.scene());
        let stem = std::path::absolute(stem).map_err(Text::untranslated)?;
        let file = gles_image::save_new_png(&stem, &self.player.host.pixels())?;
        let path = file.display();
        self.tell(&text!("Wrote {path}", "已写入 {path}"));
        Ok(())
    }
}
