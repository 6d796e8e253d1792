//! Pictures made for tests, and the specification's rules for sampling them.

use fastrand::Rng;
use glam::{Vec2, Vec3, Vec4, vec2};
use gles_texels::Pixels;
use std::path::Path;

#[derive(Clone, Copy, PartialEq)]
pub enum Filter {
    Nearest,
    Linear,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Wrap {
    Repeat,
    Clamp,
    Mirror,
}

impl Wrap {
    fn index(self, texel: i32, count: i32) -> u32 {
        let turn = texel.rem_euclid(2 * count);
        (match self {
            Self::Repeat => texel.rem_euclid(count),
            Self::Clamp => texel.clamp(0, count - 1),
            Self::Mirror => turn.min(2 * count - 1 - turn),
        }) as u32
    }
}

/// A picture as a texture holds it after an upload with flip-Y: t = 0 is its bottom edge.
#[derive(Clone)]
pub struct Picture(Pixels);

impl Picture {
    /// `texel` is given x from the left and y from the top.
    pub fn from_fn(width: u32, height: u32, mut texel: impl FnMut(u32, u32) -> [u8; 4]) -> Self {
        let data = (0..width * height).flat_map(|i| texel(i % width, i / width)).collect();
        Self(Pixels { width, height, has_alpha: true, data })
    }

    /// Opaque random texels, so that reading the wrong one shows.
    pub fn noise(seed: u64, width: u32, height: u32) -> Self {
        let mut rng = Rng::with_seed(seed);
        Self::from_fn(width, height, |_, _| [rng.u8(..), rng.u8(..), rng.u8(..), 255])
    }

    /// Stands in for a reader's photo: neither side is a power of two, and its rows are odd.
    pub fn photo() -> Self {
        Self::noise(0, 7, 5)
    }

    pub fn open(path: &Path) -> Self {
        let decoded = gles_image::Encoded::open(path).and_then(|file| file.decode());
        Self(decoded.unwrap_or_else(|error| panic!("{error}")))
    }

    /// One of the lessons' own textures, by its file name.
    pub fn asset(name: &str) -> Self {
        Self::open(asset_path(name).as_ref())
    }

    pub(crate) fn save(&self, path: &Path) {
        gles_image::save_png(path, &self.0).unwrap_or_else(|error| panic!("{error}"));
    }

    pub fn size(&self) -> Vec2 {
        vec2(self.0.width as f32, self.0.height as f32)
    }

    pub(crate) fn centres_and_colors(&self) -> impl Iterator<Item = (Vec2, Vec4)> {
        let places = (0..self.0.height).flat_map(|y| (0..self.0.width).map(move |x| (x, y)));
        places.map(|(x, y)| (vec2(x as f32, y as f32) + 0.5, self.texel(x, y)))
    }

    /// The next mipmap level of a square: each texel is the mean of four.
    pub fn halved(&self) -> Self {
        Self::from_fn(self.0.width / 2, self.0.height / 2, |x, y| {
            let four =
                [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(i, j)| self.0.rgba(2 * x + i, 2 * y + j));
            [0, 1, 2, 3]
                .map(|c| ((four.iter().map(|t| u32::from(t[c])).sum::<u32>() + 2) / 4) as u8)
        })
    }

    /// What `texture2D` gives: OpenGL ES 2.0, sections 3.7.6 and 3.7.7.
    pub fn sample(&self, st: Vec2, filter: Filter, [wrap_s, wrap_t]: [Wrap; 2]) -> Vec4 {
        let (width, height) = (self.0.width as i32, self.0.height as i32);
        let texel = |i, j| self.texel(wrap_s.index(i, width), wrap_t.index(j, height));
        let uv = st * self.size() - if filter == Filter::Linear { 0.5 } else { 0.0 };
        let (i, j) = (uv.x.floor() as i32, uv.y.floor() as i32);
        if filter == Filter::Nearest {
            return texel(i, j);
        }
        let row = |j| texel(i, j).lerp(texel(i + 1, j), uv.x - uv.x.floor());
        row(j).lerp(row(j + 1), uv.y - uv.y.floor())
    }

    /// The colour under `NEAREST` and `CLAMP_TO_EDGE`.
    pub fn nearest(&self, st: Vec2) -> Vec3 {
        self.sample(st, Filter::Nearest, [Wrap::Clamp; 2]).truncate()
    }

    /// The colour under `LINEAR` and `CLAMP_TO_EDGE`.
    pub fn linear(&self, st: Vec2) -> Vec3 {
        self.sample(st, Filter::Linear, [Wrap::Clamp; 2]).truncate()
    }

    /// The colour under `LINEAR` and `REPEAT`.
    pub fn repeated(&self, st: Vec2) -> Vec3 {
        self.sample(st, Filter::Linear, [Wrap::Repeat; 2]).truncate()
    }

    fn texel(&self, x: u32, y: u32) -> Vec4 {
        Vec4::from(self.0.rgba(x, self.0.height - 1 - y).map(|byte| f32::from(byte) / 255.0))
    }
}

pub(crate) fn asset_path(name: &str) -> String {
    format!("{}/../../assets/{name}", env!("CARGO_MANIFEST_DIR"))
}
