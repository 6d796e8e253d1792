//! One draw call: its program, and what feeds it.

use super::settings::{Mode, Number, Settings};
use super::texture::Binding;

use gles_glsl::{Input, Program, Shader};
use gles_mesh::{Order, Position, Triangles, index};
use gles_record::Site;
use std::cell::OnceCell;
use std::rc::Rc;

/// With no attribute to run out, a draw may name any number of vertices. More aren't run.
const MOST_VERTICES: usize = 1 << 24;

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
pub struct Landings {
    pub(crate) order: Order,
    /// How many different vertices the draw uses.
    pub(crate) count: usize,
    pub(crate) positions: Vec<Position>,
    pub(crate) sizes: Vec<f32>,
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
        index(&data.bytes[self.first + place * ty.bytes()..][..ty.bytes()]) as usize
    }

    pub(crate) fn order(&self) -> Option<Order> {
        let order = match &self.indices {
            _ if self.count > MOST_VERTICES => return None,
            Some(_) if self.count == 0 => Order::counting(0, 0),
            Some((data, ty)) => {
                Order::indexed(&data.bytes[self.first..][..self.count * ty.bytes()], ty.bytes())
            }
            None => Order::counting(self.first, self.count),
        };
        (order.range.len() <= MOST_VERTICES).then_some(order)
    }

    pub(crate) fn triangles(&self) -> Option<Triangles> {
        match self.mode {
            Mode::TRIANGLES => Some(Triangles::Apart),
            Mode::TRIANGLE_STRIP => Some(Triangles::Strip),
            Mode::TRIANGLE_FAN => Some(Triangles::Fan),
            _ => None,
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
        match (self.triangles(), self.mode) {
            (Some(triangles), _) => triangles.places(n),
            (_, Mode::POINTS) => [n; 3],
            (_, Mode::LINES) => [2 * n, 2 * n + 1, 2 * n + 1],
            _ => [n, (n + 1) % self.count, (n + 1) % self.count],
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
        let at = self.order.vertices[place] as usize - self.order.range.start;
        Landing { position: self.positions[at], point_size: self.sizes[at] }
    }
}
