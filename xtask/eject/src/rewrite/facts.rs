//! What the passes need to know of a file: its functions, its calls, and what they are given.

use super::source::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Gl,
    Page,
}

#[derive(Default)]
pub struct Facts {
    pub functions: Vec<Function>,
    pub calls: Vec<Call>,
    /// Paths that are used as values, and not called.
    pub paths: Vec<Path>,
    pub types: Vec<Path>,
    pub macros: Vec<Path>,
    /// Each `let name = gl` or `let name = page`, with the body that it stands in.
    pub aliases: Vec<(Path, Range)>,
    /// Each `let` of one variable, whole.
    pub variables: Vec<Path>,
    /// Each field that holds the context or the page, where it is declared or given a value.
    pub fields: Vec<Path>,
    /// The fields that are read.
    pub read_fields: Vec<String>,
}

pub struct Function {
    pub name: String,
    pub has_self: bool,
    /// A trait, or the host, decides what it takes.
    pub is_fixed: bool,
    /// Without `self`.
    pub parameters: Vec<Parameter>,
    pub result: Range,
    pub body: Range,
}

pub struct Parameter {
    pub kind: Option<Kind>,
    pub whole: Range,
    pub name: Option<(String, Range)>,
}

pub struct Call {
    pub name: String,
    pub whole: Range,
    /// For `host::name(…)`, `host`.
    pub module: Option<String>,
    pub receiver: Option<Argument>,
    /// Just after the opening parenthesis.
    pub inside: usize,
    pub arguments: Vec<Argument>,
    pub is_in_closure: bool,
    /// The macro whose definition it stands in.
    pub in_macro: Option<String>,
}

pub struct Argument {
    pub kind: Option<Kind>,
    pub range: Range,
    /// It needs no parentheses to stand anywhere.
    pub is_simple: bool,
}

pub struct Path {
    /// Such as `assets::SKY`.
    pub name: String,
    pub range: Range,
}

impl Call {
    pub fn is_on(&self, kind: Kind) -> bool {
        self.receiver.as_ref().is_some_and(|receiver| receiver.kind == Some(kind))
    }

    /// Its arguments for `function`'s parameters, if its name and their kinds fit.
    pub fn arguments_for(&self, function: &Function) -> Option<&[Argument]> {
        let skipped = usize::from(function.has_self && self.receiver.is_none());
        let arguments = self.arguments.get(skipped..)?;
        let fits = self.name == function.name
            && self.receiver.as_ref().is_none_or(|on| function.has_self && on.kind.is_none())
            && arguments.len() == function.parameters.len()
            && arguments.iter().zip(&function.parameters).all(|(a, p)| a.kind == p.kind);
        fits.then_some(arguments)
    }
}
