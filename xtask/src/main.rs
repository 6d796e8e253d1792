//! `cargo xtask`: reads the command line and calls the library.

use clap::{Arg, Command};
use std::env;
use std::ffi::OsString;
use std::process::ExitCode;
use xtask::workspace::Workspace;
use xtask::{Result, assets};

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
    let web = WEB_COMMANDS
        .map(|(name, about)| Command::new(name).about(about).arg(Arg::new("ARGS").num_args(0..)));
    Command::new("cargo xtask")
        .bin_name("cargo xtask")
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .disable_help_subcommand(true)
        .subcommand(Command::new("assets").about("Draw the pictures in assets/ again"))
        .subcommands(web)
}

fn run() -> Result<ExitCode> {
    let args: Vec<_> = env::args_os().skip(1).collect();
    if args.first().is_some_and(|first| WEB_COMMANDS.iter().any(|(name, _)| first == name)) {
        return run_web_tool(&args);
    }
    command().get_matches();
    assets::run(&Workspace::find()?.root.join("assets"))?;
    Ok(ExitCode::SUCCESS)
}

fn run_web_tool(args: &[OsString]) -> Result<ExitCode> {
    let status = (Workspace::find()?.cargo())
        .args(["run", "--quiet", "--manifest-path", "xtask/web/Cargo.toml"])
        .args(["--target-dir", "target/web-tools", "--"])
        .args(args)
        .status()
        .map_err(|error| format!("cannot run cargo: {error}"))?;
    Ok(status
        .code()
        .and_then(|code| u8::try_from(code).ok())
        .map_or(ExitCode::FAILURE, ExitCode::from))
}
