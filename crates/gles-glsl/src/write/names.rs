//! What things are called in the driver's text. Each name starts with `_` and a letter for its
//! kind, and ends with the reader's own name, to be found again in a graphics debugger.

use crate::tree::{FunctionId, Storage, Tree, Variable, VariableId, hash};

/// Longer names are cut, since drivers and WebGL have limits of their own.
const LONGEST: usize = 48;

fn short(name: &str) -> &str {
    &name[..name.len().min(LONGEST)]
}

/// For an attribute, a uniform or a varying. It is the same in both shaders.
pub(crate) fn interface_name(Variable { name, storage, .. }: &Variable) -> String {
    let kind = &storage.keyword()[..1];
    match name.len() {
        0..=LONGEST => format!("_{kind}{name}"),
        _ => format!("_{kind}{:020}{}", hash(0, name.as_bytes()), short(name)),
    }
}

pub(crate) fn field_name(number: usize) -> String {
    format!("_m{number}")
}

pub(super) fn variable_name(tree: &Tree, id: VariableId) -> String {
    let variable = &tree.variables[id];
    match variable.storage {
        Storage::Attribute | Storage::Uniform | Storage::Varying => interface_name(variable),
        _ => format!("_l{id}{}", short(&variable.name)),
    }
}

pub(super) fn function_name(tree: &Tree, id: FunctionId) -> String {
    format!("_f{id}{}", short(&tree.functions[id].name))
}
