//! Replaces each module's imports from `gles_canvas` with those that it needs from elsewhere.

use super::facts::Kind;
use super::host::Host;
use super::program::{Program, Refusals};
use super::source::{Edits, File, MAIN, Range, is_within, range};
use gles_record::{Both, words};
use std::collections::BTreeSet;
use syn::visit::{self, Visit};
use syn::{Item, UseTree};

const CANVAS: &str = "gles_canvas";
const GLOW_TYPES: &str = "ActiveAttribute ActiveUniform Buffer Framebuffer PixelPackData \
    PixelUnpackData Program Renderbuffer Shader ShaderPrecisionFormat Texture UniformLocation";
const ELSEWHERE: [(&str, &str); 2] = [("cast_slice", "bytemuck"), ("ExitCode", "std::process")];

struct Module<'a> {
    file: &'a File,
    /// From the crate's root.
    path: Vec<String>,
    /// Those of its items that aren't modules.
    items: Vec<Range>,
    /// Where new imports go.
    top: usize,
    imports: Vec<Import>,
}

struct Import {
    item: Range,
    visibility: String,
    /// Each path that it brings in, such as `std::rc::Rc`, `glam::*` or `a::b as c`.
    paths: Vec<String>,
}

pub fn check(program: &Program, refusals: &mut Refusals) {
    for Module { file, imports, .. } in modules(program) {
        for (item, path) in imports.iter().flat_map(|i| i.paths.iter().map(|path| (&i.item, path)))
        {
            if path.starts_with(CANVAS) && path.contains(" as ") || path.contains("assets::") {
                let wording = Both {
                    en: words!("eject can't follow the import of {path}", help: "use gles_canvas::*, and names such as Gl and assets::SKY"),
                    zh: words!("eject 无法跟踪对 {path} 的导入", help: "请写 use gles_canvas::*，并使用 Gl、assets::SKY 这样的名字"),
                };
                refusals.push(file.refuse(item, &wording));
            }
        }
    }
    for file in &program.files {
        for word in file.words.iter().filter(|word| word.name == "host" && word.after == "mod") {
            let wording = Both {
                en: words!("the ejected crate has a module named host", help: "rename this one"),
                zh: words!("导出的 crate 自带名为 host 的模块", help: "请给这个模块改名"),
            };
            refusals.push(file.refuse(&word.range, &wording));
        }
    }
}

pub fn rewrite(program: &Program, host: &Host, file: &File, edits: &mut Edits) {
    let modules = modules(program);
    let defined: BTreeSet<_> =
        program.words().filter(|w| w.is_definition()).map(|w| &*w.name).collect();
    let is_ours = |path: &str| {
        let (root, name) = (path.split("::").next().unwrap_or_default(), leaf(path));
        let is_offered =
            ["Control", "Gl", "assets"].contains(&name) || source_of(name, host).is_some();
        root == CANVAS
            || ["crate", "super"].contains(&root) && is_offered && !defined.contains(name)
    };
    // glow has thousands of names, and one of them could clash with another `*`'s.
    let is_local_glob = |path: &str| {
        let root = path.split("::").next().unwrap_or_default();
        path.ends_with('*')
            && (["crate", "super", "self"].contains(&root) || defined.contains(root))
    };
    let lists_names = modules.iter().flat_map(Module::paths).any(is_local_glob);
    // A module that has only `use super::*` goes on getting everything that way.
    let importer = |module: &Module| {
        let mut path = module.path.clone();
        while let Some(module) = modules.iter().find(|module| module.path == path) {
            match module.paths().find(|path| ["super::*", "crate::*"].contains(path)) {
                _ if path.is_empty() || module.paths().any(is_ours) => break,
                Some("super::*") => drop(path.pop()),
                Some(_) => path.clear(),
                None => break,
            }
        }
        path
    };

    for module in modules.iter().filter(|module| module.file.path == file.path) {
        let mut needs = BTreeSet::new();
        for user in modules.iter().filter(|user| importer(user) == module.path) {
            let is_taken = |name: &str| {
                let is_imported =
                    |m: &Module| m.paths().any(|path| !is_ours(path) && leaf(path) == name);
                let is_here = user.words().any(|word| word.is_definition() && word.name == name);
                is_here
                    || is_imported(user)
                    || is_imported(module)
                    || lists_names && defined.contains(name)
            };
            let is_in_import =
                |at: &Range| user.imports.iter().any(|import| is_within(at, &import.item));
            for word in user.words().filter(|word| !is_in_import(&word.range)) {
                let is_qualified = user.file.text[..word.range.start].ends_with("gles_canvas::");
                if is_qualified || word.is_bare() && word.after != "{" && !is_taken(&word.name) {
                    needs.extend(source_of(&word.name, host).map(|source| (source, &*word.name)));
                }
                if word.name == "host"
                    && !module.path.is_empty()
                    && user.file.text[word.range.end..].starts_with("::")
                {
                    needs.insert(("host", "self"));
                }
            }
            let (_, facts) = program.parts().find(|(file, _)| file.path == user.file.path).unzip();
            let is_own = |at: &Range| user.items.iter().any(|item| is_within(at, item));
            let has_call = |facts: &super::facts::Facts| {
                let is_gl_macro = |name| {
                    program
                        .calls()
                        .any(|call| call.in_macro.as_ref() == Some(name) && call.is_on(Kind::Gl))
                };
                facts.calls.iter().any(|call| {
                    call.is_on(Kind::Gl) && call.in_macro.is_none() && is_own(&call.whole)
                }) || facts.macros.iter().any(|used| is_own(&used.range) && is_gl_macro(&used.name))
            };
            needs.extend(facts.is_some_and(has_call).then_some(("glow", "HasContext")));
        }

        let mut text = String::from(if module.path.is_empty() { "mod host;\n\n" } else { "" });
        for source in needs.iter().map(|need| need.0).collect::<BTreeSet<_>>() {
            let names: Vec<_> =
                needs.iter().filter(|need| need.0 == source).map(|need| need.1).collect();
            text += &match source {
                "glow" if !lists_names => "use glow::*;\n".into(),
                "host" if names == ["self"] => "use crate::host;\n".into(),
                "host" if !module.path.is_empty() => {
                    format!("use crate::host::{{{}}};\n", names.join(", "))
                }
                _ => format!("use {source}::{{{}}};\n", names.join(", ")),
            };
        }
        let is_followed = module.imports.iter().any(|import| import.item.start >= module.top);
        edits.insert(module.top, if is_followed || text.is_empty() { text } else { text + "\n" });
        for Import { item, visibility, paths } in &module.imports {
            let others: Vec<_> = paths.iter().filter(|path| !is_ours(path)).collect();
            if others.is_empty() {
                edits.replace(
                    item.start..item.end + usize::from(file.text[item.end..].starts_with('\n')),
                    "",
                );
            } else if others.len() < paths.len() {
                let lines: Vec<_> =
                    others.iter().map(|path| format!("{visibility} use {path};")).collect();
                edits.replace(item.clone(), lines.join("\n"));
            }
        }
    }
    for word in file.words.iter().filter(|word| word.name == CANVAS) {
        if file.text[word.range.end..].starts_with("::") {
            edits.replace(word.range.start..word.range.end + 2, "");
        }
    }
}

