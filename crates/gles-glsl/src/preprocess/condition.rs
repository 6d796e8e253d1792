//! The whole-number arithmetic of `#if` and `#line`.

use super::lex::{Kind, Token, integer};
use crate::options::MAX_DEPTH;
use crate::problem::{Cause, Result};
use crate::span::Span;

/// The value of the expression that `tokens` start with, and the tokens after it.
pub(super) fn evaluate<'t, 'a>(
    tokens: &'t [Token<'a>],
    directive: Span,
) -> Result<(i32, &'t [Token<'a>])> {
    let mut reader = Reader { tokens, directive };
    Ok((reader.binary(1, true, 0)?, reader.tokens))
}

struct Reader<'t, 'a> {
    tokens: &'t [Token<'a>],
    directive: Span,
}

impl<'a> Reader<'_, 'a> {
    fn next(&mut self) -> Result<Token<'a>> {
        let token = self.tokens.split_off_first();
        token.copied().ok_or_else(|| Cause::BadCondition.at(self.directive))
    }

    /// Where `&&` or `||` is already decided, the rest doesn't count, and its faults are let pass.
    fn binary(&mut self, least: u8, counts: bool, depth: usize) -> Result<i32> {
        let mut a = self.unary(counts, depth)?;
        while self.tokens.first().is_some_and(|token| strength(token.text) >= least) {
            let op = self.next()?;
            let is_decided = op.text == "&&" && a == 0 || op.text == "||" && a != 0;
            let b = self.binary(strength(op.text) + 1, counts && !is_decided, depth + 1)?;
            a = match apply(op.text, a, b) {
                None if counts => return Err(Cause::BadCondition.at(op.span)),
                value => value.unwrap_or(0),
            };
        }
        Ok(a)
    }

    fn unary(&mut self, counts: bool, depth: usize) -> Result<i32> {
        let token = self.next()?;
        if depth > MAX_DEPTH {
            return Err(Cause::TooDeep.at(token.span));
        }
        Ok(match token.text {
            "+" => self.unary(counts, depth + 1)?,
            "-" => self.unary(counts, depth + 1)?.wrapping_neg(),
            "~" => !self.unary(counts, depth + 1)?,
            "!" => (self.unary(counts, depth + 1)? == 0).into(),
            "(" => match (self.binary(1, counts, depth + 1)?, self.next()?) {
                (value, Token { text: ")", .. }) => value,
                (_, other) => return Err(Cause::BadCondition.at(other.span)),
            },
            _ => operand(token, counts).map_err(|cause| cause.at(token.span))?,
        })
    }
}

fn operand(token: Token, counts: bool) -> std::result::Result<i32, Cause> {
    match token.kind {
        Kind::Predefined(value) => Ok(value),
        Kind::Number => integer(token.text.strip_suffix(['u', 'U']).unwrap_or(token.text))
            .and_then(|value| u32::try_from(value).ok())
            .map(|value| value as i32)
            .ok_or(Cause::BadCondition),
        Kind::Word if token.text == "defined" => Err(Cause::DefinedByMacro),
        Kind::Word if counts => Err(Cause::UnknownInCondition { name: token.text.into() }),
        Kind::Word => Ok(0),
        _ => Err(Cause::BadCondition),
    }
}

/// How tightly an operator binds, or 0 for any other token.
fn strength(op: &str) -> u8 {
    match op {
        "||" => 1,
        "&&" => 2,
        "|" => 3,
        "^" => 4,
        "&" => 5,
        "==" | "!=" => 6,
        "<" | ">" | "<=" | ">=" => 7,
        "<<" | ">>" => 8,
        "+" | "-" => 9,
        "*" | "/" | "%" => 10,
        _ => 0,
    }
}

fn apply(op: &str, a: i32, b: i32) -> Option<i32> {
    Some(match op {
        "||" => (a != 0 || b != 0).into(),
        "&&" => (a != 0 && b != 0).into(),
        "|" => a | b,
        "^" => a ^ b,
        "&" => a & b,
        "==" => (a == b).into(),
        "!=" => (a != b).into(),
        "<" => (a < b).into(),
        ">" => (a > b).into(),
        "<=" => (a <= b).into(),
        ">=" => (a >= b).into(),
        "<<" => a.checked_shl(b as u32)?,
        ">>" => (a as u32).checked_shr(b as u32)? as i32,
        "+" => a.wrapping_add(b),
        "-" => a.wrapping_sub(b),
        "*" => a.wrapping_mul(b),
        _ if b == 0 => return None,
        "/" => a.saturating_div(b),
        _ => a.wrapping_rem(b),
    })
}
