//! A lesson against the same work on glow alone.

use super::measure::{medians, output, seconds};
use super::scratch::Scratch;
use crate::Result;
use std::process::Command;
use xtask::workspace::Workspace;
use xtask::{compile, files};

pub fn first_builds(scratch: &Scratch) -> Result<[f64; 2]> {
    scratch.on_each_side(|side| {
        output(&mut side.cargo("fetch"))?;
        seconds(|| output(&mut side.cargo("build")))
    })
}

/// The edit changes the background's red, so that code really is generated again.
pub fn rebuilds(scratch: &Scratch) -> Result<[f64; 2]> {
    const CALL: &str = "clear_color(0.";
    medians(5, |_| {
        scratch.on_each_side(|side| {
            let source = files::read_text(&side.main_rs)?;
            if !source.contains(CALL) {
                return Err(format!("{} has no {CALL}", side.main_rs.display()).into());
            }
            files::write_text(&side.main_rs, &source.replace(CALL, &format!("{CALL}1")))?;
            seconds(|| output(&mut side.cargo("build")))
        })
    })
}

pub fn starts(scratch: &Scratch) -> Result<[f64; 2]> {
    medians(21, |_| scratch.on_each_side(|side| seconds(|| output(&mut side.screenshot()))))
}

/// The lesson that is slowest to its screenshot, beside the bare program.
pub fn slowest_lesson(workspace: &Workspace, scratch: &Scratch) -> Result<(String, [f64; 2])> {
    let lessons = workspace.select(None)?;
    let mut slowest = (String::new(), [0.0, 1.0]);
    for (lesson, program) in lessons.iter().zip(compile::lessons(workspace, &lessons)?) {
        let mut ours = Command::new(program?);
        ours.current_dir(&scratch.root).args(["--screenshot", "screenshot.png"]);
        let mut bare = scratch.sides[1].screenshot();
        let times =
            medians(5, |_| Ok([seconds(|| output(&mut ours))?, seconds(|| output(&mut bare))?]))?;
        if times[0] / times[1] > slowest.1[0] / slowest.1[1] {
            slowest = (lesson.number().to_owned(), times);
        }
    }
    Ok(slowest)
}

pub fn draws(workspace: &Workspace) -> Result<[f64; 2]> {
    let arguments = "run --quiet --release --package xtask-native --bin xtask-draws";
    Ok(serde_json::from_str(&output(workspace.cargo().args(arguments.split(' ')))?)?)
}
