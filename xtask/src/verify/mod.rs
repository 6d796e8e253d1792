//! `cargo xtask verify`: compares every scene with its committed reference.

pub mod faults;

use crate::render::{self, Scene};
use crate::report::{Entry, Report};
use crate::workspace::{Lesson, Workspace};
use crate::{Pixels, Result, compare, compile, files, parallel};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

#[derive(Clone, Debug)]
pub struct Options {
    /// Make the references match what is drawn.
    pub bless: bool,
    /// The lessons' `--api`.
    pub api: Option<String>,
    /// For each lesson.
    pub timeout: Duration,
}

impl Default for Options {
    fn default() -> Self {
        Self { bless: false, api: None, timeout: render::TIMEOUT }
    }
}

impl Options {
    pub fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.args(self.api.iter().flat_map(|api| ["--api", api]));
        command
    }
}

/// What was found, and changed, in one lesson.
#[derive(Default)]
pub struct Findings {
    pub passed: usize,
    pub remarks: Vec<String>,
    pub failures: Vec<Entry>,
}

/// Prints a line for each lesson, and returns whether all of them passed.
pub fn run(workspace: &Workspace, lessons: &[&Lesson], options: &Options) -> Result<bool> {
    let programs = compile::lessons(workspace, lessons)?;
    let scratch = files::scratch_in(&reports(workspace), "run-")?;
    let work: Vec<_> = lessons.iter().zip(programs).collect();
    let findings = parallel::map(&work, |(lesson, program)| {
        let mut findings = Findings::default();
        let checked = match program {
            Ok(program) => findings.check_lesson(lesson, program, scratch.path(), options),
            Err(errors) => Err(format!("it does not compile\n{errors}")),
        };
        if let Err(cause) = checked {
            findings.fail(&lesson.name, cause);
        }
        findings
    });
    conclude(workspace, lessons, findings, "scenes")
}

/// Prints the findings, and writes the report if anything failed.
pub fn conclude(
    workspace: &Workspace,
    lessons: &[&Lesson],
    findings: Vec<Findings>,
    things: &str,
) -> Result<bool> {
    let (mut passed, mut entries) = (0, Vec::new());
    for (lesson, findings) in lessons.iter().zip(findings) {
        let status = if findings.failures.is_empty() { "ok" } else { "FAILED" };
        outln!("{status:6} {} ({} passed)", lesson.name, findings.passed);
        for remark in &findings.remarks {
            outln!("       {remark}");
        }
        for Entry { title, notes, .. } in &findings.failures {
            for note in notes {
                outln!("       {title}: {}", note.trim_end().replace('\n', "\n         "));
            }
        }
        passed += findings.passed;
        entries.extend(findings.failures);
    }
    if entries.is_empty() {
        outln!("{things}: {passed} passed");
        return Ok(true);
    }
    let title = format!("{things}: {passed} passed, {} failed", entries.len());
    outln!("{title}");
    outln!("report: {}", Report { title, entries }.save(&reports(workspace))?.display());
    Ok(false)
}

pub(crate) fn reports(workspace: &Workspace) -> PathBuf {
    workspace.target.join("verify")
}

impl Findings {
    pub fn fail(&mut self, title: &str, cause: String) {
        self.failures.push(Entry::new(title, vec![cause]));
    }

    fn check_lesson(
        &mut self,
        lesson: &Lesson,
        program: &Path,
        scratch: &Path,
        options: &Options,
    ) -> Result<(), String> {
        let folder = scratch.join(&lesson.name);
        let scenes = render::render_all(options.command(program), &folder, options.timeout)?.scenes;
        for scene in &scenes {
            self.check_scene(lesson, scene, options.bless);
        }
        let references: Vec<_> = scenes.iter().map(|scene| lesson.reference(&scene.name)).collect();
        self.check_orphans(lesson, &lesson.screenshots(), &references, options.bless)
    }

    fn check_scene(&mut self, lesson: &Lesson, scene: &Scene, bless: bool) {
        let title = format!("{}/{}", lesson.name, scene.name);
        let actual = match scene.picture() {
            Ok(actual) => actual,
            Err(cause) => return self.fail(&title, cause),
        };
        let unexpected =
            scene.unexpected_explanations().map(|text| format!("unexpected explanation\n{text}"));
        let missing = scene
            .missing_explanations()
            .map(|code| format!("it should explain `{code}`, and doesn't"));
        let notes = unexpected.chain(missing).collect();
        if self.check_picture(
            Entry::new(title, notes),
            &lesson.reference(&scene.name),
            &actual,
            bless,
        ) {
            self.passed += 1;
        }
    }

    /// Returns whether the entry passes. One that already has notes fails, and is never blessed.
    pub fn check_picture(
        &mut self,
        mut entry: Entry,
        reference: &Path,
        actual: &Pixels,
        bless: bool,
    ) -> bool {
        let expected = if reference.exists() {
            files::read_picture(reference)
        } else {
            Err("it has no reference picture; --bless writes one".into())
        };
        let compared = (expected.as_ref().map_err(Clone::clone))
            .and_then(|expected| compare::compare(expected, actual).map_err(|e| e.to_string()));
        match compared {
            Ok(()) => {}
            Err(_) if bless && entry.notes.is_empty() => match save_reference(reference, actual) {
                Ok(()) => self.remarks.push(format!("wrote {}", reference.display())),
                Err(cause) => entry.notes.push(cause),
            },
            Err(_) if bless => entry.notes.push("so its picture was not blessed".into()),
            Err(cause) => entry.notes.push(cause),
        }
        let passes = entry.notes.is_empty();
        if !passes {
            let captions = ["expected", "actual", "difference: red is wrong, yellow is moved"];
            self.failures.push(entry.comparing(captions, expected.as_ref().ok(), Some(actual)));
        }
        passes
    }

    /// Fails or removes each PNG in `folder` that isn't `wanted`.
    pub fn check_orphans(
        &mut self,
        lesson: &Lesson,
        folder: &Path,
        wanted: &[PathBuf],
        bless: bool,
    ) -> Result<(), String> {
        for orphan in files::list_pictures(folder)?.iter().filter(|path| !wanted.contains(path)) {
            if bless {
                fs::remove_file(orphan).map_err(files::cannot("remove", orphan))?;
                self.remarks.push(format!("removed {}", orphan.display()));
            } else {
                let cause = format!(
                    "{} is an orphan: nothing draws it; --bless removes it",
                    orphan.display()
                );
                self.fail(&lesson.name, cause);
            }
        }
        Ok(())
    }
}

fn save_reference(path: &Path, picture: &Pixels) -> Result<(), String> {
    path.parent().map_or(Ok(()), files::create_folder)?;
    gles_image::save_small_png(path, picture).map_err(|error| error.to_string())
}
