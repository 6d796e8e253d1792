//! Programs that run beside a test, and waiting for them to do something.

use std::fs::{self, File};
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::{Duration, Instant};
use tempfile::NamedTempFile;
use xtask::Pixels;

/// Long enough for a busy machine. A passing test never waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// A process that is ended when this is dropped.
pub struct Running {
    pub child: Child,
    output: NamedTempFile,
}

impl Running {
    pub fn start(command: &mut Command) -> Self {
        let output = NamedTempFile::new().unwrap();
        let log = || File::options().append(true).open(&output).unwrap();
        let child = command.stdout(log()).stderr(log()).spawn();
        Self { child: child.unwrap_or_else(|error| panic!("{command:?}: {error}")), output }
    }

    /// Standard output and standard error so far.
    pub fn said(&self) -> String {
        fs::read_to_string(&self.output).unwrap()
    }

    #[track_caller]
    pub fn wait_to_say(&self, words: &str) {
        wait_for(&format!("{words:?}"), || self.said().contains(words).then_some(()));
    }

    /// Waits for half a second in which none of its threads is woken.
    #[track_caller]
    pub fn wait_to_rest(&self) {
        let wake_ups = || xtask::activity::wake_ups(self.child.id()).unwrap();
        wait_for("rest", || {
            let before = wake_ups();
            sleep(Duration::from_millis(500));
            (wake_ups() == before).then_some(())
        });
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // Asked politely, a server removes its socket and lock.
        if matches!(self.child.try_wait(), Ok(None)) {
            _ = Command::new("kill").arg(self.child.id().to_string()).status();
            _ = self.child.wait();
        }
        if std::thread::panicking() {
            eprintln!("--- a process said:\n{}", self.said());
        }
    }
}

#[track_caller]
pub fn wait_for<T>(what: &str, mut ready: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(value) = ready() {
            return value;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        sleep(Duration::from_millis(20));
    }
}

/// Whether `screen` has exactly `picture` with its top left at `corner`, magnified `zoom` times.
pub fn shows_at(screen: &Pixels, corner: [u32; 2], zoom: u32, picture: &Pixels) -> bool {
    let (width, height) = (picture.width * zoom, picture.height * zoom);
    let fits = corner[0] + width <= screen.width && corner[1] + height <= screen.height;
    fits && (0..height).all(|y| {
        (0..width)
            .all(|x| screen.rgba(corner[0] + x, corner[1] + y) == picture.rgba(x / zoom, y / zoom))
    })
}
