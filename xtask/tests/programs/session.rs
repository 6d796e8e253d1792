//! A lesson in a real window, on an X server of the test's own.

use crate::desktop::{Running, shows_at, wait_for};
use crate::lesson::{EJECTED, Reader, run};
use std::process::Command;
use xtask::Pixels;

/// The fields drop in this order: clients before their server.
pub struct Session {
    pub lesson: Running,
    _companion: Option<Running>,
    _server: Running,
    pub reader: Reader,
    pub display: String,
    window: String,
}

impl Session {
    pub fn open(number: &str, flags: &str) -> Self {
        Self::open_with(Reader::of(number), flags, None, "1")
    }

    /// `companion` is a window manager or a compositor.
    pub fn open_with(reader: Reader, flags: &str, companion: Option<&str>, scale: &str) -> Self {
        let flags_of_server = "-displayfd 1 -nolisten tcp -noreset -wr -screen 0 1280x1024x24";
        let server = Running::start(&mut reader.command_of("Xvfb", flags_of_server));
        let number = wait_for("Xvfb", || server.said().lines().find_map(|l| l.parse::<u32>().ok()));
        let display = format!(":{number}");
        let companion = companion.map(|name| {
            let mut command = reader.command_of(name, "");
            let touch = format!("touch {}", reader.path("ready").display());
            // Openbox loses a window that opens while it is starting.
            let ready = (name == "openbox").then_some(["--startup", &touch]);
            let running =
                Running::start(command.args(ready.iter().flatten()).env("DISPLAY", &display));
            wait_for(name, || (ready.is_none() || reader.path("ready").exists()).then_some(()));
            running
        });

        let mut command = reader.command(flags);
        command.env("DISPLAY", &display).env("WINIT_X11_SCALE_FACTOR", scale);
        let lesson = Running::start(&mut command);
        let window = String::new();
        let mut session =
            Self { lesson, _companion: companion, _server: server, reader, display, window };
        let search = match session.reader.program.ends_with(EJECTED) {
            true => format!("search --onlyvisible --name ^{EJECTED}$"),
            false => format!("search --onlyvisible --name ^{}.--scene", session.reader.lesson.name),
        };
        session.window = wait_for("the window", || {
            run(&mut session.tool("xdotool", &search)).stdout.lines().next().map(str::to_owned)
        });
        session
    }

    pub fn tool(&self, name: &str, arguments: &str) -> Command {
        let mut command = self.reader.command_of(name, &arguments.replace('%', &self.window));
        command.env("DISPLAY", &self.display);
        command
    }

    /// `%` stands for the window.
    pub fn xdotool(&self, arguments: &str) -> String {
        run(&mut self.tool("xdotool", arguments)).exits(0).stdout
    }

    pub fn press(&self, keys: &str) {
        self.xdotool(&format!("windowfocus --sync % key {keys}"));
    }

    pub fn capture(&self, window: &str) -> Pixels {
        let mut import =
            self.tool("import", &format!("-silent -window {window} -strip PNG24:seen.png"));
        // It fails while a window manager is still bringing the window back.
        wait_for("a capture", || (run(&mut import).code == Some(0)).then_some(()));
        self.reader.read("seen.png")
    }

    /// Waits until the window shows the picture, centred and magnified.
    #[track_caller]
    pub fn shows(&self, picture: &Pixels, zoom: u32) {
        wait_for("the picture", || {
            let seen = self.capture("%");
            let left = seen.width.checked_sub(picture.width * zoom)? / 2;
            let top = seen.height.checked_sub(picture.height * zoom)? / 2;
            shows_at(&seen, [left, top], zoom, picture).then_some(())
        });
    }

    pub fn quit(mut self) -> String {
        self.press("Escape");
        let status = wait_for("the exit", || self.lesson.child.try_wait().unwrap());
        assert!(status.success(), "{status}");
        self.lesson.said()
    }
}
