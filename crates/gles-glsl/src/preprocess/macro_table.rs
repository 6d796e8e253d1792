//! The macros that are defined, and the tokens that wait to be expanded.

use super::lex::Token;
use crate::options::MAX_MACRO_TOKENS;
use crate::problem::{Cause, Result};
use crate::span::Span;
use std::collections::HashMap;

#[derive(Default)]
pub(super) struct Macros<'a> {
    /// Every macro that there has been.
    pub all: Vec<Macro<'a>>,
    pub defined: HashMap<String, usize>,
    pub copied_tokens: usize,
}

pub(super) struct Macro<'a> {
    pub parameters: Option<usize>,
    /// Each token, and the number of the parameter that it names.
    pub body: Vec<(Token<'a>, Option<usize>)>,
    /// Its parameters and body with the spacing evened out, to tell whether a second one differs.
    pub spelling: String,
    pub is_expanding: bool,
}

/// Tokens that wait to be expanded.
pub(super) struct Input<'a> {
    /// The next is last.
    pub pending: Vec<Token<'a>>,
    /// The shader's text follows them.
    pub has_source: bool,
    pub depth: usize,
}

impl Input<'_> {
    pub fn source() -> Self {
        Self { pending: Vec::new(), has_source: true, depth: 0 }
    }
}

impl Macros<'_> {
    pub fn spend(&mut self, tokens: usize, span: Span) -> Result<()> {
        self.copied_tokens += tokens;
        if self.copied_tokens > MAX_MACRO_TOKENS {
            return Err(Cause::MacrosTooLarge.at(span));
        }
        Ok(())
    }
}
