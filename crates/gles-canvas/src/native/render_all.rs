//! `--render-all`: every scene in one process, as files for `cargo xtask` to read.

use super::cli::Options;
use super::headless;
use super::stage::{Inputs, Stage};
use crate::settings::{STILL_TIME, Settings};
use crate::{Lesson, Result};
use std::fs;
use std::path::Path;

pub(super) fn run(lesson: &'static Lesson, options: &Options, folder: &Path) -> Result {
    let write = |name: &str, json: serde_json::Value| {
        let path = folder.join(format!("{name}.json"));
        fs::create_dir_all(folder)
            .and_then(|()| fs::write(&path, json.to_string()))
            .map_err(|error| format!("can't write {}: {error}", path.display()))
    };
    write("lesson", lesson.to_json())?;

    let inputs = Inputs::open(lesson, options)?;
    let mut stage = Stage::new(headless(options.api)?, inputs, options)?;
    let only = options.flags().find(|(name, _)| *name == "scene").map(|(_, scene)| scene);
    for scene in lesson.scenes.iter().filter(|scene| only.is_none_or(|only| only == scene.name)) {
        let settings = Settings::new(lesson, options.flags().chain([("scene", scene.name)]))?;
        let seconds = settings.time.unwrap_or(STILL_TIME);
        let failure = stage.restart(settings, seconds).err().map(|error| error.to_string());
        if failure.is_none() {
            let path = folder.join(format!("{}.png", scene.name));
            gles_image::save_png(&path, &stage.canvas.pixels())?;
        }
        let gl = stage.canvas.gl();
        let report =
            stage.page.report(failure.as_deref(), &gl.take_explanations(), &gl.take_calls());
        write(scene.name, report)?;
    }
    Ok(())
}
