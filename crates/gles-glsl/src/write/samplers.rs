//! WebGL lets a loop's index pick a sampler from an array, and GLSL 3.30 wants a constant there.
//! So such a call goes through a helper, which gets all the samplers and the number of one.

use super::Writer;
use super::names::{field_name, variable_name};
use crate::picks::{is_picked_sampler, picks};
use crate::tree::{Expr, ExprId, ExprKind, Storage};

impl Writer<'_> {
    pub(super) fn picks_sampler(&self, call: &Expr) -> bool {
        call.operands.iter().any(|&id| is_picked_sampler(self.tree, id))
    }

    pub(super) fn call_with_picked_samplers(&mut self, call: &Expr) {
        let helper = self.helper(call);
        self.out += &helper;
        for (at, &argument) in call.operands.iter().enumerate() {
            self.out += if at == 0 { "(" } else { ", " };
            if !is_picked_sampler(self.tree, argument) {
                self.expression(argument);
                continue;
            }
            // The choice's number, in which the last index changes fastest.
            let mut stride = 1;
            self.out += "0";
            for (base, index) in picks(self.tree, argument) {
                self.out += &format!(" + {stride} * ");
                self.clamped_index(base, index);
                stride *= self.tree.expressions[base].ty.count();
            }
            self.out += &format!(", {}", self.choices(argument).join(", "));
        }
        self.out += ")";
    }

    /// Everything that an expression can stand for, with constant indices.
    fn choices(&self, id: ExprId) -> Vec<String> {
        let expr = &self.tree.expressions[id];
        let endings: Vec<String> = match (&expr.kind, &expr.operands[..]) {
            (ExprKind::Variable(variable), _) => return vec![variable_name(self.tree, *variable)],
            (ExprKind::Field(field), _) => vec![format!(".{}", field_name(*field))],
            (_, operands) => {
                let count = self.tree.expressions[operands[0]].ty.count();
                let only = self.tree.constant(operands[1]).map(|it| it[0] as usize);
                only.map_or(0..count, |it| it..it + 1).map(|it| format!("[{it}]")).collect()
            }
        };
        let mut choices = Vec::new();
        for start in self.choices(expr.operands[0]) {
            choices.extend(endings.iter().map(|ending| format!("{start}{ending}")));
        }
        choices
    }

    /// Writes a helper for each picked argument, which calls the one before, and names the last.
    fn helper(&mut self, call: &Expr) -> String {
        let (tree, mut callee) = (self.tree, self.callee(call));
        let result = self.type_name(call.ty.base);
        let (mut parameters, mut arguments) = (Vec::new(), Vec::new());
        for (at, &id) in call.operands.iter().enumerate() {
            let storage = match call.kind {
                ExprKind::Call(function) => {
                    tree.variables[tree.functions[function].parameters[at]].storage
                }
                _ => Storage::In,
            };
            arguments.push(format!("p{at}"));
            parameters.push(self.parameter(storage, tree.expressions[id].ty, &arguments[at]));
        }
        for (at, &id) in
            call.operands.iter().enumerate().filter(|it| is_picked_sampler(tree, *it.1))
        {
            let names: Vec<String> =
                (0..self.choices(id).len()).map(|it| format!("p{at}x{it}")).collect();
            parameters[at] = format!("int p{at}");
            for name in &names {
                let parameter = self.parameter(Storage::In, tree.expressions[id].ty, name);
                parameters[at] += &format!(", {parameter}");
            }
            let heading = parameters.join(", ");
            let (number, is_new) = self.claim(format!("{callee}({heading})"));
            if is_new {
                self.helpers += &format!("{result} pick{number}({heading}) {{\n");
                for (choice, name) in names.iter().enumerate().rev() {
                    arguments[at].clone_from(name);
                    let test = if choice == 0 {
                        String::new()
                    } else {
                        format!("if (p{at} == {choice}) ")
                    };
                    let call = format!("{callee}({})", arguments.join(", "));
                    self.helpers += &match &*result {
                        "void" => format!("{test}{{ {call}; return; }}\n"),
                        _ => format!("{test}return {call};\n"),
                    };
                }
                self.helpers += "}\n";
            }
            arguments[at] = format!("p{at}, {}", names.join(", "));
            callee = format!("pick{number}");
        }
        callee
    }
}
