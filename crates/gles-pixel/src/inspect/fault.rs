//! What can be found, with its evidence. The layer puts these into words.

use crate::frame::{Blend, Comparison, Faces, Mode, Number};
use gles_record::Site;

#[derive(Clone, Debug)]
pub struct Finding {
    pub fault: Fault,
    /// The line to mend.
    pub site: Option<Site>,
}

/// A vertex's number, and its `gl_Position`.
pub type Witness = (usize, [f32; 4]);

#[derive(Clone, Debug)]
pub enum Fault {
    /// A buffer of one Rust type is read as another. `name` is the attribute's, or `None` for indices.
    DataType {
        name: Option<String>,
        rust_type: &'static str,
        read_as: Number,
        reader: Site,
        written: String,
        read: String,
    },
    /// A buffer holds `record` bytes for each vertex, and the attribute steps by something else.
    Stride {
        name: String,
        stride: usize,
        step: usize,
        record: usize,
        vertices: usize,
        unit: usize,
    },
    NotNormalized {
        name: String,
        ty: Number,
        value: Vec<f32>,
        colour: [f32; 4],
    },
    /// A matrix that is all zero, or any uniform that isn't finite.
    BadUniform {
        name: String,
        is_set: bool,
        values: Vec<f64>,
        effect: Effect,
        draw: Site,
    },
    /// `in_view` counts the vertices that were tried: as they are, once mended, and in all.
    Transposed {
        name: String,
        is_in_shader: bool,
        vertex: Witness,
        in_view: [usize; 3],
    },
    /// With `other`, the shader multiplies by the two the wrong way round.
    WrongOrder {
        name: String,
        other: Option<String>,
        vertex: Witness,
    },
    Blank(Blank),
}

#[derive(Clone, Debug)]
pub enum Effect {
    Position(Witness),
    /// This varying, or variable of the fragment shader, is NaN or infinite.
    Value(String),
}

/// Why a picture has nothing in it.
#[derive(Clone, Debug)]
pub enum Blank {
    NothingDrawn,
    ClearedLast,
    TooFewVertices {
        mode: Mode,
        count: usize,
    },
    NoPosition {
        file: String,
    },
    Viewport {
        viewport: [i32; 4],
        size: [u32; 2],
    },
    /// All `count` vertices share this fate. `unset` are the shader's uniforms that were never set.
    Vertices {
        fate: VertexFate,
        count: usize,
        vertex: Witness,
        unset: Vec<String>,
    },
    Culled {
        triangles: usize,
        is_clockwise: bool,
        faces: Faces,
    },
    /// What happened at each of the `tried` pixels, of which `pixel` is one.
    Fragments {
        fate: FragmentFate,
        tried: usize,
        pixel: [u32; 2],
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VertexFate {
    NotFinite,
    ZeroW,
    Behind,
    /// Past one side of the view: `axis` is 0 for x, 1 for y and 2 for z.
    Beyond {
        axis: usize,
        is_positive: bool,
    },
    /// Outside the view, on more than one side.
    Around,
    OnePlace,
    NoArea,
    BetweenPixels,
}

#[derive(Clone, Debug)]
pub enum FragmentFate {
    Scissored {
        area: [i32; 4],
    },
    Discarded {
        file: String,
        line: u32,
    },
    Stencil {
        comparison: Comparison,
        reference: u8,
        stored: u8,
    },
    Depth {
        comparison: Comparison,
        depth: f64,
        stored: f64,
    },
    Masked {
        colour: [f32; 4],
    },
    Blended {
        blend: Blend,
        colour: [f32; 4],
    },
    /// They are drawn, in the colour that the picture has anyway.
    Unseen {
        colour: [f32; 4],
        is_black: bool,
        cause: Option<Cause>,
    },
}

/// Where a fragment's colour went.
#[derive(Clone, Debug)]
pub enum Cause {
    /// The first value in the fragment shader that is NaN.
    NotANumber {
        name: String,
        file: String,
        line: u32,
    },
    Unset {
        name: String,
    },
    AlphaTexture {
        sampler: String,
    },
    /// The shape is in the alpha, which runs between these.
    AlphaUnused {
        least: f32,
        most: f32,
    },
    /// The fragment has the colour that this sampler reads, and the call may have drawn.
    Texture {
        sampler: String,
        texture: String,
        at: Vec<f32>,
        drawn_at: Option<Site>,
    },
}

impl Fault {
    pub(super) fn at(self, site: impl Into<Option<Site>>) -> Finding {
        Finding { fault: self, site: site.into() }
    }
}
