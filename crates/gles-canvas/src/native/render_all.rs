//! `--render-all`: every scene in one process, as files for `cargo xtask` to read.

use super::cli::Options;
use super::stage::Stage;
use crate::lesson::outcome::Result;
use crate::lesson::settings::{STILL_TIME, Settings};
use gles_record::{Text, text};
use std::fs;
use std::path::Path;

pub(super) fn run(mut stage: Stage, options: &Options, folder: &Path) -> Result {
    let write = |name: &str, json: String| {
        let file = folder.join(format!("{name}.json"));
        let path = file.display();
        fs::create_dir_all(folder)
            .and_then(|()| fs::write(&file, json))
            .map_err(|error| text!("can't write {path}: {error}", "无法写入 {path}：{error}"))
    };
    let lesson = &stage.player.lesson.description;
    write("lesson", serde_json::to_string(lesson)?)?;

    let only = options.flags().find(|(name, _)| *name == "scene").map(|(_, scene)| scene);
    for scene in lesson.scenes.iter().filter(|scene| only.is_none_or(|only| only == scene.name)) {
        let settings = Settings::new(lesson, options.flags().chain([("scene", &*scene.name)]))?;
        let seconds = settings.time.unwrap_or(STILL_TIME);
        let failure = stage.restart(settings.clone(), seconds).err();
        if failure.is_none() {
            let path = folder.join(format!("{}.png", scene.name));
            gles_image::save_png(&path, &stage.player.host.pixels()).map_err(Text::from)?;
        }
        let works_out = options.works_out_pixels && failure.is_none();
        write(&scene.name, serde_json::to_string(&stage.player.take_report(failure))?)?;
        if works_out {
            let grid = stage.work_out_grid(&settings, seconds)?;
            write(&format!("{}.pixels", scene.name), serde_json::to_string(&grid)?)?;
        }
    }
    Ok(())
}
