//! Random stencil settings, with draws that show them.

use super::maker::{Maker, foreign};
use crate::random::step::{call, gl};

impl Maker {
    /// Each draw has a box and a colour of its own, so the picture shows where each one passed.
    pub fn stencil_test(&mut self) {
        self.quad();
        self.switch(gl!(STENCIL_TEST));
        // With no clear, this shows what new storage holds, or what the last action left.
        if !self.one_in(4) {
            let value = self.pick(&[0, 1, 2, 255, 257]);
            self.push_all([call!(clearStencil(value)), call!(clear(gl!(STENCIL_BUFFER_BIT)))]);
        }
        self.push(call!(enable(gl!(SCISSOR_TEST))), &[]);
        for _ in 0..4 {
            self.stencil_settings();
            let [x, y, width, height] = [0..12, 0..6, 12..32, 6..16].map(|any| self.rng.i32(any));
            let shade = self.fractions(1)[0];
            let (mode, winding) = (gl!(TRIANGLE_STRIP), self.pick(&gl![CW, CCW]));
            self.push_all([
                call!(scissor(x, y, width, height)),
                call!(frontFace(winding)),
                call!(uniform1f(self.location("u_Float"), shade)),
                call!(drawArrays(mode, 0, 4)),
            ]);
        }
        self.push_all([call!(disable(gl!(SCISSOR_TEST))), call!(disable(gl!(STENCIL_TEST)))]);
    }

    fn stencil_settings(&mut self) {
        let func =
            self.pick(&gl![ALWAYS, ALWAYS, EQUAL, NOTEQUAL, LESS, LEQUAL, GREATER, GEQUAL, NEVER]);
        let reference = self.pick(&[0, 1, 1, 2, 255, 300, -1]);
        let [test_mask, write_mask] =
            [(); 2].map(|()| self.pick(&[0xFF, 0xFF, 0xFF, 0x1FF, 1, 2, 0]));
        let operations =
            gl![KEEP, ZERO, REPLACE, REPLACE, INCR, INCR_WRAP, DECR, DECR_WRAP, INVERT];
        let [fail, depth_fail, pass] = [(); 3].map(|()| self.pick(&operations));
        let face = self.pick(&gl![FRONT, BACK, FRONT_AND_BACK]);
        let wrong: [(_, &[_]); _] = [(0, &foreign()), (1, &foreign())];
        if self.one_in(5) {
            self.push(call!(stencilFuncSeparate(face.clone(), func, reference, test_mask)), &wrong);
            self.push(call!(stencilMaskSeparate(face.clone(), write_mask)), &wrong[..1]);
        } else {
            self.push(call!(stencilFunc(func, reference, test_mask)), &wrong[..1]);
            self.push(call!(stencilMask(write_mask)), &[]);
        }
        match self.rng.bool() {
            true => self.push(call!(stencilOp(fail, depth_fail, pass)), &wrong),
            false => self.push(call!(stencilOpSeparate(face, fail, depth_fail, pass)), &wrong),
        }
    }
}
