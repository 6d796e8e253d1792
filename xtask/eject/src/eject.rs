//! `cargo xtask eject`: runs the program, rewrites it, tries the result, and only then writes it.

use crate::destination::Destination;
use crate::ejected::{Ejected, Run};
use crate::not_carried;
use crate::original::Original;
use crate::package::Packages;
use crate::pictures;
use crate::precision;
use crate::trial::{Lints, Trial};
use gles_record::{Description, Language, Text, say, text};
use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use xtask::compile::{self, Build};
use xtask::playground::Project;
use xtask::render::{self, Rendering};
use xtask::verify::Options;
use xtask::workspace::Workspace;
use xtask::{Result, compare, files, manifest};

/// By this second, a picture that a timer asks for has been loaded.
const LATE: &str = "60";

/// `flags` are the program's own. Gives what there is to tell the reader.
pub fn eject(
    workspace: &Workspace,
    name: &str,
    folder: &Path,
    flags: &[OsString],
    language: Language,
) -> Result<String> {
    let (destination, flags) = (Destination::new(folder)?, Flags::read(flags));
    let source = find(workspace, name, language)?;
    let lesson = workspace.lessons.iter().find(|lesson| lesson.folder == source);
    let shaders = lesson.map_or(source.join("shaders"), |lesson| lesson.shaders.clone());
    let mut package = Packages::around(workspace, &source)?.at(&source)?;
    let name = &package.name;
    let built = match lesson {
        Some(lesson) => compile::lessons(workspace, &[lesson])?.remove(0),
        None if source.parent() == Some(&xtask::playground::folder(workspace)) => {
            Project::existing(workspace, &source.to_string_lossy(), language)?.build()?
        }
        None => Build::run(workspace.cargo_for("build", &source))?.program(&package.name),
    };
    let program = built.map_err(|errors| {
        text!("{name} does not compile\n{errors}", "{name} 无法编译\n{errors}")
    })?;
    // A copy that cargo didn't have to build needs no lock file: it has the checkout's versions.
    if !package.lock.exists() {
        package.lock = workspace.root.join("Cargo.lock");
    }
    let original = Original::read(&source, flags.get("shaders").map_or(&shaders, Path::new))?;

    let scratch = files::scratch_in(&workspace.target.join("eject"), "run-")?;
    let scene =
        flags.get("scene").map_or_else(|| first_scene(&program), |scene| Ok(scene.into()))?;
    let record = |images: &[PathBuf], more: &[&str]| -> Result<Rendering> {
        let mut command = Command::new(&program);
        command.arg("--scene").arg(&scene).args(["--record", "calls"]);
        command.args(&flags.others).args(more);
        command.args(images.iter().flat_map(|image| ["--image".as_ref(), image.as_os_str()]));
        Ok(render::render_all(
            command,
            &files::scratch_in(scratch.path(), "scene-")?.keep(),
            render::TIMEOUT,
        )?)
    };
    let rendering = record(&flags.images, &[])?;
    let expected = rendering.scenes[0].picture()?;
    let run_late = |images: &[PathBuf]| Ok(record(images, &["--time", LATE])?.scenes.remove(0));
    let replaced = pictures::find_replaced(&flags.images, scratch.path(), run_late)?;
    let unused: Vec<_> =
        flags.images.iter().filter(|image| !replaced.values().any(|used| used == *image)).collect();

    let values = flags
        .values
        .iter()
        .map(|(name, value)| (name.clone(), value.to_string_lossy().into()))
        .collect();
    let run = Run {
        description: &rendering.description,
        scene: &rendering.scenes[0],
        flags: values,
        replaced,
    };
    let mut ejected = Ejected::new(workspace, &original, &package, run)?;
    for image in unused.iter().map(|image| image.display()) {
        ejected
            .remarks
            .push(text!("This scene doesn't use {image}.", "这个场景没有用到 {image}。"));
    }

    let options = Options {
        api: flags.get("api").map(|api| api.to_string_lossy().into()),
        ..Options::default()
    };
    let try_out = |ejected: &Ejected| -> Result<_> {
        let trial = Trial::build(workspace, &[("ejected-trial".into(), ejected)], Lints::Ignored)?;
        let tried = trial.build.program("ejected-trial");
        let tried = tried.map_err(|errors| not_carried::explain(&original, ejected, &errors))?;
        Ok(trial.draw(&tried, &options).map(|drawn| compare::compare(&expected, &drawn)))
    };
    let outcome = try_out(&ejected)?;
    if let Ok(Err(_)) = outcome
        && let Some((raised, warnings)) = precision::raised(&ejected)
        && let Ok(Ok(())) = try_out(&raised)?
    {
        ejected.warnings.extend(warnings);
    }
    let verdict = match outcome {
        Ok(Ok(())) => text!(
            "On this driver, it draws the same picture as {name}.",
            "在这个驱动上，它画出的画面与 {name} 相同。"
        ),
        Ok(Err(how)) => text!(
            "warning: on this driver, its picture differs from that of {name}: {how}",
            "警告：在这个驱动上，它的画面与 {name} 不同：{how}",
        ),
        Err(how) => text!(
            "warning: on this driver, it draws nothing: {how}",
            "警告：在这个驱动上，它没有画出画面：{how}"
        ),
    };

    let mut contents = ejected.files;
    let crate_name = destination.crate_name(
        &manifest::crate_names(workspace)?
            .into_iter()
            .chain(ejected.package.dependencies.names().cloned())
            .collect::<Vec<_>>(),
    );
    contents.insert("Cargo.toml".into(), ejected.package.manifest(&crate_name).into());
    // It starts from the versions that it was tried with. Cargo takes out the rest, now or later.
    contents.insert("Cargo.lock".into(), files::read_text(&package.lock)?.into());
    destination.write(&contents, |draft| {
        let mut cargo = workspace.cargo();
        cargo.args(["update", "--workspace", "--offline", "--manifest-path"]);
        drop(cargo.arg(draft.join("Cargo.toml")).output());
    })?;

    let (warnings, folder) =
        (ejected.warnings.iter().map(|warning| &warning.text), folder.display());
    let lines: Vec<_> = warnings
        .chain(&ejected.remarks)
        .chain([&verdict])
        .map(|line| &**line.get(language))
        .collect();
    let lines = lines.join("\n");
    Ok(say!(
        language,
        "{lines}\nWrote {folder}. In that folder:\n\n  Read:   src/main.rs, then src/host.rs\n  Run:    cargo run\n  Save:   cargo run -- out.png",
        "{lines}\n已写入 {folder}。在该文件夹里：\n\n  阅读：  先 src/main.rs，再 src/host.rs\n  运行：  cargo run\n  保存：  cargo run -- out.png",
    ))
}

