//! What a program takes in or hands on.

use crate::options::Stage;
use crate::shader::Shader;
use crate::span::Span;
use crate::tree::{Storage, Variable};
use crate::types::Type;
use crate::write;

/// An attribute, a varying or a uniform.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    /// An array's name has no `[0]`.
    pub name: String,
    /// What it is called in the text that [`Program::write`](crate::Program::write) gives.
    pub driver_name: String,
    /// Never a struct.
    pub ty: Type,
    /// For an attribute, its first location. For the others, their number in the list.
    pub location: u32,
    /// Where it is declared.
    pub stage: Stage,
    pub span: Span,
}

impl Input {
    pub(super) fn new(variable: &Variable, stage: Stage, location: u32) -> Self {
        let (name, driver_name) = (variable.name.clone(), write::interface_name(variable));
        Self { name, driver_name, ty: variable.ty, location, stage, span: variable.span }
    }
}

pub(super) fn stored(shader: &Shader, storage: Storage) -> impl Iterator<Item = &Variable> {
    shader.tree.variables.iter().filter(move |variable| variable.storage == storage)
}
