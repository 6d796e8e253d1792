//! Random draws.

use super::maker::Maker;
use crate::random::step::{call, gl};
use gles_record::{Arg, Call};

impl Maker {
    pub fn draw(&mut self) {
        self.clear();
        let draw = self.any_draw();
        let (negative, modes) = (&[(-1).into()], &[7.into(), 10.into(), gl!(DITHER)]);
        if draw.name == "drawElements" {
            let kinds = gl![UNSIGNED_INT, FLOAT, SHORT];
            self.push(draw, &[(0, modes), (1, negative), (2, &kinds), (3, &[(-2).into()])]);
        } else {
            self.push(draw, &[(0, modes), (1, negative), (2, negative)]);
        }
    }

    pub fn clear(&mut self) {
        let spelling = "gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT".into();
        let both =
            Arg::Constant { spelling, value: glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT };
        self.push(call!(clear(both)), &[(0, &[1.into()])]);
    }

    fn any_draw(&mut self) -> Call {
        let mode = self.pick(&gl![TRIANGLE_STRIP, TRIANGLE_STRIP, TRIANGLE_FAN, TRIANGLES]);
        let count = self.pick(&[4, 4, 4, 4, 4, 4, 3, 3, 0, 6]);
        if self.one_in(3) {
            let kind = self.pick(&gl![UNSIGNED_BYTE, UNSIGNED_SHORT]);
            call!(drawElements(mode, count, kind, self.pick(&[0, 0, 0, 2, 1, 12])))
        } else {
            call!(drawArrays(mode, self.pick(&[0, 0, 0, 0, 1, 2]), count))
        }
    }
}
