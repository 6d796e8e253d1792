//! Operators and assignments.

use super::{Checker, Name, keywords};
use crate::op::Op;
use crate::options::Stage;
use crate::problem::{Cause, Problem, Result};
use crate::span::Span;
use crate::tree::{ExprId, ExprKind, Storage};
use crate::types::{Base, Scalar, Type};

fn is_numeric(ty: Type) -> bool {
    matches!(ty.scalar(), Some(Scalar::Int | Scalar::Float))
}

/// What an operator gives for these types, if it takes them.
fn result_of(op: Op, a: Type, b: Type) -> Option<Type> {
    let is_scalar = |ty: Type| ty.base.components() == 1;
    match op {
        Op::Equal | Op::NotEqual => (a == b && a != Type::VOID).then_some(Type::BOOL),
        _ if !is_numeric(a) || a.scalar() != b.scalar() => None,
        _ if op.is_comparison() => (a == b && is_scalar(a)).then_some(Type::BOOL),
        _ if a == b || is_scalar(b) => Some(a),
        _ if is_scalar(a) => Some(b),
        _ => match (op, a.base, b.base) {
            (Op::Multiply, Base::Matrix(m), Base::Vector(_, n)) if m == n => Some(b),
            (Op::Multiply, Base::Vector(_, n), Base::Matrix(m)) if m == n => Some(a),
            _ => None,
        },
    }
}

fn op_named(symbol: &str) -> Option<Op> {
    use Op::*;
    let all = [
        Add,
        Subtract,
        Multiply,
        Divide,
        Less,
        Greater,
        LessOrEqual,
        GreaterOrEqual,
        Equal,
        NotEqual,
    ];
    all.into_iter().find(|op| op.symbol() == symbol)
}

