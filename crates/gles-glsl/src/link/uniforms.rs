//! Matches the two shaders' uniforms, and lists the active ones.

use super::input::{Input, stored};
use super::packing;
use super::pair::Pair;
use crate::options::Limits;
use crate::problem::{Cause, Result};
use crate::shader::Shader;
use crate::tree::{Storage, Tree, Variable};
use crate::types::Precision;
use crate::write::field_name;

pub(super) fn list(pair: &Pair, limits: &Limits) -> Result<Vec<Input>> {
    for here in stored(pair.fragment, Storage::Uniform) {
        if let Some(there) = pair.twin(here)? {
            check_precisions(pair, here, there)?;
        }
    }
    let mut uniforms =
        of_shader(pair.vertex, limits.vertex_uniform_vectors, limits.vertex_texture_units)?;
    let others =
        of_shader(pair.fragment, limits.fragment_uniform_vectors, limits.fragment_texture_units)?;
    check_samplers(&[&uniforms[..], &others].concat(), limits.combined_texture_units)?;
    for input in others {
        let name = input.name.split(['.', '[']).next().unwrap_or_default();
        let twin = pair.by_name.get(name).map(|&id| &pair.vertex.tree.variables[id]);
        if !twin.is_some_and(|twin| twin.storage == Storage::Uniform && twin.is_active) {
            uniforms.push(input);
        }
    }
    for (location, uniform) in (0..).zip(&mut uniforms) {
        uniform.location = location;
    }
    Ok(uniforms)
}

fn check_precisions(pair: &Pair, here: &Variable, there: &Variable) -> Result<()> {
    let precisions = |shader: &Shader, it: &Variable| {
        (it.precision, shader.tree.struct_of(it.ty).map(|it| it.precisions))
    };
    let are_both_used = here.first_use.is_some() && there.first_use.is_some();
    if !are_both_used
        || here.ty.base.is_sampler()
        || precisions(pair.fragment, here) == precisions(pair.vertex, there)
    {
        return Ok(());
    }
    let (name, line, span) = (here.name.clone(), pair.vertex.line(there.span), here.span);
    let [here, there] = [here, there].map(|it| it.precision.map_or("", Precision::name));
    Err(Cause::PrecisionsDiffer { name, here, there, line }.at(span))
}

fn of_shader(shader: &Shader, vectors: u32, units: u32) -> Result<Vec<Input>> {
    let (mut inputs, mut numbers) = (Vec::new(), 0);
    for variable in stored(shader, Storage::Uniform).filter(|it| it.is_active) {
        // This keeps a huge array of structs from being listed, only to be refused.
        numbers += shader.tree.size(variable.ty);
        if numbers > 4 * vectors as usize + units as usize {
            let cause = Cause::TooMany { qualifier: "uniform", limit: vectors };
            return Err(cause.at(variable.span).within(shader.stage));
        }
        flatten(&shader.tree, Input::new(variable, shader.stage, 0), &mut inputs);
    }
    check_samplers(&inputs, units)?;
    packing::check(&inputs, "uniform", vectors)?;
    Ok(inputs)
}

fn flatten(tree: &Tree, input: Input, out: &mut Vec<Input>) {
    if tree.struct_of(input.ty).is_none() {
        return out.push(input);
    }
    for element in 0..input.ty.count() {
        let index = input.ty.array.map(|_| format!("[{element}]")).unwrap_or_default();
        for (number, field) in tree.fields(input.ty).iter().enumerate() {
            let name = format!("{}{index}.{}", input.name, field.name);
            let driver_name = format!("{}{index}.{}", input.driver_name, field_name(number));
            flatten(tree, Input { name, driver_name, ty: field.ty, ..input }, out);
        }
    }
}

fn check_samplers(inputs: &[Input], limit: u32) -> Result<()> {
    let mut count = 0;
    for input in inputs.iter().filter(|input| input.ty.base.is_sampler()) {
        count += input.ty.count();
        if count > limit as usize {
            return Err(Cause::TooMany { qualifier: "sampler", limit }
                .at(input.span)
                .within(input.stage));
        }
    }
    Ok(())
}
