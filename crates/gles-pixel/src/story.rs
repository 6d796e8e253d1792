//! What happened at one pixel, with its numbers and without its words.

use crate::frame::*;
use gles_record::Text;

pub struct Story<'a> {
    pub canvas: Canvas,
    /// From the picture's top left.
    pub pixel: [u32; 2],
    pub events: Vec<Event<'a>>,
    /// How many of the canvas's draws didn't reach the pixel.
    pub missed_draws: usize,
    /// Its centre is so near a shape's edge that drivers differ on whether that covers it.
    pub is_on_edge: bool,
    /// What the pixel ends up with, or why that can't be worked out.
    pub colour: Result<[u8; 3], Unknown>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unknown {
    /// A texture was overwritten or deleted after a draw had read it.
    TexelsGone,
    /// The shaders take too many steps.
    TooLong,
}

pub enum Event<'a> {
    /// Unless it is `scissored` away, it leaves the pixel as `after`.
    Clear {
        clear: &'a Clear,
        is_scissored: bool,
        after: Stored,
    },
    Fragment(Box<Fragment<'a>>),
    /// Fragments that are left out because there are so many, and what they leave.
    Skipped {
        count: usize,
        after: Stored,
    },
}

/// What the drawing buffer holds for a pixel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stored {
    pub colour: [u8; 3],
    pub depth: f64,
    pub stencil: u8,
}

impl Stored {
    /// What WebGL clears to before each frame.
    pub const FRESH: Self = Self { colour: [0; 3], depth: 1.0, stencil: 0 };
}

/// A primitive that covers the pixel, and what came of it.
pub struct Fragment<'a> {
    pub draw: &'a Draw,
    /// The primitive's number in the draw, from 0.
    pub primitive: usize,
    pub corners: Vec<Corner>,
    /// Each varying, and each built-in input that the shader reads.
    pub inputs: Vec<(&'a str, Vec<f32>)>,
    pub lines: Vec<ShaderLine<'a>>,
    /// The shader's result, unclamped.
    pub colour: Option<[f32; 4]>,
    /// In the order in which they happen.
    pub stages: Vec<Stage>,
    pub after: Stored,
}

pub struct Corner {
    pub vertex: usize,
    /// One for each of the program's attributes.
    pub attributes: Vec<Vec<f32>>,
    pub landing: Landing,
    /// Its share of the pixel, corrected for perspective.
    pub weight: f64,
}

pub struct ShaderLine<'a> {
    /// From 1.
    pub number: u32,
    /// How many calls and loops it is inside.
    pub depth: usize,
    pub did: Did<'a>,
}

pub enum Did<'a> {
    Value {
        name: String,
        value: Vec<f64>,
        is_bool: bool,
    },
    Branch {
        is_taken: bool,
    },
    Turn {
        index: String,
        value: f64,
    },
    /// Turns of a long loop that are left out.
    Folded {
        turns: usize,
    },
    /// Lines of a long shader that are left out.
    Cut {
        lines: usize,
    },
    Return {
        name: String,
        value: Vec<f64>,
    },
    Discard,
    Read(Box<Read<'a>>),
}

/// A texture read.
pub struct Read<'a> {
    pub sampler: &'a str,
    pub unit: u32,
    /// s and t, or for a cube map, the direction.
    pub given: Vec<f32>,
    /// What was sampled, or why it is black.
    pub sample: Result<Sample<'a>, &'a Text>,
}

pub struct Sample<'a> {
    pub texture: &'a Texture,
    /// Of a cube map.
    pub face: Option<usize>,
    /// s and t after wrapping, or on the face.
    pub wrapped: [f32; 2],
    /// The level of detail: one pixel spans 2 to this power texels of level 0.
    pub detail: f32,
    /// The magnification filter is in use up to a detail of 0.
    pub filter: Filter,
    pub levels: Vec<LevelSample>,
    pub colour: [f32; 4],
}

pub struct LevelSample {
    pub level: u32,
    pub weight: f32,
    /// The place that is sampled, in this level's texels, before wrapping.
    pub point: [f32; 2],
    pub taps: Vec<Tap>,
}

