//! The flags that every lesson has.

use crate::lesson::{Reader, WORKSPACE, run};
use std::fs;
use std::process::Stdio;

#[test]
fn every_lesson_has_help_and_lists_its_scenes() {
    for lesson in &WORKSPACE.lessons {
        let reader = Reader::of(lesson.number());
        assert!(reader.run("--help").exits(0).stdout.contains("--screenshot <FILE>"));
        let scenes = reader.run("--list-scenes").exits(0).stdout;
        assert!(scenes.lines().all(|scene| lesson.reference(scene).is_file()), "{scenes}");
    }
    assert_eq!(Reader::of("01").run("--list-scenes").stdout, "two-buffers\ninterleaved\n");
}

#[test]
fn bad_values_are_refused() {
    let (wrap, cube) = (Reader::of("07"), Reader::of("11"));
    for value in ["NaN", "-1", "inf", "1e30", "x"] {
        wrap.run(&format!("--range {value}")).exits(2).says("expected a number from 0 to");
        cube.run(&format!("--time {value}")).exits(2).says("expected seconds from 0 to");
    }
    for size in ["0x1", "1x-1", "400", "8193x1", "99999999999x1", "NaNxNaN", "1x1x1"] {
        wrap.run(&format!("--size {size}")).exits(2).says("each side from 1 to 8192");
    }
    wrap.run("--wrap-s clamp").exits(2).says("clamp-to-edge");
    wrap.run("--scene repaet").exits(2).says("repeat");
    wrap.run("--image a --image b").exits(2).says("at most 1 --image");
    Reader::of("01").run("--image a").exits(2).says("takes no --image");
    wrap.run("--image 没有.png --screenshot a.png").exits(1).says("没有.png");
    wrap.run("--shaders nowhere --screenshot a.png").exits(1).says("nowhere is not a folder");
    assert!(!wrap.path("a.png").exists());
}

#[test]
fn a_flag_outranks_the_scene_and_may_be_spelt_as_in_an_article() {
    let reader = Reader::of("07");
    let clamped = reader.picture("--scene clamp --size 40x30");
    assert!(clamped != reader.picture("--size 40x30"));
    assert!(
        clamped == reader.picture("--size 40x30 --wrap-s gl.CLAMP_TO_EDGE --wrap-t CLAMP_TO_EDGE")
    );
    let repeated = reader.picture("--size 40x30 --wrap-s repeat --wrap-t repeat --scene clamp");
    assert!(repeated == reader.picture("--size 40x30"));
}

#[test]
fn a_canvas_can_be_one_pixel() {
    let picture = Reader::of("03").picture("--size 1x1");
    // Half of the top vertex, and a quarter of each of the others.
    let is_near = picture
        .data
        .iter()
        .zip([127.5, 63.75, 63.75])
        .all(|(&a, b)| (f32::from(a) - b).abs() < 1.0);
    assert!(is_near && (picture.width, picture.has_alpha) == (1, false), "{picture:?}");
}

#[test]
fn the_trace_names_the_line_of_each_call() {
    let reader = Reader::of("05");
    let ran = reader.run("--trace --screenshot a.png").exits(0).says_nothing();
    let source = fs::read_to_string(reader.lesson.folder.join("src/main.rs")).unwrap();
    let line = source.lines().position(|line| line.contains("TEXTURE_MIN_FILTER")).unwrap() + 1;
    let call = "gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);";
    let expected = format!("{call}   // src/main.rs:{line}");
    assert_eq!(ran.stdout.lines().filter(|line| *line == expected).count(), 2, "{}", ran.stdout);
    assert!(ran.stdout.lines().all(|line| line.contains("   // src/main.rs:")));
}

#[test]
fn the_state_shows_bytes_and_units() {
    let state = Reader::of("05").run("--state --screenshot a.png").exits(0).stdout;
    assert!(
        state.contains("|..##|..##|..##|..##|  bytes 8..16, 24..32, 40..48, 56..64"),
        "{state}"
    );
    assert!(state.contains(r#"u_Sampler1  -> unit 1 -> TEXTURE_2D -> texture2 "circle.gif""#));
}

#[test]
fn an_explanation_quotes_the_lessons_line() {
    let ran = Reader::of("07").run("--scene npot-black --screenshot a.png").exits(0);
    ran.says("warning[not-power-of-two]")
        .says("|     gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_S");
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let reader = Reader::of("05");
    let (closed, pipe) = std::io::pipe().unwrap();
    drop(closed);
    let ran = run(reader.command("--trace --screenshot a.png").stdout(Stdio::from(pipe))).exits(0);
    assert_eq!((&*ran.stderr, reader.read("a.png").width), ("", 400));
}

#[test]
fn shaders_work_as_people_save_them() {
    let reader = Reader::of("02");
    reader.copy_shaders();
    let (file, flags) = (reader.path("shaders/color.frag"), "--shaders shaders --size 40x40");
    let clean = "precision mediump float;\nvarying vec4 v_Color;\nvoid main() { gl_FragColor = v_Color.bgra; }";
    fs::write(&file, clean).unwrap();
    let expected = reader.picture(flags);
    assert!(expected != reader.picture("--size 40x40"));

    let windows = format!("\u{feff}// 片元着色器\n#version 100\n{clean}").replace('\n', "\r\n");
    let utf_16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    // "颜色" in GBK.
    let gbk = [b"// \xd1\xd5\xc9\xab\n", clean.as_bytes()].concat();
    for bytes in [windows.into_bytes(), utf_16, gbk] {
        fs::write(&file, bytes).unwrap();
        assert!(reader.picture(flags) == expected);
    }

    fs::write(&file, clean.replace("bgra", "bgrq")).unwrap();
    reader.run(&format!("{flags} --screenshot a.png")).exits(1).says("color.frag:3");
    fs::write(&file, " ".repeat(2 << 20)).unwrap();
    reader.run(&format!("{flags} --screenshot a.png")).exits(1).says("past the limit");
}
