//! Giving a texture its texels.

use super::textures::bound;
use crate::constants::*;
use crate::context::Gl;
use crate::explain::*;
use crate::record::args::args;
use crate::state::State;
use crate::state::level::Level;
use crate::upload::{Destination, Image, Texels};
use gles_record::{Arg, NumberType};
use glow::PixelUnpackData;

pub(super) const FORMATS: [u32; 5] = [RGBA, RGB, LUMINANCE_ALPHA, LUMINANCE, ALPHA];
pub(super) const TYPES: [u32; 4] =
    [UNSIGNED_BYTE, UNSIGNED_SHORT_5_6_5, UNSIGNED_SHORT_4_4_4_4, UNSIGNED_SHORT_5_5_5_1];

/// # Uploading textures
impl Gl {
    /// `texImage2D` makes a level from a picture, converted to `format` and `ty`. Not in glow.
    #[doc(alias = "texImage2D")]
    #[track_caller]
    pub fn tex_image_2d_with_image(
        &self,
        target: u32,
        level: i32,
        internal_format: i32,
        format: u32,
        ty: u32,
        image: &Image,
    ) {
        let (site, width, height) = (Site::caller(), image.width(), image.height());
        let args = args![
            Constant(target),
            level,
            Constant(internal_format as u32),
            Constant(format),
            Constant(ty),
            Arg::Image { name: image.name().to_owned(), width, height }
        ];
        self.call("texImage2D", args, |state| {
            let shape = Level { width, height, format, ty };
            let to = Destination { target, level, corner: None, shape };
            self.define_level(state, site, to, internal_format, Texels::Image(image))
        });
    }

    /// `texImage2D` makes a level of the bound texture from bytes, or from zeros.
    #[doc(alias = "texImage2D")]
    #[track_caller]
    #[expect(clippy::too_many_arguments, reason = "glow's signature")]
    pub fn tex_image_2d(
        &self,
        target: u32,
        level: i32,
        internal_format: i32,
        width: i32,
        height: i32,
        border: i32,
        format: u32,
        ty: u32,
        pixels: PixelUnpackData,
    ) {
        let (site, internal) = (Site::caller(), Constant(internal_format as u32));
        let args = args![
            Constant(target),
            level,
            internal,
            width,
            height,
            border,
            Constant(format),
            Constant(ty),
            pixels_arg(&pixels, ty)
        ];
        self.call("texImage2D", args, |state| {
            if border != 0 {
                return Err(invalid_value(Problem::Border { border }));
            }
            let shape = Level { width, height, format, ty };
            let to = Destination { target, level, corner: None, shape };
            self.define_level(state, site, to, internal_format, texels(&pixels)?)
        });
    }

    /// `texSubImage2D` overwrites part of a level with bytes.
    #[doc(alias = "texSubImage2D")]
    #[track_caller]
    #[expect(clippy::too_many_arguments, reason = "glow's signature")]
    pub fn tex_sub_image_2d(
        &self,
        target: u32,
        level: i32,
        x_offset: i32,
        y_offset: i32,
        width: i32,
        height: i32,
        format: u32,
        ty: u32,
        pixels: PixelUnpackData,
    ) {
        let args = args![
            Constant(target),
            level,
            x_offset,
            y_offset,
            width,
            height,
            Constant(format),
            Constant(ty),
            pixels_arg(&pixels, ty)
        ];
        let site = Site::caller();
        self.call("texSubImage2D", args, |state| {
            let shape = Level { width, height, format, ty };
            let to = Destination { target, level, corner: Some([x_offset, y_offset]), shape };
            let texels = texels(&pixels)?;
            if matches!(texels, Texels::Zeros) {
                bound(state, face_of(target)?.0)?;
                self.check_upload(to, &texels, state.unpack.alignment)?;
                return Err(invalid_value(Problem::NoPixels));
            }
            self.update_part(state, site, to, texels)
        });
    }

    /// `texSubImage2D` overwrites part of a level with a picture. Not in glow.
    #[doc(alias = "texSubImage2D")]
    #[track_caller]
    #[expect(clippy::too_many_arguments, reason = "glow's signature, with an `Image`")]
    pub fn tex_sub_image_2d_with_image(
        &self,
        target: u32,
        level: i32,
        x_offset: i32,
        y_offset: i32,
        format: u32,
        ty: u32,
        image: &Image,
    ) {
        let (width, height) = (image.width(), image.height());
        let args = args![
            Constant(target),
            level,
            x_offset,
            y_offset,
            Constant(format),
            Constant(ty),
            Arg::Image { name: image.name().to_owned(), width, height }
        ];
        let site = Site::caller();
        self.call("texSubImage2D", args, |state| {
            let shape = Level { width, height, format, ty };
            let to = Destination { target, level, corner: Some([x_offset, y_offset]), shape };
            self.update_part(state, site, to, Texels::Image(image))
        });
    }

