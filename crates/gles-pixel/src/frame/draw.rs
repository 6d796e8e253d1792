//! One draw call: its program, and what feeds it.

use super::settings::{Mode, Number, Settings};
use super::texture::Binding;
use gles_glsl::{Input, Program, Shader};
use gles_record::Site;
use std::cell::OnceCell;
use std::rc::Rc;

#[derive(Clone)]
pub struct Draw {
    pub site: Site,
    pub mode: Mode,
    /// The first vertex, or with indices, the byte at which they start.
    pub first: usize,
    pub count: usize,
    pub indices: Option<(Data, Number)>,
    pub program: Rc<Program>,
    /// The vertex shader's file, then the fragment shader's.
    pub files: Rc<[String; 2]>,
    /// For each of the program's attributes, a feed for each of its columns.
    pub feeds: Rc<[Vec<Feed>]>,
    /// One for each of the program's uniforms.
    pub uniforms: Vec<Uniform>,
    pub bindings: Rc<[Binding]>,
    pub settings: Settings,
    /// The size of the framebuffer that it draws into, unless that is the canvas.
    pub offscreen: Option<[u32; 2]>,
    /// Where its vertices land, once that has been worked out.
    pub landings: OnceCell<Rc<Landings>>,
}

/// `gl_Position` and `gl_PointSize` of each vertex from the lowest that a draw uses.
#[derive(Default)]
pub struct Landings {
    pub(crate) lowest: usize,
    /// How many different vertices the draw uses.
    pub(crate) count: usize,
    pub(crate) vertices: Vec<Landing>,
    /// The vertices that the draw uses, in its order.
    pub(crate) order: Vec<u32>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Landing {
    pub position: [f32; 4],
    pub point_size: f32,
}

#[derive(Clone)]
pub struct Uniform {
    pub values: Vec<f64>,
    pub set_at: Option<Site>,
}

/// A buffer's contents.
#[derive(Clone)]
pub struct Data {
    pub bytes: Rc<Vec<u8>>,
    /// The call that gave them.
    pub site: Option<Site>,
    /// The Rust type that they were cast from, if that is known: `f64` or `[f32; 3]`.
    pub rust_type: Option<&'static str>,
}

#[derive(Clone)]
pub enum Feed {
    Constant([f32; 4]),
    Array(Array),
}

#[derive(Clone)]
pub struct Array {
    pub data: Data,
    pub size: usize,
    pub ty: Number,
    pub normalized: bool,
    pub stride: usize,
    pub offset: usize,
    pub site: Site,
}

impl Array {
    /// The bytes that one vertex reads.
    pub fn width(&self) -> usize {
        self.size * self.ty.bytes()
    }

    /// The bytes from one vertex to the next.
    pub fn step(&self) -> usize {
        if self.stride == 0 { self.width() } else { self.stride }
    }
}

impl Feed {
    /// What the vertex shader gets.
    pub fn value(&self, vertex: usize) -> [f32; 4] {
        let array = match self {
            Self::Constant(value) => return *value,
            Self::Array(array) => array,
        };
        let mut value = [0.0, 0.0, 0.0, 1.0];
        let start = array.offset + vertex * array.step();
        let bytes = array.data.bytes.get(start..start + array.width()).unwrap_or_default();
        for (out, bytes) in value.iter_mut().zip(bytes.chunks_exact(array.ty.bytes())) {
            let (number, largest) = match (array.ty, bytes) {
                (Number::BYTE, &[a]) => (f32::from(a as i8), 127.0),
                (Number::SHORT, &[a, b]) => (i16::from_ne_bytes([a, b]).into(), 32767.0),
                (_, &[a]) => (a.into(), 255.0),
                (_, &[a, b]) => (u16::from_ne_bytes([a, b]).into(), 65535.0),
                _ => (f32::from_ne_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]), 0.0),
            };
            *out = if array.normalized && largest > 0.0 {
                (number / largest).max(-1.0)
            } else {
                number
            };
        }
        value
    }
}

impl Draw {
    /// The vertex that stands at this place in the draw.
    pub fn vertex(&self, place: usize) -> usize {
        let Some((data, ty)) = &self.indices else { return self.first + place };
        match data.bytes[self.first + place * ty.bytes()..][..ty.bytes()] {
            [a] => a.into(),
            [a, b] => u16::from_ne_bytes([a, b]).into(),
            [a, b, c, d] => u32::from_ne_bytes([a, b, c, d]) as usize,
            _ => 0,
        }
    }

    pub fn primitive_count(&self) -> usize {
        match self.mode {
            Mode::POINTS | Mode::LINES | Mode::TRIANGLES => self.count / self.mode.corners(),
            Mode::LINE_LOOP if self.count > 1 => self.count,
            _ => self.count.saturating_sub(self.mode.corners() - 1),
        }
    }

    /// The places of a primitive's corners. A point or a line repeats its last.
    pub fn places(&self, n: usize) -> [usize; 3] {
        match self.mode {
            Mode::POINTS => [n; 3],
            Mode::LINES => [2 * n, 2 * n + 1, 2 * n + 1],
            Mode::LINE_LOOP | Mode::LINE_STRIP => [n, (n + 1) % self.count, (n + 1) % self.count],
            Mode::TRIANGLES => [3 * n, 3 * n + 1, 3 * n + 2],
            // Every other triangle of a strip is turned round, so that all face the same way.
            Mode::TRIANGLE_STRIP => [n + n % 2, n + 1 - n % 2, n + 2],
            Mode::TRIANGLE_FAN => [0, n + 1, n + 2],
        }
    }

    /// The uniforms that one of its shaders reads, each with its place among them all.
    pub fn uniforms_of<'a>(
        &'a self,
        shader: &'a Shader,
    ) -> impl Iterator<Item = (usize, &'a Input, &'a Uniform)> {
        let all = self.program.uniforms.iter().zip(&self.uniforms).enumerate();
        all.map(|(at, (input, uniform))| (at, input, uniform)).filter(|(_, input, _)| {
            let variable = input.name.split(['.', '[']).next().unwrap_or_default();
            shader.declarations().any(|it| it.is_active && it.name == variable)
        })
    }

    /// As the program wrote it.
    pub fn call(&self) -> String {
        let Self { mode, first, count, .. } = self;
        match &self.indices {
            Some((_, ty)) => format!("draw_elements({mode}, {count}, {ty}, {first})"),
            None => format!("draw_arrays({mode}, {first}, {count})"),
        }
    }
}

impl Landings {
    /// Of the vertex at this place in the draw.
    pub fn at(&self, place: usize) -> Landing {
        self.vertices[self.order[place] as usize - self.lowest]
    }
}
