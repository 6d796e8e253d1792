//! The browser half of `cargo xtask`: reads the command line and calls the library.

use clap::{Arg, ArgAction, ArgGroup, ArgMatches, Command, value_parser};
use std::process::ExitCode;
use xtask::workspace::Workspace;
use xtask::{locale, tr};
use xtask_web::{Result, book, setup};
#[cfg(feature = "browser")]
use xtask_web::{bench, parity, random, shaders};

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    locale::set_language(gles_cli::language_of(&arguments));
    match run(&gles_cli::parse(command(), arguments, locale::language())) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            locale::print_error(error);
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
        .subcommand(Command::new("setup").about(tr!(
            "Install the tools that parity and book need",
            "安装 parity 和 book 所需的工具"
        )))
}

/// Gives whether the command's checks passed.
fn run(matches: &ArgMatches) -> Result<bool> {
    let workspace = Workspace::find()?;
    match matches.subcommand() {
        #[cfg(feature = "browser")]
        Some(("parity", args)) => run_parity(&workspace, args),
        Some(("book", args)) => book::run(&workspace, book_action(args)).map(|()| true),
        #[cfg(feature = "browser")]
        Some(("bench", args)) => {
            let parts = args.get_many::<String>("PART").into_iter().flatten();
            let parts: Vec<_> = parts.map(String::as_str).collect();
            bench::run(&workspace, &parts, args.get_flag("warm"))
        }
        Some(("setup", _)) => Ok(setup::run(&workspace)),
        _ => Err("this command needs the `browser` feature".into()),
    }
}

fn bench_command() -> Command {
    let warm = Arg::new("warm").long("warm").action(ArgAction::SetTrue);
    let part = Arg::new("PART").num_args(1..).conflicts_with("warm");
    #[cfg(feature = "browser")]
    let part = part.value_parser(bench::names().collect::<Vec<_>>());
    Command::new("bench")
        .arg(part.help(tr!("Measure only these [default: all]", "只测量这几项 [默认：全部]")))
        .about(tr!(
            "Time what a learner waits for, each beside its baseline",
            "测量学习者需要等待的时间，并与基准对照"
        ))
        .arg(
            warm.help(tr!("Skip the first builds, which take minutes", "跳过耗时数分钟的首次构建")),
        )
}

fn parity_command() -> Command {
    Command::new("parity")
        .about(tr!("Compare each lesson with its JavaScript twin and its wasm build, in Chromium", "在 Chromium 里把每一课与它的 JavaScript 版本、wasm 版本相比较"))
        .arg(Arg::new("LESSON").help(tr!("A number or a name [default: every lesson]", "课程的编号或名字 [默认：所有课程]")))
        .arg(
            Arg::new("open")
                .long("open")
                .action(ArgAction::SetTrue)
                .requires("LESSON")
                .help(tr!("Show the twin beside the Rust in your own browser", "在你自己的浏览器里并排显示 JavaScript 版本和 Rust 版本")),
        )
        .arg(
            Arg::new("random")
                .long("random")
                .value_name("N")
                .value_parser(value_parser!(u64).range(1..=1_000_000))
                .conflicts_with_all(["LESSON", "open"])
                .help(tr!("Run N random sequences of calls through the layer and through Chromium", "让 N 组随机调用分别在本项目的 GL 层和 Chromium 里运行")),
        )
        .arg(
            Arg::new("shaders")
                .long("shaders")
                .value_name("N")
                .value_parser(value_parser!(u64).range(1..=1_000_000))
                .conflicts_with_all(["LESSON", "open"])
                .help(tr!("Run N random pairs of shaders, and N broken ones, through the layer and through Chromium", "让 N 对随机着色器和 N 对有错的着色器分别在本项目的 GL 层和 Chromium 里运行")),
        )
        .group(ArgGroup::new("seeded").args(["random", "shaders"]))
        .arg(
            Arg::new("seed")
                .long("seed")
                .value_name("S")
                .value_parser(value_parser!(u64))
                .requires("seeded")
                .conflicts_with("LESSON")
                .help(tr!("The first seed [default: 1]", "第一个随机种子 [默认：1]")),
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

const BOOK_FLAGS: [(&str, book::Action, [&str; 2]); 3] = [
    (
        "open",
        book::Action::Open,
        [
            "Also serve it to this computer, and open it in your browser",
            "同时在本机提供访问，并在浏览器里打开",
        ],
    ),
    (
        "check",
        book::Action::Check,
        ["Only check the pages, their snippets and their links", "只检查页面、代码片段和链接"],
    ),
    (
        "sync",
        book::Action::Sync,
        ["Fill the pages' snippets from the source, then check", "先从源码填入代码片段，再检查"],
    ),
];

fn book_command() -> Command {
    let flag = |(name, _, [en, zh]): (_, _, [&'static str; 2])| {
        let help = locale::language().pick(en, zh);
        Arg::new(name).long(name).action(ArgAction::SetTrue).group("action").help(help)
    };
    Command::new("book")
        .about(tr!("Build the book into target/book", "把电子书生成到 target/book"))
        .args(BOOK_FLAGS.map(flag))
}

fn book_action(args: &ArgMatches) -> book::Action {
    let chosen = BOOK_FLAGS.into_iter().find(|(name, ..)| args.get_flag(name));
    chosen.map_or(book::Action::Build, |(_, action, _)| action)
}
