//! Writes types, and declares each struct once.

use super::Writer;
use super::names::field_name;
use crate::types::{Base, Type};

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
