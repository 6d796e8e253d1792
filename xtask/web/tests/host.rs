//! The page scripts in crates/gles-canvas/src/browser, worked as a reader would work them.

use serde_json::{Value, json};
use std::path::Path;
use xtask::workspace::Workspace;
use xtask_web::browser::{Browser, Tab};
use xtask_web::parity;
use xtask_web::server::Server;
use xtask_web::site::Site;

const HELPERS: &str = "Object.assign(window, {
    find: (selector) => document.querySelector(selector),
    pictures: () => [...document.querySelectorAll('canvas')].map((canvas) => canvas.toDataURL()),
    frame: () => new Promise(requestAnimationFrame),
    until: async (isDone) => {
        for (const end = Date.now() + 30000; !isDone(); await frame()) {
            if (Date.now() > end) throw new Error(`timed out: ${isDone}`);
        }
    },
}) && null";

/// Opens a lesson's viewer, from a sub-path.
fn with_viewer(lesson: &str, test: impl FnOnce(&Tab)) {
    let workspace = Workspace::at(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap();
    let (lesson, scratch) = (workspace.lesson(lesson).unwrap(), tempfile::tempdir().unwrap());
    let mut site = Site::shared(&workspace).unwrap();
    let prepared = parity::prepare(&workspace, &[lesson], scratch.path()).unwrap().remove(0);
    prepared.unwrap().add_to(&mut site).unwrap();
    let (server, browser) = (Server::start(site.under("a/b")).unwrap(), Browser::launch().unwrap());
    let tab =
        browser.open(&format!("{}a/b/browser/viewer.html?lesson={}", server.url, lesson.name));
    let tab = tab.unwrap();
    tab.evaluate(HELPERS).unwrap();
    // The viewer's module ends once both sides have drawn.
    run(&tab, "await import('./viewer.js')");
    test(&tab);
    assert_eq!(tab.take_errors(), [""; 0]);
}

#[track_caller]
fn run(tab: &Tab, statements: &str) -> Value {
    tab.evaluate(&format!("await (async () => {{ {statements} }})()")).unwrap()
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn widgets_and_the_readers_picture_change_both_sides_alike() {
    with_viewer("06", |tab| {
        let change = |action: &str| {
            run(
                tab,
                &format!(
                    "const [before] = pictures(); {action};
                 await until(() => pictures()[0] !== before && pictures()[0] === pictures()[1]);
                 return [find('#command').textContent, find('[name=mipmaps]').checked]"
                ),
            )
        };
        let command = "cargo run -p lesson-06-texture-filter -- --view sizes";
        let choose = "find('[name=view]').value = 'sizes';
            find('[name=view]').dispatchEvent(new Event('change', { bubbles: true }))";
        assert_eq!(change(choose), json!([command, true]));

        // The lesson turns mipmaps off by itself for a picture that isn't a power of two.
        let give = |bytes: &str| {
            format!(
                "const files = new DataTransfer(); files.items.add(new File([{bytes}], 'mine.png'));
                 find('#images input').files = files.files;
                 find('#images input').dispatchEvent(new Event('change', {{ bubbles: true }}))"
            )
        };
        let picture = "await (await fetch('../assets/card-npot.png')).blob()";
        assert_eq!(change(&give(picture)), json!([command, false]));

        let said = "await until(() => find('#rust pre').textContent.includes('mine.png'))";
        run(tab, &format!("{}; {said}", give("'not a picture'")));
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn an_animation_moves_until_it_is_paused() {
    with_viewer("11", |tab| {
        let moves = "const before = pictures();
            await until(() => pictures().every((picture, side) => picture !== before[side]))";
        run(tab, moves);
        let is_still = "find('#pause input').click(); await frame(); const before = pictures();
            for (let count = 0; count < 5; count++) await frame();
            return pictures().join() === before.join()";
        assert_eq!(run(tab, is_still), true);
        run(tab, &format!("find('#pause input').click(); {moves}"));
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn a_host_takes_edited_shaders_and_survives_broken_ones() {
    with_viewer("04", |tab| {
        for side in ["twin", "rust"] {
            let script = format!(
                "const lesson = await (await import('./lesson.js')).fetchLesson('lesson-04-textured-quad');
                 const {{ Host }} = await import('./host.js');
                 const host = await Host.{side}(lesson, document.createElement('canvas'));
                 const draw = async (run) => [(await host.start(run)).failure, host.canvas.toDataURL()];
                 const edit = (text) => ({{ shaders: {{ 'texture.frag': text }} }});
                 const [, first] = await draw();
                 const [, white] = await draw(edit('void main() {{ gl_FragColor = vec4(1.0); }}'));
                 const [failure] = await draw(edit('void main() {{ oops }}'));
                 const [, last] = await draw();
                 const refused = await host.start({{ settings: {{ scene: 'none' }} }}).catch(String);
                 return [white !== first, failure.en.includes('texture.frag'), last === first, refused.includes('none')]"
            );
            assert_eq!(run(tab, &script), json!([true, true, true, true]), "{side}");
        }
    });
}
