//! One setting of the viewport that serves two surfaces of different sizes. It is either forgotten
//! or meant.

use crate::capture::story;
use crate::constants::*;
use crate::context::Gl;
use crate::explain::*;
use crate::state::State;
use crate::state::passes::Misfit;
use crate::state::surface::Surface;

impl Gl {
    /// A viewport of any size may be meant. It is in doubt only if one setting of it fits one
    /// surface exactly, and also served another of a different size.
    pub(super) fn inspect_viewport(&self, state: &mut State, surface: Surface, draw: Site) {
        let [x, y, width, height] = state.pipeline.viewport;
        let covers = x == 0 && y == 0 && width >= surface.size[0] && height >= surface.size[1];
        // A shader that works in pixels, or a probe of one pixel, needs only to be covered.
        let counts_pixels = state.linked().is_some_and(|linked| {
            let mut uses = linked.fragment.shader.text().split("gl_FragCoord").skip(1);
            uses.any(|rest| !rest.starts_with(".z"))
        });
        let passes = &mut state.passes;
        let used = &mut passes.viewport;
        let is_inset = surface.framebuffer.is_none()
            && used.over_picture_of == Some(passes.frame)
            && is_within([width, height], surface.size);
        if used.set_at.is_none() && [width, height] == state.drawing_buffer.size {
            used.fits = Some(state.drawing_buffer.surface());
        }
        if covers && [width, height] == surface.size {
            used.fits = Some(surface);
        } else if !(state.pipeline.is_enabled(SCISSOR_TEST)
            || is_inset
            || covers && (counts_pixels || surface.size == [1, 1]))
        {
            used.misfits = Some((surface, draw));
        }
        let Some(fits) = used.fits else { return };
        let Some((surface, draw)) = used.misfits.take() else { return };
        let misfit = Misfit { surface, fits, draw, set_at: used.set_at };
        if surface.framebuffer.is_none() || !is_within(fits.size, surface.size) {
            self.report_misfit(misfit);
        } else if !passes.padded.contains(&misfit) && !passes.maybe_padded.contains(&misfit) {
            passes.maybe_padded.push(misfit);
        }
    }

    /// A texture may be larger than its picture on purpose, as when it needs sides that are powers
    /// of two. The frame then reads only the part that the viewport covered.
    pub(super) fn settle_padding(&self, state: &mut State) {
        for misfit in std::mem::take(&mut state.passes.maybe_padded) {
            let (size, corner) = (misfit.surface.size, misfit.fits.size);
            if let Some(story) = story()
                && let Some(steps) = &state.capture.steps
                && (story.reads_only_corner)(self.canvas(state), steps, size, corner)
            {
                state.passes.padded.push(misfit);
            } else {
                self.report_misfit(misfit);
            }
        }
    }

    fn report_misfit(&self, Misfit { surface, fits, draw, set_at }: Misfit) {
        let problem = TargetProblem::Viewport { surface, fits, set_at };
        self.journal.report("", found(problem.into()).at(draw));
    }
}

fn is_within(inner: [i32; 2], outer: [i32; 2]) -> bool {
    inner[0] <= outer[0] && inner[1] <= outer[1]
}
