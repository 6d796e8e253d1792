//! Random framebuffers: some that work and are drawn into, and some put together any old way.

use super::maker::{Maker, foreign};
use super::textures::faces;
use crate::random::step::{call, gl, object};
use gles_record::Arg::{self, Null};

pub const FRAMEBUFFERS: [&str; 2] = ["framebuffer0", "framebuffer1"];
pub const RENDERBUFFERS: [&str; 3] = ["renderbuffer0", "renderbuffer1", "renderbuffer2"];
/// The last is a cube map.
pub const TARGETS: [&str; 3] = ["target0", "target1", "targetCube"];

pub fn points() -> [Arg; 4] {
    gl![COLOR_ATTACHMENT0, DEPTH_ATTACHMENT, STENCIL_ATTACHMENT, DEPTH_STENCIL_ATTACHMENT]
}

impl Maker {
    /// Draws into a texture of the canvas's size, and then shows the texture.
    pub fn framebuffer_pass(&mut self) {
        let (format, unit) = (
            self.pick(&gl![RGBA, RGBA, RGB]),
            self.pick(&gl![TEXTURE0, TEXTURE2, TEXTURE2, TEXTURE2]),
        );
        self.push_all([
            call!(createFramebuffer() => object("framebuffer0")),
            call!(createRenderbuffer() => object("renderbuffer0")),
            call!(createTexture() => object("target0")),
            // On unit 0 it makes a feedback loop.
            call!(activeTexture(unit)),
            call!(bindTexture(gl!(TEXTURE_2D), object("target0"))),
            call!(texImage2D(
                gl!(TEXTURE_2D),
                0,
                format.clone(),
                32,
                16,
                0,
                format,
                gl!(UNSIGNED_BYTE),
                Null
            )),
            call!(bindFramebuffer(gl!(FRAMEBUFFER), object("framebuffer0"))),
            call!(framebufferTexture2D(
                gl!(FRAMEBUFFER),
                gl!(COLOR_ATTACHMENT0),
                gl!(TEXTURE_2D),
                object("target0"),
                0
            )),
        ]);
        let filter =
            || call!(texParameteri(gl!(TEXTURE_2D), gl!(TEXTURE_MIN_FILTER), gl!(NEAREST)));
        if !self.one_in(4) {
            self.push(filter(), &[]);
        }
        let extras = [
            gl![DEPTH_COMPONENT16, DEPTH_ATTACHMENT],
            gl![DEPTH_STENCIL, DEPTH_STENCIL_ATTACHMENT],
            gl![STENCIL_INDEX8, STENCIL_ATTACHMENT],
        ];
        if !self.one_in(4) {
            let [format, point] = self.pick(&extras);
            self.push_all([
                call!(bindRenderbuffer(gl!(RENDERBUFFER), object("renderbuffer0"))),
                call!(renderbufferStorage(gl!(RENDERBUFFER), format, 32, 16)),
                call!(framebufferRenderbuffer(
                    gl!(FRAMEBUFFER),
                    point,
                    gl!(RENDERBUFFER),
                    object("renderbuffer0")
                )),
            ]);
        }
        self.bits_query();
        self.attachment_query();
        for _ in 0..self.rng.u8(1..4) {
            match self.rng.u8(..8) {
                0 => self.blending(),
                1 => self.depth_test(),
                2 | 3 => self.stencil_test(),
                4 => self.masks(),
                5 => self.copy(),
                6 => self.read_pixels(),
                _ => self.draw(),
            }
        }
        self.push_all([
            call!(bindFramebuffer(gl!(FRAMEBUFFER), Null)),
            call!(activeTexture(gl!(TEXTURE0))),
            call!(bindTexture(gl!(TEXTURE_2D), object("target0"))),
            filter(),
        ]);
        self.draw();
    }

