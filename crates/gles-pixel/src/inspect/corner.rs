//! Whether a frame uses only the bottom left corner of a texture, as one that pads a picture does.

use super::trial::Trials;
use crate::frame::{Address, Canvas, Step, Texels, Texture};

/// This many fragments of each draw are run.
const FRAGMENTS: usize = 32;

/// Whether these steps read a texture of this `size` that was drawn into, and only within `corner`.
pub fn reads_only_corner(canvas: Canvas, steps: &[Step], size: [i32; 2], corner: [i32; 2]) -> bool {
    let mut reads = Reads { size, corner, inside: 0, outside: 0 };
    let mut trials = Trials::new(canvas, &mut reads);
    for step in steps {
        if let Step::Draw(draw) = step
            && draw.bindings.iter().flat_map(|it| &it.texture).any(|it| is_drawn(it, size))
        {
            trials.some_fragments(draw, FRAGMENTS);
        }
    }
    reads.inside > 0 && reads.outside == 0
}

fn is_drawn(texture: &Texture, size: [i32; 2]) -> bool {
    texture.size == size && texture.drawn_at.is_some()
}

struct Reads {
    size: [i32; 2],
    corner: [i32; 2],
    inside: usize,
    outside: usize,
}

impl Texels for Reads {
    /// Only the place matters here, so every texel is grey.
    fn texel(&mut self, texture: &Texture, Address { level, at, .. }: Address) -> Option<[u8; 4]> {
        if is_drawn(texture, self.size) {
            // A linear filter at the corner's edge also touches the next texel.
            let is_inside = (0..2).all(|axis| at[axis] << level <= self.corner[axis]);
            *(if is_inside { &mut self.inside } else { &mut self.outside }) += 1;
        }
        Some([128, 128, 128, 255])
    }
}
