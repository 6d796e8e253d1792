//! The browser half of `cargo xtask`: reads the command line and calls the library.

use clap::{Arg, ArgAction, ArgGroup, ArgMatches, Command, value_parser};
use std::process::ExitCode;
use xtask::workspace::Workspace;
use xtask_web::{Result, book, setup};
#[cfg(feature = "browser")]
use xtask_web::{bench, parity, random, shaders};

fn main() -> ExitCode {
    match run(&command().get_matches()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn command() -> Command {
    Command::new("cargo xtask")
        .bin_name("cargo xtask")
        .subcommand_required(true)
        .subcommand(parity_command())
        .subcommand(book_command())
        .subcommand(bench_command())
        .subcommand(Command::new("setup").about("Install the tools that parity and book need"))
}

/// Gives whether the command's checks passed.
fn run(matches: &ArgMatches) -> Result<bool> {
    let workspace = Workspace::find()?;
    match matches.subcommand() {
        #[cfg(feature = "browser")]
        Some(("parity", args)) => run_parity(&workspace, args),
        Some(("book", args)) => book::run(&workspace, book_action(args)).map(|()| true),
        #[cfg(feature = "browser")]
        Some(("bench", args)) => bench::run(&workspace, args.get_flag("warm")).map(|()| true),
        Some(("setup", _)) => Ok(setup::run(&workspace)),
        _ => Err("this command needs the `browser` feature".into()),
    }
}

fn bench_command() -> Command {
    let warm = Arg::new("warm").long("warm").action(ArgAction::SetTrue);
    Command::new("bench")
        .about("Time what a learner waits for, each beside its baseline")
        .arg(warm.help("Skip the first builds, which take minutes"))
}

fn parity_command() -> Command {
    Command::new("parity")
        .about("Compare each lesson with its JavaScript twin and its wasm build, in Chromium")
        .arg(Arg::new("LESSON").help("A number or a name [default: every lesson]"))
        .arg(
            Arg::new("open")
                .long("open")
                .action(ArgAction::SetTrue)
                .requires("LESSON")
                .help("Show the twin beside the Rust in your own browser"),
        )
        .arg(
            Arg::new("random")
                .long("random")
                .value_name("N")
                .value_parser(value_parser!(u64).range(1..=1_000_000))
                .conflicts_with_all(["LESSON", "open"])
                .help("Run N random sequences of calls through the layer and through Chromium"),
        )
        .arg(
            Arg::new("shaders")
                .long("shaders")
                .value_name("N")
                .value_parser(value_parser!(u64).range(1..=1_000_000))
                .conflicts_with_all(["LESSON", "open"])
                .help("Run N random pairs of shaders, and N broken ones, through the layer and through Chromium"),
        )
        .group(ArgGroup::new("seeded").args(["random", "shaders"]))
        .arg(
            Arg::new("seed")
                .long("seed")
                .value_name("S")
                .value_parser(value_parser!(u64))
                .requires("seeded")
                .conflicts_with("LESSON")
                .help("The first seed [default: 1]"),
        )
}

#[cfg(feature = "browser")]
fn run_parity(workspace: &Workspace, args: &ArgMatches) -> Result<bool> {
    let seed = args.get_one("seed").copied().unwrap_or(1);
    if let Some(&count) = args.get_one("random") {
        return random::run(workspace, count, seed);
    }
    if let Some(&count) = args.get_one("shaders") {
        return shaders::run(workspace, count, seed);
    }
    match args.get_one::<String>("LESSON") {
        Some(lesson) if args.get_flag("open") => parity::open(workspace, lesson),
        lesson => parity::run(workspace, lesson.map(String::as_str)),
    }
}

const BOOK_FLAGS: [(&str, book::Action, &str); 3] = [
    ("open", book::Action::Open, "Also serve it to this computer, and open it in your browser"),
    ("check", book::Action::Check, "Only check the pages, their snippets and their links"),
    ("sync", book::Action::Sync, "Fill the pages' snippets from the source, then check"),
];

fn book_command() -> Command {
    let flag = |(name, _, help)| {
        Arg::new(name).long(name).action(ArgAction::SetTrue).group("action").help(help)
    };
    Command::new("book").about("Build the book into target/book").args(BOOK_FLAGS.map(flag))
}

fn book_action(args: &ArgMatches) -> book::Action {
    let chosen = BOOK_FLAGS.into_iter().find(|(name, ..)| args.get_flag(name));
    chosen.map_or(book::Action::Build, |(_, action, _)| action)
}
