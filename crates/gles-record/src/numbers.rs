//! Floats as a record holds them.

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
