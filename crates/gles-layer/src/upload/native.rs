//! Native uploads: rows are flipped and converted here, and reach the driver unpadded.

use super::destination::{Destination, Source, Texels};
use super::image::image_of;
use crate::constants::*;
use crate::context::Gl;
use crate::state::Unpack;
use crate::state::level::Level;
use crate::state::limits::Api;
use gles_texels::{Layout, Pixels, convert_row};
use glow::HasContext;

/// A large picture goes up in strips of this size, so that it is never held twice, and each strip is
/// still in the processor's cache when the driver copies it.
const STRIP_BYTES: usize = 1 << 20;

impl Gl {
    pub(crate) fn apply_unpack(&self, _: Unpack) {
        unsafe { self.driver.pixel_store_i32(UNPACK_ALIGNMENT, 1) };
    }

    pub(crate) fn upload(&self, mut to: Destination, texels: Texels, unpack: Unpack) {
        let asked_for = to;
        let (width, height) = (to.shape.width as usize, to.shape.height as usize);
        let asked = layout(to.shape);
        // The core profile dropped these formats, so they go up as the RGBA that they sample as.
        if self.limits.api == Api::Core
            && [ALPHA, LUMINANCE, LUMINANCE_ALPHA].contains(&to.shape.format)
        {
            to.shape.format = RGBA;
        }
        let stored = layout(to.shape);

        let zeros = vec![0; width * asked.bytes()];
        let (data, given, pitch) = match texels {
            Texels::Image(image) => {
                let picture = image.pixels(unpack.conversion == NONE);
                let given = picture.layout();
                (&*picture.data, given, width * given.bytes())
            }
            Texels::Bytes(data) => (data, asked, zeros.len().next_multiple_of(unpack.alignment)),
            Texels::Zeros => (&*zeros, asked, 0),
            Texels::Copied(source) => return self.copy(asked_for, source),
        };
        let mut narrow = zeros.clone();
        let mut fill = |y: usize, out: &mut [u8]| {
            let y = if unpack.flip_y { height - 1 - y } else { y };
            let row = &data[y * pitch..][..width * given.bytes()];
            if stored == asked {
                convert_row(row, given, out, asked, unpack.premultiply);
            } else {
                convert_row(row, given, &mut narrow, asked, unpack.premultiply);
                convert_row(&narrow, asked, out, stored, false);
            }
        };

        let row_bytes = (width * stored.bytes()).max(1);
        let strip_rows = (STRIP_BYTES / row_bytes).min(height);
        if width == 0 || height == 0 || strip_rows < height {
            if to.corner.is_none() {
                // SAFETY: with no data, the driver reads none.
                unsafe { to.write(self.driver, None) };
            }
            to.corner.get_or_insert([0, 0]);
        }
        if width == 0 || height == 0 {
            return;
        }
        let mut strip = vec![0; row_bytes * strip_rows];
        for first in (0..height).step_by(strip_rows) {
            let rows = strip_rows.min(height - first);
            for (y, out) in (first..first + rows).zip(strip.chunks_exact_mut(row_bytes)) {
                fill(y, out);
            }
            let corner = to.corner.map(|[x, y]| [x, y + first as i32]);
            let shape = Level { height: rows as i32, ..to.shape };
            // SAFETY: the strip holds at least `rows` rows, which an alignment of 1 doesn't pad.
            unsafe { Destination { corner, shape, ..to }.write(self.driver, Some(&strip)) };
        }
    }

    /// WebGL leaves zeros, or the old texels, where the box is outside. OpenGL leaves anything.
    fn copy(&self, to: Destination, Source { surface, corner: [x, y], pack_alignment }: Source) {
        let Destination { target, level, shape, .. } = to;
        let define = || {
            if to.corner.is_none() {
                self.upload(to, Texels::Zeros, Unpack::DEFAULT);
            }
        };
        let Some([left, bottom, width, height]) = surface.clip([x, y, shape.width, shape.height])
        else {
            return define();
        };
        let [s, t] = to.corner.unwrap_or_default();
        let [s, t] = [s + (left - x), t + (bottom - y)];
        // Defining a face may spoil the framebuffer that holds another face of the same texture.
        let may_spoil_source = target != TEXTURE_2D && to.corner.is_none();
        if [RGB, RGBA].contains(&shape.format) && !may_spoil_source {
            define();
            unsafe {
                self.driver.copy_tex_sub_image_2d(target, level, s, t, left, bottom, width, height)
            };
            return;
        }
        let mut data = vec![0; width as usize * height as usize * 4];
        let out = glow::PixelPackData::Slice(Some(&mut data));
        // SAFETY: with an alignment of 4, RGBA rows have no padding, so they just fill `data`.
        unsafe {
            self.driver.pixel_store_i32(PACK_ALIGNMENT, 4);
            self.driver.read_pixels(left, bottom, width, height, RGBA, UNSIGNED_BYTE, out);
            self.driver.pixel_store_i32(PACK_ALIGNMENT, pack_alignment);
        }
        define();
        let pixels = Pixels { width: width as u32, height: height as u32, has_alpha: true, data };
        let part =
            Destination { corner: Some([s, t]), shape: Level { width, height, ..shape }, ..to };
        self.upload(part, Texels::Image(&image_of("", pixels)), Unpack::DEFAULT);
    }
}

fn layout(level: Level) -> Layout {
    match (level.format, level.ty) {
        (_, UNSIGNED_SHORT_5_6_5) => Layout::Rgb565,
        (_, UNSIGNED_SHORT_4_4_4_4) => Layout::Rgba4444,
        (_, UNSIGNED_SHORT_5_5_5_1) => Layout::Rgba5551,
        (ALPHA, _) => Layout::Alpha,
        (LUMINANCE, _) => Layout::Luminance,
        (LUMINANCE_ALPHA, _) => Layout::LuminanceAlpha,
        (RGB, _) => Layout::Rgb,
        _ => Layout::Rgba,
    }
}
