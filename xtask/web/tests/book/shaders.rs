//! The reader's shader edits are never lost, and never lock the reader out.

use crate::reader::{LIVE, Reader, read};
use serde_json::json;

const PAGE: &str = "en/lesson-05-multitexture";
const FILE: &str = "multiply.frag";
const KEY: &str = "learn-gles/lesson-05-multitexture/multiply.frag";
const PRODUCT: &str = "color0 * color1;";
const MAGENTA: &str = "vec4(1.0, 0.0, 1.0, 1.0);";

fn part(selector: &str) -> String {
    format!("[data-file=\"{FILE}\"] {selector}")
}

fn editor_text(reader: &Reader) -> String {
    reader.get(&format!("find('{}').value", part("textarea"))).as_str().unwrap().to_owned()
}

/// A loop of `outer` times a thousand turns.
fn slow(outer: u32) -> String {
    format!(
        "color0; for (int i = 0; i < {outer}; i++) for (int j = 0; j < 1000; j++) \
         gl_FragColor = fract(sin(gl_FragColor * 7.0) + color1);"
    )
}

pub fn break_a_good_edit_and_reload(reader: &Reader) {
    reader.open(PAGE);
    reader.retype(FILE, PRODUCT, MAGENTA);
    reader.reads(&part(".status"), "Edited");
    reader.retype(FILE, "void main", "void mane");
    reader.reads(&part(".status"), "last picture that worked");
    reader.open(PAGE);
    assert!(editor_text(reader).contains("void mane"));
    assert_eq!(reader.centre(LIVE), [255, 0, 255]);
    reader.reads(&part(".status"), "last picture that worked");
    reader.reads(".command small", "your last shader edits that worked");
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn the_last_good_picture_outlasts_a_reload() {
    read(break_a_good_edit_and_reload);
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn an_edit_that_never_worked_is_not_said_to_be_in_the_picture() {
    read(|reader| {
        reader.open("zh-CN/lesson-05-multitexture");
        reader.retype(FILE, PRODUCT, "nonsense;");
        reader.reads(&part(".status"), "本课原来的画面");
        reader.reads(&part(".explanations"), "错误[shader-compile]");
        reader.reads(".command small", "本课原来的画面");
        reader.sees(LIVE, "05", "product");
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn a_loop_that_would_run_for_minutes_is_held_back() {
    read(|reader| {
        // The first is caught by counting, and the second by timing small pictures.
        for outer in [1_000_000, 100] {
            reader.open(PAGE);
            reader.retype(FILE, PRODUCT, &slow(outer));
            reader.reads(&part(".notice"), "would freeze");
            reader.open(PAGE);
            reader.reads(&part(".notice"), "would freeze");
            assert!(editor_text(reader).contains(&slow(outer)));
            reader.sees(LIVE, "05", "product");
            reader.press(&part(".reset"), "Enter");
            reader.reads(&part(".status"), "Edit it");
        }
        // This one only looks long.
        let quick = format!(
            "color0; for (int i = 0; i < 100000; i++) {{ if (i > 2) break; gl_FragColor = {MAGENTA} }}"
        );
        reader.retype(FILE, PRODUCT, &quick);
        reader.reads(&part(".status"), "Edited");
        assert_eq!(reader.centre(LIVE), [255, 0, 255]);
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn an_edit_that_hung_the_last_visit_waits_to_be_asked() {
    read(|reader| {
        reader.open(PAGE);
        let text = json!(editor_text(reader).replace(PRODUCT, MAGENTA));
        reader.get(&format!(
            "Object.assign(localStorage, {{ '{KEY}': {text}, '{KEY}/trying': '' }})"
        ));
        reader.open(PAGE);
        reader.reads(&part(".notice"), "hung");
        reader.sees(LIVE, "05", "product");
        reader.press(&part(".release"), "Enter");
        reader.reads(&part(".status"), "Edited");
        assert_eq!(reader.centre(LIVE), [255, 0, 255]);
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn two_tabs_share_an_edit_and_neither_text_is_lost() {
    read(|first| {
        first.open(PAGE);
        let second = first.another_tab();
        second.open(PAGE);
        second.retype(FILE, PRODUCT, MAGENTA);
        first.tab.bring_to_front().unwrap();
        first.reads(&part(".status"), "Edited");
        assert_eq!(first.centre(LIVE), [255, 0, 255]);

        first.retype(FILE, MAGENTA, "vec4(0.0, 1.0, 0.0, 1.0);");
        second.tab.bring_to_front().unwrap();
        second.reads(&part(".notice"), "another tab");
        assert_eq!(editor_text(&second), editor_text(first));
        second.press(&part(".swap"), "Enter");
        assert!(editor_text(&second).contains(MAGENTA));
    });
}

/// Commit 80140d8 kept each text whole, under `learn-gles/LESSON/FILE`, and nothing else.
#[test]
#[ignore = "needs Chromium and the wasm target"]
fn edits_saved_by_the_first_book_still_open() {
    const OLD_MULTIPLY: &str = "#version 100\nprecision mediump float;\nuniform sampler2D u_Sampler0;\n\
        uniform sampler2D u_Sampler1;\nvarying vec2 v_TexCoord;\n\nvoid main() {\n    \
        vec4 color0 = texture2D(u_Sampler0, v_TexCoord);\n    \
        vec4 color1 = texture2D(u_Sampler1, v_TexCoord);\n    \
        gl_FragColor = max(color0 * color1, 1.0) * vec4(1, 0, 1, 1); // 我的改动\n}";
    const OLD_FILES: &str = "01-vertex-attributes point.vert red.frag
        02-varying-color color.frag color.vert
        03-colored-triangle color.vert frag-coord.frag varying.frag
        04-textured-quad quad.vert texture.frag
        05-multitexture quad.vert
        06-texture-filter quad.vert texture.frag
        07-texture-wrap quad.vert texture.frag
        08-texture-formats alpha.frag color.frag quad.vert
        09-texture-arithmetic arithmetic.frag quad.vert
        10-cube-map cube.frag view.vert
        11-frame-loop cube.vert texture.frag
        12-depth-test color.frag solid.vert
        13-lighting light.frag light.vert
        14-blending alpha.frag cube.vert";
    read(|reader| {
        reader.open("en/index");
        let saved =
            json!({ KEY: OLD_MULTIPLY, "learn-gles/side": "js", "learn-gles/scheme": "dark" });
        reader.get(&format!("Object.assign(localStorage, {saved})"));
        reader.open(PAGE);
        assert_eq!(editor_text(reader), OLD_MULTIPLY);
        assert_eq!(reader.centre(LIVE), [255, 0, 255]);
        assert_eq!(reader.get(&format!("localStorage['{KEY}']")), OLD_MULTIPLY);
        let choices = "[find('html').dataset.side, find('html').style.colorScheme]";
        assert_eq!(reader.get(choices), json!(["js", "dark"]));

        // An unfinished edit of every shader that the first book had.
        for line in OLD_FILES.lines() {
            let (lesson, files) = line.trim().split_once(' ').unwrap();
            for file in files.split(' ') {
                reader.get(&format!(
                    "localStorage['learn-gles/lesson-{lesson}/{file}'] = 'void {file}('"
                ));
            }
            reader.open(&format!("en/lesson-{lesson}"));
            for file in files.split(' ') {
                let text = reader.get(&format!("find('[data-file=\"{file}\"] textarea').value"));
                assert_eq!(text, format!("void {file}("), "{lesson}");
            }
        }
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn losing_webgl_blames_no_shader_and_the_picture_returns_with_it() {
    read(|reader| {
        reader.open(PAGE);
        reader.get(&format!(
            "(window.loser = find('{LIVE}').getContext('webgl').getExtension('WEBGL_lose_context')).loseContext()"
        ));
        reader.reads(".live .trouble", "taken WebGL away");
        reader.retype(FILE, PRODUCT, MAGENTA);
        reader.reads(&part(".status"), "taken WebGL away");
        assert_eq!(reader.get("texts('.broken, .explanations:not(:empty)')"), json!([]));
        reader.get("loser.restoreContext()");
        reader.reads(&part(".status"), "Edited");
        assert_eq!(reader.centre(LIVE), [255, 0, 255]);
        assert_eq!(reader.get("find('.live .trouble').hidden"), true);
    });
}
