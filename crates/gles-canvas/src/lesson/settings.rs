//! What one run of a lesson is set to: flags first, then the scene, then defaults.

use super::script;
use super::values::{self, parse_number};
use gles_record::{Description, Event, Text, text};
use std::collections::BTreeMap;

/// The canvas of the articles.
pub(crate) const DEFAULT_SIZE: [u32; 2] = [400, 400];
pub(crate) const MAX_CANVAS_SIDE: u32 = 8192;
/// The second that a screenshot of an animation shows, unless `--time` says otherwise.
pub(crate) const STILL_TIME: f32 = 1.0;
/// A day. Far beyond it, an `f32` can't tell one frame from the next.
const MAX_TIME: f32 = 86_400.0;

pub(crate) const MAX_FRAMES: u32 = 100_000;

/// No control may have one of these names. Readers' stored copies may have any other, so a control
/// takes the place of every other flag, such as `--lang` or `--frames`.
pub(crate) const BUILT_IN_FLAGS: &[&str] = &[
    "api",
    "describe",
    "help",
    "image",
    "list-scenes",
    "load-order",
    "record",
    "render-all",
    "scene",
    "screenshot",
    "shaders",
    "size",
    "state",
    "time",
    "trace",
];

#[derive(Clone, Default)]
pub(crate) struct Settings {
    pub scene: usize,
    /// The controls that the reader or the scene has set.
    pub chosen: BTreeMap<String, String>,
    pub size: [u32; 2],
    /// `--size image`: the first picture that loads will decide the size.
    pub sizes_to_image: bool,
    pub time: Option<f32>,
    pub frames: Option<u32>,
    pub events: Vec<Event>,
    pub loads_in_reverse: bool,
}

impl Settings {
    /// `flags` are names without dashes, with their values. The last of a name counts.
    pub fn new<'a>(
        lesson: &Description,
        flags: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, Text> {
        let (scenes, flags): (Vec<_>, Vec<_>) = flags.into_iter().partition(|f| f.0 == "scene");
        let mut settings = Self { size: DEFAULT_SIZE, ..Self::default() };
        for (name, value) in scenes {
            settings.set(lesson, name, value)?;
        }
        for (name, value) in &lesson.scenes[settings.scene].settings {
            settings.set(lesson, name, value)?;
        }
        for (name, value) in flags {
            settings.set(lesson, name, value)?;
        }
        Ok(settings)
    }

    fn set(&mut self, lesson: &Description, name: &str, value: &str) -> Result<(), Text> {
        let invalid = |expected: Text| {
            text!(
                "invalid value {value:?} for --{name}: expected {expected}",
                "--{name} 不能取值 {value:?}：应当是 {expected}"; expected
            )
        };
        if let Some(control) = lesson.controls.iter().find(|control| control.name == name) {
            let value =
                values::parse(control, value).ok_or_else(|| invalid(values::expects(control)))?;
            self.chosen.insert(control.name.clone(), value);
            return Ok(());
        }
        match name {
            "scene" => {
                let names = || lesson.scenes.iter().map(|scene| &*scene.name);
                self.scene = names().position(|scene| scene == value).ok_or_else(|| {
                    let names = names().collect::<Vec<_>>().join(", ");
                    invalid(text!("one of {names}", "{names} 之一"))
                })?;
            }
            "size" if value == "image" => self.sizes_to_image = true,
            "size" => {
                self.sizes_to_image = false;
                self.size = parse_size(value).ok_or_else(|| {
                    invalid(text!(
                        "WxH, each side from 1 to {MAX_CANVAS_SIDE}, or image",
                        "WxH（宽x高），边长从 1 到 {MAX_CANVAS_SIDE}，或者 image"
                    ))
                })?;
            }
            "time" => {
                let expected =
                    || invalid(text!("seconds from 0 to {MAX_TIME}", "0 到 {MAX_TIME} 之间的秒数"));
                self.time = Some(parse_number(value, 0.0..=MAX_TIME).ok_or_else(expected)?);
            }
            "load-order" => {
                if !["forward", "reverse"].contains(&value) {
                    return Err(invalid(text!("forward or reverse", "forward 或 reverse")));
                }
                self.loads_in_reverse = value == "reverse";
            }
            "frames" => {
                let count = value.parse().ok().filter(|count| (1..=MAX_FRAMES).contains(count));
                let expected = || {
                    invalid(text!(
                        "a whole number from 1 to {MAX_FRAMES}",
                        "1 到 {MAX_FRAMES} 之间的整数"
                    ))
                };
                self.frames = Some(count.ok_or_else(expected)?);
            }
            "events" => {
                let forms = script::FORMS;
                self.events = script::parse(value).ok_or_else(|| {
                    invalid(text!(
                        "any of these, joined by +, with a CODE such as KeyW or Space:\n  {forms}",
                        "用 + 连接的以下各项，其中 CODE 形如 KeyW 或 Space：\n  {forms}"
                    ))
                })?;
            }
            _ => return Err(text!("there is no control --{name}", "没有控制项 --{name}")),
        }
        Ok(())
    }
}

fn parse_size(text: &str) -> Option<[u32; 2]> {
    let (width, height) = text.split_once(['x', 'X', '×'])?;
    let side = |text: &str| text.trim().parse().ok().filter(|n| (1..=MAX_CANVAS_SIDE).contains(n));
    Some([side(width)?, side(height)?])
}
