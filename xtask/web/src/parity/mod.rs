//! `cargo xtask parity`: each lesson beside its JavaScript twin and its wasm build.

pub mod calls;
pub mod exceptions;
pub mod scene;

use crate::browser::{self, Browser, Tab};
use crate::server::Server;
use crate::site::Site;
use crate::{Result, wasm};
use scene::{Run, Runs};
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::Command;
use xtask::render::{self, Rendering};
use xtask::report::{Entry, Report};
use xtask::tr;
use xtask::workspace::{Lesson, Workspace};
use xtask::{compile, files, parallel};

/// A browser on an empty page, which can call the scripts in `xtask/web/src`.
pub struct Harness {
    pub tab: Tab,
    _browser: Browser,
    server: Server,
}

impl Harness {
    /// `site` stands where the scripts' imports expect the canvas's folder, so that one relative
    /// path serves the browser, editors and the type checker.
    pub fn start(workspace: &Workspace, site: Site) -> Result<Self> {
        let mut site = site.under("crates/gles-canvas/src");
        site.add_folder("xtask/web/src", &workspace.root.join("xtask/web/src"))?;
        site.add_text("index.html", "<!doctype html><link rel=icon href=data:,>");
        let (server, browser) = (Server::start(site)?, Browser::launch()?);
        Ok(Self { tab: browser.open(&server.url)?, _browser: browser, server })
    }

    /// Leaves the page, and with it the WebGL contexts that it made.
    pub fn reload(&self) -> Result {
        self.tab.go_to(&self.server.url)
    }

    pub fn call(&self, script: &str, function: &str, args: &[Value]) -> Result<Value> {
        self.tab.call(&format!("/xtask/web/src/{script}"), function, args)
    }
}

/// A lesson that is built for both targets, and has drawn its scenes natively.
pub struct Prepared<'a> {
    pub lesson: &'a Lesson,
    pub native: Rendering,
    pub wasm: wasm::Wasm,
}

/// Builds the lessons, and draws their scenes natively under `scratch`.
pub fn prepare<'a>(
    workspace: &Workspace,
    lessons: &[&'a Lesson],
    scratch: &Path,
) -> Result<Vec<Result<Prepared<'a>, String>>> {
    let builds = wasm::build(workspace, lessons, wasm::Kind::Lesson)?;
    let programs: Vec<_> = lessons.iter().zip(compile::lessons(workspace, lessons)?).collect();
    let renderings = parallel::map(&programs, |(lesson, program)| {
        let mut command = Command::new(program.as_ref()?);
        command.args(["--record", "calls"]);
        render::render_all(command, &scratch.join(&lesson.name), render::TIMEOUT)
    });
    let prepared = lessons.iter().zip(renderings).zip(builds);
    Ok(prepared
        .map(|((lesson, native), wasm)| Ok(Prepared { lesson, native: native?, wasm: wasm? }))
        .collect())
}

impl Prepared<'_> {
    pub fn add_to(&self, site: &mut Site) -> Result {
        site.add_wasm(self.lesson, &self.wasm);
        site.add_lesson(self.lesson, &serde_json::to_value(&self.native.description)?)
    }

    /// Runs the twin and the wasm build on every scene.
    pub fn run(&self, workspace: &Workspace, harness: &Harness) -> Result<Vec<Runs>> {
        let draw = |side: &str| -> Result<Vec<Run>> {
            let args = [side.into(), self.lesson.name.as_str().into()];
            let drawn = harness.call("parity/scenes.js", "drawScenes", &args);
            let drawn = drawn.map_err(|error| {
                tr!("the {side} page failed: {error}", "{side} 页面出错：{error}")
            })?;
            let run = |scene: &Value| {
                let picture = Some(browser::picture(&scene["picture"])?);
                Ok(Run { report: serde_json::from_value(scene["report"].clone())?, picture })
            };
            let drawn = drawn.as_array().filter(|drawn| drawn.len() == self.native.scenes.len());
            drawn
                .ok_or_else(|| format!("the {side} page didn't draw every scene"))?
                .iter()
                .map(run)
                .collect()
        };
        harness.reload()?;
        let (twins, wasms) = (draw("twin"), draw("rust"));
        let errors = harness.tab.take_errors();
        if !errors.is_empty() {
            return Err(format!("the browser's console says:\n{}", errors.join("\n")).into());
        }
        let folder = PathBuf::from(workspace.relative(&self.lesson.folder).to_string());
        let scenes = self.native.scenes.iter().zip(twins?).zip(wasms?);
        scenes
            .map(|((scene, twin), wasm)| {
                let has_picture = scene.report.failure.is_none();
                let picture = has_picture.then(|| scene.picture()).transpose()?;
                let native = Run { report: scene.report.clone(), picture };
                let (scene, folder) = (scene.name.clone(), folder.clone());
                Ok(Runs { scene, folder, native, twin, wasm })
            })
            .collect()
    }

    /// Gives a line for a lesson that passes, or else its failures.
    fn check(&self, workspace: &Workspace, harness: &Harness) -> Result<String, Vec<Entry>> {
        let name = &self.lesson.name;
        let scenes = self.run(workspace, harness).map_err(|e| whole_lesson(name, e.to_string()))?;
        let faults = parallel::map(&scenes, |runs| runs.faults(&workspace.root));
        let size = self.wasm.gzipped_bytes().map_err(|e| whole_lesson(name, e.to_string()))?;
        let mut failures = wasm::check_size(size).err().map_or(vec![], |e| whole_lesson(name, e));
        for (runs, faults) in scenes.iter().zip(faults).filter(|(_, faults)| !faults.is_empty()) {
            failures.push(runs.entry(format!("{name} --scene {}", runs.scene), faults));
        }
        if !failures.is_empty() {
            return Err(failures);
        }
        let calls: usize = scenes.iter().map(Runs::calls).sum();
        let (scenes, size) = (scenes.len(), size.div_ceil(1000));
        Ok(tr!(
            "{name:<32} scenes {scenes:>2}, calls {calls:>4}, wasm {size} KB gzipped",
            "{name:<32} 场景 {scenes:>2}，调用 {calls:>4}，wasm 压缩后 {size} KB"
        ))
    }
}