impl Checker<'_> {
    pub fn unary(&mut self, op: Op, span: Span, operand: ExprId) -> Result<ExprId> {
        let ty = self.ty(operand);
        if !(if op == Op::Not { ty == Type::BOOL } else { is_numeric(ty) }) {
            return Err(self.bad_operands(Name { text: op.symbol(), span }, &[operand]));
        }
        self.apply(op, vec![operand], ty, span)
    }

    /// `++` or `--`.
    pub fn step(&mut self, name: Name, target: ExprId, is_postfix: bool) -> Result<ExprId> {
        self.require_assignable(target)?;
        if !is_numeric(self.ty(target)) {
            return Err(self.bad_operands(name, &[target]));
        }
        let op = if name.text == "++" { Op::Add } else { Op::Subtract };
        self.add(ExprKind::Step { op, is_postfix }, vec![target], self.ty(target), name.span)
    }

    pub fn binary(&mut self, name: Name, a: ExprId, b: ExprId) -> Result<ExprId> {
        let logical = match name.text {
            "," if !self.tree.expressions[a].has_effects => return Ok(self.stands_for(b, &[a])),
            "," => return self.add(ExprKind::Sequence, vec![a, b], self.ty(b), name.span),
            "&&" => ExprKind::And,
            "||" => ExprKind::Or,
            "^^" => ExprKind::Apply(Op::Xor),
            symbol => {
                let Some(op) = op_named(symbol) else {
                    return Err(keywords::foreign(symbol)
                        .map_or_else(|| self.bad_operands(name, &[a, b]), |it| it.at(name.span)));
                };
                let ty = self.binary_type(op, name, a, b)?;
                return self.apply(op, vec![a, b], ty, name.span);
            }
        };
        self.condition(a)?;
        self.condition(b)?;
        self.add_folded(logical, vec![a, b], Type::BOOL, name.span)
    }

    fn binary_type(&self, op: Op, name: Name, a: ExprId, b: ExprId) -> Result<Type> {
        let (left, right) = (self.ty(a), self.ty(b));
        self.require_no_array(a)?;
        match result_of(op, left, right) {
            Some(ty) if !self.tree.has_sampler(left) => Ok(ty),
            None if result_of(op, left.as_floats(), right.as_floats()).is_some() => {
                Err(self.int_for_float(if left.scalar() == Some(Scalar::Int) { a } else { b }))
            }
            _ => Err(self.bad_operands(name, &[a, b])),
        }
    }

    fn bad_operands(&self, name: Name, operands: &[ExprId]) -> Box<Problem> {
        let is_vector = |&id: &ExprId| matches!(self.ty(id).base, Base::Vector(_, 2..));
        let instead = match name.text {
            _ if !operands.iter().all(is_vector) => None,
            "<" => Some("all(lessThan(a, b))"),
            ">" => Some("all(greaterThan(a, b))"),
            "<=" => Some("all(lessThanEqual(a, b))"),
            ">=" => Some("all(greaterThanEqual(a, b))"),
            "!" => Some("not(a)"),
            _ => None,
        };
        Cause::BadOperands { op: name.text.into(), types: self.type_names(operands), instead }
            .at(name.span)
    }

    /// `=`, `+=` and the like.
    pub fn assign(&mut self, name: Name, target: ExprId, value: ExprId) -> Result<ExprId> {
        self.require_assignable(target)?;
        let (op, ty) = (op_named(&name.text[..name.text.len() - 1]), self.ty(target));
        self.require_no_array(target)?;
        match op {
            Some(_) if ty == Type::INT && self.ty(value) == Type::FLOAT => {
                self.require(ty, value)?
            }
            Some(op) if self.binary_type(op, name, target, value)? != ty => {
                return Err(self.bad_operands(name, &[target, value]));
            }
            Some(_) => {}
            None if self.tree.has_sampler(ty) => {
                return Err(self.bad_operands(name, &[target, value]));
            }
            None => self.require(ty, value)?,
        }
        self.add(ExprKind::Assign(op), vec![target, value], ty, name.span)
    }

    pub fn select(&mut self, condition: ExprId, then: ExprId, otherwise: ExprId) -> Result<ExprId> {
        self.condition(condition)?;
        let ty = self.ty(then);
        if ty != self.ty(otherwise) && ty.as_floats() == self.ty(otherwise) {
            return Err(self.int_for_float(then));
        }
        self.require(ty, otherwise)?;
        if ty.scalar().is_none() && ty != Type::VOID {
            let name = Name { text: "?:", span: self.span(condition).to(self.span(otherwise)) };
            return Err(self.bad_operands(name, &[then, otherwise]));
        }
        let parts = vec![condition, then, otherwise];
        match self.tree.constant(condition) {
            Some(value) => {
                Ok(self.stands_for(if value[0] != 0.0 { then } else { otherwise }, &parts))
            }
            None => self.add(ExprKind::Select, parts, ty, self.span(condition)),
        }
    }

    pub(super) fn require_no_array(&self, id: ExprId) -> Result<()> {
        if self.tree.has_array(self.ty(id)) {
            Err(Cause::WholeArray.at(self.span(id)))
        } else {
            Ok(())
        }
    }

    /// Checks that something may be assigned to, and notes that it is.
    pub(super) fn require_assignable(&mut self, id: ExprId) -> Result<()> {
        let mut expr = &self.tree.expressions[id];
        let variable = loop {
            match expr.kind {
                ExprKind::Variable(variable) => break &mut self.tree.variables[variable],
                ExprKind::Swizzle(picks) => {
                    let picks = &picks[..expr.ty.base.components()];
                    if (1..picks.len()).any(|at| picks[..at].contains(&picks[at])) {
                        return Err(Cause::NotAssignable.at(expr.span));
                    }
                }
                ExprKind::Field(_) | ExprKind::Index => {}
                _ => {
                    let name = expr.span.of(self.text);
                    let is_constant = self.look_up(name).is_some();
                    let read_only = Cause::ReadOnly { name: name.into(), qualifier: "const" };
                    return Err(
                        if is_constant { read_only } else { Cause::NotAssignable }.at(expr.span)
                    );
                }
            }
            expr = &self.tree.expressions[expr.operands[0]];
        };
        variable.is_assigned = true;
        let name = || variable.name.clone();
        let cause = match variable.storage {
            Storage::LoopIndex => Cause::LoopIndexAssigned { index: name() },
            Storage::Varying if self.stage == Stage::Vertex => return Ok(()),
            Storage::BuiltInInput => Cause::ReadOnly { name: name(), qualifier: "in" },
            storage @ (Storage::Attribute
            | Storage::Uniform
            | Storage::Varying
            | Storage::ConstIn) => Cause::ReadOnly { name: name(), qualifier: storage.keyword() },
            _ => return Ok(()),
        };
        Err(cause.at(expr.span))
    }
}
