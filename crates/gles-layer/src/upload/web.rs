//! Uploads in a browser, which does the flipping and converting.

use super::destination::{Destination, Source, Texels};
use crate::constants::*;
use crate::context::Gl;
use crate::state::Unpack;
use crate::state::level::Level;
use glow::HasContext;

impl Gl {
    pub(crate) fn apply_unpack(&self, unpack: Unpack) {
        unsafe {
            self.driver.pixel_store_bool(UNPACK_FLIP_Y_WEBGL, unpack.flip_y);
            self.driver.pixel_store_bool(UNPACK_PREMULTIPLY_ALPHA_WEBGL, unpack.premultiply);
            self.driver
                .pixel_store_i32(UNPACK_COLORSPACE_CONVERSION_WEBGL, unpack.conversion as i32);
            self.driver.pixel_store_i32(UNPACK_ALIGNMENT, unpack.alignment as i32);
        }
    }

    pub(crate) fn upload(&self, to: Destination, texels: Texels, _: Unpack) {
        let Destination { target, level, corner, shape: Level { width, height, format, ty } } = to;
        let driver = self.driver;
        match texels {
            Texels::Image(image) => unsafe {
                let (internal, image) = (format as i32, &image.picture);
                if let Some([x, y]) = corner {
                    driver.tex_sub_image_2d_with_html_image(target, level, x, y, format, ty, image);
                } else {
                    driver.tex_image_2d_with_html_image(target, level, internal, format, ty, image);
                }
            },
            Texels::Copied(Source { corner: [x, y], .. }) => unsafe {
                if let Some([left, bottom]) = corner {
                    driver.copy_tex_sub_image_2d(target, level, left, bottom, x, y, width, height);
                } else {
                    driver.copy_tex_image_2d(target, level, format, x, y, width, height, 0);
                }
            },
            Texels::Bytes(data) => {
                // glow views 16-bit data in place, so it must start at an even address.
                let mut padded = vec![0; data.len() + 1];
                let start = padded.as_ptr().addr() % 2;
                let even = &mut padded[start..][..data.len()];
                even.copy_from_slice(data);
                // SAFETY: the caller has checked the length, and the browser checks it again.
                unsafe { to.write(self.driver, Some(even)) };
            }
            Texels::Zeros => unsafe { to.write(self.driver, None) },
        }
    }
}
