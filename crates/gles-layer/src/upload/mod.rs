//! Moving checked texels to the driver. A browser flips and converts them; natively, we do.

use crate::objects::Level;

#[cfg_attr(target_family = "wasm", path = "web.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "native.rs")]
mod platform;

/// A loaded picture: what an `<img>` is to a script.
pub struct Image {
    name: String,
    size: [u32; 2],
    picture: platform::Picture,
}

impl Image {
    pub fn new(name: &str, picture: platform::Picture) -> Self {
        Self { name: name.to_owned(), size: platform::size(&picture), picture }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn width(&self) -> i32 {
        self.size[0] as i32
    }

    pub fn height(&self) -> i32 {
        self.size[1] as i32
    }

    /// Whether both sides are powers of two, which WebGL 1 needs for repeating and for mipmaps.
    pub fn is_power_of_two(&self) -> bool {
        self.size.iter().all(|side| side.is_power_of_two())
    }
}

pub(crate) enum Texels<'a> {
    Image(&'a Image),
    /// Known to be long enough.
    Bytes(&'a [u8]),
    Zeros,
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
    unsafe fn write(self, driver: &glow::Context, data: Option<&[u8]>) {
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
