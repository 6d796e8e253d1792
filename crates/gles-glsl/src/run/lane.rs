//! One pixel's or one vertex's run through the instructions.

use super::code::{Code, Instruction, Tell};
use super::host::{Ending, Event, Host, What};
use crate::shader::Shader;
use crate::span::Span;

/// Where a value lies in memory.
#[derive(Clone, Copy)]
struct Place {
    start: usize,
    /// The offsets of its components, if it is swizzled.
    picks: Option<[u8; 4]>,
    /// For a part of a temporary value, where memory ends without that.
    temporary: Option<usize>,
}

impl Place {
    fn address(self, component: usize) -> usize {
        self.start + self.picks.map_or(component, |picks| picks[component].into())
    }
}

#[derive(Clone, Default)]
pub(super) struct Lane {
    /// The variables, and above them the stack of numbers.
    pub memory: Vec<f64>,
    pub next: usize,
    variables: usize,
    places: Vec<Place>,
    /// The instruction of each call and each loop that is open, a loop's followed by its turn.
    path: Vec<usize>,
    /// Where each open call stands in `path`.
    calls: Vec<usize>,
    result: Vec<f64>,
    has_ended: bool,
}

impl Lane {
    pub fn new(variables: usize) -> Self {
        Self { memory: vec![0.0; variables], variables, ..Self::default() }
    }

    pub fn restart(&mut self) {
        self.memory.truncate(self.variables);
        self.places.clear();
        self.path.clear();
        self.calls.clear();
        (self.next, self.has_ended) = (0, false);
    }

    /// How far it has come, unless it has ended. Positions compare in the order of a run.
    pub fn position(&self) -> Option<Vec<usize>> {
        (!self.has_ended).then(|| [&self.path[..], &[self.next]].concat())
    }

    /// Pops the arguments of the instruction that it waits at.
    pub fn take(&mut self, arguments: &mut [f32]) {
        arguments.iter_mut().rev().for_each(|argument| *argument = self.pop() as f32);
    }

    pub fn resume(&mut self, result: &[f32]) {
        self.memory.extend(result.iter().map(|&value| f64::from(value)));
        self.next += 1;
    }

    fn pop(&mut self) -> f64 {
        self.memory.pop().unwrap_or_default()
    }

    fn place(&mut self) -> &mut Place {
        self.places.last_mut().expect("a place is pushed before it is used")
    }

    /// Runs until it ends, or has to wait for its neighbours. Only the pixel that is asked about
    /// has a host. The others go on past `discard`, as a GPU's helpers do.
    pub fn advance(
        &mut self,
        code: &Code,
        shader: &Shader,
        mut host: Option<&mut dyn Host>,
        steps: &mut u64,
    ) -> Option<Ending> {
        while *steps > 0 {
            let (top, mut cost) = (self.memory.len(), 1);
            match code.instructions[self.next] {
                Instruction::Constant(ref value) => self.memory.extend_from_slice(value),
                Instruction::Zeros(size) => self.memory.resize(top + size, 0.0),
                Instruction::Drop(size) => self.memory.truncate(top - size),
                Instruction::Apply(ref operation, size) => {
                    operation.evaluate(&self.memory[top - size..], &mut self.result);
                    self.memory.truncate(top - size);
                    self.memory.append(&mut self.result);
                    cost = size;
                }
                Instruction::Address(start) => {
                    self.places.push(Place { start, picks: None, temporary: None })
                }
                Instruction::Temporary(size) => {
                    self.places.push(Place {
                        start: top - size,
                        picks: None,
                        temporary: Some(top - size),
                    });
                }
                Instruction::Member(offset) => self.place().start += offset,
                Instruction::Element { stride, count } => {
                    let index = (self.pop() as usize).min(count - 1);
                    let place = self.place();
                    (place.start, place.picks) = (place.address(index * stride), None);
                }
                Instruction::Components(picks) => {
                    let place = self.place();
                    let before = place.picks.unwrap_or([0, 1, 2, 3]);
                    place.picks = Some(picks.map(|pick| before[usize::from(pick)]));
                }
                Instruction::Peek(size) => self.peek(size),
                Instruction::Load(size) => {
                    self.peek(size);
                    if let Some(Place { temporary: Some(start), .. }) = self.places.pop() {
                        self.memory.drain(start..top);
                    }
                }
                Instruction::Store(size) => {
                    let place = *self.place();
                    for component in 0..size {
                        self.memory[place.address(component)] = self.memory[top - size + component];
                    }
                    self.places.pop();
                }
                Instruction::Jump(label) => self.next = code.labels[label] - 1,
                Instruction::JumpUnless(label) => {
                    if self.pop() == 0.0 {
                        self.next = code.labels[label] - 1;
                    }
                }
                Instruction::EnterLoop => self.path.extend_from_slice(&[self.next, 0]),
                Instruction::NextTurn => *self.path.last_mut().expect("a loop is open") += 1,
                Instruction::LeaveLoop => self.path.truncate(self.path.len() - 2),
                Instruction::Call(label) => {
                    self.calls.push(self.path.len());
                    self.path.push(self.next);
                    self.next = code.labels[label] - 1;
                }
                Instruction::Return => {
                    let call = self.calls.pop().expect("even main is called");
                    self.next = self.path[call];
                    self.path.truncate(call);
                }
                Instruction::Discard if host.is_some() => return Some(Ending::Discarded),
                Instruction::Discard => {}
                Instruction::End => {
                    self.has_ended = true;
                    return Some(Ending::Finished);
                }
                Instruction::Texture { .. } | Instruction::Derivative { .. } => return None,
                Instruction::Tell(tell, span) => {
                    if let Some(host) = &mut host {
                        host.observe(&Event {
                            line: shader.line(span),
                            span,
                            what: self.what(tell, span, shader),
                        });
                    }
                }
            }
            self.next += 1;
            *steps =
                steps.saturating_sub(cost.max(self.memory.len().saturating_sub(top)).max(1) as u64);
        }
        Some(Ending::OutOfSteps)
    }

    fn peek(&mut self, size: usize) {
        let place = *self.place();
        if place.picks.is_none() {
            return self.memory.extend_from_within(place.start..place.start + size);
        }
        for component in 0..size {
            self.memory.push(self.memory[place.address(component)]);
        }
    }

    fn what<'a>(&'a self, tell: Tell, span: Span, shader: &'a Shader) -> What<'a> {
        let tree = &shader.tree;
        let top = |ty| &self.memory[self.memory.len() - tree.size(ty)..];
        match tell {
            Tell::Declared(id) => {
                let variable = &tree.variables[id];
                What::Value { name: &variable.name, ty: variable.ty, value: top(variable.ty) }
            }
            Tell::Assigned(ty) => What::Value { name: span.of(&shader.text), ty, value: top(ty) },
            Tell::Branch => What::Branch { is_taken: self.memory.last() != Some(&0.0) },
            Tell::LoopStart => What::LoopStart,
            Tell::LoopTurn(id) => {
                let (index, turn) = (&tree.variables[id], self.path[self.path.len() - 1]);
                What::LoopTurn { turn, index: &index.name, value: top(index.ty)[0] }
            }
            Tell::LoopEnd => What::LoopEnd,
            Tell::Call(id) => What::Call { name: &tree.functions[id].name },
            Tell::Return(ty) => What::Return { ty, value: top(ty) },
            Tell::Discard => What::Discard,
        }
    }
}
