//! Makes a sequence of calls from a seed.
//!
//! It stays away from what the specification leaves to the driver. docs/parity.md has the list.

mod buffers;
mod textures;
mod uniforms;

use super::step::{Arg, Call, Step, call, gl};
use Arg::{Null, Variable};
use fastrand::Rng;
use uniforms::UNIFORMS;

const ACTIONS: usize = 36;

const VERTEX_SHADER: &str = include_str!("../shaders/corners.vert");
const FLAT_SHADER: &str = include_str!("../shaders/rows.frag");
const CUBE_SHADER: &str = concat!("#define CUBE\n", include_str!("../shaders/rows.frag"));

const VERTEX_BUFFERS: [&str; 2] = ["vertices0", "vertices1"];
const FLAT_TEXTURES: [&str; 3] = ["texture0", "texture1", "texture2"];

/// Constants that no argument here accepts in WebGL 1, though later versions of GL take some.
const FOREIGN: [Arg; 4] =
    [Arg::Number(4660.0), Arg::Number(32879.0), Arg::Number(35345.0), gl!(DITHER)];

/// The objects and locations that every sequence uses.
pub fn prelude() -> Vec<Call> {
    let mut calls = Vec::new();
    for (shader, kind, source) in [
        ("vertexShader", gl!(VERTEX_SHADER), VERTEX_SHADER),
        ("flatShader", gl!(FRAGMENT_SHADER), FLAT_SHADER),
        ("cubeShader", gl!(FRAGMENT_SHADER), CUBE_SHADER),
    ] {
        calls.extend([
            call!(createShader(kind)).kept_as(shader),
            call!(shaderSource(Variable(shader), Arg::Text(source))),
            call!(compileShader(Variable(shader))),
        ]);
    }
    for (index, (program, shader)) in
        [("flat", "flatShader"), ("cube", "cubeShader")].into_iter().enumerate()
    {
        calls.extend([
            call!(createProgram()).kept_as(program),
            call!(attachShader(Variable(program), Variable("vertexShader"))),
            call!(attachShader(Variable(program), Variable(shader))),
            call!(bindAttribLocation(Variable(program), 0, Arg::Text("a_Position"))),
            call!(bindAttribLocation(Variable(program), 1, Arg::Text("a_Color"))),
            call!(linkProgram(Variable(program))),
        ]);
        calls.extend(UNIFORMS.map(|(name, variables, _)| {
            call!(getUniformLocation(Variable(program), Arg::Text(name))).kept_as(variables[index])
        }));
    }
    let buffers = VERTEX_BUFFERS.into_iter().chain(["indices"]);
    calls.extend(buffers.map(|name| call!(createBuffer()).kept_as(name)));
    let textures = FLAT_TEXTURES.into_iter().chain(["cubeMap"]);
    calls.extend(textures.map(|name| call!(createTexture()).kept_as(name)));
    calls
}

/// Sets up a textured quad, then takes random actions, many of them draws.
pub fn steps(seed: u64) -> Vec<Step> {
    let mut rng = Rng::with_seed(seed);
    let generates_mipmaps = rng.bool();
    let (size, layout) = ((4, 4), (gl!(RGBA), gl!(UNSIGNED_BYTE), 4));
    let mut maker = Maker { rng, steps: Vec::new(), generates_mipmaps, program: 0, size, layout };
    maker.working_state();
    for _ in 0..ACTIONS {
        maker.act();
    }
    maker.draw();
    maker.steps
}

/// A format, a type and the bytes of one texel.
type Layout = (Arg, Arg, usize);

struct Maker {
    rng: Rng,
    steps: Vec<Step>,
    /// Drivers round differently when they average packed texels, so a sequence has one or the other.
    generates_mipmaps: bool,
    /// The latest choices. Using them again makes a call likely to succeed.
    program: usize,
    size: (i32, i32),
    layout: Layout,
}

