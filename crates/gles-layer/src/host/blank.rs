//! The last resort: the picture is empty, and no rule was broken.

use super::frames::Host;
use crate::constants::*;
use crate::explain::{Blank, Finding, Problem, found};
use crate::state::State;

impl Host {
    /// Says what it can about a picture with nothing in it, unless something has been explained.
    /// It reads the picture back, so it is for a program's first frame, before `end_frame`.
    pub fn explain_if_blank(&self) {
        let state = &mut *self.gl.state.borrow_mut();
        self.gl.begin_frame(state);
        self.gl.inspect_finished_frame(state);
        // A program may work in a framebuffer and read the result, with nothing to show.
        let only_computes = state.frame.is_offscreen_read && state.frame.last_draw.is_none();
        if self.gl.journal.has_findings() || only_computes {
            return;
        }
        let Some(color) = self.only_color(state) else { return };
        let is_background = (0..3).all(|channel| {
            let cleared = state.frame.background[channel].clamp(0.0, 1.0) * 255.0;
            (cleared - f32::from(color[channel])).abs() <= 1.0
        });
        // A program that only clears to a colour is a proper first program.
        if color == [0; 3] || is_background && state.frame.last_draw.is_some() {
            self.gl.journal.report("", likeliest_reason(state));
        }
    }

    /// The picture's colour, if it has just one.
    fn only_color(&self, state: &State) -> Option<[u8; 3]> {
        const STRIP_ROWS: i32 = 64;
        let height = state.drawing_buffer.size[1];
        // Most pictures show in their middle row that they aren't blank.
        let middle = self.read_rows(state, height / 2, 1);
        let pixel = *middle.first_chunk::<4>()?;
        let is_flat = |all: Vec<u8>| all[..4] == pixel && all[4..] == all[..all.len() - 4];
        let strips = (0..height).step_by(STRIP_ROWS as usize);
        let mut strips = strips.map(|y| self.read_rows(state, y, STRIP_ROWS.min(height - y)));
        (is_flat(middle) && strips.all(is_flat)).then_some([pixel[0], pixel[1], pixel[2]])
    }
}

fn likeliest_reason(state: &State) -> Box<Finding> {
    let blank = |why| found(Problem::Blank { why });
    match (state.frame.last_draw, state.frame.clear_after_draw) {
        (None, _) => blank(Blank::NothingDrawn),
        (_, Some(clear)) => blank(Blank::ClearedLast).at(clear),
        (Some((draw, mode, count)), _) => blank(suspect(state, mode, count)).at(draw),
    }
}

/// The first thing about the latest draw that would leave no mark.
fn suspect(state: &State, mode: u32, count: usize) -> Blank {
    let pipeline = &state.pipeline;
    let fewest = match mode {
        POINTS => 1,
        LINES | LINE_LOOP | LINE_STRIP => 2,
        _ => 3,
    };
    if count < fewest {
        return Blank::TooFewVertices { mode: MODES[mode as usize], fewest, count };
    }
    if let Some(linked) = state.linked() {
        if !linked.vertex.shader.uses("gl_Position") {
            return Blank::NoOutput { file: linked.vertex.file.clone() };
        }
        let mut uniforms = linked.uniforms.iter();
        if let Some(unset) = uniforms.find(|u| u.set_at.is_none() && u.units.is_empty()) {
            return Blank::UniformUnset { name: unset.name.clone() };
        }
    }
    for (sampler, unit, target) in state.samplers() {
        let base = state.texture_on(unit, target).and_then(|(_, texture)| texture.base(0));
        if base.is_some_and(|level| level.format == ALPHA) {
            return Blank::AlphaTexture { sampler: sampler.name.clone() };
        }
    }
    let lets_first_fragment_pass = pipeline.depth_func == ALWAYS
        || [LESS, LEQUAL].contains(&pipeline.depth_func) && pipeline.clear_depth >= 1.0;
    let is_empty = |[_, _, width, height]: [i32; 4]| width == 0 || height == 0;
    if is_empty(pipeline.viewport)
        || pipeline.is_enabled(SCISSOR_TEST) && is_empty(pipeline.scissor)
    {
        Blank::NoArea
    } else if pipeline.color_mask[..3] == [false; 3] {
        Blank::ColorMaskOff
    } else if pipeline.is_enabled(DEPTH_TEST) && !lets_first_fragment_pass {
        Blank::DepthFails { func: Constant(pipeline.depth_func), cleared: pipeline.clear_depth }
    } else if pipeline.is_enabled(CULL_FACE) && fewest == 3 {
        Blank::Culled
    } else if pipeline.is_enabled(BLEND) {
        let [source, destination, ..] = pipeline.blend_func.map(Constant);
        Blank::Blended { source, destination }
    } else {
        Blank::Unknown
    }
}
