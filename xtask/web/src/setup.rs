//! `cargo xtask setup`: installs what it can, and names what it can't.

use crate::browser::{self, Browser};
use crate::{Result, wasm};
use std::process::Command;
use xtask::workspace::Workspace;

/// Gives whether everything is ready.
pub fn run(workspace: &Workspace) -> bool {
    let outcomes = [
        ("Rust target", add_target(workspace)),
        ("wasm-bindgen", wasm::bindgen_version(workspace)),
        ("browser", try_browser()),
    ];
    for (tool, outcome) in &outcomes {
        match outcome {
            Ok(found) => println!("ok       {tool}: {found}"),
            Err(error) => println!("MISSING  {tool}: {error}"),
        }
    }
    outcomes.iter().all(|(_, outcome)| outcome.is_ok())
}

fn add_target(workspace: &Workspace) -> Result<String> {
    let target = wasm::TARGET;
    if wasm::check_target(workspace).is_err() {
        let mut rustup = Command::new("rustup");
        let status = rustup.current_dir(&workspace.root).args(["target", "add", target]).status();
        if !status.is_ok_and(|status| status.success()) || wasm::check_target(workspace).is_err() {
            return Err(format!(
                "`rustup target add {target}` didn't add it. If Rust came from another package \
                 manager, install its package for that target (conda-forge: rust-std-{target})"
            )
            .into());
        }
    }
    Ok(target.into())
}

fn try_browser() -> Result<String> {
    let path = browser::find()?.display().to_string();
    let browser = Browser::launch()?;
    let tab = browser.open("about:blank")?;
    if tab.evaluate("!!document.createElement('canvas').getContext('webgl')")? != true {
        return Err(format!("{path} starts, but has no WebGL. Set CHROME to another").into());
    }
    Ok(path)
}
