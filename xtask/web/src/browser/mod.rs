//! Drives Chromium or Firefox, with thirtyfour over WebDriver BiDi.

mod driver;
mod input;
mod session;
mod tab;

pub use crate::engine::Engine;
pub use input::{Point, Pointer};
pub use tab::Tab;

use crate::Result;
use base64::Engine as _;
use serde_json::Value;
use session::Session;
use std::path::PathBuf;
use std::sync::Arc;
use xtask::Pixels;

/// Chromium's driver, or what to install. Commands ask this before they start a long build.
pub fn find() -> Result<PathBuf> {
    Engine::Chromium.driver()
}

/// Has a new, empty profile. Closes when it and its tabs are dropped.
pub struct Browser(Arc<Session>);

impl Browser {
    /// Starts headless Chromium.
    pub fn launch() -> Result<Self> {
        Self::launch_with(Engine::Chromium)
    }

    pub fn launch_with(engine: Engine) -> Result<Self> {
        Ok(Self(Arc::new(Session::start(engine)?)))
    }

    /// Such as `chrome 156.0.8078.159`.
    pub fn version(&self) -> &str {
        &self.0.version
    }

    /// Opens a tab in front of the others, and waits for its page to load. Tabs share storage.
    pub fn open(&self, url: &str) -> Result<Tab> {
        let tab = Tab::new(self.0.clone())?;
        tab.go_to(url)?;
        Ok(tab)
    }
}

/// Decodes what a canvas's `toDataURL()` gives.
pub fn picture(data_url: &Value) -> Result<Pixels> {
    let encoded = data_url.as_str().and_then(|url| url.strip_prefix("data:image/png;base64,"));
    let png = base64::prelude::BASE64_STANDARD.decode(encoded.ok_or("the canvas gave no PNG")?)?;
    decode_png(&png)
}

/// Decodes what `Tab::screenshot` gives.
pub fn decode_png(png: &[u8]) -> Result<Pixels> {
    let rgb = image::load_from_memory(png)?.into_rgb8();
    Ok(Pixels { width: rgb.width(), height: rgb.height(), has_alpha: false, data: rgb.into_raw() })
}
