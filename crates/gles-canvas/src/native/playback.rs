//! A lesson as the reader works it in a window: its clock, its keys, and shaders saved meanwhile.

use super::cli::Options;
use super::console::complain;
use super::keys;
use super::stage::Stage;
use crate::Result;
use crate::control::Spec;
use crate::page::ShaderFile;
use crate::settings::Settings;
use std::collections::BTreeMap;
use std::time::Instant;

pub(super) struct Playback<'a> {
    pub stage: Stage,
    options: &'a Options,
    settings: Settings,
    clock: Clock,
    /// The shaders as last refused, so that one broken save is reported once.
    refused: BTreeMap<String, ShaderFile>,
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
    pub fn start(stage: Stage, options: &'a Options) -> Result<Self> {
        let settings = options.settings.clone();
        // No shader can mend a size that the driver refuses, so that ends the program.
        stage.canvas.reset(settings.size[0], settings.size[1])?;
        let clock = Clock::new(settings.time);
        let mut playback = Self { stage, options, settings, clock, refused: BTreeMap::new() };
        playback.restart();
        Ok(playback)
    }

    pub fn title(&self) -> String {
        keys::title(self.stage.page, self.clock.running_since.is_none().then_some(self.clock.base))
    }

    pub fn is_moving(&self) -> bool {
        self.clock.running_since.is_some() && self.stage.page.is_animating()
    }

    pub fn advance(&mut self) {
        let result = self.stage.advance(self.clock.seconds());
        self.report(result);
    }

    /// The next scene, with its own controls; `--size` and `--time` still hold.
    pub fn step_scene(&mut self, backward: bool) -> Result {
        let lesson = self.stage.page.lesson;
        let step = if backward { lesson.scenes.len() - 1 } else { 1 };
        let scene = &lesson.scenes[(self.settings.scene + step) % lesson.scenes.len()];
        let is_control = |name: &str| lesson.controls.iter().any(|control| control.name == name);
        let kept = self.options.flags().filter(|(name, _)| !is_control(name));
        self.settings = Settings::new(lesson, kept.chain([("scene", scene.name)]))?;
        self.clock = Clock::new(self.settings.time);
        self.restart();
        Ok(())
    }

    pub fn step_control(&mut self, control: Spec, backward: bool) {
        let values = self.stage.page.values();
        if let Some((name, value)) = values.iter().find(|(name, _)| *name == control.name) {
            self.settings.chosen.insert(name, control.step(value, backward));
            self.restart();
        }
    }

    pub fn toggle_pause(&mut self) {
        let running_since = self.clock.running_since.is_none().then(Instant::now);
        self.clock = Clock { base: self.clock.seconds(), running_since };
        self.advance();
    }

    /// Runs the lesson again if a shader has changed, and says whether it has a new picture.
    pub fn reload_shaders(&mut self) -> bool {
        let (page, files) = (self.stage.page, &self.stage.shaders);
        let good = page.shaders.borrow().clone();
        let saved = good.keys().map(|name| Ok((name.clone(), files.read(name)?)));
        let saved = match saved.collect::<Result<BTreeMap<_, _>, String>>() {
            Ok(saved) => saved,
            Err(error) => {
                complain(format_args!("error: {error}"));
                return false;
            }
        };
        let was_drawing = page.run.borrow().has_framed;
        if was_drawing && (saved == self.refused || saved == good && self.refused.is_empty()) {
            return false;
        }

        page.shaders.replace(saved.clone());
        self.refused.clear();
        let runs = self.restart();
        if !runs && was_drawing {
            self.refused = saved;
            page.shaders.replace(good);
            // These shaders ran a moment ago, and all that they had to say has been said.
            _ = self.stage.restart(self.settings.clone(), self.clock.seconds());
            self.stage.skip_news();
            complain("note: keeping the last good picture");
        }
        runs
    }

    fn restart(&mut self) -> bool {
        let result = self.stage.restart(self.settings.clone(), self.clock.seconds());
        self.report(result)
    }

    fn report(&mut self, result: Result) -> bool {
        self.stage.print_news();
        result.map_err(|error| complain(format_args!("error: {error}"))).is_ok()
    }
}
