//! What a query finds, before it is given the type that glow's method asks for.

use crate::constants::Constant;
use crate::explain::*;
use crate::record::args::ToArg;
use crate::state::State;
use crate::state::handles::Handle;
use gles_record::Arg;

/// WebGL has one call where glow has one for each type of result.
pub(super) struct Answer {
    /// As WebGL gives it.
    arg: Arg,
    /// As OpenGL gives it: true is 1, and an object is its number or 0.
    numbers: Vec<f64>,
}

impl Answer {
    pub fn int(value: impl Into<i64>) -> Self {
        let value = value.into();
        Self { arg: Arg::Int(value), numbers: vec![value as f64] }
    }

    pub fn flag(value: bool) -> Self {
        Self { arg: value.into(), numbers: vec![value.into()] }
    }

    pub fn float(value: f32) -> Self {
        Self { arg: value.into(), numbers: vec![value.into()] }
    }

    pub fn ints(values: &[i32]) -> Self {
        Self {
            arg: Arg::Ints(values.to_vec()),
            numbers: values.iter().map(|&n| n.into()).collect(),
        }
    }

    pub fn floats(values: &[f32]) -> Self {
        Self { arg: Arg::floats(values), numbers: values.iter().map(|&n| n.into()).collect() }
    }

    pub fn text(text: String) -> Self {
        Self { arg: Arg::Text(text), numbers: Vec::new() }
    }

    pub fn object(handle: Option<impl Handle>) -> Self {
        let arg = handle.map_or(Arg::Null, |handle| Arg::Object(handle.to_string()));
        Self { arg, numbers: vec![handle.map_or(0, Handle::number).into()] }
    }

    /// Refuses a method that has no room for all the numbers, or that gives numbers for text.
    pub fn fitting(self, room: usize) -> Checked<Self> {
        match self.numbers.len() {
            _ if matches!(self.arg, Arg::Text(_)) => {
                Err(invalid_operation(Problem::OtherAnswerType { method: "get_parameter_string" }))
            }
            needed if needed > room => Err(invalid_operation(Problem::NoRoom { needed, room })),
            _ => Ok(self),
        }
    }

    /// Refuses a method that gives text, for anything else.
    pub fn as_text(&self) -> Checked<String> {
        match &self.arg {
            Arg::Text(text) => Ok(text.clone()),
            _ => Err(invalid_operation(Problem::OtherAnswerType {
                method: "get_parameter_f32_slice",
            })),
        }
    }

    /// The object, if this is one of that kind. `None` is for no object.
    pub fn as_object<H: Handle>(&self, parameter: Constant) -> Checked<Option<H>> {
        let handle = H::numbered(self.numbers.first().map_or(0, |&number| number as u32));
        match &self.arg {
            Arg::Null => Ok(None),
            Arg::Object(name) if *name == handle.to_string() => Ok(Some(handle)),
            _ => Err(invalid_operation(Problem::NotThatObject { parameter })),
        }
    }
}

impl ToArg for Answer {
    fn to_arg(&self, _: &State) -> Arg {
        self.arg.clone()
    }
}

/// A type that a query's numbers are asked for in.
pub(super) trait Number: Copy + Default {
    fn of(number: f64) -> Self;
}

impl Number for i32 {
    /// A stencil mask keeps its 32 bits.
    fn of(number: f64) -> Self {
        number.round() as i64 as i32
    }
}

impl Number for f32 {
    fn of(number: f64) -> Self {
        number as f32
    }
}

impl Number for bool {
    fn of(number: f64) -> Self {
        number != 0.0
    }
}

/// Writes the answer's numbers at the start of `out`. A refused query writes nothing.
pub(super) fn fill<T: Number>(answer: Option<Answer>, out: &mut [T]) {
    let numbers = answer.into_iter().flat_map(|answer| answer.numbers);
    out.iter_mut().zip(numbers).for_each(|(out, number)| *out = T::of(number));
}

/// The answer's one number, or zero for a refused query.
pub(super) fn one<T: Number>(answer: Option<Answer>) -> T {
    answer.and_then(|answer| answer.numbers.first().copied()).map(T::of).unwrap_or_default()
}

/// The answer that goes with `parameter`, or a refusal that lists those there are.
pub(super) fn choose<const N: usize>(
    parameter: u32,
    answers: [(u32, Answer); N],
) -> Checked<Answer> {
    let names = answers.each_ref().map(|(name, _)| *name);
    let found = answers.into_iter().find(|(name, _)| *name == parameter);
    found.map(|(_, answer)| answer).ok_or_else(|| not_one_of(Role::Parameter, parameter, &names))
}
