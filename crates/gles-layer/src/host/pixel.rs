//! Asking a pixel of the picture on show why it has its colour.

use super::frames::Host;
use crate::capture::DriverTexels;
use gles_pixel::{Story, Telling, Texels};
use gles_record::{Language, WorkedPixel};

impl Host {
    /// Whether the calls that follow are captured. They are after each reset, and for as long as a
    /// pixel is watched.
    pub fn set_capturing(&self, is_on: bool) {
        let is_on = is_on || self.gl.probe.watched.get().is_some();
        let state = &mut *self.gl.state.borrow_mut();
        state.capture.is_on = is_on;
        match (is_on, state.frame.is_fresh) {
            (false, _) => state.capture.steps = None,
            // Nothing that reaches the canvas has been missed.
            (true, false) => _ = state.capture.steps.get_or_insert_default(),
            (true, true) => {}
        }
    }

    /// Keeps the texels that this pixel reads from now on, even if the program overwrites them.
    pub fn watch_pixel(&self, pixel: Option<[u32; 2]>) {
        self.gl.probe.watched.set(pixel);
    }

    /// Gives `read` the story of a pixel of the last frame, and the colour that the driver drew
    /// there. `None` if that frame wasn't captured, or the pixel, which counts from the top left,
    /// is outside it.
    fn with_story<T>(
        &self,
        pixel: [u32; 2],
        read: impl FnOnce(&Story, [u8; 3], &mut dyn Texels) -> T,
    ) -> Option<T> {
        let state = &*self.gl.state.borrow();
        let frame = state.capture.shown.as_ref()?;
        let [width, height] = frame.canvas.size;
        let row = self.read_rows(state, (height.checked_sub(pixel[1])?.checked_sub(1)?) as i32, 1);
        let drawn = *row[pixel[0].min(width) as usize * 4..].first_chunk()?;
        let mut texels = DriverTexels { gl: &self.gl, state };
        let story = gles_pixel::tell(frame, pixel, drawn, &mut texels);
        Some(read(&story, drawn, &mut texels))
    }

    /// Only a story's result, to hold against the driver's.
    pub fn work_out(&self, pixel: [u32; 2]) -> Option<WorkedPixel> {
        self.with_story(pixel, |story, drawn, _| WorkedPixel {
            pixel,
            worked: story.colour.ok(),
            drawn,
            agrees: story.difference(drawn).is_some_and(|by| by <= Story::ROUNDING),
            has_leeway: story.leeway().is_some(),
            is_covered: story.fragments().next().is_some(),
        })
    }

    /// A pixel's story in words, and for a page, with figures.
    pub fn tell_pixel(
        &self,
        pixel: [u32; 2],
        language: Language,
        has_figures: bool,
    ) -> Option<Telling> {
        self.with_story(pixel, |story, drawn, texels| {
            Telling::of(story, drawn, language, has_figures.then_some(texels))
        })
    }
}
