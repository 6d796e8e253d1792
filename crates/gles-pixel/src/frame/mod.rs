//! A frame's clears and draws, each with all the state that it read.

mod draw;
mod settings;
mod texture;

pub use draw::*;
pub use settings::*;
pub use texture::*;

use gles_record::Site;

pub struct Frame {
    pub canvas: Canvas,
    pub steps: Vec<Step>,
}

/// The drawing buffer, and what the driver does its own way.
#[derive(Clone, Copy, Debug)]
pub struct Canvas {
    pub size: [u32; 2],
    pub depth_bits: u32,
    /// A vertex is moved to a grid with this many bits below the pixel.
    pub subpixel_bits: u32,
    pub largest_point: f32,
}

pub enum Step {
    Clear(Box<Clear>),
    Draw(Box<Draw>),
}

/// A clear of the canvas. What it leaves alone is `None`.
pub struct Clear {
    pub site: Site,
    pub colour: Option<[f32; 4]>,
    pub depth: Option<f32>,
    pub stencil: Option<u8>,
    pub settings: Settings,
}

impl Frame {
    pub fn draws(&self) -> impl DoubleEndedIterator<Item = &Draw> {
        self.steps.iter().filter_map(|step| match step {
            Step::Draw(draw) => Some(&**draw),
            Step::Clear(_) => None,
        })
    }
}
