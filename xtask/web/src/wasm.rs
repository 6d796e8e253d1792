//! Builds lessons for the browser.

use crate::Result;
use flate2::{Compression, write::GzEncoder};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use toml::de::DeTable;
use wasm_bindgen_cli_support::Bindgen;
use xtask::compile::Build;
use xtask::tr;
use xtask::workspace::{Lesson, Workspace};
use xtask::{files, parallel};

pub const TARGET: &str = "wasm32-unknown-unknown";

/// The most that a reader downloads to see one lesson run.
pub const MAX_GZIPPED_BYTES: usize = 300_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// What a page loads first.
    Lesson,
    /// The same, and all that runs a frame on the CPU. A page loads it when a pixel is asked about.
    Story,
}

impl Kind {
    fn name(self) -> &'static str {
        if self == Self::Story { "story" } else { "lesson" }
    }
}

/// One lesson's build.
pub struct Wasm {
    kind: Kind,
    folder: PathBuf,
}

impl Wasm {
    /// The module to import, and the WebAssembly that it fetches.
    pub fn files(&self) -> [PathBuf; 2] {
        [".js", "_bg.wasm"].map(|ending| self.folder.join([self.kind.name(), ending].concat()))
    }

    /// Of both files together.
    pub fn gzipped_bytes(&self) -> Result<usize> {
        self.files().iter().map(|file| gzipped_size(file)).sum()
    }
}

pub fn check_size(bytes: usize) -> Result<(), String> {
    if bytes > MAX_GZIPPED_BYTES {
        return Err(format!("its wasm is {bytes} bytes gzipped, over {MAX_GZIPPED_BYTES}"));
    }
    Ok(())
}

/// What cargo made, before wasm-bindgen.
struct Compiled {
    kind: Kind,
    bindgen_version: String,
    /// Each lesson's folder and module. The next call to cargo may replace the modules' files.
    modules: Vec<(PathBuf, Result<Vec<u8>, String>)>,
}

/// Gives each lesson's build, or why it has none.
pub fn build(
    workspace: &Workspace,
    lessons: &[&Lesson],
    kind: Kind,
) -> Result<Vec<Result<Wasm, String>>> {
    Ok(compile(workspace, lessons, kind)?.bind())
}

/// Gives each lesson's [`Kind::Lesson`] and [`Kind::Story`].
pub fn build_both(
    workspace: &Workspace,
    lessons: &[&Lesson],
) -> Result<Vec<[Result<Wasm, String>; 2]>> {
    let first = compile(workspace, lessons, Kind::Lesson)?;
    // The second build begins with the canvas, on one core.
    let (stories, firsts) = parallel::both(
        || build(workspace, lessons, Kind::Story).map_err(|error| error.to_string()),
        || first.bind(),
    );
    Ok(firsts.into_iter().zip(stories?).map(Into::into).collect())
}

/// The first half of [`build`]: one call to cargo.
fn compile(workspace: &Workspace, lessons: &[&Lesson], kind: Kind) -> Result<Compiled> {
    check_target(workspace)?;
    let bindgen_version = bindgen_version(workspace)?;
    let mut cargo = workspace.cargo();
    cargo.args(["build", "--target", TARGET, "--config", "xtask/web/wasm-profile.toml"]);
    cargo.args(lessons.iter().flat_map(|lesson| ["--package", &lesson.name]));
    if kind == Kind::Story {
        cargo.args(["--package", "gles-canvas", "--features", "gles-canvas/story"]);
    }
    let build = Build::run(cargo)?;
    let modules = lessons.iter().map(|lesson| {
        let read = |file: PathBuf| fs::read(&file).map_err(files::cannot("read", &file));
        let folder = workspace.target.join("wasm").join(&lesson.name);
        (folder, build.program(&lesson.name).and_then(read))
    });
    Ok(Compiled { kind, bindgen_version, modules: modules.collect() })
}

impl Compiled {
    /// The second half of [`build`].
    fn bind(&self) -> Vec<Result<Wasm, String>> {
        parallel::map(&self.modules, |(folder, module)| {
            let wasm = Wasm { kind: self.kind, folder: folder.clone() };
            bind(module.as_ref()?, &wasm, &self.bindgen_version).map_err(|e| e.to_string())?;
            Ok(wasm)
        })
    }
}

