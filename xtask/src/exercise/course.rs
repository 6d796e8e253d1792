//! The exercises and the reader's copies of them: `list`, `start`, `hint` and `solution`.

use super::progress::Progress;
use crate::catalogue::{self, Exercise, Kind};
use crate::locale::language;
use crate::playground::{self, Project};
use crate::sources::Sources;
use crate::workspace::Workspace;
use crate::{Result, files, tr};
use std::path::PathBuf;

/// In the playground.
const LAST_STARTED: &str = ".last-started";

pub struct Course<'a> {
    pub(super) workspace: &'a Workspace,
    pub(super) exercises: Vec<Exercise>,
}

impl<'a> Course<'a> {
    pub fn load(workspace: &'a Workspace) -> Result<Self> {
        let lessons = workspace.lessons.iter().map(catalogue::load);
        let exercises = lessons.collect::<Result<Vec<_>, _>>()?.concat();
        Ok(Self { workspace, exercises })
    }

    pub fn list(&self, lesson: Option<&str>) -> Result {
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
            tr!(
                "\n{solved} of {all} solved. [x] solved, [~] started. Begin one with: cargo xtask exercise start NAME",
                "\n共 {all} 题，已完成 {solved} 题。[x] 已完成，[~] 进行中。开始一题：cargo xtask exercise start 名字",
            )
        );
        Ok(())
    }

    pub fn start(&self, name: &str) -> Result {
        let exercise = self.named(name)?;
        let project = self.project(exercise);
        let is_new = !project.folder.exists() && {
            let (given, _) = self.sources(exercise)?;
            project.create(&exercise.lesson, exercise.title.get(language()), &given)?
        };
        if is_new {
            Progress(&project.folder).note_wanted_pictures(exercise)?;
        }
        files::write_text(&self.last_started(), &exercise.name)?;

        outln!(
            "{}: {}\n\n{}\n",
            exercise.name,
            self.title(exercise),
            exercise.brief.get(language())
        );
        if !is_new {
            outln!(
                "{}\n",
                tr!(
                    "You have started this before, and your copy is as you left it. To start over, rename or delete its folder.",
                    "这道题之前已经开始过，你的副本保持原样。想从头再来，请把它的文件夹改名或删除。",
                )
            );
        }
        if let Some(target) = exercise.target() {
            let target = self.workspace.relative(&target);
            outln!("{}", tr!("  Target: {target}", "  目标：  {target}"));
        }
        let flags = exercise.scene.as_ref().map(|scene| format!(" --scene {scene}"));
        outln!("{}", project.directions(&flags.unwrap_or_default()));
        outln!(
            "{}",
            tr!(
                "  Check:  cargo xtask exercise check --watch\n  Stuck?  cargo xtask exercise hint",
                "  检查：  cargo xtask exercise check --watch\n  提示：  cargo xtask exercise hint",
            )
        );
        Ok(())
    }

    pub fn hint(&self, name: Option<&str>) -> Result {
        let (exercise, project) = self.started(name)?;
        let all = exercise.hints.len();
        let shown = Progress(&project.folder).see_hint(all)?;
        for (number, hint) in (1..=shown).zip(&exercise.hints) {
            let hint = hint.get(language());
            outln!("{}", tr!("Hint {number} of {all}: {hint}", "提示 {number}/{all}：{hint}"));
        }
        let name = &exercise.name;
        let next = if shown < all {
            tr!("Ask again for the next one.", "再运行一次可以看到下一条提示。")
        } else {
            tr!(
                "That is the last. For the answer: cargo xtask exercise solution {name}",
                "提示到此为止。查看答案：cargo xtask exercise solution {name}"
            )
        };
        outln!("\n{next}");
        Ok(())
    }

    pub fn solution(&self, name: Option<&str>) -> Result {
        let (exercise, _) = self.chosen(name)?;
        let (given, solved) = self.sources(exercise)?;
        let (name, changes) = (&exercise.name, given.changes_to(&solved));
        outln!(
            "{}",
            tr!(
                "One solution to {name}: take out the - lines, and put in the + lines.\n\n{changes}Your files were not changed.",
                "{name} 的一种解法：删去带 - 的行，加上带 + 的行。\n\n{changes}你的文件没有被改动。",
            )
        );
        Ok(())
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
            tr!(
                "there is no exercise {name:?}. See: cargo xtask exercise list",
                "没有名为 {name:?} 的练习。请查看：cargo xtask exercise list"
            )
        } else {
            tr!(
                "{name:?} is not the name of one exercise. Did you mean:{similar}",
                "{name:?} 不是某一道练习的名字。你要找的是不是：{similar}"
            )
        }
        .into())
    }

    /// The named exercise or copy, or the copy that the reader is in, or the exercise last started.
    fn chosen(&self, name: Option<&str>) -> Result<(&Exercise, Project<'a>)> {
        let copy = match name {
            Some(name) => Project::existing(self.workspace, name, language()).ok(),
            None => Project::here(self.workspace),
        };
        if let Some(copy) = copy {
            // A renamed copy's package still has its exercise's name.
            let package = copy.crate_name();
            let by_folder = self.exercises.iter().find(|exercise| exercise.name == copy.name);
            let is_origin = |e: &&Exercise| package.strip_prefix("exercise-") == Some(&e.name);
            if let Some(exercise) = by_folder.or_else(|| self.exercises.iter().find(is_origin)) {
                return Ok((exercise, copy));
            }
            if name.is_none_or(|name| self.named(name).is_err()) {
                let name = &copy.name;
                return Err(tr!(
                    "playground/{name} is not a copy of any exercise that the lessons have now. To check it against its own pictures: cargo xtask verify {name}",
                    "playground/{name} 不是现有任何一道练习的副本。想用它自己的参考图来检查：cargo xtask verify {name}",
                )
                .into());
            }
        }
        let exercise = match name {
            Some(name) => self.named(name)?,
            None => {
                let last = files::read_text(&self.last_started()).unwrap_or_default();
                self.exercises.iter().find(|e| e.name == last.trim()).ok_or_else(|| {
                    tr!(
                        "no exercise is started. Choose one from: cargo xtask exercise list",
                        "还没有开始任何练习。请先选一题：cargo xtask exercise list"
                    )
                })?
            }
        };
        Ok((exercise, self.project(exercise)))
    }

    pub(super) fn started(&self, name: Option<&str>) -> Result<(&Exercise, Project<'a>)> {
        let (exercise, project) = self.chosen(name)?;
        let name = &exercise.name;
        if project.folder.exists() {
            return Ok((exercise, project));
        }
        Err(tr!(
            "{name} isn't started. Run: cargo xtask exercise start {name}",
            "{name} 还没有开始。请运行：cargo xtask exercise start {name}"
        )
        .into())
    }

    /// Exercises are made from the lesson as it is on disk, which the reader may have changed.
    fn sources(&self, exercise: &Exercise) -> Result<(Sources, Sources), String> {
        let lesson = &exercise.lesson.name;
        Sources::given_and_solved(exercise).map_err(|cause| {
            tr!("{cause}\nThe exercise is made from {lesson} and its shaders. If you changed those, keep your version with `cargo xtask new NAME --from {lesson}`, then undo the change.",
                "{cause}\n练习是由 {lesson} 及其着色器生成的。如果你改过它们，可以先用 `cargo xtask new 名字 --from {lesson}` 保存自己的版本，再撤销改动。",
            )
        })
    }

    pub(super) fn title(&self, exercise: &Exercise) -> String {
        let title = exercise.title.get(language());
        match exercise.kind {
            Kind::Mistake => title.to_owned(),
            Kind::Challenge => tr!("{title} (challenge)", "{title}（挑战）"),
        }
    }

    fn project(&self, exercise: &Exercise) -> Project<'a> {
        Project::new(self.workspace, &exercise.name)
    }

    pub(super) fn is_solved(&self, exercise: &Exercise) -> bool {
        Progress(&self.project(exercise).folder).is_solved()
    }

    fn last_started(&self) -> PathBuf {
        playground::folder(self.workspace).join(LAST_STARTED)
    }
}
