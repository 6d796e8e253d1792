//! What the calls tell the capture.

use super::describe;
use super::story::story;
use super::texels::DriverTexels;
use crate::constants::*;
use crate::context::Gl;
use crate::explain::{Site, Spot, worked_out};
use crate::record::{Recording, draw_state};
use crate::state::State;
use crate::state::handles::Texture;
use gles_pixel::frame::{Canvas, Clear, Frame, Step};
use gles_pixel::inspect;

impl Gl {
    pub(super) fn capture_clear(&self, state: &mut State, site: Site, mask: u32) {
        if state.capture.steps.is_none() {
            return;
        }
        if state.targets.framebuffer.is_some() {
            return self.target_will_change(state, site);
        }
        let pipeline = &state.pipeline;
        let clear = Clear {
            site,
            colour: (mask & COLOR_BUFFER_BIT != 0).then_some(pipeline.clear_color),
            depth: (mask & DEPTH_BUFFER_BIT != 0).then_some(pipeline.clear_depth),
            stencil: (mask & STENCIL_BUFFER_BIT != 0).then_some(pipeline.clear_stencil as u8),
            settings: describe::settings(state),
        };
        state.capture.spend(size_of_val(&clear));
        if let Some(steps) = &mut state.capture.steps {
            steps.push(Step::Clear(Box::new(clear)));
        }
    }

    /// For a draw that has been accepted. `first` is a vertex, or with an index type, a byte.
    #[cold]
    pub(super) fn capture_draw(
        &self,
        state: &mut State,
        site: Site,
        mode: u32,
        [first, count]: [usize; 2],
        index_type: Option<u32>,
    ) {
        let is_wanted = state.capture.steps.is_some();
        let draw = is_wanted.then(|| describe::draw(state, site, mode, [first, count], index_type));
        let Some(draw) = draw.flatten() else { return };
        if matches!(self.journal.recording.get(), Recording::DrawStates | Recording::AllStates) {
            let texels = &mut DriverTexels { gl: self, state };
            self.journal.draw.set(Some(draw_state(&draw, self.canvas(state), texels)));
        }
        let numbers: usize = draw.uniforms.iter().map(|uniform| uniform.values.len() + 4).sum();
        state.capture.spend(size_of_val(&draw) + numbers * size_of::<f64>());
        if let Some(steps) = &mut state.capture.steps {
            steps.push(Step::Draw(Box::new(draw)));
        }
        self.target_will_change(state, site);
    }

    fn target_will_change(&self, state: &mut State, site: Site) {
        if let Some((texture, _)) = state.targets.bound().and_then(|bound| bound.color_texture()) {
            self.texels_will_change(state, Some(texture), Some(site));
        }
    }

    /// Comes before anything changes a texture's texels, or deletes it. If a pixel is being
    /// watched, the texels that it has read so far are fetched while they are still there.
    pub(crate) fn texels_will_change(
        &self,
        state: &mut State,
        texture: Option<Texture>,
        drawn_at: Option<Site>,
    ) {
        if let Some(pixel) = self.probe.watched.get()
            && let Some(story) = story()
        {
            (story.rehearse)(self, state, pixel);
        }
        if let Some(texture) = texture.and_then(|texture| state.textures.live.get_mut(&texture)) {
            (texture.contents, texture.drawn_at) = (state.capture.new_contents(), drawn_at);
        }
    }

    pub(super) fn rehearse(&self, state: &mut State, pixel: [u32; 2]) {
        // Until the next frame reaches the canvas, the last one is still on show.
        if let Some(Frame { canvas, steps }) =
            state.capture.shown.as_ref().filter(|_| !state.frame.is_fresh)
        {
            gles_pixel::fetch_texels(*canvas, steps, pixel, &mut DriverTexels { gl: self, state });
        }
        if let Some(steps) = &state.capture.steps {
            let fresh = &steps[state.capture.rehearsed..];
            gles_pixel::fetch_texels(
                self.canvas(state),
                fresh,
                pixel,
                &mut DriverTexels { gl: self, state },
            );
            state.capture.rehearsed = steps.len();
        }
    }

    /// Puts the frame on show, and looks for mistakes in it if it is among a run's first.
    pub(super) fn end_capture(&self, state: &mut State) {
        if std::mem::replace(&mut state.frame.is_captured, true) {
            return;
        }
        let frame =
            state.capture.take_steps().map(|steps| Frame { canvas: self.canvas(state), steps });
        if let Some(frame) = frame.as_ref().filter(|frame| frame.draws().next().is_some())
            && state.capture.inspections_left > 0
        {
            state.capture.inspections_left -= 1;
            // What follows from a mistake that has been explained needs no message of its own.
            if !self.journal.has_findings() {
                self.report_worked(inspect::mistakes(frame, &mut DriverTexels { gl: self, state }));
            }
        }
        // A frame that has left the canvas alone leaves the last one on show.
        if state.frame.is_fresh {
            state.capture.shown = frame;
        }
    }

    /// Says why the frame on show has just this colour.
    pub(super) fn explain_blank(&self, state: &State, colour: [u8; 3]) {
        if let Some(frame) = &state.capture.shown {
            let texels = &mut DriverTexels { gl: self, state };
            self.report_worked(inspect::why_blank(frame, colour, texels));
        }
    }

    fn report_worked(&self, findings: Vec<inspect::Finding>) {
        for inspect::Finding { fault, site } in findings {
            let mut finding = worked_out(fault);
            finding.spot = site.map(Spot::Call);
            self.journal.report("", finding);
        }
    }

    pub(crate) fn canvas(&self, state: &State) -> Canvas {
        Canvas {
            size: state.drawing_buffer.size.map(|side| side as u32),
            depth_bits: state.drawing_buffer.surface().bits[4] as u32,
            subpixel_bits: self.limits.subpixel_bits,
            largest_point: self.limits.largest_point,
        }
    }
}
