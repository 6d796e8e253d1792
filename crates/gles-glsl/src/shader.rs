//! A shader that has passed every check.

use crate::options::{MAX_SOURCE_BYTES, Options, Stage};
use crate::problem::{Cause, Problem};
use crate::span::{Lines, Span};
use crate::tree::{Storage, Tree};
use crate::types::Type;
use crate::{parse, preprocess, reliance};

#[derive(Debug)]
pub struct Shader {
    pub(crate) stage: Stage,
    pub(crate) text: String,
    pub(crate) lines: Lines,
    pub(crate) tree: Tree,
    /// Those of [`Self::reliances`] that are noticed while reading.
    noticed: Vec<Problem>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Qualifier {
    Attribute,
    Uniform,
    Varying,
}

impl Qualifier {
    pub fn keyword(self) -> &'static str {
        ["attribute", "uniform", "varying"][self as usize]
    }
}

/// An attribute, a uniform or a varying, as one shader declares it.
#[derive(Clone, Copy, Debug)]
pub struct Declaration<'a> {
    pub qualifier: Qualifier,
    pub name: &'a str,
    pub ty: Type,
    /// Of its name.
    pub span: Span,
    /// The shader names it somewhere, if only in code that never runs.
    pub is_used: bool,
    /// It is still named once dead code has gone. Only then does a browser give it a location.
    pub is_active: bool,
}

/// Reads and checks a shader. The problem is the first one, since later ones mostly follow from it.
pub fn compile(text: &str, stage: Stage, options: &Options) -> Result<Shader, Box<Problem>> {
    read(text, stage, options).map_err(|problem| problem.within(stage))
}

fn read(text: &str, stage: Stage, options: &Options) -> Result<Shader, Box<Problem>> {
    if text.len() > MAX_SOURCE_BYTES {
        return Err(Cause::SourceTooLong.at(Span::default()));
    }
    let (lines, joined) = (Lines::new(text), preprocess::Joined::new(text));
    let output = preprocess::preprocess(&joined, &lines, options)?;
    let tree = parse::parse(text, &lines, &output, stage, options)?;
    let noticed = output.reliances;
    Ok(Shader { stage, text: text.to_owned(), lines, tree, noticed })
}

impl Shader {
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// As it was given.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The line on which a span starts, from 1.
    pub fn line(&self, span: Span) -> u32 {
        self.lines.number(span)
    }

    /// As a shader would write it: `vec3`, `Light` or `float[4]`.
    pub fn type_name(&self, ty: Type) -> String {
        self.tree.type_name(ty)
    }

    /// In the order in which they stand, used or not.
    pub fn declarations(&self) -> impl Iterator<Item = Declaration<'_>> {
        self.tree.variables.iter().filter_map(|variable| {
            let qualifier = match variable.storage {
                Storage::Attribute => Qualifier::Attribute,
                Storage::Uniform => Qualifier::Uniform,
                Storage::Varying => Qualifier::Varying,
                _ => return None,
            };
            Some(Declaration {
                qualifier,
                name: &variable.name,
                ty: variable.ty,
                span: variable.span,
                is_used: variable.first_use.is_some(),
                is_active: variable.is_active,
            })
        })
    }

    /// Whether live code names a built-in variable, such as `gl_PointSize`.
    pub fn uses(&self, built_in: &str) -> bool {
        self.tree.built_in(built_in).is_some_and(|variable| variable.is_active)
    }

    /// Whether it has a colour to give. A browser draws nothing with one that hasn't.
    pub fn writes_colour(&self) -> bool {
        self.uses("gl_FragColor") || self.uses("gl_FragData")
    }

    /// The name in `void main()`.
    pub fn main_span(&self) -> Span {
        self.tree.functions[self.tree.main].span
    }

    /// Where it relies on what a browser does and a native driver, given this text, may not:
    /// variables that start at zero, for one. They are in the order in which they stand.
    pub fn reliances(&self) -> Vec<Problem> {
        let mut all = self.noticed.clone();
        reliance::find(&self.tree, &mut all);
        all.iter_mut().for_each(|problem| problem.stage = self.stage);
        all.sort_by_key(|problem| problem.span.start);
        all
    }
}
