//! What a lesson declares about itself: its shaders, controls and scenes.

use crate::control::Spec;
use crate::settings::{BUILT_IN_FLAGS, STILL_TIME, Settings};
use crate::{Control, ExitCode, Gl, Page, Result};
use serde_json::{Value, json};

/// The key that saves a screenshot, which no control may take.
pub(crate) const SCREENSHOT_KEY: char = 's';

/// Where a folder of shaders was at build time, and each embedded file's name and bytes.
pub(crate) type ShaderFolder = (&'static str, &'static [(&'static str, &'static [u8])]);

/// A lesson's declaration, begun with [`lesson!`](crate::lesson!).
pub struct Lesson {
    pub(crate) name: &'static str,
    pub(crate) description: &'static str,
    pub(crate) main_rs: &'static str,
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "the page fetches shaders"))]
    pub(crate) shaders: ShaderFolder,
    pub(crate) images: usize,
    pub(crate) is_animated: bool,
    pub(crate) controls: Vec<Spec>,
    pub(crate) scenes: Vec<Scene>,
    pub(crate) start: fn(Gl, Page) -> Result,
}

/// A named set of flags. Each has a reference screenshot.
pub(crate) struct Scene {
    pub name: &'static str,
    flags: &'static str,
    explains: Vec<&'static str>,
}

impl Scene {
    /// Each flag's name, without its dashes, and its value.
    pub fn flags(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let mut words = self.flags.split_whitespace();
        std::iter::from_fn(move || {
            Some((words.next()?.trim_start_matches('-'), words.next().unwrap_or_default()))
        })
    }
}

impl Lesson {
    #[doc(hidden)]
    pub fn new(
        name: &'static str,
        description: &'static str,
        main_rs: &'static str,
        shaders: ShaderFolder,
    ) -> Self {
        Self {
            name,
            description,
            main_rs,
            shaders,
            images: 0,
            is_animated: false,
            controls: Vec::new(),
            scenes: Vec::new(),
            start: |_, _| Ok(()),
        }
    }

    /// How many of its pictures the reader may replace with `--image`, in the order of loading.
    pub fn images(mut self, count: usize) -> Self {
        self.images = count;
        self
    }

    /// Gives the lesson `--time` and the pause key.
    pub fn animated(mut self) -> Self {
        self.is_animated = true;
        self
    }

    pub fn control<T>(mut self, control: Control<T>) -> Self {
        self.controls.push(control.spec);
        self
    }

    /// Names a set of flags, such as `"--wrap-s repeat --size 12x12"`. The first is the default.
    pub fn scene(mut self, name: &'static str, flags: &'static str) -> Self {
        self.scenes.push(Scene { name, flags, explains: Vec::new() });
        self
    }

    /// Says that the scene just declared goes wrong on purpose, with this explanation's code.
    pub fn explains(mut self, code: &'static str) -> Self {
        if let Some(scene) = self.scenes.last_mut() {
            scene.explains.push(code);
        }
        self
    }

    /// Shows the canvas. `start` runs now, and again on a fresh canvas after each change to a
    /// control or a shader, as a script does when its page is reloaded.
    pub fn run(mut self, start: fn(Gl, Page) -> Result) -> ExitCode {
        self.start = start;
        if self.scenes.is_empty() {
            self = self.scene("default", "");
        }
        #[cfg(not(target_family = "wasm"))]
        use crate::native::main;
        #[cfg(target_family = "wasm")]
        use crate::web::main;
        main(Box::leak(Box::new(self)))
    }

    /// Finds slips in the declaration, which a reader may have edited.
    pub(crate) fn check(&self) -> Result<(), String> {
        for (index, control) in self.controls.iter().enumerate() {
            let (name, key, earlier) = (control.name, control.key, &self.controls[..index]);
            if BUILT_IN_FLAGS.contains(&name) || earlier.iter().any(|other| other.name == name) {
                return Err(format!("the control --{name} needs another name: that one is taken"));
            }
            let is_taken = key == SCREENSHOT_KEY || earlier.iter().any(|other| other.key == key);
            if is_taken || !key.is_ascii_lowercase() {
                return Err(format!(
                    "the control --{name} needs a free lower-case key, not {key:?}"
                ));
            }
            if control.parse(&control.default()) != Ok(control.default()) {
                return Err(format!("the default of --{name} must be {}", control.expects()));
            }
        }
        for scene in &self.scenes {
            let name = scene.name;
            // It becomes the name of a file.
            if name.is_empty() || !name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c)) {
                return Err(format!(
                    "the scene {name:?} needs a name of letters, digits and dashes"
                ));
            }
            Settings::new(self, [("scene", name)]).map_err(|e| format!("in scene {name}: {e}"))?;
        }
        Ok(())
    }

    /// The declaration, for tools and pages.
    pub(crate) fn to_json(&self) -> Value {
        let scenes = self.scenes.iter().map(|scene| {
            let settings: Value = scene.flags().collect();
            json!({ "name": scene.name, "settings": settings, "explains": scene.explains })
        });
        json!({
            "name": self.name,
            "description": self.description,
            "images": self.images,
            "animated": self.is_animated,
            "stillTime": STILL_TIME,
            "controls": self.controls.iter().map(|control| control.to_json()).collect::<Value>(),
            "scenes": scenes.collect::<Value>(),
        })
    }
}
