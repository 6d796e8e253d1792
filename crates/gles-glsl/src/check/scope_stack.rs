//! The scopes that are open, with their names and default precisions.

use super::written::Name;
use crate::options::Stage;
use crate::span::Span;
use crate::tree::VariableId;
use crate::types::Precision;
use std::collections::HashMap;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Meaning {
    Variable(VariableId),
    Struct(u32),
    /// One or more functions of the shader's own.
    Function,
}

pub(super) struct Binding {
    pub name: String,
    pub meaning: Meaning,
    pub span: Span,
    /// The binding of the same name that this one hides.
    pub hidden: Option<usize>,
}

pub(super) struct Scope {
    pub first_binding: usize,
    pub outer_nesting: usize,
    pub outer_precisions: Precisions,
}

/// For float, int, sampler2D and samplerCube.
pub(super) type Precisions = [Option<Precision>; 4];

pub(super) struct Scopes {
    pub bindings: Vec<Binding>,
    pub visible: HashMap<String, usize>,
    /// All but the global scope.
    pub open: Vec<Scope>,
    pub precisions: Precisions,
}

impl Scopes {
    pub fn new(stage: Stage) -> Self {
        let (float, int) = match stage {
            Stage::Vertex => (Some(Precision::High), Some(Precision::High)),
            Stage::Fragment => (None, Some(Precision::Medium)),
        };
        let precisions = [float, int, Some(Precision::Low), Some(Precision::Low)];
        Self { bindings: Vec::new(), visible: HashMap::new(), open: Vec::new(), precisions }
    }

    pub fn add(&mut self, Name { text, span }: Name, meaning: Meaning) {
        let hidden = self.visible.insert(text.into(), self.bindings.len());
        self.bindings.push(Binding { name: text.into(), meaning, span, hidden });
    }
}
