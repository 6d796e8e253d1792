//! Finds where a shader relies on what a browser does for it.

use crate::op::{Math, Op};
use crate::picks::is_picked_sampler;
use crate::problem::{Cause, Problem};
use crate::span::Span;
use crate::tree::{Expr, ExprId, ExprKind, Statement, Storage, Tree, VariableId};
use crate::types::{Base, Precision, Scalar, Type};

/// A bit for each component of a vector. Any other variable is taken as a whole.
type Mask = u8;
const WHOLE: Mask = 0b1111;

/// From here up, a 16-bit float has no fraction.
const COARSE_IN_16_BITS: f64 = 1024.0;

pub(crate) fn find(tree: &Tree, out: &mut Vec<Problem>) {
    let masks = vec![0; tree.variables.len()];
    let mut walk = Walk {
        tree,
        set: masks.clone(),
        ever: masks,
        changes: Vec::new(),
        has_called: false,
        reads: Vec::new(),
    };
    // The first round only learns what is set anywhere.
    walk.shader();
    walk.reads.clear();
    walk.shader();
    let mut is_told = vec![false; tree.variables.len()];
    for (id, span) in walk.reads {
        if !std::mem::replace(&mut is_told[id], true) {
            out.push(*Cause::ReliesOnZero { name: tree.variables[id].name.clone() }.at(span));
        }
    }
    for statement in &tree.globals {
        if let Statement::Declare(id, Some(value)) = *statement
            && tree.constant(value).is_none()
        {
            let name = tree.variables[id].name.clone();
            out.push(*Cause::ReliesOnGlobalInitialiser { name }.at(tree.expressions[value].span));
        }
    }
    let picked = (0..tree.expressions.len()).find(|&id| is_picked_sampler(tree, id));
    out.extend(picked.map(|id| *Cause::ReliesOnSamplerIndex.at(tree.expressions[id].span)));
    let coarse = tree.expressions.iter().find(|expr| needs_32_bits(tree, expr));
    out.extend(coarse.map(|expr| *Cause::ReliesOnPrecision.at(expr.span)));
}

/// A large constant meets a variable that may have 16 bits, or `gl_FragCoord` is squared.
fn needs_32_bits(tree: &Tree, expr: &Expr) -> bool {
    let any = |test: &dyn Fn(&Expr) -> bool| {
        expr.operands.iter().any(|&id| tree.find(id, test).is_some())
    };
    let variable = |expr: &Expr| match expr.kind {
        ExprKind::Variable(id) => Some(&tree.variables[id]),
        _ => None,
    };
    let is_large = |&id: &ExprId| {
        tree.constant(id).is_some_and(|it| it.iter().any(|x| x.abs() >= COARSE_IN_16_BITS))
    };
    let has_high =
        || any(&|expr| variable(expr).is_some_and(|it| it.precision == Some(Precision::High)));
    match expr.kind {
        ExprKind::Apply(Op::Math(Math::Length | Math::Distance | Math::Dot)) => {
            any(&|expr| variable(expr).is_some_and(|it| it.name == "gl_FragCoord")) && !has_high()
        }
        ExprKind::Apply(Op::Add | Op::Subtract | Op::Multiply) => {
            expr.ty.scalar() == Some(Scalar::Float)
                && expr.operands.iter().any(is_large)
                && !has_high()
        }
        _ => false,
    }
}

/// Follows each function from its start, to find reads of what hasn't been set. It stays silent
/// when in doubt: a loop is taken to run, and a call to set any global that anything sets.
struct Walk<'a> {
    tree: &'a Tree,
    /// What is set on every way to here.
    set: Vec<Mask>,
    /// What is set anywhere.
    ever: Vec<Mask>,
    /// Each change to `set`, with the mask before it.
    changes: Vec<(VariableId, Mask)>,
    has_called: bool,
    reads: Vec<(VariableId, Span)>,
}

