//! Turns the tree into instructions.

mod expressions;

use super::code::{Code, Instruction, Label, Tell};
use crate::evaluate::Operation;
use crate::op::Op;
use crate::options::Stage;
use crate::shader::Shader;
use crate::span::Span;
use crate::tree::{ExprId, FunctionId, Loop, Statement, Storage, Tree, VariableId};
use crate::types::{Scalar, Type};

/// A loop whose body is being turned into instructions.
struct OpenLoop {
    next_turn: Label,
    end: Label,
    span: Span,
}

struct Coder<'a> {
    tree: &'a Tree,
    code: Code,
    loops: Vec<OpenLoop>,
    function: FunctionId,
}

pub(super) fn code(shader: &Shader) -> Code {
    let tree = &shader.tree;
    let labels = vec![0; tree.functions.len()];
    let code = Code { labels, ..Code::default() };
    let mut it = Coder { tree, code, loops: Vec::new(), function: tree.main };
    for (id, variable) in tree.variables.iter().enumerate() {
        use Storage::*;
        let is_parameter = matches!(variable.storage, In | ConstIn | Out | InOut);
        it.code.addresses.push(it.code.memory_size);
        if variable.is_active || is_parameter {
            it.code.memory_size += tree.size(variable.ty);
        }
        if variable.is_active && !is_parameter && !matches!(variable.storage, Local | LoopIndex) {
            it.code.globals.push(id);
        }
        let is_output = variable.storage == BuiltInOutput
            || variable.storage == Varying && shader.stage == Stage::Vertex;
        if variable.is_active && is_output {
            it.add(Instruction::Zeros(tree.size(variable.ty)));
            it.pop_into(id);
        }
    }
    it.statements(&tree.globals);
    it.add(Instruction::Call(tree.main));
    it.add(Instruction::End);
    (0..tree.functions.len())
        .filter(|&id| tree.functions[id].is_active)
        .for_each(|id| it.function(id));
    it.code
}

