//! What a copy remembers about its exercise. It is kept in the copy, so a fresh copy starts afresh.

use crate::catalogue::Exercise;
use crate::{files, sources};
use std::fs;
use std::path::Path;
use std::time::SystemTime;

/// An empty file, dated when the copy was last found right.
const SOLVED: &str = ".solved";
const HINTS_SEEN: &str = ".hints-seen";
/// The names and checksums of the pictures that the copy was to draw when it was made.
const WANTED: &str = ".wanted-pictures";

pub struct Progress<'a>(pub &'a Path);

impl Progress<'_> {
    pub fn is_solved(&self) -> bool {
        self.0.join(SOLVED).exists()
    }

    pub fn set_solved(&self, is_solved: bool) -> Result<(), String> {
        let marker = self.0.join(SOLVED);
        if is_solved {
            let dated = fs::File::create(&marker).and_then(|f| f.set_modified(SystemTime::now()));
            dated.map_err(files::cannot("write", &marker))
        } else if marker.exists() {
            fs::remove_file(&marker).map_err(files::cannot("remove", &marker))
        } else {
            Ok(())
        }
    }

    /// Counts one more hint as seen, up to `all`, and gives the count.
    pub fn see_hint(&self, all: usize) -> Result<usize, String> {
        let counter = self.0.join(HINTS_SEEN);
        let seen = files::read_text(&counter).ok().and_then(|text| text.trim().parse().ok());
        let seen = seen.unwrap_or(0_usize).saturating_add(1).min(all);
        files::write_text(&counter, &seen.to_string()).map(|()| seen)
    }

    pub fn note_wanted_pictures(&self, exercise: &Exercise) -> Result<(), String> {
        files::write_text(&self.0.join(WANTED), &wanted_pictures(exercise)?)
    }

    /// False for a copy that is too old to have noted them.
    pub fn wanted_pictures_changed(&self, exercise: &Exercise) -> bool {
        let then = files::read_text(&self.0.join(WANTED));
        then.is_ok_and(|then| wanted_pictures(exercise).is_ok_and(|now| now != then))
    }

    /// Whether the copy was solved, and none of its sources has been saved or removed since.
    pub fn is_untouched_since_solved(&self) -> bool {
        let date = |path: &Path| path.metadata().and_then(|metadata| metadata.modified()).ok();
        let Some(solved) = date(&self.0.join(SOLVED)) else { return false };
        let mut paths = vec![self.0.join("src"), self.0.join("shaders"), self.0.join("Cargo.toml")];
        while let Some(path) = paths.pop() {
            if date(&path).is_none_or(|saved| saved >= solved) {
                return false;
            }
            if path.is_dir() {
                let inside = files::list(&path).unwrap_or_default().into_iter();
                paths.extend(inside.filter(|path| path.is_dir() || sources::is_source(path)));
            }
        }
        true
    }
}

fn wanted_pictures(exercise: &Exercise) -> Result<String, String> {
    let mut listed = String::new();
    for picture in exercise.wanted_pictures()? {
        let bytes = fs::read(&picture).map_err(files::cannot("read", &picture))?;
        let name = picture.file_name().unwrap_or_default().display();
        listed += &format!("{:08x} {name}\n", crc32fast::hash(&bytes));
    }
    Ok(listed)
}
