//! The real lessons.

use crate::checkout::Said;
use std::collections::BTreeSet;
use std::process::Command;
use xtask::catalogue;
use xtask::sources::Sources;
use xtask::workspace::Workspace;

#[test]
fn every_scene_matches_its_reference() {
    let verify = Command::new(env!("CARGO_BIN_EXE_xtask"))
        .args(["verify", "--lang", "en"])
        .output()
        .unwrap();
    Said::from(verify).passes("passed");
}

#[test]
fn every_edit_in_the_catalogue_applies() {
    for lesson in Workspace::find().unwrap().lessons {
        let exercises = catalogue::load(&lesson).unwrap();
        assert!(!exercises.is_empty(), "{} has no exercises", lesson.name);
        for exercise in exercises {
            let (given, solved) = Sources::given_and_solved(&exercise).expect(&exercise.name);
            assert_ne!(given, solved, "{}", exercise.name);
        }
    }
}

/// Cargo compiles a crate again for each set of features, and all that depends on it too.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "xtask matches the lessons' features only on Linux")]
fn lessons_xtask_and_tests_share_compiled_dependencies() {
    let workspace = Workspace::find().unwrap();
    let features = |selection: &[&str], edges| -> BTreeSet<String> {
        let mut tree = workspace.cargo();
        tree.args(["tree", "--prefix", "none", "--format", "{p} {f}"]);
        let said =
            Said::from(tree.args(["--quiet", "--edges", edges]).args(selection).output().unwrap());
        said.passes("").text.lines().map(|line| line.trim_end_matches(" (*)").to_owned()).collect()
    };
    let together = features(&["--workspace"], "normal,build,dev");
    let (first, last) = (&workspace.lessons[0], &workspace.lessons[workspace.lessons.len() - 1]);
    for package in [&first.name, &last.name, "xtask"] {
        let alone = features(&["--package", package], "normal,build");
        let differing: Vec<_> = alone.difference(&together).collect();
        assert!(differing.is_empty(), "{package} alone has other features in: {differing:#?}");
    }
}
