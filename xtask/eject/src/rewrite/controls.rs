//! Turns each control into a plain constant, and `page.get(NAME)` into `NAME`.

use super::facts::{Facts, Kind};
use super::program::{Program, Refusals};
use super::source::{Edits, File, Range, is_within, last_name, range};
use gles_record::{Both, words};
use std::collections::BTreeMap;
use syn::visit::{self, Visit};
use syn::{Expr, Lit};

/// The values that the reader or the scene has chosen, by flag, as the flag spells them.
pub type Chosen = BTreeMap<String, String>;

struct Control {
    file: String,
    name: String,
    item: Range,
    ty: Range,
    value_type: String,
    definition: Range,
    help: String,
    /// As Rust.
    default: String,
    chosen: Option<String>,
    choices: Vec<String>,
    /// It is read with `page.get_or`, so "not chosen" is one of its values.
    is_optional: bool,
}

pub struct Controls(Vec<Control>);

impl Controls {
    pub fn find(program: &Program, chosen: &Chosen, refusals: &mut Refusals) -> Self {
        let mut constants = Constants(Vec::new(), None);
        for file in &program.files {
            constants.1 = Some(file);
            constants.visit_file(&file.syntax);
        }
        let read = |&(file, item): &_| constants.control(file, item, chosen);
        let mut controls: Vec<_> = constants.0.iter().filter_map(read).collect();

        for (file, facts) in program.parts() {
            for call in &facts.calls {
                let is_read = |c: &Control| c.file == file.path && is_within(&call.whole, &c.item);
                if call.module.as_deref() == Some("Control") && !controls.iter().any(is_read) {
                    let wording = Both {
                        en: words!("this control can't become a constant", help: "declare it as the lessons do: const NAME: Control<…> = Control::…(…);"),
                        zh: words!("这个控制项无法变成常量", help: "请像课程那样声明它：const NAME: Control<…> = Control::…(…);"),
                    };
                    refusals.push(file.refuse(&call.whole, &wording));
                }
                if !(call.is_on(Kind::Page) && call.name == "get_or") {
                    continue;
                }
                let name = call.arguments.first().map(|first| last_word(file, &first.range));
                match controls.iter_mut().find(|control| Some(&*control.name) == name) {
                    Some(control) => control.is_optional = true,
                    None => {
                        let wording = Both {
                            en: words!("eject can't tell which control this is", help: "give get_or the control's own name"),
                            zh: words!("eject 无法确定这是哪个控制项", help: "请把控制项本身的名字传给 get_or"),
                        };
                        refusals.push(file.refuse(&call.whole, &wording));
                    }
                }
            }
        }
        Self(controls)
    }

    pub fn rewrite(&self, file: &File, facts: &Facts, edits: &mut Edits) {
        for control in self.0.iter().filter(|control| control.file == file.path) {
            control.declare(file, edits);
        }
        for ty in facts.types.iter().filter(|ty| ty.name.rsplit("::").next() == Some("Control")) {
            edits.replace(ty.range.clone(), value_type(&file.text[ty.range.clone()]));
        }
        for call in facts.calls.iter().filter(|call| call.is_on(Kind::Page)) {
            let Some(first) = call.arguments.first() else { continue };
            let name = last_word(file, &first.range);
            let control = self.0.iter().find(|control| control.name == name && control.is_optional);
            let (before, after) =
                (call.whole.start..first.range.start, first.range.end..call.whole.end);
            match (&*call.name, control, call.arguments.get(1)) {
                ("get", Some(Control { default, .. }), _) => {
                    edits.replace(before, "");
                    edits.replace(after, format!(".unwrap_or({default})"));
                }
                ("get", None, _) => {
                    edits.replace(before, if first.is_simple { "" } else { "(" });
                    edits.replace(after, if first.is_simple { "" } else { ")" });
                }
                ("get_or", _, Some(usual)) => {
                    edits.replace(before, "");
                    edits.replace(after.start..usual.range.start, ".unwrap_or(");
                }
                _ => {}
            }
        }
    }
}

impl Control {
    fn declare(&self, file: &File, edits: &mut Edits) {
        // The help says what the constant is for, unless the program already does.
        let mut notes =
            Vec::from_iter(Some(self.help.replace('\n', " ")).filter(|h| !h.is_empty()));
        notes.extend((self.choices.len() > 1).then(|| {
            let (last, others) = self.choices.split_last().unwrap_or((&self.default, &[]));
            format!("{} or {last}", others.join(", "))
        }));
        let mut text = notes.join(": ");
        text += if text.is_empty() || text.ends_with(['.', '。']) { "" } else { "." };
        if self.is_optional {
            text += " With `None`, the program chooses.";
        }
        let keyword = file.mentions("const", &self.item).next().map_or(0, |word| word.range.start);
        let head = &file.text[self.item.start..keyword];
        // Its list of choices is gone, and with it the need to lay it out by hand.
        if let Some(at) = head.find("#[rustfmt::skip]\n").map(|at| self.item.start + at) {
            edits.replace(at..at + "#[rustfmt::skip]\n".len(), "");
        }
        if !head.contains("///")
            && file.with_comments(&self.item).start >= file.line_start(self.item.start)
        {
            edits.insert(self.item.start, doc_comment(text.trim()));
        }
        let (ty, value) = match (self.is_optional, &self.chosen) {
            (false, chosen) => {
                (self.value_type.clone(), chosen.as_ref().unwrap_or(&self.default).clone())
            }
            (true, Some(value)) => {
                (format!("Option<{}>", self.value_type), format!("Some({value})"))
            }
            (true, None) => (format!("Option<{}>", self.value_type), "None".into()),
        };
        edits.replace(self.ty.start..self.definition.end, format!("{ty} = {value}"));
    }
}