/// Checks one lesson, or all. Gives whether they passed.
pub fn run(workspace: &Workspace, wanted: Option<&str>) -> Result<bool> {
    let lessons = workspace.select(wanted)?;
    browser::find()?;
    let scratch = files::scratch_in(&workspace.target.join("parity"), "run-")?;
    let prepared = prepare(workspace, &lessons, scratch.path())?;
    let mut site = Site::shared(workspace)?;
    prepared.iter().flatten().try_for_each(|lesson| lesson.add_to(&mut site))?;
    let harness = Harness::start(workspace, site)?;

    let mut failures = Vec::new();
    for (lesson, prepared) in lessons.iter().zip(prepared) {
        let prepared = prepared.map_err(|error| whole_lesson(&lesson.name, error));
        match prepared.and_then(|prepared| prepared.check(workspace, &harness)) {
            Ok(summary) => println!("{}", tr!("ok    {summary}", "通过  {summary}")),
            Err(entries) => {
                entries.iter().for_each(print_failure);
                failures.extend(entries);
            }
        }
    }
    finish(workspace, failures)
}

/// Serves one lesson's twin beside its wasm build. The twin alone needs no wasm target.
pub fn open(workspace: &Workspace, wanted: &str) -> Result<bool> {
    let lesson = workspace.lesson(wanted)?;
    let program = compile::lessons(workspace, &[lesson])?.remove(0)?;
    let described = Command::new(&program).arg("--describe").output();
    let described = described.map_err(files::cannot("run", &program))?;
    let description = serde_json::from_slice(&described.stdout).map_err(|_| {
        format!("{} failed: {}", lesson.name, String::from_utf8_lossy(&described.stderr))
    })?;
    let mut site = Site::shared(workspace)?;
    site.add_lesson(lesson, &description)?;
    match wasm::build(workspace, &[lesson], wasm::Kind::Lesson)
        .and_then(|mut builds| Ok(builds.remove(0)?))
    {
        Ok(wasm) => site.add_wasm(lesson, &wasm),
        Err(error) => eprintln!(
            "{}",
            tr!("Only the twin will run: {error}", "只有 JavaScript 版本能运行：{error}")
        ),
    }
    Server::start(site)?.show(&format!("browser/viewer.html?lesson={}", lesson.name))
}

pub(crate) fn print_failure(entry: &Entry) {
    println!("{}{}", tr!("FAIL  ", "失败  "), entry.title);
    entry.notes.iter().flat_map(|note| note.lines()).for_each(|line| println!("      {line}"));
}

/// Saves a page of the failures, if there are any. Gives whether there were none.
pub(crate) fn finish(workspace: &Workspace, entries: Vec<Entry>) -> Result<bool> {
    if entries.is_empty() {
        return Ok(true);
    }
    let count = entries.len();
    let page = Report { title: "Parity".into(), entries }.save(&workspace.target.join("parity"))?;
    let page = workspace.relative(&page);
    println!(
        "{}",
        tr!("\n{count} failed. The pictures are in {page}", "\n{count} 项失败。画面见 {page}")
    );
    Ok(false)
}

fn whole_lesson(name: &str, error: String) -> Vec<Entry> {
    vec![Entry::new(name, vec![error])]
}
