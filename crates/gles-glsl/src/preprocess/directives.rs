//! The lines that start with `#`.

use super::lex::{Kind, Token};
use super::{Group, Preprocessor, condition};
use crate::problem::{Cause, Result};
use crate::span::Span;

impl<'a> Preprocessor<'a> {
    pub(super) fn directive(&mut self, hash: Span, line: &[Token<'a>]) -> Result<()> {
        let [name, rest @ ..] = line else { return Ok(()) };
        let span = line.iter().fold(hash, |span, token| span.to(token.span));
        let bad = |form| Err(Cause::BadDirective { form }.at(span));
        match name.text {
            "if" | "ifdef" | "ifndef" => {
                let is_skipped = !self.is_active();
                let is_active = !is_skipped && self.holds(name.text, rest, span)?;
                let is_settled = is_skipped || is_active;
                self.groups.push(Group { span, is_active, is_settled, has_else: false });
                Ok(())
            }
            "elif" | "else" | "endif" => self.next_branch(name.text, rest, span),
            _ if !self.is_active() => Ok(()),
            "define" => self.define(rest, span),
            "undef" => match rest {
                [name @ Token { kind: Kind::Word, .. }] => self.undefine(name),
                _ => bad("#undef NAME"),
            },
            "version" => match rest {
                [] => bad("#version 100"),
                [Token { text: "100", .. }] if self.has_begun => Err(Cause::LateVersion.at(span)),
                [Token { text: "100", .. }] => Ok(()),
                _ => Err(Cause::Version { version: spelled(rest) }.at(span)),
            },
            "extension" => self.extension(rest, span),
            "pragma" => match texts(rest)[..] {
                ["STDGL", "invariant", "(", "all", ")"] => {
                    self.output.is_all_invariant = true;
                    Ok(())
                }
                ["optimize" | "debug", "(", "on" | "off", ")"] => Ok(()),
                ["optimize", "(", _, ")"] | ["optimize"] => bad("#pragma optimize(on)"),
                ["debug", "(", _, ")"] | ["debug"] => bad("#pragma debug(on)"),
                _ => Ok(()),
            },
            "line" if rest.is_empty() => bad("#line 1"),
            "line" => self.line(rest, span),
            "error" => Err(Cause::ErrorDirective { text: spelled(rest) }.at(span)),
            name => Err(Cause::UnknownDirective { name: name.into() }.at(span)),
        }
    }

    fn next_branch(&mut self, name: &str, rest: &[Token<'a>], span: Span) -> Result<()> {
        let group = self.groups.pop().filter(|group| name == "endif" || !group.has_else);
        let group =
            group.ok_or_else(|| Cause::UnmatchedDirective { name: name.into() }.at(span))?;
        let has_else = name == "else" && self.is_active();
        if !rest.is_empty() && (has_else || name == "endif") {
            let form = if has_else { "#else" } else { "#endif" };
            return Err(Cause::BadDirective { form }.at(span));
        }
        if name != "endif" {
            let is_active = !group.is_settled && (has_else || self.holds("if", rest, span)?);
            let is_settled = group.is_settled || is_active;
            self.groups.push(Group { is_active, is_settled, has_else, ..group });
        }
        Ok(())
    }

    fn holds(&mut self, directive: &str, rest: &[Token<'a>], span: Span) -> Result<bool> {
        if directive != "if" {
            let [Token { kind: Kind::Word, text, .. }] = rest else {
                let form = if directive == "ifdef" { "#ifdef NAME" } else { "#ifndef NAME" };
                return Err(Cause::BadDirective { form }.at(span));
            };
            return Ok(self.is_defined(text) == (directive == "ifdef"));
        }
        let (mut tokens, mut rest) = (Vec::new(), rest);
        while let [first, after @ ..] = rest {
            if first.text != "defined" {
                tokens.push(*first);
                rest = after;
                continue;
            }
            let name = match after {
                [Token { text: "(", .. }, name, Token { text: ")", .. }, after @ ..]
                | [name, after @ ..]
                    if name.kind == Kind::Word =>
                {
                    rest = after;
                    name.text
                }
                _ => return Err(Cause::BadDirective { form: "#if defined(NAME)" }.at(span)),
            };
            tokens.push(Token { kind: Kind::Predefined(self.is_defined(name).into()), ..*first });
        }
        match condition::evaluate(&self.expand_all(tokens, 0)?, span)? {
            (value, []) => Ok(value != 0),
            (_, [extra, ..]) => Err(Cause::BadCondition.at(extra.span)),
        }
    }

    fn line(&mut self, rest: &[Token<'a>], span: Span) -> Result<()> {
        let tokens = self.expand_all(rest.to_vec(), 0)?;
        let (line, mut rest) = condition::evaluate(&tokens, span)?;
        if !rest.is_empty() {
            (self.file, rest) = condition::evaluate(rest, span)?;
        }
        if !rest.is_empty() {
            return Err(Cause::BadDirective { form: "#line 1" }.at(span));
        }
        let next = self.lines.number(Span { start: span.end, ..span }) + 1;
        self.line_shift = line.wrapping_sub(next as i32);
        Ok(())
    }

    fn extension(&mut self, rest: &[Token<'a>], span: Span) -> Result<()> {
        let bad = || Err(Cause::BadDirective { form: "#extension NAME : enable" }.at(span));
        let [name, ":", behaviour @ ("require" | "enable" | "warn" | "disable")] = texts(rest)[..]
        else {
            return bad();
        };
        let is_derivatives = name == "GL_OES_standard_derivatives";
        match (name, behaviour) {
            _ if rest[0].kind != Kind::Word => return bad(),
            ("all", "require" | "enable") => return bad(),
            _ if self.options.derivatives && (is_derivatives || name == "all") => {
                self.output.derivatives.push((span.start, behaviour != "disable"));
            }
            (_, "require") if is_derivatives => {
                return Err(Cause::DerivativesOff { name: name.into() }.at(span));
            }
            (_, "require") => return Err(Cause::UnknownExtension { name: name.into() }.at(span)),
            _ => {}
        }
        if !self.output.tokens.is_empty() {
            self.output.reliances.push(*Cause::ReliesOnLateExtension.at(span));
        }
        Ok(())
    }
}

fn texts<'a>(tokens: &[Token<'a>]) -> Vec<&'a str> {
    tokens.iter().map(|token| token.text).collect()
}

/// The start of a line, to quote in a message.
fn spelled(tokens: &[Token]) -> String {
    let mut text = String::new();
    for token in tokens.iter().take(60) {
        if token.follows_space && !text.is_empty() {
            text.push(' ');
        }
        text.push_str(token.text);
    }
    text
}
