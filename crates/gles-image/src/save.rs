//! Writes files so that a failure never costs the reader an earlier one.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use gles_texels::Pixels;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder, ImageFormat};
use tempfile::NamedTempFile;

use crate::error::{Cause, Error, Result};

/// Saves a PNG quickly, through [`write_file`]. A name that asks for another format is refused.
pub fn save_png(path: &Path, pixels: &Pixels) -> Result<()> {
    if let Some(extension) = path.extension()
        && ImageFormat::from_extension(extension).is_some_and(|format| format != ImageFormat::Png)
    {
        return Err(Error::saving(path.display(), Cause::NotPng(extension.display().to_string())));
    }
    write_file(path, &encode(path, pixels, CompressionType::Fast)?)
}

/// Saves a PNG with the best compression, for files that are committed.
pub fn save_small_png(path: &Path, pixels: &Pixels) -> Result<()> {
    write_file(path, &encode(path, pixels, CompressionType::Best)?)
}

/// Saves under the first free name of `stem.png`, `stem-2.png` and so on, and returns that name.
pub fn save_new_png(stem: &Path, pixels: &Pixels) -> Result<PathBuf> {
    let bytes = encode(stem, pixels, CompressionType::Fast)?;
    let mut number = 1;
    loop {
        let mut path = stem.to_owned();
        let ending = if number == 1 { ".png".to_owned() } else { format!("-{number}.png") };
        path.as_mut_os_string().push(ending);
        match create_new(&path, &bytes) {
            Ok(()) => return Ok(path),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(Error::saving(path.display(), error.into())),
        }
    }
}

/// Replaces the file that `path` leads to in one step, or leaves it as it was.
///
/// A device or a pipe, such as `/dev/stdout`, is written to rather than replaced.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    let written = match fs::metadata(path) {
        Ok(earlier) if earlier.is_dir() => {
            return Err(Error::saving(path.display(), Cause::Folder));
        }
        Ok(earlier) if !earlier.is_file() => fs::write(path, bytes),
        // A rename would get past a read-only file, so check that it may be written.
        Ok(earlier) => (File::options().write(true).open(path).map(drop))
            .and_then(|()| replace(path, bytes, Some(earlier.permissions()))),
        Err(error) if error.kind() == ErrorKind::NotFound => replace(path, bytes, None),
        Err(error) => Err(error),
    };
    written.map_err(|error| Error::saving(path.display(), error.into()))
}

fn encode(path: &Path, pixels: &Pixels, compression: CompressionType) -> Result<Vec<u8>> {
    let colour = if pixels.has_alpha { ExtendedColorType::Rgba8 } else { ExtendedColorType::Rgb8 };
    let mut bytes = Vec::new();
    PngEncoder::new_with_quality(&mut bytes, compression, FilterType::Adaptive)
        .write_image(&pixels.data, pixels.width, pixels.height, colour)
        .map_err(|error| Error::saving(path.display(), io::Error::other(error).into()))?;
    Ok(bytes)
}

fn create_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(bytes);
    written.inspect_err(|_| drop(fs::remove_file(path)))
}

fn replace(path: &Path, bytes: &[u8], permissions: Option<fs::Permissions>) -> io::Result<()> {
    let path = follow_links(path);
    let mut draft = draft_beside(&path)?;
    draft.as_file_mut().write_all(bytes)?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
        // Some file systems report a full disk only now, while the earlier file is still there.
        draft.as_file().sync_data()?;
    }
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}

/// Unlike `canonicalize`, this follows a link to a file that doesn't exist yet.
/// `write_file` has already been refused if the links form a circle.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    while let Ok(target) = fs::read_link(&path) {
        path.pop();
        path.push(target);
    }
    path
}

/// `File::create_new` gives ordinary permissions, where tempfile's own files are private.
fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new("."));
    tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))
}