/// Where a name that `gles_canvas` gave now comes from.
fn source_of(name: &str, host: &Host) -> Option<&'static str> {
    let is_constant = name.len() > 1
        && name.starts_with(|c: char| c.is_ascii_uppercase())
        && !name.contains(char::is_lowercase);
    // `Gl` is spelt out later.
    if host.names.contains(name) && name != "Gl" {
        Some("host")
    } else if is_constant || GLOW_TYPES.split_whitespace().any(|ty| ty == name) {
        Some("glow")
    } else {
        ELSEWHERE.iter().find(|(known, _)| *known == name).map(|(_, source)| *source)
    }
}

fn leaf(path: &str) -> &str {
    path.rsplit([':', ' ']).next().unwrap_or_default()
}

impl Module<'_> {
    fn paths(&self) -> impl Iterator<Item = &str> {
        self.imports.iter().flat_map(|import| &import.paths).map(String::as_str)
    }

    fn words(&self) -> impl Iterator<Item = &super::source::Word> {
        self.items.iter().flat_map(|item| self.file.words_in(item))
    }
}

fn modules(program: &Program) -> Vec<Module<'_>> {
    let mut modules = Vec::new();
    for file in &program.files {
        let parts = file.path.trim_start_matches("src/").trim_end_matches(".rs").split('/');
        let path =
            parts.filter(|part| *part != "mod" && file.path != MAIN).map(Into::into).collect();
        add_module(file, path, &file.syntax.items, &mut modules);
    }
    modules
}

fn add_module<'a>(
    file: &'a File,
    path: Vec<String>,
    items: &[Item],
    modules: &mut Vec<Module<'a>>,
) {
    let first_import = items.iter().find(|item| matches!(item, Item::Use(_)));
    let Some(top) = first_import
        .map(|item| range(item).start)
        .or(items.first().map(|item| file.with_comments(&range(item)).start))
    else {
        return;
    };
    let mut module = Module { file, path, items: Vec::new(), top, imports: Vec::new() };
    for item in items {
        if let Item::Mod(syn::ItemMod { ident, content: Some((_, items)), .. }) = item {
            add_module(file, [&module.path[..], &[ident.to_string()]].concat(), items, modules);
        } else {
            module.items.push(range(item));
            visit::visit_item(&mut module, item);
        }
    }
    modules.push(module);
}

impl Visit<'_> for Module<'_> {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        fn flatten(file: &File, tree: &UseTree, prefix: &str) -> Vec<String> {
            match tree {
                UseTree::Path(path) => {
                    flatten(file, &path.tree, &format!("{prefix}{}::", path.ident))
                }
                UseTree::Group(group) => {
                    group.items.iter().flat_map(|tree| flatten(file, tree, prefix)).collect()
                }
                _ => vec![format!("{prefix}{}", file.of(tree)).replace("::self", "")],
            }
        }
        let (visibility, paths) =
            (self.file.of(&item.vis).into(), flatten(self.file, &item.tree, ""));
        self.imports.push(Import { item: range(item), visibility, paths });
    }
}
