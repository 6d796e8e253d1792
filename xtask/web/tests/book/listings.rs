//! Listings, exercises, and the words around them.

use crate::reader::{Reader, WORKSPACE, read};
use serde_json::json;
use xtask::{catalogue, files};
use xtask_web::browser::Pointer;

const PAGE: &str = "en/lesson-05-multitexture";
const CLIPBOARD: &str = "navigator.clipboard.writeText = async (text) => { window.copied = text; };
    addEventListener('copy', ({ clipboardData }) => (window.copied = clipboardData.getData('text/plain')))";

pub fn select_one_column(reader: &Reader) {
    reader.open(PAGE);
    reader.get(&format!("(() => {{ {CLIPBOARD} }})()"));
    reader.get("all('main > .pair:not(.excerpt)').at(-2).id = 'listing'");
    for (column, file) in [("rust", "src/main.rs"), ("js", "webgl.js")] {
        reader.tab.middle_of("#listing").unwrap();
        let ends = reader.get(&format!(
            "[2, 14].map((at) => all('#listing .line.{column} code')[at].getBoundingClientRect())
                .map(({{ left, right, top }}, end) => [end ? right - 4 : left + 2, top + 8].map(Math.round))"
        ));
        let path: Vec<_> = serde_json::from_value(ends).unwrap();
        reader.tab.drag(Pointer::Mouse, &path).unwrap();
        reader.tab.press_key("Control+c").unwrap();
        let copied = reader.get("copied").as_str().unwrap().to_owned();
        let source = files::read_text(&WORKSPACE.lesson("05").unwrap().folder.join(file)).unwrap();
        assert!(copied.lines().count() >= 12 && source.contains(&copied), "{column}: {copied}");
    }
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn a_selection_stays_in_its_column() {
    read(select_one_column);
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn every_listing_shader_and_source_page_can_be_copied() {
    read(|reader| {
        let lesson = WORKSPACE.lesson("05").unwrap();
        let copy = |within: &str| {
            reader.get(&format!("(() => {{ {CLIPBOARD} }})()"));
            reader.press(&format!("{within} .copy"), "Enter");
            reader.get("copied").as_str().unwrap().to_owned()
        };
        reader.open(PAGE);
        let bare = "all('main > :is(.listing, .shader), .listing .head > div').filter((one) => !one.querySelector('.copy')).length";
        assert_eq!(reader.get(bare), 0);
        let main = files::read_text(&lesson.folder.join("src/main.rs")).unwrap();
        let function = copy(".pair:not(.excerpt) .head .rust");
        assert!(function.ends_with("\n}") && main.contains(&function), "{function}");
        let shader = files::read_text(&lesson.shaders.join("quad.vert")).unwrap();
        assert_eq!(copy("[data-file=\"quad.vert\"]"), shader.trim_end());

        reader.open("en/source-crates-lesson-05-multitexture-src-main-rs");
        assert_eq!(copy(".listing"), main.trim_end());
        assert_eq!(reader.text("#L5 .hljs-keyword"), "use");
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn plain_glow_takes_the_place_of_the_lessons_rust() {
    read(|reader| {
        let ejected = xtask_eject::plain_glow(WORKSPACE.lesson("05").unwrap()).unwrap();
        let shown = |column: &str| {
            reader.get(&format!(
                "all('main > .pair:not(.excerpt)').map((listing) => [...listing.querySelectorAll('.line.{column} code')]
                    .filter((code) => code.checkVisibility()).map((code) => code.textContent).join('\\n'))"
            ))
        };
        reader.open(PAGE);
        reader.press(".sides [value=glow]", "Enter");
        reader.open(PAGE);
        assert!(shown("rust").as_array().unwrap().iter().all(|text| text == ""));
        for function in shown("glow").as_array().unwrap() {
            let function = function.as_str().unwrap();
            assert!(
                function.contains("&glow::Context") || function.contains("'static glow"),
                "{function}"
            );
            assert!(ejected.contains(function), "{function}");
        }
        let facing = "all('.row').filter((row) => row.textContent.includes('gl.drawArrays('))
            .map((row) => row.querySelector('.glow').textContent.includes('gl.draw_arrays('))";
        assert_eq!(reader.get(&format!("[...new Set({facing})]")), json!([true]));
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn every_exercise_shows_both_pictures_and_how_to_run_its_copy() {
    read(|reader| {
        reader.open("en/index");
        for lesson in &WORKSPACE.lessons {
            let cards = reader.get(&format!(
                "[...new DOMParser().parseFromString(await (await fetch('{}.html')).text(), 'text/html').querySelectorAll('.exercise')]
                    .map((card) => [new Set([...card.querySelectorAll('figure > :first-child')].map((one) => one.getAttribute('src'))).size,
                        card.querySelector('pre').textContent.split('\\n')[1].split(' --')[0]])",
                lesson.name
            ));
            let exercises = catalogue::load(lesson).unwrap();
            let expected =
                exercises.iter().map(|one| json!([2, format!("cargo xtask run {}", one.name)]));
            assert_eq!(cards, json!(expected.collect::<Vec<_>>()));
        }
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn the_chinese_book_has_no_english_label_or_tooltip() {
    read(|reader| {
        for lesson in ["lesson-05-multitexture", "lesson-13-lighting"] {
            reader.open(&format!("zh-CN/{lesson}"));
            reader.show_stepper();
            let english = reader.get(
                "[...texts('button, .status, small, figcaption, summary, h4, .call p, .notice'),
                    ...all('[title], [aria-label], [placeholder], [alt]').flatMap((one) => [one.title, one.ariaLabel, one.placeholder, one.alt])]
                    .filter((words) => /[a-z]{2} [a-z]{2}|^[A-Z][a-z]+$/i.test(words ?? '') && /[a-z]/.test(words) && !/\\p{Script=Han}/u.test(words))
                    .filter((words) => !/^(Rust|JavaScript|[a-z]+([A-Z][a-z]+)*)$/.test(words))",
            );
            assert_eq!(english, json!([]), "{lesson}");
        }
        reader.choose("[name=ambient]", "99");
        assert_eq!(
            reader.get("find('[name=ambient]').validationMessage"),
            "请输入 0 到 10 之间的数。"
        );
    });
}
