//! Every way from the layer's calls into the code that runs a frame on the CPU.
//!
//! A page's first download has no room for that code. It never calls [`add_story`], so the linker
//! drops all that only this table names, and the layer is compiled once for both of a page's builds.

use crate::context::Gl;
use crate::state::State;
use gles_pixel::frame::{Canvas, Step};
use gles_record::Site;
use std::sync::OnceLock;

type CaptureDraw = fn(&Gl, &mut State, Site, u32, [usize; 2], Option<u32>);
type Size = [i32; 2];

/// Each is the function of that name. A call to one of them that skips this table links it always.
pub(crate) struct StoryCalls {
    pub capture_clear: fn(&Gl, &mut State, Site, u32),
    pub capture_draw: CaptureDraw,
    pub rehearse: fn(&Gl, &mut State, [u32; 2]),
    pub end_capture: fn(&Gl, &mut State),
    pub explain_blank: fn(&Gl, &State, [u8; 3]),
    pub reads_only_corner: fn(Canvas, &[Step], Size, Size) -> bool,
}

const CALLS: &StoryCalls = &StoryCalls {
    capture_clear: Gl::capture_clear,
    capture_draw: Gl::capture_draw,
    rehearse: Gl::rehearse,
    end_capture: Gl::end_capture,
    explain_blank: Gl::explain_blank,
    reads_only_corner: gles_pixel::inspect::reads_only_corner,
};

static ADDED: OnceLock<&StoryCalls> = OnceLock::new();

/// Gives a WebAssembly build what a native one always has: running a frame again on the CPU.
pub fn add_story() {
    ADDED.get_or_init(|| CALLS);
}

/// `None` in a build that can't run a frame on the CPU.
#[inline]
pub(crate) fn story() -> Option<&'static StoryCalls> {
    if cfg!(target_family = "wasm") { ADDED.get().copied() } else { Some(CALLS) }
}