/// The folder of the copy or the lesson that `name` means. It may be a path to one.
fn find(workspace: &Workspace, name: &str, language: Language) -> Result<PathBuf> {
    if name.contains(['/', '\\', '.']) && Path::new(name).join("src/main.rs").is_file() {
        return Ok(std::path::absolute(name)?.components().collect());
    }
    match (Project::existing(workspace, name, language), workspace.lesson(name)) {
        (Ok(copy), _) => Ok(copy.folder),
        (_, Ok(lesson)) => Ok(lesson.folder.clone()),
        (Err(no_copy), Err(no_lesson)) => {
            let [no_copy, no_lesson] = [no_copy, no_lesson].map(Text::of_error);
            Err(format!("{}\n{}", no_lesson.get(language), no_copy.get(language)).into())
        }
    }
}

/// The program judges its own flags. Eject only needs to know which were given.
#[derive(Default)]
struct Flags {
    values: BTreeMap<String, OsString>,
    images: Vec<PathBuf>,
    /// All but `--image`.
    others: Vec<OsString>,
}

impl Flags {
    fn read(words: &[OsString]) -> Self {
        let (mut flags, mut words) =
            (Self::default(), words.iter().filter(|word| *word != "--").peekable());
        while let Some(word) = words.next() {
            let Some(flag) = word.to_str().and_then(|word| word.strip_prefix("--")) else {
                flags.others.push(word.clone());
                continue;
            };
            let (name, value) = match flag.split_once('=') {
                Some((name, value)) => (name, Some(value.into())),
                None => (
                    flag,
                    words.next_if(|next| !next.as_encoded_bytes().starts_with(b"--")).cloned(),
                ),
            };
            match value {
                Some(image) if name == "image" => flags.images.push(image.into()),
                _ => {
                    flags
                        .others
                        .extend([format!("--{name}").into()].into_iter().chain(value.clone()));
                    flags.values.extend(value.map(|value| (name.into(), value)));
                }
            }
        }
        flags
    }

    fn get(&self, name: &str) -> Option<&OsStr> {
        self.values.get(name).map(OsString::as_os_str)
    }
}

fn first_scene(program: &Path) -> Result<OsString> {
    let output =
        Command::new(program).arg("--describe").output().map_err(files::cannot("run", program))?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).trim().into());
    }
    // The program may print lines of its own.
    let printed = String::from_utf8_lossy(&output.stdout);
    let json = &printed[printed.find("{\"").or(printed.find("{\n")).unwrap_or(0)..];
    let description: Description = serde_json::Deserializer::from_str(json)
        .into_iter()
        .next()
        .ok_or("it printed nothing")??;
    Ok(description.scenes.first().map(|scene| scene.name.clone().into()).unwrap_or_default())
}
