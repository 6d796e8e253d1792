//! Everything that a story can say, with its numbers already spelt.

use crate::frame::{Comparison, Equation, Faces, Factor, Filter, Operation};
use crate::story::{Leeway, Unknown};
use gles_record::Site;

pub(super) enum Phrase<'a> {
    Pixel {
        x: u32,
        y: u32,
        centre: String,
    },
    Fresh,
    /// `what` is made of the next four.
    Cleared {
        site: Site,
        what: Vec<String>,
    },
    ColourTo(String),
    DepthTo(String),
    StencilTo(u8),
    Masked(&'static str),
    ClearMisses {
        site: Site,
    },
    /// `corners` tells a point, a line and a triangle apart.
    Covers {
        call: String,
        site: Site,
        corners: usize,
        number: usize,
    },
    Skipped {
        count: usize,
        colour: String,
    },
    Missed {
        draws: usize,
        is_all: bool,
    },

    Vertex,
    LandsAt,
    Weight,
    BehindCamera,
    Perspective,
    Inputs {
        values: String,
        has_weights: bool,
    },
    Uniforms(String),
    Runs {
        file: &'a str,
    },
    Branch {
        is_taken: bool,
    },
    Folded {
        turns: usize,
    },
    Cut {
        lines: usize,
    },
    Returns {
        name: &'a str,
        value: String,
    },

    Reads {
        sampler: &'a str,
        unit: u32,
        texture: &'a str,
        size: [i32; 2],
        at: String,
    },
    ReadsBlack {
        sampler: &'a str,
        unit: u32,
        why: &'a str,
    },
    DrawnAt {
        site: Site,
    },
    Face {
        face: &'static str,
        at: String,
    },
    Wrapped {
        modes: String,
        at: String,
        has_moved: bool,
    },
    Filtered {
        span: String,
        is_magnified: bool,
        filter: Filter,
        levels: String,
    },
    Level {
        level: u32,
        size: [i32; 2],
        weight: String,
    },
    Texel {
        at: String,
        colour: String,
        weight: String,
    },

    Cull {
        is_clockwise: bool,
        is_front: bool,
        faces: Faces,
        is_culled: bool,
    },
    Scissor {
        area: String,
        passes: bool,
    },
    Discarded,
    NoColour,
    Stencil {
        reference: u8,
        comparison: Comparison,
        stored: u8,
        mask: u8,
        passes: bool,
    },
    StencilWrite {
        operation: Operation,
        before: u8,
        after: u8,
    },
    Offset {
        by: String,
    },
    Depth {
        depth: String,
        comparison: Comparison,
        stored: String,
        passes: bool,
        writes: bool,
    },
    Clamped {
        colour: String,
    },
    AlphaUnused {
        alpha: String,
    },
    Blend {
        source: Factor,
        destination: Factor,
        equation: Equation,
        sum: String,
    },
    Written {
        colour: String,
        masked: String,
    },

    DriverRounds {
        colour: String,
    },
    DriverDiffers {
        colour: String,
    },
    DriversMayDiffer(Leeway),
    Unknown {
        why: Unknown,
        colour: String,
    },
    Colour(String),
}
