//! What every kind of random action shares: the choices so far, and the steps made.

use crate::random::step::{Step, gl, named, object};
use fastrand::Rng;
use gles_record::{Arg, Call};

/// A format, a type and the bytes of one texel.
type Layout = (Arg, Arg, usize);

pub struct Maker {
    pub rng: Rng,
    pub steps: Vec<Step>,
    /// Drivers round differently when they average packed texels, so a sequence has one or the other.
    pub generates_mipmaps: bool,
    /// The latest choices. Using them again makes a call likely to succeed.
    pub program: usize,
    pub size: (i32, i32),
    pub layout: Layout,
}

/// Constants that no argument here accepts in WebGL 1, though later versions of GL take some.
pub fn foreign() -> [Arg; 4] {
    [4660.into(), 32879.into(), 35345.into(), gl!(DITHER)]
}

impl Maker {
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let generates_mipmaps = rng.bool();
        let (size, layout) = ((4, 4), (gl!(RGBA), gl!(UNSIGNED_BYTE), 4));
        Self { rng, steps: Vec::new(), generates_mipmaps, program: 0, size, layout }
    }

    /// Adds a call. Now and then a copy follows, with one of the `wrong` values at its position.
    pub fn push(&mut self, call: Call, wrong: &[(usize, &[Arg])]) {
        let mut step = Step::from(call);
        // WebGL ignores a uniform call with no location, but Chromium first checks its numbers.
        if !wrong.is_empty() && step.call.args[0] != Arg::Null && self.one_in(4) {
            let (position, values) = self.pick(wrong);
            step.spoilt.insert(step.call.clone()).args[position] = self.pick(values);
        }
        self.steps.push(step);
    }

    pub fn push_all(&mut self, calls: impl IntoIterator<Item = Call>) {
        self.steps.extend(calls.into_iter().map(Step::from));
    }

    /// Deletes one of these objects, and usually makes another in its place.
    pub fn delete_one(&mut self, kind: &str, names: &[&str]) {
        let name = object(self.pick(names));
        self.push(named(&format!("delete{kind}"), vec![name.clone()]), &[]);
        if !self.one_in(3) {
            self.push(Call { result: Some(name), ..named(&format!("create{kind}"), vec![]) }, &[]);
        }
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())].clone()
    }

    pub fn one_in(&mut self, n: u32) -> bool {
        self.rng.u32(..n) == 0
    }

    pub fn bytes(&mut self, count: usize) -> Vec<u8> {
        (0..count).map(|_| self.rng.u8(..)).collect()
    }

    pub fn fractions(&mut self, count: usize) -> Vec<f32> {
        (0..count).map(|_| f32::from(self.rng.u8(..=8)) / 8.0).collect()
    }
}
