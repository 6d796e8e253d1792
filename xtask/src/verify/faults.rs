//! `cargo xtask verify --faults`: proves that each exercise fails as given and passes when solved.
//!
//! Every distinct `main.rs` becomes a module of one program, so that there is one crate to compile
//! and link. Shaders are given with `--shaders`, so an edit to one compiles nothing.

use crate::catalogue::{self, Exercise, Kind};
use crate::compile::Build;
use crate::exercise::judge::{self, Verdict};
use crate::exercise::observe::Observation;
use crate::manifest::Package;
use crate::render::{self, Rendering};
use crate::report::Entry;
use crate::sources::Sources;
use crate::verify::{self, Findings, Options};
use crate::workspace::{Lesson, Workspace};
use crate::{Result, files, parallel};
use gles_record::Language;
use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};

const CRATE: &str = "exercise-catalogue";
const MIN_MISTAKES: usize = 2;
/// Lets the program's own `main` call a module's private one.
const ENTRY: &str = "\npub fn variant_main() -> std::process::ExitCode {\n    main()\n}\n";

/// Prints a line for each exercise, and returns whether all of them hold.
pub fn run(workspace: &Workspace, lessons: &[&Lesson], options: &Options) -> Result<bool> {
    let mut findings: Vec<_> = lessons.iter().map(|_| Findings::default()).collect();
    let mut cases = Vec::new();
    for (lesson, findings) in lessons.iter().zip(&mut findings) {
        match read_cases(lesson, options.bless, findings) {
            Ok(read) => cases.push(read),
            Err(cause) => {
                findings.fail(&lesson.name, cause);
                cases.push(Vec::new());
            }
        }
    }

    // The program's folder lasts, so that cargo can reuse its work. Runs take turns in it.
    let folder = workspace.target.join("faults");
    files::create_folder(&folder)?;
    let turn = File::create(folder.join("lock")).map_err(files::cannot("write in", &folder))?;
    turn.lock().map_err(files::cannot("lock", &folder))?;
    let all = cases.iter().flatten().flat_map(|case| [&case.given, &case.solved]);
    let program = Program::build(workspace, lessons, all, &folder)?;

    let scratch = files::scratch_in(&verify::reports(workspace), "run-")?;
    let bench = Bench { program, scratch: scratch.path(), options };
    for (findings, checked) in
        findings.iter_mut().zip(parallel::map(&cases, |cases| bench.check_lesson(cases)))
    {
        findings.passed += checked.passed;
        findings.remarks.extend(checked.remarks);
        findings.failures.extend(checked.failures);
    }
    verify::conclude(workspace, lessons, findings, "exercises")
}

struct Case {
    exercise: Exercise,
    given: Sources,
    solved: Sources,
}

fn read_cases(lesson: &Lesson, bless: bool, findings: &mut Findings) -> Result<Vec<Case>, String> {
    let exercises = catalogue::load(lesson)?;
    let targets: Vec<_> = exercises.iter().filter_map(Exercise::target).collect();
    if targets.is_empty() || exercises.len() - targets.len() < MIN_MISTAKES {
        let cause =
            format!("its exercises.toml needs {MIN_MISTAKES} or more mistakes, and a challenge");
        findings.fail(&lesson.name, cause);
    }
    findings.check_orphans(lesson, &catalogue::targets_folder(lesson), &targets, bless)?;
    let mistaken: Vec<_> = exercises.iter().filter_map(Exercise::mistaken_picture).collect();
    findings.check_orphans(lesson, &catalogue::mistakes_folder(lesson), &mistaken, bless)?;
    let mut cases = Vec::new();
    for exercise in exercises {
        match Sources::given_and_solved(&exercise) {
            Ok((given, solved)) => cases.push(Case { exercise, given, solved }),
            Err(cause) => findings.fail(&exercise.name, cause),
        }
    }
    Ok(cases)
}

/// One program that has every variant's Rust in it.
struct Program {
    path: PathBuf,
    modules: Vec<Sources>,
    /// By module number.
    compile_errors: BTreeMap<usize, String>,
}

impl Program {
    fn build<'a>(
        workspace: &Workspace,
        lessons: &[&Lesson],
        variants: impl Iterator<Item = &'a Sources>,
        folder: &Path,
    ) -> Result<Self> {
        let to_root = &workspace.root.to_string_lossy();
        Package { name: CRATE, description: "Every exercise", lessons, to_root }
            .write(workspace, folder)?;
        let mut modules = Vec::new();
        for rust in variants.map(|variant| variant.rust_with(ENTRY)) {
            if !modules.contains(&rust) {
                rust.write(&folder.join(format!("src/variant-{}", modules.len())))?;
                modules.push(rust);
            }
        }

        // A module that doesn't compile is left out of the next try, so the others still run.
        let mut compile_errors = BTreeMap::<usize, String>::new();
        loop {
            let numbers: Vec<_> =
                (0..modules.len()).filter(|n| !compile_errors.contains_key(n)).collect();
            files::write_text(&folder.join("src/main.rs"), &dispatcher(&numbers))?;
            let build = Build::run(workspace.cargo_for("build", folder))?;
            let errors = match build.program(CRATE) {
                Ok(path) => return Ok(Self { path, modules, compile_errors }),
                Err(errors) => errors,
            };
            for error in build.errors {
                let place = error.text.split_once("variant-").map_or("", |(_, place)| place);
                if let Some(Ok(number)) = place.split(['/', '\\']).next().map(str::parse) {
                    compile_errors.entry(number).or_default().push_str(&error.text);
                }
            }
            if !numbers.iter().any(|number| compile_errors.contains_key(number)) {
                return Err(format!("the exercises do not compile:\n{errors}").into());
            }
        }
    }
}

