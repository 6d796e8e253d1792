//! `cargo xtask verify`: compares every scene with its committed reference.

pub mod faults;

use crate::locale::language;
use crate::playground::Project;
use crate::render::{self, Scene};
use crate::report::{Entry, Report};
use crate::workspace::{Lesson, Workspace};
use crate::{Pixels, Result, compare, compile, files, parallel, tr};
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
    check(workspace, lessons, programs, options, Owner::Project)
}

/// Compares a copy with the references in its own `screenshots` folder.
pub fn run_copy(workspace: &Workspace, copy: &Project, options: &Options) -> Result<bool> {
    check(workspace, &[&copy.as_lesson()], vec![copy.build()?], options, Owner::Reader)
}

/// Whose `screenshots` folder it is. The reader's may hold other pictures, which must be left alone.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Owner {
    Project,
    Reader,
}

fn check(
    workspace: &Workspace,
    lessons: &[&Lesson],
    programs: Vec<Result<PathBuf, String>>,
    options: &Options,
    owner: Owner,
) -> Result<bool> {
    let scratch = files::scratch_in(&reports(workspace), "run-")?;
    let work: Vec<_> = lessons.iter().zip(programs).collect();
    let findings = parallel::map(&work, |(lesson, program)| {
        let mut findings = Findings::default();
        let checked = match program {
            Ok(program) => findings.check_lesson(lesson, program, scratch.path(), options, owner),
            Err(errors) => Err(tr!("it does not compile\n{errors}", "无法通过编译\n{errors}")),
        };
        if let Err(cause) = checked {
            findings.fail(&lesson.name, cause);
        }
        findings
    });
    conclude(workspace, lessons, findings, &tr!("scenes", "场景"))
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
        let (name, count) = (&lesson.name, findings.passed);
        let line = match findings.failures.is_empty() {
            true => tr!("ok     {name} ({count} passed)", "通过   {name}（{count} 个通过）"),
            false => tr!("FAILED {name} ({count} passed)", "未通过 {name}（{count} 个通过）"),
        };
        outln!("{line}");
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
        outln!("{}", tr!("{things}: {passed} passed", "{things}：{passed} 个通过"));
        return Ok(true);
    }
    let failed = entries.len();
    let title = tr!(
        "{things}: {passed} passed, {failed} failed",
        "{things}：{passed} 个通过，{failed} 个未通过"
    );
    outln!("{title}");
    let page = Report { title, entries }.save(&reports(workspace))?;
    outln!("{}{}", tr!("report: ", "报告："), page.display());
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
        owner: Owner,
    ) -> Result<(), String> {
        let folder = scratch.join(&lesson.name);
        let scenes = render::render_all(options.command(program), &folder, options.timeout)?.scenes;
        for scene in &scenes {
            self.check_scene(lesson, scene, options.bless);
        }
        let references: Vec<_> = scenes.iter().map(|scene| lesson.reference(&scene.name)).collect();
        if owner == Owner::Project {
            return self.check_orphans(lesson, &lesson.screenshots(), &references, options.bless);
        }
        for other in files::list_pictures(&lesson.screenshots())? {
            if !references.contains(&other) {
                let other = other.display();
                self.remarks.push(tr!(
                    "no scene draws {other}, so it was not checked",
                    "没有场景绘制 {other}，所以没有检查它"
                ));
            }
        }
        Ok(())
    }

    fn check_scene(&mut self, lesson: &Lesson, scene: &Scene, bless: bool) {
        let title = format!("{}/{}", lesson.name, scene.name);
        let actual = match scene.picture() {
            Ok(actual) => actual,
            Err(cause) => return self.fail(&title, cause),
        };
        let unexpected = scene
            .unexpected_explanations()
            .map(|text| tr!("unexpected explanation\n{text}", "出现了意料之外的提示\n{text}"));
        let missing = scene.missing_explanations().map(|code| {
            tr!("it should explain `{code}`, and doesn't", "本应给出 `{code}` 的提示，却没有给出")
        });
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
            Err(tr!(
                "it has no reference picture; --bless writes one",
                "还没有参考图；加上 --bless 可以生成"
            ))
        };
        let compared = (expected.as_ref().map_err(Clone::clone))
            .and_then(|expected| compare::compare(expected, actual).map_err(|e| e.to_string()));
        match compared {
            Ok(()) => {}
            Err(_) if bless && entry.notes.is_empty() => match save_reference(reference, actual) {
                Ok(()) => self
                    .remarks
                    .push(tr!("wrote ", "已写入 ") + reference.to_string_lossy().as_ref()),
                Err(cause) => entry.notes.push(cause),
            },
            Err(_) if bless => entry
                .notes
                .push(tr!("so its picture was not blessed", "所以没有把它的画面存为参考图")),
            Err(cause) => entry.notes.push(cause),
        }
        let passes = entry.notes.is_empty();
        if !passes {
            let captions = language().pick(
                ["expected", "actual", "difference: red is wrong, yellow is moved"],
                ["参考图", "实际画面", "不同之处：红色是不对的像素，黄色是有位移的像素"],
            );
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
            let path = orphan.display();
            if bless {
                fs::remove_file(orphan).map_err(files::cannot("remove", orphan))?;
                self.remarks.push(tr!("removed {path}", "已删除 {path}"));
            } else {
                let cause = tr!(
                    "{path} is an orphan: nothing draws it; --bless removes it",
                    "{path} 是多余的：没有场景绘制它；加上 --bless 可以删除"
                );
                self.fail(&lesson.name, cause);
            }
        }
        Ok(())
    }
}

fn save_reference(path: &Path, picture: &Pixels) -> Result<(), String> {
    path.parent().map_or(Ok(()), files::create_folder)?;
    gles_image::save_small_png(path, picture).map_err(files::in_words)
}
