//! The grammar. Each construct goes to the checker as soon as it is read, since whether a word
//! starts a declaration depends on what has been declared.

mod declarations;
mod expressions;
mod functions;
mod statements;

use crate::check::{Checker, Name, keywords};
use crate::options::{MAX_DEPTH, Options, Stage};
use crate::preprocess::{Kind, Output, Token};
use crate::problem::{Cause, Problem, Result};
use crate::span::{Lines, Span};
use crate::tree::Tree;

struct Parser<'a> {
    tokens: &'a [Token<'a>],
    at: usize,
    /// How many expressions are open around the next token.
    depth: usize,
    /// The first `{` that seems to be closed by another's `}`, going by the indentation.
    suspect_brace: Option<Span>,
    check: Checker<'a>,
}

pub(crate) fn parse(
    text: &str,
    lines: &Lines,
    input: &Output,
    stage: Stage,
    options: &Options,
) -> Result<Tree> {
    let check = Checker::new(text, lines, stage, options, &input.derivatives);
    let mut parser = Parser { tokens: &input.tokens, at: 0, depth: 0, suspect_brace: None, check };
    while parser.peek().kind != Kind::End {
        parser.global_declaration().map_err(|problem| parser.with_hindsight(problem))?;
    }
    parser.check.finish(input.is_all_invariant)
}

impl<'a> Parser<'a> {
    fn peek(&self) -> &'a Token<'a> {
        self.ahead(0)
    }

    fn ahead(&self, count: usize) -> &'a Token<'a> {
        &self.tokens[(self.at + count).min(self.tokens.len() - 1)]
    }

    fn next(&mut self) -> &'a Token<'a> {
        let token = self.peek();
        self.at = (self.at + 1).min(self.tokens.len() - 1);
        token
    }

    /// The span of the token that was read last.
    fn last(&self) -> Span {
        self.tokens[self.at.saturating_sub(1)].span
    }

    fn is(&self, text: &str) -> bool {
        self.peek().text == text
    }

    fn eat(&mut self, text: &str) -> bool {
        let is_there = self.is(text);
        self.at += usize::from(is_there);
        is_there
    }

    fn expect(&mut self, wanted: &'static str) -> Result<Span> {
        if self.eat(wanted) {
            return Ok(self.last());
        }
        let (found, lines) = (self.peek(), self.check.lines);
        let ends_line = lines.number(found.span) > lines.number(self.last());
        Err(match found.text {
            _ if wanted == ";" && (ends_line || matches!(found.text, "}" | "")) => {
                Cause::MissingSemicolon.at(self.last())
            }
            ")" | "]" if wanted == ";" => Cause::Stray { token: found.text.into() }.at(found.span),
            _ => self.unexpected(&|found| Cause::Expected { wanted, found }),
        })
    }

    /// Expects the bracket that closes the one at `open`.
    fn close(&mut self, wanted: &'static str, open: Span) -> Result<Span> {
        if matches!(self.peek().text, ";" | "{" | "}" | "") {
            return Err(Cause::Unclosed { bracket: if wanted == ")" { "(" } else { "[" } }.at(open));
        }
        self.expect(wanted)
    }

    /// Blames the next token: for being another language's if it is, and otherwise for `cause`.
    fn unexpected(&self, cause: &dyn Fn(String) -> Cause) -> Box<Problem> {
        let token = self.peek();
        let found = if token.kind == Kind::End { "EOF" } else { token.text };
        let foreign = keywords::foreign(found).filter(|_| self.check.look_up(found).is_none());
        foreign.unwrap_or_else(|| cause(found.into())).at(token.span)
    }

    /// Reads the name of something that is being declared.
    fn name(&mut self) -> Result<Name<'a>> {
        let token = self.peek();
        if token.kind != Kind::Word {
            return Err(self.unexpected(&|found| Cause::ExpectedName { found }));
        }
        if keywords::is_reserved(token.text) {
            return Err(Cause::Reserved { name: token.text.into() }.at(token.span));
        }
        self.next();
        Ok(Name { text: token.text, span: token.span })
    }

    fn descend(&mut self) -> Result<()> {
        self.depth += 1;
        if self.depth + self.check.nesting > MAX_DEPTH {
            return Err(Cause::TooDeep.at(self.peek().span));
        }
        Ok(())
    }

    /// Improves on "not declared" when the declaration turns out to be further down.
    fn with_hindsight(&self, mut problem: Box<Problem>) -> Box<Problem> {
        if let Cause::Undeclared { name, .. } = &problem.cause {
            let declares = |pair: &[Token]| {
                pair[1].text == name && self.check.type_named(pair[0].text).is_some()
            };
            if self.tokens[self.at..].windows(2).any(declares) {
                problem.cause = Cause::DeclaredLater { name: name.clone() };
            }
        }
        problem
    }
}
