//! Gives each active attribute its location.

use super::input::{Input, stored};
use crate::options::{Limits, Stage};
use crate::problem::{Cause, Result};
use crate::shader::Shader;
use crate::tree::{Storage, Variable};

/// As in Chromium, the bound ones come first, and then each takes the lowest free location.
pub(super) fn locate(
    vertex: &Shader,
    limits: &Limits,
    bound: &dyn Fn(&str) -> Option<u32>,
) -> Result<Vec<Input>> {
    let limit = limits.vertex_attribs;
    let mut owners: Vec<Option<&str>> = vec![None; limit as usize];
    let active: Vec<&Variable> =
        stored(vertex, Storage::Attribute).filter(|it| it.is_active).collect();
    for Variable { name, ty, span, .. } in &active {
        let Some(first) = bound(name) else { continue };
        for location in first..first.saturating_add(ty.base.columns()) {
            let Some(owner) = owners.get_mut(location as usize) else {
                return Err(Cause::LocationOutOfRange { name: name.clone(), limit }.at(*span));
            };
            if let Some(other) = owner.replace(name) {
                let (name, other) = (name.clone(), other.to_owned());
                return Err(Cause::SharedLocation { name, other, location }.at(*span));
            }
        }
    }
    let mut inputs = Vec::new();
    for variable in active {
        let columns = variable.ty.base.columns() as usize;
        let free = || owners.windows(columns).position(|run| run.iter().all(Option::is_none));
        let Some(first) = bound(&variable.name).map(|first| first as usize).or_else(free) else {
            return Err(Cause::TooMany { qualifier: "attribute", limit }.at(variable.span));
        };
        owners[first..first + columns].fill(Some(&variable.name));
        inputs.push(Input::new(variable, Stage::Vertex, first as u32));
    }
    Ok(inputs)
}
