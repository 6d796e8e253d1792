//! Clearing, drawing and reading the picture.

use super::buffers::bound;
use super::texture_images::padded_size;
use crate::constants::*;
use crate::draw_plan::shortest_attribute;
use crate::explanation::*;
use crate::record::{Arg, ClearMask, Enum, Mode, args};
use crate::state::{State, type_bytes};
use crate::{Context, Site};
use glow::{HasContext, PixelPackData};
use std::panic::Location;

impl Context {
    #[track_caller]
    pub fn clear(&self, mask: u32) {
        let site = Location::caller();
        self.call_keeping_plan("clear", args![ClearMask(mask)], |state| {
            if mask & !(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT | STENCIL_BUFFER_BIT) != 0 {
                return Err(invalid_value(format!("{mask:#x} is not a mask of buffers"))
                    .help("pass COLOR_BUFFER_BIT, DEPTH_BUFFER_BIT, or both joined with |"));
            }
            let (pipeline, clears_depth) = (&state.pipeline, mask & DEPTH_BUFFER_BIT != 0);
            // A clear that leaves nothing of the last frame saves WebGL's own.
            state.frame.is_fresh |= mask & COLOR_BUFFER_BIT != 0
                && pipeline.color_mask == [true; 4]
                && !pipeline.is_enabled(SCISSOR_TEST)
                && (!state.has_used_depth || clears_depth && pipeline.depth_mask);
            self.begin_frame(state);
            state.has_used_depth |= clears_depth;
            state.frame.depth_cleared |= clears_depth;
            if mask & COLOR_BUFFER_BIT != 0 && state.frame.last_draw.is_some() {
                state.frame.clear_after_draw = Some(site);
            }
            unsafe { self.driver.clear(mask) };
            Ok(())
        });
    }

    #[track_caller]
    #[inline]
    pub fn draw_arrays(&self, mode: u32, first: i32, count: i32) {
        let site = Location::caller();
        self.call_keeping_plan("drawArrays", args![Mode(mode), first, count], |state| {
            check_mode(mode)?;
            let (start, len) =
                (not_negative("first vertex", first)?, not_negative("count", count)?);
            let available = self.available_vertices(state, site)?;
            if len > 0 && start + len > available.min(i32::MAX as usize) {
                let last = start + len - 1;
                return Err(past_the_end(state, Cause::PastBufferEnd, "the draw reaches", last));
            }
            self.draw(state, site, mode, len, || unsafe {
                self.driver.draw_arrays(mode, first, count);
            });
            Ok(())
        });
    }

    #[track_caller]
    #[inline]
    pub fn draw_elements(&self, mode: u32, count: i32, element_type: u32, offset: i32) {
        let site = Location::caller();
        let args = args![Mode(mode), count, Enum(element_type), offset];
        self.call_keeping_plan("drawElements", args, |state| {
            check_mode(mode)?;
            one_of("index type", element_type, &[UNSIGNED_BYTE, UNSIGNED_SHORT])?;
            let (len, start) = (not_negative("count", count)?, not_negative("offset", offset)?);
            let highest = highest_index(state, element_type, start, len)?;
            let available = self.available_vertices(state, site)?;
            if len > 0 && highest >= available {
                return Err(past_the_end(state, Cause::IndexOutOfRange, "an index names", highest));
            }
            self.draw(state, site, mode, len, || unsafe {
                self.driver.draw_elements(mode, count, element_type, offset);
            });
            Ok(())
        });
    }

    #[track_caller]
    #[expect(clippy::too_many_arguments, reason = "glow's signature")]
    pub fn read_pixels(
        &self,
        x: i32,
        y: i32,
        width: i32,
        height: i32,
        format: u32,
        gltype: u32,
        pixels: PixelPackData,
    ) {
        let len =
            if let PixelPackData::Slice(Some(out)) = &pixels { Some(out.len()) } else { None };
        let out = len.map(|len| Arg::Constant(0, format!("new Uint8Array({len})")));
        let args = args![x, y, width, height, Enum(format), Enum(gltype), out];
        self.call_keeping_plan("readPixels", args, |state| {
            let len = len.ok_or_else(|| invalid_value("there is no slice to fill"))?;
            let (columns, rows) = (not_negative("width", width)?, not_negative("height", height)?);
            if (format, gltype) != (RGBA, UNSIGNED_BYTE) {
                return Err(invalid_operation(Cause::FormatType, "the canvas can't be read so")
                    .help("pass RGBA and UNSIGNED_BYTE"));
            }
            let alignment = state.pipeline.pack_alignment as usize;
            let needed = padded_size(columns.saturating_mul(4), rows, alignment);
            if (len as u64) < needed {
                let message = format!("{width}x{height} needs {needed} bytes, not {len}");
                return Err(invalid_operation(Cause::GlError, message));
            }
            self.begin_frame(state);
            // Pixels outside the canvas stay as they are. Mesa crashes on a box that overflows.
            let overlaps = |at: i32, len: i32, side| at < side && at.checked_add(len) > Some(0);
            if !(overlaps(x, width, state.size[0]) && overlaps(y, height, state.size[1])) {
                return Ok(());
            }
            unsafe { self.driver.read_pixels(x, y, width, height, format, gltype, pixels) };
            Ok(())
        });
    }

    #[track_caller]
    pub fn flush(&self) {
        self.call_keeping_plan("flush", args![], |_| {
            unsafe { self.driver.flush() };
            Ok(())
        });
    }

