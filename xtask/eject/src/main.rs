//! `cargo xtask` hands `eject` and `verify --raw` over to this program, with the same arguments.

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use gles_record::Language;
use std::ffi::OsString;
use std::io::Write as _;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;
use xtask::verify::Options;
use xtask::workspace::Workspace;
use xtask::{Result, locale, render};

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    let language = gles_cli::language_of(&arguments);
    locale::set_language(language);
    let matches = gles_cli::parse(command(language), arguments, language);
    let succeeded = run(&matches, language).unwrap_or_else(|error| {
        locale::print_error(error);
        false
    });
    if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn command(language: Language) -> Command {
    let say = |en, zh| language.pick(en, zh);
    let eject = Command::new("eject")
        .about(say(
            "Write a lesson or a copy out as a crate on plain glow",
            "把一课或一个副本导出为直接使用 glow 的 crate",
        ))
        .arg_required_else_help(true)
        .arg(Arg::new("NAME").required(true).help(say(
            "A lesson, such as 05, or a copy in playground/",
            "一课（如 05），或 playground/ 里的一个副本",
        )))
        .arg(
            Arg::new("DIR")
                .required(true)
                .value_parser(value_parser!(PathBuf))
                .help(say("A new or empty folder", "一个新的或空的文件夹")),
        )
        .arg(
            Arg::new("FLAGS")
                .num_args(0..)
                .trailing_var_arg(true)
                .allow_hyphen_values(true)
                .value_parser(value_parser!(OsString))
                .help(say(
                    "The program's own, such as --scene, --image or a control",
                    "程序自己的参数，如 --scene、--image 或控制项",
                )),
        );
    // `cargo xtask` has checked these, and has their help.
    let verify = Command::new("verify").args([
        Arg::new("LESSON"),
        Arg::new("raw").long("raw").action(ArgAction::SetTrue),
        Arg::new("api").long("api"),
        Arg::new("timeout").long("timeout").value_parser(value_parser!(u64)),
    ]);
    Command::new("cargo xtask")
        .bin_name("cargo xtask")
        .subcommand_required(true)
        .subcommands([eject, verify])
}

fn run(matches: &ArgMatches, language: Language) -> Result<bool> {
    let workspace = &Workspace::find()?;
    let (action, matches) = matches.subcommand().ok_or("no command was given")?;
    let text = |id| matches.get_one::<String>(id).map(String::as_str);
    if action == "verify" {
        let timeout =
            matches.get_one("timeout").copied().map_or(render::TIMEOUT, Duration::from_secs);
        let options = Options { api: text("api").map(Into::into), timeout, ..Options::default() };
        return xtask_eject::verify(workspace, &workspace.select(text("LESSON"))?, &options);
    }
    let folder = matches.get_one::<PathBuf>("DIR").ok_or("no folder was given")?;
    let flags: Vec<_> = matches.get_many("FLAGS").into_iter().flatten().cloned().collect();
    let told =
        xtask_eject::eject(workspace, text("NAME").unwrap_or_default(), folder, &flags, language)?;
    // The crate is written, so a closed pipe is no failure.
    drop(writeln!(std::io::stdout(), "{told}"));
    Ok(true)
}
