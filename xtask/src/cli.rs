//! The command line of `cargo xtask`, in the reader's language.

use clap::{Arg, ArgAction, Command, value_parser};
use std::ffi::OsString;
use xtask::{render, tr};

pub fn command() -> Command {
    let new = Command::new("new")
        .about(tr!(
            "Copy a lesson into playground/, to play with",
            "把一课复制到 playground/，随意修改"
        ))
        .arg(
            Arg::new("NAME")
                .required(true)
                .help(tr!("A crate name, such as my-sky", "crate 的名字，例如 my-sky")),
        )
        .arg(lesson().long("from").required(true));
    let flags = (Arg::new("FLAGS").num_args(0..).trailing_var_arg(true).allow_hyphen_values(true))
        .value_parser(value_parser!(OsString))
        .help(tr!("Passed on to it, such as --trace", "原样传给它的参数，例如 --trace"));
    let run = Command::new("run")
        .about(tr!("Run a copy in playground/", "运行 playground/ 里的一个副本"))
        .arg_required_else_help(true)
        .arg(Arg::new("NAME").required(true).help(tr!(
            "Its folder's name, or . for the copy you are in",
            "它的文件夹名；. 表示当前所在的副本"
        )))
        .arg(flags);
    // These are programs of their own, which read their own flags.
    let others = [
        (
            "eject",
            tr!(
                "Write a lesson or a copy out on plain glow",
                "把一课或一个副本导出为直接使用 glow 的 crate"
            ),
        ),
        (
            "parity",
            tr!(
                "Compare each lesson with its JavaScript twin and its wasm build, in Chromium",
                "在 Chromium 里把每一课与它的 JavaScript 版本、wasm 版本相比较"
            ),
        ),
        ("book", tr!("Build the book", "生成电子书")),
        ("bench", tr!("Measure what a learner waits for", "测量学习者需要等待的时间")),
        (
            "setup",
            tr!("Install the tools that parity and book need", "安装 parity 和 book 所需的工具"),
        ),
    ];

    Command::new("cargo xtask")
        .bin_name("cargo xtask")
        .about(tr!("The project's own commands", "本项目自带的命令"))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .disable_help_subcommand(true)
        .subcommands([verify(), exercise(), new, run])
        .subcommand(
            Command::new("assets")
                .about(tr!("Draw the pictures in assets/ again", "重新绘制 assets/ 里的图片")),
        )
        .subcommands(others.map(|(name, about)| Command::new(name).about(about)))
}

fn verify() -> Command {
    let seconds = render::TIMEOUT.as_secs();
    let name = tr!(
        "A copy, or a lesson as 05, 5, multitexture or its full name [default: the copy you are in, or every lesson]",
        "副本的名字，或某一课（05、5、multitexture 或全名）[默认：当前所在的副本，否则是所有课程]",
    );
    let api = Arg::new("api").long("api").value_parser(["auto", "gles", "gl"]);
    let timeout = (Arg::new("timeout").long("timeout").value_name("SECONDS"))
        .value_parser(value_parser!(u64).range(1..=86_400));
    Command::new("verify")
        .about(tr!(
            "Compare every scene with its reference picture",
            "把每个场景与它的参考图相比较"
        ))
        .arg(Arg::new("NAME").help(name))
        .arg(switch(
            "bless",
            tr!("Accept what is drawn as the new references", "把现在绘制的画面存为新的参考图"),
        ))
        .arg(switch(
            "faults",
            tr!(
                "Prove that each exercise fails as given and passes when solved",
                "验证每道练习原样不能通过，解出后能通过"
            ),
        ))
        .arg(
            switch(
                "raw",
                tr!(
                    "Eject every scene onto plain glow, and compare that",
                    "把每个场景导出到 glow 上，再作比较"
                ),
            )
            .conflicts_with_all(["bless", "faults"]),
        )
        .arg(api.help(tr!("The API to draw with", "绘制所用的 API")))
        .arg(timeout.help(tr!(
            "When a program counts as hung [default: {seconds}]",
            "运行超过多少秒算作卡住 [默认：{seconds}]"
        )))
}

fn exercise() -> Command {
    let name = Arg::new("NAME").help(tr!(
        "The exercise, or a renamed copy of it [default: the one you are working on]",
        "练习的名字，或它改过名的副本 [默认：正在做的那一题]",
    ));
    let commands = [
        Command::new("list")
            .about(tr!("List the exercises and your progress", "列出练习和你的进度"))
            .arg(lesson()),
        Command::new("start")
            .about(tr!(
                "Make a copy to work on in playground/, or return to it",
                "在 playground/ 里创建一个副本来做题，或回到已有的副本"
            ))
            .arg(Arg::new("NAME").required(true).help(tr!(
                "The exercise, such as 04-upside-down",
                "练习的名字，例如 04-upside-down"
            ))),
        Command::new("check")
            .about(tr!("Compare your pictures with the right ones", "把你的画面与正确的画面相比较"))
            .arg(name.clone())
            .arg(switch(
                "watch",
                tr!(
                    "Check again on every save, until it is solved",
                    "每次保存后重新检查，直到完成"
                ),
            )),
        Command::new("hint").about(tr!("Show one more hint", "再显示一条提示")).arg(name.clone()),
        Command::new("solution")
            .about(tr!("Show a solution, and change no file", "显示一种解法，不改动任何文件"))
            .arg(name),
    ];
    Command::new("exercise")
        .about(tr!("Learn by mending broken lessons", "通过修复出错的课程来学习"))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(commands)
}

fn lesson() -> Arg {
    Arg::new("LESSON").help(tr!(
        "A lesson, as 05, 5, multitexture or its full name",
        "某一课：05、5、multitexture 或全名"
    ))
}

fn switch(name: &'static str, help: String) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
}
