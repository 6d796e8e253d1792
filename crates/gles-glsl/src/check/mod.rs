//! The rules of GLSL ES 1.00, of its Appendix A, and of section 6 of WebGL 1. The parser calls
//! these as it reads, and they build the tree. Where the rules leave room, they follow Chromium.

mod access;
mod built_ins;
mod calls;
mod declarations;
mod finish;
mod functions;
pub(crate) mod keywords;
mod loops;
mod mismatches;
mod operators;
mod prune;
mod scope_stack;
mod scopes;
mod written;

pub(crate) use functions::ends_in_jump;
pub(crate) use written::{Declared, Name, Specified};

use crate::op::Op;
use crate::options::{MAX_CONSTANT_NUMBERS, MAX_DEPTH, Options, Stage};
use crate::problem::{Cause, Result};
use crate::span::{Lines, Span};
use crate::tree::{Expr, ExprId, ExprKind, FunctionId, Storage, Tree};
use crate::types::Type;
use scope_stack::Scopes;
use std::collections::HashMap;
use std::rc::Rc;

/// How many statements of some kinds have been read.
#[derive(Clone, Copy, Default)]
pub(crate) struct Counts {
    /// Only those of the innermost loop.
    breaks: usize,
    returns: usize,
    discards: usize,
    calls: usize,
}

pub(crate) struct Checker<'a> {
    pub text: &'a str,
    pub lines: &'a Lines,
    pub stage: Stage,
    pub tree: Tree,
    /// How deep the statement that is being read lies in the tree.
    pub nesting: usize,
    options: &'a Options,
    derivatives: &'a [(u32, bool)],
    scopes: Scopes,
    /// The functions, by name and parameter types.
    overloads: HashMap<String, usize>,
    /// The number of each field, by its struct's number and its name.
    fields: HashMap<String, usize>,
    function: FunctionId,
    open_loops: usize,
    counts: Counts,
    /// The counts when the function that is being read began.
    counts_before: Counts,
    /// A function other than `main` has a `discard`, so a call may end a loop.
    can_calls_discard: bool,
    /// The first expression that no function or earlier global has.
    first_unclaimed: ExprId,
    variable_numbers: usize,
    constant_numbers: usize,
}

impl<'a> Checker<'a> {
    pub fn new(
        text: &'a str,
        lines: &'a Lines,
        stage: Stage,
        options: &'a Options,
        derivatives: &'a [(u32, bool)],
    ) -> Self {
        let mut checker = Self {
            text,
            lines,
            stage,
            tree: Tree::default(),
            nesting: 1,
            options,
            derivatives,
            scopes: Scopes::new(stage),
            overloads: HashMap::new(),
            fields: HashMap::new(),
            function: 0,
            open_loops: 0,
            counts: Counts::default(),
            counts_before: Counts::default(),
            can_calls_discard: false,
            first_unclaimed: 0,
            variable_numbers: 0,
            constant_numbers: 0,
        };
        checker.declare_built_ins();
        checker
    }

    fn ty(&self, id: ExprId) -> Type {
        self.tree.expressions[id].ty
    }

    fn span(&self, id: ExprId) -> Span {
        self.tree.expressions[id].span
    }

    fn type_name(&self, id: ExprId) -> String {
        self.tree.type_name(self.ty(id))
    }

    fn type_names(&self, ids: &[ExprId]) -> String {
        ids.iter().take(20).map(|&id| self.type_name(id)).collect::<Vec<_>>().join(", ")
    }

    fn add(
        &mut self,
        kind: ExprKind,
        operands: Vec<ExprId>,
        ty: Type,
        span: Span,
    ) -> Result<ExprId> {
        let mut has_effects =
            matches!(kind, ExprKind::Assign(_) | ExprKind::Step { .. } | ExprKind::Call(_));
        let mut is_fixed = match kind {
            ExprKind::Variable(id) => self.tree.variables[id].storage == Storage::LoopIndex,
            _ => !has_effects,
        };
        let (mut height, mut span) = (1, span);
        for &operand in &operands {
            let operand = &self.tree.expressions[operand];
            has_effects |= operand.has_effects;
            is_fixed &= operand.is_fixed;
            height = height.max(operand.height + 1);
            span = span.to(operand.span);
        }
        if self.nesting + usize::from(height) > MAX_DEPTH {
            return Err(Cause::TooDeep.at(span));
        }
        self.tree.expressions.push(Expr {
            kind,
            operands,
            ty,
            span,
            height,
            has_effects,
            is_fixed,
        });
        Ok(self.tree.expressions.len() - 1)
    }

    pub fn constant(&mut self, ty: Type, value: Rc<[f64]>, span: Span) -> Result<ExprId> {
        self.constant_numbers += value.len();
        if self.constant_numbers > MAX_CONSTANT_NUMBERS {
            return Err(Cause::TooLarge { limit: MAX_CONSTANT_NUMBERS }.at(span));
        }
        self.add(ExprKind::Constant(value), Vec::new(), ty, span)
    }

    /// Adds an expression, which is worked out at once if its operands are all constant.
    fn add_folded(
        &mut self,
        kind: ExprKind,
        operands: Vec<ExprId>,
        ty: Type,
        span: Span,
    ) -> Result<ExprId> {
        let values: Option<Vec<&[f64]>> =
            operands.iter().map(|&id| self.tree.constant(id)).collect();
        let Some(values) = values else { return self.add(kind, operands, ty, span) };
        let size = self.tree.size(ty);
        let value: Rc<[f64]> = match kind {
            ExprKind::Apply(op) => {
                self.tree.operation(op, ty, &operands).fold(&values.concat()).into()
            }
            ExprKind::Swizzle(picks) => {
                picks.map(|pick| values[0][usize::from(pick)])[..size].into()
            }
            ExprKind::Field(field) => {
                values[0][self.tree.fields(self.ty(operands[0]))[field].offset..][..size].into()
            }
            ExprKind::Index => values[0][values[1][0] as usize * size..][..size].into(),
            ExprKind::And => [values[0][0].min(values[1][0])].into(),
            ExprKind::Or => [values[0][0].max(values[1][0])].into(),
            _ => return self.add(kind, operands, ty, span),
        };
        let id = self.constant(ty, value, span)?;
        Ok(self.stands_for(id, &operands))
    }

    /// Makes an expression stand for a larger one, made of `parts`. As in Chromium, a value that
    /// is known only because some part was dropped doesn't count as a constant expression.
    fn stands_for(&mut self, id: ExprId, parts: &[ExprId]) -> ExprId {
        let span = parts.iter().fold(self.span(id), |span, &part| span.to(self.span(part)));
        let is_tainted = self.tree.constant(id).is_some()
            && parts.iter().any(|&part| self.constant_expression(part).is_none());
        let expr = &mut self.tree.expressions[id];
        (expr.span, expr.is_fixed) = (span, expr.is_fixed && !is_tainted);
        id
    }

    /// The value of what the specification calls a constant expression.
    pub fn constant_expression(&self, id: ExprId) -> Option<&[f64]> {
        self.tree.constant(id).filter(|_| self.tree.expressions[id].is_fixed)
    }

    fn apply(&mut self, op: Op, operands: Vec<ExprId>, ty: Type, span: Span) -> Result<ExprId> {
        self.add_folded(ExprKind::Apply(op), operands, ty, span)
    }
}
