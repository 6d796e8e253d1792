//! Lessons against a Chromium that is already running.

use super::chromium::{PHOTO_SIZE, SCRIPT};
use super::measure::{medians, output, seconds};
use super::stand::Stand;
use super::table::Row;
use crate::parity::Harness;
use crate::site::Site;
use crate::{Result, wasm};
use serde_json::{Value, json};
use xtask::{compare, files};

/// The lessons that draw into a texture, whose work can grow with a picture's size.
const LARGE: [&str; 2] = ["16", "17"];

/// The whole of `cargo xtask verify`, divided by the number of scenes.
pub fn verify(stand: &Stand) -> Result<Vec<Row>> {
    let scenes: usize = stand.programs()?.iter().map(|it| it.description.scenes.len()).sum();
    let (chromium, own) = (stand.chromium()?, stand.program(stand.lesson()?)?);
    // A page that draws something else is no baseline.
    let reference = files::read_picture(&own.lesson.reference(&own.description.scenes[0].name))?;
    compare::compare(&reference, &chromium.plain_page(false)?.1)
        .map_err(|mismatch| format!("the plain page draws another picture: {mismatch}"))?;

    let times = medians(5, |_| {
        let ours = seconds(|| output(stand.workspace.cargo().args(["xtask", "verify"])))?;
        let [page] = medians(5, |_| Ok([chromium.plain_page(false)?.0]))?;
        Ok([ours / scenes as f64, page])
    })?;
    Ok(vec![Row::time("`cargo xtask verify`, per scene", times, "the plain page").at_most(0.1)])
}

pub fn photo(stand: &Stand) -> Result<Vec<Row>> {
    let (mut ours, chromium) = (stand.program(stand.lesson()?)?.screenshot(), stand.chromium()?);
    ours.arg("--image").arg(&chromium.photo);
    let times = medians(9, |_| Ok([seconds(|| output(&mut ours))?, chromium.plain_page(true)?.0]))?;
    let what = "A 12-megapixel JPEG, the lesson run directly";
    Ok(vec![Row::time(what, times, "the plain page").at_most(0.4)])
}

/// Each lesson natively and as the book's WebAssembly, against its JavaScript twin. One that takes
/// no picture gets a canvas of the photo's size.
pub fn large(stand: &Stand) -> Result<Vec<Row>> {
    let (workspace, photo) = (stand.workspace, &stand.chromium()?.photo);
    let lessons = LARGE.iter().map(|name| workspace.lesson(name)).collect::<Result<Vec<_>>>()?;
    let mut site = Site::shared(workspace)?;
    site.add_file("photo.jpg", photo);
    for (lesson, wasm) in lessons.iter().zip(wasm::build(workspace, &lessons, wasm::Kind::Lesson)?)
    {
        site.add_wasm(lesson, &wasm?);
        site.add_lesson(lesson, &serde_json::to_value(&stand.program(lesson)?.description)?)?;
    }
    let harness = Harness::start(workspace, site)?;

    let mut rows = Vec::new();
    for lesson in lessons {
        let program = stand.program(lesson)?;
        let (mut native, size) =
            (program.screenshot(), PHOTO_SIZE.map(|n| n.to_string()).join("x"));
        let (what, size) = if program.description.images > 0 {
            native.arg("--image").arg(photo);
            ("that JPEG", Value::Null)
        } else {
            native.args(["--size", &size]);
            ("a 12-megapixel canvas", size.into())
        };
        let in_page = |side: &str| -> Result<f64> {
            harness.reload()?;
            let arguments = [json!(side), json!(lesson.name), size.clone()];
            Ok(harness.call(SCRIPT, "timeLarge", &arguments)?.as_f64().ok_or("no time")?)
        };
        let [native, book, twin] = medians(3, |_| {
            Ok([seconds(|| output(&mut native))?, in_page("rust")?, in_page("twin")?])
        })?;
        let what = format!("Lesson {} with {what}", lesson.number());
        rows.push(Row::time(format!("{what}, natively"), [native, twin], "its twin"));
        rows.push(Row::time(format!("{what}, in the book"), [book, twin], "its twin"));
    }
    Ok(rows)
}
