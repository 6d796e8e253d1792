//! Declarations of functions, and the statements that leave a function or a loop.

use super::scope_stack::Meaning;
use super::{Checker, Declared, Name, Specified, built_ins};
use crate::op::BUILT_INS;
use crate::options::{MAX_VARIABLE_NUMBERS, Stage};
use crate::problem::{Cause, Problem, Result};
use crate::span::Span;
use crate::tree::{ExprId, Function, FunctionId, Statement};
use crate::types::{Base, Type};
use std::fmt::Write as _;

/// Whether nothing after these statements can run.
pub(crate) fn ends_in_jump(statements: &[Statement]) -> bool {
    match statements.last() {
        Some(Statement::Block(inner)) => ends_in_jump(inner),
        Some(Statement::Return(..) | Statement::Discard(_)) => true,
        Some(Statement::Break | Statement::Continue) => true,
        _ => false,
    }
}

/// A key that tells overloaded functions apart.
pub(super) fn signature(name: &str, types: &[Type]) -> String {
    let mut key = name.to_owned();
    for ty in types {
        let id = if let Base::Struct(id) = ty.base { id } else { 0 };
        _ = write!(key, " {}.{id}.{}", ty.base.name(), ty.array.unwrap_or(0));
    }
    key
}

impl Checker<'_> {
    pub fn declare_prototype(
        &mut self,
        name: Name,
        result: Specified,
        parameters: &[Declared],
    ) -> Result<()> {
        let id = self.declare_function(name, result, parameters)?;
        if std::mem::replace(&mut self.tree.functions[id].has_prototype, true) {
            return Err(self.redeclared(name, self.tree.functions[id].span));
        }
        Ok(())
    }

    pub fn begin_function(
        &mut self,
        name: Name,
        result: Specified,
        parameters: &[Declared],
    ) -> Result<()> {
        let id = self.declare_function(name, result, parameters)?;
        if self.tree.functions[id].body.is_some() {
            return Err(self.redeclared(name, self.tree.functions[id].span));
        }
        (self.function, self.counts_before) = (id, self.counts);
        self.tree.functions[id].span = name.span;
        // The parameters and the body share one scope.
        self.open_scope(2, name.span)?;
        for (at, parameter) in parameters.iter().enumerate() {
            self.bind(parameter.name, Meaning::Variable(self.tree.functions[id].parameters[at]))?;
        }
        Ok(())
    }

    pub fn end_function(&mut self, body: Vec<Statement>) -> Result<()> {
        self.close_scope();
        self.first_unclaimed = self.tree.expressions.len();
        let function = &mut self.tree.functions[self.function];
        function.body = Some(body);
        self.can_calls_discard |=
            function.name != "main" && self.counts.discards > self.counts_before.discards;
        let span = function.span;
        if function.result != Type::VOID && self.counts.returns == self.counts_before.returns {
            return Err(self.wrong_return(span));
        }
        Ok(())
    }

    /// Finds the function with this heading, or adds it.
    fn declare_function(
        &mut self,
        name: Name,
        result: Specified,
        declared: &[Declared],
    ) -> Result<FunctionId> {
        self.check_result(result)?;
        if name.text == "main" && (result.ty != Type::VOID || !declared.is_empty()) {
            return Err(Cause::BadMain.at(name.span));
        }
        let types: Vec<Type> = declared.iter().map(|it| it.specified.ty).collect();
        if let Some(&(_, function, forms)) = BUILT_INS.iter().find(|entry| entry.0 == name.text)
            && built_ins::result_of(forms, &types).is_some()
            && self.unavailable(name, function, types.len()).is_none()
        {
            return Err(Cause::BuiltInRedefined { name: name.text.into() }.at(name.span));
        }
        let mut parameters = Vec::new();
        for &parameter in declared {
            parameters.push(self.add_variable(parameter)?);
        }
        self.bind(name, Meaning::Function)?;
        let key = signature(name.text, &types);
        let Some(&id) = self.overloads.get(&*key) else {
            self.overloads.insert(key, self.tree.functions.len());
            self.tree.functions.push(Function {
                name: name.text.into(),
                result: result.ty,
                parameters,
                body: None,
                span: name.span,
                has_prototype: false,
                calls: Vec::new(),
                is_active: false,
            });
            return Ok(self.tree.functions.len() - 1);
        };
        let (function, variables) = (&mut self.tree.functions[id], &self.tree.variables);
        let mut pairs = function.parameters.iter().zip(declared);
        if function.result != result.ty
            || pairs.any(|(&old, new)| variables[old].storage != new.storage)
        {
            let line = self.lines.number(function.span);
            return Err(Cause::PrototypeDiffers { name: name.text.into(), line }.at(name.span));
        }
        if function.body.is_none() {
            function.parameters = parameters;
        }
        Ok(id)
    }

    fn check_result(&self, result: Specified) -> Result<()> {
        self.precision(result)?;
        let cause = if self.tree.has_array(result.ty) {
            Cause::WholeArray
        } else if self.tree.has_sampler(result.ty) {
            Cause::SamplerNotUniform
        } else if self.tree.size(result.ty) > MAX_VARIABLE_NUMBERS {
            Cause::TooLarge { limit: MAX_VARIABLE_NUMBERS }
        } else {
            return Ok(());
        };
        Err(cause.at(result.span))
    }

    fn wrong_return(&self, span: Span) -> Box<Problem> {
        let Function { name, result, .. } = &self.tree.functions[self.function];
        Cause::ReturnType { name: name.clone(), ty: self.tree.type_name(*result) }.at(span)
    }

    pub fn return_statement(&mut self, value: Option<ExprId>, span: Span) -> Result<Statement> {
        self.counts.returns += 1;
        let result = self.tree.functions[self.function].result;
        match value {
            Some(value) if result != Type::VOID => self.require(result, value)?,
            None if result == Type::VOID => {}
            _ => return Err(self.wrong_return(span)),
        }
        Ok(Statement::Return(value, span))
    }

    /// `break`, `continue` or `discard`.
    pub fn jump(&mut self, word: &str, span: Span) -> Result<Statement> {
        let cause = match word {
            "discard" if self.stage == Stage::Vertex => {
                Cause::OtherStage { name: word.into(), stage: Stage::Fragment }
            }
            "discard" => {
                self.counts.discards += 1;
                return Ok(Statement::Discard(span));
            }
            "break" if self.open_loops == 0 => Cause::OutsideLoop { word: "break" },
            "break" => {
                self.counts.breaks += 1;
                return Ok(Statement::Break);
            }
            _ if self.open_loops == 0 => Cause::OutsideLoop { word: "continue" },
            _ => return Ok(Statement::Continue),
        };
        Err(cause.at(span))
    }
}
