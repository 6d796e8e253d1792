//! Random texture calls.

use super::maker::{Maker, foreign};
use crate::random::step::{call, constant, gl, named, noise, object};
use gles_record::Arg::{self, Null};
use gles_record::NumberType;

pub const FLAT_TEXTURES: [&str; 3] = ["texture0", "texture1", "texture2"];

impl Maker {
    /// A texture that is usually complete.
    pub fn whole_texture(&mut self, unit: usize, is_cube: bool) {
        let target = if is_cube { gl!(TEXTURE_CUBE_MAP) } else { gl!(TEXTURE_2D) };
        let texture = object(if is_cube { "cubeMap" } else { self.pick(&FLAT_TEXTURES) });
        self.push(call!(activeTexture(gl![TEXTURE0, TEXTURE1][unit].clone())), &[]);
        self.push(call!(bindTexture(target.clone(), texture)), &[]);
        self.choose_size_and_layout(is_cube);
        let (width, height) = self.size;
        let images = if is_cube { faces().to_vec() } else { vec![target.clone()] };
        images.iter().for_each(|image| self.tex_image(image.clone(), 0, self.size));

        let is_power_of_two = width.count_ones() == 1 && height.count_ones() == 1;
        if is_power_of_two && self.generates_mipmaps && self.rng.bool() {
            self.generate_mipmap(target);
        } else if is_power_of_two && !is_cube && self.one_in(3) {
            for level in 1..=width.max(height).ilog2() as i32 {
                self.tex_image(
                    target.clone(),
                    level,
                    ((width >> level).max(1), (height >> level).max(1)),
                );
            }
        } else {
            let filter = self.pick(&gl![NEAREST, LINEAR]);
            self.push(call!(texParameteri(target.clone(), gl!(TEXTURE_MIN_FILTER), filter)), &[]);
            for wrap in gl![TEXTURE_WRAP_S, TEXTURE_WRAP_T] {
                if !is_power_of_two && !self.one_in(6) {
                    self.push(call!(texParameteri(target.clone(), wrap, gl!(CLAMP_TO_EDGE))), &[]);
                }
            }
        }
    }

    /// No side is 8, which is one texel to the pixel: rounding would choose between MIN and MAG.
    /// No cube is 1, where a driver may filter across faces.
    /// Both sides are powers of two or neither is, as Chromium applies that rule to each side alone.
    pub fn choose_size_and_layout(&mut self, is_cube: bool) {
        let sides: &[i32] =
            if self.one_in(3) { &[3, 5, 6, 12] } else { &[1, 2, 2, 4, 4, 4, 16, 16] };
        self.size = match is_cube {
            true => self.pick(&[(2, 2), (4, 4), (4, 4), (3, 3)]),
            false => (self.pick(sides), self.pick(sides)),
        };
        let layouts = [
            (gl!(RGBA), gl!(UNSIGNED_BYTE), 4),
            (gl!(RGB), gl!(UNSIGNED_BYTE), 3),
            (gl!(LUMINANCE_ALPHA), gl!(UNSIGNED_BYTE), 2),
            (gl!(LUMINANCE), gl!(UNSIGNED_BYTE), 1),
            (gl!(ALPHA), gl!(UNSIGNED_BYTE), 1),
            (gl!(RGB), gl!(UNSIGNED_SHORT_5_6_5), 2),
            (gl!(RGBA), gl!(UNSIGNED_SHORT_4_4_4_4), 2),
            (gl!(RGBA), gl!(UNSIGNED_SHORT_5_5_5_1), 2),
        ];
        self.layout = self.pick(&layouts[..if self.generates_mipmaps { 5 } else { 8 }]);
    }

    pub fn texture_target(&mut self) -> Arg {
        if self.one_in(4) { gl!(TEXTURE_CUBE_MAP) } else { gl!(TEXTURE_2D) }
    }

    pub fn image_target(&mut self) -> Arg {
        if self.one_in(4) { self.pick(&faces()) } else { gl!(TEXTURE_2D) }
    }

    /// Rows padded to an alignment that may be less than the context's.
    fn texels(&mut self, (width, height): (i32, i32)) -> Arg {
        let (width, height) = (width as usize, height as usize);
        let row = width * self.layout.2;
        let stride = row.next_multiple_of(self.pick(&[8, 8, 8, 8, 4, 4, 4, 1]));
        let bytes = self.bytes((stride * height).saturating_sub(stride - row));
        let is_packed = self.layout.1 != gl!(UNSIGNED_BYTE);
        Arg::data(&bytes, if is_packed { NumberType::Uint16 } else { NumberType::Uint8 })
    }

    pub fn any_tex_image(&mut self) {
        let target = self.image_target();
        let is_cube = target != gl!(TEXTURE_2D);
        if is_cube || self.rng.bool() {
            self.choose_size_and_layout(is_cube);
        }
        let level = self.pick(&[0, 0, 0, 1, 2]);
        let (width, height) = self.size;
        let size = match self.rng.u8(..12) {
            0 => (0, 0),
            1 => (width, if width.count_ones() == 1 { 2 } else { 3 }),
            _ => ((width >> level).max(1), (height >> level).max(1)),
        };
        self.tex_image(target, level, size);
    }

