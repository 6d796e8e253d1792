use super::*;
use crate::format::rustfmt;

fn parse(code: &str) -> Program {
    Program::parse(&Texts::from([(MAIN.into(), format!("use gles_canvas::*;\n{code}"))])).unwrap()
}

fn rewrite(code: &str, chosen: &[(&str, &str)]) -> Result<Texts, Refusals> {
    let chosen = chosen.iter().map(|&(name, value)| (name.into(), value.into())).collect();
    let (files, pictures) = (Texts::new(), Pictures::from([("SKY".into(), "sky.jpg".into())]));
    let canvas = Canvas::new(&parse(code), &chosen, &files, &Pictures::new());
    parse(code).rewrite(&chosen, &pictures, &canvas)
}

/// Each of `parts` is in the result, whatever the white space.
#[track_caller]
fn check(code: &str, chosen: &[(&str, &str)], parts: &[&str]) -> String {
    let text = rustfmt(&rewrite(code, chosen).unwrap()[MAIN], "2024").unwrap();
    let squeezed = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    for part in parts {
        assert!(squeezed(&text).contains(part), "{part}\nis not in:\n{text}");
    }
    text
}

#[test]
fn controls_become_constants_and_leave_nothing_behind() {
    let code = r#"
        const WRAPS: &[(&str, u32)] = constants![REPEAT, CLAMP_TO_EDGE];
        const WRAP: Control<u32> = Control::constants("wrap", 'w', "Across", WRAPS).zh("横向");
        const GAIN: Control<f32> = Control::number("gain", 'g', "", &[1.0, 2.0], 9.0).default_to("2");
        const FLIP: Control<bool> = Control::switch("flip", 'f', "Flip");
        struct Knobs { page: Page, scale: f32 }
        impl Knobs { fn gain(&self) -> f32 { let p = self.page; p.get(GAIN) * self.scale } }
        fn inner(page: Page, x: bool) -> u32 { if page.get_or(FLIP, x) { page.get(WRAP) } else { 0 } }
        fn outer(page: Page) -> f32 { inner(page, page.get(FLIP)); Knobs { page, scale: 1.0 }.gain() }
        fn main() { lesson!().control(WRAP).run(|_, page| { outer(page); Ok(()) }); }"#;
    let parts = [
        "/// Across: REPEAT or CLAMP_TO_EDGE. const WRAP: u32 = CLAMP_TO_EDGE;",
        "const GAIN: f32 = 2.0;",
        "const FLIP: Option<bool> = None;",
        "struct Knobs { scale: f32, }",
        "fn inner(x: bool) -> u32 { if FLIP.unwrap_or(x) { WRAP }",
        "fn outer() -> f32 { inner(FLIP.unwrap_or(true)); Knobs { scale: 1.0 }.gain() }",
        "start: |_, _page| { outer();",
    ];
    let text = check(code, &[("wrap", "clamp-to-edge")], &parts);
    assert!(["WRAPS", "Page", "横向", "Control"].iter().all(|gone| !text.contains(gone)), "{text}");
}

#[test]
fn the_context_is_static_only_where_it_may_be_kept() {
    let code = "
        fn leaf(gl: Gl) { gl.flush() }
        fn lends(gl: Gl) { leaf(gl) }
        fn keeps(gl: Gl, page: Page) { page.set_timeout(1.0, move || leaf(gl)) }
        fn passes(gl: Gl, page: Page) { keeps(gl, page) }
        fn first(gl: Gl, words: &[u8]) -> &u8 { gl.flush(); &words[0] }";
    let parts = [
        "leaf(gl: &glow::Context)",
        "lends(gl: &glow::Context)",
        "keeps(gl: &'static glow::Context",
        "passes(gl: &'static glow::Context",
        "first(gl: crate::host::Gl",
    ];
    check(code, &[], &parts);
}

#[test]
fn unsafe_covers_the_calls_and_keeps_every_name_in_scope() {
    let code = "
        fn one(gl: Gl) -> u32 { let error = gl.get_error(); error + 1 }
        fn some(gl: Gl) -> u32 { let n = N; gl.flush(); const N: u32 = 1; let e = gl.get_error(); e + n }
        fn looped(gl: Gl, list: &mut Vec<i32>) { for n in list.iter() { gl.draw_arrays(POINTS, 0, *n); } list.clear(); }";
    let parts = [
        "// SAFETY: the context is current. let error = unsafe { gl.get_error() }; error + 1",
        "unsafe { let n = N; gl.flush(); const N: u32 = 1; let e = gl.get_error(); e + n }",
        "every vertex drawn. unsafe { gl.draw_arrays(POINTS, 0, *n); } } list.clear();",
    ];
    check(code, &[], &parts);
}

#[test]
fn a_string_is_not_indented_with_the_code_around_it() {
    let text = check(
        "fn f(gl: Gl, s: Shader) {\n gl.flush();\n gl.shader_source(s, \"a\n b\");\n}",
        &[],
        &[],
    );
    assert!(text.contains("\"a\n b\""), "{text}");
}

