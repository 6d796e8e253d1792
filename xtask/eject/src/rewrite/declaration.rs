//! Replaces `lesson!()….run(start)` with a call of the host.

use super::program::{Program, Refusals};
use super::source::{Edits, File, Range, last_name, range};
use crate::script;
use gles_record::{Both, Event, words};
use std::collections::BTreeMap;
use syn::visit::{self, Visit};
use syn::{Expr, ExprMethodCall};

/// A lesson's, unless `--size` and `--time` say otherwise.
const USUAL_SIZE: [u32; 2] = [400, 400];
const USUAL_TIME: f32 = 1.0;

/// What `main` tells the host.
#[derive(Clone, Debug)]
pub struct Canvas {
    pub size: [u32; 2],
    still_time: f32,
    pub(super) frames: Option<u32>,
    pub(super) events: Vec<Event>,
    /// The name that the program asks for, and the path in the crate.
    files: Vec<(String, String)>,
}

impl Canvas {
    /// `flags` are the built-in ones, without dashes. The host gets the shaders among `files`, and
    /// `pictures`, which has the file in `pictures/` for each name.
    pub fn new<T>(
        program: &Program,
        flags: &BTreeMap<String, String>,
        files: &BTreeMap<String, T>,
        pictures: &BTreeMap<String, String>,
    ) -> Self {
        let size = flags.get("size").and_then(|size| {
            let (width, height) = size.split_once(['x', 'X', '×'])?;
            Some([width.trim().parse().ok()?, height.trim().parse().ok()?])
        });
        let time = flags.get("time").and_then(|time| time.trim().parse().ok());
        let frames = flags.get("frames").and_then(|count| count.parse().ok());
        let mut events = flags.get("events").and_then(|e| script::parse(e)).unwrap_or_default();
        let [pointer, wheel, keys] = program.listens();
        events.retain(|event| match event {
            Event::Pointer { .. } => pointer,
            Event::Wheel { .. } => wheel,
            Event::Key { .. } => keys,
        });
        let shaders = files
            .keys()
            .filter_map(|path| Some((path.strip_prefix("shaders/")?.into(), path.clone())));
        let pictures =
            pictures.iter().map(|(name, file)| (name.clone(), format!("pictures/{file}")));
        let (size, still_time) = (size.unwrap_or(USUAL_SIZE), time.unwrap_or(USUAL_TIME));
        Self { size, still_time, frames, events, files: shaders.chain(pictures).collect() }
    }
}

fn as_rust(event: &Event) -> String {
    match event {
        Event::Pointer { action, x, y } => {
            format!("host::PageEvent::Pointer(PointerAction::{action:?}, [{x:?}, {y:?}]),")
        }
        Event::Wheel { steps } => format!("host::PageEvent::Wheel({steps:?}),"),
        Event::Key { code, is_down } => format!("host::PageEvent::Key({code:?}, {is_down}),"),
    }
}

pub struct Declaration {
    whole: Range,
    start: Range,
    /// The flags of its first scene, as they are written.
    pub flags: String,
}

impl Declaration {
    pub fn find(file: &File) -> Option<Self> {
        let mut search = Search(None);
        search.visit_file(&file.syntax);
        search.0
    }

    /// Refuses a `lesson!` that doesn't run on to `.run(start)`.
    pub fn check(program: &Program, refusals: &mut Refusals) {
        let wording = Both {
            en: words!("eject needs the declaration in one piece", help: "write lesson!().….run(start) as one expression"),
            zh: words!("eject 需要完整连写的声明", help: "请把 lesson!().….run(start) 写成一个表达式"),
        };
        for (file, facts) in program.parts() {
            let whole = Self::find(file).map(|found| found.whole);
            for used in facts.macros.iter().filter(|used| used.name == "lesson") {
                if whole.as_ref().is_none_or(|whole| whole.start != used.range.start) {
                    refusals.push(file.refuse(&used.range, &wording));
                }
            }
        }
    }

    pub fn rewrite(&self, file: &File, canvas: &Canvas, edits: &mut Edits) {
        let Canvas { size, still_time, frames, events, files } = canvas;
        let mut opening = frames.map(|count| format!("frames: {count},")).unwrap_or_default();
        if !events.is_empty() {
            opening += &format!("events: &[{}],", events.iter().map(as_rust).collect::<String>());
        }
        let embed = |(name, path): &(String, String)| {
            let up = "../".repeat(file.path.matches('/').count());
            format!("({name:?}, include_bytes!({:?})),", up + path)
        };
        let files: String = files.iter().map(embed).collect();
        let field = if &file.text[self.start.clone()] == "start" { "" } else { "start: " };
        let head = format!(
            "host::run(host::Canvas {{ size: {size:?}, still_time: {still_time:?}, {opening} files: &[{files}], {field}"
        );
        edits.replace(self.whole.start..self.start.start, head);
        edits.replace(self.start.end..self.whole.end, " })");
    }
}

struct Search(Option<Declaration>);

impl Visit<'_> for Search {
    fn visit_expr_method_call(&mut self, run: &ExprMethodCall) {
        let (mut root, mut flags) = (&*run.receiver, String::new());
        while let Expr::MethodCall(call) = root {
            if let (true, Some(Expr::Lit(text))) = (call.method == "scene", call.args.last())
                && let syn::Lit::Str(text) = &text.lit
            {
                flags = text.value();
            }
            root = &call.receiver;
        }
        match (root, run.args.first()) {
            (Expr::Macro(root), Some(start))
                if run.method == "run" && last_name(&root.mac.path) == "lesson" =>
            {
                self.0 = Some(Declaration { whole: range(run), start: range(start), flags });
            }
            _ => visit::visit_expr_method_call(self, run),
        }
    }
}
