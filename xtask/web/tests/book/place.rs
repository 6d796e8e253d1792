//! Finding a place in the book, and staying there.

use crate::reader::{Reader, read};
use serde_json::{Value, json};

fn search(reader: &Reader, words: &str) -> Value {
    reader.get("(find('#find').click(), find('.results').replaceChildren())");
    reader.tab.insert_text(words).unwrap();
    reader.until("find('.results a')");
    reader.get("texts('.results b')")
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn the_other_language_opens_at_the_same_line_with_the_same_choices() {
    read(|reader| {
        let row =
            "[...all('main > .listing').at(-3).querySelectorAll('.row:has(.rust code)')].at(-1)";
        let top = || reader.get(&format!("{row}.getBoundingClientRect().top")).as_f64().unwrap();
        for width in [1400, 360] {
            reader.resize(width);
            reader.open("en/lesson-04-textured-quad");
            reader.choose("[name=scene]", "clamped");
            reader.reads(".command code", "clamped");
            reader.get(&format!("scrollBy(0, {} - 260)", top()));
            reader.get("find('#language').click()");
            reader.arrive("zh-CN/lesson-04");
            assert!((top() - 260.0).abs() < 10.0, "the line moved to {}", top());
            reader.reads(".command code", "--scene clamped");
        }
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn the_stepper_keeps_its_call_through_scenes_and_languages() {
    read(|reader| {
        reader.open("en/lesson-04-textured-quad");
        reader.show_stepper();
        reader.get(
            "await until(() => texts('.call code')[0].includes('texImage2D') || void find('.next').click())",
        );
        for (scene, picture) in [("clamped", "card"), ("sky", "sky")] {
            reader.choose(".toolbar select", scene);
            reader.reads(".call code", &format!("images[\"{picture}"));
        }
        reader.get("find('#language').click()");
        reader.arrive("zh-CN/lesson-04");
        reader.reads(".call code", "texImage2D");
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn tabbing_through_the_bar_leaves_the_page_where_it_is() {
    read(|reader| {
        reader.open("en/lesson-05-multitexture");
        reader.get("(scrollTo(0, 2000), find('.brand').focus({ preventScroll: true }))");
        for id in ["find", "language", "scheme"] {
            reader.tab.press_key("Tab").unwrap();
            assert_eq!(reader.get("[document.activeElement.id, scrollY]"), json!([id, 2000]));
        }
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn search_knows_other_spellings_and_opens_the_explanation_at_the_word() {
    read(|reader| {
        reader.open("zh-CN/index");
        assert_eq!(search(reader, "采样器"), search(reader, "取样器"));

        reader.open("en/index");
        reader.get("find('#find').click()");
        reader.tab.type_text("colo").unwrap();
        assert_eq!(search(reader, "color"), search(reader, "colour"));
        let found = search(reader, "texParameteri");
        for other in ["gl.texParameteri()", "tex_parameter_i32"] {
            assert_eq!(search(reader, other), found);
        }
        let fetches = "performance.getEntriesByType('resource').filter((r) => r.name.endsWith('search.json'))";
        assert_eq!(reader.get(&format!("{fetches}.length")), 1);

        // The last is only in code.
        for (word, within) in
            [("texParameteri", "p, li"), ("CLAMP_TO_EDGE", "p, li"), ("G_TEX_UNIT1.set", ".line")]
        {
            reader.open("en/index");
            search(reader, word);
            reader.tab.press_key("Enter").unwrap();
            reader.arrive("lesson-");
            let in_view = format!(
                "all('main :is({within}) mark').some((mark) => Math.abs(mark.getBoundingClientRect().top - innerHeight / 2) < 40)"
            );
            assert_eq!(reader.get(&in_view), true, "{word}");
        }
    });
}
