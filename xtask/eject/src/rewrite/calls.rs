//! Hands the calls that only WebGL has to the host, and names each picture by its file.

use super::facts::{Call, Facts, Kind};
use super::host::Host;
use super::program::{Program, Refusals};
use super::source::{Edits, File};
use gles_record::{Both, words};
use std::collections::BTreeMap;

/// The file for each of the `assets`, by its constant's name.
pub type Pictures = BTreeMap<String, String>;

/// glow has these too, and they stay glow's unless the program needs more of them.
const UPLOADS: [&str; 2] = ["tex_image_2d", "tex_sub_image_2d"];

/// The assets that a program names.
pub fn assets(program: &Program) -> impl Iterator<Item = &str> {
    program.parts().flat_map(|(_, facts)| &facts.paths).filter_map(|path| asset(&path.name))
}

fn asset(path: &str) -> Option<&str> {
    path.trim_start_matches("gles_canvas::").strip_prefix("assets::")
}

pub fn check(program: &Program, host: &Host, refusals: &mut Refusals) {
    let has_settings = program.words().any(|word| word.name.ends_with("_WEBGL"));
    for (file, facts) in program.parts() {
        for call @ Call { name, .. } in &facts.calls {
            let is_known = host.page_methods.contains(name) || name == "get" || name == "get_or";
            let is_variable =
                |text: &str| text.starts_with(char::is_lowercase) && !text.contains("::");
            let wording = if call.is_on(Kind::Page) && !is_known {
                Both {
                    en: words!("the ejected host has no page.{name}"),
                    zh: words!("导出的宿主没有 page.{name}"),
                }
            } else if has_settings && setting(file, call).is_some_and(is_variable) {
                Both {
                    en: words!("eject can't tell whether this setting is WebGL's or the driver's", help: "name the constant in the call"),
                    zh: words!("eject 无法确定这个设置属于 WebGL 还是驱动", help: "请在调用里直接写出常量"),
                }
            } else {
                continue;
            };
            refusals.push(file.refuse(&call.whole, &wording));
        }
    }
}

/// The first argument of `gl.pixel_store_…`.
fn setting<'a>(file: &'a File, call: &Call) -> Option<&'a str> {
    let is_setting = call.is_on(Kind::Gl) && call.name.starts_with("pixel_store_");
    call.arguments.first().filter(|_| is_setting).map(|first| &file.text[first.range.clone()])
}

pub fn rewrite(
    program: &Program,
    host: &Host,
    pictures: &Pictures,
    file: &File,
    facts: &Facts,
    edits: &mut Edits,
) {
    // WebGL's settings apply to bytes as well as to pictures, and a core profile lacks three formats.
    let needs_more = program.words().any(|word| {
        word.name.ends_with("_WEBGL") || word.name.starts_with("LUMINANCE") || word.name == "ALPHA"
    });
    for call in facts.calls.iter().filter(|call| call.is_on(Kind::Gl)) {
        let is_webgl_setting = setting(file, call).is_some_and(|name| name.ends_with("_WEBGL"));
        let name = if is_webgl_setting { "pixel_store" } else { &call.name };
        let (Some(function), Some(gl)) = (host.functions.get(name), &call.receiver) else {
            continue;
        };
        if UPLOADS.contains(&name) && !needs_more {
            continue;
        }
        if function.takes_gl {
            edits.insert(call.whole.start, format!("host::{name}("));
            edits.replace(
                gl.range.end..call.inside,
                if call.arguments.is_empty() { "" } else { ", " },
            );
        } else {
            edits.replace(call.whole.start..call.inside, format!("host::{name}("));
        }
    }
    for path in &facts.paths {
        if let Some(name) = asset(&path.name).and_then(|name| pictures.get(name)) {
            edits.replace(path.range.clone(), format!("{name:?}"));
        }
    }
    for ty in facts.types.iter().filter(|ty| asset(&ty.name) == Some("Asset")) {
        // In a constant's type, the lifetime goes without saying.
        let line = file.text[file.line_start(ty.range.start)..ty.range.start].trim_start();
        let is_constant =
            line.trim_start_matches("pub ").starts_with("const ") && !line.contains("fn ");
        edits.replace(ty.range.clone(), if is_constant { "&str" } else { "&'static str" });
    }
}
