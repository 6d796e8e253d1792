//! What each name means at the place being read.

use super::scope_stack::*;
use super::{Checker, Name, built_ins, keywords};
use crate::op::BUILT_INS;
use crate::options::MAX_DEPTH;
use crate::problem::{Cause, Problem, Result};
use crate::span::Span;
use crate::spelling::nearest;

use crate::types::Base;

impl Checker<'_> {
    pub fn is_global(&self) -> bool {
        self.scopes.open.is_empty()
    }

    /// `levels` is how much deeper in the tree the scope's statements lie.
    pub fn open_scope(&mut self, levels: usize, span: Span) -> Result<()> {
        let Scopes { bindings, open, precisions, .. } = &mut self.scopes;
        open.push(Scope {
            first_binding: bindings.len(),
            outer_nesting: self.nesting,
            outer_precisions: *precisions,
        });
        self.nesting += levels;
        if self.nesting > MAX_DEPTH { Err(Cause::TooDeep.at(span)) } else { Ok(()) }
    }

    pub fn close_scope(&mut self) {
        let Scopes { bindings, visible, open, precisions } = &mut self.scopes;
        let Some(scope) = open.pop() else { return };
        for binding in bindings.drain(scope.first_binding..) {
            match binding.hidden {
                Some(hidden) => visible.insert(binding.name, hidden),
                None => visible.remove(&*binding.name),
            };
        }
        (self.nesting, *precisions) = (scope.outer_nesting, scope.outer_precisions);
    }

    pub fn look_up(&self, name: &str) -> Option<Meaning> {
        self.scopes.visible.get(name).map(|&at| self.scopes.bindings[at].meaning)
    }

    pub fn type_named(&self, name: &str) -> Option<Base> {
        Base::named(name).or_else(|| match self.look_up(name)? {
            Meaning::Struct(id) => Some(Base::Struct(id)),
            _ => None,
        })
    }

    pub(super) fn bind(&mut self, name: Name, meaning: Meaning) -> Result<()> {
        let first = self.scopes.open.last().map_or(0, |scope| scope.first_binding);
        match self.scopes.visible.get(name.text).filter(|&&at| at >= first) {
            Some(&at) if self.scopes.bindings[at].meaning != meaning => {
                return Err(self.redeclared(name, self.scopes.bindings[at].span));
            }
            Some(_) => {}
            None if name.text.is_empty() => {}
            None => self.scopes.add(name, meaning),
        }
        Ok(())
    }

    pub(super) fn redeclared(&self, name: Name, first: Span) -> Box<Problem> {
        Cause::Redeclared { name: name.text.into(), line: self.lines.number(first) }.at(name.span)
    }

    /// Why a name means nothing here.
    pub fn undeclared(&self, Name { text, span }: Name) -> Box<Problem> {
        let name = text.to_owned();
        let earlier = self.tree.variables.iter().rev().find(|variable| variable.name == text);
        let cause = if let Some(variable) = earlier {
            Cause::OutOfScope { name, line: self.lines.number(variable.span) }
        } else if let Some(stage) = built_ins::stage_of_variable(text) {
            Cause::OtherStage { name, stage }
        } else if let Some(cause) = keywords::foreign(text) {
            cause
        } else {
            let declared = self.scopes.bindings.iter().rev().map(|binding| &*binding.name);
            let built_in = BUILT_INS.iter().map(|entry| entry.0);
            let mut names = declared.chain(keywords::COMMON.split(' ')).chain(built_in);
            let similar = nearest(text, &mut names).or_else(|| from_hlsl(text));
            Cause::Undeclared { similar: similar.map(str::to_owned), name }
        };
        cause.at(span)
    }
}

/// GLSL's word for one that comes from HLSL or C.
fn from_hlsl(word: &str) -> Option<&'static str> {
    Some(match word {
        "lerp" => "mix",
        "saturate" => "clamp",
        "fmod" => "mod",
        "rsqrt" => "inversesqrt",
        "tex2D" => "texture2D",
        _ => return None,
    })
}
