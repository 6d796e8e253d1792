//! The browser driver must notice what goes wrong in a page, and act on it as a person does.

use serde_json::json;
use std::time::Duration;
use xtask_web::browser::{self, Browser, Engine, Pointer};
use xtask_web::server::Server;
use xtask_web::site::Site;

const FAULTY: &str = "<link rel=icon href=data:,><script src=absent.js></script>
    <script>console.log('fine'); console.error('logged'); throw new Error('thrown')</script>";

const FORM: &str = "<!doctype html><link rel=icon href=data:,>
    <body style='margin: 0; background: teal'><textarea></textarea>
    <div style='height: 200px; touch-action: none'></div>
    <script>
        var seen = [];
        for (const type of ['pointerdown', 'pointerup', 'wheel']) {
            document.querySelector('div').addEventListener(type, (event) => event.isTrusted &&
                seen.push(`${type} ${event.pointerType ?? event.deltaY} ${event.clientX}`));
        }
    </script>";

#[test]
#[ignore = "needs Chromium"]
fn chromium_is_driven() {
    drive(Engine::Chromium);
}

#[test]
#[ignore = "needs Firefox"]
fn firefox_is_driven() {
    drive(Engine::Firefox);
}

fn drive(engine: Engine) {
    let mut site = Site::default();
    site.add_text("faulty.html", FAULTY);
    site.add_text("index.html", FORM);
    let (server, browser) = (Server::start(site).unwrap(), Browser::launch_with(engine).unwrap());
    reports_each_tabs_errors(&browser, &server.url);
    gives_real_input(&browser, &server.url);
    shows_a_phones_window_with_webgl(&browser, &server.url);
    outlives_a_page_that_hangs(&browser);
}

fn reports_each_tabs_errors(browser: &Browser, site: &str) {
    let (sound, tab) =
        (browser.open(site).unwrap(), browser.open(&format!("{site}faulty.html")).unwrap());
    assert_eq!(tab.evaluate("await Promise.resolve([1, 'a'])").unwrap(), json!([1, "a"]));
    let error = |expression| tab.evaluate(expression).unwrap_err().to_string();
    assert!(error("nothing.here").contains("nothing is not defined"));
    assert!(error("1 +").contains("SyntaxError"));

    assert_eq!(sound.take_errors(), [""; 0]);
    let errors = tab.take_errors();
    assert_eq!(errors.len(), 3, "{errors:?}");
    for word in ["absent.js", "logged", "thrown"] {
        assert!(errors.concat().contains(word), "no {word} in {errors:?}");
    }

    tab.evaluate("localStorage.setItem('shared', 'yes')").unwrap();
    tab.close().unwrap();
    sound.bring_to_front().unwrap();
    sound.reload().unwrap();
    assert_eq!(sound.evaluate("localStorage.getItem('shared')").unwrap(), "yes");
}

fn gives_real_input(browser: &Browser, site: &str) {
    let tab = browser.open(site).unwrap();
    tab.click("textarea").unwrap();
    tab.type_text("a+B\n色x").unwrap();
    tab.press_key("Shift+ArrowLeft").unwrap();
    tab.insert_text("彩\n!").unwrap();
    assert_eq!(tab.evaluate("document.activeElement.value").unwrap(), "a+B\n色彩\n!");

    tab.drag(Pointer::Mouse, &[[10, 100], [30, 100]]).unwrap();
    tab.drag(Pointer::Finger(0), &[[50, 100], [90, 100]]).unwrap();
    tab.wheel([70, 100], 40).unwrap();
    tab.evaluate("await new Promise(function wait(done) { seen.length > 4 ? done() : setTimeout(wait, 10, done) })")
        .unwrap();
    let expected = [
        "pointerdown mouse 10",
        "pointerup mouse 30",
        "pointerdown touch 50",
        "pointerup touch 90",
        "wheel 40 70",
    ];
    assert_eq!(tab.evaluate("seen").unwrap(), json!(expected));
}

fn shows_a_phones_window_with_webgl(browser: &Browser, site: &str) {
    let tab = browser.open("about:blank").unwrap();
    tab.before_each_page("window.firstWidth = innerWidth").unwrap();
    tab.resize(360, 640).unwrap();
    tab.go_to(site).unwrap();
    assert_eq!(tab.evaluate("firstWidth").unwrap(), 360);
    let shown = browser::decode_png(&tab.screenshot().unwrap()).unwrap();
    assert_eq!((shown.width, shown.height), (360, 640));
    assert!(shown.data.ends_with(&[0, 128, 128]));
    assert_eq!(
        tab.evaluate("!!document.createElement('canvas').getContext('webgl')").unwrap(),
        true
    );
}

fn outlives_a_page_that_hangs(browser: &Browser) {
    let tab = browser.open("about:blank").unwrap();
    let hung = tab.evaluate_within("(() => { for (;;); })()", Duration::from_millis(200));
    assert!(hung.unwrap_err().to_string().contains("didn't answer"));
}
