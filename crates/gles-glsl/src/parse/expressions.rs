//! Expressions. The functions that recurse do little else, so that their frames stay small.

use super::Parser;
use crate::check::{Name, keywords};
use crate::op::Op;
use crate::preprocess::{Kind, Token, integer};
use crate::problem::{Cause, Result};
use crate::span::Span;
use crate::tree::ExprId;
use crate::types::Type;

/// How tightly each kind of operator binds.
const SEQUENCE: u8 = 1;
const ASSIGNMENT: u8 = 2;
const SELECTION: u8 = 3;
const PREFIX: u8 = 11;

/// How tightly an operator between two operands binds, or 0 for any other token.
fn strength(token: &Token) -> u8 {
    match token.text {
        _ if token.kind != Kind::Symbol => 0,
        "," => SEQUENCE,
        "=" | "+=" | "-=" | "*=" | "/=" => ASSIGNMENT,
        "?" => SELECTION,
        "||" => 4,
        "^^" => 5,
        "&&" => 6,
        "==" | "!=" => 7,
        "<" | ">" | "<=" | ">=" => 8,
        "+" | "-" => 9,
        // The last of these are only read to be explained.
        "*" | "/" | "%" | "%=" | "&" | "|" | "^" | "<<" | ">>" => 10,
        _ => 0,
    }
}

impl<'a> Parser<'a> {
    pub(super) fn expression(&mut self) -> Result<ExprId> {
        self.operators(SEQUENCE)
    }

    /// An expression that a comma ends.
    pub(super) fn assignment(&mut self) -> Result<ExprId> {
        self.operators(ASSIGNMENT)
    }

    /// An expression whose operators bind at least this tightly.
    fn operators(&mut self, least: u8) -> Result<ExprId> {
        self.descend()?;
        let mut left = self.operand()?;
        while strength(self.peek()) >= least {
            left = self.infix(left)?;
        }
        self.depth -= 1;
        Ok(left)
    }

    fn infix(&mut self, left: ExprId) -> Result<ExprId> {
        let token = self.next();
        let op = Name { text: token.text, span: token.span };
        match strength(token) {
            SELECTION => {
                let then = self.expression()?;
                self.expect(":")?;
                let otherwise = self.assignment()?;
                self.check.select(left, then, otherwise)
            }
            ASSIGNMENT => {
                let right = self.assignment()?;
                self.check.assign(op, left, right)
            }
            strength => {
                let right = self.operators(strength + 1)?;
                self.check.binary(op, left, right)
            }
        }
    }

    fn operand(&mut self) -> Result<ExprId> {
        let token = self.peek();
        let mut value = match token.text {
            "+" | "-" | "!" | "++" | "--" => return self.prefixed(),
            "(" => self.parenthesised(),
            _ if token.kind == Kind::Word && self.ahead(1).text == "(" => self.call(),
            _ => self.atom(),
        }?;
        loop {
            value = match self.peek().text {
                "[" => self.indexed(value),
                "." | "++" | "--" => self.postfixed(value),
                _ => return Ok(value),
            }?;
        }
    }

    fn prefixed(&mut self) -> Result<ExprId> {
        let token = self.next();
        let operand = self.operators(PREFIX)?;
        match token.text {
            "+" => self.check.unary(Op::Plus, token.span, operand),
            "-" => self.check.unary(Op::Negate, token.span, operand),
            "!" => self.check.unary(Op::Not, token.span, operand),
            text => self.check.step(Name { text, span: token.span }, operand, false),
        }
    }

    fn parenthesised(&mut self) -> Result<ExprId> {
        let open = self.next().span;
        let inner = self.expression()?;
        self.check.tree.expressions[inner].span = open.to(self.close(")", open)?);
        Ok(inner)
    }

    fn indexed(&mut self, base: ExprId) -> Result<ExprId> {
        let open = self.next().span;
        let index = self.expression()?;
        let close = self.close("]", open)?;
        self.check.index(base, index, close)
    }

    fn postfixed(&mut self, base: ExprId) -> Result<ExprId> {
        let token = self.next();
        if token.text != "." {
            return self.check.step(Name { text: token.text, span: token.span }, base, true);
        }
        if self.peek().kind != Kind::Word {
            return Err(self.unexpected(&|found| Cause::ExpectedName { found }));
        }
        let field = self.next();
        self.check.field(base, Name { text: field.text, span: field.span })
    }

    fn call(&mut self) -> Result<ExprId> {
        let (name, open) = self.callee()?;
        let mut arguments = Vec::new();
        while !self.is(")") && (arguments.is_empty() || self.eat(",")) {
            arguments.push(self.assignment()?);
        }
        let span = name.span.to(self.close(")", open)?);
        self.check.call(name, arguments, span)
    }

    /// Reads `name(`, and the `void` of `name(void)`.
    fn callee(&mut self) -> Result<(Name<'a>, Span)> {
        let Token { text, span, .. } = *self.peek();
        if keywords::is_reserved_word(text) && self.check.type_named(text).is_none() {
            return Err(self.unexpected(&|found| Cause::ExpectedValue { found }));
        }
        self.next();
        let open = self.next().span;
        if self.is("void") && self.ahead(1).text == ")" {
            self.next();
        }
        Ok((Name { text, span }, open))
    }

    fn atom(&mut self) -> Result<ExprId> {
        let Token { kind, text, span, .. } = *self.peek();
        let (ty, value) = match kind {
            Kind::Predefined(value) => (Type::INT, value.into()),
            Kind::Number => number(text).map_err(|cause| cause.at(span))?,
            Kind::Word if text == "true" => (Type::BOOL, 1.0),
            Kind::Word if text == "false" => (Type::BOOL, 0.0),
            Kind::Word if !keywords::is_reserved_word(text) => {
                self.next();
                return self.check.variable(Name { text, span });
            }
            Kind::Word if self.ahead(1).text == "[" => return Err(Cause::ArraySyntax.at(span)),
            _ => return Err(self.unexpected(&|found| Cause::ExpectedValue { found })),
        };
        self.next();
        self.check.constant(ty, [value].into(), span)
    }
}

fn number(text: &str) -> std::result::Result<(Type, f64), Cause> {
    if let Some(value) = integer(text) {
        // As in a browser, an int keeps its 32 bits, and a larger one has them all set.
        return Ok((Type::INT, (value.min(u32::MAX.into()) as i32).into()));
    }
    if let (true, Ok(value)) = (text.contains(['.', 'e', 'E']), text.parse::<f32>()) {
        return Ok((Type::FLOAT, value.into()));
    }
    let plain = text.trim_end_matches(['f', 'F', 'u', 'U', 'l', 'L']);
    if plain == text || plain.parse::<f32>().is_err() {
        return Err(Cause::BadNumber { text: text.into() });
    }
    let lacks_point = text.ends_with(['f', 'F']) && integer(plain).is_some();
    let plain = format!("{plain}{}", if lacks_point { ".0" } else { "" });
    Err(Cause::NumberSuffix { text: text.into(), plain })
}
