//! A Chromium that is already running, with the plain page and a photo.

use crate::Result;
use crate::browser;
use crate::parity::Harness;
use crate::site::Site;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};
use xtask::workspace::{Lesson, Workspace};
use xtask::{Pixels, files};

pub const SCRIPT: &str = "bench/bench.js";
pub const PHOTO_SIZE: [u32; 2] = [4000, 3000];

pub struct Chromium {
    harness: Harness,
    pub photo: PathBuf,
}

impl Chromium {
    /// Leaves the photo in `folder`.
    pub fn start(workspace: &Workspace, lesson: &Lesson, folder: &Path) -> Result<Self> {
        let photo = folder.join("photo.jpg");
        let mut site = Site::shared(workspace)?;
        site.add_file("photo.jpg", &photo);
        site.add_text("plain.html", plain_page(workspace, lesson)?);

        let harness = Harness::start(workspace, site)?;
        let jpeg = harness.call(SCRIPT, "makePhoto", &PHOTO_SIZE.map(Value::from))?;
        let jpeg = BASE64_STANDARD.decode(jpeg.as_str().ok_or("the browser made no photo")?)?;
        fs::write(&photo, jpeg).map_err(files::cannot("write", &photo))?;
        Ok(Self { harness, photo })
    }

    /// Loads the plain page. Gives the seconds until it had its PNG, and that picture.
    pub fn plain_page(&self, has_photo: bool) -> Result<(f64, Pixels)> {
        let site = self.harness.tab.evaluate("location.origin")?;
        let site = site.as_str().ok_or("the page has no address")?;
        // A new address each time, or Chromium would keep the decoded picture.
        let photo = format!("?photo.jpg?{}", fastrand::u32(..));
        let query = if has_photo { &photo } else { "" };
        self.harness.tab.go_to(&format!("{site}/crates/gles-canvas/src/plain.html{query}"))?;
        let drawn = self.harness.tab.evaluate("await drawn")?;
        let seconds = drawn["seconds"].as_f64().ok_or("the plain page gave no time")?;
        Ok((seconds, browser::picture(&drawn["png"])?))
    }
}

/// The page with the lesson's shaders and pictures written into it.
fn plain_page(workspace: &Workspace, lesson: &Lesson) -> Result<String> {
    let mut page = include_str!("plain.html").to_owned();
    for name in ["quad.vert", "multiply.frag"] {
        let source = Value::from(files::read_text(&lesson.shaders.join(name))?);
        page = page.replace(&format!("{{{{{name}}}}}"), &source.to_string());
    }
    for (name, kind) in [("sky.jpg", "jpeg"), ("circle.gif", "gif")] {
        let file = workspace.root.join("assets").join(name);
        let data = BASE64_STANDARD.encode(fs::read(&file).map_err(files::cannot("read", &file))?);
        page =
            page.replace(&format!("{{{{{name}}}}}"), &format!("data:image/{kind};base64,{data}"));
    }
    Ok(page)
}