    pub(super) fn update_part(
        &self,
        state: &mut State,
        site: Site,
        to: Destination,
        texels: Texels,
    ) -> Checked {
        self.check_part(state, to, &texels)?;
        let texture = bound(state, face_of(to.target)?.0)?.0;
        self.begin_upload(state, site, texture, to, &texels);
        self.upload(to, texels, state.unpack);
        self.driver_error()
    }

    /// The rules for writing into a level that exists.
    pub(super) fn check_part(
        &self,
        state: &mut State,
        to: Destination,
        texels: &Texels,
    ) -> Checked {
        let (alignment, Destination { level, shape, .. }) = (state.unpack.alignment, to);
        let (binding, face) = face_of(to.target)?;
        let (texture, object) = bound(state, binding)?;
        self.check_upload(to, texels, alignment)?;
        let whole = object.levels.get(&(face, level as usize)).copied();
        let whole = whole.ok_or_else(|| {
            invalid_operation(Problem::NoLevelToUpdate { texture, level })
                .echoes(object.was_refused)
        })?;
        if (whole.format, whole.ty) != (shape.format, shape.ty) {
            let [format, ty] = whole.format_and_type();
            return Err(invalid_operation(Problem::UpdateInOtherFormat {
                texture,
                level,
                format,
                ty,
            }));
        }
        let [x, y] = to.corner.unwrap_or_default();
        let fits = |at: i32, len: i32, within: i32| (0..=within - len).contains(&at);
        if !(fits(x, shape.width, whole.width) && fits(y, shape.height, whole.height)) {
            return Err(invalid_value(Problem::UpdateOutside { size: shape, x, y, whole }));
        }
        Ok(())
    }

    /// The rules for giving a texture a whole level.
    pub(super) fn check_definition(
        &self,
        state: &mut State,
        to: Destination,
        internal_format: i32,
        texels: &Texels,
    ) -> Checked {
        let Level { width, height, format, .. } = to.shape;
        let binding = face_of(to.target)?.0;
        let handle = bound(state, binding)?.0;
        one_of(Role::InternalFormat, internal_format as u32, &FORMATS)
            .map_err(|why| why.sets(INVALID_VALUE))?;
        self.check_upload(to, texels, state.unpack.alignment)?;
        if internal_format as u32 != format {
            let (internal, format) = (Constant(internal_format as u32), Constant(format));
            return Err(invalid_operation(Problem::InternalFormatDiffers { internal, format }));
        }
        if binding == TEXTURE_CUBE_MAP && width != height {
            return Err(invalid_value(Problem::FaceNotSquare { size: to.shape }));
        }
        if to.level > 0 && !to.shape.is_power_of_two() {
            return Err(invalid_value(Problem::OddSizeLevel { texture: handle, size: to.shape }));
        }
        Ok(())
    }

    pub(super) fn define_level(
        &self,
        state: &mut State,
        site: Site,
        to: Destination,
        internal_format: i32,
        texels: Texels,
    ) -> Checked {
        if let Err(why) = self.check_definition(state, to, internal_format, &texels) {
            if let Ok((_, texture)) =
                face_of(to.target).and_then(|(binding, _)| bound(state, binding))
            {
                texture.was_refused = true;
            }
            return Err(why);
        }
        let (unpack, (binding, face)) = (state.unpack, face_of(to.target)?);
        let handle = bound(state, binding)?.0;
        self.begin_upload(state, site, handle, to, &texels);
        let texture = bound(state, binding)?.1;
        let has_no_rows = matches!(texels, Texels::Zeros | Texels::Copied(_));
        let image_name = if let Texels::Image(image) = &texels { Some(image.name()) } else { None };
        self.upload(to, texels, unpack);
        self.driver_error()?;
        texture.levels.insert((face, to.level as usize), to.shape);
        if to.level == 0 {
            texture.site = site;
            texture.image_name = image_name.map(str::to_owned);
        }

        if has_no_rows {
            // Flip-Y does nothing to a copy, or to storage to draw into.
            state.unflipped.retain(|unflipped| *unflipped != handle);
        } else if unpack.flip_y {
            // The flip has found an upload, so it wasn't meant for the earlier ones.
            state.textures.live.values_mut().for_each(|texture| texture.missed_flip = None);
        } else if binding == TEXTURE_2D && to.shape.height > 1 && !state.unflipped.contains(&handle)
        {
            state.unflipped.push(handle);
        }
        Ok(())
    }

