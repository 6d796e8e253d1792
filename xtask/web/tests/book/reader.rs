//! The book, the browser, and what a reader can do with them.

use serde_json::{Value, json};
use std::sync::{Arc, LazyLock, Mutex, PoisonError, Weak};
use xtask::workspace::Workspace;
use xtask::{Pixels, Result, compare, files};
use xtask_web::book;
use xtask_web::browser::{self, Browser, Engine, Tab};
use xtask_web::server::Server;
use xtask_web::site::Site;

pub const LIVE: &str = ".live canvas";
const HELPERS: &str = "Object.assign(window, {
    find: (selector) => document.querySelector(selector),
    all: (selector) => [...document.querySelectorAll(selector)],
    texts: (selector) => all(selector).map((one) => one.textContent),
    box: (selector) => find(selector).getBoundingClientRect(),
    set: (field, value) => ['input', 'change'].forEach((type) =>
        Object.assign(field, { value }).dispatchEvent(new Event(type, { bubbles: true }))),
    wait: async (count) => { while (count--) await new Promise(requestAnimationFrame); },
    until: async (isDone) => {
        for (const end = Date.now() + 60000; !isDone(); await wait(1)) {
            if (Date.now() > end) throw new Error(`timed out: ${isDone}`);
        }
    },
    picture: (name, colour, width = 30, height = 20) => {
        const pen = new OffscreenCanvas(width, height).getContext('2d');
        pen.fillStyle = colour;
        pen.fillRect(0, 0, width, height);
        return pen.canvas.convertToBlob().then((blob) => new File([blob], name));
    },
})";

pub static WORKSPACE: LazyLock<Workspace> = LazyLock::new(|| Workspace::find().unwrap());

/// The saved files, as they would be published. Building has checked every link.
pub static BOOK: LazyLock<Site> = LazyLock::new(|| {
    let folder = book::save(&WORKSPACE, &book::build(&WORKSPACE).unwrap()).unwrap();
    let mut site = Site::default();
    site.add_folder("some/sub-path", &folder).unwrap();
    site
});

pub struct Reader<'a> {
    browser: &'a Browser,
    pub tab: Tab,
    pub base: String,
}

/// Runs a test in Chromium. Any console error fails it.
pub fn read(test: impl FnOnce(&Reader)) {
    // A static is never dropped, so the tests that are waiting are what keeps the browser open.
    static SHARED: Mutex<Weak<Browser>> = Mutex::new(Weak::new());
    let browser = {
        let mut shared = SHARED.lock().unwrap_or_else(PoisonError::into_inner);
        let browser = shared.upgrade().unwrap_or_else(|| Arc::new(Browser::launch().unwrap()));
        *shared = Arc::downgrade(&browser);
        browser
    };
    read_in(&browser, test);
}

pub fn read_in_firefox(test: impl FnOnce(&Reader)) {
    read_in(&Browser::launch_with(Engine::Firefox).unwrap(), test);
}

fn read_in(browser: &Browser, test: impl FnOnce(&Reader)) {
    // Only the tab in front gets animation frames.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    // A port of its own gives each test empty storage.
    let server = Server::start(BOOK.clone()).unwrap();
    let reader = Reader::new(browser, format!("{}some/sub-path/", server.url));
    test(&reader);
    assert_eq!(reader.tab.take_errors(), [""; 0]);
}

impl Drop for Reader<'_> {
    fn drop(&mut self) {
        // This fails only if the browser has gone, which the test has then reported.
        self.tab.send("browsingContext.close", json!({})).ok();
    }
}

impl<'a> Reader<'a> {
    fn new(browser: &'a Browser, base: String) -> Self {
        let reader = Self { browser, tab: browser.open("about:blank").unwrap(), base };
        reader.before_each_page(HELPERS);
        reader.resize(1400);
        reader
    }

    pub fn another_tab(&self) -> Self {
        Self::new(self.browser, self.base.clone())
    }

    #[track_caller]
    pub fn text(&self, selector: &str) -> String {
        self.get(&format!("find({}).textContent", json!(selector))).as_str().unwrap().to_owned()
    }

