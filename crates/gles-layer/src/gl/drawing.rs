//! Clearing, drawing and reading the picture.

use super::buffers::bound;
use super::draw_plan::{check_colourless, shortfall};
use super::texture_images::{TYPES, padded_size};
use crate::capture::story;
use crate::constants::*;
use crate::context::Gl;
use crate::explain::*;
use crate::record::args::{ClearMask, Mode, args};
use crate::state::{State, type_bytes};
use gles_record::Arg;
use glow::{HasContext, PixelPackData};

/// # Clearing, drawing and reading
impl Gl {
    /// `clear` fills the colour, depth or stencil buffers with their clear values.
    #[track_caller]
    pub fn clear(&self, mask: u32) {
        let site = Site::caller();
        self.call_keeping_plan("clear", args![ClearMask(mask)], |state| {
            if mask & !(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT | STENCIL_BUFFER_BIT) != 0 {
                return Err(invalid_value(Problem::NotAClearMask { mask }));
            }
            if state.targets.framebuffer.is_some() {
                self.complete_surface(state)?;
                self.note_offscreen_clear(state, mask);
            } else {
                self.note_canvas_clear(state, mask);
            }
            self.inspect_masks(state, site, mask);
            if let Some(story) = story() {
                (story.capture_clear)(self, state, site, mask);
            }
            unsafe { self.driver.clear(mask) };
            Ok(())
        });
    }

    /// `drawArrays` draws `count` vertices in order.
    #[doc(alias = "drawArrays")]
    #[track_caller]
    #[inline]
    pub fn draw_arrays(&self, mode: u32, first: i32, count: i32) {
        let site = Site::caller();
        self.call_keeping_plan("drawArrays", args![Mode(mode), first, count], |state| {
            check_mode(mode)?;
            let (start, len) =
                (not_negative(Role::FirstVertex, first)?, not_negative(Role::Count, count)?);
            let available = self.available_vertices(state, site)?;
            if len > 0 && start + len > available.min(i32::MAX as usize) {
                let vertex = start + len - 1;
                let feed = shortfall(state, vertex);
                return Err(invalid_operation(Problem::DrawPastEnd { vertex, feed }));
            }
            if state.capture.is_on
                && let Some(story) = story()
            {
                (story.capture_draw)(self, state, site, mode, [start, len], None);
            }
            // SAFETY: every attribute that is read has data for all these vertices.
            self.draw(state, site, mode, len, || unsafe {
                self.driver.draw_arrays(mode, first, count);
            });
            Ok(())
        });
    }

    /// `drawElements` draws the vertices that the bound index buffer lists.
    #[doc(alias = "drawElements")]
    #[track_caller]
    #[inline]
    pub fn draw_elements(&self, mode: u32, count: i32, element_type: u32, offset: i32) {
        let site = Site::caller();
        let args = args![Mode(mode), count, Constant(element_type), offset];
        self.call_keeping_plan("drawElements", args, |state| {
            check_mode(mode)?;
            match element_type {
                UNSIGNED_BYTE | UNSIGNED_SHORT => {}
                UNSIGNED_INT => state.extensions.check_uint_indices()?,
                _ => one_of(Role::IndexType, element_type, &[UNSIGNED_BYTE, UNSIGNED_SHORT])?,
            }
            let (len, start) =
                (not_negative(Role::Count, count)?, not_negative(Role::Offset, offset)?);
            let highest = highest_index(state, element_type, start, len)?;
            let available = self.available_vertices(state, site)?;
            if len > 0 && highest >= available {
                let feed = shortfall(state, highest);
                return Err(invalid_operation(Problem::IndexPastEnd { vertex: highest, feed }));
            }
            if state.capture.is_on
                && let Some(story) = story()
            {
                (story.capture_draw)(self, state, site, mode, [start, len], Some(element_type));
            }
            // SAFETY: the indices lie within their buffer, and every attribute that is read has
            // data for the highest.
            self.draw(state, site, mode, len, || unsafe {
                self.driver.draw_elements(mode, count, element_type, offset);
            });
            Ok(())
        });
    }

