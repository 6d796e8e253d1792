//! Random questions about the context, whose answers must be the same on both sides.

use super::maker::{Maker, foreign};
use super::pipeline::capabilities;
use crate::random::step::{call, gl};

impl Maker {
    pub fn query(&mut self) {
        match self.rng.u8(..3) {
            0 => {
                let capability = self.pick(&capabilities());
                self.push(call!(isEnabled(capability)), &[(0, &gl![TEXTURE_2D, FRONT])]);
            }
            1 => {
                let name = self.pick(&gl![ACTIVE_TEXTURE, UNPACK_ALIGNMENT, RED_BITS, ALPHA_BITS]);
                self.push(call!(getParameter(name)), &[(0, &gl![UNPACK_ROW_LENGTH, FRONT])]);
            }
            _ => {
                let names =
                    gl![TEXTURE_MIN_FILTER, TEXTURE_MAG_FILTER, TEXTURE_WRAP_S, TEXTURE_WRAP_T];
                let call = call!(getTexParameter(self.texture_target(), self.pick(&names)));
                self.push(call, &[(0, &foreign()), (1, &gl![TEXTURE_WRAP_R, FRONT])]);
            }
        }
    }
}
