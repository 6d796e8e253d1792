//! The book on a small screen.

use crate::reader::{Reader, read};
use serde_json::json;

fn open_on_phone(reader: &Reader, page: &str) {
    reader.tab.resize(360, 640).unwrap();
    reader.open(page);
}

/// Whether its middle is on the screen, with nothing over it.
fn is_in_sight(reader: &Reader, selector: &str) -> bool {
    let test = format!(
        "(({{ x, y, width, height }}) => !!document.elementFromPoint(x + width / 2, y + Math.min(height / 2, 20))?.closest('{selector}'))(box('{selector}'))"
    );
    reader.get(&test) == true
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn the_picture_and_its_messages_stay_beside_what_changes_them() {
    read(|reader| {
        open_on_phone(reader, "en/lesson-06-texture-filter");
        reader.choose("[name=scene]", "no-mipmaps");
        reader.reads(".live .explanations", "no-mipmaps");
        reader.get("find('.pictures').scrollIntoView({ block: 'end' })");
        for part in [".live canvas", ".live .explanations", ".control:last-of-type"] {
            assert!(is_in_sight(reader, part), "{part}");
        }

        open_on_phone(reader, "en/lesson-13-lighting");
        reader.retype("light.vert", "gl_Position", "nonsense");
        reader.reads(".broken .explanations", "nonsense");
        reader.get("find('.editor .error').scrollIntoView({ block: 'center' })");
        for part in [".broken canvas", ".broken .explanations"] {
            assert!(is_in_sight(reader, part), "{part}");
        }
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn calls_flags_and_file_links_are_whole() {
    read(|reader| {
        open_on_phone(reader, "en/lesson-14-blending");
        reader.choose("[name=dst-factor]", "one-minus-src-alpha");
        reader.reads(".command code", "one-minus");
        let broken =
            "all('.word').filter((word) => word.offsetHeight > 25 && word.textContent.length < 30)";
        assert_eq!(reader.get(&format!("{broken}.map((word) => word.textContent)")), json!([]));
        assert_eq!(
            reader.get("texts('.command .word').at(-1)"),
            "--dst-factor one-minus-src-alpha"
        );

        for (side, file) in [("js", "webgl.js"), ("rust", "src/main.rs")] {
            reader.press(&format!(".sides [value={side}]"), "Enter");
            let links = "[...find('.pair').querySelectorAll('.head a')].filter((link) => link.checkVisibility())";
            assert_eq!(
                reader.get(&format!("{links}.map((link) => link.textContent)")),
                json!([file])
            );
        }

        reader.show_stepper();
        reader.get(
            "await until(() => texts('.call code')[0].includes('AttribPointer') || void find('.next').click())",
        );
        let is_whole = "((code) => code.scrollWidth <= code.clientWidth && code.scrollHeight <= code.clientHeight)";
        assert_eq!(reader.get(&format!("{is_whole}(find('.call code'))")), true);
    });
}
