//! The two shaders side by side, and the varyings between them.

use super::input::{Input, stored};
use super::packing;
use crate::options::{Limits, Stage};
use crate::problem::{Cause, Problem, Result};
use crate::shader::Shader;
use crate::spelling::nearest;
use crate::tree::{Storage, Variable};
use std::collections::HashMap;

pub(super) struct Pair<'a> {
    pub vertex: &'a Shader,
    pub fragment: &'a Shader,
    /// The vertex shader's uniforms and varyings.
    pub by_name: HashMap<String, usize>,
}

impl<'a> Pair<'a> {
    pub fn new(vertex: &'a Shader, fragment: &'a Shader) -> Self {
        let mut by_name = HashMap::new();
        for (id, variable) in vertex.tree.variables.iter().enumerate() {
            if matches!(variable.storage, Storage::Uniform | Storage::Varying) {
                by_name.insert(variable.name.clone(), id);
            }
        }
        Self { vertex, fragment, by_name }
    }

    /// The vertex shader's declaration of one of the fragment shader's variables.
    pub fn twin(&self, here: &Variable) -> Result<Option<&'a Variable>> {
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

    pub fn varyings(&self, limits: &Limits, warnings: &mut Vec<Problem>) -> Result<Vec<Input>> {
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
