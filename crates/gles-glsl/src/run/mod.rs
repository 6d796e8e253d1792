//! Runs a shader on the CPU, with 32-bit floats.
//!
//! ```
//! use gles_glsl::run::{Ending, Host, Runner, TextureRead};
//! use gles_glsl::{Options, Stage, compile};
//!
//! struct White;
//! impl Host for White {
//!     fn read_texture(&mut self, _: &TextureRead) -> [f32; 4] {
//!         [1.0; 4]
//!     }
//! }
//!
//! let text = "uniform lowp vec4 u_Tint; uniform sampler2D u_Picture;
//!     void main() { gl_FragColor = u_Tint * texture2D(u_Picture, gl_FragCoord.xy); }";
//! let shader = compile(text, Stage::Fragment, &Options::default()).unwrap();
//! let mut runner = Runner::new(&shader);
//! runner.set("u_Tint", &[1.0, 0.5, 0.0, 1.0]);
//! for pixel in 0..4 {
//!     runner.set_pixel(pixel, "gl_FragCoord", &[pixel as u8 % 2, pixel as u8 / 2]);
//! }
//! assert_eq!(runner.run(0, &mut White), Ending::Finished);
//! assert_eq!(runner.colour(), Some([1.0, 0.5, 0.0, 1.0]));
//! ```
//!
//! A fragment shader runs on a square of four pixels, as on a GPU, because mip levels and `dFdx`
//! come from the differences between neighbours. In window coordinates, whose y goes up, they are
//! numbered
//!
//! ```text
//! 2 3
//! 0 1
//! ```
//!
//! A vertex shader is pixel 0, and has no neighbours.

mod code;
mod coder;
mod host;
mod lane;

pub use host::{Ending, Event, Host, Level, TextureRead, What};

use crate::op::{Derivative, Lookup};
use crate::options::Stage;
use crate::shader::Shader;
use code::{Code, Instruction};
use lane::Lane;
use std::ops::Range;

/// About a second's work in an unoptimised build.
pub const DEFAULT_STEP_LIMIT: u64 = 10_000_000;

/// A shader that is ready to run. Inputs start at zero, and keep their values from run to run.
pub struct Runner<'a> {
    /// How many steps a run may take, in all four pixels. A step moves or works out one number.
    pub step_limit: u64,
    shader: &'a Shader,
    code: Code,
    lanes: Vec<Lane>,
    /// The pixel that was run last.
    pixel: usize,
    steps_left: u64,
}

impl<'a> Runner<'a> {
    pub fn new(shader: &'a Shader) -> Self {
        let code = coder::code(shader);
        let count = if shader.stage == Stage::Vertex { 1 } else { 4 };
        let lanes = vec![Lane::new(code.memory_size); count];
        let mut runner =
            Self { step_limit: DEFAULT_STEP_LIMIT, shader, code, lanes, pixel: 0, steps_left: 0 };
        runner.set("gl_DepthRange", &[0, 1, 1]);
        runner
    }

    /// Sets an input in all four pixels: a uniform, an attribute, a varying or a built-in. The name
    /// may be of a part, as in `u_Lights[1].colour`. From an array's element, the values run on to
    /// the array's end. Spare values are dropped, and an input that isn't active is ignored.
    ///
    /// A matrix goes column by column, a bool is 0 or 1, and a sampler is its texture unit.
    pub fn set(&mut self, name: &str, values: &[impl Copy + Into<f64>]) {
        self.store(0..self.lanes.len(), name, &mut values.iter().map(|&value| value.into()));
    }

    /// As [`Self::set`], for one pixel of the four. Varyings and `gl_FragCoord` are set this way.
    pub fn set_pixel(&mut self, pixel: usize, name: &str, values: &[impl Copy + Into<f64>]) {
        self.store(pixel..pixel + 1, name, &mut values.iter().map(|&value| value.into()));
    }

    fn store(&mut self, pixels: Range<usize>, name: &str, values: &mut dyn Iterator<Item = f64>) {
        let Some(addresses) = self.code.find(&self.shader.tree, name) else { return };
        for (address, value) in addresses.zip(values) {
            self.lanes[pixels.clone()].iter_mut().for_each(|lane| lane.memory[address] = value);
        }
    }

    /// What the last run left in a global, such as `gl_Position` or a varying, if that is active.
    pub fn get(&self, name: &str) -> Option<Vec<f32>> {
        let values = &self.lanes[self.pixel].memory[self.code.find(&self.shader.tree, name)?];
        Some(values.iter().map(|&value| value as f32).collect())
    }

    /// Where an active global lies, for [`Self::write`] and [`Self::read`]. They spare a mesh's
    /// many vertices the search by name.
    pub fn address(&self, name: &str) -> Option<usize> {
        Some(self.code.find(&self.shader.tree, name)?.start)
    }

