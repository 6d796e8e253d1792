//! The state as the articles draw it: which bytes feed each attribute, and what each sampler reads.

use crate::completeness;
use crate::constants::*;
use crate::objects::{Texture, TextureObject};
use crate::record::as_floats;
use crate::state::{Pointer, State, type_bytes};
use serde_json::{Value, json};
use std::fmt::Write as _;

/// For the book's stepper. Objects are named as in the trace, and constants by name.
pub(crate) fn json(state: &State) -> Value {
    let buffers = state.buffers.live.iter().map(|(handle, buffer)| {
        let floats = as_floats(&buffer.copy).filter(|_| buffer.target == Some(ARRAY_BUFFER));
        json!({
            "name": handle.to_string(),
            "target": buffer.target.map(name),
            "size": buffer.size,
            // The first 64 at most, or null if it doesn't hold floats.
            "floats": floats,
        })
    });
    let attributes = state.linked().into_iter().flat_map(|linked| &linked.attributes).map(|a| {
        let current = &state.attributes[a.locations.start as usize];
        let pointer = current.pointer.map(|pointer| {
            json!({
                "buffer": pointer.buffer.to_string(),
                "size": pointer.size,
                "type": name(pointer.ty),
                "stride": pointer.stride,
                "offset": pointer.offset,
                "width": pointer.width(),
                "step": pointer.step(),
            })
        });
        json!({ "name": a.name, "enabled": current.enabled, "pointer": pointer })
    });
    let textures = state.textures.live.iter().map(|(&handle, texture)| {
        let base = texture.faces().find_map(|face| texture.base(face));
        json!({
            "name": handle.to_string(),
            "target": texture.target.map(name),
            "image": texture.image_name,
            "width": base.map(|level| level.width),
            "height": base.map(|level| level.height),
            "format": base.map(|level| name(level.format)),
            "type": base.map(|level| name(level.ty)),
            "faces": texture.faces().filter_map(|face| texture.base(face)).count(),
            "levels": levels(texture),
            "minFilter": name(texture.min_filter.value),
            "magFilter": name(texture.mag_filter.value),
            "wrapS": name(texture.wrap_s.value),
            "wrapT": name(texture.wrap_t.value),
            // The code of the reason that it samples black, or null.
            "black": completeness::check(handle, texture).err().map(|why| why.cause.code()),
        })
    });
    let units = state.units.iter().enumerate().filter(|(_, unit)| unit.0 != [None; 2]);
    let units = units.map(|(index, unit)| {
        let [flat, cube] = unit.0.map(|texture| texture.map(|texture| texture.to_string()));
        json!({ "unit": index, "TEXTURE_2D": flat, "TEXTURE_CUBE_MAP": cube })
    });
    let samplers = state.samplers().map(|(sampler, unit, target)| {
        let is_set = sampler.set_at.is_some();
        json!({ "name": sampler.name, "unit": unit, "target": name(target), "set": is_set })
    });
    let enabled = state.pipeline.enabled.iter().filter(|&&capability| capability != DITHER);
    json!({
        "program": state.program.map(|program| program.to_string()),
        "arrayBuffer": state.array_buffer.map(|buffer| buffer.to_string()),
        "elementBuffer": state.element_buffer.map(|buffer| buffer.to_string()),
        "buffers": buffers.collect::<Value>(),
        "attributes": attributes.collect::<Value>(),
        "textures": textures.collect::<Value>(),
        "activeUnit": state.active_unit,
        "units": units.collect::<Value>(),
        "samplers": samplers.collect::<Value>(),
        "flipY": state.unpack.flip_y,
        "enabled": enabled.map(|&capability| name(capability)).collect::<Value>(),
    })
}

