//! The one kind of loop that WebGL has, and whether a loop ends.

use super::{Checker, Counts, Declared};
use crate::evaluate::{arithmetic, compare};
use crate::op::Op;
use crate::problem::{Cause, Result};
use crate::span::Span;
use crate::tree::{Expr, ExprId, ExprKind, Loop, Storage, VariableId};
use crate::types::Type;

impl Checker<'_> {
    /// Declares a loop's index, and gives its first value.
    pub fn loop_index(&mut self, declared: Declared, value: ExprId) -> Result<(VariableId, f64)> {
        let index = self.declare_variable(declared, Some(value))?;
        match self.constant_expression(value) {
            _ if ![Type::INT, Type::FLOAT].contains(&declared.specified.ty) => {
                Err(Cause::LoopStart.at(declared.specified.span))
            }
            Some(start) => Ok((index, start[0])),
            None => Err(Cause::LoopStart.at(self.span(value))),
        }
    }

    /// The expression, if its first operand is the index.
    fn about_index(&self, index: VariableId, id: Option<ExprId>) -> Option<&Expr> {
        let expr = &self.tree.expressions[id?];
        let first = &self.tree.expressions[*expr.operands.first()?];
        matches!(first.kind, ExprKind::Variable(variable) if variable == index).then_some(expr)
    }

    /// `next` is the token after the condition, which is blamed if there is none.
    pub fn loop_condition(
        &self,
        index: VariableId,
        condition: Option<ExprId>,
        next: Span,
    ) -> Result<(Op, f64)> {
        let name = || self.tree.variables[index].name.clone();
        match self.about_index(index, condition) {
            Some(Expr { kind: ExprKind::Apply(op), operands, .. }) if op.is_comparison() => {
                match self.constant_expression(operands[1]) {
                    Some(bound) => Ok((*op, bound[0])),
                    None => Err(Cause::LoopBound { index: name() }.at(self.span(operands[1]))),
                }
            }
            _ => Err(Cause::LoopCondition { index: name() }
                .at(condition.map_or(next, |id| self.span(id)))),
        }
    }

    /// What each turn adds to the index, which nothing else may change from here on.
    pub fn loop_step(
        &mut self,
        index: VariableId,
        step: Option<ExprId>,
        next: Span,
    ) -> Result<f64> {
        let change = self.about_index(index, step).and_then(|expr| match expr.kind {
            ExprKind::Step { op, .. } => Some((op, 1.0)),
            ExprKind::Assign(Some(op @ (Op::Add | Op::Subtract))) => {
                Some((op, self.constant_expression(expr.operands[1])?[0]))
            }
            _ => None,
        });
        let span = step.map_or(next, |id| self.span(id));
        let index = &mut self.tree.variables[index];
        let (op, amount) =
            change.ok_or_else(|| Cause::LoopStep { index: index.name.clone() }.at(span))?;
        index.storage = Storage::LoopIndex;
        Ok(arithmetic(op, index.ty == Type::INT, 0.0, amount))
    }

    pub fn begin_loop(&mut self) -> Counts {
        self.open_loops += 1;
        self.counts
    }

    pub fn end_loop(&mut self, before: Counts, it: &mut Loop) {
        let Counts { breaks, returns, discards, calls } = self.counts;
        it.has_exit =
            (breaks, returns, discards) != (before.breaks, before.returns, before.discards);
        it.has_call = calls > before.calls;
        self.counts.breaks = before.breaks;
        self.open_loops -= 1;
    }
}

/// Whether the condition holds for ever. An int that would have to wrap round counts as that.
/// Only `!=` on a float has to be tried turn by turn, which uses up `turns`.
pub(super) fn never_fails(it: &Loop, is_int: bool, turns: &mut usize) -> bool {
    let Loop { start, comparison, bound, step, .. } = *it;
    let after = |value| arithmetic(Op::Add, is_int, value, step);
    if !compare(comparison, start, bound) || !compare(comparison, after(start), bound) {
        return false;
    }
    let is_heading_away =
        |value: f64| step == 0.0 || (bound - value) * step < 0.0 || bound.is_nan();
    if after(start) == start || is_heading_away(start) {
        return true;
    }
    if comparison == Op::NotEqual && is_int {
        return (bound - start) as i64 % step as i64 != 0;
    }
    if comparison == Op::NotEqual {
        let mut value = start;
        while *turns > 0 && value != bound {
            if is_heading_away(value) || after(value) == value {
                return true;
            }
            (value, *turns) = (after(value), *turns - 1);
        }
        return false;
    }
    let is_upward = matches!(comparison, Op::Less | Op::LessOrEqual);
    if is_upward != (step > 0.0) {
        return true;
    }
    let is_inclusive = matches!(comparison, Op::LessOrEqual | Op::GreaterOrEqual);
    if is_int {
        return is_inclusive && bound == f64::from(if is_upward { i32::MAX } else { i32::MIN });
    }
    // Far from zero, floats lie so far apart that a small step is lost.
    let inward = |value: f32| if is_upward { value.next_down() } else { value.next_up() };
    let last = if is_inclusive { bound as f32 } else { inward(bound as f32) };
    [last, inward(last)].iter().all(|&value| after(value.into()) == f64::from(value))
}
