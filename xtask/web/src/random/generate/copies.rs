//! Random boxes that are read or copied, often partly outside the picture.

use super::maker::{Maker, foreign};
use super::textures::{FLAT_TEXTURES, faces};
use super::{HEIGHT, WIDTH};
use crate::random::step::{call, gl, object};
use gles_record::Arg;

impl Maker {
    pub fn read_pixels(&mut self) {
        let [x, y, width, height] = [-4..3, -4..3, 0..31, 0..16].map(|any| self.rng.i32(any));
        let call = call!(pixelStorei(gl!(PACK_ALIGNMENT), self.pick(&[1, 4, 8])));
        self.push(call, &[]);
        let out = Arg::Output((WIDTH * HEIGHT * 4) as usize);
        let call = call!(readPixels(x, y, width, height, gl!(RGBA), gl!(UNSIGNED_BYTE), out));
        self.push(call, &[(2, &[(-1).into()]), (4, &gl![ALPHA, DITHER]), (5, &[gl!(DITHER)])]);
    }

    /// Drivers round differently into packed texels, so a part goes only into a level made here.
    pub fn copy(&mut self) {
        self.draw();
        let is_cube = self.program == 1 && self.one_in(3);
        let (unit, binding, name) = match is_cube {
            true => (gl!(TEXTURE1), gl!(TEXTURE_CUBE_MAP), "cubeMap"),
            false => (gl!(TEXTURE0), gl!(TEXTURE_2D), self.pick(&FLAT_TEXTURES)),
        };
        let name = if !is_cube && self.one_in(6) { "target0" } else { name };
        self.push_all([
            call!(activeTexture(unit)),
            call!(bindTexture(binding.clone(), object(name))),
            call!(texParameteri(binding, gl!(TEXTURE_MIN_FILTER), gl!(NEAREST))),
        ]);
        let format = self.pick(&gl![RGB, RGB, LUMINANCE, RGBA, LUMINANCE_ALPHA, ALPHA]);
        let side = self.pick(&[2, 4, 4, 16]);
        for target in if is_cube { faces().to_vec() } else { vec![gl!(TEXTURE_2D)] } {
            let [x, y] = [-6..32, -6..16].map(|any| self.rng.i32(any));
            let blank = call!(texImage2D(
                target.clone(),
                0,
                format.clone(),
                side,
                side,
                0,
                format.clone(),
                gl!(UNSIGNED_BYTE),
                Arg::Null
            ));
            if name != "target0" {
                self.push(blank, &[]);
            }
            let wrong: [(_, &[_]); _] = [
                (0, &foreign()),
                (1, &[(-1).into()]),
                (2, &gl![RGBA4, DITHER]),
                (5, &[(-1).into()]),
                (7, &[1.into()]),
            ];
            self.push(
                call!(copyTexImage2D(target.clone(), 0, format.clone(), x, y, side, side, 0)),
                &wrong,
            );
            if name != "target0" && self.rng.bool() {
                let [width, height] = [(); 2].map(|()| self.rng.i32(0..=side));
                let [s, t, x, y] = [0..side - width + 1, 0..side - height + 1, -6..32, -6..16]
                    .map(|any| self.rng.i32(any));
                let wrong: [(_, &[_]); _] =
                    [(0, &foreign()), (1, &[(-1).into()]), (2, &[(-1).into(), 17.into()])];
                self.push(call!(copyTexSubImage2D(target, 0, s, t, x, y, width, height)), &wrong);
            }
        }
        self.draw();
    }
}
