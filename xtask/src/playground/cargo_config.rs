//! The settings that make plain `cargo run` and `cargo xtask` work anywhere in a copy.

use crate::files;
use crate::manifest::quoted;
use std::path::Path;

pub const FILE: &str = ".cargo/config.toml";

/// `lesson!()` reads `GLES_COPY_FOLDER`, so cargo builds a copy again when its folder is another.
/// Cargo goes by the package's name, and would otherwise run the program of a namesake.
pub const OF_A_COPY: &str = r#"# In this folder, cargo reuses what the lessons have compiled.
[build]
target-dir = "../../target"

# This makes cargo notice when the folder is renamed or duplicated.
[env]
GLES_COPY_FOLDER = { value = ".", relative = true }
"#;

/// What version 0.1.0 wrote. Its alias works only in the copy's top folder.
const OF_AN_EARLY_COPY: &str = r#"# In this folder, cargo reuses what the lessons have compiled, and `cargo xtask` works.
[build]
target-dir = "../../target"

[alias]
xtask = "run --quiet --manifest-path ../../Cargo.toml --package xtask --"
"#;

/// Writes the playground's own settings, and renews each copy's unless the reader has edited them.
pub fn renew(root: &Path, playground: &Path) -> Result<(), String> {
    // An alias takes a path from the current folder, so only an absolute one holds at every depth.
    // Only the array form can hold a space, and cargo won't let it replace the checkout's string.
    let manifest = quoted(&root.join("Cargo.toml").to_string_lossy());
    let aliases = format!(
        "# `cargo xtask` writes this file, so that it works in every folder below.\n\
         [alias]\n\
         xtask = \"xtask-of-checkout\"\n\
         xtask-of-checkout = [\"run\", \"--quiet\", \"--manifest-path\", {manifest}, \"--package\", \"xtask\", \"--\"]\n"
    );
    files::write_text(&playground.join(FILE), &aliases)?;
    for file in files::list(playground)?.iter().map(|copy| copy.join(FILE)) {
        if files::read_text(&file).is_ok_and(|text| text == OF_AN_EARLY_COPY) {
            files::write_text(&file, OF_A_COPY)?;
        }
    }
    Ok(())
}
