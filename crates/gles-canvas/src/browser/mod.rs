//! The browser host. The JavaScript beside this file fetches shaders and pictures, and keeps the
//! clock. `types.d.ts` describes the JSON that passes between them.

use crate::lesson::declaration::Lesson;
use crate::lesson::player;
use crate::lesson::settings::Settings;
use crate::lesson::shaders::ShaderFile;
use gles_glsl::{Options, Stage};
use gles_layer::{Host, Recording, image_of};
use gles_record::{Event, Language, PointerAction, Report, Text, text};
use std::cell::Cell;
use std::process::ExitCode;
use std::rc::Rc;
use wasm_bindgen::prelude::{JsCast, wasm_bindgen};
use web_sys::{HtmlImageElement, WebGlRenderingContext};

/// A page's first download leaves out all that runs a frame on the CPU.
const HAS_STORY: bool = cfg!(feature = "story");

thread_local! {
    static LESSON: Cell<Option<&'static Lesson>> = const { Cell::new(None) };
}

/// In a browser, `main` only leaves the lesson for a [`Player`] to find.
pub(crate) fn main(lesson: &'static Lesson) -> ExitCode {
    if HAS_STORY {
        gles_layer::add_story();
    }
    LESSON.set(Some(lesson));
    ExitCode::SUCCESS
}

fn lesson() -> Result<&'static Lesson, String> {
    let lesson = LESSON.get().ok_or("main has not run a lesson")?;
    lesson.check().map(|()| lesson).map_err(|why| why.en)
}

/// The lesson's `Description`, as JSON.
#[wasm_bindgen]
pub fn describe() -> Result<String, String> {
    serde_json::to_string(&lesson()?.description).map_err(|error| error.to_string())
}

/// About the most operations that one vertex or fragment takes, or 0 if the text is no shader.
#[wasm_bindgen]
pub fn most_operations(text: &str) -> f64 {
    let options = Options { derivatives: true, ..Options::default() };
    let mut stages = [Stage::Fragment, Stage::Vertex].into_iter();
    let shader = stages.find_map(|stage| gles_glsl::compile(text, stage, &options).ok());
    shader.map_or(0.0, |shader| shader.most_operations())
}

/// The lesson on one canvas. Make one per canvas, and start it as often as needed.
#[wasm_bindgen]
pub struct Player {
    player: player::Player,
    /// All that has happened since `start`.
    report: Report,
}

#[wasm_bindgen]
impl Player {
    #[wasm_bindgen(constructor)]
    pub fn new(context: WebGlRenderingContext) -> Result<Player, String> {
        let canvas = context.canvas().and_then(|canvas| canvas.dyn_into().ok());
        let canvas = canvas.ok_or("the context has no canvas")?;
        // SAFETY: a WebGL context is always current, and the page leaves it to the player.
        let host = unsafe { Host::new(glow::Context::from_webgl1_context(context), canvas) }?;
        let missing = |name: &str| Err(text!("there is no shader {name}", "没有着色器 {name}"));
        let player = player::Player::new(lesson()?, host, Box::new(missing));
        Ok(Self { player, report: Report::default() })
    }

    pub fn set_shader(&self, name: String, text: String) {
        self.player
            .shaders
            .borrow_mut()
            .current
            .insert(name.clone(), ShaderFile { path: name, text });
    }

    /// What to go back to, until a run has used this shader.
    pub fn recall_good_shader(&self, name: String, text: String) {
        self.player.shaders.borrow_mut().recall_good(name.clone(), ShaderFile { path: name, text });
    }

    /// After a failed run, goes back to the shaders that last worked. False if it has them already.
    pub fn restore_good_shaders(&self) -> bool {
        self.player.shaders.borrow_mut().restore_good()
    }

    /// `flags` are pairs, as on the command line; a wrong one is the run's failure.
    /// `record` is "", "calls" or "state".
    pub fn start(&mut self, flags: Vec<String>, record: &str) {
        let pairs = flags
            .chunks(2)
            .map(|pair| (pair[0].trim_start_matches('-'), pair.get(1).map_or("", String::as_str)));
        let settings = Settings::new(&self.player.lesson.description, pairs);
        let started = settings.and_then(|all| self.player.start(all, Recording::named(record)));
        self.report = Report { failure: started.err(), ..Report::default() };
    }

