//! A machine without a display, a driver, a library or room on its disk.

use crate::lesson::{Reader, run};
use std::fs;

#[test]
fn without_a_display_it_writes_a_new_file_each_time() {
    let reader = Reader::of("05");
    let name = "lesson-05-multitexture-product.png";
    fs::write(reader.path(name), "mine").unwrap();
    let ran = reader.run("").exits(0).says("there is no display");
    let written = ran.stdout.trim().strip_prefix("Wrote ").unwrap();
    assert!(reader.read(written) == reader.picture(""));
    assert_eq!(fs::read_to_string(reader.path(name)).unwrap(), "mine");
}

#[test]
fn a_dead_display_says_what_to_check() {
    let reader = Reader::of("02");
    let socket = reader.path("no-compositor");
    let ran = run(reader.command("").env("WAYLAND_DISPLAY", socket)).exits(0).says("= help: ");
    assert!(ran.stdout.starts_with("Wrote "));
    // No server has this number, and "unix" keeps the attempt to local sockets.
    let ran = run(reader.command("").env("DISPLAY", "unix:4242")).exits(0).says("= help: ");
    assert!(ran.stdout.starts_with("Wrote "));
}

#[test]
#[ignore = "needs libglvnd and Mesa"]
fn without_a_driver_it_says_what_to_install() {
    let reader = Reader::of("02");
    let mut command = reader.command("--screenshot a.png");
    command.env("__EGL_VENDOR_LIBRARY_FILENAMES", reader.path("none.json"));
    run(&mut command).exits(1).says("no usable OpenGL driver").says("apt install libegl1");
}

#[test]
#[ignore = "needs Mesa"]
fn an_old_driver_is_named_as_the_cause() {
    let reader = Reader::of("02");
    let mut command = reader.command("--api gl --screenshot a.png");
    command.env("MESA_GL_VERSION_OVERRIDE", "2.1");
    run(&mut command).exits(1).says("the driver has only OpenGL 2.1").says("--api auto");
}

#[test]
#[ignore = "needs Mesa"]
fn the_oldest_supported_drivers_draw_the_same() {
    let reader = Reader::of("05");
    for (flags, variable, version) in [
        ("--api gles", "MESA_GLES_VERSION_OVERRIDE", "2.0"),
        ("--api gl", "MESA_GL_VERSION_OVERRIDE", "3.3"),
    ] {
        let mut command = reader.command(&format!("{flags} --screenshot old.png"));
        run(command.env(variable, version)).exits(0).says_nothing();
        xtask::compare::compare(&reader.picture(flags), &reader.read("old.png")).unwrap();
    }
}

#[test]
fn a_broken_system_library_is_named() {
    for (library, flags, code, advice) in [
        ("libxkbcommon.so", "", 0, "install libxkbcommon-x11-0"),
        ("libEGL.so", "--screenshot a.png", 1, "apt install libegl1"),
        ("libwayland-egl.so", "", 0, "libwayland-egl1"),
    ] {
        let reader = Reader::of("02");
        // The loader finds these first, and gives up.
        for suffix in ["", ".0", ".1"] {
            fs::write(reader.path(&format!("{library}{suffix}")), "").unwrap();
        }
        let mut command = reader.command(flags);
        let display = if library.contains("wayland") { "WAYLAND_DISPLAY" } else { "DISPLAY" };
        command.env("LD_LIBRARY_PATH", reader.folder.path()).env(display, "unix:4242");
        run(&mut command).exits(code).says(advice);
    }
}

#[test]
fn a_failed_screenshot_leaves_the_earlier_one_whole() {
    let reader = Reader::of("05");
    reader.run("--screenshot nowhere/a.png").exits(1).says("cannot write nowhere/a.png");

    reader.run("--screenshot a.JPG").exits(1).says("end its name with .png");

    fs::write(reader.path("a.png"), "earlier").unwrap();
    // A limit on a file's size fails a write part-way, as a full disk does.
    let mut limited = reader.command_of("sh", "-c");
    limited.arg(r#"trap "" XFSZ; ulimit -f 8; exec "$0" --screenshot a.png"#).arg(&reader.program);
    run(limited.env("MESA_SHADER_CACHE_DISABLE", "true")).exits(1).says("cannot write a.png");
    assert_eq!(fs::read_to_string(reader.path("a.png")).unwrap(), "earlier");
    assert_eq!(fs::read_dir(&reader.folder).unwrap().count(), 1);
}