    /// Sets an input of a vertex shader.
    pub fn write(&mut self, address: usize, values: &[f32]) {
        for (place, &value) in self.lanes[0].memory[address..].iter_mut().zip(values) {
            *place = value.into();
        }
    }

    pub fn read<const N: usize>(&self, address: usize) -> [f32; N] {
        std::array::from_fn(|at| self.lanes[self.pixel].memory[address + at] as f32)
    }

    /// How many steps the last run took.
    pub fn steps_taken(&self) -> u64 {
        self.step_limit - self.steps_left
    }

    /// The colour from the last run, unclamped, unless the shader writes none.
    pub fn colour(&self) -> Option<[f32; 4]> {
        self.get("gl_FragColor").or_else(|| self.get("gl_FragData"))?.try_into().ok()
    }

    /// Runs one of the four pixels. The others run only as far as it needs their values.
    pub fn run(&mut self, pixel: usize, host: &mut dyn Host) -> Ending {
        self.pixel = pixel;
        self.lanes.iter_mut().for_each(Lane::restart);
        self.steps_left = self.step_limit;
        loop {
            for offset in 0..self.lanes.len() {
                let lane = &mut self.lanes[pixel ^ offset];
                let observer = if offset == 0 { Some(&mut *host as &mut dyn Host) } else { None };
                match lane.advance(&self.code, self.shader, observer, &mut self.steps_left) {
                    Some(ending) if offset == 0 || ending == Ending::OutOfSteps => return ending,
                    _ => {}
                }
            }
            self.serve_hindmost(host);
        }
    }

    /// Each lane has now ended, or waits at a texture read or a derivative. Those that are
    /// furthest behind go on together, so lanes that took different branches meet again.
    fn serve_hindmost(&mut self, host: &mut dyn Host) {
        let positions: Vec<Option<Vec<usize>>> = self.lanes.iter().map(Lane::position).collect();
        let hindmost = positions.iter().flatten().min();
        let group: Vec<usize> =
            (0..self.lanes.len()).filter(|&at| positions[at].as_ref() == hindmost).collect();
        let instruction = &self.code.instructions[self.lanes[group[0]].next];
        let (Instruction::Texture { size, .. } | Instruction::Derivative { size, .. }) =
            *instruction
        else {
            unreachable!("a lane waits at nothing else")
        };
        let (mut arguments, mut values) = ([[0.0; 6]; 4], [None; 4]);
        for &at in &group {
            self.lanes[at].take(&mut arguments[at][..size]);
            let [a, b, c, d, e, _] = arguments[at];
            values[at] = Some(match *instruction {
                Instruction::Texture { lookup, width, .. } => {
                    coordinates(lookup, &[b, c, d, e][..width])
                }
                _ => [a, b, c, d],
            });
        }
        for &at in &group {
            let (dx, dy) = (difference(&values, at, 1), difference(&values, at, 2));
            let (result, size) = match *instruction {
                Instruction::Texture { lookup, width, span, .. } => {
                    let level = arguments[at][1 + width];
                    let is_explicit = lookup.has_level || self.shader.stage == Stage::Vertex;
                    let first_three = |[s, t, r, _]: [f32; 4]| [s, t, r];
                    let read = TextureRead {
                        unit: arguments[at][0] as u32,
                        is_cube: lookup.is_cube,
                        coordinates: first_three(values[at].unwrap_or_default()),
                        dx: first_three(dx),
                        dy: first_three(dy),
                        level: if is_explicit {
                            Level::Explicit(level)
                        } else {
                            Level::Bias(level)
                        },
                        is_for_neighbour: at != self.pixel,
                        span,
                    };
                    (host.read_texture(&read), 4)
                }
                Instruction::Derivative { axis: Derivative::X, .. } => (dx, size),
                Instruction::Derivative { axis: Derivative::Y, .. } => (dy, size),
                _ => (std::array::from_fn(|i| dx[i].abs() + dy[i].abs()), size),
            };
            self.lanes[at].resume(&result[..size]);
        }
    }
}

fn coordinates(lookup: Lookup, given: &[f32]) -> [f32; 4] {
    let divisor = if lookup.is_projective { given[given.len() - 1] } else { 1.0 };
    [given[0] / divisor, given[1] / divisor, if lookup.is_cube { given[2] } else { 0.0 }, 0.0]
}

/// How values change across the square: `step` is 1 for x and 2 for y. Where a neighbour has
/// taken another branch, which GLSL leaves undefined, the other row or column stands in, or else 0.
fn difference(values: &[Option<[f32; 4]>; 4], at: usize, step: usize) -> [f32; 4] {
    let along = |at: usize| Some((values[at & !step]?, values[at | step]?));
    let (from, to) = along(at).or_else(|| along(at ^ (3 - step))).unwrap_or_default();
    std::array::from_fn(|i| to[i] - from[i])
}
