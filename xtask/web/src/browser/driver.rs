//! Starts the program that drives a browser: chromedriver or geckodriver.

use crate::Result;
use crate::engine::Engine;
use gles_record::text;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::{env, io, thread};
use tempfile::TempDir;
use xtask::files;

/// A running driver, which listens on loopback only. It stops when dropped.
pub(super) struct Driver {
    pub url: String,
    _processes: Vec<Process>,
    /// The drivers leave profiles in the temporary folder, so they get one of their own.
    _temporary: TempDir,
}

impl Driver {
    pub fn start(engine: Engine) -> Result<Self> {
        let temporary = files::scratch_in(&env::temp_dir(), "web-")?;
        let mut command = Command::new(engine.driver()?);
        command.arg("--port=0").env("TMPDIR", temporary.path());
        let mut processes = Vec::new();
        let before_port = match engine {
            Engine::Chromium => "started successfully on port ",
            Engine::Firefox => {
                command.arg("--websocket-port=0");
                // Headless Firefox has no WebGL on Linux, so its window goes to a hidden screen.
                if cfg!(target_os = "linux") {
                    let mut xvfb = Command::new("Xvfb");
                    xvfb.args(["-displayfd", "1", "-screen", "0", "1920x1200x24", "-terminate"]);
                    let (screen, number) = Process::start(xvfb, "")?;
                    command.env("DISPLAY", format!(":{number}")).env_remove("WAYLAND_DISPLAY");
                    processes.push(screen);
                }
                "Listening on 127.0.0.1:"
            }
        };
        let (driver, port) = Process::start(command, before_port)?;
        processes.insert(0, driver);
        Ok(Self {
            url: format!("http://127.0.0.1:{port}"),
            _processes: processes,
            _temporary: temporary,
        })
    }
}

struct Process(Child);

impl Process {
    /// Waits until the program prints a number after `words`, and gives that number.
    fn start(mut command: Command, words: &str) -> Result<(Self, u16)> {
        let program = PathBuf::from(command.get_program());
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process = Self(command.spawn().map_err(files::cannot("run", &program))?);
        let mut output = BufReader::new(process.0.stdout.take().ok_or("it has no output")?);
        let number = (&mut output).lines().map_while(io::Result::ok).find_map(|line| {
            line.split_once(words)?.1.trim_end().trim_end_matches('.').parse().ok()
        });
        // A full pipe would stall the program.
        thread::spawn(move || io::copy(&mut output, &mut io::sink()));
        let program = program.display();
        let number = number.ok_or_else(|| {
            text!(
                "{program} stopped as it started. Run it by itself to see why",
                "{program} 刚启动就退出了。请单独运行它，查看原因",
            )
        })?;
        Ok((process, number))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Either call fails only if the program has already ended.
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}
