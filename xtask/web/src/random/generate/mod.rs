//! Makes a sequence of calls from a seed.
//!
//! It stays away from what the specification leaves to the driver. docs/parity.md has the list.

mod buffers;
mod copies;
mod draws;
mod extensions;
mod framebuffers;
mod maker;
mod pipeline;
mod programs;
mod queries;
mod stencil;
mod textures;
mod uniforms;

use super::step::{Step, call, object};
use buffers::VERTEX_BUFFERS;
use framebuffers::{FRAMEBUFFERS, RENDERBUFFERS, TARGETS};
use maker::Maker;
pub use queries::limits;
use textures::FLAT_TEXTURES;

/// The shaders count on this shape.
pub const WIDTH: u32 = 32;
pub const HEIGHT: u32 = 16;

const ACTIONS: usize = 44;

/// The objects and locations that every sequence uses.
pub fn prelude() -> Vec<Step> {
    let buffers = VERTEX_BUFFERS.into_iter().chain(["indices"]);
    let textures = FLAT_TEXTURES.into_iter().chain(["cubeMap"]).chain(TARGETS);
    let calls = ((0..2).flat_map(programs::build))
        .chain(buffers.map(|name| call!(createBuffer() => object(name))))
        .chain(textures.map(|name| call!(createTexture() => object(name))))
        .chain(FRAMEBUFFERS.map(|name| call!(createFramebuffer() => object(name))))
        .chain(RENDERBUFFERS.map(|name| call!(createRenderbuffer() => object(name))));
    calls.map(Step::from).collect()
}

/// Sets up a textured quad, then takes random actions, many of them draws.
pub fn steps(seed: u64) -> Vec<Step> {
    let mut maker = Maker::new(seed);
    maker.working_state();
    for _ in 0..ACTIONS {
        maker.act();
    }
    maker.draw();
    maker.steps
}

impl Maker {
    fn act(&mut self) {
        match self.rng.u8(..66) {
            0..11 => self.draw(),
            11..14 => {
                self.plain_pipeline();
                self.working_state();
            }
            14 => {
                let (unit, is_cube) = (self.rng.usize(..2), self.one_in(3));
                self.whole_texture(unit, is_cube);
            }
            15 => self.use_program(),
            16 => self.bind_buffer(),
            17 => self.buffer_data(),
            18 => self.buffer_sub_data(),
            19 | 20 => self.attribute_pointer(),
            21 => self.attribute_switch(),
            22 => self.active_texture(),
            23 => self.bind_texture(),
            24..28 => self.tex_parameter(),
            28 | 29 => self.pixel_store(),
            30..33 => self.any_tex_image(),
            33..36 => self.tex_sub_image(),
            36 => {
                let target = self.texture_target();
                self.generate_mipmap(target);
            }
            37 if self.one_in(2) => self.delete(),
            38..41 => self.blending(),
            41 | 42 => self.depth_test(),
            43 => self.culling(),
            44 => self.masks(),
            45 | 46 => self.query(),
            47 => self.tamper_with_program(),
            48..51 => self.framebuffer_pass(),
            51 | 52 => self.tamper_with_framebuffer(),
            53 | 54 => self.stencil_test(),
            55 => self.copy(),
            56 => self.extension(),
            57 => self.viewport(),
            58 | 59 => self.query(),
            _ => self.uniform(),
        }
    }

    /// Without this now and then, random calls would soon leave nothing that draws.
    fn working_state(&mut self) {
        self.use_program();
        self.quad();
        self.whole_texture(1, self.program == 1);
        self.whole_texture(0, false);
    }

    fn delete(&mut self) {
        match self.rng.bool() {
            true => self.delete_one("Texture", &FLAT_TEXTURES),
            false => self.delete_one("Buffer", &VERTEX_BUFFERS),
        }
    }
}
