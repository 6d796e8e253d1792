//! What a draw can go to, and the images that make it up.

use super::handles::{Framebuffer, Renderbuffer, Texture};
use crate::constants::*;
use std::fmt;

/// What is attached. It displays as its handle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Attachment {
    /// `target` is TEXTURE_2D or a cube map's face.
    Texture {
        texture: Texture,
        target: u32,
    },
    Renderbuffer(Renderbuffer),
}

/// The size and format of an attachment. It displays as its size: `256x256`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Storage {
    pub size: [i32; 2],
    pub format: u32,
    pub bits: Bits,
}

/// Red, green, blue, alpha, depth and stencil: the order of RED_BITS to STENCIL_BITS.
pub(crate) type Bits = [i32; 6];

/// What draws go to: the canvas, or a complete framebuffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Surface {
    pub framebuffer: Option<Framebuffer>,
    pub size: [i32; 2],
    pub bits: Bits,
}

impl Surface {
    pub fn has_color(&self) -> bool {
        self.bits[0] > 0
    }

    pub fn has_alpha(&self) -> bool {
        self.bits[3] > 0
    }

    pub fn has_depth(&self) -> bool {
        self.bits[4] > 0
    }

    pub fn has_stencil(&self) -> bool {
        self.bits[5] > 0
    }

    /// The part of this box that lies on the surface, if any does.
    pub fn clip(&self, [x, y, width, height]: [i32; 4]) -> Option<[i32; 4]> {
        let (left, bottom) = (x.max(0), y.max(0));
        let right = x.saturating_add(width).min(self.size[0]);
        let top = y.saturating_add(height).min(self.size[1]);
        (left < right && bottom < top).then(|| [left, bottom, right - left, top - bottom])
    }
}

impl Storage {
    /// `ty` is a texture's; a renderbuffer's format says it all.
    pub fn new(size: [i32; 2], format: u32, ty: Option<u32>) -> Self {
        let bits = match (format, ty) {
            (RGBA4, _) | (_, Some(UNSIGNED_SHORT_4_4_4_4)) => [4, 4, 4, 4, 0, 0],
            (RGB5_A1, _) | (_, Some(UNSIGNED_SHORT_5_5_5_1)) => [5, 5, 5, 1, 0, 0],
            (RGB565, _) | (_, Some(UNSIGNED_SHORT_5_6_5)) => [5, 6, 5, 0, 0, 0],
            (RGBA, _) => [8, 8, 8, 8, 0, 0],
            (RGB, _) => [8, 8, 8, 0, 0, 0],
            (DEPTH_COMPONENT16, _) => [0, 0, 0, 0, 16, 0],
            (STENCIL_INDEX8, _) => [0, 0, 0, 0, 0, 8],
            (DEPTH_STENCIL, _) => [0, 0, 0, 0, 24, 8],
            _ => [0; 6],
        };
        Self { size, format, bits }
    }

    /// The one attachment point that takes this format. Nothing can draw luminance or alpha alone.
    pub fn point(&self) -> Option<u32> {
        match self.format {
            DEPTH_COMPONENT16 => Some(DEPTH_ATTACHMENT),
            STENCIL_INDEX8 => Some(STENCIL_ATTACHMENT),
            DEPTH_STENCIL => Some(DEPTH_STENCIL_ATTACHMENT),
            _ => (self.bits[0] > 0).then_some(COLOR_ATTACHMENT0),
        }
    }
}

impl Attachment {
    pub fn is_texture(self, handle: Texture) -> bool {
        matches!(self, Self::Texture { texture, .. } if texture == handle)
    }
}

impl fmt::Display for Attachment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Texture { texture, .. } => texture.fmt(f),
            Self::Renderbuffer(renderbuffer) => renderbuffer.fmt(f),
        }
    }
}

impl fmt::Display for Storage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.size[0], self.size[1])
    }
}
