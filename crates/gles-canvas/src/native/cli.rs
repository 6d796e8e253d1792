//! The command line, made from the lesson's declaration.

use super::ApiChoice;
use crate::Lesson;
use crate::settings::{MAX_CANVAS_SIDE, STILL_TIME, Settings};
use clap::builder::PossibleValuesParser;
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgGroup, ArgMatches, Command, value_parser};
use gles_layer::Recording;
use std::ffi::OsString;
use std::path::PathBuf;

/// Chooses the API for every lesson that a command or a test starts.
const API_VARIABLE: &str = "GLES_API";

pub(super) enum Task {
    Window,
    Screenshot(PathBuf),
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
}

impl Options {
    pub fn flags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.flags.iter().map(|(name, value)| (*name, value.as_str()))
    }
}

/// Exits if the command line is wrong, or asks for help.
pub(super) fn parse(lesson: &Lesson, arguments: Vec<OsString>) -> Options {
    let mut command = command(lesson);
    let matches = command.try_get_matches_from_mut(arguments).unwrap_or_else(|error| error.exit());
    read(lesson, &matches).unwrap_or_else(|why| command.error(ErrorKind::InvalidValue, why).exit())
}

fn read(lesson: &Lesson, matches: &ArgMatches) -> Result<Options, String> {
    let text = |name| matches.get_one::<String>(name).cloned();
    let path = |name| matches.get_one::<PathBuf>(name).cloned();

    let controls = lesson.controls.iter().map(|control| control.name);
    let names = ["scene", "size", "time", "load-order"].into_iter().chain(controls);
    let flags: Vec<_> = names.filter_map(|name| Some((name, text(name)?))).collect();
    let settings = Settings::new(lesson, flags.iter().map(|(name, value)| (*name, &**value)))?;

    let images: Vec<PathBuf> = matches.get_many("image").into_iter().flatten().cloned().collect();
    match lesson.images {
        most if images.len() <= most => {}
        0 => return Err("this lesson takes no --image".to_owned()),
        most => return Err(format!("this lesson takes at most {most} --image")),
    }

    let api = match text("api").or(std::env::var(API_VARIABLE).ok()).as_deref() {
        None | Some("" | "auto") => ApiChoice::Auto,
        Some("gles") => ApiChoice::Gles,
        Some("gl") => ApiChoice::Gl,
        Some(other) => return Err(format!("{API_VARIABLE} is {other:?}, not auto, gles or gl")),
    };
    let task = match (path("screenshot"), path("render-all")) {
        (Some(file), _) => Task::Screenshot(file),
        (_, Some(folder)) => Task::RenderAll(folder),
        _ if matches.get_flag("list-scenes") => Task::ListScenes,
        _ if matches.get_flag("describe") => Task::Describe,
        _ => Task::Window,
    };
    let traces = matches.get_flag("trace");
    let recording = match text("record") {
        Some(name) => Recording::named(&name),
        None if matches.get_flag("state") => Recording::Diagrams,
        None if traces => Recording::Calls,
        None => Recording::Off,
    };
    Ok(Options { task, flags, settings, api, images, shaders: path("shaders"), recording, traces })
}

fn command(lesson: &Lesson) -> Command {
    let switch = |name, help| Arg::new(name).long(name).action(ArgAction::SetTrue).help(help);
    let text = |name, value, help: String| {
        Arg::new(name).long(name).value_name(value).allow_negative_numbers(true).help(help)
    };
    let path = |name, value, help| text(name, value, help).value_parser(value_parser!(PathBuf));
    let choice = |name, value, help: &str, choices: &[&'static str]| {
        text(name, value, help.into()).value_parser(PossibleValuesParser::new(choices))
    };

    let scenes: Vec<_> = lesson.scenes.iter().map(|scene| scene.name).collect();
    let controls = lesson.controls.iter().map(|control| {
        let (help, key, default) = (control.help, control.key, control.default());
        let help = format!("{help}: {} [default: {default}] [key: {key}]", control.expects());
        text(control.name, "VALUE", help).help_heading("Controls")
    });
    let images = format!("Your own picture, once per texture in order (up to {})", lesson.images);
    let time = format!("Stop the clock at this second [default for a screenshot: {STILL_TIME}]");
    let size = format!("The canvas, from 1x1 to {MAX_CANVAS_SIDE} a side [default: 400x400]");

    Command::new(lesson.name)
        .about(lesson.description)
        .args_override_self(true)
        .args([
            choice("scene", "NAME", "A named set of controls; the first is the default", &scenes),
            switch("list-scenes", "Print the scenes' names, one a line"),
            path("image", "FILE", images).action(ArgAction::Append).hide(lesson.images == 0),
            choice("load-order", "ORDER", "Which picture arrives first", &["forward", "reverse"])
                .hide(lesson.images < 2),
            text("time", "SECONDS", time).hide(!lesson.is_animated),
            text("size", "WxH", size),
            path("screenshot", "FILE", "Write a PNG and exit; needs no display".into()),
            switch("trace", "Print each GL call as WebGL spells it, with its line"),
            switch("state", "At each draw, print what feeds each attribute and sampler"),
            path("shaders", "DIR", "Read shaders from here, and redraw when one is saved".into()),
            choice("api", "API", "OpenGL ES or desktop OpenGL", &["auto", "gles", "gl"]),
        ])
        .args(controls)
        .next_help_heading("For tools")
        .args([
            switch("describe", "Print the lesson's controls and scenes as JSON"),
            path("render-all", "DIR", "Write each scene's PNG and JSON report here".into()),
            choice("record", "WHAT", "What the reports include", &["calls", "state"])
                .requires("render-all"),
        ])
        .group(ArgGroup::new("task").args(["list-scenes", "screenshot", "describe", "render-all"]))
}
