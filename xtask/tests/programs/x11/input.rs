//! A real mouse and keyboard, and a photo that is larger than the screen.

use super::Session;
use crate::desktop::{Running, wait_for};
use crate::lesson::{Reader, run};

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_drag_the_wheel_and_keys_give_the_scripts_picture_at_any_scale_factor() {
    // At 1.5, the window has 600 pixels, and the canvas is 100 from its edge.
    for (scale, zoom, margin) in [("1", 1, 0), ("1.5", 1, 100), ("2", 2, 0)] {
        let session = Session::open_with(Reader::of("15"), "", None, scale);
        let to = |x: u32, y: u32| {
            format!("mousemove --sync --window % {} {}", margin + x * zoom, margin + y * zoom)
        };
        let mut script = String::from("move:0,0");
        let mut shows_after = |steps: &str| {
            script += steps;
            session.shows(&session.reader.picture(&format!("--events {script}")), zoom);
        };
        session.xdotool(&format!("windowfocus --sync % {} {}", to(10, 10), to(300, 200)));
        shows_after("");
        // The drag ends past the canvas's edge, and the move after it is no drag.
        let (through, end, after) = (to(250, 260), to(460, 230), to(100, 100));
        session.xdotool(&format!("mousedown 1 {through} {end} mouseup 1 {after}"));
        shows_after("+drag:300,200,460,230");
        session.xdotool("click 4 click 4 click 4 click 5");
        shows_after("+wheel:-1+wheel:-1+wheel:-1+wheel:1");
        session.press("Left Up minus");
        shows_after("+key:ArrowLeft+key:ArrowUp+key:Minus");
        session.quit();
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_notch_of_the_wheel_counts_once_over_a_window_without_focus() {
    let session = Session::open("15", "");
    turn_the_wheel_without_focus_and_drag(&session);
    session.quit();
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn an_ejected_window_takes_a_notch_and_a_drag_as_the_lesson_does() {
    let session = Session::open_with(Reader::of_ejected("15"), "", None, "1");
    turn_the_wheel_without_focus_and_drag(&session);
}

fn turn_the_wheel_without_focus_and_drag(session: &Session) {
    let lesson = Reader::of("15");
    let shows = |script| session.shows(&lesson.picture(&format!("--events {script}")), 1);
    session.press("Left");
    shows("key:ArrowLeft");

    let other = Running::start(lesson.command("").env("DISPLAY", &session.display));
    other.wait_to_say("Escape");
    let window = session.xdotool(&format!("search --onlyvisible --pid {}", other.child.id()));
    session.xdotool(&format!("windowmove --sync {window} 600 0 windowfocus --sync {window}"));
    session.lesson.wait_to_rest();
    session.xdotool("mousemove --sync --window % 200 200 click 5");
    // The key shows that both halves of the notch have been handled.
    session.press("Up");
    shows("key:ArrowLeft+wheel:1+key:ArrowUp");
    session.xdotool("mousedown 1 mousemove --sync --window % 120 230 mouseup 1");
    shows("key:ArrowLeft+wheel:1+key:ArrowUp+drag:200,200,120,230");
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn plain_keys_are_the_programs_and_control_keys_the_windows() {
    let session = Session::open("15", "");
    let shows = |flags| session.shows(&session.reader.picture(flags), 1);
    session.press("p s Right");
    shows("--events key:ArrowRight");
    assert!(!session.lesson.said().contains("Wrote "));

    session.press("ctrl+s");
    session.lesson.wait_to_say("Wrote ");
    let saved = session.reader.read("lesson-15-camera-start.png");
    assert!(saved == session.reader.picture("--events key:ArrowRight"));

    session.press("ctrl+Right");
    shows("--scene dragged");
    session.press("ctrl+Left ctrl+p Down");
    shows("--projection orthographic --events key:ArrowDown");

    // A click with Ctrl asks for a pixel's story, and is no drag.
    let drag = "mousedown 1 mousemove --sync --window % 300 300 mouseup 1";
    session.xdotool(&format!("mousemove --sync --window % 200 150 keydown ctrl {drag} keyup ctrl"));
    session.lesson.wait_to_say("Pixel 200,150");
    session.press("Down");
    shows("--projection orthographic --events key:ArrowDown+key:ArrowDown");
    assert!(session.quit().contains("each with Ctrl"));
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_photo_of_twelve_megapixels_is_shown_whole_and_saved_at_its_own_size() {
    let reader = Reader::of("16");
    let paint = "-size 2x1 gradient:red-blue -sample 4000x3000! PNG24:photo.png";
    run(&mut reader.command_of("convert", paint)).exits(0);
    let session = Session::open_with(reader, "--image photo.png --scene sepia", None, "1");
    session.press("c");
    let (cyan, yellow) = ([0, 255, 255, 255], [255, 255, 0, 255]);
    wait_for("the whole negative", || {
        let seen = session.capture("%");
        let across = [1, 49, 51, 99].map(|x| seen.rgba(seen.width * x / 100, seen.height / 2));
        (seen.width <= 1280 && across == [cyan, cyan, yellow, yellow]).then_some(())
    });

    session.press("s");
    session.lesson.wait_to_say("Wrote ");
    let saved = session.reader.read("lesson-16-photo-filter-sepia.png");
    assert_eq!((saved.width, saved.height), (4000, 3000));
    assert_eq!([saved.rgba(1999, 0), saved.rgba(2000, 2999)], [cyan, yellow]);
    session.quit();
}
