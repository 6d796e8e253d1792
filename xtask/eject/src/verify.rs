//! `cargo xtask verify --raw`: ejects every scene, and holds it against the same reference.

use crate::ejected::{Ejected, Run};
use crate::format::rustfmt;
use crate::original::Original;
use crate::package::Packages;
use crate::relies;
use crate::trial::{Lints, Trial};
use gles_record::Text;
use std::path::Path;
use xtask::render::{self, Scene};
use xtask::report::Entry;
use xtask::verify::{self, Findings, Options};
use xtask::workspace::{Lesson, Workspace};
use xtask::{Pixels, Result, compare, compile, files, locale, parallel, tr};

/// What a learner can read in one sitting.
const MOST_HOST_LINES: usize = 400;

/// Prints a line for each lesson, and returns whether all of them passed.
pub fn verify(workspace: &Workspace, lessons: &[&Lesson], options: &Options) -> Result<bool> {
    let scratch = files::scratch_in(&workspace.target.join("eject"), "run-")?;
    let packages = Packages::around(workspace, &workspace.root)?;
    let work: Vec<_> = lessons.iter().zip(compile::lessons(workspace, lessons)?).collect();
    let ejected = parallel::map(&work, |(lesson, program)| {
        let program = program
            .as_ref()
            .map_err(|errors| tr!("it does not compile\n{errors}", "无法编译\n{errors}"))?;
        let scenes = eject_scenes(workspace, &packages, lesson, program, scratch.path(), options);
        scenes.map_err(|error| spoken(&Text::of_error(error)))
    });

    let work: Vec<_> = lessons.iter().zip(&ejected).collect();
    let programs: Vec<_> = (work.iter())
        .flat_map(|(lesson, scenes)| {
            scenes.iter().flatten().map(|(scene, ejected)| (program_name(lesson, scene), ejected))
        })
        .collect();
    let trial = (!programs.is_empty())
        .then(|| Trial::build(workspace, &programs, Lints::Denied))
        .transpose()?;
    let findings = parallel::map(&work, |(lesson, scenes)| {
        let mut findings = Findings::default();
        match (scenes, &trial) {
            (Ok(scenes), Some(trial)) => {
                for (scene, ejected) in scenes {
                    let title = format!("{}/{}", lesson.name, scene.name);
                    let program = trial.build.program(&program_name(lesson, scene));
                    let drawn = program
                        .map_err(Into::into)
                        .and_then(|program| trial.draw(&program, options));
                    let checked = drawn
                        .and_then(|drawn| check(lesson, scene, ejected, &drawn, &mut findings));
                    checked.unwrap_or_else(|cause| {
                        findings.fail(&title, spoken(&Text::of_error(cause)))
                    });
                }
            }
            _ => findings.fail(&lesson.name, scenes.as_ref().err().cloned().unwrap_or_default()),
        }
        findings
    });
    verify::conclude(workspace, lessons, findings, &tr!("ejected scenes", "导出的场景"))
}

fn spoken(text: &Text) -> String {
    text.get(locale::language()).clone()
}

fn program_name(lesson: &Lesson, scene: &Scene) -> String {
    format!("raw-{}-{}", lesson.number(), scene.name)
}

fn eject_scenes(
    workspace: &Workspace,
    packages: &Packages,
    lesson: &Lesson,
    program: &Path,
    scratch: &Path,
    options: &Options,
) -> Result<Vec<(Scene, Ejected)>> {
    let (original, package) = (Original::of_lesson(lesson)?, packages.at(&lesson.folder)?);
    let mut command = options.command(program);
    command.args(["--record", "calls"]);
    let rendering = render::render_all(command, &scratch.join(&lesson.name), options.timeout)?;
    let eject = |scene: Scene| {
        let (flags, replaced) = Default::default();
        let run = Run { description: &rendering.description, scene: &scene, flags, replaced };
        Ejected::new(workspace, &original, &package, run).map(|ejected| (scene, ejected))
    };
    rendering.scenes.into_iter().map(eject).collect()
}

fn check(
    lesson: &Lesson,
    scene: &Scene,
    ejected: &Ejected,
    drawn: &Pixels,
    findings: &mut Findings,
) -> Result {
    for (path, text) in ejected.rust() {
        let lines = text.lines().count();
        if rustfmt(text, &ejected.package.edition)? != text {
            return Err(tr!("rustfmt would change {path}", "rustfmt 会改动 {path}").into());
        } else if path == "src/host.rs" && lines > MOST_HOST_LINES {
            return Err(tr!(
                "its host has {lines} lines, and may have {MOST_HOST_LINES}",
                "宿主有 {lines} 行，上限是 {MOST_HOST_LINES} 行"
            )
            .into());
        }
    }
    let (name, reference) = (&scene.name, lesson.reference(&scene.name));
    // Only a scene that shows one of WebGL's rules on purpose may rely on it, or draw something else.
    let rules = scene.report.explanations.iter().filter(|why| scene.explains.contains(&why.code));
    let natively: Vec<Text> = rules.filter_map(relies::natively).collect();
    let warnings = ejected.warnings.iter().skip(natively.len());
    let entry = Entry::new(
        format!("{}/{name}", lesson.name),
        warnings.map(|warning| spoken(&warning.text)).collect(),
    );
    let is_same = compare::compare(&files::read_picture(&reference)?, drawn).is_ok();
    let shows = scene.explains.join(", ");
    if let (Some(native), false, true) =
        (natively.first().map(spoken), is_same, entry.notes.is_empty())
    {
        findings.remarks.push(tr!(
            "{name} shows {shows}, and draws another picture here: {native}",
            "{name} 演示的是 {shows}，在这里画面不同：{native}"
        ));
        findings.passed += 1;
    } else if findings.check_picture(entry, &reference, drawn, false) {
        findings.remarks.extend((!shows.is_empty()).then(|| {
            tr!(
                "{name} shows {shows}, and native GL draws the same",
                "{name} 演示的是 {shows}，原生 GL 画出的画面相同"
            )
        }));
        findings.passed += 1;
    }
    Ok(())
}
