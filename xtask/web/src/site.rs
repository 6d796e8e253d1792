//! The files that a browser needs to run lessons, by their paths in a site:
//!
//! ```text
//! browser/        crates/gles-canvas/src/browser
//! assets/         the pictures
//! lessons/NAME/   lesson.json, webgl.js, shaders/, and the wasm build: lesson.js, lesson_bg.wasm
//!                 (in the book, also the larger story.js and story_bg.wasm)
//! ```

use crate::Result;
use serde_json::Value;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use xtask::files;
use xtask::workspace::{Lesson, Workspace};

/// A list of files. Nothing outside the list can be read through it.
#[derive(Clone, Default)]
pub struct Site(BTreeMap<String, Content>);

#[derive(Clone)]
enum Content {
    /// Read on each request, so that edits show.
    File(PathBuf),
    Text(String),
}

impl Site {
    /// `browser/` and `assets/`, which every lesson needs.
    pub fn shared(workspace: &Workspace) -> Result<Self> {
        let mut site = Self::default();
        site.add_folder("browser", &workspace.root.join("crates/gles-canvas/src/browser"))?;
        site.add_folder("assets", &workspace.root.join("assets"))?;
        site.0.retain(|path, _| ![".rs", ".toml", ".ts"].iter().any(|end| path.ends_with(end)));
        Ok(site)
    }

    /// Adds what the twin needs. `description` is the lesson's `--describe`.
    pub fn add_lesson(&mut self, lesson: &Lesson, description: &Value) -> Result {
        let folder = lesson_path(lesson);
        let mut shader_files = Vec::new();
        for file in files::list(&lesson.shaders)? {
            if xtask::is_shader(&file) {
                shader_files.push(file_name(&file));
                self.add_file(&format!("{folder}/shaders/{}", file_name(&file)), &file);
            }
        }
        let mut description = description.clone();
        description["shaderFiles"] = shader_files.into();
        self.add_text(&format!("{folder}/lesson.json"), description.to_string());
        self.add_file(&format!("{folder}/webgl.js"), &lesson.folder.join("webgl.js"));
        Ok(())
    }

    pub fn add_wasm(&mut self, lesson: &Lesson, wasm: &crate::wasm::Wasm) {
        for file in wasm.files() {
            self.add_file(&format!("{}/{}", lesson_path(lesson), file_name(&file)), &file);
        }
    }

    /// Adds everything in and below `folder`. `path` may be empty.
    pub fn add_folder(&mut self, path: &str, folder: &Path) -> Result {
        for entry in files::list(folder)? {
            let path = format!("{path}/{}", file_name(&entry));
            if entry.is_dir() {
                self.add_folder(&path, &entry)?;
            } else {
                self.add_file(path.trim_start_matches('/'), &entry);
            }
        }
        Ok(())
    }

    pub fn add_file(&mut self, path: &str, file: &Path) {
        self.0.insert(path.to_owned(), Content::File(file.to_owned()));
    }

    pub fn add_text(&mut self, path: &str, text: impl Into<String>) {
        self.0.insert(path.to_owned(), Content::Text(text.into()));
    }

    /// The same files, one or more folders down.
    pub fn under(self, folder: &str) -> Self {
        Self(self.0.into_iter().map(|(path, file)| (format!("{folder}/{path}"), file)).collect())
    }

    pub fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        match self.0.get(path).ok_or_else(|| format!("the site has no {path}"))? {
            Content::File(file) => fs::read(file).map_err(files::cannot("read", file)),
            Content::Text(text) => Ok(text.clone().into_bytes()),
        }
    }

    /// Writes every file under `folder`.
    pub fn save_in(&self, folder: &Path) -> Result {
        for path in self.0.keys() {
            let file = folder.join(path);
            files::create_folder(file.parent().unwrap_or(folder))?;
            fs::write(&file, self.read(path)?).map_err(files::cannot("write", &file))?;
        }
        Ok(())
    }
}

pub fn lesson_path(lesson: &Lesson) -> String {
    format!("lessons/{}", lesson.name)
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
