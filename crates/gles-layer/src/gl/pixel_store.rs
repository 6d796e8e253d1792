//! How uploads and `read_pixels` lay out and convert their rows.

use crate::constants::*;
use crate::context::Gl;
use crate::explain::*;
use crate::record::args::args;
use crate::state::State;
use glow::HasContext;

/// # Rows of pixels
impl Gl {
    /// `pixelStorei` sets the alignment of rows, or how later uploads are converted.
    #[doc(alias = "pixelStorei")]
    #[track_caller]
    pub fn pixel_store_i32(&self, parameter: u32, value: i32) {
        let site = Site::caller();
        self.call("pixelStorei", args![Constant(parameter), value], |state| {
            self.pixel_store(state, site, parameter, value)
        });
    }

    /// `pixelStorei` turns flip-Y or premultiplying on or off for later uploads.
    #[doc(alias = "pixelStorei")]
    #[track_caller]
    pub fn pixel_store_bool(&self, parameter: u32, value: bool) {
        let site = Site::caller();
        self.call("pixelStorei", args![Constant(parameter), value], |state| {
            self.pixel_store(state, site, parameter, value.into())
        });
    }

    fn pixel_store(&self, state: &mut State, site: Site, parameter: u32, value: i32) -> Checked {
        let all = [
            UNPACK_FLIP_Y_WEBGL,
            UNPACK_PREMULTIPLY_ALPHA_WEBGL,
            UNPACK_COLORSPACE_CONVERSION_WEBGL,
            UNPACK_ALIGNMENT,
            PACK_ALIGNMENT,
        ];
        one_of(Role::Parameter, parameter, &all)?;
        match parameter {
            UNPACK_FLIP_Y_WEBGL => {
                state.unpack.flip_y = value != 0;
                (state.set_at.flip_y, state.set_at.is_flip_used) = (Some(site), false);
                for texture in std::mem::take(&mut state.unflipped) {
                    let missed = state.unpack.flip_y.then_some(site);
                    state.textures.get(texture, INVALID_OPERATION)?.missed_flip = missed;
                }
            }
            UNPACK_PREMULTIPLY_ALPHA_WEBGL => state.unpack.premultiply = value != 0,
            UNPACK_COLORSPACE_CONVERSION_WEBGL => {
                one_of(Role::Conversion, value as u32, &[BROWSER_DEFAULT_WEBGL, NONE])
                    .map_err(|why| why.sets(INVALID_VALUE))?;
                state.unpack.conversion = value as u32;
            }
            _ if ![1, 2, 4, 8].contains(&value) => {
                return Err(invalid_value(Problem::Alignment { value }));
            }
            UNPACK_ALIGNMENT => state.unpack.alignment = value as usize,
            _ => {
                state.pipeline.pack_alignment = value;
                unsafe { self.driver.pixel_store_i32(PACK_ALIGNMENT, value) };
            }
        }
        self.apply_unpack(state.unpack);
        Ok(())
    }
}
