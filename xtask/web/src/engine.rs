//! The browsers that the tools can drive, and where their programs are.

use crate::Result;
use gles_record::text;
use serde_json::{Value, json};
use std::env;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    /// Or Chrome. `CHROME` and `CHROMEDRIVER` name the programs, if they are not in a usual place.
    Chromium,
    /// `FIREFOX` and `GECKODRIVER` name the programs, if they are not in a usual place.
    Firefox,
}

const CHROMIUM_FLAGS: [&str; 5] = [
    "--headless",
    // The software rasteriser draws the same on every machine, with or without a GPU.
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-component-update",
    "--disable-quic",
];

impl Engine {
    pub fn driver(self) -> Result<PathBuf> {
        let (variable, name, advice) = match self {
            Self::Chromium => (
                "CHROMEDRIVER",
                "chromedriver",
                text!(
                    "Install Chromium or Chrome, and the chromedriver of the same version (on Debian: sudo apt install chromium chromium-driver)",
                    "请安装 Chromium 或 Chrome，以及同一版本的 chromedriver（Debian 上：sudo apt install chromium chromium-driver）",
                ),
            ),
            Self::Firefox => (
                "GECKODRIVER",
                "geckodriver",
                text!(
                    "Install Firefox, and run: cargo install --locked geckodriver",
                    "请安装 Firefox，并运行：cargo install --locked geckodriver",
                ),
            ),
        };
        named_by(variable)?.or_else(|| which::which(name).ok()).ok_or_else(|| {
            text!(
                "found no {name}. {advice}. If it is not on PATH, set {variable} to it",
                "找不到 {name}。{advice}。如果它不在 PATH 中，请用 {variable} 指定它的路径";
                advice
            )
            .into()
        })
    }

    /// What to ask the driver for. Unless a variable names the browser, the driver finds it.
    pub fn capabilities(self) -> Result<Value> {
        let (key, variable, mut options) = match self {
            Self::Chromium => {
                let mut flags = CHROMIUM_FLAGS.to_vec();
                // Chromium refuses to start as root with its sandbox on.
                flags.extend(is_root().then_some("--no-sandbox"));
                ("goog:chromeOptions", "CHROME", json!({ "args": flags }))
            }
            Self::Firefox => {
                // Firefox turns WebGL off on a software rasteriser unless it is told otherwise.
                let prefs = json!({ "webgl.force-enabled": true });
                ("moz:firefoxOptions", "FIREFOX", json!({ "prefs": prefs }))
            }
        };
        if let Some(program) = named_by(variable)? {
            options["binary"] = program.to_string_lossy().into();
        }
        Ok(json!({ key: options, "webSocketUrl": true }))
    }
}

fn named_by(variable: &str) -> Result<Option<PathBuf>> {
    let Some(value) = env::var_os(variable) else { return Ok(None) };
    let shown = Path::new(&value).display();
    let found = which::which(&value).map_err(|_| {
        text!(
            "{variable} is {shown}, which is not a program",
            "{variable} 的值 {shown} 不是一个程序"
        )
    })?;
    Ok(Some(found))
}

#[cfg(unix)]
fn is_root() -> bool {
    rustix::process::geteuid().is_root()
}

#[cfg(not(unix))]
fn is_root() -> bool {
    false
}
