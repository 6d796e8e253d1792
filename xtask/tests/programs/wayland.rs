//! A lesson in a real window, on a Wayland compositor of the test's own.

use crate::desktop::{Running, shows_at, wait_for};
use crate::lesson::{Reader, run};
use std::fs;
use std::process::Command;
use xtask::{Pixels, files};

#[test]
#[ignore = "needs Weston"]
fn the_window_shows_the_headless_pixels() {
    for (scale, api) in [(1, "--api gles"), (2, "--api gl")] {
        let reader = Reader::of("05");
        let client = |mut command: Command| {
            command.env("XDG_RUNTIME_DIR", reader.folder.path()).env("WAYLAND_DISPLAY", "test");
            command
        };
        let flags = format!(
            "--backend=headless-backend.so --socket=test --no-config --debug --use-gl \
             --width=640 --height=600 --scale={scale}"
        );
        let _weston = Running::start(&mut client(reader.command_of("weston", &flags)));
        wait_for("Weston", || reader.path("test").exists().then_some(()));

        let mut lesson = Running::start(&mut client(reader.command(api)));
        let picture = reader.picture(api);
        wait_for("the picture", || {
            // It fails until Weston has finished starting.
            run(&mut client(reader.command_of("weston-screenshooter", "")));
            let mut shots = files::list_pictures(reader.folder.path()).unwrap();
            let shot = shots.pop_if(|last| !last.ends_with("headless.png"))?;
            let screen = files::read_picture(&shot).unwrap();
            fs::remove_file(shot).unwrap();
            has(&screen, scale, &picture).then_some(())
        });
        lesson.wait_to_rest();
        assert!(lesson.child.try_wait().unwrap().is_none() && !lesson.said().contains("error"));
    }
}

/// Wayland doesn't say where a window is, so this looks for it by a few of its pixels.
fn has(screen: &Pixels, zoom: u32, picture: &Pixels) -> bool {
    let could_be = |[left, top]: [u32; 2]| {
        let same = |at: u32| screen.rgba(left + at * zoom, top + at * zoom) == picture.rgba(at, at);
        [200, 170, 230, 0].into_iter().all(same)
    };
    let rows = 0..=screen.height - picture.height * zoom;
    let corners = rows.flat_map(|y| (0..=screen.width - picture.width * zoom).map(move |x| [x, y]));
    corners.filter(|&corner| could_be(corner)).any(|corner| shows_at(screen, corner, zoom, picture))
}
