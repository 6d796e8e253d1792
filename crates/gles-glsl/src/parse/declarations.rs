//! Types, variables, structs and precision statements.

use super::Parser;
use crate::check::{Declared, Name, Specified, keywords};
use crate::preprocess::Kind;
use crate::problem::{Cause, Problem, Result};
use crate::tree::{Statement, Storage};
use crate::types::{Precision, Type};

impl<'a> Parser<'a> {
    pub(super) fn global_declaration(&mut self) -> Result<()> {
        if matches!(self.peek().text, ";" | "}") {
            return Err(Cause::Stray { token: self.peek().text.into() }.at(self.peek().span));
        }
        let mut statements = Vec::new();
        self.declaration(&mut statements)?;
        self.check.tree.globals.append(&mut statements);
        Ok(())
    }

    pub(super) fn is_at_declaration(&self) -> bool {
        match self.peek().text {
            "const" | "attribute" | "uniform" | "varying" | "invariant" | "precision"
            | "struct" | "lowp" | "mediump" | "highp" => true,
            word if self.check.type_named(word).is_some() => self.ahead(1).text != "(",
            _ => false,
        }
    }

    pub(super) fn declaration(&mut self, out: &mut Vec<Statement>) -> Result<()> {
        if self.eat("precision") {
            return self.precision_statement();
        }
        let start = self.peek().span;
        let is_invariant = self.eat("invariant");
        if is_invariant && self.ahead(1).text == ";" {
            let token = self.next();
            self.check.make_invariant(Name { text: token.text, span: token.span })?;
            return self.expect(";").map(drop);
        }
        let qualifiers = [Storage::Const, Storage::Attribute, Storage::Uniform, Storage::Varying];
        let qualifier = qualifiers.into_iter().find(|it| self.eat(it.keyword()));
        let storage = self.check.storage(qualifier, is_invariant, start)?;
        let specified = self.specified_type()?;
        if self.ahead(1).text == "(" && self.peek().kind == Kind::Word {
            if let Some(qualifier) = qualifier {
                return Err(Cause::BadQualifier { qualifier: qualifier.keyword().into() }.at(start));
            }
            return self.function(specified);
        }
        if specified.ty.array.is_some() {
            return Err(Cause::ArraySyntax.at(specified.span));
        }
        if self.is(";") || self.is(",") {
            self.check.empty_declaration(specified, storage)?;
        } else {
            self.declarator(specified, storage, is_invariant, out)?;
        }
        while self.eat(",") {
            self.declarator(specified, storage, is_invariant, out)?;
        }
        self.expect(";").map(drop)
    }

    fn declarator(
        &mut self,
        specified: Specified,
        storage: Storage,
        is_invariant: bool,
        out: &mut Vec<Statement>,
    ) -> Result<()> {
        let name = self.name()?;
        let specified = self.with_array(specified)?;
        let declared = Declared { name, specified, storage, is_invariant };
        if self.is("=") && specified.ty.array.is_some() {
            return Err(Cause::ArraySyntax.at(self.peek().span));
        }
        let value = if self.eat("=") { Some(self.assignment()?) } else { None };
        let variable = self.check.declare_variable(declared, value)?;
        if matches!(storage, Storage::Local | Storage::Global) {
            out.push(Statement::Declare(variable, value));
        }
        Ok(())
    }

    fn precision_statement(&mut self) -> Result<()> {
        if !Precision::ALL.iter().any(|precision| self.is(precision.name())) {
            return Err(self.unexpected(&|found| Cause::Expected { wanted: "mediump", found }));
        }
        let specified = self.specified_type()?;
        self.check.set_default_precision(specified)?;
        self.expect(";").map(drop)
    }

    /// A type, with any precision before it and any size after it.
    pub(super) fn specified_type(&mut self) -> Result<Specified> {
        let precision = Precision::ALL.into_iter().find(|precision| self.eat(precision.name()));
        let span = self.peek().span;
        let ty = match self.check.type_named(self.peek().text) {
            Some(base) => {
                self.next();
                Type::of(base)
            }
            None if self.eat("struct") => self.struct_body()?,
            None => return Err(self.not_a_type()),
        };
        let specified = self.check.specify(ty, precision, span)?;
        self.with_array(specified)
    }

    fn not_a_type(&self) -> Box<Problem> {
        let (token, next) = (self.peek(), self.ahead(1));
        let is_first = self.at == 0 || matches!(self.tokens[self.at - 1].text, ";" | "}");
        match token.text {
            "in" | "out" if is_first => keywords::in_or_out(token.text, self.check.stage),
            "const" | "attribute" | "uniform" | "varying" | "invariant" | "in" | "out"
            | "inout" => Cause::BadQualifier { qualifier: token.text.into() },
            word if token.kind == Kind::Word
                && next.kind == Kind::Word
                && !keywords::is_reserved_word(word) =>
            {
                return self.check.undeclared(Name { text: word, span: token.span });
            }
            _ => return self.unexpected(&|found| Cause::ExpectedDeclaration { found }),
        }
        .at(token.span)
    }

    /// Reads `[size]`, if it is there.
    pub(super) fn with_array(&mut self, mut specified: Specified) -> Result<Specified> {
        while self.eat("[") {
            let open = self.last();
            if specified.ty.array.is_some() || self.is("]") {
                return Err(Cause::ArraySyntax.at(open.to(self.peek().span)));
            }
            let size = self.assignment()?;
            specified.ty.array = Some(self.check.array_length(size)?);
            specified.span = specified.span.to(self.close("]", open)?);
        }
        Ok(specified)
    }

    fn struct_body(&mut self) -> Result<Type> {
        let name = if self.is("{") { Name { text: "", span: self.last() } } else { self.name()? };
        let (open, mut fields) = (self.expect("{")?, Vec::new());
        while fields.is_empty() || !self.eat("}") {
            if self.peek().kind == Kind::End {
                return Err(Cause::Unclosed { bracket: "{" }.at(open));
            }
            self.refuse_struct()?;
            let specified = self.specified_type()?;
            loop {
                fields.push((self.name()?, self.with_array(specified)?));
                if !self.eat(",") {
                    break;
                }
            }
            self.expect(";")?;
        }
        // Without its semicolon, the next declaration's first word would be taken for a name.
        let next = self.peek().text;
        if keywords::is_reserved_word(next)
            || self.check.type_named(next).is_some() && self.ahead(1).kind == Kind::Word
        {
            return Err(Cause::MissingSemicolon.at(self.last()));
        }
        self.check.declare_struct(name, &fields)
    }

    pub(super) fn refuse_struct(&self) -> Result<()> {
        match [self.peek(), self.ahead(1)].into_iter().find(|token| token.text == "struct") {
            Some(token) => Err(Cause::StructHere.at(token.span)),
            None => Ok(()),
        }
    }
}
