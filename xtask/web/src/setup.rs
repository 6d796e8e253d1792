//! `cargo xtask setup`: installs what it can, and names what it can't.

use crate::engine::Engine;
use crate::{Result, wasm};
use gles_record::Text;
use std::process::Command;
use xtask::files;
use xtask::locale::language;
use xtask::tr;
use xtask::workspace::Workspace;

/// Gives whether everything is ready.
pub fn run(workspace: &Workspace) -> bool {
    let outcomes = [
        (tr!("Rust target", "Rust 编译目标"), add_target(workspace)),
        ("wasm-bindgen".into(), wasm::bindgen_version(workspace)),
        (tr!("browser, for parity", "浏览器（parity 需要）"), driver_version(Engine::Chromium)),
    ];
    let is_ready = outcomes.iter().all(|(_, outcome)| outcome.is_ok());
    let firefox = (
        tr!("Firefox, only for tests", "Firefox（只有测试需要）"),
        driver_version(Engine::Firefox),
    );
    let needed = outcomes.map(|row| (row, tr!("MISSING ", "缺少")));
    for ((tool, outcome), absent) in needed.into_iter().chain([(firefox, tr!("optional", "可选"))])
    {
        match outcome.map_err(Text::of_error) {
            Ok(found) => println!("{} {tool}: {found}", tr!("ok      ", "就绪")),
            Err(why) => println!("{absent} {tool}: {}", why.get(language())),
        }
    }
    is_ready
}

fn add_target(workspace: &Workspace) -> Result<String> {
    let target = wasm::TARGET;
    if wasm::check_target(workspace).is_err() {
        let mut rustup = Command::new("rustup");
        let status = rustup.current_dir(&workspace.root).args(["target", "add", target]).status();
        if !status.is_ok_and(|status| status.success()) || wasm::check_target(workspace).is_err() {
            return Err(tr!("`rustup target add {target}` didn't add it. If Rust came from another package manager, install its package for that target (conda-forge: rust-std-{target})", "`rustup target add {target}` 没能安装它。如果 Rust 是用别的包管理器安装的，请用它安装这个目标（conda-forge：rust-std-{target}）")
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
