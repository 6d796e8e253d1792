//! An expression of the wrong type, and the code that would mend it.

use super::Checker;
use crate::op::Op;
use crate::problem::{Cause, Problem, Result};
use crate::tree::{ExprId, ExprKind};
use crate::types::{Base, Scalar, Type};

impl Checker<'_> {
    pub fn condition(&self, id: ExprId) -> Result<()> {
        self.require(Type::BOOL, id)
    }

    pub(super) fn require(&self, wanted: Type, id: ExprId) -> Result<()> {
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

    pub(super) fn int_for_float(&self, id: ExprId) -> Box<Problem> {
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
