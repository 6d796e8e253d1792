//! The two programs, and random calls that take one apart.

use super::maker::Maker;
use super::uniforms::{PROGRAMS, UNIFORMS, location};
use crate::random::step::{call, gl, object, text};
use gles_record::{Arg, Call};

const VERTEX: &str = include_str!("../shaders/corners.vert");
const FRAGMENTS: [&str; 2] = [
    include_str!("../shaders/rows.frag"),
    concat!("#define CUBE\n", include_str!("../shaders/rows.frag")),
];
/// The first compiles for neither stage. The second compiles, but no vertex shader here fits it.
const FAULTY: [&str; 2] = [
    "void main() { unknown; }",
    "precision highp float; varying vec4 v_Other; void main() { gl_FragColor = v_Other; }",
];

/// Makes one of the programs, with shaders of its own, and finds its uniforms.
pub fn build(index: usize) -> Vec<Call> {
    link(PROGRAMS[index], FRAGMENTS[index]).into_iter().chain(find_uniforms(index)).collect()
}

pub fn link(name: &str, fragment: &str) -> Vec<Call> {
    let program = || object(name);
    let mut calls = vec![call!(createProgram() => program())];
    let stages = [(gl!(VERTEX_SHADER), VERTEX), (gl!(FRAGMENT_SHADER), fragment)];
    for (shader, (kind, code)) in shaders(name).into_iter().zip(stages) {
        calls.extend([
            call!(createShader(kind) => shader.clone()),
            call!(shaderSource(shader.clone(), source(&shader.to_string(), code))),
            call!(compileShader(shader.clone())),
            call!(attachShader(program(), shader)),
        ]);
    }
    calls.extend([
        call!(bindAttribLocation(program(), 0, text("a_Position"))),
        call!(bindAttribLocation(program(), 1, text("a_Color"))),
        call!(linkProgram(program())),
    ]);
    calls
}

impl Maker {
    pub fn use_program(&mut self) {
        self.program = self.rng.usize(..2);
        let program = if self.one_in(10) { Arg::Null } else { object(PROGRAMS[self.program]) };
        self.push(call!(useProgram(program)), &[]);
        if !self.one_in(8) {
            self.push(call!(uniform1i(self.location("u_B"), 1)), &[]);
        }
    }

    /// Detaches, deletes, breaks and relinks, asks about the outcome, and then builds it anew.
    pub fn tamper_with_program(&mut self) {
        let index = if self.one_in(4) { 1 - self.program } else { self.program };
        let program = || object(PROGRAMS[index]);
        for _ in 0..self.rng.u8(2..7) {
            let stage = self.rng.usize(..2);
            let shader = || shaders(PROGRAMS[index])[stage].clone();
            let calls = match self.rng.u8(..11) {
                0 | 1 => vec![call!(detachShader(program(), shader()))],
                2 => vec![call!(attachShader(program(), shader()))],
                3 | 4 => vec![call!(deleteShader(shader()))],
                5 => vec![call!(deleteProgram(program()))],
                6 => vec![call!(useProgram(self.pick(&[program(), program(), Arg::Null])))],
                7 => vec![
                    call!(shaderSource(shader(), text(self.pick(&FAULTY)))),
                    call!(compileShader(shader())),
                ],
                8 => vec![call!(linkProgram(program()))],
                _ => [call!(linkProgram(program()))]
                    .into_iter()
                    .chain(find_uniforms(index))
                    .collect(),
            };
            self.push_all(calls);
            self.push_all([
                call!(getShaderParameter(shader(), gl!(COMPILE_STATUS))),
                call!(getShaderInfoLog(shader())),
                call!(getProgramParameter(program(), gl!(LINK_STATUS))),
                call!(getProgramInfoLog(program())),
                call!(getAttribLocation(program(), text("a_Color"))),
                call!(uniform1f(self.location("u_Float"), 0.5)),
            ]);
            self.program_query(index);
            self.draw();
        }
        self.push_all(build(index));
        self.use_program();
    }
}

pub fn shaders(program: &str) -> [Arg; 2] {
    ["Vertex", "Fragment"].map(|stage| object(&format!("{program}{stage}")))
}

fn source(file: &str, code: &str) -> Arg {
    Arg::Source { file: file.into(), text: code.into() }
}

fn find_uniforms(index: usize) -> impl Iterator<Item = Call> {
    UNIFORMS.into_iter().map(move |(name, _)| {
        call!(getUniformLocation(object(PROGRAMS[index]), text(name)) => location(index, name))
    })
}
