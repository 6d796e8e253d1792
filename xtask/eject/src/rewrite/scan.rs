//! Finds a program's functions and calls, and which expressions are the context or the page.
//!
//! There is no type checker here. A variable, a field or a function's result is known by the type
//! that it is declared with, or by what it is set to.

use super::dollars::without_dollars;
use super::facts::{Argument, Call, Facts, Function, Kind, Parameter, Path};
use super::source::{File, Range, last_name, range};
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use std::collections::BTreeMap;
use syn::parse::Parser;
use syn::visit::{self, Visit};
use syn::{Expr, FnArg, Pat, Type};

type Kinds = BTreeMap<String, Kind>;

/// What is known across the whole program.
#[derive(Default)]
struct Declared {
    types: Kinds,
    /// Fields, and functions by their results.
    members: Kinds,
    /// Every parameter's name, for a closure's or a pattern's variable that has no type.
    usual: Kinds,
    /// For each macro, what its uses give it at each position.
    macros: BTreeMap<(String, usize), Kind>,
}

/// The facts of each file.
pub fn find(files: &[File]) -> Vec<Facts> {
    let types = [("Gl".into(), Kind::Gl), ("Page".into(), Kind::Page)].into();
    let mut declared = Declared { types, ..Declared::default() };
    let mut scan = |file| {
        let mut scan = Scan {
            file,
            declared: &mut declared,
            facts: Facts::default(),
            scope: Scope::default(),
            is_in_trait: false,
        };
        scan.visit_file(&file.syntax);
        scan.facts
    };
    // A thing can be used above its declaration. Aliases need one round, and members another.
    files.iter().chain(files).for_each(|file| drop(scan(file)));
    files.iter().map(scan).collect()
}

struct Scan<'a> {
    file: &'a File,
    declared: &'a mut Declared,
    facts: Facts,
    scope: Scope,
    is_in_trait: bool,
}

#[derive(Clone, Default)]
struct Scope {
    variables: Kinds,
    body: Range,
    is_closure: bool,
    in_macro: Option<String>,
}

