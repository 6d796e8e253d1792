//! The project's commands, each against another of its own.

use super::measure::{medians, output, race, seconds};
use super::stand::{SCREENSHOT, Stand};
use super::table::Row;
use crate::Result;
use xtask::{Pixels, catalogue, files};

pub fn first_book(stand: &Stand) -> Result<Vec<Row>> {
    let ours = &stand.scratch()?.ours;
    output(ours.cargo().args(["fetch", "--locked", "--manifest-path", "xtask/web/Cargo.toml"]))?;
    let book = seconds(|| output(ours.cargo().args(["xtask", "book"])))?;
    let times = [book, ours.build_seconds];
    Ok(vec![Row::time("First `cargo xtask book`", times, "a lesson's first build").at_most(1.4)])
}

pub fn first_check(stand: &Stand) -> Result<Vec<Row>> {
    let ours = &stand.scratch()?.ours;
    let mut times = Vec::new();
    for exercise in catalogue::load(stand.lesson()?)?.iter().take(4) {
        output(ours.cargo().args(["xtask", "exercise", "start", &exercise.name]))?;
        times.push(seconds(|| {
            // An unsolved exercise fails, so the sign that it was drawn is the page of pictures.
            let check = ours.cargo().args(["xtask", "exercise", "check"]).output()?;
            let said = String::from_utf8_lossy(&[check.stdout, check.stderr].concat()).into_owned();
            if said.contains(".html") { Ok(()) } else { Err(said.into()) }
        })?);
    }
    let [first, later @ ..] = &mut times[..] else { return Err("there is no exercise".into()) };
    later.sort_by(f64::total_cmp);
    let times = [*first, *later.get(later.len() / 2).ok_or("there is only one exercise")?];
    Ok(vec![Row::time("First `exercise check`", times, "a later copy's").at_most(2.0)])
}

pub fn eject(stand: &Stand) -> Result<Vec<Row>> {
    let (workspace, own) = (stand.workspace, stand.lesson()?);
    // Another lesson each round, or cargo would find the ejected program already built.
    let times = medians(3, |round| {
        let lesson = &workspace.lessons[round * workspace.lessons.len() / 4].name;
        let folder = files::scratch_in(&stand.folder()?, "ejected-")?;
        let mut eject = workspace.cargo();
        eject.args(["xtask", "eject", lesson]).arg(folder.path().join("ejected"));
        let verify = || output(workspace.cargo().args(["xtask", "verify", &own.name]));
        Ok([seconds(|| output(&mut eject))?, seconds(verify)?])
    })?;
    Ok(vec![Row::time("`cargo xtask eject`", times, "`verify` of one lesson")])
}

/// The lesson in which the story of the middle pixel costs most.
pub fn pixel(stand: &Stand) -> Result<Vec<Row>> {
    let mut slowest = ("", [0.0, 1.0]);
    for program in stand.programs()? {
        output(&mut program.screenshot())?;
        let Pixels { width, height, .. } = files::read_picture(&stand.folder()?.join(SCREENSHOT))?;
        let mut story = program.command();
        story.args(["--pixel", &format!("{},{}", width / 2, height / 2)]);
        let times = race(3, [story, program.screenshot()])?;
        if times[0] / times[1] > slowest.1[0] / slowest.1[1] {
            slowest = (program.lesson.number(), times);
        }
    }
    let what = format!("`--pixel` at its slowest, lesson {}", slowest.0);
    Ok(vec![Row::time(what, slowest.1, "its screenshot").at_most(2.0)])
}