impl Walk<'_> {
    fn shader(&mut self) {
        let tree = self.tree;
        for (id, function) in tree.functions.iter().enumerate().filter(|it| it.1.is_active) {
            self.has_called = id != tree.main;
            if id == tree.main {
                self.block(&tree.globals);
            }
            let goes_on = self.block(function.body.as_deref().unwrap_or_default());
            let outputs = match id == tree.main {
                true => (0..tree.variables.len()).collect(),
                false => function.parameters.clone(),
            };
            for id in outputs.into_iter().filter(|_| goes_on) {
                let variable = &tree.variables[id];
                let is_output =
                    matches!(variable.storage, Storage::BuiltInOutput | Storage::Varying);
                if is_output && variable.is_active
                    || variable.storage == Storage::Out && function.parameters.contains(&id)
                {
                    self.read(id, WHOLE, variable.first_use.unwrap_or(variable.span));
                }
            }
            self.undo(0);
        }
    }

    /// Takes back the changes after the first `count`, and gives the masks that they had made.
    fn undo(&mut self, count: usize) -> Vec<(VariableId, Mask)> {
        let made = self.changes[count..].iter().map(|&(id, _)| (id, self.set[id])).collect();
        for (id, before) in self.changes.drain(count..).rev() {
            self.set[id] = before;
        }
        made
    }

    fn write(&mut self, id: VariableId, mask: Mask) {
        if mask & !self.set[id] != 0 {
            self.changes.push((id, self.set[id]));
        }
        self.set[id] |= mask;
        self.ever[id] |= mask;
    }

    fn read(&mut self, id: VariableId, mask: Mask, span: Span) {
        let variable = &self.tree.variables[id];
        let set = match variable.storage {
            Storage::Local | Storage::Out => self.set[id],
            Storage::Varying if !variable.is_assigned => WHOLE,
            Storage::Global | Storage::Varying | Storage::BuiltInOutput => {
                self.set[id] | if self.has_called { self.ever[id] } else { 0 }
            }
            _ => WHOLE,
        };
        let size = if let Base::Vector(_, size) = variable.ty.base { size } else { 4 };
        if mask & !set & ((1 << size) - 1) != 0 {
            self.reads.push((id, span));
        }
    }

    /// Whether what follows the statements can be reached.
    fn block(&mut self, statements: &[Statement]) -> bool {
        statements.iter().all(|statement| self.statement(statement))
    }

    fn statement(&mut self, statement: &Statement) -> bool {
        match statement {
            Statement::Declare(variable, Some(value)) => {
                self.expression(*value);
                self.write(*variable, WHOLE);
            }
            Statement::Declare(_, None) => {}
            Statement::Evaluate(id) => self.expression(*id),
            Statement::Block(inner) => return self.block(inner),
            Statement::If(condition, then, otherwise) => {
                return self.branches(*condition, then, otherwise);
            }
            Statement::For(it) => {
                self.block(&it.body);
            }
            Statement::Return(value, _) => {
                value.inspect(|&id| self.expression(id));
                return false;
            }
            Statement::Discard(_) | Statement::Break | Statement::Continue => return false,
        }
        true
    }

    fn branches(&mut self, condition: ExprId, then: &[Statement], otherwise: &[Statement]) -> bool {
        self.expression(condition);
        let count = self.changes.len();
        let then_goes_on = self.block(then);
        let mut after_then = self.undo(count);
        let otherwise_goes_on = self.block(otherwise);
        if then_goes_on {
            for (id, mask) in after_then.iter_mut().filter(|_| otherwise_goes_on) {
                *mask &= self.set[*id];
            }
            self.undo(count);
            after_then.into_iter().for_each(|(id, mask)| self.write(id, mask));
        }
        then_goes_on || otherwise_goes_on
    }

    /// The variable and the components that an expression names, once its indices have been read.
    fn place(&mut self, id: ExprId) -> Option<(VariableId, Mask)> {
        let (tree, variable) = (self.tree, self.tree.root(id)?);
        let (mut expr, mut mask) = (&tree.expressions[id], WHOLE);
        while let [base, index @ ..] = &expr.operands[..] {
            index.iter().for_each(|&id| self.expression(id));
            let is_vector =
                matches!(tree.expressions[*base].ty, Type { base: Base::Vector(..), array: None });
            mask = match (&expr.kind, index.first().and_then(|&id| tree.constant(id))) {
                (ExprKind::Swizzle(picks), _) => (0..expr.ty.base.components())
                    .filter(|at| mask >> at & 1 != 0)
                    .fold(0, |all, at| all | 1 << picks[at]),
                (_, Some(&[at])) if is_vector => 1 << (at as u8).min(3),
                _ => WHOLE,
            };
            expr = &tree.expressions[*base];
        }
        Some((variable, mask))
    }

    fn expression(&mut self, id: ExprId) {
        let (tree, expr) = (self.tree, &self.tree.expressions[id]);
        if let Some((variable, mask)) = self.place(id) {
            return self.read(variable, mask, expr.span);
        }
        let mut targets = Vec::new();
        for (at, &operand) in expr.operands.iter().enumerate() {
            let is_only_written = match expr.kind {
                ExprKind::Assign(None) => at == 0,
                ExprKind::Call(function) => {
                    tree.variables[tree.functions[function].parameters[at]].storage == Storage::Out
                }
                _ => false,
            };
            if is_only_written {
                targets.extend(self.place(operand))
            } else {
                self.expression(operand)
            }
        }
        self.has_called |= matches!(expr.kind, ExprKind::Call(_));
        targets.into_iter().for_each(|(variable, mask)| self.write(variable, mask));
    }
}
