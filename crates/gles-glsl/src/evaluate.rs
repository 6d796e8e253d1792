//! What the operators and the built-in functions compute, for constants and for the interpreter.
//!
//! A value is a list of `f64`, which holds any `f32`, `i32` or `bool` exactly. The arithmetic
//! itself has 32 bits. A matrix is listed column by column.

use crate::op::{Math, Op};
use crate::types::{Base, Scalar};

/// An operation, with the types that it works on.
#[derive(Clone, Debug)]
pub(crate) struct Operation {
    pub op: Op,
    pub result: Base,
    pub operands: Vec<Base>,
}

impl Operation {
    /// Appends the result to `out`. `input` holds the operands one after another.
    pub fn evaluate(&self, input: &[f64], out: &mut Vec<f64>) {
        let (a, b) = input.split_at(self.operands[0].components());
        match self.op {
            Op::Construct => self.construct(input, out),
            Op::Math(function) => self.math(function, input, false, out),
            Op::Plus => out.extend_from_slice(a),
            Op::Not => out.push(1.0 - a[0]),
            Op::Negate => {
                let is_int = self.result.scalar() == Some(Scalar::Int);
                out.extend(a.iter().map(|&x| arithmetic(Op::Multiply, is_int, x, -1.0)));
            }
            Op::Equal | Op::NotEqual | Op::Xor => {
                let (a, b) = input.split_at(input.len() / 2);
                out.push(truth((a == b) == (self.op == Op::Equal)));
            }
            Op::Less | Op::LessOrEqual | Op::Greater | Op::GreaterOrEqual => {
                out.push(truth(compare(self.op, a[0], b[0])));
            }
            Op::Multiply if self.is_matrix_product() => self.matrix_product(a, b, out),
            Op::Add | Op::Subtract | Op::Multiply | Op::Divide => {
                let is_int = self.result.scalar() == Some(Scalar::Int);
                for i in 0..self.result.components() {
                    out.push(arithmetic(self.op, is_int, a[i % a.len()], b[i % b.len()]));
                }
            }
        }
    }

    /// As a browser's compiler works out a constant: what GLSL leaves undefined is 0.
    pub fn fold(&self, input: &[f64]) -> Vec<f64> {
        let mut out = Vec::new();
        match self.op {
            Op::Math(function) => self.math(function, input, true, &mut out),
            _ => self.evaluate(input, &mut out),
        }
        out
    }

    fn is_matrix_product(&self) -> bool {
        let [a, b] = [self.operands[0], self.operands[1]];
        a.columns().max(b.columns()) > 1 && a.components().min(b.components()) > 1
    }

    fn matrix_product(&self, a: &[f64], b: &[f64], out: &mut Vec<f64>) {
        let shared = self.operands[0].columns().max(self.operands[1].columns()) as usize;
        // A vector is one row on the left, and one column on the right.
        let rows = a.len() / shared;
        for column in b.chunks(shared) {
            for row in 0..rows {
                let mut sum = 0.0;
                for k in 0..shared {
                    sum += a[k * rows + row] as f32 * column[k] as f32;
                }
                out.push(sum.into());
            }
        }
    }

    fn construct(&self, input: &[f64], out: &mut Vec<f64>) {
        let Some(scalar) = self.result.scalar() else { return out.extend_from_slice(input) };
        for i in 0..self.result.components() {
            let size = self.result.columns() as usize;
            let (column, row) = (i / size, i % size);
            let x = match (self.result, &self.operands[..]) {
                (Base::Matrix(_), &[Base::Matrix(from)]) if column.max(row) < from.into() => {
                    input[column * from as usize + row]
                }
                (Base::Matrix(_), [Base::Matrix(_)]) => truth(column == row),
                (Base::Matrix(_), [Base::Vector(_, 1)]) if column != row => 0.0,
                _ => input[i % input.len()],
            };
            out.push(match scalar {
                Scalar::Bool => truth(x != 0.0),
                Scalar::Int => (x as i32).into(),
                Scalar::Float => (x as f32).into(),
            });
        }
    }

    fn math(&self, function: Math, input: &[f64], is_constant: bool, out: &mut Vec<f64>) {
        let size = self.operands.iter().map(|base| base.components()).max().unwrap_or(1);
        if let Some(op) = comparison(function) {
            return out.extend((0..size).map(|i| truth(compare(op, input[i], input[size + i]))));
        }
        // Each operand is widened to the size of the widest.
        let (mut wide, mut start) = ([[0.0f32; 16]; 3], 0);
        for (operand, base) in wide.iter_mut().zip(&self.operands) {
            let length = base.components();
            for i in 0..size {
                operand[i] = input[start + i % length] as f32;
            }
            start += length;
        }
        let [a, b, c] = [&wide[0][..size], &wide[1][..size], &wide[2][..size]];
        for i in 0..self.result.components() {
            let is_zero = is_constant && is_undefined(function, self.operands.len(), a, b, c, i);
            let value = component(function, self.operands.len(), a, b, c, i);
            out.push(if is_zero { 0.0 } else { value.into() });
        }
    }
}

