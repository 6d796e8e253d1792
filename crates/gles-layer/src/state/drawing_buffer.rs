//! The picture that a program draws into: WebGL's, with `alpha: false` and `antialias: false`.

#[derive(Clone, Copy, Default)]
pub(crate) struct DrawingBuffer {
    pub size: [i32; 2],
    /// Natively it is a framebuffer of its own size, whatever the window's. A browser's has none.
    #[cfg(not(target_family = "wasm"))]
    pub framebuffer: Option<glow::Framebuffer>,
}

impl DrawingBuffer {
    /// Red, green, blue and alpha.
    pub const COLOR_BITS: [i32; 4] = [8, 8, 8, 0];

    /// Whether any pixel of this box is in the picture.
    pub fn overlaps(&self, [x, y, width, height]: [i32; 4]) -> bool {
        let meets = |at: i32, len: i32, side| at < side && at.checked_add(len) > Some(0);
        meets(x, width, self.size[0]) && meets(y, height, self.size[1])
    }
}
