//! A lesson against its twin in a Chromium that is already running.

use super::measure::{medians, output, seconds};
use super::scratch::{LESSON, Scratch};
use crate::Result;
use crate::parity::Harness;
use crate::site::Site;
use base64::Engine;
use gles_record::Description;
use serde_json::{Value, json};
use std::process::Command;
use xtask::workspace::Workspace;
use xtask::{compile, files};

const SCRIPT: &str = "bench/bench.js";
pub const PHOTO_SIZE: [u32; 2] = [4000, 3000];

pub struct Chromium {
    harness: Harness,
    /// Each lesson's name with each of its scenes'.
    scenes: Vec<[Value; 2]>,
}

impl Chromium {
    /// Also leaves a photo in the scratch folder.
    pub fn start(workspace: &Workspace, scratch: &Scratch) -> Result<Self> {
        let (mut site, mut scenes) = (Site::shared(workspace)?, Vec::new());
        let lessons = workspace.select(None)?;
        for (lesson, program) in lessons.iter().zip(compile::lessons(workspace, &lessons)?) {
            let described: Value = output(Command::new(program?).arg("--describe"))?.parse()?;
            site.add_lesson(lesson, &described)?;
            let Description { scenes: own, .. } = serde_json::from_value(described)?;
            scenes.extend(own.iter().map(|scene| [json!(lesson.name), json!(scene.name)]));
        }
        site.add_file("photo.jpg", &scratch.photo());

        let harness = Harness::start(workspace, site)?;
        let photo = harness.call(SCRIPT, "makePhoto", &PHOTO_SIZE.map(Value::from))?;
        let photo = base64::prelude::BASE64_STANDARD
            .decode(photo.as_str().ok_or("the browser made no photo")?)?;
        std::fs::write(scratch.photo(), photo).map_err(files::cannot("write", &scratch.photo()))?;
        Ok(Self { harness, scenes })
    }

    /// Seconds per scene: the whole of `cargo xtask verify`, and a page load for each scene.
    pub fn scenes(&self, workspace: &Workspace) -> Result<[f64; 2]> {
        let times = medians(3, |_| {
            let ours = seconds(|| output(workspace.cargo().args(["xtask", "verify"])))?;
            Ok([ours, seconds(|| self.scenes.iter().try_for_each(|scene| self.load(scene)))?])
        })?;
        Ok(times.map(|total| total / self.scenes.len() as f64))
    }

    pub fn photo(&self, scratch: &Scratch) -> Result<[f64; 2]> {
        let mut run = scratch.sides[0].cargo("run");
        run.args(["--", "--screenshot", "screenshot.png", "--image"]).arg(scratch.photo());
        medians(7, |round| {
            // A new address each time, or Chromium would keep the decoded picture.
            let arguments = [
                json!(LESSON),
                json!("product"),
                json!(format!("/crates/gles-canvas/photo.jpg?{round}")),
            ];
            Ok([seconds(|| output(&mut run))?, seconds(|| self.load(&arguments))?])
        })
    }

    fn load(&self, arguments: &[Value]) -> Result {
        self.harness.reload()?;
        self.harness.call(SCRIPT, "screenshot", arguments).map(drop)
    }
}