    /// The rules that every upload shares.
    fn check_upload(&self, to: Destination, texels: &Texels, alignment: usize) -> Checked {
        let Level { width, height, format, ty } = to.shape;
        let texel_bytes = texel_bytes(format, ty)?;
        let is_2d = to.target == TEXTURE_2D;
        let largest = if is_2d { self.limits.texture_side } else { self.limits.cube_side };
        let level = not_negative(Role::Level, to.level)?;
        if level > largest.ilog2() as usize {
            return Err(invalid_value(Problem::NoSuchLevel { level }));
        }
        let (columns, rows) =
            (not_negative(Role::Width, width)?, not_negative(Role::Height, height)?);
        let side = largest >> level;
        if width.max(height) > side {
            return Err(invalid_value(Problem::TextureTooLarge { size: to.shape, side, level }));
        }
        let Texels::Bytes(data) = texels else { return Ok(()) };
        let row = columns * texel_bytes;
        let (needed, given) = (padded_size(row, rows, alignment), data.len());
        if (given as u64) < needed {
            return Err(invalid_operation(if given as u64 >= padded_size(row, rows, 1) {
                Problem::RowsArePadded { size: to.shape, needed, given, alignment }
            } else {
                Problem::TooFewBytes { width, height, needed, given }
            }));
        }
        Ok(())
    }
}

/// The bytes that `rows` rows take when all but the last are padded.
pub(super) fn padded_size(row: usize, rows: usize, alignment: usize) -> u64 {
    let last = if rows == 0 { 0 } else { row as u64 };
    (row as u64).next_multiple_of(alignment as u64).saturating_mul(rows.saturating_sub(1) as u64)
        + last
}

pub(super) fn texel_bytes(format: u32, ty: u32) -> Checked<usize> {
    one_of(Role::Format, format, &FORMATS)?;
    one_of(Role::Type, ty, &TYPES)?;
    let needs = if ty == UNSIGNED_SHORT_5_6_5 { RGB } else { RGBA };
    match (format, ty) {
        (RGBA, UNSIGNED_BYTE) => Ok(4),
        (RGB, UNSIGNED_BYTE) => Ok(3),
        (LUMINANCE_ALPHA, UNSIGNED_BYTE) => Ok(2),
        (_, UNSIGNED_BYTE) => Ok(1),
        _ if format == needs => Ok(2),
        _ => {
            let [format, ty, needs] = [format, ty, needs].map(Constant);
            Err(invalid_operation(Problem::TypeNeedsFormat { ty, format, needs }))
        }
    }
}

/// The binding that an upload's target reaches, and the face of it.
pub(super) fn face_of(target: u32) -> Checked<(u32, usize)> {
    let faces = TEXTURE_CUBE_MAP_POSITIVE_X..=TEXTURE_CUBE_MAP_NEGATIVE_Z;
    let allowed: Vec<_> = [TEXTURE_2D].into_iter().chain(faces).collect();
    one_of(Role::UploadTarget, target, &allowed)?;
    Ok(match target {
        TEXTURE_2D => (TEXTURE_2D, 0),
        face => (TEXTURE_CUBE_MAP, (face - TEXTURE_CUBE_MAP_POSITIVE_X) as usize),
    })
}

fn texels<'a>(pixels: &PixelUnpackData<'a>) -> Checked<Texels<'a>> {
    match pixels {
        PixelUnpackData::Slice(data) => Ok(data.map_or(Texels::Zeros, Texels::Bytes)),
        PixelUnpackData::BufferOffset(_) => Err(invalid_operation(Problem::PixelBuffer)),
    }
}

fn pixels_arg(pixels: &PixelUnpackData, ty: u32) -> Arg {
    let likely = if ty == UNSIGNED_BYTE { NumberType::Uint8 } else { NumberType::Uint16 };
    match pixels {
        PixelUnpackData::Slice(data) => data.map_or(Arg::Null, |data| Arg::data(data, likely)),
        PixelUnpackData::BufferOffset(offset) => Arg::Int((*offset).into()),
    }
}