/// For `--state`: lines that are JavaScript comments, to stand under a draw in the trace.
pub(crate) fn text(state: &State) -> String {
    let mut out = String::new();
    let attributes = state.linked().map_or(&[][..], |linked| &linked.attributes);
    let names = attributes.iter().map(|a| &a.name).chain(state.samplers().map(|s| &s.0.name));
    let width = names.map(String::len).max().unwrap_or(0);
    let mut line = |name: &str, text: String| _ = writeln!(out, "//   {name:width$}  {text}");

    for attribute in attributes {
        let current = &state.attributes[attribute.locations.start as usize];
        match current.pointer.filter(|_| current.enabled) {
            Some(pointer) => {
                let size = state.buffers.live[&pointer.buffer].size;
                let Pointer { buffer, stride, offset, .. } = pointer;
                let numbers = format!("{} x {}", pointer.size, name(pointer.ty));
                let layout = format!("stride {stride}, offset {offset}");
                line(&attribute.name, format!("<- {buffer} ({size} bytes): {numbers}, {layout}"));
                line("", format!("   {}", byte_map(pointer, size)));
            }
            None if current.enabled => line(&attribute.name, "<- no buffer".to_owned()),
            None => {
                let value = current.constant.unwrap_or([0.0, 0.0, 0.0, 1.0]);
                line(&attribute.name, format!("<- {value:?} for every vertex (not enabled)"));
            }
        }
    }
    for (sampler, unit, target) in state.samplers() {
        let texture = state.texture_on(unit, target);
        let holds = texture.map_or("nothing: black".to_owned(), |(h, t)| describe_image(h, t));
        line(&sampler.name, format!("-> unit {unit} -> {} -> {holds}", name(target)));
        if let Some((_, t)) = texture {
            let [min, mag, s, t] =
                [t.min_filter, t.mag_filter, t.wrap_s, t.wrap_t].map(|p| name(p.value));
            line("", format!("   MIN {min}, MAG {mag}, WRAP_S {s}, WRAP_T {t}"));
        }
    }
    let pipeline = &state.pipeline;
    if pipeline.is_enabled(DEPTH_TEST) {
        let writes = if pipeline.depth_mask { "written" } else { "not written" };
        line("depth", format!("   {}, {writes}", name(pipeline.depth_func)));
    }
    if pipeline.is_enabled(BLEND) {
        let [src, dst, ..] = pipeline.blend_func.map(name);
        line("blend", format!("   source x {src}, destination x {dst}"));
    }
    out
}

/// The start of the buffer, a character per number: `##..|##..` and the ranges of bytes read.
fn byte_map(pointer: Pointer, buffer_size: usize) -> String {
    const SHOWN: usize = 4;
    let (step, vertices) = (pointer.step(), pointer.vertices(buffer_size));
    let starts = (0..vertices.min(SHOWN)).map(|vertex| pointer.offset + vertex * step);
    let ranges: Vec<_> = starts.map(|start| start..start + pointer.width()).collect();
    let first = pointer.offset / step * step;
    let mut map = String::new();
    for byte in (first..buffer_size.min(first + SHOWN * step)).step_by(type_bytes(pointer.ty)) {
        if byte.is_multiple_of(step) {
            map.push('|');
        }
        map.push(if ranges.iter().any(|range| range.contains(&byte)) { '#' } else { '.' });
    }
    let ranges: Vec<_> = ranges.iter().map(|range| format!("{range:?}")).collect();
    let more =
        if vertices > SHOWN { format!(", and {} more", vertices - SHOWN) } else { String::new() };
    format!("{map}|  bytes {}{more}", ranges.join(", "))
}

fn describe_image(handle: Texture, texture: &TextureObject) -> String {
    let mut text = handle.to_string();
    if let Some(image) = &texture.image_name {
        _ = write!(text, " {}", json!(image));
    }
    if let Some(base) = texture.base(0) {
        let (format, ty, levels) = (name(base.format), name(base.ty), levels(texture));
        let plural = if levels == 1 { "" } else { "s" };
        _ = write!(text, ": {}x{} {format} {ty}, {levels} level{plural}", base.width, base.height);
    }
    if let Err(why) = completeness::check(handle, texture) {
        _ = write!(text, ": black ({})", why.cause.code());
    }
    text
}

fn levels(texture: &TextureObject) -> usize {
    texture.levels.keys().filter(|(face, _)| *face == 0).count()
}
