//! Which of the template's optional passages a program needs.
//!
//! A passage stands between the lines `//#if NAME…` and `//#end`, perhaps with an `//#else`, and
//! is kept if any of its names is needed. A single line can end in `//#if NAME…` instead.

use super::declaration::Canvas;
use super::program::Program;
use std::collections::BTreeMap;

/// A larger canvas may not fit on a laptop's screen.
const LARGEST_WINDOW: [u32; 2] = [1280, 720];

pub struct Needs(BTreeMap<&'static str, bool>);

impl Needs {
    /// `program` still has its controls' choices, any of which the reader may pick later.
    pub fn of(program: &Program, canvas: &Canvas) -> Self {
        let has = |start: &str| program.words().any(|word| word.name.starts_with(start));
        let names = |name: &str| program.words().any(|word| word.name == name);
        let luminance = has("LUMINANCE") || names("ALPHA");
        let [pointer, wheel, keys] = program.listens();
        let input = pointer || wheel || keys;
        let is_large = canvas.size[0] > LARGEST_WINDOW[0] || canvas.size[1] > LARGEST_WINDOW[1];
        let resizing = is_large || has("set_canvas_size");
        let uploads = ["tex_image_2d", "tex_sub_image_2d", "pixel_store_"].into_iter().any(has);
        Self(BTreeMap::from([
            ("pointer", pointer),
            ("wheel", wheel),
            ("keys", keys),
            ("input", input),
            ("events", !canvas.events.is_empty()),
            ("frames", canvas.frames.is_some()),
            ("resizing", resizing),
            ("framebuffer", input || resizing),
            ("timers", has("set_timeout")),
            ("tasks", has("set_timeout") || has("load_image")),
            ("uploads", uploads),
            ("formats", has("UNSIGNED_SHORT_") || luminance),
            ("packed", has("UNSIGNED_SHORT_")),
            ("premultiply", has("UNPACK_PREMULTIPLY")),
            ("depth_stencil", has("DEPTH_STENCIL")),
        ]))
    }

    /// `template` without its marks, and without the passages that aren't needed.
    pub fn select(&self, template: &str) -> String {
        let is_needed = |names: &str| names.split_whitespace().any(|name| self.0[name]);
        let (mut text, mut open) = (String::new(), Vec::<bool>::new());
        for line in template.lines() {
            let (code, mark) = line.split_once("//#").unwrap_or((line, ""));
            match (mark, mark.strip_prefix("if ")) {
                ("end", _) => drop(open.pop()),
                ("else", _) => open.last_mut().into_iter().for_each(|is_kept| *is_kept ^= true),
                (_, Some(names)) if code.trim().is_empty() => open.push(is_needed(names)),
                (_, names) if names.is_none_or(is_needed) && !open.contains(&false) => {
                    text.extend([code.trim_end(), "\n"]);
                }
                _ => {}
            }
        }
        text
    }
}

impl Program {
    /// Whether it has a use for the pointer, the wheel and the keys.
    pub(super) fn listens(&self) -> [bool; 3] {
        [&["on_pointer", "Pointer", "PointerAction"][..], &["on_wheel"], &["on_key"]]
            .map(|names| self.words().any(|word| names.contains(&&*word.name)))
    }
}
