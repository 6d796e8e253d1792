//! `cargo xtask exercise`: list, start, check, hint and solution.

pub(crate) mod judge;
pub mod observe;
mod thumbnail;

use crate::catalogue::{self, Exercise, Kind};
use crate::compile::Build;
use crate::playground::{self, Project};
use crate::report::{Entry, Report};
use crate::sources::{self, Sources};
use crate::workspace::Workspace;
use crate::{Result, files, render};
use gles_record::{Language, say};
use judge::Verdict;
use notify::{RecursiveMode, Watcher};
use std::path::PathBuf;
use std::process::Command;
use std::sync::mpsc;
use std::time::Duration;
use std::{env, fs};

/// Progress is kept in the copy, so a fresh copy starts afresh.
const SOLVED: &str = ".solved";
const HINTS_SEEN: &str = ".hints-seen";
/// In the playground.
const LAST_STARTED: &str = ".last-started";
/// An editor's save is several events, and this long a pause ends it.
const SAVE_PAUSE: Duration = Duration::from_millis(50);

pub struct Course<'a> {
    workspace: &'a Workspace,
    language: Language,
    exercises: Vec<Exercise>,
}

impl<'a> Course<'a> {
    pub fn load(workspace: &'a Workspace, language: Language) -> Result<Self> {
        let lessons = workspace.lessons.iter().map(catalogue::load);
        let exercises = lessons.collect::<Result<Vec<_>, _>>()?.concat();
        Ok(Self { workspace, language, exercises })
    }

    pub fn list(&self, lesson: Option<&str>) -> Result {
        let language = self.language;
        let width = self.exercises.iter().map(|exercise| exercise.name.len()).max().unwrap_or(0);
        let (mut solved, mut all) = (0, 0);
        for lesson in self.workspace.select(lesson)? {
            outln!("{}", lesson.name);
            for exercise in self.exercises.iter().filter(|e| e.lesson.name == lesson.name) {
                let is_solved = self.is_solved(exercise);
                let mark = match (is_solved, self.project(exercise).folder.exists()) {
                    (true, _) => 'x',
                    (false, true) => '~',
                    (false, false) => ' ',
                };
                outln!("  [{mark}] {:width$}  {}", exercise.name, self.title(exercise));
                (solved, all) = (solved + usize::from(is_solved), all + 1);
            }
        }
        outln!(
            "{}",
            say!(
                language,
                "\n{solved} of {all} solved. [x] solved, [~] started. Begin one with: cargo xtask exercise start NAME",
                "\n共 {all} 题，已完成 {solved} 题。[x] 已完成，[~] 进行中。开始一题：cargo xtask exercise start 名字",
            )
        );
        Ok(())
    }

    pub fn start(&self, name: &str) -> Result {
        let language = self.language;
        let exercise = self.named(name)?;
        let project = self.project(exercise);
        let is_new = !project.folder.exists() && {
            let (given, _) = self.sources(exercise)?;
            project.create(&exercise.lesson, exercise.title.get(language), &given)?
        };
        files::write_text(&self.last_started(), &exercise.name)?;

        outln!("{}: {}\n\n{}\n", exercise.name, self.title(exercise), exercise.brief.get(language));
        if !is_new {
            outln!(
                "{}\n",
                say!(
                    language,
                    "You have started this before, and your copy is as you left it. To start over, rename or delete its folder.",
                    "这道题之前已经开始过，你的副本保持原样。想从头再来，请把它的文件夹改名或删除。",
                )
            );
        }
        if let Some(target) = exercise.target() {
            let target = self.workspace.relative(&target);
            outln!("{}", say!(language, "  Target: {target}", "  目标：  {target}"));
        }
        let flags = exercise.scene.as_ref().map(|scene| format!(" --scene {scene}"));
        outln!("{}", project.directions(&flags.unwrap_or_default(), language));
        outln!(
            "{}",
            say!(
                language,
                "  Check:  cargo xtask exercise check --watch\n  Stuck?  cargo xtask exercise hint",
                "  检查：  cargo xtask exercise check --watch\n  提示：  cargo xtask exercise hint",
            )
        );
        Ok(())
    }