    /// Waits until the first element that `selector` finds holds these words.
    #[track_caller]
    pub fn reads(&self, selector: &str, words: &str) {
        let condition =
            format!("find({})?.textContent.includes({})", json!(selector), json!(words));
        let outcome = self.tab.evaluate(&format!("await until(() => {condition})"));
        assert!(outcome.is_ok(), "no {words:?} in {:?}", self.text(selector));
    }

    /// Gives a field a value, as a reader's choice does.
    pub fn choose(&self, selector: &str, value: &str) {
        self.get(&format!("set(find('{selector}'), '{value}')"));
    }

    /// `file` is JavaScript that gives a `File`.
    pub fn drop_file(&self, file: &str) {
        self.get(&format!(
            "((dataTransfer, file) => {{
                dataTransfer.items.add(file);
                find('.stage').dispatchEvent(new DragEvent('drop', {{ dataTransfer, bubbles: true }}));
            }})(new DataTransfer(), await {file})"
        ));
    }

    /// Presses "Run it here" under the command that ends so, and waits for its picture.
    pub fn run_command(&self, ending: &str) {
        self.get(&format!(
            "await ((run) => (run.click(), until(() => run.ariaPressed === 'true')))(
                all('.run').find((run) => run.parentNode.textContent.includes('{ending}\\n')).firstChild)"
        ));
    }

    pub fn before_each_page(&self, script: &str) {
        self.tab.before_each_page(script).unwrap();
    }

    pub fn resize(&self, width: u32) {
        self.tab.resize(width, 900).unwrap();
    }

    pub fn open(&self, page: &str) {
        self.tab.go_to(&format!("{}{page}.html", self.base)).unwrap();
        self.until("find('html.ready')");
    }

    #[track_caller]
    pub fn get(&self, expression: &str) -> Value {
        self.tab.evaluate(expression).unwrap()
    }

    #[track_caller]
    pub fn until(&self, condition: &str) {
        self.get(&format!("await until(() => {condition})"));
    }

    /// Waits until a key or a link has led to an address that holds `part`.
    #[track_caller]
    pub fn arrive(&self, part: &str) {
        let condition =
            format!("await until(() => location.href.includes('{part}') && find('html.ready'))");
        // Leaving a page ends the wait that began on it.
        let is_final = |outcome: &Result<Value>| !matches!(outcome, Err(error) if !error.to_string().contains("timed out"));
        (0..5).map(|_| self.tab.evaluate(&condition)).find(is_final).unwrap().unwrap();
    }

    pub fn press(&self, selector: &str, key: &str) {
        self.get(&format!("find('{selector}').focus()"));
        self.tab.press_key(key).unwrap();
    }

    /// Types over some of a shader's text.
    pub fn retype(&self, file: &str, old: &str, new: &str) {
        self.get(&format!(
            "((editor, old) => {{
                const at = editor.value.indexOf(old);
                if (at < 0) throw new Error(`the shader has no ${{old}}`);
                editor.focus();
                editor.setSelectionRange(at, at + old.length);
            }})(find('[data-file=\"{file}\"] textarea'), {})",
            json!(old)
        ));
        self.tab.insert_text(new).unwrap();
    }

    pub fn picture(&self, canvas: &str) -> Pixels {
        browser::picture(&self.get(&format!("find('{canvas}').toDataURL()"))).unwrap()
    }

    pub fn centre(&self, canvas: &str) -> Vec<u8> {
        let Pixels { width, height, data, .. } = self.picture(canvas);
        data[(height / 2 * width + width / 2) as usize * 3..][..3].to_vec()
    }

    #[track_caller]
    pub fn sees(&self, canvas: &str, lesson: &str, scene: &str) {
        let reference = WORKSPACE.lesson(lesson).unwrap().reference(scene);
        let outcome =
            compare::compare(&files::read_picture(&reference).unwrap(), &self.picture(canvas));
        assert!(outcome.is_ok(), "{canvas} doesn't show {}", reference.display());
    }

    pub fn show_stepper(&self) {
        self.get("find('.stepper').scrollIntoView()");
        self.until("find('.call code')");
    }
}
