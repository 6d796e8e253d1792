//! Programs that break no rule, and yet can be shown not to do what was meant.

use crate::constants::Constant;
use crate::state::handles::Texture;
use crate::state::level::Level;
use gles_pixel::frame::Number;
use gles_pixel::inspect::{Blank, Cause, Fault, FragmentFate};
use gles_record::{Both, Site, Wording};

#[derive(Clone, Debug)]
pub(crate) enum Evidence {
    /// One that `gles-pixel` has worked out from a captured frame. It brings its own words,
    /// so that a build which works nothing out links none of them.
    Worked {
        fault: Box<Fault>,
        word: Both<fn(&Fault) -> Wording>,
    },
    TexelType {
        rust_type: &'static str,
        ty: Constant,
        first: String,
    },
    /// The data has just `given` bytes for each texel, and the format takes `taken`.
    TexelSize {
        size: Level,
        given: usize,
        taken: usize,
    },
    /// `is_depth` tells the depth mask from the colour mask.
    MaskedClear {
        is_depth: bool,
        clear: Site,
    },
    DefaultBlend,
    FlippedFace {
        texture: Texture,
        upload: Site,
    },
}

impl Evidence {
    pub fn code(&self) -> &'static str {
        match self {
            Self::Worked { fault, .. } => match **fault {
                Fault::DataType { .. } => "data-type",
                Fault::Stride { .. } => "data-layout",
                Fault::NotNormalized { .. } => "not-normalized",
                Fault::BadUniform { .. } => "bad-uniform",
                Fault::Transposed { .. } => "matrix-transposed",
                Fault::WrongOrder { .. } => "matrix-order",
                Fault::Blank(_) => "blank",
            },
            Self::TexelType { .. } => "data-type",
            Self::TexelSize { .. } => "data-layout",
            Self::MaskedClear { .. } => "masked-clear",
            Self::DefaultBlend => "default-blend",
            Self::FlippedFace { .. } => "flipped-face",
        }
    }

    /// The code that stands under the first help.
    pub fn mend(&self) -> Option<String> {
        const BLEND: &str = "gl.blend_func(SRC_ALPHA, ONE_MINUS_SRC_ALPHA);";
        const COLOR_MASK: &str = "gl.color_mask(true, true, true, true);";
        Some(match self {
            Self::TexelType { ty, .. } => {
                let wanted = if ty.0 == glow::UNSIGNED_BYTE { "u8" } else { "u16" };
                format!("let texels: [{wanted}; _] = […];")
            }
            Self::MaskedClear { is_depth: true, .. } => "gl.depth_mask(true);".into(),
            Self::MaskedClear { .. } => COLOR_MASK.into(),
            Self::DefaultBlend => BLEND.into(),
            Self::FlippedFace { .. } => "gl.pixel_store_bool(UNPACK_FLIP_Y_WEBGL, false);".into(),
            Self::TexelSize { .. } => return None,
            Self::Worked { fault, .. } => match &**fault {
                Fault::DataType { name, read_as, .. } => {
                    let what = if name.is_some() { "vertices" } else { "indices" };
                    format!("let {what}: [{}; _] = […];", rust_type(*read_as))
                }
                Fault::Transposed { name, is_in_shader: true, .. } => format!("{name} * position"),
                Fault::Transposed { .. } => "&matrix.to_cols_array()".into(),
                Fault::WrongOrder { other: Some(other), name, .. } => {
                    format!("{name} * {other} * position")
                }
                Fault::WrongOrder { .. } => "projection * view * model".into(),
                Fault::Blank(Blank::Viewport { size: [width, height], .. }) => {
                    format!("gl.viewport(0, 0, {width}, {height});")
                }
                Fault::Blank(Blank::Fragments { fate: FragmentFate::Masked { .. }, .. }) => {
                    COLOR_MASK.into()
                }
                Fault::Blank(Blank::Fragments {
                    fate: FragmentFate::Unseen { cause: Some(Cause::AlphaUnused { .. }), .. },
                    ..
                }) => {
                    format!("gl.clear_color(1.0, 1.0, 1.0, 1.0);\ngl.enable(BLEND);\n{BLEND}")
                }
                _ => return None,
            },
        })
    }
}

fn rust_type(ty: Number) -> &'static str {
    match ty {
        Number::BYTE => "i8",
        Number::UNSIGNED_BYTE => "u8",
        Number::SHORT => "i16",
        Number::UNSIGNED_SHORT => "u16",
        Number::UNSIGNED_INT => "u32",
        Number::FLOAT => "f32",
    }
}

/// The format whose texels have this many bytes.
pub(super) fn format_with(bytes: usize) -> &'static str {
    ["LUMINANCE", "LUMINANCE_ALPHA", "RGB", "RGBA"][bytes.clamp(1, 4) - 1]
}

/// The format in which this many bytes make a picture of this size, if there is one.
pub(super) fn fitting_format(width: i32, height: i32, given: usize) -> Option<&'static str> {
    (1..4)
        .find(|bytes| width as u64 * height as u64 * *bytes as u64 == given as u64)
        .map(format_with)
}