    /// Returns whether the exercise is solved.
    pub fn check(&self, name: Option<&str>) -> Result<bool> {
        let language = self.language;
        let (exercise, project) = self.started(name)?;
        let title = format!("{}: {}", exercise.name, self.title(exercise));
        outln!("{title}\n");

        let (is_solved, entries) = match self.draw(exercise, &project)? {
            Ok(verdicts) => (
                verdicts.iter().all(Verdict::passes),
                verdicts.iter().map(|v| v.entry(language)).collect(),
            ),
            Err(notes) => (false, vec![Entry::new(&exercise.name, notes)]),
        };
        print_entries(&entries);
        let folder = self.workspace.target.join("exercises").join(&exercise.name);
        let page = Report { title, entries }.save_in(&folder)?;
        let page = page.display();
        outln!("{}", say!(language, "\nSide by side: {page}", "\n画面对照：{page}"));

        let marker = project.folder.join(SOLVED);
        if is_solved {
            files::write_text(&marker, "")?;
            self.congratulate(exercise);
        } else {
            if marker.exists() {
                fs::remove_file(&marker).map_err(files::cannot("remove", &marker))?;
            }
            outln!(
                "{}",
                say!(
                    language,
                    "Not yet. For a hint: cargo xtask exercise hint",
                    "还没完成。查看提示：cargo xtask exercise hint"
                )
            );
        }
        Ok(is_solved)
    }

