//! What the host offers, read from its source. A new `Page` method, or a function that stands in
//! for one of `gl`'s, needs only to be written in `template/host.rs`.

use super::facts::Kind;
use super::needs::Needs;
use super::program::{Program, Refusals};
use super::source::{File, Range, Texts, Word, is_within, range};
use std::collections::{BTreeMap, BTreeSet};
use syn::{ImplItem, Item, Visibility};

pub const PATH: &str = "src/host.rs";
const SOURCE: &str = include_str!("../../template/host.rs");

/// Kept though the program doesn't use them, since the next thing that it does often will.
const ALWAYS: [&str; 2] = ["init_shaders", "request_animation_frames"];

pub struct Host {
    source: Program,
    pub page_methods: BTreeSet<String>,
    pub functions: BTreeMap<String, Function>,
    /// Its public types and constants.
    pub names: BTreeSet<String>,
}

pub struct Function {
    pub takes_gl: bool,
    pub is_unsafe: bool,
}

impl Host {
    pub fn read(needs: &Needs) -> Result<Self, Refusals> {
        let source = Program::parse(&Texts::from([(PATH.into(), needs.select(SOURCE))]))?;
        let (mut page_methods, mut functions, mut names) =
            <(BTreeSet<_>, BTreeMap<_, _>, BTreeSet<_>)>::default();
        let (file, is_public) = (&source.files[0], |vis: &_| matches!(vis, Visibility::Public(_)));
        for item in &file.syntax.items {
            match item {
                Item::Fn(f) if is_public(&f.vis) => {
                    let takes_gl = file.mentions("gl", &range(&f.sig)).next().is_some();
                    let is_unsafe = matches!(f.sig.safety, syn::Safety::Unsafe(_));
                    let function = Function { takes_gl, is_unsafe };
                    functions.insert(f.sig.ident.to_string(), function);
                }
                Item::Impl(block) if file.of(&block.self_ty) == "Page" => {
                    page_methods.extend(block.items.iter().filter_map(|item| match item {
                        ImplItem::Fn(f) if is_public(&f.vis) => Some(f.sig.ident.to_string()),
                        _ => None,
                    }));
                }
                Item::Const(syn::ItemConst { vis, ident, .. })
                | Item::Struct(syn::ItemStruct { vis, ident, .. })
                | Item::Enum(syn::ItemEnum { vis, ident, .. })
                | Item::Type(syn::ItemType { vis, ident, .. })
                    if is_public(vis) =>
                {
                    names.insert(ident.to_string());
                }
                _ => {}
            }
        }
        Ok(Self { source, page_methods, functions, names })
    }

    /// Its text, without the parts that `program` has no use for.
    pub fn text_for(self, program: &Program) -> Result<String, Refusals> {
        let calls = program.calls().filter(|call| !call.is_on(Kind::Gl)).map(|call| &*call.name);
        let names =
            program.words().map(|word| &*word.name).filter(|name| self.names.contains(*name));
        let used: BTreeSet<_> = calls.chain(names).chain(ALWAYS).collect();
        let trimmed = self.source.repeat(|_, file, _, edits| {
            for (name, ranges) in parts(file).iter().filter(|(name, _)| !used.contains(&***name)) {
                // `gl.tex_image_2d` is glow's method, and no use of the host's function.
                let is_use = |word: &Word| {
                    let is_ours =
                        word.is_bare() || file.text[..word.range.start].ends_with("self.");
                    word.name == *name
                        && is_ours
                        && !ranges.iter().any(|own| is_within(&word.range, own))
                };
                if !file.words.iter().any(is_use) {
                    ranges.iter().for_each(|range| edits.remove_lines(file, range));
                }
            }
        })?;
        // A heading with nothing under it goes too.
        let sections = trimmed.files[0].text.split("\n// ");
        Ok(sections
            .filter(|section| section.trim().contains('\n'))
            .collect::<Vec<_>>()
            .join("\n// "))
    }
}

/// Where each constant, function, method and struct stands. A struct includes its `impl` blocks.
fn parts(file: &File) -> BTreeMap<String, Vec<Range>> {
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    let mut add = |name: String, range| parts.entry(name).or_default().push(range);
    for item in &file.syntax.items {
        match item {
            Item::Const(syn::ItemConst { ident, .. })
            | Item::Struct(syn::ItemStruct { ident, .. })
            | Item::Fn(syn::ItemFn { sig: syn::Signature { ident, .. }, .. }) => {
                add(ident.to_string(), range(item))
            }
            Item::Impl(block)
                if block.trait_.is_none() && !file.of(&block.self_ty).contains('<') =>
            {
                add(file.of(&block.self_ty).into(), range(item));
                for method in &block.items {
                    if let ImplItem::Fn(f) = method {
                        add(f.sig.ident.to_string(), range(f));
                    }
                }
            }
            _ => {}
        }
    }
    parts
}
