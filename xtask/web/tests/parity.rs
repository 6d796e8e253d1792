//! Spoils a real twin in one way at a time, and expects parity to say so.

use gles_record::{Both, Explanation, Level};
use std::path::Path;
use xtask::workspace::Workspace;
use xtask_web::parity::scene::Runs;
use xtask_web::parity::{self, Harness};
use xtask_web::site::{self, Site};

fn workspace() -> Workspace {
    Workspace::at(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap()
}

/// Lesson 05's first scene and its faults, with `old` in its twin replaced by `new`.
fn with_edit(old: &str, new: &str) -> (Runs, Vec<String>) {
    let (workspace, scratch) = (workspace(), tempfile::tempdir().unwrap());
    let lesson = workspace.lesson("05").unwrap();
    let prepared =
        parity::prepare(&workspace, &[lesson], scratch.path()).unwrap().remove(0).unwrap();
    let mut site = Site::shared(&workspace).unwrap();
    prepared.add_to(&mut site).unwrap();

    let path = format!("{}/webgl.js", site::lesson_path(lesson));
    let twin = String::from_utf8(site.read(&path).unwrap()).unwrap();
    assert!(twin.contains(old), "the twin no longer has {old:?}");
    site.add_text(&path, twin.replacen(old, new, 1));

    let harness = Harness::start(&workspace, site).unwrap();
    let runs = prepared.run(&workspace, &harness).unwrap().remove(0);
    let faults = runs.faults(&workspace.root);
    (runs, faults)
}

#[track_caller]
fn assert_says(fault: &str, parts: &[&str]) {
    for part in parts {
        assert!(fault.contains(part), "no {part:?} in:\n{fault}");
    }
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn an_unspoilt_twin_passes_until_a_pixel_or_an_explanation_changes() {
    let (runs, faults) = with_edit("", "");
    assert_eq!(faults, [""; 0]);
    let root = workspace().root;

    let mut changed = runs.clone();
    changed.twin.picture.as_mut().unwrap().data[0] ^= 1;
    assert_says(&changed.faults(&root).concat(), &["twin and wasm pictures differ"]);

    let mut changed = runs.clone();
    changed.native.picture.as_mut().unwrap().data[..400].fill(255);
    assert_says(&changed.faults(&root).concat(), &["native and twin", "native and wasm"]);

    let mut changed = runs;
    changed.wasm.report.explanations.push(Explanation::new(
        Level::Note,
        "blank",
        None,
        &Both::default(),
    ));
    assert_says(&changed.faults(&root).concat(), &["explanations differ"]);
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn a_swapped_pair_of_calls_fails_though_the_picture_is_right() {
    let pointer = "gl.vertexAttribPointer(a_Position, 2, gl.FLOAT, false, FSIZE * 4, 0);";
    let enable = "gl.enableVertexAttribArray(a_Position);";
    let (_, faults) = with_edit(&format!("{pointer}\n  {enable}"), &format!("{enable} {pointer}"));
    assert_eq!(faults.len(), 1, "{faults:?}");
    let names = "vertexAttribPointer against enableVertexAttribArray";
    assert_says(
        &faults[0],
        &[names, "main.rs:", "gl.vertex_attrib_pointer_f32(", "webgl.js:", pointer],
    );
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn a_changed_argument_fails() {
    let (_, faults) = with_edit("gl.STATIC_DRAW", "gl.DYNAMIC_DRAW");
    assert_says(&faults.concat(), &["argument 3 of bufferData is 35044 against 35048"]);
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn a_changed_vertex_fails() {
    let (_, faults) = with_edit("-0.5,", "-0.500001,");
    assert_says(&faults.concat(), &["argument 2 of bufferData, at byte 0"]);
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn one_pixel_changed_behind_the_record_fails() {
    let draw = "gl.drawArrays(gl.TRIANGLE_STRIP, 0, n);";
    let unrecorded = "const raw = WebGLRenderingContext.prototype;
        raw.enable.call(gl, gl.SCISSOR_TEST); raw.scissor.call(gl, 200, 200, 1, 1);
        raw.clearColor.call(gl, 1, 0, 1, 1); raw.clear.call(gl, gl.COLOR_BUFFER_BIT);";
    let (_, faults) = with_edit(draw, &format!("{draw} {unrecorded}"));
    assert_eq!(faults.len(), 1, "{faults:?}");
    assert_says(&faults[0], &["twin and wasm pictures differ"]);
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn a_twin_that_throws_fails() {
    let (_, faults) = with_edit("gl.clearColor", "gl.clearColour");
    assert_says(&faults.concat(), &["twin failed", "clearColour is not a function"]);
}
