//! Functions and their parameters.

use super::Parser;
use crate::check::{Declared, Name, Specified};
use crate::options::MAX_PARAMETERS;
use crate::preprocess::Kind;
use crate::problem::{Cause, Result};
use crate::tree::Storage;

impl<'a> Parser<'a> {
    /// Reads on from the function's name.
    pub(super) fn function(&mut self, result: Specified) -> Result<()> {
        let name = self.name()?;
        if !self.check.is_global() {
            return Err(Cause::Expected { wanted: "=", found: "(".into() }.at(self.peek().span));
        }
        let open = self.expect("(")?;
        let mut parameters = Vec::new();
        if self.is("void") && self.ahead(1).text == ")" {
            self.next();
        }
        while !self.is(")") && (parameters.is_empty() || self.eat(",")) {
            parameters.push(self.parameter()?);
            if parameters.len() > MAX_PARAMETERS {
                return Err(Cause::TooManyParameters.at(name.span));
            }
        }
        self.close(")", open)?;
        if self.eat(";") {
            return self.check.declare_prototype(name, result, &parameters);
        }
        self.check.begin_function(name, result, &parameters)?;
        let body = self.braces()?;
        self.suspect_brace = None;
        self.check.end_function(body)
    }

    fn parameter(&mut self) -> Result<Declared<'a>> {
        let is_const = self.eat("const");
        let directions = [Storage::In, Storage::Out, Storage::InOut];
        let storage = match directions.into_iter().find(|it| self.eat(it.keyword())) {
            Some(output) if is_const && output.is_output() => {
                let qualifier = output.keyword().into();
                return Err(Cause::BadQualifier { qualifier }.at(self.last()));
            }
            _ if is_const => Storage::ConstIn,
            direction => direction.unwrap_or(Storage::In),
        };
        self.refuse_struct()?;
        let mut specified = self.specified_type()?;
        let mut name = Name { text: "", span: specified.span };
        if self.peek().kind == Kind::Word {
            name = self.name()?;
            specified = self.with_array(specified)?;
        }
        Ok(Declared { name, specified, storage, is_invariant: false })
    }

    /// Whether a function's heading comes next. Within a body, that means a `}` is missing.
    pub(super) fn is_at_definition(&self) -> bool {
        let is_heading = self.ahead(2).text == "("
            && self.ahead(1).kind == Kind::Word
            && self.check.type_named(self.peek().text).is_some();
        let mut rest = self.tokens[self.at..].iter().map(|token| token.text);
        is_heading && rest.find(|&text| text == "{" || text == ";") == Some("{")
    }
}
