//! Whether a framebuffer misses its depth buffer.
//!
//! A blur with the depth test left on needs none, so the state alone proves nothing. Instead, the
//! draws are repeated on two spare framebuffers, one with depth and one without, and compared.

use crate::constants::*;
use crate::context::Gl;
use crate::explain::*;
use crate::state::State;
use crate::state::passes::DepthTrial;
use crate::state::pipeline::Pipeline;
use crate::state::surface::Surface;
use glow::{HasContext, PixelPackData, PixelUnpackData};

/// A larger framebuffer isn't tried, as the spares would take too much memory.
const MOST_PIXELS: i64 = 2048 * 2048;

impl Gl {
    /// Repeats a draw that tests depth on a surface without any, if this pass is being tried.
    #[cold]
    pub(super) fn try_with_depth(&self, state: &mut State, site: Site, draw: &dyn Fn()) {
        let Some(surface) = state.plan.as_ref().map(|plan| plan.surface) else { return };
        // Layers at one depth are drawn in order on purpose, so those pass.
        let func = match state.pipeline.depth_func {
            LESS | LEQUAL => LEQUAL,
            GREATER | GEQUAL => GEQUAL,
            _ => return,
        };
        if !std::mem::replace(&mut state.passes.is_counted, true)
            && let Some(object) = state.targets.bound_mut()
        {
            // A turning shape may hide nothing at first, so later passes are tried, ever more rarely.
            object.depthless_passes = object.depthless_passes.saturating_add(1);
            let pixels = i64::from(surface.size[0]) * i64::from(surface.size[1]);
            if [1, 8, 64, 512].contains(&object.depthless_passes) && pixels <= MOST_PIXELS {
                state.passes.trial = self.start_depth_trial(state, surface, site).ok();
            }
        }
        let Some(trial) = &state.passes.trial else { return };
        unsafe {
            self.driver.depth_func(func);
            for (spare, _) in trial.spares {
                self.driver.bind_framebuffer(FRAMEBUFFER, Some(spare));
                draw();
            }
            self.driver.depth_func(state.pipeline.depth_func);
        }
        self.rebind_target(state);
    }

    fn start_depth_trial(
        &self,
        state: &State,
        surface: Surface,
        first_draw: Site,
    ) -> Result<DepthTrial, String> {
        let (driver, [width, height]) = (self.driver, surface.size);
        let fresh = Pipeline { clear_depth: state.pipeline.clear_depth, ..Pipeline::new([0; 2]) };
        // SAFETY: the uploads have no data, so the driver reads none.
        unsafe {
            let depth = driver.create_renderbuffer()?;
            driver.bind_renderbuffer(RENDERBUFFER, Some(depth));
            driver.renderbuffer_storage(RENDERBUFFER, DEPTH_COMPONENT16, width, height);
            let spare =
                || Ok::<_, String>((driver.create_framebuffer()?, driver.create_texture()?));
            let spares = [spare()?, spare()?];
            for ((framebuffer, texture), depth) in spares.into_iter().zip([Some(depth), None]) {
                let (color, none) = (Some(texture), PixelUnpackData::Slice(None));
                driver.bind_texture(TEXTURE_2D, color);
                let (internal, ty) = (RGBA as i32, UNSIGNED_BYTE);
                driver.tex_image_2d(TEXTURE_2D, 0, internal, width, height, 0, RGBA, ty, none);
                driver.bind_framebuffer(FRAMEBUFFER, Some(framebuffer));
                driver.framebuffer_texture_2d(FRAMEBUFFER, COLOR_ATTACHMENT0, TEXTURE_2D, color, 0);
                driver.framebuffer_renderbuffer(FRAMEBUFFER, DEPTH_ATTACHMENT, RENDERBUFFER, depth);
                self.clear_all(state, &fresh);
            }
            let bound = state.texture_on(state.active_unit, TEXTURE_2D);
            driver.bind_texture(TEXTURE_2D, bound.map(|(_, texture)| texture.raw));
            Ok(DepthTrial { surface, first_draw, spares, depth })
        }
    }

    /// Compares the two pictures, if a trial is running.
    pub(crate) fn end_depth_trial(&self, state: &mut State) {
        state.passes.is_counted = false;
        let Some(trial) = state.passes.trial.take() else { return };
        let (driver, [width, height]) = (self.driver, trial.surface.size);
        let [with, without] = trial.spares.map(|(framebuffer, texture)| {
            let mut pixels = vec![0; width as usize * height as usize * 4];
            let out = PixelPackData::Slice(Some(&mut pixels));
            // SAFETY: with an alignment of 4, RGBA rows have no padding, so they just fill `pixels`.
            unsafe {
                driver.bind_framebuffer(FRAMEBUFFER, Some(framebuffer));
                driver.pixel_store_i32(PACK_ALIGNMENT, 4);
                driver.read_pixels(0, 0, width, height, RGBA, UNSIGNED_BYTE, out);
                driver.pixel_store_i32(PACK_ALIGNMENT, state.pipeline.pack_alignment);
                driver.delete_framebuffer(framebuffer);
                driver.delete_texture(texture);
            }
            pixels
        });
        unsafe { driver.delete_renderbuffer(trial.depth) };
        self.rebind_target(state);
        if let Some(framebuffer) = trial.surface.framebuffer.filter(|_| with != without) {
            let pixels = with.chunks(4).zip(without.chunks(4)).filter(|(a, b)| a != b).count();
            let problem =
                TargetProblem::NoDepthBuffer { framebuffer, size: [width, height], pixels };
            self.journal.report("", found(problem.into()).at(trial.first_draw));
        }
    }
}
