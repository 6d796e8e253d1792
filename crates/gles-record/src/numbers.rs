//! Floats as a record holds them, and the numbers that bytes stand for.

use serde::{Deserialize, Serialize};
use std::fmt;

/// An `f32` that survives JSON, which has only `null` for a number that isn't finite.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Option<f32>")]
pub struct Real(pub f32);

impl From<Option<f32>> for Real {
    fn from(number: Option<f32>) -> Self {
        Self(number.unwrap_or(f32::NAN))
    }
}

impl fmt::Display for Real {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            f32::INFINITY => f.write_str("Infinity"),
            f32::NEG_INFINITY => f.write_str("-Infinity"),
            number => number.fmt(f),
        }
    }
}

/// The bytes as floats, unless they are plainly something else.
pub fn as_floats(bytes: &[u8]) -> Option<Vec<f32>> {
    let (words, []) = bytes.as_chunks() else { return None };
    let floats = words.iter().map(|word| f32::from_ne_bytes(*word));
    floats.map(|x| (x == 0.0 || (1e-20..1e20).contains(&x.abs())).then_some(x)).collect()
}

/// One of Rust's types of number.
#[derive(Clone, Copy, Debug)]
pub struct RustNumber {
    pub name: &'static str,
    pub bytes: usize,
    pub is_float: bool,
}

impl RustNumber {
    /// From the name of the type, or of an array of it such as `[f32; 3]`.
    pub fn of(type_name: &'static str) -> Option<Self> {
        let name = type_name.trim_start_matches('[').split(';').next()?;
        let bytes = match name.strip_prefix(['f', 'i', 'u'])? {
            "size" => size_of::<usize>(),
            bits => bits.parse::<usize>().ok().filter(|bits| (8..=64).contains(bits))? / 8,
        };
        Some(Self { name, bytes, is_float: name.starts_with('f') })
    }

    /// The numbers that these bytes were cast from.
    pub fn values(self, bytes: &[u8]) -> impl Iterator<Item = f64> {
        bytes.chunks_exact(self.bytes).map(move |number| {
            let mut wide = [0; 8];
            wide[8 - self.bytes..].copy_from_slice(number);
            let (bits, spare) = (u64::from_le_bytes(wide), 64 - 8 * self.bytes);
            match (self.is_float, self.bytes) {
                (true, 4) => f32::from_bits((bits >> spare) as u32).into(),
                (true, _) => f64::from_bits(bits),
                _ if self.name.starts_with('i') => (bits as i64 >> spare) as f64,
                _ => (bits >> spare) as f64,
            }
        })
    }
}
