//! What a running shader asks for, and what it tells.

use crate::span::Span;
use crate::types::Type;

pub trait Host {
    fn read_texture(&mut self, read: &TextureRead) -> [f32; 4];

    /// Hears what the pixel that is being run does, in order. Its neighbours are silent.
    fn observe(&mut self, _event: &Event) {}
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextureRead {
    pub unit: u32,
    pub is_cube: bool,
    /// s, t and 0, after any projective division. For a cube map, the direction.
    pub coordinates: [f32; 3],
    /// How the coordinates change from one pixel to the next, rightwards and upwards.
    pub dx: [f32; 3],
    pub dy: [f32; 3],
    pub level: Level,
    /// It is for one of the other three pixels, whose result may steer a later read.
    pub is_for_neighbour: bool,
    /// Of the call.
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Level {
    /// What to add to the mip level that `dx` and `dy` give.
    Bias(f32),
    /// The mip level itself, as in a vertex shader.
    Explicit(f32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    Discarded,
    OutOfSteps,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event<'a> {
    pub line: u32,
    /// Of the name, the condition, the call, the loop's header or the statement.
    pub span: Span,
    pub what: What<'a>,
}

/// A value has an `f64` for each float, int or bool in it, all of which that holds exactly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum What<'a> {
    /// A variable was declared or assigned. The name is as written: `sum`, `c.rgb` or `w[i]`.
    Value {
        name: &'a str,
        ty: Type,
        value: &'a [f64],
    },
    /// The condition of an `if` was worked out.
    Branch {
        is_taken: bool,
    },
    LoopStart,
    /// The innermost loop's body is about to run, for the time that `turn` counts from 0.
    LoopTurn {
        turn: usize,
        index: &'a str,
        value: f64,
    },
    /// Every loop that starts also ends, even by `return`, unless the run does first.
    LoopEnd,
    /// A function of the shader's own is entered. Its parameters follow, as values.
    Call {
        name: &'a str,
    },
    /// It is left. For a `void` function, the value is empty.
    Return {
        ty: Type,
        value: &'a [f64],
    },
    Discard,
}
