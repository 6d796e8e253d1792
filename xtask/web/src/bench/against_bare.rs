//! A lesson against the same work on glow alone.

use super::measure::{medians, output, race, seconds};
use super::scratch::{Scratch, Side};
use super::stand::Stand;
use super::table::Row;
use crate::Result;
use std::process::Command;
use xtask::files;

pub fn first_build(stand: &Stand) -> Result<Vec<Row>> {
    let Scratch { ours, bare } = stand.scratch()?;
    let what = format!("First build of lesson {}", stand.lesson()?.number());
    Ok(vec![Row::time(what, [ours.build_seconds, bare.build_seconds], "bare").at_most(1.0)])
}

pub fn rebuild(stand: &Stand) -> Result<Vec<Row>> {
    let Scratch { ours, bare } = stand.scratch()?;
    let times = medians(5, |_| Ok([edit_and_build(ours)?, edit_and_build(bare)?]))?;
    Ok(vec![Row::time("Rebuild after an edit", times, "bare").at_most(0.7)])
}

/// The edit changes the background's red, so that code really is generated again.
pub fn edit_and_build(side: &Side) -> Result<f64> {
    const CALL: &str = "clear_color(0.";
    let source = files::read_text(&side.main_rs)?;
    if !source.contains(CALL) {
        return Err(format!("{} has no {CALL}", side.main_rs.display()).into());
    }
    files::write_text(&side.main_rs, &source.replace(CALL, &format!("{CALL}1")))?;
    seconds(|| output(&mut side.build()))
}

pub fn bare_screenshot(mut program: Command) -> Command {
    program.arg("screenshot.png");
    program
}

/// Ours is always the debug build, which is what `cargo run` gives a reader.
pub fn start(stand: &Stand) -> Result<Vec<Row>> {
    let bare = &stand.scratch()?.bare;
    // Outside the scratch copy, so that this long build is made only once.
    let kept = stand.folder()?.join("bare");
    output(bare.build().arg("--release").arg("--target-dir").arg(&kept))?;
    let release = || bare_screenshot(bare.program_in(&kept.join("release")));

    let ours = stand.program(stand.lesson()?)?;
    let what = format!("Start to screenshot, lesson {}", ours.lesson.number());
    let in_debug = race(21, [ours.screenshot(), bare_screenshot(bare.program())])?;
    let mut slowest = ("", [0.0, 1.0]);
    for program in stand.programs()? {
        let times = race(3, [program.screenshot(), release()])?;
        if times[0] > slowest.1[0] {
            slowest = (program.lesson.number(), times);
        }
    }
    Ok(vec![
        Row::time(&what, in_debug, "bare").at_most(1.25),
        Row::time(&what, race(21, [ours.screenshot(), release()])?, "bare in release"),
        Row::time(format!("The slowest start, lesson {}", slowest.0), slowest.1, "bare in release"),
    ])
}

/// Release's settings, for the project's crates and glow. No other crate has a part in a draw, and
/// optimising them all would take minutes.
const OPTIMISED: [&str; 6] = [
    "opt-level=3",
    "debug=false",
    "debug-assertions=false",
    "overflow-checks=false",
    "package.\"*\".opt-level=0",
    "package.glow.opt-level=3",
];

pub fn draws(stand: &Stand) -> Result<Vec<Row>> {
    let mut cargo = stand.workspace.cargo();
    cargo.args(["run", "--quiet", "--package", "xtask-native", "--bin", "xtask-draws"]);
    cargo.args(OPTIMISED.map(|setting| format!("--config=profile.dev.{setting}")));
    let times = serde_json::from_str(&output(&mut cargo)?)?;
    Ok(vec![Row::time("A frame of 1,000 draws, optimised", times, "raw glow").at_most(1.05)])
}
