//! The evidence that explanations about framebuffers rest on.

use super::surface::Surface;
use crate::explain::Site;

/// What the draws so far show about how the program uses its framebuffers.
#[derive(Default)]
pub(crate) struct Passes {
    /// Counts the frames that have ended.
    pub frame: u64,
    pub viewport: ViewportUse,
    /// Those of this frame that left a margin of their framebuffer undrawn.
    pub maybe_padded: Vec<Misfit>,
    /// Those whose margin nothing then read.
    pub padded: Vec<Misfit>,
    /// The call that bound the present framebuffer, and the frame that it was made in.
    pub bound_at: Option<(Site, u64)>,
    /// The frame in which the bound framebuffer's colour was cleared, since it was bound.
    pub color_cleared_in: Option<u64>,
    /// A draw since then that would have written stencil, had there been a stencil buffer.
    pub lost_stencil: Option<Site>,
    /// Whether an earlier frame drew on the canvas.
    pub has_shown: bool,
    /// Whether this pass is among its framebuffer's `depthless_passes` yet.
    pub is_counted: bool,
    pub trial: Option<DepthTrial>,
}

/// The surfaces that one setting of the viewport has been used on.
#[derive(Default)]
pub(crate) struct ViewportUse {
    /// `None` while it has its default.
    pub set_at: Option<Site>,
    /// The frame that had already drawn on the canvas when it was set. A smaller viewport then
    /// makes an inset.
    pub over_picture_of: Option<u64>,
    /// One that it covers exactly.
    pub fits: Option<Surface>,
    /// One that it doesn't, and the draw.
    pub misfits: Option<(Surface, Site)>,
}

/// A draw on `surface` with a viewport that is the size of `fits`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Misfit {
    pub surface: Surface,
    pub fits: Surface,
    pub draw: Site,
    pub set_at: Option<Site>,
}

/// Two spare framebuffers that get the same draws, one with a depth buffer and one without.
pub(crate) struct DepthTrial {
    pub surface: Surface,
    pub first_draw: Site,
    pub spares: [(glow::Framebuffer, glow::Texture); 2],
    pub depth: glow::Renderbuffer,
}