    #[track_caller]
    pub fn finish(&self) {
        self.call_keeping_plan("finish", args![], |_| {
            unsafe { self.driver.finish() };
            Ok(())
        });
    }

    #[inline]
    fn available_vertices(&self, state: &mut State, site: Site) -> Checked<usize> {
        if let Some(plan) = &state.plan {
            return Ok(plan.vertices);
        }
        let plan = self.plan_draw(state, site)?;
        Ok(state.plan.insert(plan).vertices)
    }

    #[inline]
    fn draw(&self, state: &mut State, site: Site, mode: u32, count: usize, draw: impl FnOnce()) {
        self.begin_frame(state);
        state.frame.last_draw = Some((site, mode, count));
        state.frame.clear_after_draw = None;
        let Some(plan) = state.plan.as_ref().filter(|_| count > 0) else { return };
        if mode == POINTS && !plan.sets_point_size {
            self.explain("", no_point_size().at(site));
        }
        if plan.tests_depth && !state.frame.depth_cleared {
            self.explain("", depth_not_cleared().at(site));
            // One warning serves for all the frame's draws.
            state.frame.depth_cleared = true;
        }
        if plan.black.is_empty() {
            return draw();
        }
        // A unit with no texture samples (0, 0, 0, 1) on every driver.
        let bind_all = |hidden: bool| unsafe {
            for &(unit, target) in &plan.black {
                let texture = state.texture_on(unit, target).filter(|_| !hidden);
                self.driver.active_texture(TEXTURE0 + unit as u32);
                self.driver.bind_texture(target, texture.map(|(_, texture)| texture.raw));
            }
            self.driver.active_texture(TEXTURE0 + state.active_unit as u32);
        };
        bind_all(true);
        draw();
        bind_all(false);
    }
}

#[inline]
fn check_mode(mode: u32) -> Checked {
    if mode <= TRIANGLE_FAN {
        Ok(())
    } else {
        Err(invalid_enum("mode", mode, &MODES.map(str::to_owned)))
    }
}

/// The highest of `count` indices from byte `offset` of the bound index buffer.
fn highest_index(state: &mut State, ty: u32, offset: usize, count: usize) -> Checked<usize> {
    let buffer = bound(state, ELEMENT_ARRAY_BUFFER)?;
    if let Some((range, highest)) = buffer.highest_index
        && range == (ty, offset, count)
    {
        return Ok(highest);
    }
    let unit = type_bytes(ty);
    if !offset.is_multiple_of(unit) {
        let message = format!("the offset, {offset}, is not a multiple of an index's {unit} bytes");
        return Err(invalid_operation(Cause::Misaligned, message).help(format!(
            "the offset counts bytes; to skip {offset} indices, pass 2 * {offset}"
        )));
    }
    let rest = buffer.copy.get(offset..).unwrap_or_default();
    let bytes = rest.get(..count * unit).ok_or_else(|| {
        let (left, ty) = (rest.len() / unit, name(ty));
        let message = format!("the draw takes {count} indices, but only {left} are there");
        invalid_operation(Cause::PastBufferEnd, message)
            .help(format!("pass a count of at most {left}, and check that the indices are {ty}"))
    })?;
    let highest = match ty {
        UNSIGNED_BYTE => bytes.iter().copied().max().map(usize::from),
        _ => bytes.as_chunks().0.iter().map(|index| usize::from(u16::from_ne_bytes(*index))).max(),
    };
    Ok(buffer.highest_index.insert(((ty, offset, count), highest.unwrap_or(0))).1)
}

#[cold]
fn past_the_end(state: &State, cause: Cause, subject: &str, vertex: usize) -> Box<Explanation> {
    let Some((vertices, name, pointer)) = shortest_attribute(state) else {
        return invalid_operation(cause, format!("{subject} vertex {vertex}, which is too high"));
    };
    let start = pointer.offset as u64 + vertex as u64 * pointer.step() as u64;
    let (end, buffer) = (start + pointer.width() as u64, pointer.buffer);
    let size = state.buffers.live[&buffer].size;
    let message = format!("{subject} vertex {vertex}, but {name} has data for only {vertices}");
    let why = invalid_operation(cause, message)
        .note(format!("it would read bytes {start}..{end} of {buffer}, which holds {size}"))
        .note(format!(
            "its pointer, at {}, has size {}, stride {} and offset {}",
            short_site(pointer.site),
            pointer.size,
            pointer.stride,
            pointer.offset
        ));
    match (size, cause) {
        (0, _) => why.help(
            "while the buffer is bound, fill it\n\
             gl.buffer_data_u8_slice(ARRAY_BUFFER, cast_slice(&vertices), STATIC_DRAW);",
        ),
        (_, Cause::IndexOutOfRange) => why.help(format!("keep every index below {vertices}")),
        _ => why.help("the count is of vertices, not numbers; stride and offset are in bytes"),
    }
}

#[cold]
fn no_point_size() -> Box<Explanation> {
    Explanation::new(Cause::NoPointSize, "points are drawn, but their size is undefined")
        .help("in the vertex shader's main, add\ngl_PointSize = 10.0;")
}

#[cold]
fn depth_not_cleared() -> Box<Explanation> {
    Explanation::new(Cause::DepthNotCleared, "the depth test is on, but depth was not cleared")
        .note("WebGL resets depth to 1 between frames, whatever clear_depth says; OpenGL doesn't")
        .help("start each frame with\ngl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);")
}