    /// `readPixels` copies a box of the canvas or the bound framebuffer, bottom row first.
    #[doc(alias = "readPixels")]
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
        let out = len.map(Arg::Output);
        let args = args![x, y, width, height, Constant(format), Constant(gltype), out];
        self.call_keeping_plan("readPixels", args, |state| {
            let len = len.ok_or_else(|| invalid_value(Problem::NoPixels))?;
            let (columns, rows) =
                (not_negative(Role::Width, width)?, not_negative(Role::Height, height)?);
            one_of(Role::Format, format, &[RGBA, RGB, ALPHA])?;
            one_of(Role::Type, gltype, &TYPES)?;
            if (format, gltype) != (RGBA, UNSIGNED_BYTE) {
                return Err(invalid_operation(Problem::ReadFormat));
            }
            let alignment = state.pipeline.pack_alignment as usize;
            let needed = padded_size(columns.saturating_mul(4), rows, alignment);
            if (len as u64) < needed {
                return Err(invalid_operation(Problem::TooFewBytes {
                    width,
                    height,
                    needed,
                    given: len,
                }));
            }
            // Pixels outside the picture stay as they are. Mesa crashes on a box that overflows.
            let overflows = x.checked_add(width).and(y.checked_add(height)).is_none();
            if self.readable_surface(state)?.clip([x, y, width, height]).is_some() && !overflows {
                // SAFETY: the slice was checked to hold every row, with its padding.
                unsafe { self.driver.read_pixels(x, y, width, height, format, gltype, pixels) };
            }
            Ok(())
        });
    }

    /// `flush` starts the calls made so far.
    #[track_caller]
    pub fn flush(&self) {
        self.call_keeping_plan("flush", args![], |_| {
            unsafe { self.driver.flush() };
            Ok(())
        });
    }

    /// `finish` waits for the calls made so far.
    #[track_caller]
    pub fn finish(&self) {
        self.call_keeping_plan("finish", args![], |_| {
            unsafe { self.driver.finish() };
            Ok(())
        });
    }

    /// A mask that lets some channels through is meant. One that stops the whole clear can't be.
    fn inspect_masks(&self, state: &State, clear: Site, mask: u32) {
        let (pipeline, set_at) = (&state.pipeline, &state.set_at);
        let stops_depth =
            mask & DEPTH_BUFFER_BIT != 0 && !pipeline.depth_mask && pipeline.is_enabled(DEPTH_TEST);
        let stops_color = mask & COLOR_BUFFER_BIT != 0 && pipeline.color_mask == [false; 4];
        for (is_depth, site) in [
            (true, set_at.depth_mask.filter(|_| stops_depth)),
            (false, set_at.color_mask.filter(|_| stops_color)),
        ] {
            if let Some(site) = site {
                self.journal
                    .report("", found(Evidence::MaskedClear { is_depth, clear }.into()).at(site));
            }
        }
    }

    fn note_canvas_clear(&self, state: &mut State, mask: u32) {
        let (pipeline, clears_depth) = (&state.pipeline, mask & DEPTH_BUFFER_BIT != 0);
        // If this clear wipes out the last frame, the one between frames can be skipped.
        state.frame.is_fresh |= mask & COLOR_BUFFER_BIT != 0
            && pipeline.color_mask == [true; 4]
            && !pipeline.is_enabled(SCISSOR_TEST)
            && !state.has_used_stencil
            && (!state.has_used_depth || clears_depth && pipeline.depth_mask);
        self.begin_frame(state);
        state.has_used_depth |= clears_depth;
        state.has_used_stencil |= mask & STENCIL_BUFFER_BIT != 0;
        state.frame.depth_cleared |= clears_depth;
        if mask & COLOR_BUFFER_BIT != 0 {
            state.frame.background = state.pipeline.clear_color;
        }
    }

    #[inline]
    fn available_vertices(&self, state: &mut State, site: Site) -> Checked<usize> {
        if let Some(plan) = state.plan.as_ref().filter(|plan| plan.writes_colour) {
            return Ok(plan.vertices);
        }
        let plan = self.plan_draw(state, site)?;
        if !plan.writes_colour {
            check_colourless(state)?;
        }
        Ok(state.plan.insert(plan).vertices)
    }

    #[inline]
    fn draw(&self, state: &mut State, site: Site, mode: u32, count: usize, draw: impl Fn()) {
        let is_on_canvas = state.targets.framebuffer.is_none();
        if is_on_canvas {
            self.begin_frame(state);
            state.frame.last_draw = Some(site);
        } else {
            (state.frame.last_offscreen_draw, state.frame.is_offscreen_read) = (Some(site), false);
            if state.plan.as_ref().is_some_and(|p| p.tests_depth && !p.surface.has_depth()) {
                self.try_with_depth(state, site, &draw);
            }
        }
        let Some(plan) = state.plan.as_ref().filter(|_| count > 0) else { return };
        if mode == POINTS && !plan.sets_point_size {
            self.journal.report("", found(Problem::NoPointSize).at(site));
        }
        if plan.tests_depth && is_on_canvas && !state.frame.depth_cleared {
            self.journal.report("", found(Problem::DepthNotCleared).at(site));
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
        let (value, allowed) = (Constant(mode), MODES.join(", "));
        Err(invalid_enum(Problem::NotOneOf { role: Role::Mode, value, allowed }))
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
        return Err(invalid_operation(Problem::MisalignedIndices { offset, unit }));
    }
    let rest = buffer.copy.get(offset..).unwrap_or_default();
    let bytes = rest.get(..count.saturating_mul(unit)).ok_or_else(|| {
        invalid_operation(Problem::TooFewIndices {
            count,
            left: rest.len() / unit,
            ty: Constant(ty),
        })
    })?;
    let highest = match ty {
        UNSIGNED_BYTE => bytes.iter().copied().max().map(usize::from),
        UNSIGNED_INT => {
            bytes.as_chunks().0.iter().map(|index| u32::from_ne_bytes(*index) as usize).max()
        }
        _ => bytes.as_chunks().0.iter().map(|index| usize::from(u16::from_ne_bytes(*index))).max(),
    };
    Ok(buffer.highest_index.insert(((ty, offset, count), highest.unwrap_or(0))).1)
}
