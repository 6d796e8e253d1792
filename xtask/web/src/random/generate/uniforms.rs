//! Random uniform calls.

use super::Maker;
use crate::random::step::Arg::{self, Null, Variable};
use crate::random::step::{Call, call};

/// Each uniform, its variable in each of the two programs, and a call that fits it.
pub const UNIFORMS: [(&str, [&str; 2], Setter); 14] = [
    ("u_A", ["flatA", "cubeA"], Setter::Int),
    ("u_B", ["flatB", "cubeB"], Setter::Int),
    ("u_Int", ["flatInt", "cubeInt"], Setter::Int),
    ("u_Bool", ["flatBool", "cubeBool"], Setter::Int),
    ("u_Float", ["flatFloat", "cubeFloat"], Setter::Vector(1)),
    ("u_Vec2", ["flatVec2", "cubeVec2"], Setter::Vector(2)),
    ("u_Vec3", ["flatVec3", "cubeVec3"], Setter::Vector(3)),
    ("u_Vec4", ["flatVec4", "cubeVec4"], Setter::Vector(4)),
    ("u_Array", ["flatArray", "cubeArray"], Setter::Vector(4)),
    ("u_Ivec2", ["flatIvec2", "cubeIvec2"], Setter::Ints(2)),
    ("u_Bvec4", ["flatBvec4", "cubeBvec4"], Setter::Ints(4)),
    ("u_Mat2", ["flatMat2", "cubeMat2"], Setter::Matrix(2)),
    ("u_Mat3", ["flatMat3", "cubeMat3"], Setter::Matrix(3)),
    ("u_Mat4", ["flatMat4", "cubeMat4"], Setter::Matrix(4)),
];

#[derive(Clone, Copy)]
pub enum Setter {
    Int,
    Ints(usize),
    Vector(usize),
    Matrix(usize),
}

impl Maker {
    pub fn uniform(&mut self) {
        let (_, variables, fitting) = self.pick(&UNIFORMS);
        let setter = if self.one_in(5) { self.pick(&UNIFORMS).2 } else { fitting };
        let location = match self.rng.u8(..16) {
            0 => Null,
            1 => Variable(variables[1 - self.program]),
            _ => Variable(variables[self.program]),
        };
        let elements = self.pick(&[1, 1, 1, 2, 3]);
        let ragged = |length| [Arg::Floats(vec![0.5; length + 1]), Arg::Floats(Vec::new())];
        match setter {
            Setter::Int => {
                let value = self.pick(&[0, 0, 1, 1, 1, 2, -1, 1000]);
                self.push(call!(uniform1i(location, value)), &[]);
            }
            Setter::Ints(size) => {
                let name = if size == 2 { "uniform2iv" } else { "uniform4iv" };
                let values = Arg::Ints((0..size * elements).map(|_| self.rng.i32(0..4)).collect());
                self.push(
                    Call::new(name, vec![location, values]),
                    &[(1, &[Arg::Ints(vec![1; size + 1])])],
                );
            }
            Setter::Vector(size) if self.rng.bool() => {
                let name = ["uniform1f", "uniform2f", "uniform3f", "uniform4f"][size - 1];
                let values = self.fractions(size).into_iter().map(|n| Arg::Number(n.into()));
                self.push(Call::new(name, [location].into_iter().chain(values).collect()), &[]);
            }
            Setter::Vector(size) => {
                let name = ["uniform1fv", "uniform2fv", "uniform3fv", "uniform4fv"][size - 1];
                let values = Arg::Floats(self.fractions(size * elements));
                self.push(Call::new(name, vec![location, values]), &[(1, &ragged(size))]);
            }
            Setter::Matrix(size) => {
                let name = ["uniformMatrix2fv", "uniformMatrix3fv", "uniformMatrix4fv"][size - 2];
                let values = Arg::Floats(self.fractions(size * size * elements));
                let call = Call::new(name, vec![location, false.into(), values]);
                self.push(call, &[(1, &[true.into()]), (2, &ragged(size * size))]);
            }
        }
    }
}
