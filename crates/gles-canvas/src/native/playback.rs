//! A lesson as the reader works it in a window: its clock, its keys, and shaders saved meanwhile.

use super::cli::Options;
use super::stage::Stage;
use super::{console, keys};
use crate::lesson::input::Listening;
use crate::lesson::settings::Settings;
use crate::lesson::shaders::ShaderMap;
use crate::lesson::values;
use gles_record::{ControlInfo, Event, Text, text};
use std::time::Instant;

pub(super) struct Playback<'a> {
    pub stage: Stage,
    options: &'a Options,
    settings: Settings,
    clock: Clock,
    /// The settings have changed since the lesson last started. A held key changes them far
    /// faster than a large picture can go up, so only the latest are run.
    is_outdated: bool,
    /// A pixel's story waits for a frame to be captured.
    is_asked: bool,
    /// The shaders as last refused, so that one broken save is reported once.
    refused: Option<ShaderMap>,
}

struct Clock {
    /// The reading when it last stopped or started.
    base: f32,
    running_since: Option<Instant>,
}

impl Clock {
    fn new(stopped_at: Option<f32>) -> Self {
        let running_since = stopped_at.is_none().then(Instant::now);
        Self { base: stopped_at.unwrap_or(0.0), running_since }
    }

    fn seconds(&self) -> f32 {
        self.base + self.running_since.map_or(0.0, |since| since.elapsed().as_secs_f32())
    }
}

impl<'a> Playback<'a> {
    /// A lesson that fails is reported and stays open, since saving a shader may mend it.
    pub fn start(stage: Stage, options: &'a Options) -> Result<Self, Text> {
        let settings = options.settings.clone();
        // No shader can mend a size that the driver refuses, so that ends the program.
        stage.player.host.reset(settings.size)?;
        let clock = Clock::new(settings.time);
        let mut playback = Self {
            stage,
            options,
            settings,
            clock,
            is_outdated: false,
            is_asked: false,
            refused: None,
        };
        playback.restart();
        Ok(playback)
    }

    pub fn title(&self) -> Text {
        keys::title(
            &self.stage.player,
            self.clock.running_since.is_none().then_some(self.clock.base),
        )
    }

    pub fn is_moving(&self) -> bool {
        self.clock.running_since.is_some() && self.stage.player.is_animating()
    }

    pub fn advance(&mut self) {
        self.catch_up();
        self.stage.player.keeps_frames = self.is_asked || self.clock.running_since.is_none();
        let result = self.stage.advance(self.clock.seconds());
        self.report(result);
    }

    /// Prints the story of a pixel. A moving picture's frames aren't captured, so it is that of
    /// the next one, which then goes on show.
    pub fn tell_pixel(&mut self, pixel: [u32; 2]) {
        self.catch_up();
        let mut story = self.stage.story(pixel);
        if story.as_ref().is_none_or(|story| story.lacks_texels) {
            let player = &self.stage.player;
            player.host.watch_pixel(Some(pixel));
            self.is_asked = true;
            // Starting again would lose what the reader's input has done.
            if player.is_animating() || player.listening() != Listening::default() {
                self.advance();
            } else {
                _ = self.stage.restart(self.settings.clone(), self.clock.seconds());
                self.stage.skip_news();
            }
            story = self.stage.story(pixel);
            self.stage.player.host.watch_pixel(None);
            self.is_asked = story.is_none();
        }
        match story {
            Some(story) => self.stage.tell(&Text::untranslated(format_args!("\n{story}"))),
            None => console::note(&super::pixel::why_no_story()),
        }
    }

    /// The next scene, with its own controls; `--size` and `--time` still hold.
    pub fn step_scene(&mut self, backward: bool) -> Result<(), Text> {
        let lesson = &self.stage.player.lesson.description;
        let step = if backward { lesson.scenes.len() - 1 } else { 1 };
        let scene = &lesson.scenes[(self.settings.scene + step) % lesson.scenes.len()];
        let is_control = |name: &str| lesson.controls.iter().any(|control| control.name == name);
        let kept = self.options.flags().filter(|(name, _)| !is_control(name));
        self.settings = Settings::new(lesson, kept.chain([("scene", &*scene.name)]))?;
        self.clock = Clock::new(self.settings.time);
        self.is_outdated = true;
        Ok(())
    }

    pub fn step_control(&mut self, control: &ControlInfo, backward: bool) {
        // A control that hasn't been chosen has whatever value the lesson took for it.
        if !self.settings.chosen.contains_key(&control.name) {
            self.catch_up();
        }
        let chosen = self.settings.chosen.get(&control.name).cloned();
        let current = chosen.unwrap_or_else(|| self.stage.player.value(control));
        self.settings
            .chosen
            .insert(control.name.clone(), values::step(control, &current, backward));
        self.is_outdated = true;
    }

    /// Runs the lesson with the latest settings, unless it has them.
    pub fn catch_up(&mut self) {
        if self.is_outdated {
            self.restart();
        }
    }

    /// Gives the lesson an event, and says whether it listens for that kind.
    pub fn send(&mut self, event: &Event) -> bool {
        // A mouse that moves while a key is held must not bring a restart for each press.
        if self.stage.player.listening().wants(event) {
            self.catch_up();
        }
        let is_wanted = self.stage.player.listening().wants(event);
        if is_wanted && let Err(why) = self.stage.player.send(event) {
            self.report(Err(why));
        }
        is_wanted
    }

    pub fn toggle_pause(&mut self) {
        let running_since = self.clock.running_since.is_none().then(Instant::now);
        self.clock = Clock { base: self.clock.seconds(), running_since };
        self.advance();
    }

    /// Runs the lesson again if a shader has changed, and says whether it has a new picture.
    pub fn reload_shaders(&mut self) -> bool {
        let (shaders, files) = (self.stage.player.shaders, &self.stage.shaders);
        let last_seen = self.refused.clone().unwrap_or_else(|| shaders.borrow().current.clone());
        let names: Vec<_> = shaders.borrow().current.keys().cloned().collect();
        let saved = names.into_iter().map(|name| files.read(&name).map(|file| (name, file)));
        let Ok(saved) = saved.collect::<Result<ShaderMap, _>>().map_err(|why| console::error(&why))
        else {
            return false;
        };
        if saved == last_seen && self.stage.player.has_drawn() {
            return false;
        }

        shaders.borrow_mut().current.clone_from(&saved);
        self.refused = None;
        let runs = self.restart();
        if !runs && shaders.borrow_mut().restore_good() {
            self.refused = Some(saved);
            // These shaders ran a moment ago, and all that they had to say has been said.
            _ = self.stage.restart(self.settings.clone(), self.clock.seconds());
            self.stage.skip_news();
            console::note(&text!("keeping the last good picture", "保留上一个正常的画面"));
        }
        runs
    }

    fn restart(&mut self) -> bool {
        self.is_outdated = false;
        let result = self.stage.restart(self.settings.clone(), self.clock.seconds());
        self.report(result)
    }

    fn report(&mut self, result: Result<(), Text>) -> bool {
        self.stage.print_news();
        result.map_err(|why| console::error(&why)).is_ok()
    }
}
