//! The folder that the reader named. It gets the whole crate or nothing, and only if it is empty.

use crate::original::Files;
use gles_record::text;
use std::fs;
use std::path::{Path, PathBuf};
use xtask::{Result, files, playground};

pub struct Destination(PathBuf);

impl Destination {
    pub fn new(folder: &Path) -> Result<Self> {
        let destination = Self(std::path::absolute(folder).map_err(files::cannot("use", folder))?);
        destination.check_is_free().map(|()| destination)
    }

    fn check_is_free(&self) -> Result {
        let (folder, shown) = (&self.0, self.0.display());
        if folder.symlink_metadata().is_ok()
            && !(folder.is_dir() && files::list(folder)?.is_empty())
        {
            return Err(text!(
                "{shown} is already there and is no empty folder, so it was left as it is. Name a new folder.",
                "{shown} 已经存在，而且不是空文件夹，没有做任何改动。请指定一个新的文件夹。",
            )
            .into());
        }
        Ok(())
    }

    /// The folder's name, as nearly as a crate can have it. `taken` are its dependencies' names.
    pub fn crate_name(&self, taken: &[String]) -> String {
        let name = self.0.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
        let parts = name
            .split(|c: char| !c.is_ascii_alphanumeric() && c != '_')
            .filter(|part| !part.is_empty());
        let name = parts.collect::<Vec<_>>().join("-");
        let is_free =
            |name: &String| !name.ends_with('-') && playground::check_name(name, taken).is_ok();
        [name.clone(), format!("my-{name}")].into_iter().find(is_free).unwrap_or("ejected".into())
    }

    /// `finish` works on the draft, before it is put in place.
    pub fn write(&self, contents: &Files, finish: impl FnOnce(&Path)) -> Result {
        self.check_is_free()?;
        let (folder, is_new) = (&self.0, !self.0.exists());
        let draft =
            files::scratch_in(folder.parent().filter(|_| is_new).unwrap_or(folder), ".eject-")?;
        write_files(draft.path(), contents)?;
        finish(draft.path());
        if is_new {
            // A rename never replaces a folder that has anything in it.
            return Ok(fs::rename(draft.path(), folder).map_err(files::cannot("create", folder))?);
        }
        // The empty folder itself stays, since a shell may be standing in it.
        let entries = files::list(draft.path())?;
        let place = |entry: &Path| folder.join(entry.file_name().unwrap_or_default());
        for (moved, entry) in entries.iter().enumerate() {
            if let Err(error) = fs::rename(entry, place(entry)) {
                entries[..moved].iter().for_each(|entry| drop(fs::rename(place(entry), entry)));
                return Err(files::cannot("write in", folder)(error).into());
            }
        }
        Ok(())
    }
}

pub fn write_files(folder: &Path, contents: &Files) -> Result {
    for (path, bytes) in contents {
        let path = folder.join(path);
        files::create_folder(path.parent().unwrap_or(folder))?;
        fs::write(&path, bytes).map_err(files::cannot("write", &path))?;
    }
    Ok(())
}