    /// Attaches, resizes and deletes, and asks about the outcome. Drivers round differently into
    /// 4 or 5 bits, so this only clears, and to colours of 0 and 1.
    pub fn tamper_with_framebuffer(&mut self) {
        self.push_all([
            call!(activeTexture(gl!(TEXTURE2))),
            call!(colorMask(true, true, true, true)),
        ]);
        // Chromium leaves a deleted texture on its units while a framebuffer holds it, so these
        // are new textures, and none is sampled.
        self.push_all(TARGETS.map(|name| call!(createTexture() => object(name))));
        for name in FRAMEBUFFERS {
            self.push_all([
                call!(createFramebuffer() => object(name)),
                call!(bindFramebuffer(gl!(FRAMEBUFFER), object(name))),
            ]);
        }
        for _ in 0..self.rng.u8(4..14) {
            match self.rng.u8(..12) {
                0..4 => self.attach_renderbuffer(),
                4..7 => self.attach_texture(),
                7 | 8 => {
                    let names = [
                        object("framebuffer0"),
                        object("framebuffer1"),
                        object("framebuffer1"),
                        Null,
                    ];
                    let call = call!(bindFramebuffer(gl!(FRAMEBUFFER), self.pick(&names)));
                    self.push(call, &[(0, &gl![READ_FRAMEBUFFER, DRAW_FRAMEBUFFER, RENDERBUFFER])]);
                }
                9 => self.delete_one("Framebuffer", &FRAMEBUFFERS),
                10 => self.delete_one("Renderbuffer", &RENDERBUFFERS),
                _ => self.delete_one("Texture", &TARGETS),
            }
            self.push(
                call!(checkFramebufferStatus(gl!(FRAMEBUFFER))),
                &[(0, &[gl!(READ_FRAMEBUFFER)])],
            );
            self.framebuffer_query();
            if self.rng.bool() {
                let [red, green, blue, alpha] = [(); 4].map(|()| self.pick(&[0.0, 1.0]));
                self.push(call!(clearColor(red, green, blue, alpha)), &[]);
                self.clear();
            }
            self.read_pixels();
        }
        self.push(call!(bindFramebuffer(gl!(FRAMEBUFFER), Null)), &[]);
        self.push_all(
            gl![TEXTURE_2D, TEXTURE_CUBE_MAP].map(|target| call!(bindTexture(target, Null))),
        );
    }

    fn attach_renderbuffer(&mut self) {
        let renderbuffer = object(self.pick(&RENDERBUFFERS));
        let formats = gl![RGBA4, RGB565, RGB5_A1, DEPTH_COMPONENT16, STENCIL_INDEX8, DEPTH_STENCIL];
        let kind = self.rng.usize(..formats.len());
        if !self.one_in(5) {
            let (width, height) = self.pick(&[(4, 4), (4, 4), (4, 4), (4, 4), (4, 2), (0, 0)]);
            let bound = if self.one_in(12) { Null } else { renderbuffer.clone() };
            self.push(
                call!(bindRenderbuffer(gl!(RENDERBUFFER), bound)),
                &[(0, &[gl!(FRAMEBUFFER)])],
            );
            let wrong: [(_, &[_]); _] = [
                (0, &foreign()),
                (1, &gl![RGBA, RGBA8, DEPTH_COMPONENT24, DEPTH24_STENCIL8]),
                (2, &[(-1).into(), (1 << 20).into()]),
            ];
            self.push(
                call!(renderbufferStorage(gl!(RENDERBUFFER), formats[kind].clone(), width, height)),
                &wrong,
            );
        }
        let fitting = points()[kind.saturating_sub(2)].clone();
        let point = if self.one_in(6) { self.pick(&points()) } else { fitting };
        let renderbuffer = if self.one_in(5) { Null } else { renderbuffer };
        let call = call!(framebufferRenderbuffer(
            gl!(FRAMEBUFFER),
            point,
            gl!(RENDERBUFFER),
            renderbuffer
        ));
        self.push(call, &[(0, &foreign()), (1, &gl![COLOR_ATTACHMENT1, BACK]), (2, &foreign())]);
    }

    fn attach_texture(&mut self) {
        let name = self.pick(&TARGETS);
        let is_cube = name == "targetCube";
        let images = if is_cube { faces().to_vec() } else { vec![gl!(TEXTURE_2D)] };
        if !self.one_in(6) {
            let binding = if is_cube { gl!(TEXTURE_CUBE_MAP) } else { gl!(TEXTURE_2D) };
            self.push(call!(bindTexture(binding, object(name))), &[]);
            self.choose_size_and_layout(is_cube);
            let size = if self.one_in(5) { self.size } else { (4, 4) };
            for image in &images[usize::from(self.one_in(8))..] {
                self.tex_image(image.clone(), 0, size);
            }
        }
        let point = if self.one_in(10) { self.pick(&points()) } else { gl!(COLOR_ATTACHMENT0) };
        let image = if self.one_in(12) { self.image_target() } else { self.pick(&images) };
        let texture = if self.one_in(8) { Null } else { object(name) };
        let wrong: [(_, &[_]); _] = [
            (0, &foreign()),
            (1, &[gl!(COLOR_ATTACHMENT1)]),
            (2, &[gl!(TEXTURE_CUBE_MAP)]),
            (4, &[1.into(), (-1).into()]),
        ];
        // With no texture, the specification says that its target and level don't matter.
        let wrong = &wrong[..if texture == Null { 2 } else { 4 }];
        // At a depth or stencil point, Chromium skips a texture's checks or keeps a refused one.
        let point = if texture == Null { point } else { gl!(COLOR_ATTACHMENT0) };
        self.push(call!(framebufferTexture2D(gl!(FRAMEBUFFER), point, image, texture, 0)), wrong);
    }
}
