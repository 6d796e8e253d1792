//! What a lesson declares about itself: its shaders, controls and scenes.

use super::control::Control;
use super::outcome::Result;
use super::page::Page;
use super::settings::{BUILT_IN_FLAGS, STILL_TIME, Settings};
use super::{script, values};
use gles_layer::Gl;
use gles_record::{ControlInfo, Description, SceneInfo, Text, text};

/// The key that saves a screenshot, which no control may take.
pub(crate) const SCREENSHOT_KEY: char = 's';

/// Where a folder of shaders was at build time, and each embedded file's name and bytes.
pub(crate) type ShaderFolder = (&'static str, &'static [(&'static str, &'static [u8])]);

/// A lesson's declaration, begun with [`lesson!`](crate::lesson!).
pub struct Lesson {
    pub(crate) description: Description,
    pub(crate) main_rs: &'static str,
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "the page fetches shaders"))]
    pub(crate) shaders: ShaderFolder,
    /// Where the crate was when it was built.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "the page fetches files"))]
    pub(crate) folder: &'static str,
    pub(crate) start: fn(Gl, Page) -> Result,
}

impl Lesson {
    #[doc(hidden)]
    pub fn new(
        name: &'static str,
        description: &'static str,
        main_rs: &'static str,
        shaders: ShaderFolder,
        folder: &'static str,
    ) -> Self {
        let description = Description {
            name: name.to_owned(),
            description: Text::untranslated(description),
            images: 0,
            animated: false,
            still_time: STILL_TIME,
            controls: Vec::new(),
            scenes: Vec::new(),
        };
        Self { description, main_rs, shaders, folder, start: |_, _| Ok(()) }
    }

    /// Gives the crate's description in Chinese too, for `--help`.
    pub fn zh(mut self, description: &str) -> Self {
        self.description.description.zh = description.to_owned();
        self
    }

    /// How many of its pictures the reader may replace with `--image`, in the order of loading.
    pub fn images(mut self, count: usize) -> Self {
        self.description.images = count;
        self
    }

    /// Gives the lesson `--time` and the pause key.
    pub fn animated(mut self) -> Self {
        self.description.animated = true;
        self
    }

    /// Gives the lesson this control's flag and key. [`Page::get`] reads its value.
    pub fn control<T>(mut self, control: Control<T>) -> Self {
        self.description.controls.push(control.spec.info());
        self
    }

    /// Names a set of flags, such as `"--wrap-s repeat --size 12x12"`. The first is the default.
    pub fn scene(mut self, name: &'static str, flags: &'static str) -> Self {
        let mut words = flags.split_whitespace();
        let pairs = std::iter::from_fn(|| {
            Some((words.next()?.trim_start_matches('-').into(), words.next().unwrap_or("").into()))
        });
        let mut scene =
            SceneInfo { name: name.into(), settings: pairs.collect(), ..SceneInfo::default() };
        // `check` reports a script that doesn't parse.
        scene.events =
            scene.settings.get("events").and_then(|text| script::parse(text)).unwrap_or_default();
        self.description.scenes.push(scene);
        self
    }

    /// Says that the scene just declared goes wrong on purpose, with this explanation's code.
    pub fn explains(mut self, code: &'static str) -> Self {
        if let Some(scene) = self.description.scenes.last_mut() {
            scene.explains.push(code.to_owned());
        }
        self
    }

    pub(crate) fn starting_with(mut self, start: fn(Gl, Page) -> Result) -> Self {
        self.start = start;
        if self.description.scenes.is_empty() { self.scene("default", "") } else { self }
    }

    /// Finds slips in the declaration, which a reader may have edited.
    pub(crate) fn check(&self) -> Result<(), Text> {
        let Description { controls, scenes, .. } = &self.description;
        for (index, control) in controls.iter().enumerate() {
            check_control(control, &controls[..index])?;
        }
        for SceneInfo { name, .. } in scenes {
            // It becomes the name of a file.
            if name.is_empty() || !name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c)) {
                return Err(text!(
                    "the scene {name:?} needs a name of letters, digits and dashes",
                    "场景 {name:?} 的名字只能由字母、数字和连字符组成"
                ));
            }
            Settings::new(&self.description, [("scene", &**name)])
                .map_err(|why| text!("in scene {name}: {why}", "场景 {name} 中，{why}"; why))?;
        }
        Ok(())
    }
}

fn check_control(control: &ControlInfo, earlier: &[ControlInfo]) -> Result<(), Text> {
    let ControlInfo { name, key, default, .. } = control;
    if BUILT_IN_FLAGS.contains(&&**name) || earlier.iter().any(|other| other.name == *name) {
        return Err(text!(
            "the control --{name} needs another name: that one is taken",
            "控制项 --{name} 需要换一个名字：这个名字已被占用"
        ));
    }
    let is_taken = *key == SCREENSHOT_KEY || earlier.iter().any(|other| other.key == *key);
    if is_taken || !key.is_ascii_lowercase() {
        return Err(text!(
            "the control --{name} needs a free lower-case key, not {key:?}",
            "控制项 --{name} 的按键必须是未被占用的小写字母，不能是 {key:?}"
        ));
    }
    if values::parse(control, default).as_ref() != Some(default) {
        let expected = values::expects(control);
        return Err(
            text!("the default of --{name} must be {expected}", "--{name} 的默认值必须是 {expected}"; expected),
        );
    }
    Ok(())
}