    /// Checks now and after each save, until the exercise is solved.
    pub fn watch(&self, name: Option<&str>) -> Result {
        let (exercise, project) = self.started(name)?;
        let (saved, saves) = mpsc::channel();
        let mut watcher =
            notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
                let matters =
                    |path: &PathBuf| sources::is_source(path) || path.ends_with("Cargo.toml");
                // Checking reads these files, which is an event too.
                if event
                    .is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(matters))
                {
                    saved.send(()).ok();
                }
            })?;
        watcher
            .watch(&project.folder, RecursiveMode::Recursive)
            .map_err(files::cannot("watch", &project.folder))?;
        while !self.check(Some(&exercise.name))? {
            outln!(
                "{}",
                say!(
                    self.language,
                    "Waiting for you to save a file. Ctrl+C stops.",
                    "正在等待文件保存。按 Ctrl+C 退出。"
                )
            );
            saves.recv()?;
            while saves.recv_timeout(SAVE_PAUSE).is_ok() {}
            outln!("\n{}\n", "-".repeat(60));
        }
        Ok(())
    }

    pub fn hint(&self, name: Option<&str>) -> Result {
        let language = self.language;
        let (exercise, project) = self.started(name)?;
        let counter = project.folder.join(HINTS_SEEN);
        let seen = files::read_text(&counter).ok().and_then(|text| text.trim().parse().ok());
        let all = exercise.hints.len();
        let shown = seen.unwrap_or(0_usize).saturating_add(1).min(all);
        files::write_text(&counter, &shown.to_string())?;
        for (number, hint) in (1..=shown).zip(&exercise.hints) {
            let hint = hint.get(language);
            outln!(
                "{}",
                say!(language, "Hint {number} of {all}: {hint}", "提示 {number}/{all}：{hint}")
            );
        }
        let name = &exercise.name;
        let next = if shown < all {
            say!(language, "Ask again for the next one.", "再运行一次可以看到下一条提示。")
        } else {
            say!(
                language,
                "That is the last. For the answer: cargo xtask exercise solution {name}",
                "提示到此为止。查看答案：cargo xtask exercise solution {name}"
            )
        };
        outln!("\n{next}");
        Ok(())
    }

    pub fn solution(&self, name: Option<&str>) -> Result {
        let exercise = self.chosen(name)?;
        let (given, solved) = self.sources(exercise)?;
        let (name, changes) = (&exercise.name, given.changes_to(&solved));
        outln!(
            "{}",
            say!(
                self.language,
                "One solution to {name}: take out the - lines, and put in the + lines.\n\n{changes}Your files were not changed.",
                "{name} 的一种解法：删去带 - 的行，加上带 + 的行。\n\n{changes}你的文件没有被改动。",
            )
        );
        Ok(())
    }

    /// Builds and runs the copy. The inner error is the reader's to mend.
    fn draw(
        &self,
        exercise: &Exercise,
        project: &Project,
    ) -> Result<Result<Vec<Verdict>, Vec<String>>> {
        let language = self.language;
        let program = match Build::run(project.cargo("build"))?.program(&project.crate_name()) {
            Ok(program) => program,
            Err(errors) => {
                return Ok(Err(vec![
                    say!(language, "It doesn't compile.", "程序无法通过编译。"),
                    errors,
                ]));
            }
        };
        let scratch = files::scratch_in(&self.workspace.target.join("exercises"), "run-")?;
        let mut command = Command::new(program);
        command.arg("--shaders").arg(project.folder.join("shaders"));
        let rendering = render::render_all(command, scratch.path(), render::TIMEOUT);
        Ok(rendering.and_then(|rendering| judge::judge(exercise, &rendering)).map_err(|cause| {
            vec![say!(language, "Its pictures could not be checked.", "无法检查它的画面。"), cause]
        }))
    }

    fn congratulate(&self, exercise: &Exercise) {
        let language = self.language;
        let later = self.exercises.iter().skip_while(|other| other.name != exercise.name);
        let message = match later.chain(&self.exercises).find(|other| !self.is_solved(other)) {
            Some(Exercise { name, .. }) => say!(
                language,
                "Solved! Next: cargo xtask exercise start {name}",
                "完成了！下一题：cargo xtask exercise start {name}"
            ),
            None => {
                say!(language, "Solved, and that was the last one!", "完成了，所有练习都做完了！")
            }
        };
        outln!("{message}");
    }

    /// By its full name, or without the lesson's number where that is enough.
    fn named(&self, name: &str) -> Result<&Exercise> {
        let wanted = playground::last_part(name);
        let matching: Vec<_> = self
            .exercises
            .iter()
            .filter(|e| e.name == wanted || e.short_name() == wanted)
            .collect();
        if let [exercise] = matching[..] {
            return Ok(exercise);
        }
        let similar =
            self.exercises.iter().filter(|e| !wanted.is_empty() && e.name.contains(wanted));
        let similar: String = similar.flat_map(|exercise| ["\n  ", &exercise.name]).collect();
        Err(if similar.is_empty() {
            say!(
                self.language,
                "there is no exercise {name:?}. See: cargo xtask exercise list",
                "没有名为 {name:?} 的练习。请查看：cargo xtask exercise list"
            )
        } else {
            say!(
                self.language,
                "{name:?} is not the name of one exercise. Did you mean:{similar}",
                "{name:?} 不是某一道练习的名字。你要找的是不是：{similar}"
            )
        }
        .into())
    }

    /// The named exercise, or the one whose folder the reader is in, or the one last started.
    fn chosen(&self, name: Option<&str>) -> Result<&Exercise> {
        if let Some(name) = name {
            return self.named(name);
        }
        let here = env::current_dir()?;
        let last = files::read_text(&self.last_started()).unwrap_or_default();
        let by_folder = self.exercises.iter().find(|e| here.starts_with(self.project(e).folder));
        by_folder.or_else(|| self.exercises.iter().find(|e| e.name == last.trim())).ok_or_else(
            || {
                say!(
                    self.language,
                    "no exercise is started. Choose one from: cargo xtask exercise list",
                    "还没有开始任何练习。请先选一题：cargo xtask exercise list"
                )
                .into()
            },
        )
    }

    fn started(&self, name: Option<&str>) -> Result<(&Exercise, Project<'a>)> {
        let exercise = self.chosen(name)?;
        let (project, name) = (self.project(exercise), &exercise.name);
        if project.folder.exists() {
            return Ok((exercise, project));
        }
        Err(say!(
            self.language,
            "{name} isn't started. Run: cargo xtask exercise start {name}",
            "{name} 还没有开始。请运行：cargo xtask exercise start {name}"
        )
        .into())
    }

    /// Exercises are made from the lesson as it is on disk, which the reader may have changed.
    fn sources(&self, exercise: &Exercise) -> Result<(Sources, Sources), String> {
        let lesson = &exercise.lesson.name;
        Sources::given_and_solved(exercise).map_err(|cause| {
            say!(
                self.language,
                "{cause}\nThe exercise is made from {lesson} and its shaders. If you changed those, keep your version with `cargo xtask new NAME --from {lesson}`, then undo the change.",
                "{cause}\n练习是由 {lesson} 及其着色器生成的。如果你改过它们，可以先用 `cargo xtask new 名字 --from {lesson}` 保存自己的版本，再撤销改动。",
            )
        })
    }

    fn title(&self, exercise: &Exercise) -> String {
        let title = exercise.title.get(self.language);
        match exercise.kind {
            Kind::Mistake => title.to_owned(),
            Kind::Challenge => say!(self.language, "{title} (challenge)", "{title}（挑战）"),
        }
    }

    fn project(&self, exercise: &Exercise) -> Project<'a> {
        Project::new(self.workspace, &exercise.name)
    }

    fn is_solved(&self, exercise: &Exercise) -> bool {
        self.project(exercise).folder.join(SOLVED).exists()
    }

    fn last_started(&self) -> PathBuf {
        playground::folder(self.workspace).join(LAST_STARTED)
    }
}

/// A line for each scene, then each thing that the program said, once.
fn print_entries(entries: &[Entry]) {
    let width = entries.iter().map(|entry| entry.title.len()).max().unwrap_or(0);
    let mut said = Vec::new();
    for Entry { title, notes, .. } in entries {
        outln!("  {title:width$}  {}", notes[0]);
        for note in &notes[1..] {
            if !said.contains(&note) {
                said.push(note);
            }
        }
    }
    for note in said {
        outln!("\n{}", note.trim_end());
    }
}
