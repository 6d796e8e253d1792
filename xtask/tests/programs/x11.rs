//! Lessons in a real window, on an X server of the test's own.

mod input;

use crate::desktop::{Running, shows_at, wait_for};
use crate::lesson::{Reader, run};
use crate::session::Session;
use std::fs;

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn the_window_shows_the_headless_pixels_and_exits_cleanly() {
    for api in ["--api gles", "--api gl"] {
        let session = Session::open("05", api);
        let picture = session.reader.picture(api);
        session.shows(&picture, 1);
        session.lesson.wait_to_rest();

        session.press("s s");
        session.lesson.wait_to_say("product-2.png");
        assert!(session.reader.read("lesson-05-multitexture-product.png") == picture);
        let said = session.quit();
        assert!(
            said.contains("Escape") && !said.contains("error") && !said.contains("warning["),
            "{said}"
        );
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_saved_shader_redraws_and_a_broken_one_keeps_the_picture() {
    let reader = Reader::of("05");
    reader.copy_shaders();
    let session = Session::open_with(reader, "--shaders shaders", None, "1");
    let (reader, file) = (&session.reader, session.reader.path("shaders/multiply.frag"));
    let (original, product) = (fs::read_to_string(&file).unwrap(), reader.picture(""));
    session.shows(&product, 1);

    fs::write(&file, original.replace("color0 * color1", "color0 + color1")).unwrap();
    let sum = reader.picture("--shaders shaders");
    assert!(sum != product);
    session.shows(&sum, 1);

    fs::write(&file, original.replace("color0 * color1", "colour0")).unwrap();
    session.lesson.wait_to_say("--> shaders/multiply.frag:10");
    session.lesson.wait_to_say("keeping the last good picture");
    session.lesson.wait_to_rest();
    session.shows(&sum, 1);

    // As vim and JetBrains editors save.
    fs::write(reader.path("shaders/.swap"), original).unwrap();
    fs::rename(reader.path("shaders/.swap"), &file).unwrap();
    session.shows(&product, 1);
    session.quit();
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn shaders_stay_live_behind_a_link_and_in_a_replaced_folder() {
    let reader = Reader::of("05");
    reader.copy_shaders();
    let session = Session::open_with(reader, "--shaders shaders", None, "1");
    let (reader, file) = (&session.reader, session.reader.path("shaders/multiply.frag"));
    let original = fs::read_to_string(&file).unwrap();
    let save = |path: &std::path::Path, operator: &str| {
        let text = original.replace("color0 * color1", &format!("color0 {operator} color1"));
        xtask::files::write_text(path, &text).unwrap();
    };
    let shows_the_files = || session.shows(&reader.picture("--shaders shaders"), 1);

    fs::rename(reader.path("shaders"), reader.path("old")).unwrap();
    reader.copy_shaders();
    for operator in ["+", "-"] {
        save(&file, operator);
        shows_the_files();
    }
    let elsewhere = reader.path("library/multiply.frag");
    save(&elsewhere, "*");
    fs::remove_file(&file).unwrap();
    std::os::unix::fs::symlink(&elsewhere, &file).unwrap();
    shows_the_files();
    save(&elsewhere, "+");
    shows_the_files();
    session.quit();
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and GLX"]
fn a_window_opens_without_egl_and_beside_a_stale_wayland_display() {
    let session = Session::open("05", "");
    let (reader, picture) = (&session.reader, session.reader.picture(""));
    let no_egl = ("__EGL_VENDOR_LIBRARY_FILENAMES", reader.path("none.json"));
    for (name, value) in [no_egl.clone(), ("WAYLAND_DISPLAY", reader.path("gone"))] {
        let mut command = reader.command("--size 300x300");
        let lesson = Running::start(command.env("DISPLAY", &session.display).env(name, value));
        lesson.wait_to_say("Escape");
    }
    let mut command = reader.command("--screenshot glx.png");
    run(command.env("DISPLAY", &session.display).envs([no_egl])).exits(0);
    xtask::compare::compare(&picture, &reader.read("glx.png")).unwrap();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_display_with_no_usable_config_gives_a_file_and_the_true_reason() {
    let reader = Reader::of("02");
    let flags = "-displayfd 1 -nolisten tcp -extension GLX -screen 0 640x480x8";
    let server = Running::start(&mut reader.command_of("Xvfb", flags));
    let number = wait_for("Xvfb", || server.said().lines().find_map(|l| l.parse::<u32>().ok()));
    let ran = run(reader.command("").env("DISPLAY", format!(":{number}")));
    let ran = ran.exits(0).says("the display gives no window with OpenGL");
    assert!(ran.stdout.starts_with("Wrote ") && !ran.stderr.contains("install"), "{}", ran.stderr);
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_canvas_larger_than_the_screen_is_shown_whole() {
    let session = Session::open("04", "--size 4000x2000");
    wait_for("the whole quad", || {
        let seen = session.capture("%");
        let is_lit =
            |x: f32| seen.rgba((seen.width as f32 * x) as u32, seen.height / 2)[..3] != [0; 3];
        let across = [0.2, 0.3, 0.7, 0.8].map(is_lit);
        (seen.width <= 1280 && across == [false, true, true, false]).then_some(())
    });
    session.quit();
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_lesson_that_starts_broken_draws_once_mended() {
    let reader = Reader::of("02");
    reader.copy_shaders();
    fs::write(reader.path("shaders/color.vert"), "void main() { oops }").unwrap();
    let session = Session::open_with(reader, "--shaders shaders", None, "1");
    session.lesson.wait_to_say("color.vert:1");
    session.reader.copy_shaders();
    session.shows(&session.reader.picture(""), 1);
    session.quit();
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn resizing_and_scale_factors_never_change_the_picture() {
    let session = Session::open("01", "");
    let (picture, mut random) = (session.reader.picture(""), fastrand::Rng::with_seed(3));
    let sizes =
        (0..80).map(|n| if n % 4 == 0 { [1, 1] } else { [(); 2].map(|()| random.u32(1..1000)) });
    session.xdotool(&sizes.map(|[w, h]| format!("windowsize % {w} {h} ")).collect::<String>());
    session.xdotool("windowsize --sync % 1 1 sleep 0.2 windowsize --sync % 901 850");
    session.shows(&picture, 2);
    session.quit();

    for (scale, side, zoom) in [("1.5", 600, 1), ("2", 800, 2)] {
        let session = Session::open_with(Reader::of("01"), "", None, scale);
        session.shows(&picture, zoom);
        assert_eq!(session.capture("%").width, side);
        session.quit();
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and Openbox"]
fn an_animation_moves_and_rests_when_paused_or_minimised() {
    let session = Session::open_with(Reader::of("11"), "--trace", Some("openbox"), "1");
    let moves = || {
        let first = session.capture("%");
        wait_for("movement", || (session.capture("%") != first).then_some(()));
    };
    moves();
    session.xdotool("windowactivate --sync % windowminimize --sync %");
    session.lesson.wait_to_rest();
    session.xdotool("windowactivate --sync %");
    moves();

    session.press("space s");
    session.lesson.wait_to_say("Wrote ");
    session.lesson.wait_to_rest();
    let name = session.lesson.said().split_once("Wrote ").unwrap().1.trim().to_owned();
    session.shows(&session.reader.read(&name), 1);
    session.press("space");
    moves();
    assert_eq!(session.quit().matches("gl.drawElements(").count(), 1);
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and xcompmgr"]
fn the_window_is_opaque_under_a_compositor() {
    let reader = Reader::of("03");
    reader.copy_shaders();
    let clear = "void main() { gl_FragColor = vec4(0.0, 0.5, 0.0, 0.0); }";
    fs::write(reader.path("shaders/varying.frag"), clear).unwrap();
    let session = Session::open_with(reader, "--shaders shaders", Some("xcompmgr"), "1");
    let picture = session.reader.picture("--shaders shaders");
    // The whole screen, which has the compositor's background wherever it shows through.
    wait_for("the picture", || {
        shows_at(&session.capture("root"), [0, 0], 1, &picture).then_some(())
    });
    session.quit();
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_click_tells_the_story_of_the_frame_on_show() {
    let session = Session::open("11", "");
    // By now the animation's frames are no longer captured.
    wait_for("a frame", || (session.capture("%") != session.capture("%")).then_some(()));
    session.xdotool("mousemove --window % 190 210 click 1");
    session.lesson.wait_to_say("The pixel's colour: ");

    session.press("space");
    session.lesson.wait_to_say("(paused)");
    session.lesson.wait_to_rest();
    let [red, green, blue, _] = session.capture("%").rgba(205, 195);
    session.xdotool("mousemove --window % 205 195 click 1");
    session.lesson.wait_to_say("Pixel 205,195");
    let said = session.quit();
    assert!(
        said.split_once("Pixel 205,195").unwrap().1.contains(&format!(" {red} {green} {blue}")),
        "{said}"
    );
    assert!(said.contains("Pixel 190,210") && !said.contains("something else"), "{said}");
}
