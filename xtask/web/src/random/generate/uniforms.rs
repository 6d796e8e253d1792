//! Random uniform calls.

use super::maker::Maker;
use crate::random::step::{call, named};
use gles_record::Arg::{self, Null};

pub const PROGRAMS: [&str; 2] = ["flat", "cube"];

/// Each uniform of both programs, and a call that fits it.
pub const UNIFORMS: [(&str, Setter); 14] = [
    ("u_A", Setter::Int),
    ("u_B", Setter::Int),
    ("u_Int", Setter::Int),
    ("u_Bool", Setter::Int),
    ("u_Float", Setter::Vector(1)),
    ("u_Vec2", Setter::Vector(2)),
    ("u_Vec3", Setter::Vector(3)),
    ("u_Vec4", Setter::Vector(4)),
    ("u_Array", Setter::Vector(4)),
    ("u_Ivec2", Setter::Ints(2)),
    ("u_Bvec4", Setter::Ints(4)),
    ("u_Mat2", Setter::Matrix(2)),
    ("u_Mat3", Setter::Matrix(3)),
    ("u_Mat4", Setter::Matrix(4)),
];

#[derive(Clone, Copy)]
pub enum Setter {
    Int,
    Ints(usize),
    Vector(usize),
    Matrix(usize),
}

/// `flatVec2` for `u_Vec2` of the first program.
pub fn location(program: usize, uniform: &str) -> Arg {
    Arg::Uniform(uniform.replace("u_", PROGRAMS[program]))
}

impl Maker {
    /// Its location in the program that was chosen last.
    pub fn location(&self, uniform: &str) -> Arg {
        location(self.program, uniform)
    }

    pub fn uniform(&mut self) {
        let (name, fitting) = self.pick(&UNIFORMS);
        let setter = if self.one_in(5) { self.pick(&UNIFORMS).1 } else { fitting };
        let location = match self.rng.u8(..16) {
            0 => Null,
            1 => location(1 - self.program, name),
            _ => self.location(name),
        };
        let elements = self.pick(&[1, 1, 1, 2, 3]);
        let ragged = |length| [Arg::floats(&vec![0.5; length + 1]), Arg::floats(&[])];
        match setter {
            Setter::Int => {
                let value = self.pick(&[0, 0, 1, 1, 1, 2, -1, 1000]);
                self.push(call!(uniform1i(location, value)), &[]);
            }
            Setter::Ints(size) if self.rng.bool() => {
                let size = if self.one_in(4) { size - 1 } else { size };
                let values = (0..size).map(|_| Arg::from(self.rng.i32(0..4)));
                let args = [location].into_iter().chain(values).collect();
                self.push(named(&format!("uniform{size}i"), args), &[]);
            }
            Setter::Ints(size) => {
                let size = if self.one_in(4) { size - 1 } else { size };
                let name = &format!("uniform{size}iv");
                let values = Arg::Ints((0..size * elements).map(|_| self.rng.i32(0..4)).collect());
                self.push(
                    named(name, vec![location, values]),
                    &[(1, &[Arg::Ints(vec![1; size + 1])])],
                );
            }
            Setter::Vector(size) if self.rng.bool() => {
                let name = ["uniform1f", "uniform2f", "uniform3f", "uniform4f"][size - 1];
                let values = self.fractions(size).into_iter().map(Arg::from);
                self.push(named(name, [location].into_iter().chain(values).collect()), &[]);
            }
            Setter::Vector(size) => {
                let name = ["uniform1fv", "uniform2fv", "uniform3fv", "uniform4fv"][size - 1];
                let values = Arg::floats(&self.fractions(size * elements));
                self.push(named(name, vec![location, values]), &[(1, &ragged(size))]);
            }
            Setter::Matrix(size) => {
                let name = ["uniformMatrix2fv", "uniformMatrix3fv", "uniformMatrix4fv"][size - 2];
                let values = Arg::floats(&self.fractions(size * size * elements));
                let call = named(name, vec![location, false.into(), values]);
                self.push(call, &[(1, &[true.into()]), (2, &ragged(size * size))]);
            }
        }
    }
}
