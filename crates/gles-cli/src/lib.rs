//! Makes a clap command line speak the reader's language: `--lang`, help and errors.
//!
//! Find the language with [`language_of`], word the command's own help in it, and call [`parse`].

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command};
use gles_record::{Language, Text, say};
use std::ffi::OsString;
use std::io::Write as _;

/// The exit code for a wrong command line, as clap has it.
const USAGE: i32 = 2;

/// What `--lang` takes.
const TAGS: [&str; 2] = ["en", "zh"];

/// Gives the language to a program that a tool starts, whose `--lang` may be a reader's own control.
pub const LANGUAGE_VARIABLE: &str = "GLES_LANG";

/// What `--lang` says, or else [`LANGUAGE_VARIABLE`], or else the system.
/// The help needs this before clap can parse.
pub fn language_of(arguments: &[OsString]) -> Language {
    let words: Vec<_> = arguments.iter().map(|word| word.to_str().unwrap_or_default()).collect();
    let mut tags = words.windows(2).filter_map(|pair| match pair {
        ["--lang", tag] => Some(*tag),
        _ => pair[1].strip_prefix("--lang="),
    });
    // Any other value is a mistake, or is meant for a program's own control.
    let tag = tags.rfind(|tag| TAGS.contains(tag));
    let inherited = std::env::var(LANGUAGE_VARIABLE).ok();
    tag.or(inherited.as_deref()).map_or_else(Language::of_system, Language::from_tag)
}

/// Adds `--lang`, unless the command has its own, and parses. Exits if the command line is wrong,
/// or asks for help.
pub fn parse(command: Command, arguments: Vec<OsString>, language: Language) -> ArgMatches {
    let lang = Arg::new("lang").long("lang").value_name("LANG").value_parser(TAGS);
    let help = language.pick("The language; the default is the system's", "语言；默认跟随系统");
    let is_free = command.get_arguments().all(|arg| arg.get_id() != "lang");
    let command = command.args(is_free.then(|| lang.help(help).help_heading(None).global(true)));
    let command = if language == Language::Chinese { in_chinese(command) } else { command };
    command.try_get_matches_from(arguments).unwrap_or_else(|error| match chinese_error(&error) {
        Some(words) if language == Language::Chinese => {
            refuse(&Text::untranslated(words), language)
        }
        _ => error.exit(),
    })
}

/// Exits for a mistake in the command line that clap couldn't see.
pub fn refuse(why: &Text, language: Language) -> ! {
    let why = why.get(language);
    let words = say!(
        language,
        "error: {why}\n\nFor more information, try '--help'.",
        "错误：{why}\n\n用 --help 可以查看用法。"
    );
    _ = writeln!(std::io::stderr(), "{words}");
    std::process::exit(USAGE)
}

/// Replaces the words that clap itself puts in the help.
fn in_chinese(command: Command) -> Command {
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help);
    command
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .arg(help.help("显示这份帮助").help_heading(None))
        .help_template("{about-with-newline}\n用法：{usage}\n\n{all-args}{after-help}")
        .subcommand_help_heading("命令")
        .mut_args(|arg| {
            let values: Vec<_> =
                arg.get_possible_values().iter().map(|v| v.get_name().to_owned()).collect();
            let heading = if arg.is_positional() { "参数" } else { "选项" };
            let arg =
                if arg.get_help_heading().is_none() { arg.help_heading(heading) } else { arg };
            if values.is_empty() {
                return arg;
            }
            let help = arg.get_help().map(ToString::to_string).unwrap_or_default();
            arg.hide_possible_values(true).help(format!("{help} [可选值：{}]", values.join(", ")))
        })
        .mut_subcommands(in_chinese)
}

/// `None` where clap has only help to print.
fn chinese_error(error: &clap::Error) -> Option<String> {
    let part = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (arg, value) = (part(ContextKind::InvalidArg), part(ContextKind::InvalidValue));
    let mut words = match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            return None;
        }
        ErrorKind::UnknownArgument => format!("不认识参数 {arg}"),
        ErrorKind::InvalidSubcommand => {
            format!("没有 {} 这个命令", part(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingSubcommand => "缺少命令".to_owned(),
        ErrorKind::InvalidValue if value.is_empty() => format!("{arg} 需要一个值"),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            format!("{arg} 不能取值 {value:?}")
        }
        ErrorKind::ArgumentConflict => {
            format!("{arg} 不能与 {} 同时使用", part(ContextKind::PriorArg))
        }
        ErrorKind::MissingRequiredArgument => format!("缺少 {arg}"),
        ErrorKind::InvalidUtf8 => "命令行里有不是 UTF-8 的字符".to_owned(),
        _ => format!("{arg} 的用法不对"),
    };
    for (kind, lead) in [
        (ContextKind::ValidValue, "可选值"),
        (ContextKind::SuggestedValue, "相近的值"),
        (ContextKind::SuggestedArg, "相近的参数"),
        (ContextKind::SuggestedSubcommand, "相近的命令"),
    ] {
        if !part(kind).is_empty() {
            words += &format!("\n  {lead}：{}", part(kind));
        }
    }
    Some(words)
}
