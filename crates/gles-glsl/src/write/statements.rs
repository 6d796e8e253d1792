//! Functions and statements, and the code that zeroes a variable.

use super::Writer;
use super::names::{field_name, variable_name};
use crate::tree::{ExprId, FunctionId, Loop, Statement, Storage, VariableId};
use crate::types::Type;

impl Writer<'_> {
    pub(super) fn function(&mut self, id: FunctionId, heading: &str) {
        let (tree, mut first) = (self.tree, String::new());
        let function = &tree.functions[id];
        for &id in
            function.parameters.iter().filter(|&&id| tree.variables[id].storage == Storage::Out)
        {
            first += &self.zeroing(tree.variables[id].ty, &variable_name(tree, id));
        }
        self.out += &format!("{heading} {{\n{first}");
        let body = function.body.as_deref().unwrap_or_default();
        self.statements(body);
        if function.result != Type::VOID && !matches!(body.last(), Some(Statement::Return(..))) {
            let declaration = self.declaration(function.result, "result");
            let zeroing = self.zeroing(function.result, "result");
            self.out += &format!("{declaration};\n{zeroing}return result;\n");
        }
        self.out += "}\n";
    }

    pub(super) fn statements(&mut self, statements: &[Statement]) {
        for statement in statements {
            match statement {
                Statement::Declare(variable, value) => self.declare(*variable, *value),
                Statement::Evaluate(id) => self.between("", *id, ";\n"),
                Statement::Block(inner) => self.block(inner),
                Statement::If(condition, then, otherwise) => {
                    self.between("if (", *condition, ") ");
                    self.block(then);
                    if !otherwise.is_empty() {
                        self.out += "else ";
                        self.block(otherwise);
                    }
                }
                Statement::For(it) => {
                    self.loop_header(it);
                    self.block(&it.body);
                }
                Statement::Return(Some(value), _) => self.between("return ", *value, ";\n"),
                Statement::Return(None, _) => self.out += "return;\n",
                Statement::Discard(_) => self.out += "discard;\n",
                Statement::Break => self.out += "break;\n",
                Statement::Continue => self.out += "continue;\n",
            }
        }
    }

    fn block(&mut self, statements: &[Statement]) {
        self.out += "{\n";
        self.statements(statements);
        self.out += "}\n";
    }

    /// A global variable has been declared above, and here only gets its value.
    fn declare(&mut self, id: VariableId, value: Option<ExprId>) {
        let (variable, name) = (&self.tree.variables[id], variable_name(self.tree, id));
        let is_local = variable.storage == Storage::Local;
        let target = if is_local { self.declaration(variable.ty, &name) } else { name.clone() };
        if let Some(value) = value {
            return self.between(&format!("{target} = "), value, ";\n");
        }
        let zeroing = self.zeroing(variable.ty, &name);
        self.out += &if is_local { format!("{target};\n{zeroing}") } else { zeroing };
    }

    fn loop_header(&mut self, it: &Loop) {
        let (ty, index) = (self.tree.variables[it.index].ty, variable_name(self.tree, it.index));
        let parts = [
            (format!("for ({} {index} = ", ty.base.name()), it.start),
            (format!("; {index} {} ", it.comparison.symbol()), it.bound),
            (format!("; {index} += "), it.step),
        ];
        for (text, value) in parts {
            self.out += &text;
            self.constant(ty, &[value]);
        }
        self.out += ") ";
    }

    /// A statement that zeroes a variable. GLSL ES 1.00 can't assign an array, or a struct with one.
    pub(super) fn zeroing(&mut self, ty: Type, name: &str) -> String {
        if let Some(length) = ty.array {
            let element = self.zeroing(Type::of(ty.base), &format!("{name}[i]"));
            return format!("for (int i = 0; i < {length}; i++) {element}");
        }
        let type_name = self.type_name(ty.base);
        let Some(it) = self.tree.struct_of(ty) else {
            return format!("{name} = {type_name}(0);\n");
        };
        let (number, is_new) = self.claim(format!("zero {type_name}"));
        if is_new {
            let mut body = String::new();
            for (at, field) in it.fields.iter().enumerate() {
                body += &self.zeroing(field.ty, &format!("it.{}", field_name(at)));
            }
            self.helpers += &format!("void zero{number}(out {type_name} it) {{\n{body}}}\n");
        }
        format!("zero{number}({name});\n")
    }
}
