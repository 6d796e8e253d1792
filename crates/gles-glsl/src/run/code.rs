//! A shader as a flat list of instructions, so that a run can pause and needs no recursion.
//!
//! They work on a stack of numbers and a stack of places. Since no function calls itself, each
//! variable has one fixed address.

use crate::evaluate::Operation;
use crate::op::{Derivative, Lookup};
use crate::span::Span;
use crate::tree::{FunctionId, Tree, VariableId};
use crate::types::Type;
use std::ops::Range;
use std::rc::Rc;

/// A place in the instructions, by its number in [`Code::labels`]. The functions' come first.
pub(super) type Label = usize;

pub(super) enum Instruction {
    Constant(Rc<[f64]>),
    Zeros(usize),
    Drop(usize),
    /// With the size of its operands.
    Apply(Box<Operation>, usize),
    /// Pushes the place of a variable.
    Address(usize),
    /// Pushes the place of a value of this size, which lies on the stack.
    Temporary(usize),
    /// These three narrow the top place down. An element's index is popped.
    Member(usize),
    Element {
        stride: usize,
        count: usize,
    },
    Components([u8; 4]),
    /// Pushes what is at the top place, and pops that. A temporary value goes with its place.
    Load(usize),
    /// Pushes what is at the top place, and keeps that.
    Peek(usize),
    /// Copies the top value to the top place, and pops the place.
    Store(usize),
    Jump(Label),
    JumpUnless(Label),
    EnterLoop,
    NextTurn,
    LeaveLoop,
    Call(Label),
    Return,
    Discard,
    End,
    /// `size` is that of all the arguments, and `width` that of the coordinates.
    Texture {
        lookup: Lookup,
        size: usize,
        width: usize,
        span: Span,
    },
    Derivative {
        axis: Derivative,
        size: usize,
    },
    /// Tells the host something, mostly about the top value.
    Tell(Tell, Span),
}

#[derive(Clone, Copy)]
pub(super) enum Tell {
    Declared(VariableId),
    Assigned(Type),
    Branch,
    LoopStart,
    LoopTurn(VariableId),
    LoopEnd,
    Call(FunctionId),
    Return(Type),
    Discard,
}

#[derive(Default)]
pub(super) struct Code {
    pub instructions: Vec<Instruction>,
    pub labels: Vec<usize>,
    pub addresses: Vec<usize>,
    pub memory_size: usize,
    /// The active variables that lie outside the functions.
    pub globals: Vec<VariableId>,
}

impl Code {
    /// The addresses of a global or a part of one. From an element, they run to the array's end.
    pub fn find(&self, tree: &Tree, path: &str) -> Option<Range<usize>> {
        let mut parts = path.split(['.', '[']);
        let name = parts.next()?;
        let id = *self.globals.iter().find(|&&id| tree.variables[id].name == name)?;
        let (mut ty, mut start) = (tree.variables[id].ty, self.addresses[id]);
        let mut end = start + tree.size(ty);
        for part in parts {
            if let Some(index) = part.strip_suffix(']') {
                let index = index.parse::<usize>().ok().filter(|&index| index < ty.count())?;
                ty.array = None;
                start += index * tree.size(ty);
            } else {
                let field = tree.fields(ty).iter().find(|field| field.name == part)?;
                (ty, start) = (field.ty, start + field.offset);
                end = start + tree.size(ty);
            }
        }
        Some(start..end)
    }
}
