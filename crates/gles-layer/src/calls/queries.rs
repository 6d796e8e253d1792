//! Asking the context about itself.

use super::settings::check_capability;
use crate::Context;
use crate::constants::*;
use crate::explanation::one_of;
use crate::record::{Enum, args};
use glow::HasContext;

const INTEGER_PARAMETERS: [u32; 11] = [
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
    UNPACK_ALIGNMENT,
];

impl Context {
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
        let enabled = self.query("isEnabled", args![Enum(parameter)], |state| {
            check_capability(parameter)?;
            Ok(state.pipeline.is_enabled(parameter))
        });
        enabled.unwrap_or_default()
    }

    #[track_caller]
    pub fn get_parameter_i32(&self, parameter: u32) -> i32 {
        let value = self.query("getParameter", args![Enum(parameter)], |state| {
            one_of("integer parameter", parameter, &INTEGER_PARAMETERS)?;
            let units = self.limits.units as i32;
            Ok(match parameter {
                MAX_VERTEX_ATTRIBS => self.limits.attributes as i32,
                MAX_COMBINED_TEXTURE_IMAGE_UNITS => units,
                MAX_TEXTURE_IMAGE_UNITS => {
                    unsafe { self.driver.get_parameter_i32(parameter) }.min(units)
                }
                // The canvas is `alpha: false`.
                RED_BITS | GREEN_BITS | BLUE_BITS => 8,
                ALPHA_BITS => 0,
                UNPACK_ALIGNMENT => state.unpack.alignment as i32,
                _ => unsafe { self.driver.get_parameter_i32(parameter) },
            })
        });
        value.unwrap_or_default()
    }
}
