//! Statements.

use super::Parser;
use crate::check::{Declared, ends_in_jump};
use crate::preprocess::Kind;
use crate::problem::{Cause, Result};
use crate::span::Span;
use crate::tree::{Loop, Statement, Storage, VariableId};

impl Parser<'_> {
    /// `{ … }`, in the scope that is open.
    pub(super) fn braces(&mut self) -> Result<Vec<Statement>> {
        let (open, mut body) = (self.expect("{")?, Vec::new());
        let mut unreachable = Vec::new();
        while !self.eat("}") {
            if self.peek().kind == Kind::End || self.is_at_definition() {
                return Err(Cause::Unclosed { bracket: "{" }.at(self.suspect_brace.unwrap_or(open)));
            }
            self.statement(if ends_in_jump(&body) { &mut unreachable } else { &mut body })?;
        }
        let indent = |span| self.check.lines.indent(span, self.check.text);
        if self.suspect_brace.is_none() && indent(self.last()) < indent(open) {
            self.suspect_brace = Some(open);
        }
        Ok(body)
    }

    fn statement(&mut self, out: &mut Vec<Statement>) -> Result<()> {
        match self.peek().text {
            "{" => {
                self.check.open_scope(1, self.peek().span)?;
                out.push(Statement::Block(self.braces()?));
                self.check.close_scope();
                Ok(())
            }
            "if" => self.if_statement(out),
            "for" => self.for_statement(out),
            _ if self.is_at_declaration() => self.declaration(out),
            _ => self.simple_statement(out),
        }
    }

    fn simple_statement(&mut self, out: &mut Vec<Statement>) -> Result<()> {
        let token = self.peek();
        match token.text {
            ";" => {}
            "while" | "do" => return Err(Cause::While.at(token.span)),
            "else" => return Err(Cause::Stray { token: "else".into() }.at(token.span)),
            "break" | "continue" | "discard" => {
                self.next();
                out.push(self.check.jump(token.text, token.span)?);
            }
            "return" => {
                self.next();
                let value = if self.is(";") { None } else { Some(self.expression()?) };
                out.push(self.check.return_statement(value, token.span.to(self.last()))?);
            }
            // Each part of `a, b;` is a statement, and is dropped if it does nothing.
            _ => loop {
                out.push(Statement::Evaluate(self.assignment()?));
                if !self.eat(",") {
                    break;
                }
            },
        }
        self.expect(";").map(drop)
    }

    /// The body of an `if`, an `else` or a `for`, in the scope that is open.
    fn body(&mut self) -> Result<Vec<Statement>> {
        if self.is("{") {
            return self.braces();
        }
        let mut body = Vec::new();
        self.statement(&mut body)?;
        Ok(body)
    }

    fn branch(&mut self) -> Result<Vec<Statement>> {
        self.check.open_scope(2, self.peek().span)?;
        let body = self.body()?;
        self.check.close_scope();
        Ok(body)
    }

    fn if_statement(&mut self, out: &mut Vec<Statement>) -> Result<()> {
        self.next();
        let open = self.expect("(")?;
        let condition = self.expression()?;
        self.check.condition(condition)?;
        self.close(")", open)?;
        let then = self.branch()?;
        let otherwise = if self.eat("else") { self.branch()? } else { Vec::new() };
        out.push(match self.check.constant_expression(condition) {
            Some([0.0]) => Statement::Block(otherwise),
            Some(_) => Statement::Block(then),
            None => Statement::If(condition, then, otherwise),
        });
        Ok(())
    }

    fn for_statement(&mut self, out: &mut Vec<Statement>) -> Result<()> {
        self.next();
        self.check.open_scope(3, self.last())?;
        let mut header = self.loop_header()?;
        let before = self.check.begin_loop();
        header.body = self.body()?;
        self.check.end_loop(before, &mut header);
        self.check.close_scope();
        out.push(Statement::For(header));
        Ok(())
    }

    fn loop_header(&mut self) -> Result<Box<Loop>> {
        let open = self.expect("(")?;
        let first = self.peek().span;
        let (index, start) = self.loop_index(first)?;
        let condition = if self.is(";") { None } else { Some(self.expression()?) };
        let (comparison, bound) = self.check.loop_condition(index, condition, self.peek().span)?;
        self.expect(";")?;
        let step = if self.is(")") { None } else { Some(self.expression()?) };
        let step = self.check.loop_step(index, step, self.peek().span)?;
        let span = first.to(self.last());
        self.close(")", open)?;
        let (body, has_exit, has_call) = (Vec::new(), false, false);
        Ok(Box::new(Loop { index, start, comparison, bound, step, body, span, has_exit, has_call }))
    }

    /// `int i = 0;`
    fn loop_index(&mut self, first: Span) -> Result<(VariableId, f64)> {
        if !self.is_at_declaration() || self.is("const") {
            return Err(Cause::LoopStart.at(first));
        }
        let (specified, name) = (self.specified_type()?, self.name()?);
        if !self.eat("=") {
            return Err(Cause::LoopStart.at(first.to(self.last())));
        }
        let value = self.assignment()?;
        if self.is(",") {
            return Err(Cause::LoopStart.at(self.peek().span));
        }
        self.expect(";")?;
        let declared = Declared { name, specified, storage: Storage::Local, is_invariant: false };
        self.check.loop_index(declared, value)
    }
}
