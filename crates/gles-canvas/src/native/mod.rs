//! The native host: a window, or a headless context and a PNG.

mod cli;
mod console;
#[cfg(not(any(windows, target_os = "macos")))]
mod desktop;
pub(crate) mod driver;
mod event_loop;
pub(crate) mod headless;
mod input;
mod keys;
mod pictures;
mod pixel;
mod places;
mod playback;
mod render_all;
mod shader_files;
mod shader_watch;
mod shown;
#[cfg(all(test, target_os = "linux"))]
mod soak;
mod stage;
#[cfg(all(test, target_os = "linux"))]
mod tests;
mod window;

use crate::lesson::declaration::Lesson;
use crate::lesson::outcome::Result;
use crate::lesson::settings::STILL_TIME;
use cli::{Options, Task};
use gles_record::{Text, text};
use stage::{Inputs, Stage};
use std::ffi::OsString;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};

pub(crate) fn main(lesson: &'static Lesson) -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    let is_control = lesson.description.controls.iter().any(|control| control.name == "lang");
    console::set_language(gles_cli::language_of(if is_control { &[] } else { &arguments }));
    match run(lesson, arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            console::error(&Text::of_error(error));
            ExitCode::FAILURE
        }
    }
}

fn run(lesson: &'static Lesson, arguments: Vec<OsString>) -> Result {
    // A second context would take the first one's place while its `Gl` is still about.
    static HAS_RUN: AtomicBool = AtomicBool::new(false);
    if HAS_RUN.swap(true, Ordering::Relaxed) {
        return Err(text!("a program can call run only once", "一个程序只能调用一次 run").into());
    }
    lesson.check()?;
    let options = cli::parse(&lesson.description, arguments);
    let inputs = || Inputs::open(lesson, &options);
    match &options.task {
        Task::ListScenes => lesson.description.scenes.iter().for_each(|s| console::print(&s.name)),
        Task::Describe => console::print(serde_json::to_string(&lesson.description)?),
        Task::RenderAll(folder) => {
            render_all::run(headless_stage(inputs()?, &options)?, &options, folder)?
        }
        Task::Screenshot(file) => {
            let stage = draw_headless(inputs()?, &options)?;
            gles_image::save_png(file, &stage.player.host.pixels()).map_err(Text::from)?;
        }
        Task::Pixel => _ = draw_headless(inputs()?, &options)?,
        Task::Window => {
            let inputs = inputs()?;
            let no_window = match event_loop::connect() {
                Ok(connection) => event_loop::run(connection, inputs, &options)?,
                Err(why) => Some((inputs, why)),
            };
            if let Some((inputs, why)) = no_window {
                console::note(
                    &text!("drawing to a file, as {why}", "改为绘制到文件，因为{why}"; why),
                );
                draw_headless(inputs, &options)?.save_screenshot()?;
            }
        }
    }
    Ok(())
}

fn headless_stage(inputs: Inputs, options: &Options) -> Result<Stage, Text> {
    // SAFETY: `run` happens once in a process, and puts a lesson on only one context.
    Stage::new(unsafe { headless::headless(options.api) }?, inputs, options)
}

fn draw_headless(inputs: Inputs, options: &Options) -> Result<Stage, Text> {
    let mut stage = headless_stage(inputs, options)?;
    let seconds = options.settings.time.unwrap_or(STILL_TIME);
    stage.player.host.watch_pixel(options.pixel);
    let result = stage.restart(options.settings.clone(), seconds);
    stage.print_news();
    result?;
    options.pixel.map(|pixel| stage.print_story(pixel)).transpose()?;
    Ok(stage)
}
