//! Names, types and declarations as the parser finds them.

use crate::span::Span;
use crate::tree::Storage;
use crate::types::{Precision, Type};

/// A word or an operator, as it stands in the shader.
#[derive(Clone, Copy)]
pub(crate) struct Name<'a> {
    pub text: &'a str,
    pub span: Span,
}

/// A type as it is written.
#[derive(Clone, Copy)]
pub(crate) struct Specified {
    pub ty: Type,
    pub precision: Option<Precision>,
    pub span: Span,
}

/// A variable or a parameter as it is written.
#[derive(Clone, Copy)]
pub(crate) struct Declared<'a> {
    pub name: Name<'a>,
    pub specified: Specified,
    pub storage: Storage,
    pub is_invariant: bool,
}
