//! Defines macros, and expands them.

use super::Preprocessor;
use super::lex::{Kind, Token};
use super::macro_table::{Input, Macro, Macros};
use crate::options::MAX_MACRO_DEPTH;
use crate::problem::{Cause, Result};
use crate::span::Span;
use std::collections::HashMap;

impl<'a> Preprocessor<'a> {
    fn predefined(&self, name: &str, span: Span) -> Option<i32> {
        match name {
            "__LINE__" => Some((self.lines.number(span) as i32).wrapping_add(self.line_shift)),
            "__FILE__" => Some(self.file),
            "__VERSION__" => Some(100),
            "GL_ES" | "GL_FRAGMENT_PRECISION_HIGH" => Some(1),
            "GL_OES_standard_derivatives" => self.options.derivatives.then_some(1),
            _ => None,
        }
    }

    pub(super) fn is_defined(&self, name: &str) -> bool {
        self.macros.defined.contains_key(name) || self.predefined(name, Span::default()).is_some()
    }

    pub(super) fn undefine(&mut self, name: &Token) -> Result<()> {
        if self.predefined(name.text, name.span).is_some() {
            return Err(Cause::ReservedMacro { name: name.text.into() }.at(name.span));
        }
        self.macros.defined.remove(name.text);
        Ok(())
    }

