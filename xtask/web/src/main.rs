//! The browser half of `cargo xtask`: reads the command line and calls the library.

use clap::{Arg, ArgAction, ArgMatches, Command};
use std::process::ExitCode;
use xtask::workspace::Workspace;
use xtask_web::{Result, parity, setup};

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
        .subcommand(Command::new("setup").about("Install the tools that parity and book need"))
}

/// Gives whether the command's checks passed.
fn run(matches: &ArgMatches) -> Result<bool> {
    let workspace = Workspace::find()?;
    match matches.subcommand() {
        Some(("parity", args)) => run_parity(&workspace, args),
        Some(("setup", _)) => Ok(setup::run(&workspace)),
        _ => unreachable!("clap requires one of the subcommands"),
    }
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
}

fn run_parity(workspace: &Workspace, args: &ArgMatches) -> Result<bool> {
    match args.get_one::<String>("LESSON") {
        Some(lesson) if args.get_flag("open") => parity::open(workspace, lesson),
        lesson => parity::run(workspace, lesson.map(String::as_str)),
    }
}
