//! The instructions for expressions.

use super::Coder;
use crate::run::code::{Instruction, Tell};
use crate::tree::{Expr, ExprId, ExprKind, FunctionId, Storage};

impl Coder<'_> {
    /// Pushes the place of an expression. One that is no part of a variable is worked out first.
    fn place(&mut self, id: ExprId) {
        let (tree, expr) = (self.tree, &self.tree.expressions[id]);
        if let ExprKind::Swizzle(_) | ExprKind::Field(_) | ExprKind::Index = expr.kind {
            self.place(expr.operands[0]);
        }
        let base = || tree.expressions[expr.operands[0]].ty;
        let instruction = match expr.kind {
            ExprKind::Variable(variable) => Instruction::Address(self.code.addresses[variable]),
            ExprKind::Swizzle(picks) => Instruction::Components(picks),
            ExprKind::Field(field) => Instruction::Member(tree.fields(base())[field].offset),
            ExprKind::Index => {
                self.value(expr.operands[1]);
                Instruction::Element {
                    stride: self.size(id),
                    count: base().element().map_or(1, |it| it.1),
                }
            }
            _ => {
                self.value(id);
                Instruction::Temporary(self.size(id))
            }
        };
        self.add(instruction);
    }

    pub(super) fn value(&mut self, id: ExprId) {
        let expr = &self.tree.expressions[id];
        let truth = |value: f64| move |it: &mut Self| it.add(Instruction::Constant([value].into()));
        match (&expr.kind, &expr.operands[..]) {
            (ExprKind::Constant(value), _) => self.add(Instruction::Constant(value.clone())),
            (
                ExprKind::Variable(_) | ExprKind::Swizzle(_) | ExprKind::Field(_) | ExprKind::Index,
                _,
            ) => {
                self.place(id);
                self.add(Instruction::Load(self.size(id)));
            }
            (ExprKind::Assign(_) | ExprKind::Step { .. }, _) => self.assignment(expr),
            (ExprKind::Call(function), _) => self.call(*function, expr),
            (ExprKind::And, &[a, b]) => {
                self.value(a);
                self.either(&mut |it| it.value(b), &mut truth(0.0));
            }
            (ExprKind::Or, &[a, b]) => {
                self.value(a);
                self.either(&mut truth(1.0), &mut |it| it.value(b));
            }
            (ExprKind::Select, &[condition, a, b]) => {
                self.value(condition);
                self.either(&mut |it| it.value(a), &mut |it| it.value(b));
            }
            (ExprKind::Sequence, &[a, b]) => {
                self.value(a);
                self.add(Instruction::Drop(self.size(a)));
                self.value(b);
            }
            (_, operands) => {
                for &operand in operands {
                    self.value(operand);
                }
                self.operate(expr);
            }
        }
    }

    /// Replaces the operands on the stack with the result.
    fn operate(&mut self, expr: &Expr) {
        let size = expr.operands.iter().map(|&id| self.size(id)).sum();
        self.add(match expr.kind {
            ExprKind::Apply(op) | ExprKind::Assign(Some(op)) => {
                Instruction::Apply(Box::new(self.tree.operation(op, expr.ty, &expr.operands)), size)
            }
            ExprKind::Texture(lookup) => Instruction::Texture {
                lookup,
                size,
                width: self.size(expr.operands[1]),
                span: expr.span,
            },
            ExprKind::Derivative(axis) => Instruction::Derivative { axis, size },
            _ => unreachable!("the other kinds have code of their own"),
        });
    }

    fn assignment(&mut self, expr: &Expr) {
        let (target, size) = (expr.operands[0], self.tree.size(expr.ty));
        let keeps_old = matches!(expr.kind, ExprKind::Step { is_postfix: true, .. });
        self.place(target);
        if keeps_old {
            self.add(Instruction::Peek(size));
        }
        match expr.kind {
            ExprKind::Assign(None) => self.value(expr.operands[1]),
            ExprKind::Step { op, .. } => {
                self.add(Instruction::Peek(size));
                self.apply_constant(op, expr.ty, 1.0);
            }
            _ => {
                self.add(Instruction::Peek(size));
                self.value(expr.operands[1]);
                self.operate(expr);
            }
        }
        self.store(target);
        if keeps_old {
            self.add(Instruction::Drop(size));
        }
    }

    fn store(&mut self, target: ExprId) {
        let Expr { ty, span, .. } = self.tree.expressions[target];
        self.add(Instruction::Store(self.size(target)));
        self.add(Instruction::Tell(Tell::Assigned(ty), span));
    }

    /// The places of the `out` arguments wait on their stack until the function returns.
    fn call(&mut self, id: FunctionId, call: &Expr) {
        let tree = self.tree;
        let pairs = tree.functions[id].parameters.iter().zip(&call.operands);
        for (&parameter, &argument) in pairs.clone() {
            let (storage, size) = (tree.variables[parameter].storage, self.size(argument));
            if storage.is_output() {
                self.place(argument);
                self.add(if storage == Storage::Out {
                    Instruction::Zeros(size)
                } else {
                    Instruction::Peek(size)
                });
            } else {
                self.value(argument);
            }
        }
        self.add(Instruction::Tell(Tell::Call(id), call.span));
        self.add(Instruction::Call(id));
        for (&parameter, &argument) in
            pairs.rev().filter(|it| tree.variables[*it.0].storage.is_output())
        {
            self.push_variable(parameter);
            self.store(argument);
            self.add(Instruction::Drop(self.size(argument)));
        }
    }
}
