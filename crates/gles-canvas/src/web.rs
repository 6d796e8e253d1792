//! The browser host. JavaScript fetches shaders and pictures and keeps the clock.

use crate::page::ShaderFile;
use crate::settings::Settings;
use crate::{ExitCode, Image, Lesson, Page, PageState, Result};
use gles_layer::{Api, Call, Context, Explanation, Recording};
use serde_json::{Value, json};
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::{HtmlImageElement, WebGlRenderingContext};

thread_local! {
    static LESSON: Cell<Option<&'static Lesson>> = const { Cell::new(None) };
}

/// In a browser, `main` only leaves the lesson for a [`Player`] to find.
pub(crate) fn main(lesson: &'static Lesson) -> ExitCode {
    LESSON.set(Some(lesson));
    ExitCode::SUCCESS
}

fn lesson() -> Result<&'static Lesson, String> {
    let lesson = LESSON.get().ok_or("main has not run a lesson")?;
    lesson.check().map(|()| lesson)
}

/// The lesson's declaration, as JSON.
#[wasm_bindgen]
pub fn describe() -> Result<String, String> {
    Ok(lesson()?.to_json().to_string())
}

/// The lesson on one canvas. Make one per canvas, and start it as often as needed.
#[wasm_bindgen]
pub struct Player {
    page: Page,
    failure: Option<String>,
    explanations: Vec<Explanation>,
    calls: Vec<Call>,
}

#[wasm_bindgen]
impl Player {
    #[wasm_bindgen(constructor)]
    pub fn new(context: WebGlRenderingContext) -> Result<Player, String> {
        // SAFETY: a WebGL context is always current, and the host leaves it to the player.
        let gl = unsafe { Context::new(glow::Context::from_webgl1_context(context), Api::Es) }?;
        let missing = Box::new(|name: &str| Err(format!("there is no shader {name}")));
        let page = PageState::leak(Box::leak(Box::new(gl)), lesson()?, missing);
        Ok(Self { page, failure: None, explanations: Vec::new(), calls: Vec::new() })
    }

    pub fn set_shader(&self, name: String, text: String) {
        self.page.shaders.borrow_mut().insert(name.clone(), ShaderFile { path: name, text });
    }

    /// `flags` are pairs, as on the command line. `record` is "", "calls" or "state".
    pub fn start(&mut self, flags: Vec<String>, record: &str) -> Result<(), String> {
        let pairs = flags
            .chunks(2)
            .map(|pair| (pair[0].trim_start_matches('-'), pair.get(1).map_or("", String::as_str)));
        let settings = Settings::new(self.page.lesson, pairs)?;
        (self.failure, self.explanations, self.calls) = Default::default();
        let result = self.page.start(settings, Recording::named(record));
        self.note(result);
        Ok(())
    }

    /// The pictures still to give, as JSON: `[{slot, name}]`.
    pub fn wanted_images(&self) -> String {
        let wanted = self.page.wanted_images().into_iter();
        let wanted = wanted.map(|(slot, asset)| json!({ "slot": slot, "name": asset.name }));
        wanted.collect::<Value>().to_string()
    }

    pub fn give_image(&self, slot: usize, name: &str, image: HtmlImageElement) {
        self.page.give_image(slot, Rc::new(Image::new(name, image)));
    }

    /// Runs what is due by `seconds`. False means that pictures are wanted first.
    pub fn settle(&mut self, seconds: f32) -> bool {
        self.failure.is_some() || self.note(self.page.settle(seconds)).unwrap_or(true)
    }

    pub fn frame(&mut self, seconds: f32) {
        if self.failure.is_none() {
            self.note(self.page.frame(seconds));
        }
    }

    pub fn is_animating(&self) -> bool {
        self.page.is_animating()
    }

    /// All that has happened since `start`, as JSON.
    pub fn report(&mut self) -> String {
        self.explanations.extend(self.page.gl.take_explanations());
        self.calls.extend(self.page.gl.take_calls());
        self.page.report(self.failure.as_deref(), &self.explanations, &self.calls).to_string()
    }
}

impl Player {
    fn note<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.failure = Some(error.to_string())).ok()
    }
}
