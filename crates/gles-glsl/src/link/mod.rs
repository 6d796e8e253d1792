//! Matches a vertex shader with a fragment shader, and lists what the two take and hand on.

mod attributes;
mod packing;
mod uniforms;

use crate::options::{Limits, Stage};
use crate::problem::{Cause, Problem, Result};
use crate::shader::Shader;
use crate::span::Span;
use crate::spelling::nearest;
use crate::tree::{Storage, Variable};
use crate::types::Type;
use crate::write::{self, Target};
use std::collections::HashMap;
use std::rc::Rc;

#[derive(Debug)]
pub struct Program {
    pub vertex: Rc<Shader>,
    pub fragment: Rc<Shader>,
    /// The active ones, in the order of their declarations.
    pub attributes: Vec<Input>,
    /// The active ones. A struct is listed field by field, as `u_Lights[1].colour`.
    pub uniforms: Vec<Input>,
    /// Those that the fragment shader reads.
    pub varyings: Vec<Input>,
    /// What is legal, but can't have been meant.
    pub warnings: Vec<Problem>,
}

/// An attribute, a varying or a uniform.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    /// An array's name has no `[0]`.
    pub name: String,
    /// What it is called in the text that [`Program::write`] gives.
    pub driver_name: String,
    /// Never a struct.
    pub ty: Type,
    /// For an attribute, its first location. For the others, their number in the list.
    pub location: u32,
    /// Where it is declared.
    pub stage: Stage,
    pub span: Span,
}

impl Input {
    fn new(variable: &Variable, stage: Stage, location: u32) -> Self {
        let (name, driver_name) = (variable.name.clone(), write::interface_name(variable));
        Self { name, driver_name, ty: variable.ty, location, stage, span: variable.span }
    }
}

/// `bound` gives the location that `bindAttribLocation` has asked for an attribute, if any.
pub fn link(
    vertex: &Rc<Shader>,
    fragment: &Rc<Shader>,
    limits: &Limits,
    bound: &dyn Fn(&str) -> Option<u32>,
) -> std::result::Result<Program, Box<Problem>> {
    let pair = Pair::new(vertex, fragment);
    let mut warnings = Vec::new();
    let varyings = pair.varyings(limits, &mut warnings)?;
    let uniforms = uniforms::list(&pair, limits)?;
    let attributes =
        attributes::locate(vertex, limits, bound).map_err(|it| it.within(Stage::Vertex))?;
    Ok(Program {
        vertex: vertex.clone(),
        fragment: fragment.clone(),
        attributes,
        uniforms,
        varyings,
        warnings,
    })
}

impl Program {
    pub fn shader(&self, stage: Stage) -> &Shader {
        if stage == Stage::Vertex { &self.vertex } else { &self.fragment }
    }

    /// The text for a driver. Its attributes have to be bound to their locations.
    pub fn write(&self, stage: Stage, target: Target) -> String {
        write::write(self.shader(stage), &self.fragment, target)
    }
}

fn stored(shader: &Shader, storage: Storage) -> impl Iterator<Item = &Variable> {
    shader.tree.variables.iter().filter(move |variable| variable.storage == storage)
}

struct Pair<'a> {
    vertex: &'a Shader,
    fragment: &'a Shader,
    /// The vertex shader's uniforms and varyings.
    by_name: HashMap<String, usize>,
}

impl<'a> Pair<'a> {
    fn new(vertex: &'a Shader, fragment: &'a Shader) -> Self {
        let mut by_name = HashMap::new();
        for (id, variable) in vertex.tree.variables.iter().enumerate() {
            if matches!(variable.storage, Storage::Uniform | Storage::Varying) {
                by_name.insert(variable.name.clone(), id);
            }
        }
        Self { vertex, fragment, by_name }
    }

    /// The vertex shader's declaration of one of the fragment shader's variables.
    fn twin(&self, here: &Variable) -> Result<Option<&'a Variable>> {
        let there = self.by_name.get(&*here.name).map(|&id| &self.vertex.tree.variables[id]);
        let Some(there) = there.filter(|there| there.storage == here.storage) else {
            return Ok(None);
        };
        if self.vertex.tree.fingerprint(there.ty) == self.fragment.tree.fingerprint(here.ty) {
            return Ok(Some(there));
        }
        let (name, line) = (here.name.clone(), self.vertex.line(there.span));
        let (span, here, there) =
            (here.span, self.fragment.type_name(here.ty), self.vertex.type_name(there.ty));
        Err(Cause::TypesDiffer { name, here, there, line }.at(span))
    }

    fn varyings(&self, limits: &Limits, warnings: &mut Vec<Problem>) -> Result<Vec<Input>> {
        let (mut varyings, mut used) = (Vec::new(), Vec::new());
        for here in stored(self.fragment, Storage::Varying).filter(|it| it.first_use.is_some()) {
            let there = self.twin(here)?.ok_or_else(|| self.no_such_varying(here))?;
            let name = here.name.clone();
            if there.is_invariant != here.is_invariant {
                return Err(Cause::InvarianceDiffers { name }.at(here.span));
            }
            if here.is_active && !there.is_assigned {
                warnings
                    .push(*Cause::VaryingUnwritten { name }.at(there.span).within(Stage::Vertex));
            }
            used.push(Input::new(here, Stage::Fragment, 0));
            if here.is_active {
                varyings.push(Input::new(here, Stage::Fragment, varyings.len() as u32));
            }
        }
        for (input, output) in [("gl_FragCoord", "gl_Position"), ("gl_PointCoord", "gl_PointSize")]
        {
            let is_invariant = self.vertex.tree.built_in(output).is_some_and(|it| it.is_invariant);
            if let Some(Variable { is_invariant: true, first_use: Some(span), .. }) =
                self.fragment.tree.built_in(input)
                && !is_invariant
            {
                return Err(
                    Cause::InvarianceDiffers { name: format!("{output} / {input}") }.at(*span)
                );
            }
        }
        packing::check(&used, "varying", limits.varying_vectors)?;
        Ok(varyings)
    }

    fn no_such_varying(&self, here: &Variable) -> Box<Problem> {
        let own: Vec<&str> =
            stored(self.fragment, Storage::Varying).take(100).map(|it| &*it.name).collect();
        let spare: Vec<&Variable> =
            stored(self.vertex, Storage::Varying).filter(|it| !own.contains(&&*it.name)).collect();
        let similar = match spare[..] {
            [only] if only.ty == here.ty => Some(&*only.name),
            _ => nearest(&here.name, &mut spare.iter().map(|it| &*it.name)),
        };
        let size = here.ty.array.map(|length| format!("[{length}]")).unwrap_or_default();
        let declaration = format!("varying {} {}{size};", here.ty.base.name(), here.name);
        Cause::NoSuchVarying {
            name: here.name.clone(),
            declaration,
            similar: similar.map(str::to_owned),
        }
        .at(here.span)
    }
}
