//! Replaces `lesson!()….run(start)` with a call of the host.

use super::calls::Pictures;
use super::program::{Program, Refusals};
use super::source::{Edits, File, Range, last_name, range};
use gles_record::{Both, words};
use std::collections::{BTreeMap, BTreeSet};
use syn::visit::{self, Visit};
use syn::{Expr, ExprMethodCall};

/// What `main` tells the host.
#[derive(Clone, Debug)]
pub struct Canvas {
    size: [u32; 2],
    still_time: f32,
    /// Paths in the crate, such as `shaders/quad.vert`.
    files: Vec<String>,
}

impl Canvas {
    /// The host gets the shaders among `files`, and the pictures.
    pub fn new<T>(
        size: [u32; 2],
        still_time: f32,
        files: &BTreeMap<String, T>,
        pictures: &Pictures,
    ) -> Self {
        let shaders = files.keys().filter(|path| path.starts_with("shaders/")).cloned();
        let pictures: BTreeSet<_> =
            pictures.values().map(|name| format!("pictures/{name}")).collect();
        Self { size, still_time, files: shaders.chain(pictures).collect() }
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
        let Canvas { size, still_time, files } = canvas;
        let embed = |path: &String| {
            let name = path.split_once('/').map_or(&**path, |(_, name)| name);
            let up = "../".repeat(file.path.matches('/').count());
            format!("({name:?}, include_bytes!({:?})),", up + path)
        };
        let files: String = files.iter().map(embed).collect();
        let field = if &file.text[self.start.clone()] == "start" { "" } else { "start: " };
        let head = format!(
            "host::run(host::Canvas {{ size: {size:?}, still_time: {still_time:?}, files: &[{files}], {field}"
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
