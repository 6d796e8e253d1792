//! The canvas's picture: WebGL's, with `alpha: false`, `antialias: false` and `stencil: true`.

use super::surface::Surface;

#[derive(Clone, Copy, Default)]
pub(crate) struct DrawingBuffer {
    pub size: [i32; 2],
    /// Natively it is a framebuffer of its own size, whatever the window's. A browser's has none.
    pub framebuffer: Option<glow::Framebuffer>,
    /// The bits of depth and of stencil. An old driver gives fewer than are asked for.
    pub depth_stencil: [i32; 2],
}

impl DrawingBuffer {
    pub fn surface(&self) -> Surface {
        let [depth, stencil] = self.depth_stencil;
        Surface { framebuffer: None, size: self.size, bits: [8, 8, 8, 0, depth, stencil] }
    }
}
