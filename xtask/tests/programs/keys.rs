//! Keys, pressed in a real window.

use crate::desktop::wait_for;
use crate::lesson::{Reader, run};
use crate::session::Session;
use xtask::Pixels;

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn keys_change_scenes_and_controls() {
    let session = Session::open("04", "--trace");
    session.press("y");
    session.shows(&session.reader.picture("--flip-y off"), 1);
    assert!(session.xdotool("getwindowname %").contains("--flip-y off"));
    let said = session.lesson.said();
    let changes: Vec<_> = said.lines().filter(|line| line.starts_with(['-', '+'])).collect();
    assert!(changes.len() == 2, "{said}");
    assert!(changes[1].starts_with("+ gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false);"), "{said}");

    session.press("Right Right");
    session.shows(&session.reader.picture("--scene clamped"), 1);
    session.press("Left Left shift+f");
    session.shows(&session.reader.picture("--filter nearest"), 1);
    session.quit();

    let session = Session::open("03", "");
    session.press("Left");
    session.shows(&session.reader.picture("--scene fragments"), 400 / 12);
    session.quit();
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and setxkbmap"]
fn a_controls_key_works_under_a_russian_layout() {
    let session = Session::open("04", "");
    // The first key brings xdotool's own keyboard, which would come with its own layout.
    session.press("shift");
    run(&mut session.tool("setxkbmap", "ru")).exits(0);
    // By its number, this is the key where a US keyboard has Y.
    session.press("29");
    session.shows(&session.reader.picture("--flip-y off"), 1);
    let layout = run(&mut session.tool("xkbcomp", &format!("{} -", session.display))).stdout;
    assert!(layout.contains("Cyrillic_en"), "the layout did not hold");
    session.quit();
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn of_keys_that_queue_behind_a_photo_only_the_latest_runs_and_escape_skips_all() {
    let reader = Reader::of("04");
    let data = vec![99; 4000 * 3000 * 3];
    let photo = Pixels { width: 4000, height: 3000, has_alpha: false, data };
    gles_image::save_png(&reader.path("photo.png"), &photo).unwrap();
    let flags = "--image photo.png --flip-y on --trace";
    let mut session = Session::open_with(reader, flags, None, "1");
    // A stopped process is as slow as any, so no clock decides how many keys queue.
    let queue = |keys: &str| {
        session.xdotool("windowfocus --sync %");
        let signal = |name| session.tool("kill", &format!("-{name} {}", session.lesson.child.id()));
        run(&mut signal("STOP")).exits(0);
        let sent = run(&mut session.tool("xdotool", keys));
        run(&mut signal("CONT")).exits(0);
        sent.exits(0);
    };
    let held: String = (0..21).map(|x| format!("key y mousemove --window % {x} 50 ")).collect();
    queue(&held);
    session.lesson.wait_to_say("--flip-y off");
    session.lesson.wait_to_rest();
    queue(&format!("{held} key Escape"));
    assert!(wait_for("the exit", || session.lesson.child.try_wait().unwrap()).success());
    let said = session.lesson.said();
    assert_eq!(said.matches("+ gl.pixelStorei").count(), 1, "{said}");
}