pub(crate) fn arithmetic(op: Op, is_int: bool, a: f64, b: f64) -> f64 {
    if is_int {
        let (a, b) = (a as i32, b as i32);
        return f64::from(match op {
            Op::Add => a.wrapping_add(b),
            Op::Subtract => a.wrapping_sub(b),
            Op::Multiply => a.wrapping_mul(b),
            _ => a.checked_div(b).unwrap_or(i32::MAX),
        });
    }
    let (a, b) = (a as f32, b as f32);
    f64::from(match op {
        Op::Add => a + b,
        Op::Subtract => a - b,
        Op::Multiply => a * b,
        _ => a / b,
    })
}

pub(crate) fn compare(op: Op, a: f64, b: f64) -> bool {
    match op {
        Op::Less => a < b,
        Op::LessOrEqual => a <= b,
        Op::Greater => a > b,
        Op::GreaterOrEqual => a >= b,
        Op::Equal => a == b,
        _ => a != b,
    }
}

fn truth(is_true: bool) -> f64 {
    f64::from(u8::from(is_true))
}

fn comparison(function: Math) -> Option<Op> {
    Some(match function {
        Math::LessThan => Op::Less,
        Math::LessThanEqual => Op::LessOrEqual,
        Math::GreaterThan => Op::Greater,
        Math::GreaterThanEqual => Op::GreaterOrEqual,
        Math::Equal => Op::Equal,
        Math::NotEqual => Op::NotEqual,
        _ => return None,
    })
}

fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// Component `i` of a function of `count` operands.
fn component(function: Math, count: usize, a: &[f32], b: &[f32], c: &[f32], i: usize) -> f32 {
    let (x, y, z) = (a[i], b[i], c[i]);
    let flag = |is_true: bool| f32::from(u8::from(is_true));
    match function {
        Math::Radians => x.to_radians(),
        Math::Degrees => x.to_degrees(),
        Math::Sin => x.sin(),
        Math::Cos => x.cos(),
        Math::Tan => x.tan(),
        Math::Asin => x.asin(),
        Math::Acos => x.acos(),
        Math::Atan => x.atan2(if count == 2 { y } else { 1.0 }),
        Math::Pow => x.powf(y),
        Math::Exp => x.exp(),
        Math::Log => x.ln(),
        Math::Exp2 => x.exp2(),
        Math::Log2 => x.log2(),
        Math::Sqrt => x.sqrt(),
        Math::InverseSqrt => 1.0 / x.sqrt(),
        Math::Abs => x.abs(),
        Math::Sign => flag(x > 0.0) - flag(x < 0.0),
        Math::Floor => x.floor(),
        Math::Ceil => x.ceil(),
        Math::Fract => x - x.floor(),
        Math::Mod => x - y * (x / y).floor(),
        Math::Min => x.min(y),
        Math::Max => x.max(y),
        Math::Clamp => x.max(y).min(z),
        Math::Mix => x * (1.0 - z) + y * z,
        Math::Step => flag(y >= x),
        Math::SmoothStep => {
            let t = ((z - x) / (y - x)).clamp(0.0, 1.0);
            t * t * (3.0 - 2.0 * t)
        }
        Math::Length => dot(a, a).sqrt(),
        Math::Distance => a.iter().zip(b).map(|(a, b)| (a - b) * (a - b)).sum::<f32>().sqrt(),
        Math::Dot => dot(a, b),
        Math::Cross => a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3],
        Math::Normalize => x / dot(a, a).sqrt(),
        Math::FaceForward => x * if dot(c, b) < 0.0 { 1.0 } else { -1.0 },
        Math::Reflect => x - 2.0 * dot(b, a) * y,
        Math::Refract => {
            let cosine = dot(b, a);
            let k = 1.0 - z * z * (1.0 - cosine * cosine);
            if k < 0.0 { 0.0 } else { z * x - (z * cosine + k.sqrt()) * y }
        }
        Math::MatrixCompMult => x * y,
        Math::Any => flag(a.contains(&1.0)),
        Math::All => flag(!a.contains(&0.0)),
        Math::Not => 1.0 - x,
        Math::LessThan
        | Math::LessThanEqual
        | Math::GreaterThan
        | Math::GreaterThanEqual
        | Math::Equal
        | Math::NotEqual => unreachable!("comparisons are made before ints are rounded to floats"),
    }
}

fn is_undefined(function: Math, count: usize, a: &[f32], b: &[f32], c: &[f32], i: usize) -> bool {
    let (x, y, z) = (a[i], b[i], c[i]);
    match function {
        Math::Asin | Math::Acos => x.abs() > 1.0,
        Math::Atan => count == 2 && x == 0.0 && y == 0.0,
        Math::Pow => x < 0.0 || x == 0.0 && y <= 0.0,
        Math::Log | Math::Log2 | Math::InverseSqrt => x <= 0.0,
        Math::Sqrt => x < 0.0,
        Math::Clamp => y > z,
        Math::SmoothStep => x >= y,
        Math::Normalize => dot(a, a) == 0.0,
        _ => false,
    }
}
