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
mod operators;
mod prune;
mod scopes;

pub(crate) use functions::ends_in_jump;

use crate::op::Op;
use crate::options::{MAX_CONSTANT_NUMBERS, MAX_DEPTH, Options, Stage};
use crate::problem::{Cause, Problem, Result};
use crate::span::{Lines, Span};
use crate::tree::{Expr, ExprId, ExprKind, FunctionId, Storage, Tree};
use crate::types::{Base, Precision, Scalar, Type};
use scopes::Scopes;
use std::collections::HashMap;
use std::rc::Rc;

/// A word or an operator, as it stands in the shader.
#[derive(Clone, Copy)]
pub(crate) struct Name<'a> {
    pub text: &'a str,
    pub span: Span,
}

/// A type as it is written.
#[derive(Clone, Copy)]
pub(crate) struct Specified {
    pub ty: Type,
    pub precision: Option<Precision>,
    pub span: Span,
}

/// A variable or a parameter as it is written.
#[derive(Clone, Copy)]
pub(crate) struct Declared<'a> {
    pub name: Name<'a>,
    pub specified: Specified,
    pub storage: Storage,
    pub is_invariant: bool,
}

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
            ExprKind::Select => values[if values[0][0] != 0.0 { 1 } else { 2 }].into(),
            ExprKind::Sequence => values[1].into(),
            _ => return self.add(kind, operands, ty, span),
        };
        let span = operands.iter().fold(span, |span, &id| span.to(self.span(id)));
        self.constant(ty, value, span)
    }

    fn apply(&mut self, op: Op, operands: Vec<ExprId>, ty: Type, span: Span) -> Result<ExprId> {
        self.add_folded(ExprKind::Apply(op), operands, ty, span)
    }

    pub fn condition(&self, id: ExprId) -> Result<()> {
        self.require(Type::BOOL, id)
    }

    fn require(&self, wanted: Type, id: ExprId) -> Result<()> {
        let found = self.ty(id);
        if found == wanted {
            return Ok(());
        }
        if found.as_floats() == wanted {
            return Err(self.int_for_float(id));
        }
        let code = self.quote(id);
        let is_simple = !code.contains([' ', '+', '-', '*', '/']) || self.is_call(id);
        let mend = match (wanted.base, found.base) {
            _ if wanted.array.or(found.array).is_some() => None,
            (Base::Vector(Scalar::Bool, 1), _) => None,
            (Base::Vector(a, fewer), Base::Vector(b, more)) if a == b && fewer < more => {
                let picks = &"xyz"[..fewer.into()];
                Some(if is_simple {
                    format!("{code}.{picks}")
                } else {
                    format!("({code}).{picks}")
                })
            }
            (Base::Vector(_, 4), Base::Vector(_, 3)) => Some(format!("vec4({code}, 1.0)")),
            (Base::Vector(_, 4), Base::Vector(_, 2)) => Some(format!("vec4({code}, 0.0, 1.0)")),
            (Base::Vector(_, 3), Base::Vector(_, 2)) => Some(format!("vec3({code}, 0.0)")),
            (Base::Vector(..), Base::Vector(..)) | (Base::Matrix(_), Base::Matrix(_)) => {
                Some(format!("{}({code})", wanted.base.name()))
            }
            _ => None,
        };
        let mend =
            mend.filter(|it| !it.starts_with("vec") || wanted.scalar() == Some(Scalar::Float));
        let (wanted, found) = (self.tree.type_name(wanted), self.type_name(id));
        Err(Cause::Mismatch { wanted, found, mend }.at(self.span(id)))
    }

    fn is_call(&self, id: ExprId) -> bool {
        use ExprKind::*;
        matches!(
            self.tree.expressions[id].kind,
            Call(_) | Texture(_) | Apply(Op::Construct | Op::Math(_))
        )
    }

    /// An expression's text, if it is short enough to repeat in a message.
    fn quote(&self, id: ExprId) -> &str {
        let code = self.span(id).of(self.text);
        if code.len() > 80 || code.contains(['\n', '\r']) { "…" } else { code }
    }

    fn int_for_float(&self, id: ExprId) -> Box<Problem> {
        let code = self.quote(id);
        let mut mend = String::new();
        // `float(1 / 2)` would be 0.0, so plain numbers get their points one by one.
        if code.bytes().all(|byte| b"0123456789+-*/() ".contains(&byte)) {
            for (at, c) in code.char_indices() {
                mend.push(c);
                if c.is_ascii_digit() && !code[at + 1..].starts_with(|c: char| c.is_ascii_digit()) {
                    mend.push_str(".0");
                }
            }
        } else {
            mend = format!("{}({code})", self.ty(id).as_floats().base.name());
        }
        Cause::IntForFloat { mend }.at(self.span(id))
    }
}