    pub fn tex_image(&mut self, target: Arg, level: i32, size: (i32, i32)) {
        let (format, kind, _) = self.layout.clone();
        let targets = [gl!(TEXTURE_CUBE_MAP), foreign()[1].clone()];
        let (levels, sides) = ([(-1).into(), 40.into()], [(-1).into(), (1 << 20).into()]);
        let other_format = [if format == gl!(RGB) { gl!(RGBA) } else { gl!(RGB) }];
        let common: [(_, &[_]); _] = [(0, &targets), (1, &levels), (2, &other_format)];
        let (width, height) = size;
        if width * height > 0 && self.one_in(3) {
            let image = noise(self.rng.u32(..), size);
            let call = call!(texImage2D(target, level, format.clone(), format, kind, image));
            self.push(call, &[&common[..], &[(3, &foreign()), (4, &foreign())]].concat());
        } else {
            let texels = if self.one_in(12) { Null } else { self.texels(size) };
            let call = call!(texImage2D(
                target,
                level,
                format.clone(),
                width,
                height,
                0,
                format,
                kind,
                texels
            ));
            let own: [(_, &[_]); _] =
                [(3, &sides), (4, &sides), (5, &[1.into()]), (6, &foreign()), (7, &foreign())];
            self.push(call, &[&common[..], &own].concat());
        }
    }

    pub fn tex_sub_image(&mut self) {
        if self.one_in(6) {
            self.choose_size_and_layout(false);
        }
        let (target, level) = (self.image_target(), self.pick(&[0, 0, 0, 0, 1]));
        let (format, kind, _) = self.layout.clone();
        let (width, height) = (self.rng.i32(1..=self.size.0), self.rng.i32(1..=self.size.1));
        let (x, y) =
            (self.rng.i32(0..=self.size.0 - width), self.rng.i32(0..=self.size.1 - height));
        let texels = self.texels((width, height));
        let call = if self.one_in(3) {
            call!(texSubImage2D(
                target,
                level,
                x,
                y,
                format,
                kind,
                noise(self.rng.u32(..), (width, height))
            ))
        } else {
            call!(texSubImage2D(target, level, x, y, width, height, format, kind, texels))
        };
        let outside = [(-1).into(), 16.into()];
        self.push(call, &[(0, &foreign()), (1, &[(-1).into()]), (2, &outside), (3, &outside)]);
    }

    pub fn generate_mipmap(&mut self, target: Arg) {
        if self.generates_mipmaps {
            self.push(call!(generateMipmap(target)), &[(0, &foreign()), (0, &faces())]);
        }
    }

    pub fn active_texture(&mut self) {
        let unit = self.pick(&gl![TEXTURE0, TEXTURE1, TEXTURE2]);
        self.push(call!(activeTexture(unit)), &[(0, &[0.into(), 1.into(), 34984.into()])]);
    }

    pub fn bind_texture(&mut self) {
        let target = self.texture_target();
        let texture = match self.rng.u8(..6) {
            0 => Null,
            1 | 2 => object("cubeMap"),
            _ => object(self.pick(&FLAT_TEXTURES)),
        };
        // With a texture, a foreign target would also differ from its first: two faults.
        let wrong: &[(_, &[_])] =
            if texture == Null { &[(0, &foreign()), (0, &faces())] } else { &[] };
        self.push(call!(bindTexture(target, texture)), wrong);
    }

    pub fn tex_parameter(&mut self) {
        let filters = gl![
            NEAREST,
            LINEAR,
            NEAREST_MIPMAP_NEAREST,
            LINEAR_MIPMAP_NEAREST,
            NEAREST_MIPMAP_LINEAR,
            LINEAR_MIPMAP_LINEAR
        ];
        let wraps = gl![REPEAT, CLAMP_TO_EDGE, MIRRORED_REPEAT];
        let (name, values, others): (_, &[_], &[_]) = match self.rng.u8(..4) {
            0 => (gl!(TEXTURE_MIN_FILTER), &filters, &wraps),
            1 => (gl!(TEXTURE_MAG_FILTER), &filters[..2], &filters[2..]),
            2 => (gl!(TEXTURE_WRAP_S), &wraps, &filters),
            _ => (gl!(TEXTURE_WRAP_T), &wraps, &[33069.into()]),
        };
        let call = call!(texParameteri(self.texture_target(), name, self.pick(values)));
        let name = self.pick(&["texParameteri", "texParameteri", "texParameterf"]);
        self.push(
            named(name, call.args),
            &[(0, &foreign()), (1, &[32882.into(), 33085.into()]), (2, others)],
        );
    }

    pub fn pixel_store(&mut self) {
        if self.rng.bool() {
            let call = call!(pixelStorei(gl!(UNPACK_ALIGNMENT), self.pick(&[1, 2, 4, 8])));
            self.push(call, &[(0, &[3314.into()]), (1, &[0.into(), 3.into(), 16.into()])]);
        } else if self.one_in(5) {
            let conversion = constant("UNPACK_COLORSPACE_CONVERSION_WEBGL", 0x9243);
            let call = call!(pixelStorei(conversion, self.pick(&[0, 0x9244])));
            self.push(call, &[(1, &[1.into()])]);
        } else {
            let flip = constant("UNPACK_FLIP_Y_WEBGL", 0x9240);
            let premultiply = constant("UNPACK_PREMULTIPLY_ALPHA_WEBGL", 0x9241);
            let parameter = if self.one_in(3) { premultiply } else { flip };
            let call = call!(pixelStorei(parameter, self.pick(&[0, 1, 1, 2])));
            self.push(call, &[]);
        }
    }
}

pub fn faces() -> [Arg; 6] {
    gl![
        TEXTURE_CUBE_MAP_POSITIVE_X,
        TEXTURE_CUBE_MAP_NEGATIVE_X,
        TEXTURE_CUBE_MAP_POSITIVE_Y,
        TEXTURE_CUBE_MAP_NEGATIVE_Y,
        TEXTURE_CUBE_MAP_POSITIVE_Z,
        TEXTURE_CUBE_MAP_NEGATIVE_Z
    ]
}
