//! A reader who goes on while the page waits for a download, or after one has failed.

use crate::reader::{BOOK, LIVE, Reader, WORKSPACE, read};
use xtask_web::server::Server;

/// From `hold()`, pictures and the larger build wait, until `deliver()` or `cut()` settles them.
const NETWORK: &str = "const plain = fetch;
    let gate = null, open, isCut = false;
    Object.assign(window, {
        waiting: 0,
        hold: () => void (gate ??= new Promise((resolve) => (open = resolve))),
        deliver: () => void ([isCut, gate] = [false, open?.()]),
        cut: () => void ([isCut, gate] = [true, open?.()]),
        fetch: async (url) => {
            if (!/assets|story/.test(url)) return plain(url);
            waiting += 1;
            await gate;
            waiting -= 1;
            return isCut ? Promise.reject(new TypeError()) : plain(url);
        },
    });
    if (location.search === '?held') hold();";

/// In each, `share` is a random number below 1, and `any` picks an element by it.
const ACTIONS: [&str; 14] = [
    "hold()",
    "deliver()",
    "cut()",
    "find('.stepper').scrollIntoView({ behavior: 'instant' })",
    "scrollTo({ top: 0, behavior: 'instant' })",
    "any('.stepper .toolbar button').click()",
    "set(find('[name=scene]'), any('[name=scene] option').value)",
    "set(any('.panel option').parentNode, any('.panel option').value)",
    "((slider) => slider && set(slider, slider.max * share))(any('.panel [type=range]'))",
    "any('.run button').click()",
    "any('.pixel .run button, .asking button').click()",
    "any('.story .close')?.click()",
    "any('.transport button')?.click()",
    "set(any('.shader textarea'), `${any('.shader textarea').value}// ${share}\\n`)",
];

impl Reader<'_> {
    /// Opens a lesson whose first run is still waiting for its pictures.
    fn open_held(&self, lesson: &str) {
        self.tab.go_to(&format!("{}en/{lesson}.html?held", self.base)).unwrap();
        self.until("find('.asking')");
    }

    fn act(&self, action: &str, share: f64) {
        self.get(&format!(
            "((share, any) => void ({action}))(
                {share}, (selector) => all(selector)[Math.floor({share} * all(selector).length)])"
        ));
    }

    /// Asks about a pixel until its colour is told.
    fn insists_on_a_story(&self) {
        self.until(
            "/ \\d+ \\d+ \\d+$/.test(find('.story .result')?.textContent) || void find('.asking button').click()",
        );
    }

    /// Waits until the live picture is the one that its command draws on a fresh canvas.
    fn sees_what_the_command_draws(&self, lesson: &str) {
        self.get(&format!(
            "await (async ({{ Host, fetchAsset, fetchLesson, fromFlags }}) => {{
                const lesson = await fetchLesson('{lesson}');
                Object.assign(lesson, JSON.parse((await import(new URL('lesson.js', lesson.url))).describe()));
                const host = await Host.rust(lesson, document.createElement('canvas'));
                for (const end = Date.now() + 60000; ; await wait(1)) {{
                    const [command] = texts('.command code');
                    const [flags, ...files] = (command.split(' -- ')[1] ?? '').split(/ ?--image assets./);
                    const images = await Promise.all(files.map(fetchAsset));
                    await host.start({{ settings: fromFlags(flags.match(/\\S+/g) ?? []), images, still: true }});
                    if (host.canvas.toDataURL() === find('{LIVE}').toDataURL()) return;
                    if (Date.now() > end) throw new Error(`the picture is not that of ${{command}}`);
                }}
            }})(await import(new URL('canvas.js', find('script[src$=\"book.js\"]').src)))"
        ));
    }
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn the_stepper_shows_the_last_run_while_the_next_waits_for_its_picture() {
    read(|reader| {
        reader.before_each_page(NETWORK);
        reader.open("en/lesson-04-textured-quad");
        reader.get("hold()");
        reader.choose("[name=scene]", "quad");
        reader.until("waiting > 0");
        reader.show_stepper();
        reader.press(".toolbar input", "End");
        reader.sees(".picture canvas", "04", "sky");

        reader.get("deliver()");
        reader.reads(".diagram", "card.png");
        reader.sees(".picture canvas", "04", "quad");
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn a_pause_shares_the_download_that_it_interrupts_and_its_failure() {
    read(|reader| {
        reader.before_each_page(NETWORK);
        reader.open_held("lesson-13-lighting");
        reader.until("waiting > 0");
        assert_eq!(reader.get("(find('.pause').click(), await wait(2), waiting)"), 1);
        reader.get("cut()");
        reader.reads(".live .trouble", "crate.png didn't download");
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn a_story_that_didnt_download_says_so_and_can_be_asked_for_again() {
    read(|reader| {
        reader.before_each_page(NETWORK);
        reader.open("zh-CN/lesson-03-colored-triangle");
        reader.get("cut()");
        reader.press(".asking button", "Enter");
        reader.reads(".story .parts", "讲解像素所需的代码下载失败");
        reader.get("deliver()");
        reader.insists_on_a_story();
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn a_storys_script_that_didnt_download_is_named_where_the_story_would_be() {
    read(|reader| {
        let mut site = BOOK.clone();
        site.add_text("some/sub-path/theme/story.js", "export class Cut {");
        let server = Server::start(site).unwrap();
        reader
            .tab
            .go_to(&format!("{}some/sub-path/en/lesson-03-colored-triangle.html", server.url))
            .unwrap();
        reader.until("find('html.ready')");
        reader.press(".asking button", "Enter");
        reader.reads(".live + .notice", "Ask again, or reload the page");
    });
}

#[test]
#[ignore = "needs Chromium and the wasm target"]
fn whatever_the_reader_does_meanwhile_the_picture_ends_as_its_command_says() {
    read(|reader| {
        reader.before_each_page(NETWORK);
        // Between them, these have two pictures, one for each scene, a clock, input and a resize.
        for (seed, lesson) in (0..).zip(["04", "05", "11", "13", "15", "16"]) {
            let lesson = &WORKSPACE.lesson(lesson).unwrap().name;
            let mut random = fastrand::Rng::with_seed(seed);
            println!("{lesson}, seed {seed}");
            reader.open_held(lesson);
            if random.bool() {
                reader.get("(deliver(), await until(() => find('html.ready')), hold())");
            }
            for _ in 0..14 {
                reader.act(random.choice(ACTIONS).unwrap(), random.f64());
                reader.get(&format!("await wait({})", random.usize(..3)));
            }

            reader.get("deliver()");
            reader.until("find('html.ready') && (find('.live .trouble').hidden || void find('.live .retry').click())");
            reader.get("find('.pause')?.textContent === 'Pause' && find('.pause').click()");
            reader.sees_what_the_command_draws(lesson);
            reader.insists_on_a_story();
            assert_eq!(reader.tab.take_errors(), [""; 0]);
            reader.get("localStorage.clear()");
        }
    });
}
