//! One tab: its page, its scripts and its picture.

use super::session::{Session, TIMEOUT};
use crate::Result;
use base64::Engine;
use serde_json::{Value, json};
use std::sync::Arc;
use std::time::Duration;

pub struct Tab {
    session: Arc<Session>,
    id: Value,
}

impl Tab {
    pub(super) fn new(session: Arc<Session>) -> Result<Self> {
        Ok(Self { id: session.new_tab()?, session })
    }

    /// Waits for the page's `load` event.
    pub fn go_to(&self, url: &str) -> Result {
        self.navigate(url, "complete")
    }

    /// Doesn't wait, for a page that leads on to another or never finishes loading.
    pub fn set_off_to(&self, url: &str) -> Result {
        self.navigate(url, "none")
    }

    pub fn reload(&self) -> Result {
        self.send("browsingContext.reload", json!({ "wait": "complete" })).map(drop)
    }

    /// A tab that is behind another gets no animation frames.
    pub fn bring_to_front(&self) -> Result {
        self.send("browsingContext.activate", json!({})).map(drop)
    }

    pub fn close(self) -> Result {
        self.send("browsingContext.close", json!({})).map(drop)
    }

    /// The value of a JavaScript expression, which may use `await`. An exception is an error.
    pub fn evaluate(&self, expression: &str) -> Result<Value> {
        self.evaluate_within(expression, TIMEOUT)
    }

    /// As `evaluate`, for a page that may hang. The error then says "didn't answer".
    pub fn evaluate_within(&self, expression: &str, patience: Duration) -> Result<Value> {
        let script = format!(
            "(async () => ({expression}\n))().then((value) => JSON.stringify({{ value }}))"
        );
        let params =
            json!({ "expression": script, "target": { "context": self.id }, "awaitPromise": true });
        let outcome = self.session.send("script.evaluate", params, patience)?;
        match outcome["result"]["value"].as_str() {
            Some(text) => Ok(serde_json::from_str::<Value>(text)?["value"].take()),
            None => {
                let thrown = outcome["exceptionDetails"]["text"].as_str();
                Err(thrown.map_or_else(|| outcome.to_string(), Into::into).into())
            }
        }
    }

    /// Calls an exported function of the module at `url`.
    pub fn call(&self, url: &str, function: &str, args: &[Value]) -> Result<Value> {
        let (url, function, args) = (Value::from(url), Value::from(function), Value::from(args));
        self.evaluate(&format!("(await import({url}))[{function}](...{args})"))
    }

    /// Runs these statements in every later page of this tab, before the page's own scripts.
    pub fn before_each_page(&self, script: &str) -> Result {
        let function = format!("() => {{ {script}\n}}");
        let params = json!({ "functionDeclaration": function, "contexts": [self.id] });
        self.session.send("script.addPreloadScript", params, TIMEOUT).map(drop)
    }

    /// Sets the size of the page's window in CSS pixels, down to a phone's.
    pub fn resize(&self, width: u32, height: u32) -> Result {
        let viewport = json!({ "viewport": { "width": width, "height": height } });
        self.send("browsingContext.setViewport", viewport).map(drop)
    }

    /// What the window shows, as a PNG file.
    pub fn screenshot(&self) -> Result<Vec<u8>> {
        let taken = self.send("browsingContext.captureScreenshot", json!({}))?;
        let encoded = taken["data"].as_str().ok_or("the browser gave no screenshot")?;
        Ok(base64::prelude::BASE64_STANDARD.decode(encoded)?)
    }

    /// Uncaught exceptions, `console.error`s and failed requests, since the last call of this.
    pub fn take_errors(&self) -> Vec<String> {
        self.session.take_errors(&self.id)
    }

    /// Any WebDriver BiDi command that takes a `context`, which this fills in.
    pub fn send(&self, method: &str, mut params: Value) -> Result<Value> {
        params["context"] = self.id.clone();
        self.session.send(method, params, TIMEOUT)
    }

    fn navigate(&self, url: &str, wait: &str) -> Result {
        let outcome = self.send("browsingContext.navigate", json!({ "url": url, "wait": wait }));
        Ok(outcome.map(drop).map_err(|error| format!("cannot open {url}: {error}"))?)
    }
}
