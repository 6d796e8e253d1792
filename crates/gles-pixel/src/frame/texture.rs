//! The textures that a draw could read. Their texels stay with the driver until they are wanted.

use super::settings::{Filter, Format, Wrap};
use gles_record::{Site, Text};

/// What a sampler finds on its unit.
pub struct Binding {
    pub unit: u32,
    pub is_cube: bool,
    /// The texture, or why WebGL samples it as black.
    pub texture: Result<Texture, Text>,
}

pub struct Texture {
    /// Stands for its texels as they were at the draw.
    pub contents: u32,
    /// As in the trace, with its picture's name if it has one.
    pub name: String,
    pub size: [i32; 2],
    pub format: Format,
    pub min_filter: Filter,
    pub mag_filter: Filter,
    pub wrap: [Wrap; 2],
    /// The call that last drew or copied into it, unless an upload came after.
    pub drawn_at: Option<Site>,
}

impl Texture {
    pub fn size_of(&self, level: u32) -> [i32; 2] {
        self.size.map(|side| (side >> level).max(1))
    }

    pub fn last_level(&self) -> u32 {
        self.size[0].max(self.size[1]).max(1).ilog2()
    }
}

/// One texel of a texture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address {
    /// From 0 for +X, in GL's order. A 2D texture has only face 0.
    pub face: usize,
    pub level: u32,
    pub at: [i32; 2],
}

pub trait Texels {
    /// What a shader samples there, or `None` if the texture has been overwritten since.
    fn texel(&mut self, texture: &Texture, address: Address) -> Option<[u8; 4]>;
}

/// For each face of a cube map: where it looks, and the directions in which s and t grow on it.
/// This is table 3.11 of OpenGL ES 2.0.
pub const CUBE_FACES: [[[f32; 3]; 3]; 6] = [
    [[1.0, 0.0, 0.0], [0.0, 0.0, -1.0], [0.0, -1.0, 0.0]],
    [[-1.0, 0.0, 0.0], [0.0, 0.0, 1.0], [0.0, -1.0, 0.0]],
    [[0.0, 1.0, 0.0], [1.0, 0.0, 0.0], [0.0, 0.0, 1.0]],
    [[0.0, -1.0, 0.0], [1.0, 0.0, 0.0], [0.0, 0.0, -1.0]],
    [[0.0, 0.0, 1.0], [1.0, 0.0, 0.0], [0.0, -1.0, 0.0]],
    [[0.0, 0.0, -1.0], [-1.0, 0.0, 0.0], [0.0, -1.0, 0.0]],
];