impl Coder<'_> {
    fn add(&mut self, instruction: Instruction) {
        self.code.instructions.push(instruction);
    }

    fn label(&mut self) -> Label {
        self.code.labels.push(0);
        self.code.labels.len() - 1
    }

    fn put(&mut self, label: Label) {
        self.code.labels[label] = self.code.instructions.len();
    }

    fn size(&self, id: ExprId) -> usize {
        self.tree.size(self.tree.expressions[id].ty)
    }

    fn push_variable(&mut self, id: VariableId) {
        self.add(Instruction::Address(self.code.addresses[id]));
        self.add(Instruction::Load(self.tree.size(self.tree.variables[id].ty)));
    }

    fn pop_into(&mut self, id: VariableId) {
        let size = self.tree.size(self.tree.variables[id].ty);
        self.add(Instruction::Address(self.code.addresses[id]));
        self.add(Instruction::Store(size));
        self.add(Instruction::Drop(size));
    }

    fn tell_of(&mut self, id: VariableId, tell: Tell, span: Span) {
        self.push_variable(id);
        self.add(Instruction::Tell(tell, span));
        self.add(Instruction::Drop(self.tree.size(self.tree.variables[id].ty)));
    }

    /// Applies an operator to the top value and a constant.
    fn apply_constant(&mut self, op: Op, ty: Type, constant: f64) {
        let scalar = Type::vector(ty.scalar().unwrap_or(Scalar::Float), 1);
        let result = if op.is_comparison() { Type::BOOL } else { ty };
        let operation = Operation { op, result: result.base, operands: vec![ty.base, scalar.base] };
        self.add(Instruction::Constant([constant].into()));
        self.add(Instruction::Apply(Box::new(operation), ty.base.components() + 1));
    }

    /// The arguments are on the stack, and the result takes their place.
    fn function(&mut self, id: FunctionId) {
        let (tree, function) = (self.tree, &self.tree.functions[id]);
        self.function = id;
        self.put(id);
        function.parameters.iter().rev().for_each(|&parameter| self.pop_into(parameter));
        for &parameter in
            function.parameters.iter().filter(|&&id| !tree.variables[id].name.is_empty())
        {
            self.tell_of(parameter, Tell::Declared(parameter), tree.variables[parameter].span);
        }
        self.statements(function.body.as_deref().unwrap_or_default());
        self.add(Instruction::Zeros(tree.size(function.result)));
        self.leave_function(function.span);
    }

    fn leave_function(&mut self, span: Span) {
        for at in (0..self.loops.len()).rev() {
            self.add(Instruction::Tell(Tell::LoopEnd, self.loops[at].span));
        }
        if self.function != self.tree.main {
            self.add(Instruction::Tell(
                Tell::Return(self.tree.functions[self.function].result),
                span,
            ));
        }
        self.add(Instruction::Return);
    }

    fn statements(&mut self, statements: &[Statement]) {
        for statement in statements {
            match statement {
                Statement::Block(inner) => self.statements(inner),
                Statement::If(condition, then, otherwise) => {
                    self.value(*condition);
                    self.add(Instruction::Tell(
                        Tell::Branch,
                        self.tree.expressions[*condition].span,
                    ));
                    self.either(&mut |it| it.statements(then), &mut |it| it.statements(otherwise));
                }
                Statement::For(it) => self.for_loop(it),
                _ => self.simple_statement(statement),
            }
        }
    }

    fn simple_statement(&mut self, statement: &Statement) {
        match (statement, self.loops.last()) {
            (&Statement::Declare(id, value), _) => {
                let variable = &self.tree.variables[id];
                match value {
                    Some(value) => self.value(value),
                    None => self.add(Instruction::Zeros(self.tree.size(variable.ty))),
                }
                self.add(Instruction::Tell(Tell::Declared(id), variable.span));
                self.pop_into(id);
            }
            (&Statement::Evaluate(id), _) => {
                self.value(id);
                self.add(Instruction::Drop(self.size(id)));
            }
            (&Statement::Return(value, span), _) => {
                value.inspect(|&value| self.value(value));
                self.leave_function(span);
            }
            (&Statement::Discard(span), _) => {
                self.add(Instruction::Tell(Tell::Discard, span));
                self.add(Instruction::Discard);
            }
            (Statement::Break, Some(open)) => self.add(Instruction::Jump(open.end)),
            (Statement::Continue, Some(open)) => self.add(Instruction::Jump(open.next_turn)),
            _ => {}
        }
    }

    /// Pops a condition, and does one thing or the other.
    fn either(&mut self, then: &mut dyn FnMut(&mut Self), otherwise: &mut dyn FnMut(&mut Self)) {
        let (second, end) = (self.label(), self.label());
        self.add(Instruction::JumpUnless(second));
        then(self);
        self.add(Instruction::Jump(end));
        self.put(second);
        otherwise(self);
        self.put(end);
    }

    fn for_loop(&mut self, it: &Loop) {
        let (test, next_turn, end) = (self.label(), self.label(), self.label());
        let ty = self.tree.variables[it.index].ty;
        self.add(Instruction::Tell(Tell::LoopStart, it.span));
        self.add(Instruction::EnterLoop);
        self.add(Instruction::Constant([it.start].into()));
        self.put(test);
        self.pop_into(it.index);
        self.push_variable(it.index);
        self.apply_constant(it.comparison, ty, it.bound);
        self.add(Instruction::JumpUnless(end));
        self.tell_of(it.index, Tell::LoopTurn(it.index), it.span);
        self.loops.push(OpenLoop { next_turn, end, span: it.span });
        self.statements(&it.body);
        self.loops.pop();
        self.put(next_turn);
        self.add(Instruction::NextTurn);
        self.push_variable(it.index);
        self.apply_constant(Op::Add, ty, it.step);
        self.add(Instruction::Jump(test));
        self.put(end);
        self.add(Instruction::LeaveLoop);
        self.add(Instruction::Tell(Tell::LoopEnd, it.span));
    }
}
