//! What `xtask-shaders` prints for `cargo xtask parity --shaders`, which includes this file too.

use serde::{Deserialize, Serialize};

/// The first line: how every pair is drawn.
#[derive(Serialize, Deserialize)]
pub struct Setup {
    pub side: u32,
    pub corners: Vec<f32>,
    /// WebGL's method, the uniform's name, and its numbers.
    pub uniforms: Vec<(String, String, Vec<f32>)>,
    /// The texels of each unit's 4 by 4 texture.
    pub textures: Vec<Vec<u8>>,
}

/// Each further line.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Pair {
    pub seed: u64,
    pub is_broken: bool,
    pub vertex: String,
    pub fragment: String,
    /// The layer's.
    pub outcome: Outcome,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Outcome {
    /// `doesn't compile`, `doesn't link` or `links`.
    pub verdict: String,
    pub log: String,
    /// The inputs that have a location.
    pub located: Vec<String>,
    /// RGBA with the bottom row first, or nothing if the pair wasn't drawn.
    pub pixels: Vec<u8>,
}