impl Scan<'_> {
    fn kind_of_type(&self, ty: &Type) -> Option<Kind> {
        match ty {
            Type::Path(ty) => self.declared.types.get(&last_name(&ty.path)).copied(),
            Type::Reference(ty) => self.kind_of_type(&ty.elem),
            _ => None,
        }
    }

    fn kind_of(&self, expr: &Expr) -> Option<Kind> {
        let member = |name: &str| self.declared.members.get(name).copied();
        match expr {
            Expr::Path(e) => self.scope.variables.get(&e.path.get_ident()?.to_string()).copied(),
            Expr::Field(e) => member(self.file.of(&e.member)),
            Expr::MethodCall(e) if e.args.is_empty() => member(&format!("{}()", e.method)),
            Expr::Paren(e) => self.kind_of(&e.expr),
            Expr::Reference(e) => self.kind_of(&e.expr),
            Expr::Unary(e) => self.kind_of(&e.expr),
            _ => None,
        }
    }

    /// In a macro's definition, the `$` was taken off before parsing.
    fn range_of(&self, expr: &Expr) -> Range {
        let Range { start, end } = range(expr);
        start - usize::from(self.file.text[..start].ends_with('$'))..end
    }

    fn argument(&self, expr: &Expr) -> Argument {
        let is_simple = matches!(expr, Expr::Path(_) | Expr::Field(_) | Expr::Index(_));
        Argument { kind: self.kind_of(expr), range: self.range_of(expr), is_simple }
    }

    fn bind(&mut self, pat: &Pat, kind: Option<Kind>) -> Parameter {
        let mut name = None;
        match pat {
            Pat::Type(typed) => {
                let inner = self.bind(&typed.pat, self.kind_of_type(&typed.ty));
                return Parameter { whole: range(pat), ..inner };
            }
            Pat::Ident(variable) => {
                let text = variable.ident.to_string();
                match kind {
                    Some(kind) => self.scope.variables.insert(text.clone(), kind),
                    None => self.scope.variables.remove(&text),
                };
                name = Some((text, range(&variable.ident)));
            }
            _ => self.visit_pat(pat),
        }
        Parameter { kind, whole: range(pat), name }
    }

    fn function(&mut self, signature: &syn::Signature, body: Option<&syn::Block>) {
        let scope = Scope { body: body.map_or(0..0, range), ..Scope::default() };
        let outer = std::mem::replace(&mut self.scope, scope);
        visit::visit_signature(self, signature);
        let mut parameters = Vec::new();
        for input in &signature.inputs {
            if let FnArg::Typed(typed) = input {
                let parameter = self.bind(&typed.pat, self.kind_of_type(&typed.ty));
                if let (Some(kind), Some((name, _))) = (parameter.kind, &parameter.name) {
                    self.declared.usual.insert(name.clone(), kind);
                }
                parameters.push(Parameter { whole: range(input), ..parameter });
            }
        }
        let (name, mut result) = (signature.ident.to_string(), 0..0);
        if let syn::ReturnType::Type(_, ty) = &signature.output {
            result = range(ty);
            self.declared.members.extend(self.kind_of_type(ty).map(|k| (format!("{name}()"), k)));
        }
        let (has_self, is_fixed) = (signature.receiver().is_some(), self.is_in_trait);
        let function = Function {
            name,
            has_self,
            is_fixed,
            parameters,
            result,
            body: self.scope.body.clone(),
        };
        self.facts.functions.push(function);
        body.inspect(|body| self.visit_block(body));
        self.scope = outer;
    }

    /// `kinds` are those of the parameters, where the place of the closure tells them.
    fn closure(&mut self, closure: &syn::ExprClosure, kinds: &[Kind]) {
        let outer = self.scope.clone();
        self.scope.is_closure = true;
        let mut parameters = Vec::new();
        for (index, input) in closure.inputs.iter().enumerate() {
            self.visit_pat(input);
            let kind = kinds.get(index).or(self.declared.usual.get(self.file.of(input)));
            parameters.push(self.bind(input, kind.copied()));
        }
        if !kinds.is_empty() {
            let (name, body) = (String::new(), range(&closure.body));
            let function =
                Function { name, has_self: false, is_fixed: true, parameters, result: 0..0, body };
            self.facts.functions.push(function);
        }
        self.visit_return_type(&closure.output);
        self.visit_expr(&closure.body);
        self.scope = outer;
    }

    fn call<'e>(&mut self, expr: &Expr, name: String, arguments: impl Iterator<Item = &'e Expr>) {
        let (module, receiver, parentheses) = match expr {
            Expr::MethodCall(e) => (None, Some(self.argument(&e.receiver)), &e.paren_token),
            Expr::Call(e) => {
                let module = self.file.of(&e.func).rsplit("::").nth(1).map(Into::into);
                (module, None, &e.paren_token)
            }
            _ => return,
        };
        self.facts.calls.push(Call {
            name,
            whole: self.range_of(expr),
            module,
            receiver,
            inside: parentheses.span.open().byte_range().end,
            arguments: arguments.map(|argument| self.argument(argument)).collect(),
            is_in_closure: self.scope.is_closure,
            in_macro: self.scope.in_macro.clone(),
        });
    }

    /// Reads each rule's body as code, with its variables as they are at the macro's uses.
    fn macro_rules(&mut self, name: &str, rules: TokenStream) {
        let groups = rules.into_iter().filter_map(|token| match token {
            TokenTree::Group(group) => Some(group),
            _ => None,
        });
        for [matcher, body] in groups.collect::<Vec<_>>().as_chunks().0 {
            let outer = self.scope.clone();
            self.scope.in_macro = Some(name.into());
            let words = self.file.words_in(&matcher.span().byte_range()).iter();
            for (position, word) in words.filter(|word| word.after.ends_with('$')).enumerate() {
                let kind = self.declared.macros.get(&(name.into(), position));
                self.scope.variables.extend(kind.map(|&kind| (word.name.clone(), kind)));
            }
            let statements = syn::Block::parse_within.parse2(without_dollars(body.stream()));
            statements.iter().flatten().for_each(|statement| self.visit_stmt(statement));
            self.scope = outer;
        }
    }
}

impl Visit<'_> for Scan<'_> {
    fn visit_item(&mut self, item: &syn::Item) {
        let is_trait = matches!(item, syn::Item::Trait(_))
            || matches!(item, syn::Item::Impl(block) if block.trait_.is_some());
        let outer = std::mem::replace(&mut self.is_in_trait, is_trait);
        match item {
            syn::Item::Fn(f) => self.function(&f.sig, Some(&f.block)),
            syn::Item::Macro(syn::ItemMacro { ident: Some(name), mac, .. }) => {
                self.macro_rules(&name.to_string(), mac.tokens.clone());
            }
            _ => visit::visit_item(self, item),
        }
        if let syn::Item::Type(alias) = item {
            let kind = self.kind_of_type(&alias.ty);
            self.declared.types.extend(kind.map(|kind| (alias.ident.to_string(), kind)));
        }
        self.is_in_trait = outer;
    }

    fn visit_impl_item_fn(&mut self, f: &syn::ImplItemFn) {
        self.function(&f.sig, Some(&f.block));
    }

    fn visit_trait_item_fn(&mut self, f: &syn::TraitItemFn) {
        self.function(&f.sig, f.default.as_ref());
    }