#[test]
fn an_upload_stays_glows_unless_it_needs_more() {
    let upload = "gl.tex_image_2d(TEXTURE_2D, 0, 0, 1, 1, 0, RGB, UNSIGNED_BYTE, p);";
    let plain = format!("fn f(gl: Gl) {{ gl.pixel_store_i32(UNPACK_ALIGNMENT, 1); {upload} }}");
    check(&plain, &[], &["gl.pixel_store_i32(", upload]);
    assert!(!rewrite(&plain, &[]).unwrap()["src/host.rs"].contains("tex_image_2d"));
    let flipped = plain.replace("UNPACK_ALIGNMENT", "UNPACK_FLIP_Y_WEBGL");
    check(
        &flipped,
        &[],
        &["host::pixel_store(UNPACK_FLIP_Y_WEBGL, 1);", "host::tex_image_2d(gl, TEXTURE_2D"],
    );
}

#[test]
fn a_negative_control_keeps_its_sign() {
    let code = r#"
        const YAW: Control<f32> = Control::number("yaw", 'y', "", &[-5.0], 90.0).down_to(-90.0);
        fn f(page: Page) -> f32 { page.get(YAW).abs() }"#;
    check(code, &[], &["const YAW: f32 = -5.0;"]);
    check(code, &[("yaw", "-30")], &["const YAW: f32 = -30.0;", "YAW.abs()"]);
}

#[test]
fn a_script_keeps_the_events_that_the_program_listens_to() {
    let code = "fn main() { lesson!().run(|_, page| Ok(page.on_wheel(|_| ()))) }";
    let flags = [("events", "click:1,2+wheel:-2+key:KeyW"), ("frames", "9")];
    check(code, &flags, &["frames: 9, events: &[host::PageEvent::Wheel(-2.0)],"]);
}

#[test]
fn a_host_has_a_part_only_if_the_program_needs_it() {
    let parts = [
        ("page.on_pointer(f)", "CursorMoved"),
        ("page.on_wheel(f)", "MouseWheel"),
        ("page.on_key(f)", "KeyboardInput"),
        ("page.set_timeout(1.0, f)", "WaitUntil"),
        ("page.set_canvas_size(1, 1)", "blit_framebuffer"),
        ("gl.tex_image_2d_with_image(UNSIGNED_SHORT_5_6_5)", "UNSIGNED_SHORT_5_6_5"),
        ("gl.renderbuffer_storage(DEPTH_STENCIL)", "DEPTH24_STENCIL8"),
    ];
    let host = |call| {
        let code = format!("fn f(gl: Gl, page: Page) {{ {call}; }}");
        rewrite(&code, &[]).unwrap().remove("src/host.rs").unwrap()
    };
    let plain = host("gl.tex_image_2d_with_image(UNSIGNED_BYTE)");
    for (call, part) in parts {
        assert!(host(call).contains(part) && !plain.contains(part), "{call}");
    }
}

#[test]
fn what_cannot_be_carried_over_is_named_with_its_line() {
    for (code, cause) in [
        ("fn f(page: Page) { page.vibrate(); }", "no page.vibrate"),
        ("fn f() { let c = Control::switch(\"a\", 'a', \"\"); }", "can't become a constant"),
        ("fn f(page: Page, c: Control<u32>) { page.get_or(c, 1); }", "which control"),
        ("fn main() { let l = lesson!(); l.run(start) }", "in one piece"),
        ("use gles_canvas::Gl as G;", "can't follow"),
        ("mod host {}", "named host"),
        (
            "fn f(gl: Gl) { let s = UNPACK_FLIP_Y_WEBGL; gl.pixel_store_bool(s, true) }",
            "WebGL's or the driver's",
        ),
    ] {
        let refusals = rewrite(&format!("// 注释\n{code}"), &[]).unwrap_err();
        let [refusal] = &refusals[..] else { panic!("{refusals:?}") };
        assert!(
            refusal.text.en.contains(cause) && refusal.text.en.contains("src/main.rs:3\n"),
            "{}",
            refusal.text
        );
    }
}

#[test]
fn frames_that_draw_and_never_clear_are_found_through_calls_and_variables() {
    let code = "
        fn wipe(gl: Gl) { gl.clear(COLOR_BUFFER_BIT) }
        fn draw(gl: Gl) { gl.draw_arrays(POINTS, 0, 1) }
        fn start(gl: Gl, page: Page) {
            wipe(gl);
            let tick = move |_| { draw(gl) };
            page.request_animation_frames(tick);
        }";
    let lines = |code: &str| {
        parse(code).frames_without_clear().iter().map(|at| at.line).collect::<Vec<_>>()
    };
    assert_eq!(lines(code), [8]);
    let on_key = code.replace("request_animation_frames", "on_key");
    assert_eq!(parse(&on_key).input_without_clear().len(), 1);
    assert_eq!(lines(&code.replace("{ draw(gl) }", "{ wipe(gl); draw(gl) }")), [0; 0]);
}

#[test]
fn every_comment_of_every_lesson_survives() {
    for lesson in xtask::workspace::Workspace::find().unwrap().lessons {
        let source = xtask::files::read_text(&lesson.folder.join(MAIN)).unwrap();
        let ejected = crate::plain_glow(&lesson).unwrap();
        // The declaration goes, with what is said of its scenes.
        let (before, main) = source.split_once("fn main(").unwrap();
        for line in before.lines().chain(main.split_once("\n}\n").unwrap().1.lines()) {
            let comment = line.find("// ").map_or("", |at| &line[at..]);
            assert!(ejected.contains(comment), "{} loses {comment}", lesson.name);
        }
    }
}
