//! Runs rustfmt, with the settings that the ejected crate gets.

use gles_record::text;
use std::io::Write;
use std::process::{Command, Stdio};
use xtask::Result;

/// Wide enough for a GL call within `unsafe` to stay on one line, as it is in the lesson.
pub const SETTINGS: &str = include_str!("../template/rustfmt.toml");

pub fn rustfmt(source: &str, edition: &str) -> Result<String> {
    let failed = |cause: &dyn std::fmt::Display| {
        text!(
            "eject needs rustfmt, which `rustup component add rustfmt` installs: {cause}",
            "eject 需要 rustfmt，可以用 `rustup component add rustfmt` 安装：{cause}",
        )
    };
    let settings = SETTINGS.replace([' ', '"'], "").lines().collect::<Vec<_>>().join(",");
    let mut child = Command::new("rustfmt")
        .args(["--edition", edition, "--config", &format!("{settings},newline_style=Unix")])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .map_err(|error| failed(&error))?;
    // It reads all of its input before it writes. If it stops early, its own message says why.
    drop(child.stdin.take().map(|mut input| input.write_all(source.as_bytes())));
    let output = child.wait_with_output()?;
    if !output.status.success() {
        return Err(failed(&String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}
