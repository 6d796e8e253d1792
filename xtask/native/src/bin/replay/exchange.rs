//! What the random check gives a replayer, and what it gets back. xtask/web includes this file.

use gles_record::{Arg, Call};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A call's `result`, if it has one, is the name by which later calls refer to what it returns.
#[derive(Serialize, Deserialize)]
pub struct Script {
    pub width: u32,
    pub height: u32,
    pub calls: Vec<Call>,
    /// The RGBA of each `Arg::Image` by its name, top row first.
    pub images: BTreeMap<String, Vec<u8>>,
}

/// What came of one call.
#[derive(Debug, Serialize, Deserialize)]
pub struct Outcome {
    pub error: u32,
    /// `Arg::Null` if it returns nothing. An object has the name that the script gave it.
    pub result: Arg,
    /// After a draw, the bound framebuffer's RGBA, bottom row first. After `readPixels`, its array.
    pub pixels: Vec<u8>,
}
