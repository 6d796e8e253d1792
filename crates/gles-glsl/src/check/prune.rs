//! Drops the dead code that Chromium drops, no more and no less, and marks what is left as
//! active. That decides which uniforms and attributes have a location, whatever the driver.

use super::loops::never_fails;
use crate::problem::{Cause, Result};
use crate::tree::{ExprId, ExprKind, FunctionId, Loop, Statement, Tree};
use crate::types::Type;

/// How many turns of a shader's loops are tried, in all, to see whether they end.
const TURNS_TO_TRY: usize = 1 << 18;

struct Pruner<'a> {
    tree: &'a mut Tree,
    /// Active functions whose bodies are still to be seen.
    pending: Vec<FunctionId>,
    can_calls_discard: bool,
    turns: usize,
}

pub(super) fn prune(tree: &mut Tree, can_calls_discard: bool) -> Result<()> {
    tree.functions[tree.main].is_active = true;
    let mut pruner =
        Pruner { pending: vec![tree.main], tree, can_calls_discard, turns: TURNS_TO_TRY };
    while let Some(id) = pruner.pending.pop() {
        let mut body = pruner.tree.functions[id].body.take().unwrap_or_default();
        pruner.block(&mut body)?;
        pruner.tree.functions[id].body = Some(body);
    }
    let mut globals = std::mem::take(&mut pruner.tree.globals);
    pruner.block(&mut globals)?;
    pruner.tree.globals = globals;
    Ok(())
}

impl Pruner<'_> {
    /// Goes backwards, so that all the uses of a variable are seen before its declaration.
    fn block(&mut self, statements: &mut Vec<Statement>) -> Result<()> {
        let mut kept = Vec::with_capacity(statements.len());
        while let Some(mut statement) = statements.pop() {
            if self.keeps(&mut statement)? {
                kept.push(statement);
            }
        }
        kept.reverse();
        *statements = kept;
        Ok(())
    }

    fn keeps(&mut self, statement: &mut Statement) -> Result<bool> {
        let has_effects = |tree: &Tree, id: ExprId| tree.expressions[id].has_effects;
        match statement {
            Statement::Declare(variable, value) => {
                let has_effects = value.is_some_and(|id| has_effects(self.tree, id));
                if !self.tree.variables[*variable].is_active && !has_effects {
                    return Ok(false);
                }
                self.tree.variables[*variable].is_active = true;
                value.inspect(|&id| self.mark(id));
            }
            Statement::Evaluate(id) if !has_effects(self.tree, *id) => return Ok(false),
            Statement::Evaluate(id) | Statement::Return(Some(id), _) => self.mark(*id),
            Statement::Block(inner) => self.block(inner)?,
            Statement::If(condition, then, otherwise) => {
                self.block(otherwise)?;
                self.block(then)?;
                self.mark(*condition);
            }
            Statement::For(it) => {
                self.check_end(it)?;
                self.tree.variables[it.index].is_active = true;
                self.block(&mut it.body)?;
            }
            Statement::Return(None, _) | Statement::Discard(_) => {}
            Statement::Break | Statement::Continue => {}
        }
        Ok(true)
    }

    fn check_end(&mut self, it: &Loop) -> Result<()> {
        let index = &self.tree.variables[it.index];
        let (is_int, can_leave) =
            (index.ty == Type::INT, it.has_exit || it.has_call && self.can_calls_discard);
        if can_leave || !never_fails(it, is_int, &mut self.turns) {
            return Ok(());
        }
        let show = |value: f64| {
            if is_int { (value as i32).to_string() } else { format!("{:?}", value as f32) }
        };
        let (index, start, step) = (index.name.clone(), show(it.start), show(it.step));
        Err(Cause::EndlessLoop { index, start, step }.at(it.span))
    }

    fn mark(&mut self, id: ExprId) {
        let (tree, mut pending) = (&mut *self.tree, vec![id]);
        while let Some(id) = pending.pop() {
            let expr = &tree.expressions[id];
            pending.extend_from_slice(&expr.operands);
            match expr.kind {
                ExprKind::Variable(variable) => tree.variables[variable].is_active = true,
                ExprKind::Call(function) if !tree.functions[function].is_active => {
                    tree.functions[function].is_active = true;
                    self.pending.push(function);
                }
                _ => {}
            }
        }
    }
}
