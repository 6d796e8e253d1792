//! No source files of a crate import each other in a circle.
//!
//! A file imports the file that defines each item it names by a path. A `mod` line or a `pub use`
//! imports nothing, but a path is followed through a `pub use` to where the item is defined.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use syn::visit::{self, Visit};
use syn::{Item, UseTree, Visibility};
use xtask::files;
use xtask::workspace::Workspace;

/// `workshop` stands for a reader's program, in eject's tests.
const NOT_OURS: [&str; 3] = ["target", "node_modules", "workshop"];

type Words = Vec<String>;

/// One file. Its inline modules, such as its tests, are left out.
#[derive(Default)]
struct Module {
    file: PathBuf,
    /// Each exported name, or `*`, with the path that it stands for.
    exports: Vec<(String, Words)>,
    defined: BTreeSet<String>,
    named: Vec<Words>,
}

/// By their paths from the crate's root.
#[derive(Default)]
struct Crate(BTreeMap<Words, Module>);

impl Crate {
    fn read(root: &Path) -> Self {
        let mut all = Self::default();
        all.add(Vec::new(), root, root.parent().unwrap());
        all
    }

    fn add(&mut self, path: Words, file: &Path, folder: &Path) {
        let syntax = syn::parse_file(&files::read_text(file).unwrap()).unwrap();
        let mut module = Module { file: file.to_owned(), ..Module::default() };
        for item in &syntax.items {
            match item {
                Item::Mod(child) => {
                    let name = child.ident.to_string();
                    let places =
                        [folder.join(format!("{name}.rs")), folder.join(&name).join("mod.rs")];
                    if let Some(file) =
                        places.iter().find(|file| child.content.is_none() && file.exists())
                    {
                        let folder = folder.join(&name);
                        self.add([path.clone(), vec![name]].concat(), file, &folder);
                    }
                }
                Item::Use(used) if matches!(used.vis, Visibility::Inherited) => {
                    module.named.extend(leaves(&used.tree).into_iter().map(|(_, path)| path));
                    // A child can name these through `super`.
                    module
                        .exports
                        .extend(leaves(&used.tree).into_iter().filter(|(name, _)| name != "*"));
                }
                Item::Use(used) => module.exports.extend(leaves(&used.tree)),
                _ => {
                    module.defined.extend(name_of(item));
                    module.visit_item(item);
                }
            }
        }
        self.0.insert(path, module);
    }

    /// The module that defines what `words` name when they are written in the module `from`.
    fn definer(&self, from: &[String], words: &[String]) -> Option<Words> {
        let Some((word, rest)) = words.split_first() else { return Some(from.to_vec()) };
        let (module, child) = (&self.0[from], [from, std::slice::from_ref(word)].concat());
        match word.as_str() {
            "crate" => self.definer(&[], rest),
            "super" => self.definer(from.split_last()?.1, rest),
            "self" => self.definer(from, rest),
            _ if self.0.contains_key(&child) => self.definer(&child, rest),
            _ if module.defined.contains(word) => Some(from.to_vec()),
            _ => module.exports.iter().find_map(|(name, path)| {
                // Anything else is another crate's.
                let is_ours = ["crate", "super", "self"].contains(&&*path[0])
                    || self.0.contains_key(&[from, &path[..1]].concat());
                let tail = if name == "*" { words } else { rest };
                (is_ours && (name == word || name == "*"))
                    .then(|| self.definer(from, &[path, tail].concat()))?
            }),
        }
    }

    /// Each import that leads back to the file that makes it.
    fn circles(&self) -> Vec<String> {
        let mut imports = BTreeSet::new();
        for (path, module) in &self.0 {
            let others = module.named.iter().filter_map(|words| self.definer(path, words));
            imports.extend(others.filter(|other| other != path).map(|other| (path.clone(), other)));
        }
        let leads = |start: &Words, end: &Words| {
            let (mut seen, mut next) = (BTreeSet::new(), vec![start]);
            while let Some(at) = next.pop() {
                if seen.insert(at) {
                    next.extend(imports.iter().filter(|(from, _)| from == at).map(|(_, to)| to));
                }
            }
            seen.contains(end)
        };
        let file = |path| self.0[path].file.display();
        let in_circles = imports.iter().filter(|(from, to)| leads(to, from));
        in_circles.map(|(from, to)| format!("{} imports {}", file(from), file(to))).collect()
    }
}

impl Visit<'_> for Module {
    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.named.push(path.segments.iter().map(|part| part.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    fn visit_item_use(&mut self, used: &syn::ItemUse) {
        self.named.extend(leaves(&used.tree).into_iter().map(|(_, path)| path));
    }

    /// `pub(super)` imports nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}
}

/// Each name that a `use` brings in, with its path.
fn leaves(tree: &UseTree) -> Vec<(String, Words)> {
    match tree {
        UseTree::Name(leaf) => vec![(leaf.ident.to_string(), vec![leaf.ident.to_string()])],
        UseTree::Rename(leaf) => vec![(leaf.rename.to_string(), vec![leaf.ident.to_string()])],
        UseTree::Glob(_) => vec![("*".into(), Vec::new())],
        UseTree::Group(group) => group.items.iter().flat_map(leaves).collect(),
        UseTree::Path(step) => (leaves(&step.tree).into_iter())
            .map(|(name, rest)| (name, [vec![step.ident.to_string()], rest].concat()))
            .collect(),
    }
}

fn name_of(item: &Item) -> Option<String> {
    let name = match item {
        Item::Const(item) => &item.ident,
        Item::Enum(item) => &item.ident,
        Item::Fn(item) => &item.sig.ident,
        Item::Macro(item) => item.ident.as_ref()?,
        Item::Static(item) => &item.ident,
        Item::Struct(item) => &item.ident,
        Item::Trait(item) => &item.ident,
        Item::Type(item) => &item.ident,
        _ => return None,
    };
    Some(name.to_string())
}

fn roots_in(folder: &Path) -> Vec<PathBuf> {
    let mut roots = Vec::new();
    for path in files::list(folder).unwrap() {
        if path.ends_with("lib.rs") || path.ends_with("main.rs") {
            roots.push(path);
        } else if path.is_dir() && !NOT_OURS.iter().any(|name| path.ends_with(name)) {
            roots.extend(roots_in(&path));
        }
    }
    roots
}

#[test]
fn no_files_of_a_crate_import_each_other_in_a_circle() {
    let root = Workspace::find().unwrap().root;
    let roots = ["crates", "xtask"].map(|folder| roots_in(&root.join(folder))).concat();
    assert!(roots.contains(&root.join("xtask").join("web").join("src").join("lib.rs")));
    let circles: Vec<_> = roots.iter().flat_map(|root| Crate::read(root).circles()).collect();
    assert!(circles.is_empty(), "\n{}", circles.join("\n"));
}

#[test]
fn a_circle_is_found_through_a_re_export_and_a_path_in_a_function() {
    let folder = tempfile::tempdir().unwrap();
    let write = |file, text| files::write_text(&folder.path().join(file), text).unwrap();
    let circles = || Crate::read(&folder.path().join("lib.rs")).circles().len();
    write("lib.rs", "mod a; mod b; pub use b::*;");
    write("a.rs", "use crate::C; pub fn f() {}");
    write("b/mod.rs", "mod c; pub use c::C;");
    write("b/c.rs", "pub struct C; #[cfg(test)] mod tests { use crate::a; }");
    assert_eq!(circles(), 0);
    write("b/c.rs", "pub struct C; fn g() { super::super::a::f() }");
    assert_eq!(circles(), 2);
}
