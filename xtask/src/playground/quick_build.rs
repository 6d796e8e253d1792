//! Compiles a copy against the very libraries that the lessons use.
//!
//! Cargo compiles a path dependency anew for each workspace root, so a copy's first build would
//! repeat all the project's crates. A plain copy is one call to rustc, which this makes itself.

use crate::compile::{self, Build};
use crate::manifest::Plain;
use crate::workspace::Workspace;
use crate::{Result, files};
use serde::Deserialize;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;
use std::{env, io};

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    rendered: Option<String>,
    spans: Vec<serde::de::IgnoredAny>,
}

/// Gives the program or the errors in its source. `None` leaves the job to cargo, which knows the
/// reader's linker and words every other failure.
pub fn build(
    workspace: &Workspace,
    copy: &Path,
    package: &Plain,
    out: &Path,
) -> Result<Option<Result<PathBuf, String>>> {
    let Some((mut rustc, libraries)) = command(workspace, copy, package, out)? else {
        return Ok(None);
    };
    let program = out.join(format!("{}{}", package.name, env::consts::EXE_SUFFIX));
    let (list, stamp) = (program.with_extension("d"), out.join("built-from"));
    rustc.arg("--emit=link,dep-info").arg("-o").arg(&program);

    files::create_folder(out)?;
    let turn = File::create(out.join("lock")).map_err(files::cannot("write in", out))?;
    turn.lock().map_err(files::cannot("lock", out))?;
    let settings = format!("{rustc:?}");
    let inputs = |until| digest(&settings, &libraries, &sources(copy, &list)?, until);
    let now = inputs(None).ok();
    if program.exists() && now.is_some() && now == files::read_text(&stamp).ok() {
        return Ok(Some(Ok(program)));
    }

    files::write_text(&stamp, "")?;
    compile::make_way_for(&program);
    let start = SystemTime::now();
    let Ok(output) = rustc.output() else { return Ok(None) };
    let said = String::from_utf8_lossy(&output.stderr);
    let mut said: Vec<Diagnostic> = said.lines().flat_map(serde_json::from_str).collect();
    said.retain(|diagnostic| !diagnostic.spans.is_empty());
    let of_level = |level: &str| -> String {
        said.iter().filter(|d| d.level == level).filter_map(|d| d.rendered.as_deref()).collect()
    };
    if !output.status.success() {
        return Ok(Some(of_level("error")).filter(|errors| !errors.is_empty()).map(Err));
    }
    eprint!("{}", of_level("warning"));
    if let Ok(digest) = inputs(Some(start)) {
        files::write_text(&stamp, &digest)?;
    }
    Ok(Some(Ok(program)))
}

/// Has cargo bring the libraries up to date, and gives the call to rustc with their files.
fn command(
    workspace: &Workspace,
    copy: &Path,
    package: &Plain,
    out: &Path,
) -> Result<Option<(Command, Vec<PathBuf>)>> {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let crate_name = package.name.replace('-', "_");
    (rustc.current_dir(copy).arg(Path::new("src").join("main.rs")))
        .args(["--crate-name", &crate_name, "--edition", &package.edition])
        .args(["--error-format=json", "-Cdebuginfo=line-tables-only", "-Cembed-bitcode=no"])
        .args(cfg!(target_os = "macos").then_some("-Csplit-debuginfo=unpacked"))
        .arg(format!("-Cincremental={}", out.join("incremental").display()))
        .args(package.lints.iter().map(|(lint, level)| format!("--{level}={lint}")))
        .env("CARGO_MANIFEST_DIR", copy)
        .env("CARGO_CRATE_NAME", crate_name)
        .env("CARGO_PKG_NAME", &package.name)
        .env("CARGO_PKG_DESCRIPTION", &package.description)
        .env("CARGO_PKG_VERSION", "0.0.0");
    let mut libraries = Vec::new();
    if package.dependencies.is_empty() {
        return Ok(Some((rustc, libraries)));
    }

    let mut cargo = workspace.cargo();
    cargo.arg("build").args(package.dependencies.values().flat_map(|user| ["--package", user]));
    let build = Build::run(cargo)?;
    for name in package.dependencies.keys().map(|name| name.replace('-', "_")) {
        let Some(library) = build.library(&name) else { return Ok(None) };
        rustc.arg(format!("--extern={name}={}", library.display()));
        libraries.push(library);
    }
    rustc.arg(format!("-Ldependency={}", workspace.target.join("debug").join("deps").display()));
    rustc.args(build.linked_paths.iter().flat_map(|path| ["-L", path]));
    Ok(Some((rustc, libraries)))
}

/// The files that rustc read last time, from the list that it wrote for `make`.
fn sources(copy: &Path, list: &Path) -> io::Result<Vec<PathBuf>> {
    let list = fs::read_to_string(list)?;
    let names = list.lines().filter_map(|line| line.strip_suffix(':'));
    Ok(names.map(|name| copy.join(name.replace("\\ ", " "))).collect())
}

/// Goes by the sources' contents, as a renamed file keeps its date. Fails if one was saved after
/// `until`, as the compiler may have read it before that.
fn digest(
    settings: &str,
    libraries: &[PathBuf],
    sources: &[PathBuf],
    until: Option<SystemTime>,
) -> io::Result<String> {
    let mut hasher = DefaultHasher::new();
    settings.hash(&mut hasher);
    for library in libraries {
        library.metadata()?.modified()?.hash(&mut hasher);
    }
    for source in sources {
        fs::read(source)?.hash(&mut hasher);
        if until.is_some_and(|until| {
            source.metadata().and_then(|m| m.modified()).is_ok_and(|saved| saved > until)
        }) {
            return Err(io::ErrorKind::Interrupted.into());
        }
    }
    Ok(hasher.finish().to_string())
}
