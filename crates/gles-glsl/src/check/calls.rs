//! Calls of constructors, of built-in functions and of the shader's own.

use super::functions::signature;
use super::scope_stack::Meaning;
use super::{Checker, Name, built_ins};
use crate::op::{BUILT_INS, BuiltIn, Op};
use crate::problem::{Cause, Problem, Result};
use crate::span::Span;
use crate::tree::{ExprId, ExprKind, FunctionId};
use crate::types::{Base, Type};

impl Checker<'_> {
    pub fn call(&mut self, name: Name, arguments: Vec<ExprId>, span: Span) -> Result<ExprId> {
        if let Some(base) = self.type_named(name.text) {
            self.check_constructor(Type::of(base), &arguments, span)?;
            return self.apply(Op::Construct, arguments, Type::of(base), span);
        }
        let types: Vec<Type> = arguments.iter().map(|&id| self.ty(id)).collect();
        let meaning = self.look_up(name.text);
        if let Some(Meaning::Variable(_)) = meaning {
            return Err(Cause::NotAFunction { name: name.text.into() }.at(name.span));
        }
        if let Some(&id) = meaning.and_then(|_| self.overloads.get(&*signature(name.text, &types)))
        {
            return self.call_own(id, arguments, span);
        }
        let built_in = BUILT_INS.iter().find(|entry| entry.0 == name.text);
        if let Some(&(_, function, forms)) = built_in
            && let Some(ty) = built_ins::result_of(forms, &types)
        {
            if let Some(cause) = self.unavailable(name, function, types.len()) {
                return Err(cause.at(name.span));
            }
            let is_constant = self.tree.constant(arguments[0]).is_some();
            return match function {
                BuiltIn::Math(function) => self.apply(Op::Math(function), arguments, ty, span),
                BuiltIn::Texture(lookup) => {
                    self.add(ExprKind::Texture(lookup), arguments, ty, span)
                }
                BuiltIn::Derivative(_) if is_constant => {
                    self.constant(ty, [0.0; 4][..ty.base.components()].into(), span)
                }
                BuiltIn::Derivative(axis) => {
                    self.add(ExprKind::Derivative(axis), arguments, ty, span)
                }
            };
        }
        if meaning.is_none() && built_in.is_none() {
            return Err(self.undeclared(name));
        }
        Err(self.no_such_form(name, built_in.map(|entry| entry.2), &arguments, &types))
    }

    fn call_own(&mut self, id: FunctionId, arguments: Vec<ExprId>, span: Span) -> Result<ExprId> {
        for (at, &argument) in arguments.iter().enumerate() {
            if self.tree.variables[self.tree.functions[id].parameters[at]].storage.is_output() {
                self.require_assignable(argument)?;
            }
        }
        self.counts.calls += 1;
        if !self.is_global() {
            self.tree.functions[self.function].calls.push((id, span));
        }
        self.add(ExprKind::Call(id), arguments, self.tree.functions[id].result, span)
    }

    fn no_such_form(
        &self,
        name: Name,
        built_in: Option<&str>,
        arguments: &[ExprId],
        given: &[Type],
    ) -> Box<Problem> {
        let floats: Vec<Type> = given.iter().map(|ty| ty.as_floats()).collect();
        let mut forms = Vec::new();
        if let Some(built_in) = built_in {
            if built_ins::result_of(built_in, &floats).is_some()
                && let Some(at) = (0..given.len()).find(|&at| given[at] != floats[at])
            {
                return self.int_for_float(arguments[at]);
            }
            forms.push(built_ins::describe(name.text, built_in, given));
        }
        for function in self.tree.functions.iter().filter(|it| it.name == name.text).take(8) {
            let wanted: Vec<Type> =
                function.parameters.iter().map(|&id| self.tree.variables[id].ty).collect();
            let mut wrong = (0..given.len()).filter(|&at| wanted.get(at) != Some(&given[at]));
            if wanted.len() == given.len()
                && wrong.clone().all(|at| wanted[at] == floats[at])
                && let Some(at) = wrong.next()
            {
                return self.int_for_float(arguments[at]);
            }
            let names: Vec<String> = wanted.iter().map(|&ty| self.tree.type_name(ty)).collect();
            forms.push(format!("{}({})", name.text, names.join(", ")));
        }
        let (given, forms) = (self.type_names(arguments), forms.join("\n"));
        Cause::NoSuchForm { name: name.text.into(), given, forms }.at(name.span)
    }

    fn check_constructor(&self, ty: Type, arguments: &[ExprId], span: Span) -> Result<()> {
        let name = || self.tree.type_name(ty);
        let bad = || {
            Err(Cause::BadConstructor { ty: name(), given: self.type_names(arguments) }.at(span))
        };
        if let Some(it) = self.tree.struct_of(ty) {
            if it.has_sampler {
                return bad();
            }
            if it.fields.len() != arguments.len() {
                let types: Vec<String> =
                    it.fields.iter().take(20).map(|field| self.tree.type_name(field.ty)).collect();
                let forms = format!("{}({})", it.name, types.join(", "));
                return Err(Cause::NoSuchForm {
                    name: name(),
                    given: self.type_names(arguments),
                    forms,
                }
                .at(span));
            }
            return it
                .fields
                .iter()
                .zip(arguments)
                .try_for_each(|(it, &id)| self.require(it.ty, id));
        }
        if ty.scalar().is_none() || arguments.iter().any(|&id| self.ty(id).scalar().is_none()) {
            return bad();
        }
        let is_matrix = |ty: Type| matches!(ty.base, Base::Matrix(_));
        if is_matrix(ty) && arguments.iter().any(|&id| is_matrix(self.ty(id))) {
            return if arguments.len() == 1 { Ok(()) } else { bad() };
        }
        let size = |&id: &ExprId| self.ty(id).base.components();
        let (wanted, given) = (ty.base.components(), arguments.iter().map(size).sum());
        // The last argument may have components to spare, but must be needed.
        let before_last = given - arguments.last().map_or(0, size);
        if given != 1 && (given < wanted || before_last >= wanted) {
            return Err(Cause::ComponentCount { ty: name(), wanted, given }.at(span));
        }
        Ok(())
    }
}
