//! `cargo xtask exercise check`, once or on every save.

use super::course::Course;
use super::judge::{self, Verdict};
use super::progress::Progress;
use crate::catalogue::Exercise;
use crate::locale::language;
use crate::playground::Project;
use crate::report::{Entry, Report};
use crate::{Result, files, render, sources, tr};
use notify::{RecursiveMode, Watcher};
use std::cell::Cell;
use std::fs::{self, File};
use std::path::PathBuf;
use std::sync::mpsc;
use std::time::Duration;

/// An editor's save is several events, and this long a pause ends it.
const SAVE_PAUSE: Duration = Duration::from_millis(50);

impl Course<'_> {
    /// Returns whether the exercise is solved.
    pub fn check(&self, name: Option<&str>) -> Result<bool> {
        let (exercise, project) = self.started(name)?;
        Ok(self.check_unless(exercise, &project, &|| false)? == Some(true))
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
        loop {
            let is_saved = Cell::new(false);
            let is_outdated = || {
                is_saved.set(is_saved.get() || saves.try_recv().is_ok());
                is_saved.get()
            };
            match self.check_unless(exercise, &project, &is_outdated)? {
                Some(true) => return Ok(()),
                Some(false) if !is_saved.get() => {
                    outln!(
                        "{}",
                        tr!(
                            "Waiting for you to save a file. Ctrl+C stops.",
                            "正在等待文件保存。按 Ctrl+C 退出。"
                        )
                    );
                    saves.recv()?;
                }
                _ => outln!(
                    "{}",
                    tr!("A file was saved, so the check starts again.", "文件已保存，重新检查。")
                ),
            }
            while saves.recv_timeout(SAVE_PAUSE).is_ok() {}
            outln!("\n{}\n", "-".repeat(60));
        }
    }

    /// Gives no verdict on a program that `is_outdated` before it has drawn its pictures.
    fn check_unless(
        &self,
        exercise: &Exercise,
        project: &Project,
        is_outdated: &dyn Fn() -> bool,
    ) -> Result<Option<bool>> {
        let title = format!("{}: {}", project.name, self.title(exercise));
        outln!("{title}\n");
        // Checks of one copy take turns in one folder, so even a killed check leaves no new one.
        let folder = self.workspace.target.join("exercises").join(&project.name);
        files::create_folder(&folder)?;
        let turn = File::create(folder.join("lock")).map_err(files::cannot("write in", &folder))?;
        turn.lock().map_err(files::cannot("lock", &folder))?;

        let drawn = draw(exercise, project, folder.join("drawn"), is_outdated)?;
        if is_outdated() {
            return Ok(None);
        }
        let (is_solved, entries) = match drawn {
            Ok(verdicts) => (
                verdicts.iter().all(Verdict::passes),
                verdicts.iter().map(|verdict| verdict.entry(language())).collect(),
            ),
            Err(notes) => (false, vec![Entry::new(&project.name, notes)]),
        };
        print_entries(&entries);
        let page = Report { title, entries }.save_in(&folder)?;
        let page = page.display();
        outln!("{}", tr!("\nSide by side: {page}", "\n画面对照：{page}"));

        let progress = Progress(&project.folder);
        if is_solved {
            progress.set_solved(true)?;
            self.congratulate(exercise);
        } else {
            commiserate(exercise, &progress)?;
        }
        Ok(Some(is_solved))
    }

    fn congratulate(&self, exercise: &Exercise) {
        let later = self.exercises.iter().skip_while(|other| other.name != exercise.name);
        let is_open = |other: &&Exercise| other.name != exercise.name && !self.is_solved(other);
        let message = match later.chain(&self.exercises).find(is_open) {
            Some(Exercise { name, .. }) => tr!(
                "Solved! Next: cargo xtask exercise start {name}",
                "完成了！下一题：cargo xtask exercise start {name}"
            ),
            None => tr!("Solved, and that was the last one!", "完成了，所有练习都做完了！"),
        };
        outln!("{message}");
    }
}

/// Builds and runs the copy. The inner error is the reader's to mend.
fn draw(
    exercise: &Exercise,
    project: &Project,
    folder: PathBuf,
    is_outdated: &dyn Fn() -> bool,
) -> Result<Result<Vec<Verdict>, Vec<String>>> {
    let program = match project.build()? {
        Ok(program) => program,
        Err(errors) => {
            return Ok(Err(vec![tr!("It doesn't compile.", "程序无法通过编译。"), errors]));
        }
    };
    if folder.exists() {
        fs::remove_dir_all(&folder).map_err(files::cannot("remove", &folder))?;
    }
    let mut command = project.command(&program);
    command.arg("--shaders").arg(project.folder.join("shaders"));
    let rendering = render::render_unless(command, &folder, render::TIMEOUT, is_outdated);
    Ok(rendering.and_then(|rendering| judge::judge(exercise, &rendering)).map_err(|cause| {
        vec![tr!("Its pictures could not be checked.", "无法检查它的画面。"), cause]
    }))
}

/// Says so if the project has changed under the copy, and then leaves its progress as it is.
fn commiserate(exercise: &Exercise, progress: &Progress) -> Result {
    let (name, lesson) = (&exercise.name, &exercise.lesson.name);
    let afresh = tr!(
        "To do the exercise as it is now, rename your folder and run: cargo xtask exercise start {name}",
        "想做现在这一版的练习，请把你的文件夹改名，再运行：cargo xtask exercise start {name}",
    );
    let message = if progress.is_untouched_since_solved() {
        tr!(
            "You solved this, and haven't edited it since, so it stays solved. What changed is {lesson}, the project or the driver.\n{afresh}",
            "这道题你已经完成，之后也没有改动过，所以仍然算完成。变了的是 {lesson}、项目本身或者驱动。\n{afresh}",
        )
    } else if progress.wanted_pictures_changed(exercise) {
        tr!(
            "Not yet, but {lesson} has changed since this copy was made, and it wants other pictures now.\n{afresh}",
            "还没完成。不过这个副本创建之后，{lesson} 有过改动，要求的画面已经不同了。\n{afresh}",
        )
    } else {
        progress.set_solved(false)?;
        tr!(
            "Not yet. For a hint: cargo xtask exercise hint",
            "还没完成。查看提示：cargo xtask exercise hint"
        )
    };
    outln!("{message}");
    Ok(())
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