    /// The pictures still to give, as JSON: `[[slot, name]]`.
    pub fn wanted_images(&self) -> String {
        let wanted = self.player.wanted_images();
        let wanted: Vec<_> = wanted.iter().map(|(slot, source)| (slot, source.name())).collect();
        serde_json::to_string(&wanted).unwrap_or_default()
    }

    pub fn give_image(&self, slot: usize, name: &str, image: HtmlImageElement) {
        self.player.give_image(slot, Rc::new(image_of(name, image)));
    }

    /// Runs what is due by `seconds`. False means that pictures are wanted first.
    pub fn settle(&mut self, seconds: f32) -> bool {
        self.attempt(|player| player.settle(seconds)).unwrap_or(true)
    }

    pub fn frame(&mut self, seconds: f32) {
        self.attempt(|player| player.frame(seconds));
    }

    /// `kind` is "pointer", "wheel" or "key".
    pub fn listens(&self, kind: &str) -> bool {
        let listening = self.player.listening();
        match kind {
            "pointer" => listening.pointer,
            "wheel" => listening.wheel,
            _ => listening.keys,
        }
    }

    /// `action` is "down", "move" or "up".
    pub fn pointer(&mut self, action: &str, x: f32, y: f32) {
        let action = match action {
            "down" => PointerAction::Down,
            "up" => PointerAction::Up,
            _ => PointerAction::Move,
        };
        self.attempt(|player| player.send(&Event::Pointer { action, x, y }));
    }

    pub fn wheel(&mut self, steps: f32) {
        self.attempt(|player| player.send(&Event::Wheel { steps }));
    }

    pub fn key(&mut self, code: String, is_down: bool) {
        self.attempt(|player| player.send(&Event::Key { code, is_down }));
    }

    pub fn is_animating(&self) -> bool {
        self.report.failure.is_none() && self.player.is_animating()
    }

    /// The `Report` of all that has happened since `start`, as JSON.
    pub fn report(&mut self) -> String {
        self.catch_up();
        serde_json::to_string(&self.report).unwrap_or_default()
    }

    /// As `report`, but with no calls, and only the explanations that hold for the latest frame.
    pub fn standing_report(&mut self) -> String {
        self.catch_up();
        let lapsed = self.player.host.lapsed_explanations(self.player.lesson.main_rs);
        let standing = self.report.explanations.iter().filter(|one| !lapsed.contains(one));
        let (failure, explanations) = (self.report.failure.clone(), standing.cloned().collect());
        serde_json::to_string(&Report { failure, explanations, ..Report::default() })
            .unwrap_or_default()
    }

    /// While a pixel is watched, every frame is captured, and the texels that it reads are kept.
    /// `pixel` is `[x, y]`, or empty for none.
    pub fn watch(&mut self, pixel: &[u32]) {
        self.player.host.watch_pixel(pixel.try_into().ok());
    }

    /// The `Telling` of a pixel of the picture, as JSON, unless its frame wasn't captured.
    pub fn tell_pixel(&self, x: u32, y: u32, language: &str) -> Option<String> {
        if !HAS_STORY {
            return None;
        }
        let telling = self.player.host.tell_pixel([x, y], Language::from_tag(language), true);
        telling.and_then(|telling| serde_json::to_string(&telling).ok())
    }

    /// Whether the picture is empty, and only the build with the story can say why.
    pub fn wants_story(&self) -> bool {
        self.player.host.wants_story()
    }

    /// Leaves the context as it was found, for another player to take over.
    pub fn release(&self) {
        _ = self.player.host.reset(self.player.host.size());
    }

    /// Each call of the last `report`, as a line of JavaScript.
    pub fn spell_calls(&self) -> Vec<String> {
        self.report.calls.iter().map(ToString::to_string).collect()
    }
}

impl Player {
    fn catch_up(&mut self) {
        let news = self.player.take_report(None);
        self.report.explanations.extend(news.explanations);
        self.report.calls.extend(news.calls);
        self.report.values = news.values;
    }

    /// Takes a step, unless the run has failed.
    fn attempt<T>(
        &mut self,
        step: impl FnOnce(&mut player::Player) -> Result<T, Text>,
    ) -> Option<T> {
        if self.report.failure.is_some() {
            return None;
        }
        step(&mut self.player).map_err(|why| self.report.failure = Some(why)).ok()
    }
}
