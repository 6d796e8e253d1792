//! Drives headless Chromium.

use crate::Result;
use base64::Engine;
use headless_chrome::LaunchOptions;
use headless_chrome::protocol::cdp::types::Event;
use headless_chrome::protocol::cdp::{Log, Runtime};
use serde_json::Value;
use std::ffi::OsStr;
use std::path::PathBuf;
use std::sync::{Arc, mpsc};
use std::time::Duration;
use xtask::Pixels;

const FLAGS: [&str; 4] = [
    // The software rasteriser draws the same on every machine, with or without a GPU.
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-component-update",
    "--disable-quic",
];

/// The longest that a script may run, and that the browser may be left idle.
const TIMEOUT: Duration = Duration::from_secs(120);

/// The program that the `CHROME` variable names, or else one on `PATH` or in a usual place.
pub fn find() -> Result<PathBuf, String> {
    match std::env::var_os("CHROME").map(PathBuf::from) {
        Some(path) if path.is_file() => Ok(path),
        Some(path) => Err(format!("CHROME is {}, which is not a file", path.display())),
        None => headless_chrome::browser::default_executable().map_err(|_| {
            "found no Chromium, Chrome or Edge. Install one (on Debian: sudo apt install \
             chromium), or set CHROME to its program"
                .into()
        }),
    }
}

/// Closes when dropped.
pub struct Browser(headless_chrome::Browser);

impl Browser {
    pub fn launch() -> Result<Self> {
        let path = find()?;
        let options = LaunchOptions {
            path: Some(path.clone()),
            args: FLAGS.map(OsStr::new).into(),
            // Chromium refuses to start as root with its sandbox on.
            sandbox: !is_root(),
            port: Some(0),
            ignore_certificate_errors: false,
            idle_browser_timeout: TIMEOUT,
            ..LaunchOptions::default()
        };
        let browser = headless_chrome::Browser::new(options);
        Ok(Self(browser.map_err(|error| format!("cannot start {}: {error}", path.display()))?))
    }

    /// Opens a tab, and waits for its page to load.
    pub fn open(&self, url: &str) -> Result<Tab> {
        let inner = self.0.new_tab()?;
        let (sender, errors) = mpsc::channel();
        inner.add_event_listener(Arc::new(move |event: &Event| {
            if let Some(error) = console_error(event) {
                sender.send(error).ok();
            }
        }))?;
        inner.enable_log()?.enable_runtime()?;
        let tab = Tab { inner, errors };
        tab.go_to(url)?;
        Ok(tab)
    }
}

pub struct Tab {
    /// For keys, clicks, the window's size and screenshots.
    pub inner: Arc<headless_chrome::Tab>,
    errors: mpsc::Receiver<String>,
}

impl Tab {
    /// Waits for the page's `load` event.
    pub fn go_to(&self, url: &str) -> Result {
        self.inner.navigate_to(url).map_err(|error| format!("cannot open {url}: {error}"))?;
        let loaded = "document.readyState === 'complete' || \
                      new Promise((loaded) => addEventListener('load', () => loaded()))";
        self.evaluate(loaded).map(drop)
    }

    /// The value of a JavaScript expression, which may use `await`. An exception is an error.
    pub fn evaluate(&self, expression: &str) -> Result<Value> {
        let script = format!(
            "(async () => ({expression}\n))().then(
                (value) => JSON.stringify({{ value }}),
                (error) => JSON.stringify({{ error: String(error) }}))"
        );
        let outcome = self.inner.evaluate(&script, true);
        let outcome = outcome.map_err(|error| format!("the browser didn't answer: {error}"))?;
        let Some(Value::String(text)) = outcome.value else {
            return Err(outcome.description.unwrap_or("the script gave no answer".into()).into());
        };
        let mut answer: Value = serde_json::from_str(&text)?;
        match answer["error"].as_str() {
            Some(error) => Err(error.into()),
            None => Ok(answer["value"].take()),
        }
    }

    /// Calls an exported function of the module at `url`.
    pub fn call(&self, url: &str, function: &str, args: &[Value]) -> Result<Value> {
        let (url, function, args) = (Value::from(url), Value::from(function), Value::from(args));
        self.evaluate(&format!("(await import({url}))[{function}](...{args})"))
    }

    /// Uncaught exceptions, `console.error`s and failed requests, since the last call of this.
    pub fn take_errors(&self) -> Vec<String> {
        self.errors.try_iter().collect()
    }
}

/// Decodes what a canvas's `toDataURL()` gives.
pub fn picture(data_url: &Value) -> Result<Pixels> {
    let encoded = data_url.as_str().and_then(|url| url.strip_prefix("data:image/png;base64,"));
    let png = base64::prelude::BASE64_STANDARD.decode(encoded.ok_or("the canvas gave no PNG")?)?;
    let rgb = image::load_from_memory(&png)?.into_rgb8();
    Ok(Pixels { width: rgb.width(), height: rgb.height(), has_alpha: false, data: rgb.into_raw() })
}

fn console_error(event: &Event) -> Option<String> {
    let spell = |object: &Runtime::RemoteObject| {
        object.description.clone().or(object.value.as_ref().map(Value::to_string))
    };
    match event {
        Event::RuntimeExceptionThrown(event) => {
            let details = &event.params.exception_details;
            details.exception.as_ref().and_then(spell).or(Some(details.text.clone()))
        }
        Event::RuntimeConsoleAPICalled(event)
            if event.params.Type == Runtime::ConsoleAPICalledEventTypeOption::Error =>
        {
            Some(event.params.args.iter().filter_map(spell).collect::<Vec<_>>().join(" "))
        }
        Event::LogEntryAdded(event) if event.params.entry.level == Log::LogEntryLevel::Error => {
            let entry = &event.params.entry;
            Some(format!("{} {}", entry.text, entry.url.as_deref().unwrap_or_default()))
        }
        _ => None,
    }
}

#[cfg(unix)]
fn is_root() -> bool {
    rustix::process::geteuid().is_root()
}

#[cfg(not(unix))]
fn is_root() -> bool {
    false
}