pub struct Tap {
    /// Its column and row before wrapping.
    pub cell: [i32; 2],
    pub address: Address,
    pub colour: [u8; 4],
    /// Within its level.
    pub weight: f32,
}

#[derive(Clone, Copy, Debug)]
pub enum Stage {
    Cull {
        is_clockwise: bool,
        is_front: bool,
        faces: Faces,
        is_culled: bool,
    },
    Scissor {
        area: [i32; 4],
        passes: bool,
    },
    Discarded,
    /// The shader gives no colour, so nothing is drawn.
    NoColour,
    Stencil {
        test: Stencil,
        stored: u8,
        passes: bool,
    },
    StencilWrite {
        operation: Operation,
        before: u8,
        after: u8,
    },
    Offset {
        by: f64,
    },
    Depth {
        comparison: Comparison,
        depth: f64,
        stored: f64,
        passes: bool,
        writes: bool,
    },
    /// The colours and what multiplies them: the fragment's, then the pixel's.
    Blend {
        blend: Blend,
        colours: [[f32; 3]; 2],
        factors: [[f32; 3]; 2],
        result: [f32; 3],
    },
    Written {
        mask: [bool; 3],
        colour: [u8; 3],
    },
}

impl Fragment<'_> {
    pub fn is_written(&self) -> bool {
        matches!(self.stages.last(), Some(Stage::Written { .. }))
    }

    pub fn reads(&self) -> impl Iterator<Item = &Read<'_>> {
        self.lines.iter().filter_map(|line| match &line.did {
            Did::Read(read) => Some(&**read),
            _ => None,
        })
    }
}

/// Something about a pixel that GL leaves to the driver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leeway {
    /// It is on a line, or on the very edge of a shape.
    Edge,
    /// A texture is read on the very border between two texels, and only one is taken.
    TexelBorder,
    /// The level of detail matters, which a driver may estimate.
    Detail,
    /// Two depths are all but equal.
    DepthTie,
}

impl Sample<'_> {
    fn leeway(&self) -> Option<Leeway> {
        let is_on_border = |at: &f32| (at - at.round()).abs() < 1.0 / 128.0;
        let Texture { min_filter, mag_filter, .. } = *self.texture;
        if self
            .levels
            .iter()
            .any(|level| level.taps.len() == 1 && level.point.iter().any(is_on_border))
        {
            Some(Leeway::TexelBorder)
        } else {
            let is_mipmapped = !matches!(self.filter, Filter::NEAREST | Filter::LINEAR);
            (is_mipmapped || min_filter != mag_filter && self.detail.abs() < 0.5)
                .then_some(Leeway::Detail)
        }
    }
}

impl<'a> Story<'a> {
    /// Drivers filter and blend with as few as 8 bits, which can move a channel this far.
    pub const ROUNDING: u8 = 3;

    /// The most by which a channel that was worked out differs from this colour's.
    pub fn difference(&self, drawn: [u8; 3]) -> Option<u8> {
        let colour = self.colour.ok()?;
        (0..3).map(|at| colour[at].abs_diff(drawn[at])).max()
    }

    /// Why a driver may rightly draw something else here, if it may.
    pub fn leeway(&self) -> Option<Leeway> {
        let of_fragment = |fragment: &Fragment| {
            // How much one unit of polygon offset is also depends on the driver.
            let units = fragment.draw.settings.polygon_offset.map_or(0.0, |[_, units]| units.abs());
            let margin = f64::from(16.0 + 2.0 * units) / f64::from(1 << self.canvas.depth_bits);
            let is_tie = |stage: &Stage| matches!(stage, Stage::Depth { depth, stored, .. } if (depth - stored).abs() < margin);
            let of_reads =
                || fragment.reads().flat_map(|read| &read.sample).find_map(Sample::leeway);
            fragment.stages.iter().any(is_tie).then_some(Leeway::DepthTie).or_else(of_reads)
        };
        self.is_on_edge.then_some(Leeway::Edge).or_else(|| self.fragments().find_map(of_fragment))
    }

    pub fn fragments(&self) -> impl DoubleEndedIterator<Item = &Fragment<'a>> {
        self.events.iter().filter_map(|event| match event {
            Event::Fragment(fragment) => Some(&**fragment),
            _ => None,
        })
    }
}
