//! Asking the context about itself.

use super::settings::check_capability;
use crate::constants::*;
use crate::context::Gl;
use crate::explain::*;
use crate::record::args::args;

const INTEGER_PARAMETERS: [u32; 13] = [
    ACTIVE_TEXTURE,
    MAX_TEXTURE_SIZE,
    MAX_CUBE_MAP_TEXTURE_SIZE,
    MAX_TEXTURE_IMAGE_UNITS,
    MAX_COMBINED_TEXTURE_IMAGE_UNITS,
    MAX_VERTEX_ATTRIBS,
    RED_BITS,
    GREEN_BITS,
    BLUE_BITS,
    ALPHA_BITS,
    DEPTH_BITS,
    STENCIL_BITS,
    UNPACK_ALIGNMENT,
];

impl Gl {
    pub fn drawing_buffer_width(&self) -> i32 {
        self.state.borrow().drawing_buffer.size[0]
    }

    pub fn drawing_buffer_height(&self) -> i32 {
        self.state.borrow().drawing_buffer.size[1]
    }

    /// Returns and forgets the oldest error, or NO_ERROR.
    #[track_caller]
    pub fn get_error(&self) -> u32 {
        let error = self.query("getError", args![], |state| {
            Ok(if state.errors.is_empty() { NO_ERROR } else { state.errors.remove(0) })
        });
        error.unwrap_or(NO_ERROR)
    }

    #[track_caller]
    pub fn is_enabled(&self, parameter: u32) -> bool {
        let enabled = self.query("isEnabled", args![Constant(parameter)], |state| {
            check_capability(parameter)?;
            Ok(state.pipeline.is_enabled(parameter))
        });
        enabled.unwrap_or_default()
    }

    #[track_caller]
    pub fn get_parameter_i32(&self, parameter: u32) -> i32 {
        let value = self.query("getParameter", args![Constant(parameter)], |state| {
            one_of(Role::Parameter, parameter, &INTEGER_PARAMETERS)?;
            let limits = self.limits;
            Ok(match parameter {
                ACTIVE_TEXTURE => (TEXTURE0 as usize + state.active_unit) as i32,
                MAX_TEXTURE_SIZE => limits.texture_side,
                MAX_CUBE_MAP_TEXTURE_SIZE => limits.cube_side,
                MAX_VERTEX_ATTRIBS => limits.attributes as i32,
                MAX_COMBINED_TEXTURE_IMAGE_UNITS => limits.units as i32,
                MAX_TEXTURE_IMAGE_UNITS => limits.fragment_units as i32,
                RED_BITS..=STENCIL_BITS => self
                    .surface(state)
                    .map_or(0, |surface| surface.bits[(parameter - RED_BITS) as usize]),
                _ => state.unpack.alignment as i32,
            })
        });
        value.unwrap_or_default()
    }
}
