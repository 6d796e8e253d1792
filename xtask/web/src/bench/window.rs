//! What can be measured only in a window. These rows read `/proc`, so they need Linux.

use super::against_chromium::PHOTO_SIZE;
use super::measure::{medians, seconds};
use super::scratch::{LESSON, Scratch};
use super::table::{Row, print_time};
use crate::Result;
use std::io::{BufRead, BufReader, Lines};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;
use xtask::workspace::Workspace;
use xtask::{activity, compile, files};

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

/// `restart` is the seconds that the bare program takes to rebuild and start again.
pub fn print_rows(workspace: &Workspace, scratch: &Scratch, restart: f64) -> Result {
    let has_display = ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|v| std::env::var_os(v).is_some());
    if !(cfg!(target_os = "linux") && has_display) {
        println!(
            "Skipped: the window's rows need Linux and a display (xvfb-run cargo xtask bench)"
        );
        return Ok(());
    }
    let mut still = Open::start(&mut scratch.sides[0].program())?;
    let own_memory = activity::peak_megabytes(still.child.id())?;
    let still_wake_ups = still.wake_ups_a_second()?;

    // Each save is new text, so the driver's cache can't answer for it.
    let shader = scratch.root.join("shaders").join(LESSON).join("multiply.frag");
    let original = files::read_text(&shader)?;
    let [reload] = medians(11, |_| {
        let edited = format!("* color1 * {:.6};", fastrand::f32());
        let edited = original.replace("* color1;", &edited);
        if edited == original {
            return Err(format!("{} no longer multiplies by color1", shader.display()).into());
        }
        Ok([seconds(|| {
            files::write_text(&shader, &edited)?;
            still.wait_to_say("Reloaded")
        })?])
    })?;
    drop(still);
    print_time("Shader saved to frame / bare rebuild and start", [reload, restart], Some(0.1));

    let photo = Open::start(scratch.sides[0].program().arg("--image").arg(scratch.photo()))?;
    Row {
        what: "That JPEG's peak memory / its decoded size",
        ours: activity::peak_megabytes(photo.child.id())? - own_memory,
        baseline: f64::from(PHOTO_SIZE[0] * PHOTO_SIZE[1] * 3) / 1e6,
        unit: "MB",
        target: Some(3.0),
    }
    .print();
    drop(photo);

    let program = compile::lessons(workspace, &[workspace.lesson("11")?])?.remove(0)?;
    let what = "Wake-ups, still window / animated window";
    let baseline = Open::start(&mut Command::new(program))?.wake_ups_a_second()?;
    Row { what, ours: still_wake_ups, baseline, unit: "/s", target: Some(0.0) }.print();
    Ok(())
}
