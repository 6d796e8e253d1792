//! What goes up, and where to.

use super::image::Image;
use crate::state::level::Level;
use crate::state::surface::Surface;

pub(crate) enum Texels<'a> {
    Image(&'a Image),
    /// Known to be long enough.
    Bytes(&'a [u8]),
    Zeros,
    Copied(Source),
}

/// A box of the bound surface, as large as its destination. It may reach outside.
#[derive(Clone, Copy)]
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a browser clips the box itself"))]
pub(crate) struct Source {
    pub surface: Surface,
    pub corner: [i32; 2],
    /// The program's, to put back after reading.
    pub pack_alignment: i32,
}

#[derive(Clone, Copy)]
pub(crate) struct Destination {
    pub target: u32,
    pub level: i32,
    /// Where a part goes within an existing level; `None` defines the whole level.
    pub corner: Option<[i32; 2]>,
    pub shape: Level,
}

impl Destination {
    /// # Safety
    /// `data` holds as much as the driver will read for this shape.
    pub(super) unsafe fn write(self, driver: &glow::Context, data: Option<&[u8]>) {
        use glow::HasContext;
        let Self { target, level, shape: Level { width, height, format, ty }, .. } = self;
        let data = glow::PixelUnpackData::Slice(data);
        unsafe {
            if let Some([x, y]) = self.corner {
                driver.tex_sub_image_2d(target, level, x, y, width, height, format, ty, data);
            } else {
                let internal = format as i32;
                driver.tex_image_2d(target, level, internal, width, height, 0, format, ty, data);
            }
        }
    }
}
