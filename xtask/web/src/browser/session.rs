//! The connection to one browser, as blocking calls.

use super::driver::Driver;
use crate::Result;
use crate::engine::Engine;
use futures_util::StreamExt;
use gles_record::text;
use serde_json::{Value, json};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use thirtyfour::bidi::{BiDi, RawEvent};
use thirtyfour::{Capabilities, WebDriver};
use tokio::runtime::{self, Runtime};

/// The longest that the browser may take to start, to load a page or to run a script.
pub(super) const TIMEOUT: Duration = Duration::from_secs(120);

/// Firefox does not close by itself while a page hangs.
const TO_CLOSE: Duration = Duration::from_secs(5);

const EVENTS: [&str; 3] = ["log.entryAdded", "network.responseStarted", "network.fetchError"];

pub(super) struct Session {
    pub version: String,
    bidi: BiDi,
    log: Arc<Mutex<Log>>,
    web_driver: WebDriver,
    runtime: Runtime,
    _driver: Driver,
}

#[derive(Default)]
struct Log {
    tabs: Vec<Value>,
    /// Each error, after the id of the tab or frame that it came from.
    errors: Vec<(Value, String)>,
}

impl Session {
    pub fn start(engine: Engine) -> Result<Self> {
        let capabilities: Capabilities = serde_json::from_value(engine.capabilities()?)?;
        let driver = Driver::start(engine)?;
        let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
        // The driver is on this computer, whatever HTTP_PROXY says.
        let client = reqwest::Client::builder().no_proxy().timeout(TIMEOUT).build()?;
        let connecting = WebDriver::builder(&driver.url, capabilities).client(client).connect();
        let web_driver = runtime.block_on(connecting).map_err(|error| {
            text!("cannot start {engine:?}: {error}", "无法启动 {engine:?}：{error}")
        })?;
        // This fails only when an earlier session has installed it.
        rustls_graviola::default_provider().install_default().ok();
        let bidi = runtime.block_on(web_driver.bidi())?;

        let log = Arc::<Mutex<Log>>::default();
        let (mut events, errors) = (bidi.subscribe_raw(), log.clone());
        runtime.spawn(async move {
            while let Some(event) = events.next().await {
                lock(&errors).errors.extend(error_in(&event));
            }
        });
        let granted = serde_json::to_value(web_driver.capabilities())?;
        let version = ["browserName", "browserVersion"].map(|key| granted[key].as_str());
        let version = version.map(|word| word.unwrap_or("?")).join(" ");
        let session = Self { version, bidi, log, web_driver, runtime, _driver: driver };
        session.send("session.subscribe", json!({ "events": EVENTS }), TIMEOUT)?;
        Ok(session)
    }

    pub fn send(&self, method: &str, params: Value, patience: Duration) -> Result<Value> {
        let answer = self.runtime.block_on(async {
            tokio::time::timeout(patience, self.bidi.send_raw(method, params)).await
        });
        let answer = answer.map_err(|_| format!("the browser didn't answer in {patience:?}"))?;
        Ok(answer.map_err(|error| format!("{method}: {}: {}", error.error, error.message))?)
    }

    /// Opens an empty tab, and gives its id.
    pub fn new_tab(&self) -> Result<Value> {
        let created = self.send("browsingContext.create", json!({ "type": "tab" }), TIMEOUT)?;
        lock(&self.log).tabs.push(created["context"].clone());
        Ok(created["context"].clone())
    }

    /// An error of a frame or a worker names no tab, so it goes to the first tab that asks.
    pub fn take_errors(&self, tab: &Value) -> Vec<String> {
        // Events are read only while a command waits for its answer.
        let lost = self.send("browser.getUserContexts", json!({}), TIMEOUT).err();
        let Log { tabs, errors } = &mut *lock(&self.log);
        let taken = errors.extract_if(.., |(from, _)| from == tab || !tabs.contains(from));
        taken.map(|(_, error)| error).chain(lost.map(|error| error.to_string())).collect()
    }

    fn kill(&self) {
        #[cfg(unix)]
        for key in ["goog:processID", "moz:processID"] {
            use rustix::process::{Pid, Signal, kill_process};
            let id = self.web_driver.capabilities().get(key).and_then(Value::as_i64);
            if let Some(process) = id.and_then(|id| Pid::from_raw(id.try_into().ok()?)) {
                kill_process(process, Signal::KILL).ok();
            }
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let quit = async { tokio::time::timeout(TO_CLOSE, self.web_driver.clone().quit()).await };
        if !matches!(self.runtime.block_on(quit), Ok(Ok(()))) {
            self.kill();
            // Otherwise thirtyfour would ask again, and wait again.
            self.web_driver.clone().leak().ok();
        }
    }
}

fn lock(log: &Mutex<Log>) -> MutexGuard<'_, Log> {
    log.lock().unwrap_or_else(PoisonError::into_inner)
}

fn error_in(RawEvent { method, params }: &RawEvent) -> Option<(Value, String)> {
    let failed = |why: &Value| {
        Some((params["context"].clone(), format!("{} failed: {why}", params["request"]["url"])))
    };
    match method.as_str() {
        "log.entryAdded" if params["level"] == "error" => {
            let text = params["text"].as_str().unwrap_or("an error without words");
            Some((params["source"]["context"].clone(), text.to_owned()))
        }
        // Chromium may abort a script that is missing, so its response never completes.
        "network.responseStarted" if params["response"]["status"].as_u64() >= Some(400) => {
            failed(&params["response"]["status"])
        }
        // Leaving a page aborts its requests, which is no fault of the page.
        "network.fetchError" if !params["errorText"].to_string().contains("ABORT") => {
            failed(&params["errorText"])
        }
        _ => None,
    }
}
