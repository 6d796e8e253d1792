//! `cargo xtask book` builds in the lessons' target folder, to reuse what they have compiled.
//! Cargo reuses a crate only if it, and all that it depends on, has the same version and features.

use std::collections::BTreeSet;
use xtask::workspace::Workspace;
use xtask_web::wasm;

const TOOL: [&str; 3] = ["--manifest-path", "xtask/web/Cargo.toml", "--no-default-features"];

/// Each line of a `cargo tree`, with its package's version and features.
fn tree(selection: &[&str]) -> Vec<String> {
    let mut tree = Workspace::find().unwrap().cargo();
    tree.args(["tree", "--prefix", "none", "--format", "{p} {f}", "--edges", "normal,build"]);
    let output = tree.args(selection).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let text = String::from_utf8(output.stdout).unwrap();
    text.lines().map(|line| line.trim_end_matches(" (*)").to_owned()).collect()
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "the features are matched only on Linux")]
fn the_books_tool_has_the_lessons_versions_and_features() {
    let [compiled, tool] = [&["--package", "xtask"][..], &TOOL].map(tree).map(BTreeSet::from_iter);
    let again: Vec<_> = compiled.difference(&tool).collect();
    assert!(compiled.len() > 50 && again.is_empty(), "the book's tool differs in: {again:#?}");
}

#[test]
fn the_books_tool_and_the_webassembly_share_one_parser_of_rust_and_one_macro() {
    const SHARED: [&str; 5] =
        ["proc-macro2 ", "quote ", "syn v3", "wasm-bindgen-macro ", "wasm-bindgen-macro-support "];
    let lines = [tree(&TOOL), tree(&["--package", "gles-canvas", "--target", wasm::TARGET])];
    for name in SHARED {
        let builds = lines.each_ref().map(|lines| {
            lines.iter().filter(|line| line.starts_with(name)).collect::<BTreeSet<_>>()
        });
        assert!(builds[0].len() == 1 && builds[0] == builds[1], "{builds:#?}");
    }
}
