//! Random settings for culling, testing, blending and masking, each with a draw that shows it.

use super::maker::{Maker, foreign};
use crate::random::step::{call, gl, named};
use gles_record::Arg;

pub fn capabilities() -> [Arg; 5] {
    gl![BLEND, CULL_FACE, DEPTH_TEST, POLYGON_OFFSET_FILL, SCISSOR_TEST]
}

impl Maker {
    /// Lets every fragment through as it is, so that textures and uniforms show in full.
    pub fn plain_pipeline(&mut self) {
        self.push_all(capabilities().map(|capability| call!(disable(capability))));
        self.push(call!(colorMask(true, true, true, true)), &[]);
    }

    pub fn blending(&mut self) {
        let factors = gl![
            ZERO,
            ONE,
            SRC_COLOR,
            ONE_MINUS_SRC_COLOR,
            DST_COLOR,
            ONE_MINUS_DST_COLOR,
            SRC_ALPHA,
            ONE_MINUS_SRC_ALPHA,
            DST_ALPHA,
            ONE_MINUS_DST_ALPHA,
            CONSTANT_COLOR,
            ONE_MINUS_CONSTANT_COLOR,
            CONSTANT_ALPHA,
            ONE_MINUS_CONSTANT_ALPHA,
            SRC_ALPHA_SATURATE
        ];
        let equations = gl![FUNC_ADD, FUNC_ADD, FUNC_SUBTRACT, FUNC_REVERSE_SUBTRACT];
        self.switch(gl!(BLEND));
        self.colour("clearColor");
        self.colour("blendColor");
        // The last factor is for the source only.
        let [a, b, c, d] = [15, 14, 15, 14].map(|count| self.pick(&factors[..count]));
        match self.rng.bool() {
            true => self.push(call!(blendFunc(a, b)), &[(0, &foreign()), (1, &foreign())]),
            false => {
                let wrong: [(_, &[_]); _] = [(2, &foreign()), (3, &foreign())];
                self.push(call!(blendFuncSeparate(a, b, c, d)), &wrong);
            }
        }
        let (rgb, alpha) = (self.pick(&equations), self.pick(&equations));
        match self.rng.bool() {
            true => self.push(call!(blendEquation(rgb)), &[(0, &gl![MIN, MAX, ONE])]),
            false => self.push(call!(blendEquationSeparate(rgb, alpha)), &[(1, &gl![MIN, ONE])]),
        }
        self.draw();
    }

    /// `corners.vert` slopes the quad, so the column where the test starts to fail shows the range
    /// and the offset's factor. A second draw of the same triangles shows the offset's units.
    pub fn depth_test(&mut self) {
        self.quad();
        self.switch(gl!(DEPTH_TEST));
        self.switch(gl!(POLYGON_OFFSET_FILL));
        // Each fragment's depth is a multiple of 1/512, and these are clear of all such numbers.
        let cleared = self.pick(&[0.3, 0.45, 0.7, 1.0, 2.0]);
        let ranges = [(0.0, 1.0), (0.0, 0.5), (0.5, 1.0), (0.25, 0.75), (-1.0, 2.0), (0.75, 0.25)];
        let (near, far) = self.pick(&ranges);
        let factor = self.pick(&[0.0, 0.0, 2.0, -3.0]);
        self.push_all([call!(clearDepth(cleared)), call!(depthRange(near, far))]);
        self.clear();
        for shade in [0.25, 1.0] {
            let tests = gl![LESS, LESS, LEQUAL, EQUAL, GREATER, GEQUAL, NOTEQUAL, ALWAYS, NEVER];
            let (test, writes) = (self.pick(&tests), !self.one_in(5));
            self.push(call!(depthFunc(test)), &[(0, &foreign())]);
            let units = self.pick(&[0.0, 16.0, -16.0]);
            self.push_all([
                call!(polygonOffset(factor, units)),
                call!(depthMask(writes)),
                call!(uniform1f(self.location("u_Float"), shade)),
                call!(drawArrays(gl!(TRIANGLE_STRIP), 0, 4)),
                call!(depthMask(true)),
            ]);
        }
        // Other draws may overlap themselves, and rounding would choose between the two depths.
        self.push(call!(disable(gl!(DEPTH_TEST))), &[]);
    }

    pub fn culling(&mut self) {
        self.switch(gl!(CULL_FACE));
        let face = self.pick(&gl![FRONT, FRONT, BACK, BACK, FRONT_AND_BACK]);
        let winding = self.pick(&gl![CW, CCW]);
        self.push(call!(cullFace(face)), &[(0, &gl![CW, NONE])]);
        self.push(call!(frontFace(winding)), &[(0, &gl![FRONT, NONE])]);
        self.draw();
    }

    /// Both hold for `clear` too.
    pub fn masks(&mut self) {
        self.colour("clearColor");
        if self.rng.bool() {
            let [red, green, blue, alpha] = [(); 4].map(|()| !self.one_in(3));
            self.push(call!(colorMask(red, green, blue, alpha)), &[]);
        } else {
            self.switch(gl!(SCISSOR_TEST));
            let [x, y, width, height] = [-4..16, -4..8, 0..40, 0..20].map(|any| self.rng.i32(any));
            self.push(call!(scissor(x, y, width, height)), &[(2, &[(-1).into()])]);
        }
        self.draw();
    }

    /// Half the canvas each way, which keeps the edges off the pixels' centres.
    pub fn viewport(&mut self) {
        let (x, y) = (self.pick(&[0, 16, -4]), self.pick(&[0, 8]));
        self.push(call!(viewport(x, y, 16, 8)), &[(2, &[(-1).into()])]);
        self.draw();
        self.push(call!(viewport(0, 0, 32, 16)), &[]);
    }

    /// Usually on.
    pub fn switch(&mut self, capability: Arg) {
        let name = if self.one_in(6) { "disable" } else { "enable" };
        self.push(named(name, vec![capability]), &[(0, &gl![TEXTURE_2D, RASTERIZER_DISCARD])]);
    }

    fn colour(&mut self, call: &str) {
        let channels = self.fractions(4).into_iter().map(Arg::from).collect();
        self.push(named(call, channels), &[]);
    }
}
