//! What things are called in the driver's text. Each name starts with `_` and a letter for its
//! kind, and ends with the reader's own name, to be found again in a graphics debugger.

use super::Writer;
use crate::tree::{FunctionId, Storage, Tree, Variable, VariableId, hash};
use crate::types::{Base, Type};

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

impl Writer<'_> {
    /// A struct is declared the first time that it is named.
    pub(super) fn type_name(&mut self, base: Base) -> String {
        let Some(it) = self.tree.struct_of(Type::of(base)) else { return base.name().into() };
        let name = format!("_s{}", it.fingerprint);
        if self.claim(name.clone()).1 {
            let mut fields = String::new();
            for (number, field) in it.fields.iter().enumerate() {
                fields += &format!("{}; ", self.declaration(field.ty, &field_name(number)));
            }
            self.structs += &format!("struct {name} {{ {fields}}};\n");
        }
        name
    }

    pub(super) fn declaration(&mut self, ty: Type, name: &str) -> String {
        let base = self.type_name(ty.base);
        ty.array
            .map_or_else(|| format!("{base} {name}"), |length| format!("{base} {name}[{length}]"))
    }
}
