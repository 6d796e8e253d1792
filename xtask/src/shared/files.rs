//! File operations whose errors name the file.

use crate::locale::language;
use crate::{Pixels, tr};
use gles_image::Encoded;
use gles_record::Text;
use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

const VERBS: [(&str, &str); 10] = [
    ("create", "创建"),
    ("lock", "锁定"),
    ("read", "读取"),
    ("remove", "删除"),
    ("run", "运行"),
    ("stop", "终止"),
    ("use", "使用"),
    ("watch", "监视"),
    ("write", "写入"),
    ("write in", "写入"),
];

/// For `map_err`: "cannot `verb` `path`: cause".
pub fn cannot<E: Display>(verb: &str, path: &Path) -> impl FnOnce(E) -> String {
    move |cause| {
        let path = path.display();
        match VERBS.iter().find(|(english, _)| *english == verb) {
            Some((_, chinese)) => {
                tr!("cannot {verb} {path}: {cause}", "无法{chinese} {path}：{cause}")
            }
            None => format!("cannot {verb} {path}: {cause}"),
        }
    }
}

pub fn in_words(error: gles_image::Error) -> String {
    Text::from(error).get(language()).clone()
}

pub fn read_text(path: &Path) -> Result<String, String> {
    fs::read_to_string(path).map_err(cannot("read", path))
}

pub fn read_picture(path: &Path) -> Result<Pixels, String> {
    Encoded::open(path).and_then(Encoded::decode).map_err(in_words)
}

pub fn create_folder(path: &Path) -> Result<(), String> {
    fs::create_dir_all(path).map_err(cannot("create", path))
}

/// Replaces a file in one step, and makes its folder. An unchanged file keeps its date, for cargo.
pub fn write_text(path: &Path, text: &str) -> Result<(), String> {
    if fs::read(path).is_ok_and(|earlier| earlier == text.as_bytes()) {
        return Ok(());
    }
    path.parent().map_or(Ok(()), create_folder)?;
    gles_image::write_file(path, text.as_bytes()).map_err(in_words)
}

/// What is in `folder`, sorted. A folder that doesn't exist is empty.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>, String> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let paths = fs::read_dir(folder).and_then(|entries| entries.map(|e| Ok(e?.path())).collect());
    let mut paths: Vec<_> = paths.map_err(cannot("read", folder))?;
    paths.sort();
    Ok(paths)
}

/// A new folder in `parent` that no other run shares. It is removed when dropped.
pub fn scratch_in(parent: &Path, prefix: &str) -> Result<TempDir, String> {
    create_folder(parent)?;
    tempfile::Builder::new().prefix(prefix).tempdir_in(parent).map_err(cannot("write in", parent))
}

/// The PNG files in `folder`, sorted.
pub fn list_pictures(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let mut paths = list(folder)?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "png"));
    Ok(paths)
}
