//! The native host: a window, or a headless context and a PNG.

mod canvas;
mod cli;
mod console;
#[cfg(not(any(windows, target_os = "macos")))]
mod desktop;
mod driver;
mod keys;
mod pictures;
mod playback;
mod render_all;
mod shader_files;
#[cfg(all(test, target_os = "linux"))]
mod soak;
mod stage;
mod view;
mod window;

pub use canvas::Canvas;
pub use driver::{ApiChoice, headless};

use crate::settings::STILL_TIME;
use crate::{ExitCode, Lesson, Result};
use cli::{Options, Task};
use console::{complain, say};
use stage::{Inputs, Stage};

pub(crate) fn main(lesson: &'static Lesson) -> ExitCode {
    match run(lesson) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            complain(format_args!("error: {error}"));
            ExitCode::FAILURE
        }
    }
}

fn run(lesson: &'static Lesson) -> Result {
    lesson.check()?;
    let options = cli::parse(lesson, std::env::args_os().collect());
    match &options.task {
        Task::ListScenes => lesson.scenes.iter().for_each(|scene| say(scene.name)),
        Task::Describe => say(lesson.to_json()),
        Task::RenderAll(folder) => render_all::run(lesson, &options, folder)?,
        Task::Screenshot(file) => {
            let stage = draw_headless(Inputs::open(lesson, &options)?, &options)?;
            gles_image::save_png(file, &stage.canvas.pixels())?;
        }
        Task::Window => {
            let inputs = Inputs::open(lesson, &options)?;
            match window::connect() {
                Ok(event_loop) => window::run(event_loop, inputs, &options)?,
                Err(why) => {
                    complain(format_args!("note: drawing to a file, as {why}"));
                    draw_headless(inputs, &options)?.save_screenshot()?;
                }
            }
        }
    }
    Ok(())
}

fn draw_headless(inputs: Inputs, options: &Options) -> Result<Stage> {
    let mut stage = Stage::new(headless(options.api)?, inputs, options)?;
    let seconds = options.settings.time.unwrap_or(STILL_TIME);
    let result = stage.restart(options.settings.clone(), seconds);
    stage.print_news();
    result.map(|()| stage)
}
