//! The preprocessor: from text to the tokens that the parser reads.

mod condition;
mod directives;
mod lex;
mod macro_table;
mod macros;

pub use lex::is_in_character_set;
pub(crate) use lex::{Joined, Kind, Token, integer};

use crate::options::Options;
use crate::problem::{Cause, Problem, Result};
use crate::span::{Lines, Span};
use lex::Lexer;
use macro_table::{Input, Macros};

#[derive(Default)]
pub(crate) struct Output<'a> {
    /// The last is [`Kind::End`].
    pub tokens: Vec<Token<'a>>,
    /// Each offset at which `#extension` turns derivatives on or off.
    pub derivatives: Vec<(u32, bool)>,
    /// `#pragma STDGL invariant(all)`
    pub is_all_invariant: bool,
    pub reliances: Vec<Problem>,
}

/// An `#if` whose `#endif` is still to come.
struct Group {
    span: Span,
    is_active: bool,
    /// No later branch may be active: one has been, or the whole group is skipped.
    is_settled: bool,
    has_else: bool,
}

struct Preprocessor<'a> {
    lexer: Lexer<'a>,
    lines: &'a Lines,
    options: &'a Options,
    macros: Macros<'a>,
    groups: Vec<Group>,
    is_at_line_start: bool,
    /// Something other than comments and white space has been read.
    has_begun: bool,
    /// What `#line` has added to `__LINE__`, and made of `__FILE__`.
    line_shift: i32,
    file: i32,
    output: Output<'a>,
}

pub(crate) fn preprocess<'a>(
    source: &'a Joined,
    lines: &'a Lines,
    options: &'a Options,
) -> Result<Output<'a>> {
    let mut it = Preprocessor {
        lexer: Lexer::new(source),
        lines,
        options,
        macros: Macros::default(),
        groups: Vec::new(),
        is_at_line_start: true,
        has_begun: false,
        line_shift: 0,
        file: 0,
        output: Output::default(),
    };
    let mut input = Input::source();
    while let Some(token) = it.next_expanded(&mut input)? {
        if token.kind == Kind::Foreign {
            let found = token.text.chars().next().unwrap_or_default();
            return Err(lex::explain_foreign(found).at(token.span));
        }
        it.output.tokens.push(token);
    }
    if let Some(group) = it.groups.last() {
        return Err(Cause::OpenIf.at(group.span));
    }
    let Some(&last) = it.output.tokens.last() else {
        return Err(Cause::Empty.at(Span::default()));
    };
    it.output.tokens.push(Token { kind: Kind::End, text: "", ..last });
    let reliances = &mut it.output.reliances;
    reliances.extend(source.first_backslash().map(|span| *Cause::ReliesOnContinuation.at(span)));
    reliances.extend(it.lexer.first_foreign.map(|span| *Cause::ReliesOnCharacters.at(span)));
    Ok(it.output)
}

impl<'a> Preprocessor<'a> {
    fn is_active(&self) -> bool {
        self.groups.last().is_none_or(|group| group.is_active)
    }

    /// The next token that no `#if` leaves out. Directives are obeyed on the way.
    fn next_in_source(&mut self) -> Result<Option<Token<'a>>> {
        loop {
            let token = self.lexer.next()?;
            match token.kind {
                Kind::End => return Ok(None),
                Kind::Newline => self.is_at_line_start = true,
                _ if self.is_at_line_start && token.text == "#" => {
                    let line = self.rest_of_line()?;
                    self.directive(token.span, &line)?;
                    self.has_begun = true;
                }
                _ => {
                    (self.is_at_line_start, self.has_begun) = (false, true);
                    if self.is_active() {
                        return Ok(Some(token));
                    }
                }
            }
        }
    }

    fn rest_of_line(&mut self) -> Result<Vec<Token<'a>>> {
        let mut line = Vec::new();
        loop {
            match self.lexer.next()? {
                Token { kind: Kind::Newline | Kind::End, .. } => return Ok(line),
                token => line.push(token),
            }
        }
    }
}
