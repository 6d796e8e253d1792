//! The two extensions, used before and after they are asked for.

use super::maker::Maker;
use super::programs::link;
use crate::random::step::{call, gl, object, text};
use gles_record::{Arg, NumberType};

const SLOPES: &str = "#extension GL_OES_standard_derivatives : enable
precision highp float;
varying vec4 v_Color;
void main() {
  gl_FragColor = vec4(dFdx(v_Color.r) * 16.0 + 0.5, dFdy(v_Color.g) * 8.0 + 0.5, fwidth(v_Color.b) * 8.0, 1.0);
}";

impl Maker {
    pub fn extension(&mut self) {
        self.quad();
        if !self.one_in(3) {
            let names = [
                "OES_element_index_uint",
                "oes_element_index_UINT",
                "OES_standard_derivatives",
                "OES_standard_derivatives",
                "OES_unheard_of",
            ];
            let call = call!(getExtension(text(self.pick(&names))));
            self.push(call, &[]);
        }
        if self.rng.bool() {
            let indices = [0, 1, 2, self.pick(&[3, 3, 3, 4, 65539])].map(u32::to_ne_bytes);
            let indices = Arg::data(indices.as_flattened(), NumberType::Uint8);
            self.push(call!(bufferData(gl!(ELEMENT_ARRAY_BUFFER), indices, gl!(STATIC_DRAW))), &[]);
            let draw = call!(drawElements(gl!(TRIANGLE_STRIP), 4, gl!(UNSIGNED_INT), 0));
            self.push(draw, &[(1, &[5.into()]), (3, &[2.into()])]);
        } else {
            self.push_all(link("slopes", SLOPES));
            let hint = || gl!(FRAGMENT_SHADER_DERIVATIVE_HINT);
            let mode = self.pick(&gl![FASTEST, NICEST]);
            self.push_all([
                call!(hint(hint(), mode)),
                call!(getParameter(hint())),
                call!(useProgram(object("slopes"))),
                call!(drawArrays(gl!(TRIANGLE_STRIP), 0, 4)),
            ]);
            self.use_program();
        }
    }
}
