//! Scenes don't use every value of every control, but a reader can.

use gles_record::Call;
use serde_json::json;
use std::path::Path;
use xtask::workspace::Workspace;
use xtask_web::parity::calls::{self, Record};
use xtask_web::parity::{self, Harness};
use xtask_web::site::Site;

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn each_twin_makes_the_rusts_calls_for_every_value_of_every_control() {
    let workspace = Workspace::at(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap();
    let (lessons, scratch) = (workspace.select(None).unwrap(), tempfile::tempdir().unwrap());
    let prepared = parity::prepare(&workspace, &lessons, scratch.path()).unwrap();
    let prepared: Vec<_> = prepared.into_iter().map(Result::unwrap).collect();
    let mut site = Site::shared(&workspace).unwrap();
    prepared.iter().for_each(|lesson| lesson.add_to(&mut site).unwrap());
    let harness = Harness::start(&workspace, site).unwrap();

    let mut faults = Vec::new();
    for parity::Prepared { lesson, native, .. } in &prepared {
        // Late enough for every timer, with the images in the other order.
        let mut settings = vec![json!({ "time": "5", "load-order": "reverse" })];
        for control in &native.description.controls {
            settings.extend(control.values.iter().map(|value| json!({ &control.name: value })));
        }
        harness.reload().unwrap();
        let [rust, twin] = ["rust", "twin"].map(|side| {
            let args = [side.into(), lesson.name.as_str().into(), settings.clone().into()];
            let runs = harness.call("parity/scenes.js", "recordRuns", &args).unwrap();
            serde_json::from_value::<Vec<Vec<Call>>>(runs).unwrap()
        });
        for (index, settings) in settings.iter().enumerate() {
            let rust = Record { side: "wasm", calls: &rust[index] };
            let twin = Record { side: "twin", calls: &twin[index] };
            assert!(!rust.calls.is_empty(), "{} {settings} made no calls", lesson.name);
            let fault = calls::compare(&workspace.root, &lesson.folder, &rust, &twin).err();
            faults.extend(fault.map(|fault| format!("{} {settings}: {fault}", lesson.name)));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
