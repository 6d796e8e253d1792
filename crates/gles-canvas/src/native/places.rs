//! Where a program's own files are now, which need not be where they were when it was built.

use crate::lesson::declaration::Lesson;
use std::env;
use std::path::{Path, PathBuf};

/// The folder of the program's `Cargo.toml`.
pub(super) fn crate_folder(lesson: &Lesson) -> PathBuf {
    shortened(&folder_from_cargo(lesson).unwrap_or(lesson.folder.into()))
}

/// The folder to read shaders from. An installed lesson has none: it keeps the shaders that it was
/// built with, even if the checkout has moved on.
pub(super) fn shader_folder(lesson: &Lesson) -> Option<PathBuf> {
    let (built_from, embedded) = (Path::new(lesson.shaders.0), lesson.shaders.1);
    if embedded.is_empty() {
        let within_crate = built_from.strip_prefix(lesson.folder).unwrap_or(built_from);
        return Some(crate_folder(lesson).join(within_crate));
    }
    // A lesson's crate lies in its checkout, and so does the usual target folder. Cargo doesn't
    // build again after the checkout has been moved or copied.
    let within_checkout =
        Path::new(built_from.parent()?.file_name()?).join(built_from.file_name()?);
    let program = env::current_exe().ok()?;
    let profile = program.parent()?.file_name()?;
    // `cargo install` puts it in a `bin`, and a `shaders` folder above that is someone else's.
    let starts =
        folder_from_cargo(lesson).into_iter().chain((profile != "bin").then(|| program.clone()));
    let mut nearby = starts.filter_map(|start| {
        start.ancestors().map(|folder| folder.join(&within_checkout)).find(|path| path.is_dir())
    });
    let is_in_target = profile == "debug" || profile == "release";
    nearby.next().or(is_in_target.then(|| built_from.into())).map(|folder| shortened(&folder))
}

/// `cargo run` and `cargo test` say where the crate is.
fn folder_from_cargo(lesson: &Lesson) -> Option<PathBuf> {
    // Without this check, it could be the crate of a tool that started the program.
    let is_ours = env::var("CARGO_PKG_NAME").is_ok_and(|name| name == lesson.description.name);
    env::var_os("CARGO_MANIFEST_DIR").filter(|_| is_ours).map(PathBuf::from)
}

/// The path from the working directory, if it is within it.
fn shortened(path: &Path) -> PathBuf {
    path.strip_prefix(env::current_dir().unwrap_or_default()).unwrap_or(path).to_owned()
}