    fn visit_fields(&mut self, fields: &syn::Fields) {
        for (index, field) in fields.iter().enumerate() {
            let name = field.ident.as_ref().map_or(index.to_string(), ToString::to_string);
            if let Some(kind) = self.kind_of_type(&field.ty) {
                self.declared.members.insert(name.clone(), kind);
                self.facts
                    .fields
                    .extend(field.ident.is_some().then(|| Path { name, range: range(field) }));
            }
        }
        visit::visit_fields(self, fields);
    }

    fn visit_field_value(&mut self, field: &syn::FieldValue) {
        let name = self.file.of(&field.member).to_owned();
        match &field.expr {
            Expr::Closure(start) if name == "start" => self.closure(start, &[Kind::Gl, Kind::Page]),
            value => self.visit_expr(value),
        }
        if self.kind_of(&field.expr).is_some() {
            self.facts.fields.push(Path { name, range: range(field) });
        }
    }

    fn visit_field_pat(&mut self, field: &syn::FieldPat) {
        let name = self.file.of(&field.member);
        self.facts.read_fields.push(name.into());
        self.bind(&field.pat, self.declared.members.get(name).copied());
    }

    /// A variable in a tuple or an `Option` is known only by having the usual name.
    fn visit_pat_ident(&mut self, variable: &syn::PatIdent) {
        let name = variable.ident.to_string();
        match self.declared.usual.get(&name) {
            Some(&kind) => self.scope.variables.insert(name, kind),
            None => self.scope.variables.remove(&name),
        };
    }

    fn visit_block(&mut self, block: &syn::Block) {
        let outer = self.scope.variables.clone();
        visit::visit_block(self, block);
        self.scope.variables = outer;
    }

    fn visit_local(&mut self, local: &syn::Local) {
        let value = local.init.as_ref().inspect(|init| self.visit_local_init(init));
        let kind = value.and_then(|init| self.kind_of(&init.expr));
        // `let gl = self.context.unwrap()` can only be known by its name.
        let usual = self.declared.usual.get(self.file.of(&local.pat)).copied();
        let usual = usual.filter(|_| ["gl", "page"].contains(&self.file.of(&local.pat)));
        self.visit_pat(&local.pat);
        let Some((name, _)) = self.bind(&local.pat, kind.or(usual)).name else { return };
        self.facts.variables.push(Path { name: name.clone(), range: range(local) });
        if kind.is_some() {
            self.facts.aliases.push((Path { name, range: range(local) }, self.scope.body.clone()));
        }
    }

    fn visit_type_path(&mut self, ty: &syn::TypePath) {
        let names: Vec<_> = ty.path.segments.iter().map(|part| part.ident.to_string()).collect();
        self.facts.types.push(Path { name: names.join("::"), range: range(ty) });
        visit::visit_type_path(self, ty);
    }

    fn visit_expr(&mut self, expr: &Expr) {
        match expr {
            Expr::MethodCall(e) => {
                self.call(expr, e.method.to_string(), e.args.iter());
                if let (true, Some(Expr::Closure(start))) = (e.method == "run", e.args.first()) {
                    self.visit_expr(&e.receiver);
                    return self.closure(start, &[Kind::Gl, Kind::Page]);
                }
            }
            Expr::Call(e) => {
                if let Expr::Path(function) = &*e.func {
                    self.call(expr, last_name(&function.path), e.args.iter());
                    self.visit_path(&function.path);
                    return e.args.iter().for_each(|argument| self.visit_expr(argument));
                }
            }
            Expr::Path(_) => {
                self.facts.paths.push(Path { name: self.file.of(expr).into(), range: range(expr) });
            }
            Expr::Field(e) => self.facts.read_fields.push(self.file.of(&e.member).into()),
            Expr::Closure(closure) => return self.closure(closure, &[]),
            _ => {}
        }
        visit::visit_expr(self, expr);
    }

    /// Most macros take expressions, as `println!` and `vec!` do, or items, as `thread_local!` does.
    fn visit_macro(&mut self, used: &syn::Macro) {
        let name = last_name(&used.path);
        self.facts.macros.push(Path { name: name.clone(), range: range(used) });
        let list = Group::new(Delimiter::Bracket, used.tokens.clone());
        match syn::parse2::<Expr>(TokenTree::from(list).into()) {
            Ok(Expr::Array(list)) => {
                for (position, argument) in list.elems.iter().enumerate() {
                    let kind = self.kind_of(argument);
                    self.declared.macros.extend(kind.map(|kind| ((name.clone(), position), kind)));
                    self.visit_expr(argument);
                }
            }
            _ => {
                let statements = syn::Block::parse_within.parse2(used.tokens.clone());
                statements.iter().flatten().for_each(|statement| self.visit_stmt(statement));
            }
        }
    }
}
