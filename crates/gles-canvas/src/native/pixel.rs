//! A pixel's story in the terminal: for `--pixel`, and for a click in the window.

use super::console;
use super::stage::Stage;
use crate::lesson::settings::Settings;
use gles_layer::Telling;
use gles_record::{Text, WorkedPixel, text};

/// `--record pixels` works out this many pixels a side. It is prime, so as to fall on no pattern.
const GRID: u32 = 13;

/// What to say when the frame on show wasn't captured.
pub(super) fn why_no_story() -> Text {
    text!(
        "this picture can't be explained: its frame is too large to keep, or was drawn before you asked. Ask again after the next one is drawn",
        "无法解释这个画面：这一帧太大，无法保存，或者在你提问之前就已画好。请等下一帧画好后再问"
    )
}

impl Stage {
    /// `None` if the frame on show wasn't captured.
    pub fn story(&self, pixel: [u32; 2]) -> Option<Telling> {
        self.player.host.tell_pixel(pixel, console::language(), false)
    }

    /// Prints the story of a pixel that was watched while the picture was drawn.
    pub fn print_story(&self, [x, y]: [u32; 2]) -> Result<(), Text> {
        let [width, height] = self.player.host.size();
        if x >= width || y >= height {
            let (right, bottom) = (width - 1, height - 1);
            return Err(text!(
                "--pixel {x},{y} is outside the {width}x{height} canvas, which runs from 0,0 at the top left to {right},{bottom}",
                "--pixel {x},{y} 在 {width}x{height} 的画布之外：画布从左上角的 0,0 到 {right},{bottom}"
            ));
        }
        console::print(self.story([x, y]).ok_or_else(why_no_story)?);
        Ok(())
    }

    /// For tools: a grid of the picture's pixels, each worked out and as drawn.
    pub fn work_out_grid(
        &mut self,
        settings: &Settings,
        seconds: f32,
    ) -> Result<Vec<WorkedPixel>, Text> {
        let (host, mut grid) = (self.player.host, Vec::new());
        let [width, height] = host.size();
        for n in 0..GRID * GRID {
            let pixel = [(n % GRID, width), (n / GRID, height)]
                .map(|(at, side)| (3 * at + 1) * side / (3 * GRID));
            let mut worked = host.work_out(pixel);
            if worked.as_ref().is_none_or(|it| it.worked.is_none()) {
                host.watch_pixel(Some(pixel));
                self.restart(settings.clone(), seconds)?;
                host.watch_pixel(None);
                worked = host.work_out(pixel);
            }
            grid.push(worked.ok_or_else(why_no_story)?);
        }
        Ok(grid)
    }
}
