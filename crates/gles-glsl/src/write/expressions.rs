//! Expressions. Each operator has its own parentheses.

use super::names::{field_name, function_name, variable_name};
use super::{Target, Writer};
use crate::op::{BuiltIn, Lookup, Op};
use crate::tree::{Expr, ExprId, ExprKind};
use crate::types::{Scalar, Type};
use std::fmt::Write as _;

impl Writer<'_> {
    pub(super) fn between(&mut self, before: &str, id: ExprId, after: &str) {
        self.out += before;
        self.expression(id);
        self.out += after;
    }

    pub(super) fn expression(&mut self, id: ExprId) {
        let expr = &self.tree.expressions[id];
        match (&expr.kind, &expr.operands[..]) {
            (ExprKind::Constant(value), _) => self.constant(expr.ty, value),
            (ExprKind::Variable(variable), _) => self.out += &variable_name(self.tree, *variable),
            (ExprKind::Index, &[base, index]) => {
                self.between("", base, "[");
                self.clamped_index(base, index);
                self.out += "]";
            }
            // Not every driver takes `void` on the two sides.
            (ExprKind::Select, &[condition, then, otherwise]) => {
                let is_void = expr.ty == Type::VOID;
                self.between("(", condition, " ? ");
                self.between("(", then, if is_void { ", 0) : " } else { ") : " });
                self.between("(", otherwise, if is_void { ", 0))" } else { "))" });
            }
            (ExprKind::Call(_) | ExprKind::Texture(_), _) if self.picks_sampler(expr) => {
                self.call_with_picked_samplers(expr);
            }
            (_, operands) => {
                let [before, separator, after] = self.punctuation(expr);
                self.out += &before;
                for (at, &operand) in operands.iter().enumerate() {
                    self.out += if at == 0 { "" } else { &separator };
                    self.expression(operand);
                }
                self.out += &after;
            }
        }
    }

    /// What stands before the operands, between them and after them.
    fn punctuation(&mut self, expr: &Expr) -> [String; 3] {
        let infix = |symbol: &str| ["(".into(), format!(" {symbol} "), ")".into()];
        let around = |before: String, after: String| [before, ", ".into(), after];
        match expr.kind {
            ExprKind::Apply(op @ (Op::Plus | Op::Negate | Op::Not)) => {
                around(format!("({}", op.symbol()), ")".into())
            }
            ExprKind::Apply(Op::Construct) => {
                around(self.type_name(expr.ty.base) + "(", ")".into())
            }
            ExprKind::Apply(Op::Math(_))
            | ExprKind::Call(_)
            | ExprKind::Texture(_)
            | ExprKind::Derivative(_) => around(self.callee(expr) + "(", ")".into()),
            ExprKind::Apply(op) => infix(op.symbol()),
            ExprKind::Swizzle(picks) => {
                let picks = &picks[..expr.ty.base.components()];
                let letters: String =
                    picks.iter().map(|&pick| ['x', 'y', 'z', 'w'][usize::from(pick)]).collect();
                around(String::new(), format!(".{letters}"))
            }
            ExprKind::Field(field) => around(String::new(), format!(".{}", field_name(field))),
            ExprKind::And => infix("&&"),
            ExprKind::Or => infix("||"),
            ExprKind::Assign(op) => infix(&format!("{}=", op.map_or("", Op::symbol))),
            ExprKind::Step { op, is_postfix: true } => {
                around("(".into(), op.symbol().repeat(2) + ")")
            }
            ExprKind::Step { op, .. } => around(format!("({}", op.symbol().repeat(2)), ")".into()),
            _ => infix(","),
        }
    }

    pub(super) fn callee(&self, expr: &Expr) -> String {
        match expr.kind {
            ExprKind::Call(function) => function_name(self.tree, function),
            ExprKind::Texture(Lookup { is_projective, has_level, .. })
                if self.target == Target::Core =>
            {
                let (proj, lod) =
                    (if is_projective { "Proj" } else { "" }, if has_level { "Lod" } else { "" });
                format!("texture{proj}{lod}")
            }
            ExprKind::Texture(lookup) => BuiltIn::Texture(lookup).name().into(),
            ExprKind::Derivative(axis) => BuiltIn::Derivative(axis).name().into(),
            ExprKind::Apply(op) => op.symbol().into(),
            _ => unreachable!("only calls have a callee"),
        }
    }

    /// WebGL keeps an index within its array. GLSL ES 1.00 can clamp only floats.
    pub(super) fn clamped_index(&mut self, base: ExprId, index: ExprId) {
        let last = self.tree.expressions[base].ty.element().map_or(0, |it| it.1 - 1);
        match self.tree.constant(index) {
            Some(value) => self.constant(Type::INT, &[value[0]]),
            // `gl_FragData` has one element.
            None if last == 0 && !self.tree.expressions[index].has_effects => self.out += "0",
            None => self.between("int(clamp(float(", index, &format!("), 0.0, {last}.0))")),
        }
    }

    pub(super) fn constant(&mut self, ty: Type, value: &[f64]) {
        if let (Some(scalar), &[value]) = (ty.scalar(), value) {
            return self.scalar(scalar, value);
        }
        let (name, fields) = (self.type_name(ty.base), self.tree.fields(ty));
        self.out += &name;
        let mut separator = "(";
        for field in fields {
            self.out += std::mem::replace(&mut separator, ", ");
            self.constant(field.ty, &value[field.offset..][..self.tree.size(field.ty)]);
        }
        if let Some(scalar) = ty.scalar() {
            for &component in value {
                self.out += std::mem::replace(&mut separator, ", ");
                self.scalar(scalar, component);
            }
        }
        self.out += ")";
    }

    fn scalar(&mut self, scalar: Scalar, value: f64) {
        let out = &mut self.out;
        _ = match scalar {
            Scalar::Bool => write!(out, "{}", value != 0.0),
            Scalar::Int if value == f64::from(i32::MIN) => write!(out, "(-2147483647 - 1)"),
            Scalar::Int if value < 0.0 => write!(out, "({})", value as i32),
            Scalar::Int => write!(out, "{}", value as i32),
            Scalar::Float if value.is_nan() => write!(out, "(0.0 / 0.0)"),
            Scalar::Float if value.is_infinite() => {
                write!(out, "({:?} / 0.0)", value.signum() as f32)
            }
            Scalar::Float if value.is_sign_negative() => write!(out, "({:?})", value as f32),
            Scalar::Float => write!(out, "{:?}", value as f32),
        };
    }
}
