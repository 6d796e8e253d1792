//! `cargo xtask`: reads the command line and calls the library.

mod cli;

use clap::ArgMatches;
use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::time::Duration;
use xtask::exercise::Course;
use xtask::locale::{self, language};
use xtask::playground::{self, Project};
use xtask::verify::{self, faults};
use xtask::workspace::Workspace;
use xtask::{Result, assets, files, render, tr};

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().collect();
    locale::set_language(gles_cli::language_of(&arguments));
    run(arguments).unwrap_or_else(|error| {
        locale::print_error(error);
        ExitCode::FAILURE
    })
}

fn run(arguments: Vec<OsString>) -> Result<ExitCode> {
    let given = &arguments[1..];
    let (command, rest) = next_word(given);
    let (name, flags) = next_word(rest);
    match (command, name) {
        (Some(name @ ("parity" | "book" | "bench" | "setup")), _) => return run_web(name, given),
        (Some("eject"), _) => return run_eject(&with_lang_passed_on(given, next_word(flags).1)),
        // All that follows a copy's name is the copy's to read, `--help` too.
        (Some("run"), Some(name)) if !name.starts_with('-') => return run_copy(name, flags),
        _ => {}
    }
    let matches = gles_cli::parse(cli::command(), arguments.clone(), language());
    let (action, matches) = matches.subcommand().ok_or("no command was given")?;
    let workspace = &find_workspace()?;
    let name = text(matches, "NAME").unwrap_or_default();
    let succeeded = match action {
        "verify" if matches.get_flag("raw") => return run_eject(given),
        "verify" => run_verify(workspace, matches)?,
        "exercise" => run_exercise(workspace, matches)?,
        "new" => {
            let lesson = workspace.lesson(text(matches, "LESSON").unwrap_or_default())?;
            playground::new(workspace, name, lesson).map(|()| true)?
        }
        "run" => {
            let flags: Vec<_> = matches.get_many("FLAGS").into_iter().flatten().cloned().collect();
            return run_copy(name, &flags);
        }
        _ => assets::run(&workspace.root.join("assets")).map(|()| true)?,
    };
    Ok(if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn find_workspace() -> Result<Workspace> {
    let workspace = Workspace::find()?;
    playground::renew_settings(&workspace)?;
    Ok(workspace)
}

fn run_verify(workspace: &Workspace, matches: &ArgMatches) -> Result<bool> {
    let options = verify::Options {
        bless: matches.get_flag("bless"),
        api: text(matches, "api").map(Into::into),
        timeout: matches.get_one("timeout").copied().map_or(render::TIMEOUT, Duration::from_secs),
    };
    let name = text(matches, "NAME");
    if matches.get_flag("faults") {
        return faults::run(workspace, &workspace.select(name)?, &options);
    }
    let copy = match name {
        Some(name) => Project::existing(workspace, name, language()).map(Some),
        None => Ok(Project::here(workspace)),
    };
    match (copy, workspace.select(name)) {
        (Ok(Some(copy)), _) => verify::run_copy(workspace, &copy, &options),
        (Err(no_copy), Err(no_lesson)) => Err(format!("{no_lesson}\n{no_copy}").into()),
        (_, lessons) => verify::run(workspace, &lessons?, &options),
    }
}

fn run_exercise(workspace: &Workspace, matches: &ArgMatches) -> Result<bool> {
    let (action, matches) = matches.subcommand().ok_or("no command was given")?;
    let course = Course::load(workspace)?;
    let name = text(matches, "NAME");
    match action {
        "list" => course.list(text(matches, "LESSON"))?,
        "start" => course.start(name.unwrap_or_default())?,
        "check" if matches.get_flag("watch") => course.watch(name)?,
        "check" => return course.check(name),
        "hint" => course.hint(name)?,
        _ => course.solution(name)?,
    }
    Ok(true)
}

fn run_copy(name: &str, flags: &[OsString]) -> Result<ExitCode> {
    let workspace = find_workspace()?;
    let copy = Project::existing(&workspace, name, language())?;
    let program = copy.build()?.map_err(|errors| {
        tr!("{name} does not compile\n{errors}", "{name} 无法通过编译\n{errors}")
    })?;
    // `cargo run` wants `--` before a program's flags, so readers write it here too.
    let flags = flags.iter().filter(|flag| *flag != "--");
    hand_over(copy.command(&program).env(gles_cli::LANGUAGE_VARIABLE, language().tag()).args(flags))
}

/// The browser tools are a workspace of their own, so that nothing else waits for them.
fn run_web(name: &str, arguments: &[OsString]) -> Result<ExitCode> {
    let workspace = find_workspace()?;
    let mut cargo = workspace.cargo();
    cargo.args(["run", "--quiet", "--manifest-path", "xtask/web/Cargo.toml"]);
    if name == "book" || name == "setup" {
        // These drive no browser. In the lessons' target folder and with the lessons' profile, they
        // find most of their dependencies compiled.
        cargo.args(["--no-default-features", "--config", "Cargo.toml"]);
        cargo.args(["--config", "xtask/web/book-profile.toml"]);
        cargo.arg("--target-dir").arg(&workspace.target);
    } else {
        cargo.args(["--target-dir", "target/web-tools"]);
    }
    hand_over(cargo.arg("--").args(arguments))
}

/// `eject` and `verify --raw` parse Rust, and are a crate of their own so that nothing else waits.
fn run_eject(arguments: &[OsString]) -> Result<ExitCode> {
    let workspace = find_workspace()?;
    let mut cargo = workspace.cargo_for("run", &workspace.root.join("xtask/eject"));
    hand_over(cargo.args(["--quiet", "--"]).args(arguments))
}

/// `flags` end `arguments`, and are the program's. A `--lang` that leads them may be its control,
/// but clap would take it for ours.
fn with_lang_passed_on(arguments: &[OsString], flags: &[OsString]) -> Vec<OsString> {
    let mut passed = arguments.to_vec();
    if flags.first().is_some_and(|flag| flag.as_encoded_bytes().starts_with(b"--lang")) {
        passed.insert(arguments.len() - flags.len(), "--".into());
    }
    passed
}

/// The first word but for a valid `--lang`, which may stand anywhere, and all that follows it.
fn next_word(arguments: &[OsString]) -> (Option<&str>, &[OsString]) {
    match arguments {
        [flag, tag, rest @ ..] if flag == "--lang" && (tag == "en" || tag == "zh") => {
            next_word(rest)
        }
        [flag, rest @ ..] if flag == "--lang=en" || flag == "--lang=zh" => next_word(rest),
        [word, rest @ ..] => (word.to_str(), rest),
        [] => (None, arguments),
    }
}

/// An argument's value, where this command has that argument and it was given.
fn text<'a>(matches: &'a ArgMatches, id: &str) -> Option<&'a str> {
    matches.try_get_one::<String>(id).ok().flatten().map(String::as_str)
}

/// Runs a program in the terminal, and ends as it does.
fn hand_over(command: &mut Command) -> Result<ExitCode> {
    let program = PathBuf::from(command.get_program());
    let status = command.status().map_err(files::cannot("run", &program))?;
    // A program that a signal ended has said nothing itself.
    let code =
        status.code().ok_or_else(|| tr!("it stopped with {status}", "程序异常退出（{status}）"))?;
    Ok(u8::try_from(code).map_or(ExitCode::FAILURE, ExitCode::from))
}
