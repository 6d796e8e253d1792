//! What a run of draws into one framebuffer or the canvas must keep to, and its usual mistakes.

use super::stencil::check_sides_agree;
use crate::constants::*;
use crate::context::Gl;
use crate::explain::*;
use crate::state::framebuffers::RenderbufferObject;
use crate::state::surface::Surface;
use crate::state::{State, completeness};

impl Gl {
    /// The surface that a draw goes to, if WebGL lets it.
    pub(super) fn drawable_surface(&self, state: &mut State) -> Checked<Surface> {
        let surface = self.complete_surface(state)?;
        if surface.has_stencil() && state.pipeline.is_enabled(STENCIL_TEST) {
            check_sides_agree(&state.pipeline.stencil)?;
        }
        let target = state.targets.bound().and_then(|object| object.color_texture());
        let Some((framebuffer, (texture, _))) = surface.framebuffer.zip(target) else {
            return Ok(surface);
        };
        for (sampler, unit, target) in state.samplers() {
            // A texture that samples as black isn't read, so it makes no loop.
            if let Some((read, object)) = state.texture_on(unit, target)
                && read == texture
                && completeness::check(read, object).is_ok()
            {
                let (sampler, bound) = (sampler.name.clone(), state.passes.bound_at.map(|at| at.0));
                let problem =
                    TargetProblem::Feedback { sampler, unit, texture, framebuffer, bound };
                return Err(invalid_operation(problem.into()));
            }
        }
        Ok(surface)
    }

    /// Looks at a draw that WebGL accepts, once after each change of state.
    pub(super) fn inspect_pass(&self, state: &mut State, surface: Surface, draw: Site) {
        self.inspect_viewport(state, surface, draw);
        let Some(framebuffer) = surface.framebuffer else { return };
        let pipeline = &state.pipeline;
        if pipeline.is_enabled(STENCIL_TEST) && !surface.has_stencil() {
            // A test that is merely left on is harmless. One draw must mark, and another test.
            let front = pipeline.stencil[0];
            match state.passes.lost_stencil {
                Some(marked) if front.func != ALWAYS && marked != draw => {
                    let problem = TargetProblem::NoStencilBuffer { framebuffer, marked };
                    self.journal.report("", found(problem.into()).at(draw));
                }
                None if front.operations != [KEEP; 3] => state.passes.lost_stencil = Some(draw),
                _ => {}
            }
        }
        if pipeline.is_enabled(DEPTH_TEST) && pipeline.depth_mask {
            let (frame, is_strict) = (state.passes.frame, pipeline.depth_func == LESS);
            let is_new_picture = state.passes.color_cleared_in == Some(frame);
            if let Some(depth) = depth_buffer(state)
                && *depth.written_in.get_or_insert(frame) < frame
                && is_new_picture
                && is_strict
            {
                let problem = TargetProblem::OldDepth { framebuffer };
                self.journal.report("", found(problem.into()).at(draw));
            }
        }
    }

    /// Notes a clear of the bound framebuffer.
    pub(super) fn note_offscreen_clear(&self, state: &mut State, mask: u32) {
        self.end_depth_trial(state);
        if mask & COLOR_BUFFER_BIT != 0 {
            state.passes.color_cleared_in = Some(state.passes.frame);
        }
        if mask & DEPTH_BUFFER_BIT != 0
            && state.pipeline.depth_mask
            && let Some(depth) = depth_buffer(state)
        {
            depth.written_in = None;
        }
        state.plan = None;
    }

    /// What the draws go to is about to change.
    pub(crate) fn end_pass(&self, state: &mut State) {
        self.end_depth_trial(state);
        (state.passes.color_cleared_in, state.passes.lost_stencil) = (None, None);
    }

    /// Explains a frame whose draws all went into a framebuffer that nothing then read.
    pub(crate) fn inspect_finished_frame(&self, state: &mut State) {
        self.end_depth_trial(state);
        self.settle_padding(state);
        let (frame, passes) = (&state.frame, &state.passes);
        if let Some((framebuffer, (bound, bound_in))) = state.targets.framebuffer.zip(passes.bound_at)
            && let Some(draw) = frame.last_offscreen_draw
            && frame.last_draw.is_none()
            && !frame.is_offscreen_read
            // A program that has shown something may spend a frame on a texture, if it says so.
            && (!passes.has_shown || bound_in < passes.frame)
        {
            let problem = TargetProblem::LeftBound { framebuffer, bound };
            self.journal.report("", found(problem.into()).at(draw));
        }
    }
}

fn depth_buffer(state: &mut State) -> Option<&mut RenderbufferObject> {
    let handle = state.targets.bound()?.renderbuffer_for(DEPTH_ATTACHMENT)?;
    state.targets.renderbuffers.live.get_mut(&handle).map(Box::as_mut)
}
