//! What can be measured only in a window. These rows read `/proc`, so they need Linux.

use super::against_bare::{bare_screenshot, edit_and_build};
use super::chromium::PHOTO_SIZE;
use super::measure::{medians, output, seconds};
use super::stand::Stand;
use super::table::Row;
use crate::Result;
use std::io::{BufRead, BufReader, Lines};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;
use xtask::{activity, files};

const SETTLES: Duration = Duration::from_secs(1);
const WATCHED: Duration = Duration::from_secs(3);

struct Open {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Open {
    fn start(command: &mut Command) -> Result<Self> {
        let mut child = command.stdout(Stdio::piped()).spawn()?;
        let lines = BufReader::new(child.stdout.take().ok_or("no output")?).lines();
        let mut open = Self { child, lines };
        open.wait_to_say("Save a shader")?;
        sleep(SETTLES);
        Ok(open)
    }

    fn wait_to_say(&mut self, words: &str) -> Result {
        let line = self.lines.by_ref().map_while(Result::ok).find(|line| line.starts_with(words));
        line.map(drop).ok_or_else(|| "the lesson's window closed, or never opened".into())
    }

    fn wake_ups_a_second(&self) -> Result<f64> {
        let before = activity::wake_ups(self.child.id())?;
        sleep(WATCHED);
        Ok((activity::wake_ups(self.child.id())? - before) as f64 / WATCHED.as_secs_f64())
    }
}

impl Drop for Open {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

pub fn rows(stand: &Stand) -> Result<Vec<Row>> {
    let has_display = ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|v| std::env::var_os(v).is_some());
    if !(cfg!(target_os = "linux") && has_display) {
        return Err("it needs Linux and a display: xvfb-run cargo xtask bench window".into());
    }
    let (scratch, program) = (stand.scratch()?, stand.program(stand.lesson()?)?);
    let shaders = scratch.ours.folder.join("shaders").join(&program.lesson.name);
    let mut still = Open::start(program.command().arg("--shaders").arg(&shaders))?;
    let own_memory = activity::peak_megabytes(still.child.id())?;
    let still_wake_ups = still.wake_ups_a_second()?;

    let shader = shaders.join("multiply.frag");
    let original = files::read_text(&shader)?;
    let reload = medians(7, |_| {
        // Each save is new text, so the driver's cache can't answer for it.
        let edited = original.replace("* color1;", &format!("* color1 * {:.6};", fastrand::f32()));
        if edited == original {
            return Err(format!("{} no longer multiplies by color1", shader.display()).into());
        }
        let ours = seconds(|| {
            files::write_text(&shader, &edited)?;
            still.wait_to_say("Reloaded")
        })?;
        let rebuild = edit_and_build(&scratch.bare)?;
        Ok([ours, rebuild + seconds(|| output(&mut bare_screenshot(scratch.bare.program())))?])
    })?;
    drop(still);

    let photo = Open::start(program.command().arg("--image").arg(&stand.chromium()?.photo))?;
    let memory = activity::peak_megabytes(photo.child.id())? - own_memory;
    drop(photo);
    let decoded = f64::from(PHOTO_SIZE[0] * PHOTO_SIZE[1] * 3) / 1e6;

    let animated = stand.programs()?.iter().find(|program| program.description.animated);
    let animated = Open::start(&mut animated.ok_or("no lesson is animated")?.command())?;
    let wake_ups = [still_wake_ups, animated.wake_ups_a_second()?];

    let memory_above = "Peak memory with a 12-megapixel JPEG, above the lesson's own";
    Ok(vec![
        Row::time("Shader saved to new frame", reload, "to rebuild and start bare").at_most(0.05),
        Row { unit: "MB", ..Row::time(memory_above, [memory, decoded], "decoded").at_most(3.0) },
        Row {
            unit: "a second",
            ..Row::time("Wake-ups of a still window", wake_ups, "animated").at_most(0.0)
        },
    ])
}
