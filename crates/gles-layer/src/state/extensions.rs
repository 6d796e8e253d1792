//! The extensions that a program has asked for, and the settings that change no picture.

use crate::constants::*;
use crate::explain::{Checked, Problem, invalid_enum};

pub(crate) const UINT_INDICES: &str = "OES_element_index_uint";
pub(crate) const DERIVATIVES: &str = "OES_standard_derivatives";

#[derive(Clone, Copy, Default)]
pub(crate) struct Extensions {
    pub uint_indices: bool,
    pub derivatives: bool,
}

impl Extensions {
    /// Gives whether there is such an extension. As in WebGL, the name's case doesn't matter.
    pub fn enable(&mut self, name: &str) -> bool {
        let all = [(UINT_INDICES, &mut self.uint_indices), (DERIVATIVES, &mut self.derivatives)];
        let found = all.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        found.map(|(_, is_enabled)| *is_enabled = true).is_some()
    }

    pub fn check_derivatives(self) -> Checked {
        needs(self.derivatives, "FRAGMENT_SHADER_DERIVATIVE_HINT", DERIVATIVES)
    }

    pub fn check_uint_indices(self) -> Checked {
        needs(self.uint_indices, "UNSIGNED_INT", UINT_INDICES)
    }
}

fn needs(is_enabled: bool, constant: &'static str, extension: &'static str) -> Checked {
    if is_enabled {
        Ok(())
    } else {
        Err(invalid_enum(Problem::NeedsExtension { constant, extension }))
    }
}

/// What WebGL lets a program ask for and read back, and a browser is free to ignore.
pub(crate) struct Wishes {
    pub line_width: f32,
    pub mipmap_hint: u32,
    pub derivative_hint: u32,
    /// The value, and whether it is inverted. Nothing here has several samples to cover.
    pub coverage: (f32, bool),
}

impl Default for Wishes {
    fn default() -> Self {
        Self {
            line_width: 1.0,
            mipmap_hint: DONT_CARE,
            derivative_hint: DONT_CARE,
            coverage: (1.0, false),
        }
    }
}