/// Fails unless Rust's standard library for WebAssembly is installed.
pub fn check_target(workspace: &Workspace) -> Result {
    let output = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()))
        .current_dir(&workspace.root)
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()
        .map_err(|error| tr!("cannot run rustc: {error}", "无法运行 rustc：{error}"))?;
    if files::list(Path::new(String::from_utf8_lossy(&output.stdout).trim()))?.is_empty() {
        return Err(tr!(
            "Rust's {TARGET} target is missing. Run: cargo xtask setup",
            "Rust 缺少 {TARGET} 目标。请运行：cargo xtask setup"
        )
        .into());
    }
    Ok(())
}

/// The version of wasm-bindgen. Its two halves are in different workspaces, and must agree.
pub fn bindgen_version(workspace: &Workspace) -> Result<String> {
    let lessons_lock = files::read_text(&workspace.root.join("Cargo.lock"))?;
    let theirs = locked_version(&lessons_lock, "wasm-bindgen")?;
    let ours = locked_version(include_str!("../Cargo.lock"), "wasm-bindgen-cli-support")?;
    if theirs != ours {
        return Err(format!(
            "Cargo.lock has wasm-bindgen {theirs}, but the browser tools have {ours}. In \
             xtask/web/Cargo.toml, set wasm-bindgen-cli-support = \"={theirs}\""
        )
        .into());
    }
    Ok(ours)
}

fn locked_version(lock: &str, package: &str) -> Result<String> {
    let lock = DeTable::parse(lock).map_err(|error| error.to_string())?.into_inner();
    let packages = lock.get("package").and_then(|list| list.get_ref().as_array());
    let version = packages.into_iter().flatten().find_map(|entry| {
        let text = |key| entry.get_ref().get(key)?.get_ref().as_str();
        text("version").filter(|_| text("name") == Some(package))
    });
    Ok(version.ok_or(format!("Cargo.lock has no {package}"))?.to_owned())
}

/// Runs wasm-bindgen, unless the folder already holds what it made of the same module.
fn bind(module: &[u8], wasm: &Wasm, version: &str) -> Result {
    let key = format!("{version} {} {:08x}", module.len(), crc32fast::hash(module));
    let stamp = wasm.folder.join(format!("{}-stamp.txt", wasm.kind.name()));
    let is_whole = wasm.files().iter().all(|file| file.is_file());
    if is_whole && fs::read_to_string(&stamp).is_ok_and(|earlier| earlier == key) {
        return Ok(());
    }

    // An interrupted run must not leave the old stamp on new files.
    files::write_text(&stamp, "")?;
    (Bindgen::new().input_bytes(wasm.kind.name(), module.to_vec()).web(true)?)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .demangle(false)
        .generate(&wasm.folder)
        .map_err(|error| format!("wasm-bindgen failed: {error:#}"))?;
    Ok(files::write_text(&stamp, &key)?)
}

fn gzipped_size(file: &Path) -> Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(&fs::read(file).map_err(files::cannot("read", file))?)?;
    Ok(encoder.finish()?.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_build_over_the_limit_fails() {
        let folder = tempfile::tempdir().unwrap();
        let wasm = Wasm { kind: Kind::Lesson, folder: folder.path().to_owned() };
        let mut random = fastrand::Rng::with_seed(1);
        // Noise can't be compressed.
        let mut size_with = |bytes: [usize; 2]| {
            for (file, count) in wasm.files().iter().zip(bytes) {
                fs::write(file, (0..count).map(|_| random.u8(..)).collect::<Vec<_>>()).unwrap();
            }
            wasm.gzipped_bytes().unwrap()
        };
        assert!((299_000..300_000).contains(&size_with([9_000, 290_000])));
        assert!(check_size(size_with([10_000, 290_000])).is_err());
        assert!(
            check_size(MAX_GZIPPED_BYTES).is_ok() && check_size(MAX_GZIPPED_BYTES + 1).is_err()
        );
    }

    #[test]
    fn another_version_of_wasm_bindgen_is_named_with_its_remedy() {
        let folder = tempfile::tempdir().unwrap();
        let lock = "[[package]]\nname = 'wasm-bindgen'\nversion = '0.9.9'";
        fs::write(folder.path().join("Cargo.lock"), lock).unwrap();
        let root = folder.path().to_owned();
        let workspace = Workspace { root, target: PathBuf::new(), lessons: Vec::new() };
        let error = bindgen_version(&workspace).unwrap_err().to_string();
        assert!(error.contains("wasm-bindgen-cli-support = \"=0.9.9\""), "{error}");
    }
}
