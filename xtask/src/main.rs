//! `cargo xtask`: reads the command line and calls the library.

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use gles_record::Language;
use std::ffi::OsString;
use std::process::ExitCode;
use std::time::Duration;
use std::{env, process};
use xtask::exercise::Course;
use xtask::playground::{self, Project};
use xtask::verify::{self, faults};
use xtask::workspace::Workspace;
use xtask::{Result, assets, render};

/// These need the browser tools, which are a workspace of their own so that nothing else waits.
const WEB_COMMANDS: [(&str, &str); 4] = [
    ("parity", "Compare each lesson with its JavaScript twin and its wasm build, in Chromium"),
    ("book", "Build the book"),
    ("bench", "Measure what a learner waits for"),
    ("setup", "Install the tools that parity and book need"),
];

fn main() -> ExitCode {
    run().unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::FAILURE
    })
}

fn command() -> Command {
    let lesson = Arg::new("LESSON").help("A lesson, as 05, 5, multitexture or its full name");
    let switch = |name, help| Arg::new(name).long(name).action(ArgAction::SetTrue).help(help);
    let language = (Arg::new("lang").long("lang").value_parser(["en", "zh"]).global(true))
        .help("The language of messages and hints [default: the system's]");
    let name = Arg::new("NAME").help("The exercise [default: the one you are working on]");

    let verify = Command::new("verify")
        .about("Compare every scene with its reference picture")
        .arg(lesson.clone())
        .arg(switch("bless", "Accept what is drawn as the new references"))
        .arg(switch("faults", "Prove that each exercise fails as given and passes when solved"))
        .arg(
            switch("raw", "Eject every scene onto plain glow, and compare that")
                .conflicts_with_all(["bless", "faults"]),
        )
        .arg(
            Arg::new("api")
                .long("api")
                .value_parser(["auto", "gles", "gl"])
                .help("The API to draw with"),
        )
        .arg(
            Arg::new("timeout")
                .long("timeout")
                .value_name("SECONDS")
                .value_parser(value_parser!(u64).range(1..=86_400))
                .help(format!(
                    "When a lesson counts as hung [default: {}]",
                    render::TIMEOUT.as_secs()
                )),
        );
    let exercise = Command::new("exercise")
        .about("Learn by mending broken lessons")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .arg(language.clone())
        .subcommand(
            Command::new("list").about("List the exercises and your progress").arg(lesson.clone()),
        )
        .subcommand(
            Command::new("start")
                .about("Make a copy to work on in playground/, or return to it")
                .arg(name.clone().required(true).help("The exercise, such as 04-upside-down")),
        )
        .subcommand(
            Command::new("check")
                .about("Compare your pictures with the right ones")
                .arg(name.clone())
                .arg(switch("watch", "Check again on every save, until it is solved")),
        )
        .subcommand(Command::new("hint").about("Show one more hint").arg(name.clone()))
        .subcommand(
            Command::new("solution").about("Show a solution, and change no file").arg(name),
        );
    let new = Command::new("new")
        .about("Copy a lesson into playground/, to play with")
        .arg(Arg::new("NAME").required(true).help("A crate name, such as my-sky"))
        .arg(lesson.long("from").required(true))
        .arg(language);
    let run = Command::new("run")
        .about("Run a copy in playground/")
        .disable_help_flag(true)
        .arg_required_else_help(true)
        .arg(Arg::new("NAME").required(true).help("Its folder's name"))
        .arg(
            Arg::new("FLAGS")
                .num_args(0..)
                .trailing_var_arg(true)
                .allow_hyphen_values(true)
                .value_parser(value_parser!(OsString))
                .help("Passed on to it, such as --trace"),
        );

    Command::new("cargo xtask")
        .bin_name("cargo xtask")
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .disable_help_subcommand(true)
        .subcommands([verify, exercise, new, run])
        .subcommand(Command::new("eject").about("Write a lesson or a copy out on plain glow"))
        .subcommand(Command::new("assets").about("Draw the pictures in assets/ again"))
        .subcommands(WEB_COMMANDS.map(|(name, about)| Command::new(name).about(about)))
}

fn run() -> Result<ExitCode> {
    let args: Vec<_> = env::args_os().skip(1).collect();
    if args.first().is_some_and(|first| WEB_COMMANDS.iter().any(|(name, _)| first == name)) {
        let mut cargo = Workspace::find()?.cargo();
        cargo.args(["run", "--quiet", "--manifest-path", "xtask/web/Cargo.toml"]);
        if args[0] == "book" || args[0] == "setup" {
            // These drive no browser, so they don't wait for that library to compile.
            cargo.arg("--no-default-features");
        }
        return hand_over(cargo.args(["--target-dir", "target/web-tools", "--"]).args(args));
    }
    if args.first().is_some_and(|first| first == "eject") {
        return hand_over_to_eject(&args);
    }
    let matches = command().get_matches();
    let (action, matches) = matches.subcommand().ok_or("no command was given")?;
    let workspace = &Workspace::find()?;
    let name = text(matches, "NAME").unwrap_or_default();
    let succeeded = match action {
        "verify" if matches.get_flag("raw") => return hand_over_to_eject(&args),
        "verify" => run_verify(workspace, matches)?,
        "exercise" => run_exercise(workspace, matches)?,
        "new" => {
            let lesson = workspace.lesson(text(matches, "LESSON").unwrap_or_default())?;
            playground::new(workspace, name, lesson, language(matches)).map(|()| true)?
        }
        "run" => {
            let mut cargo = Project::existing(workspace, name, language(matches))?.cargo("run");
            return hand_over(
                cargo.arg("--").args(matches.get_many::<OsString>("FLAGS").into_iter().flatten()),
            );
        }
        _ => assets::run(&workspace.root.join("assets")).map(|()| true)?,
    };
    Ok(if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn run_verify(workspace: &Workspace, matches: &ArgMatches) -> Result<bool> {
    let options = verify::Options {
        bless: matches.get_flag("bless"),
        api: text(matches, "api").map(Into::into),
        timeout: matches.get_one("timeout").copied().map_or(render::TIMEOUT, Duration::from_secs),
    };
    let run = if matches.get_flag("faults") { faults::run } else { verify::run };
    run(workspace, &workspace.select(text(matches, "LESSON"))?, &options)
}

fn run_exercise(workspace: &Workspace, matches: &ArgMatches) -> Result<bool> {
    let (action, matches) = matches.subcommand().ok_or("no command was given")?;
    let course = Course::load(workspace, language(matches))?;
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

/// An argument's value, where this command has that argument and it was given.
fn text<'a>(matches: &'a ArgMatches, id: &str) -> Option<&'a str> {
    matches.try_get_one::<String>(id).ok().flatten().map(String::as_str)
}

fn language(matches: &ArgMatches) -> Language {
    text(matches, "lang").map_or_else(Language::of_system, Language::from_tag)
}

/// `eject` and `verify --raw` parse Rust, and are a crate of their own so that nothing else waits.
fn hand_over_to_eject(args: &[OsString]) -> Result<ExitCode> {
    let workspace = Workspace::find()?;
    let mut cargo = workspace.cargo_for("run", &workspace.root.join("xtask/eject"));
    hand_over(cargo.args(["--quiet", "--"]).args(args))
}

/// Runs cargo in the terminal, and ends as it does.
fn hand_over(cargo: &mut process::Command) -> Result<ExitCode> {
    let status = cargo.status().map_err(|error| format!("cannot run cargo: {error}"))?;
    let code = status.code().and_then(|code| u8::try_from(code).ok());
    Ok(code.map_or(ExitCode::FAILURE, ExitCode::from))
}
