//! Which files are shaders. The build script and xtask both include this file, because a shared
//! crate would be compiled a second time for the build script.

use std::path::Path;

/// Editors leave lock and backup files, such as `.#a.vert` and `a.vert~`, beside the real ones.
pub fn is_shader(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "vert" || ending == "frag")
        && path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b"."))
}