/// Every `const` item, and the file being visited.
struct Constants<'a>(Vec<(&'a File, &'a syn::ItemConst)>, Option<&'a File>);

impl<'a> Visit<'a> for Constants<'a> {
    fn visit_item_const(&mut self, item: &'a syn::ItemConst) {
        self.0.extend(self.1.map(|file| (file, item)));
        visit::visit_item_const(self, item);
    }
}

impl<'a> Constants<'a> {
    fn control(
        &self,
        file: &'a File,
        item: &'a syn::ItemConst,
        chosen: &Chosen,
    ) -> Option<Control> {
        let (mut expr, mut default) = (&*item.expr, None);
        while let Expr::MethodCall(call) = expr {
            if call.method == "default_to" {
                default = default.or(Some(self.string(file, call.args.first()?)?));
            }
            expr = &call.receiver;
        }
        let Expr::Call(call) = expr else { return None };
        let kind = file.of(&call.func).rsplit_once("Control::")?.1;
        let argument = |index| call.args.get(index);
        // Each choice as its flag spells it, and as Rust does.
        let choices = match kind {
            "switch" => vec![("on".into(), "true".into()), ("off".into(), "false".into())],
            "words" | "constants" | "number" => self.choices(file, argument(3)?)?,
            _ => return None,
        };
        let as_rust = |value: &str| match kind {
            "number" => value.parse().ok().map(|number: f32| format!("{number:?}")),
            _ => {
                choices.iter().find(|(flag, _)| dashed(flag) == dashed(value)).map(|c| c.1.clone())
            }
        };
        let is_listed = matches!(kind, "words" | "constants");
        Some(Control {
            file: file.path.clone(),
            name: item.ident.to_string(),
            item: range(item),
            ty: range(&item.ty),
            value_type: value_type(file.of(&item.ty)).into(),
            definition: range(&item.expr),
            help: self.string(file, argument(2)?).unwrap_or_default(),
            default: default
                .map_or(choices.first().map(|first| first.1.clone()), |d| as_rust(&d))?,
            chosen: match chosen.get(&self.string(file, argument(0)?)?) {
                Some(value) => Some(as_rust(value)?),
                None => None,
            },
            choices: choices.iter().filter(|_| is_listed).map(|choice| choice.1.clone()).collect(),
            is_optional: false,
        })
    }

    /// Follows references and the names of other constants, but not round a circle.
    fn resolve(&self, mut file: &'a File, mut expr: &'a Expr) -> (&'a File, &'a Expr) {
        for _ in 0..=2 * self.0.len() {
            match expr {
                Expr::Reference(reference) => expr = &reference.expr,
                Expr::Path(name) => {
                    let named = self.0.iter().filter(|c| c.1.ident == last_name(&name.path));
                    let Some(found) = named.min_by_key(|c| c.0.path != file.path) else { break };
                    (file, expr) = (found.0, &found.1.expr);
                }
                _ => break,
            }
        }
        (file, expr)
    }

    fn string(&self, file: &'a File, expr: &'a Expr) -> Option<String> {
        match self.resolve(file, expr).1 {
            Expr::Lit(syn::ExprLit { lit: Lit::Str(text), .. }) => Some(text.value()),
            _ => None,
        }
    }

    fn choices(&self, file: &'a File, list: &'a Expr) -> Option<Vec<(String, String)>> {
        let (file, list) = self.resolve(file, list);
        let choice = |expr: &'a Expr| match (expr, self.string(file, expr)) {
            (Expr::Tuple(pair), _) => {
                Some((self.string(file, pair.elems.first()?)?, file.of(pair.elems.last()?).into()))
            }
            (_, Some(word)) => Some((word.clone(), format!("{word:?}"))),
            _ => Some((file.of(expr).into(), file.of(expr).into())),
        };
        match list {
            Expr::Array(list) => list.elems.iter().map(choice).collect(),
            Expr::Macro(list) if last_name(&list.mac.path) == "constants" => {
                let names = file.words_in(&range(&list.mac.tokens)).iter();
                Some(names.map(|word| (word.name.clone(), word.name.clone())).collect())
            }
            _ => None,
        }
    }
}

/// `f32` for `Control<f32>`.
fn value_type(ty: &str) -> &str {
    ty.split_once('<').and_then(|(_, rest)| rest.strip_suffix('>')).unwrap_or(ty)
}

fn last_word<'a>(file: &'a File, range: &Range) -> &'a str {
    file.text[range.clone()].rsplit("::").next().unwrap_or_default()
}

fn dashed(name: &str) -> String {
    name.to_ascii_lowercase().replace('_', "-")
}

/// rustfmt doesn't wrap comments.
fn doc_comment(text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < 100 => {
                *line += &format!(" {word}")
            }
            _ => lines.push(format!("/// {word}")),
        }
    }
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}
