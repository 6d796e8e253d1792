//! Variables and their parts: `name`, `name.field` and `name[index]`.

use super::scope_stack::Meaning;
use super::{Checker, Name};
use crate::op::BUILT_INS;
use crate::options::Stage;
use crate::problem::{Cause, Result};
use crate::span::Span;
use crate::tree::{ExprId, ExprKind, Storage};
use crate::types::{Base, Type};

const COMPONENT_NAMES: [&str; 3] = ["xyzw", "rgba", "stpq"];

/// The components that a swizzle takes from a vector of this size.
fn swizzle(name: &str, size: u8) -> Option<[u8; 4]> {
    COMPONENT_NAMES.iter().find_map(|letters| {
        let mut picks = [0; 4];
        for (at, letter) in name.chars().enumerate() {
            *picks.get_mut(at)? = letters[..size.into()].find(letter)? as u8;
        }
        Some(picks)
    })
}

impl Checker<'_> {
    pub fn variable(&mut self, name: Name) -> Result<ExprId> {
        let id = match self.look_up(name.text) {
            Some(Meaning::Variable(id)) => id,
            None if BUILT_INS.iter().all(|entry| entry.0 != name.text) => {
                return Err(self.undeclared(name));
            }
            _ => return Err(Cause::NotAValue { name: name.text.into() }.at(name.span)),
        };
        let variable = &mut self.tree.variables[id];
        variable.first_use.get_or_insert(name.span);
        match (variable.ty, variable.constant.clone()) {
            (ty, Some(value)) => self.constant(ty, value, name.span),
            (ty, None) => self.add(ExprKind::Variable(id), Vec::new(), ty, name.span),
        }
    }

    pub fn field(&mut self, base: ExprId, name: Name) -> Result<ExprId> {
        let ty = self.ty(base);
        let fields = match (ty.base, ty.array) {
            (Base::Struct(id), None) => {
                let fields = self.tree.fields(ty);
                if let Some(&field) = self.fields.get(&*format!("{id}.{}", name.text)) {
                    return self.add_folded(
                        ExprKind::Field(field),
                        vec![base],
                        fields[field].ty,
                        name.span,
                    );
                }
                fields.iter().take(20).map(|field| &*field.name).collect::<Vec<_>>().join(", ")
            }
            (Base::Vector(scalar, size @ 2..), None) => {
                if let Some(picks) = swizzle(name.text, size) {
                    let ty = Type::vector(scalar, name.text.len() as u8);
                    return self.add_folded(ExprKind::Swizzle(picks), vec![base], ty, name.span);
                }
                COMPONENT_NAMES.map(|letters| &letters[..size.into()]).join(" / ")
            }
            (_, Some(_)) if name.text == "length" => {
                return Err(
                    Cause::NewerGlsl { word: ".length()".into(), instead: None }.at(name.span)
                );
            }
            _ => String::new(),
        };
        Err(Cause::NoSuchField { ty: self.type_name(base), name: name.text.into(), fields }
            .at(name.span))
    }

    pub fn index(&mut self, base: ExprId, index: ExprId, close: Span) -> Result<ExprId> {
        let Some((ty, count)) = self.ty(base).element() else {
            return Err(Cause::NotIndexable { ty: self.type_name(base) }.at(self.span(base)));
        };
        self.require(Type::INT, index)?;
        if let Some(&[at]) = self.tree.constant(index)
            && !(0.0..count as f64).contains(&at)
        {
            return Err(
                Cause::OutOfRange { index: at as i32, last: count - 1 }.at(self.span(index))
            );
        }
        let takes_any_index = self.stage == Stage::Vertex
            && matches!(self.tree.expressions[base].kind, ExprKind::Variable(id)
                if self.tree.variables[id].storage == Storage::Uniform);
        if !takes_any_index && !self.tree.expressions[index].is_fixed {
            return Err(Cause::VaryingIndex.at(self.span(index)));
        }
        self.add_folded(ExprKind::Index, vec![base, index], ty, close)
    }
}