    pub(super) fn define(&mut self, line: &[Token<'a>], span: Span) -> Result<()> {
        let bad = |form| Cause::BadDirective { form }.at(span);
        let [name @ Token { kind: Kind::Word, .. }, rest @ ..] = line else {
            return Err(bad("#define NAME value"));
        };
        let is_predefined = self.predefined(name.text, span).is_some();
        if is_predefined || name.text.starts_with("GL_") || name.text == "defined" {
            return Err(Cause::ReservedMacro { name: name.text.into() }.at(name.span));
        }
        let has_parameters = matches!(rest, [Token { text: "(", follows_space: false, .. }, ..]);
        let (parameters, body) = match has_parameters {
            true => parameters(&rest[1..]).ok_or_else(|| bad("#define NAME(a, b) value"))?,
            false => (HashMap::new(), rest),
        };
        let (mut spelling, head) = (String::new(), rest.len() - body.len());
        for (at, token) in rest.iter().enumerate() {
            if at == head || at > head && token.follows_space {
                spelling.push(' ');
            }
            spelling.push_str(token.text);
        }
        let Macros { all, defined, .. } = &mut self.macros;
        match defined.get(name.text) {
            Some(&old) if all[old].spelling == spelling => return Ok(()),
            Some(_) => return Err(Cause::MacroRedefined { name: name.text.into() }.at(name.span)),
            None => defined.insert(name.text.into(), all.len()),
        };
        all.push(Macro {
            parameters: has_parameters.then_some(parameters.len()),
            body: body.iter().map(|token| (*token, parameters.get(token.text).copied())).collect(),
            spelling,
            is_expanding: false,
        });
        Ok(())
    }

    fn next_unexpanded(&mut self, input: &mut Input<'a>) -> Result<Option<Token<'a>>> {
        loop {
            match input.pending.pop() {
                Some(Token { kind: Kind::EndOfMacro(id), .. }) => {
                    self.macros.all[id as usize].is_expanding = false;
                }
                None if input.has_source => return self.next_in_source(),
                token => return Ok(token),
            }
        }
    }

    pub(super) fn next_expanded(&mut self, input: &mut Input<'a>) -> Result<Option<Token<'a>>> {
        while let Some(token) = self.next_unexpanded(input)? {
            if token.kind != Kind::Word || token.is_final {
                return Ok(Some(token));
            }
            let Some(&id) = self.macros.defined.get(token.text) else {
                let value = self.predefined(token.text, token.span);
                return Ok(Some(Token {
                    kind: value.map_or(Kind::Word, Kind::Predefined),
                    ..token
                }));
            };
            if self.macros.all[id].is_expanding {
                return Ok(Some(Token { is_final: true, ..token }));
            }
            if !self.expand(id, token, input)? {
                return Ok(Some(token));
            }
        }
        Ok(None)
    }

    pub(super) fn expand_all(
        &mut self,
        mut tokens: Vec<Token<'a>>,
        depth: usize,
    ) -> Result<Vec<Token<'a>>> {
        tokens.reverse();
        let (mut input, mut out) =
            (Input { pending: tokens, has_source: false, depth }, Vec::new());
        while let Some(token) = self.next_expanded(&mut input)? {
            out.push(token);
        }
        Ok(out)
    }

    /// Puts a macro's body before the rest of the input. A macro that takes arguments and has
    /// none after it is just a word, and gives `false`.
    fn expand(&mut self, id: usize, name: Token<'a>, input: &mut Input<'a>) -> Result<bool> {
        let (mut arguments, mut span) = (Vec::new(), name.span);
        if let Some(wanted) = self.macros.all[id].parameters {
            let next = self.next_unexpanded(input)?;
            let Some(open @ Token { text: "(", .. }) = next else {
                input.pending.extend(next);
                return Ok(false);
            };
            (arguments, span) = self.arguments(open.span, input)?;
            span = span.to(name.span);
            if wanted == 0 && arguments.len() == 1 && arguments[0].is_empty() {
                arguments.clear();
            }
            if arguments.len() != wanted {
                let (name, given) = (name.text.into(), arguments.len());
                return Err(Cause::MacroArguments { name, wanted, given }.at(span));
            }
            if input.depth >= MAX_MACRO_DEPTH {
                return Err(Cause::MacrosTooLarge.at(span));
            }
            for argument in &mut arguments {
                self.macros.spend(argument.len(), span)?;
                *argument = self.expand_all(std::mem::take(argument), input.depth + 1)?;
            }
        }
        input.pending.push(Token { kind: Kind::EndOfMacro(id as u32), ..name });
        for at in (0..self.macros.all[id].body.len()).rev() {
            let (token, parameter) = self.macros.all[id].body[at];
            let own = [Token { span, ..token }];
            let tokens = parameter.map_or(&own[..], |parameter| &arguments[parameter]);
            self.macros.spend(tokens.len().max(1), span)?;
            input.pending.extend(tokens.iter().rev());
        }
        self.macros.all[id].is_expanding = true;
        Ok(true)
    }

    /// Reads up to the parenthesis that closes `open`, whose span comes back too.
    fn arguments(
        &mut self,
        open: Span,
        input: &mut Input<'a>,
    ) -> Result<(Vec<Vec<Token<'a>>>, Span)> {
        let (mut arguments, mut current, mut depth) = (Vec::new(), Vec::new(), 0);
        while let Some(token) = self.next_unexpanded(input)? {
            match token.text {
                "," | ")" if depth == 0 => {
                    arguments.push(std::mem::take(&mut current));
                    if token.text == ")" {
                        return Ok((arguments, token.span));
                    }
                    continue;
                }
                "(" => depth += 1,
                ")" => depth -= 1,
                _ => {}
            }
            current.push(token);
        }
        Err(Cause::Unclosed { bracket: "(" }.at(open))
    }
}

/// Reads `a, b)`, and gives each name's number and the tokens that follow.
fn parameters<'t, 'a>(
    mut tokens: &'t [Token<'a>],
) -> Option<(HashMap<String, usize>, &'t [Token<'a>])> {
    let mut names = HashMap::new();
    loop {
        match tokens {
            [Token { text: ")", .. }, body @ ..] => return Some((names, body)),
            [name @ Token { kind: Kind::Word, .. }, after @ Token { text: "," | ")", .. }, ..] => {
                if names.insert(name.text.to_owned(), names.len()).is_some() {
                    return None;
                }
                tokens = &tokens[if after.text == "," { 2 } else { 1 }..];
            }
            _ => return None,
        }
    }
}