impl Maker {
    fn act(&mut self) {
        match self.rng.u8(..44) {
            0..11 => self.draw(),
            11..14 => self.working_state(),
            14 => {
                let (unit, is_cube) = (self.rng.usize(..2), self.one_in(3));
                self.whole_texture(unit, is_cube);
            }
            15 => self.use_program(),
            16 => self.bind_buffer(),
            17 => self.buffer_data(),
            18 => self.buffer_sub_data(),
            19 | 20 => self.attribute_pointer(),
            21 => self.attribute_switch(),
            22 => self.active_texture(),
            23 => self.bind_texture(),
            24..28 => self.tex_parameter(),
            28 | 29 => self.pixel_store(),
            30..33 => self.any_tex_image(),
            33..36 => self.tex_sub_image(),
            36 => {
                let target = self.texture_target();
                self.generate_mipmap(target);
            }
            37 if self.one_in(2) => self.delete(),
            _ => self.uniform(),
        }
    }

    /// Adds a call. Now and then a copy follows, with one of the `wrong` values at its position.
    fn push(&mut self, call: Call, wrong: &[(usize, &[Arg])]) {
        let mut step = vec![call.clone()];
        // WebGL ignores a uniform call with no location, but Chromium first checks its numbers.
        if !wrong.is_empty() && call.args[0] != Null && self.one_in(4) {
            let (position, values) = self.pick(wrong);
            let mut spoilt = Call { is_spoilt: true, ..call };
            spoilt.args[position] = self.pick(values);
            step.push(spoilt);
        }
        self.steps.push(step);
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())].clone()
    }

    fn one_in(&mut self, n: u32) -> bool {
        self.rng.u32(..n) == 0
    }

    fn bytes(&mut self, count: usize) -> Vec<u8> {
        (0..count).map(|_| self.rng.u8(..)).collect()
    }

    fn fractions(&mut self, count: usize) -> Vec<f32> {
        (0..count).map(|_| f32::from(self.rng.u8(..=8)) / 8.0).collect()
    }

    /// Without this now and then, random calls would soon leave nothing that draws.
    fn working_state(&mut self) {
        self.use_program();
        self.quad();
        self.whole_texture(1, self.program == 1);
        self.whole_texture(0, false);
    }

    fn use_program(&mut self) {
        self.program = self.rng.usize(..2);
        let program = if self.one_in(10) { Null } else { Variable(["flat", "cube"][self.program]) };
        self.push(call!(useProgram(program)), &[]);
        if !self.one_in(8) {
            self.push(call!(uniform1i(Variable(UNIFORMS[1].1[self.program]), 1)), &[]);
        }
    }

    fn delete(&mut self) {
        let (delete, create, variable) = match self.rng.bool() {
            true => ("deleteTexture", "createTexture", self.pick(&FLAT_TEXTURES)),
            false => ("deleteBuffer", "createBuffer", self.pick(&VERTEX_BUFFERS)),
        };
        self.push(Call::new(delete, vec![Variable(variable)]), &[]);
        if !self.one_in(3) {
            self.push(Call::new(create, vec![]).kept_as(variable), &[]);
        }
    }

    fn draw(&mut self) {
        let mode = self.pick(&gl![TRIANGLE_STRIP, TRIANGLE_STRIP, TRIANGLE_FAN, TRIANGLES]);
        let count = self.pick(&[4, 4, 4, 4, 4, 4, 3, 3, 0, 6]);
        let (negative, quads) = (&[(-1).into()], &[7.into(), 10.into(), gl!(DITHER)]);
        self.push(call!(clear(gl!(COLOR_BUFFER_BIT))), &[(0, &[1.into()])]);
        if self.one_in(3) {
            let kind = self.pick(&gl![UNSIGNED_BYTE, UNSIGNED_SHORT]);
            let offset = self.pick(&[0, 0, 0, 2, 1, 12]);
            let kinds = gl![UNSIGNED_INT, FLOAT, SHORT];
            let wrong: [(_, &[_]); _] =
                [(0, quads), (1, negative), (2, &kinds), (3, &[(-2).into()])];
            self.push(call!(drawElements(mode, count, kind, offset)), &wrong);
        } else {
            let first = self.pick(&[0, 0, 0, 0, 1, 2]);
            self.push(
                call!(drawArrays(mode, first, count)),
                &[(0, quads), (1, negative), (2, negative)],
            );
        }
    }
}