fn dispatcher(numbers: &[usize]) -> String {
    let (mut modules, mut arms) = (String::new(), String::new());
    for n in numbers {
        modules += &format!("#[path = \"variant-{n}/src/main.rs\"]\nmod variant_{n};\n");
        arms += &format!("        Ok(\"{n}\") => variant_{n}::variant_main(),\n");
    }
    format!(
        "#![allow(warnings)]\n{modules}fn main() -> std::process::ExitCode {{\n    \
         match std::env::var(\"VARIANT\").as_deref() {{\n{arms}        \
         _ => std::process::ExitCode::FAILURE,\n    }}\n}}\n"
    )
}

struct Bench<'a> {
    program: Program,
    scratch: &'a Path,
    options: &'a Options,
}

impl Bench<'_> {
    fn check_lesson(&self, cases: &[Case]) -> Findings {
        let mut findings = Findings::default();
        // The lesson itself is the solution of all its mistakes, so it is judged once.
        let mut lesson_passes = false;
        for case in cases {
            let earlier_failures = findings.failures.len();
            let is_mistake = case.exercise.kind == Kind::Mistake;
            let solved = if is_mistake && lesson_passes {
                Ok(())
            } else {
                self.check_solved(case, &mut findings)
            };
            let holds = |findings: &Findings| findings.failures.len() == earlier_failures;
            lesson_passes |= is_mistake && solved.is_ok() && holds(&findings);
            match solved.and_then(|()| self.check_given(case, &mut findings)) {
                Ok(()) => findings.passed += usize::from(holds(&findings)),
                Err(cause) => findings.fail(&case.exercise.name, cause),
            }
        }
        findings
    }

    fn check_solved(
        &self,
        Case { exercise, solved, .. }: &Case,
        findings: &mut Findings,
    ) -> Result<(), String> {
        let rendering = self.render(solved, &format!("{}-solved", exercise.name), None)?;
        if let Some(target) = exercise.target() {
            let scene = judge::main_scene(exercise, &rendering)?;
            let notes = scene.unexpected_explanations().map(Into::into).collect();
            let entry = Entry::new(format!("{}, solved", exercise.name), notes);
            findings.check_picture(entry, &target, &scene.picture()?, self.options.bless);
            return Ok(());
        }
        for verdict in judge::judge(exercise, &rendering)?.iter().filter(|v| !v.passes()) {
            let title = format!("{}, solved, scene {}", exercise.name, verdict.scene);
            findings.failures.push(Entry { title, ..verdict.entry(Language::English) });
        }
        Ok(())
    }

    fn check_given(
        &self,
        Case { exercise, given, .. }: &Case,
        findings: &mut Findings,
    ) -> Result<(), String> {
        let name = &exercise.name;
        let rendering = self.render(given, &format!("{name}-given"), exercise.scene.as_deref())?;
        let scene = judge::main_scene(exercise, &rendering)?;
        let expected = exercise.target().unwrap_or_else(|| exercise.lesson.reference(&scene.name));
        let verdict = Verdict::new(scene, files::read_picture(&expected)?);
        let problem = match (verdict.observation(), exercise.sees.as_deref()) {
            (None, _) => {
                format!("not caught: as given, scene {:?} is within the tolerance", scene.name)
            }
            (Some(Observation::NoPicture), None) => {
                "it draws nothing; if that is meant, say sees = \"no-picture\"".into()
            }
            (Some(seen), Some(stated)) if seen.code() != stated => {
                format!("check sees {:?}, but the entry says {stated:?}", seen.code())
            }
            (Some(seen), _) => {
                findings.remarks.push(format!("{name}: {}", seen.code()));
                if let (Some(path), Ok(picture)) = (exercise.mistaken_picture(), scene.picture()) {
                    let entry = Entry::new(format!("{name}, as given"), Vec::new());
                    findings.check_picture(entry, &path, &picture, self.options.bless);
                }
                return Ok(());
            }
        };
        let mut entry = verdict.entry(Language::English);
        entry.notes[0] = problem;
        findings.failures.push(Entry { title: name.clone(), ..entry });
        Ok(())
    }

    fn render(
        &self,
        sources: &Sources,
        name: &str,
        scene: Option<&str>,
    ) -> Result<Rendering, String> {
        let Program { path, modules, compile_errors } = &self.program;
        let rust = sources.rust_with(ENTRY);
        let number = modules.iter().position(|module| *module == rust).ok_or("it was not built")?;
        if let Some(errors) = compile_errors.get(&number) {
            return Err(format!("it does not compile\n{errors}"));
        }
        let folder = self.scratch.join(name);
        sources.write(&folder)?;
        let mut command = self.options.command(path);
        command.env("VARIANT", number.to_string()).arg("--shaders").arg(folder.join("shaders"));
        command.args(scene.iter().flat_map(|scene| ["--scene", scene]));
        render::render_all(command, &folder.join("pictures"), self.options.timeout)
    }
}
