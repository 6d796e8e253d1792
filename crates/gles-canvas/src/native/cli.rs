//! The command line, made from the lesson's declaration.

use super::console;
use super::driver::ApiChoice;
use crate::lesson::settings::{MAX_CANVAS_SIDE, STILL_TIME, Settings};
use crate::lesson::values;
use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgGroup, ArgMatches, Command, value_parser};
use gles_layer::Recording;
use gles_record::{ControlInfo, Description, Language, Text, say, text};
use std::ffi::OsString;
use std::path::PathBuf;

pub(super) enum Task {
    Window,
    Screenshot(PathBuf),
    /// Only the story of `Options::pixel`.
    Pixel,
    ListScenes,
    Describe,
    RenderAll(PathBuf),
}

pub(super) struct Options {
    pub task: Task,
    /// The flags that make up `settings`, to apply to other scenes.
    flags: Vec<(&'static str, String)>,
    pub settings: Settings,
    pub api: ApiChoice,
    pub images: Vec<PathBuf>,
    pub shaders: Option<PathBuf>,
    pub recording: Recording,
    pub traces: bool,
    pub pixel: Option<[u32; 2]>,
    pub works_out_pixels: bool,
}

impl Options {
    pub fn flags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.flags.iter().map(|(name, value)| (*name, value.as_str()))
    }
}

/// Exits if the command line is wrong, or asks for help.
pub(super) fn parse(lesson: &'static Description, arguments: Vec<OsString>) -> Options {
    let language = console::language();
    let matches = gles_cli::parse(command(lesson, language), arguments, language);
    read(lesson, &matches).unwrap_or_else(|why| gles_cli::refuse(&why, language))
}

fn read(lesson: &'static Description, matches: &ArgMatches) -> Result<Options, Text> {
    let text = |name| matches.get_one::<String>(name).cloned();
    let path = |name| matches.get_one::<PathBuf>(name).cloned();

    let controls = lesson.controls.iter().map(|control| &*control.name);
    let names =
        ["scene", "size", "time", "load-order", "frames", "events"].into_iter().chain(controls);
    let flags: Vec<_> = names.filter_map(|name| Some((name, text(name)?))).collect();
    let settings = Settings::new(lesson, flags.iter().map(|(name, value)| (*name, &**value)))?;

    let images: Vec<PathBuf> = matches.get_many("image").into_iter().flatten().cloned().collect();
    match lesson.images {
        most if images.len() <= most => {}
        0 => return Err(text!("this lesson takes no --image", "这一课不接受 --image")),
        most => {
            return Err(text!(
                "this lesson takes at most {most} --image",
                "这一课最多接受 {most} 个 --image"
            ));
        }
    }

    let api = ApiChoice::named(text("api"))?;
    let is_control = lesson.controls.iter().any(|control| control.name == "pixel");
    let pixel =
        text("pixel").filter(|_| !is_control).map(|value| parse_pixel(&value)).transpose()?;
    let task = match (path("screenshot"), path("render-all")) {
        (Some(file), _) => Task::Screenshot(file),
        (_, Some(folder)) => Task::RenderAll(folder),
        _ if matches.get_flag("list-scenes") => Task::ListScenes,
        _ if matches.get_flag("describe") => Task::Describe,
        _ if pixel.is_some() => Task::Pixel,
        _ => Task::Window,
    };
    let traces = matches.get_flag("trace");
    let works_out_pixels = text("record").is_some_and(|what| what == "pixels");
    let recording = match text("record") {
        Some(name) => Recording::named(&name),
        None if matches.get_flag("state") => Recording::DrawStates,
        None if traces => Recording::Calls,
        None => Recording::Off,
    };
    Ok(Options {
        task,
        flags,
        settings,
        api,
        images,
        shaders: path("shaders"),
        recording,
        traces,
        pixel,
        works_out_pixels,
    })
}

/// `X,Y`, also with the comma that a Chinese keyboard types.
fn parse_pixel(value: &str) -> Result<[u32; 2], Text> {
    let number = |text: &str| text.trim().parse().ok();
    let pixel = value.split_once([',', '，']).and_then(|(x, y)| Some([number(x)?, number(y)?]));
    pixel.ok_or_else(|| {
        text!(
            "invalid value {value:?} for --pixel: expected X,Y, two whole numbers that count from 0,0 at the top left",
            "--pixel 不能取值 {value:?}：应当是 X,Y 两个整数，从左上角的 0,0 数起"
        )
    })
}

