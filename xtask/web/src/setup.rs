//! `cargo xtask setup`: installs what it can, and names what it can't.

use crate::engine::Engine;
use crate::{Result, wasm};
use std::process::Command;
use xtask::files;
use xtask::workspace::Workspace;

/// Gives whether everything is ready.
pub fn run(workspace: &Workspace) -> bool {
    let outcomes = [
        ("Rust target", add_target(workspace)),
        ("wasm-bindgen", wasm::bindgen_version(workspace)),
        ("browser, for parity", driver_version(Engine::Chromium)),
    ];
    for (tool, outcome) in &outcomes {
        match outcome {
            Ok(found) => println!("ok       {tool}: {found}"),
            Err(error) => println!("MISSING  {tool}: {error}"),
        }
    }
    match driver_version(Engine::Firefox) {
        Ok(found) => println!("ok       Firefox, for the book's tests: {found}"),
        Err(error) => println!("optional Firefox, for the book's tests: {error}"),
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

/// The driver's name and version, which a message about a mismatch with the browser refers to.
fn driver_version(engine: Engine) -> Result<String> {
    let driver = engine.driver()?;
    let said = Command::new(&driver).arg("--version").output();
    let said = said.map_err(files::cannot("run", &driver))?.stdout;
    Ok(String::from_utf8_lossy(&said).split_whitespace().take(2).collect::<Vec<_>>().join(" "))
}
