//! The picture is empty, and no rule was broken.

use super::frames::Host;
use crate::capture::story;
use crate::state::State;

impl Host {
    /// Says why the picture has nothing in it, unless something has been explained. It reads the
    /// picture back, so it is for a program's first frame, just before `end_frame`.
    pub fn explain_if_blank(&self) {
        let (gl, state) = (&self.gl, &mut *self.gl.state.borrow_mut());
        gl.inspect_finished_frame(state);
        if let Some(story) = story() {
            (story.end_capture)(gl, state);
        }
        // A program may work in a framebuffer and read the result, with nothing to show.
        let only_computes = state.frame.is_offscreen_read && state.frame.last_draw.is_none();
        if gl.journal.has_findings() || only_computes {
            return;
        }
        let Some(color) = self.blank_color(state) else { return };
        match story() {
            Some(story) => (story.explain_blank)(gl, state, color),
            None => state.capture.wants_story = true,
        }
    }

    /// Whether the picture was empty, and this build lacks what it takes to say why.
    pub fn wants_story(&self) -> bool {
        self.gl.state.borrow().capture.wants_story
    }

    /// Whether the frame so far has left nothing in the picture.
    pub fn is_blank(&self) -> bool {
        self.blank_color(&self.gl.state.borrow()).is_some()
    }

    fn blank_color(&self, state: &State) -> Option<[u8; 3]> {
        let color = self.only_color(state)?;
        let is_background = (0..3).all(|channel| {
            let cleared = state.frame.background[channel].clamp(0.0, 1.0) * 255.0;
            (cleared - f32::from(color[channel])).abs() <= 1.0
        });
        // A program that only clears to a colour is a proper first program.
        (color == [0; 3] || is_background && state.frame.last_draw.is_some()).then_some(color)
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