fn command(lesson: &'static Description, language: Language) -> Command {
    let pick = |en: &str, zh: &str| language.pick(en, zh).to_owned();
    let switch =
        |name, help: String| Arg::new(name).long(name).action(ArgAction::SetTrue).help(help);
    let text = |name: &'static str, value, help: String| {
        Arg::new(name).long(name).value_name(value).allow_negative_numbers(true).help(help)
    };
    let path = |name, value, help| text(name, value, help).value_parser(value_parser!(PathBuf));
    let choice = |name, value, help, choices: &[&'static str]| {
        text(name, value, help).value_parser(PossibleValuesParser::new(choices))
    };

    let scenes: Vec<_> = lesson.scenes.iter().map(|scene| &*scene.name).collect();
    let controls = lesson.controls.iter().map(|control| {
        let ControlInfo { name, help, key, default, .. } = control;
        let expected = values::expects(control);
        let help = text!(
            "{help}: {expected} [default: {default}] [key: {key}]",
            "{help}：{expected} [默认：{default}] [按键：{key}]"; help, expected
        );
        text(name, "VALUE", help.get(language).clone())
            .help_heading(language.pick("Controls", "控制项"))
    });
    let most = lesson.images;
    let images = say!(
        language,
        "Your own picture, once per texture in order (up to {most})",
        "你自己的图片，每个纹理一张，按顺序给出（最多 {most} 张）"
    );
    let time = say!(
        language,
        "Stop the clock at this second [default for a screenshot: {STILL_TIME}]",
        "让时钟停在这一秒 [截图时默认：{STILL_TIME}]"
    );
    let size = say!(
        language,
        "The canvas, from 1x1 to {MAX_CANVAS_SIDE} a side, or image [default: 400x400]",
        "画布的大小，边长从 1 到 {MAX_CANVAS_SIDE}，或者 image [默认：400x400]"
    );
    let scene = pick(
        "A named set of controls; the first is the default",
        "场景，即一组控制项的取值；默认是第一个",
    );
    let order = pick("Which picture arrives first", "哪一张图片先加载完");
    let screenshot =
        pick("Write a PNG and exit; needs no display", "写出 PNG 后退出；不需要显示器");
    let trace = pick(
        "Print each GL call as WebGL spells it, with its line",
        "按 WebGL 的写法打印每个 GL 调用及其行号",
    );
    let state = pick(
        "At each draw, print what feeds each attribute and sampler",
        "每次绘制时，打印各个 attribute 和取样器读到什么",
    );
    let shaders = pick(
        "Read shaders from here, and redraw when one is saved",
        "从这个文件夹读取着色器，保存后自动重绘",
    );
    let api = pick("OpenGL ES or desktop OpenGL", "使用 OpenGL ES 还是桌面版 OpenGL");
    let describe =
        pick("Print the lesson's controls and scenes as JSON", "以 JSON 打印本课的控制项和场景");
    let render_all = pick(
        "Write each scene's PNG and JSON report here",
        "把每个场景的 PNG 和 JSON 报告写到这里",
    );

    let frames = pick(
        "Draw this many frames, evenly from second 0, and show the last",
        "从第 0 秒起均匀地绘制这么多帧，显示最后一帧",
    );
    let events = pick(
        "Play this input first, such as drag:200,200,260,180+wheel:-2+key:KeyW",
        "先回放这些输入，例如 drag:200,200,260,180+wheel:-2+key:KeyW",
    );
    let pixel = pick(
        "Tell why this pixel, counted from the top left, has its colour; needs no display",
        "讲出这个像素（从左上角数起）为什么是这个颜色；不需要显示器",
    );
    let unless_a_control = [
        text("pixel", "X,Y", pixel).allow_hyphen_values(true),
        text("frames", "N", frames),
        text("events", "SCRIPT", events),
    ]
    .into_iter()
    .filter(|arg| lesson.controls.iter().all(|control| *arg.get_id() != *control.name));

    Command::new(&*lesson.name)
        .about(lesson.description.get(language))
        .args_override_self(true)
        .args([
            choice("scene", "NAME", scene, &scenes),
            switch(
                "list-scenes",
                pick("Print the scenes' names, one a line", "打印场景的名字，每行一个"),
            ),
            path("image", "FILE", images).action(ArgAction::Append).hide(most == 0),
            choice("load-order", "ORDER", order, &["forward", "reverse"]).hide(most < 2),
            text("time", "SECONDS", time).hide(!lesson.animated),
            text("size", "WxH", size),
            path("screenshot", "FILE", screenshot),
            switch("trace", trace),
            switch("state", state),
            path("shaders", "DIR", shaders),
            choice("api", "API", api, &["auto", "gles", "gl"]),
        ])
        .args(unless_a_control)
        .args(controls)
        .next_help_heading(language.pick("For tools", "供工具使用"))
        .args([
            switch("describe", describe),
            path("render-all", "DIR", render_all),
            choice(
                "record",
                "WHAT",
                pick("What the reports include", "报告里包含什么"),
                &["calls", "state", "pixels"],
            )
            .requires("render-all"),
        ])
        .group(ArgGroup::new("task").args(["list-scenes", "screenshot", "describe", "render-all"]))
}
