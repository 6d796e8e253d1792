//! The texels that have been read back, and the objects that read them.

use gles_pixel::frame::Address;
use glow::{Buffer, Framebuffer, Program, UniformLocation};
use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeMap;

/// What outlives a run of the program.
#[derive(Default)]
pub(crate) struct Probe {
    /// The pixel whose texels are fetched before they change.
    pub watched: Cell<Option<[u32; 2]>>,
    /// By the texture's contents and the tile's first texel. A new run starts with none.
    pub tiles: RefCell<BTreeMap<(u32, Address), Vec<u8>>>,
    /// These are made when first needed: the tile and its points, and a program for each target.
    pub(super) tile: OnceCell<Option<(Framebuffer, Buffer)>>,
    pub(super) readers: [OnceCell<Option<(Program, UniformLocation)>>; 2],
}
