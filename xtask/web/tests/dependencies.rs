//! `cargo xtask book` builds in the lessons' target folder, to reuse what they have compiled.

use std::collections::BTreeSet;
use xtask::workspace::Workspace;

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "the features are matched only on Linux")]
fn the_books_tool_has_the_lessons_versions_and_features() {
    let workspace = Workspace::find().unwrap();
    let packages = |selection: &[&str]| -> BTreeSet<String> {
        let mut tree = workspace.cargo();
        tree.args(["tree", "--prefix", "none", "--format", "{p} {f}", "--edges", "normal,build"]);
        let output = tree.args(selection).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let text = String::from_utf8(output.stdout).unwrap();
        text.lines().map(|line| line.trim_end_matches(" (*)").to_owned()).collect()
    };
    let compiled = packages(&["--package", "xtask"]);
    let tool = packages(&["--manifest-path", "xtask/web/Cargo.toml", "--no-default-features"]);
    let again: Vec<_> = compiled.difference(&tool).collect();
    assert!(compiled.len() > 50 && again.is_empty(), "the book's tool differs in: {again:#?}");
}
