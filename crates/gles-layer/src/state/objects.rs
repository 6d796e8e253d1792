//! What the layer remembers about each object.

use super::handles::{Handle, Shader};
use super::level::Level;
use crate::constants::*;
use crate::explain::{Checked, Problem, Site, found};
use std::collections::BTreeMap;
use std::rc::Rc;

/// The live objects of one kind.
pub(crate) struct Table<H, T> {
    created: u32,
    /// Boxed, so that every kind's map compiles to the same code, and the WebAssembly is smaller.
    pub live: BTreeMap<H, Box<T>>,
}

impl<H, T> Default for Table<H, T> {
    fn default() -> Self {
        Self { created: 0, live: BTreeMap::new() }
    }
}

impl<H: Handle, T> Table<H, T> {
    pub fn add(&mut self, object: T) -> H {
        self.created += 1;
        let handle = H::numbered(self.created);
        self.live.insert(handle, Box::new(object));
        handle
    }

    /// The object, or a refusal with `error` if it has been deleted.
    #[inline]
    pub fn get(&mut self, handle: H, error: u32) -> Checked<&mut T> {
        self.live
            .get_mut(&handle)
            .map(Box::as_mut)
            .ok_or_else(|| found(Problem::Deleted { object: handle.to_string() }).sets(error))
    }
}

pub(crate) struct BufferObject {
    pub raw: glow::Buffer,
    /// WebGL ties a buffer to the first target that it is bound to.
    pub target: Option<u32>,
    pub size: usize,
    pub usage: u32,
    /// WebGL 1 can't read a buffer back. Captured draws share this.
    pub copy: Rc<Vec<u8>>,
    pub filled_at: Option<Site>,
    /// The type that `cast_slice` made its bytes from, if they all came that way.
    pub rust_type: Option<&'static str>,
    /// The last range of indices checked (type, offset, count), and the highest index in it.
    pub highest_index: Option<((u32, usize, usize), usize)>,
}

/// A texture parameter, and the call that set it unless it has its default.
#[derive(Clone, Copy)]
pub(crate) struct Parameter {
    pub value: u32,
    pub site: Option<Site>,
}

pub(crate) struct TextureObject {
    pub raw: glow::Texture,
    pub target: Option<u32>,
    pub min_filter: Parameter,
    pub mag_filter: Parameter,
    pub wrap_s: Parameter,
    pub wrap_t: Parameter,
    /// By face (0 for a 2D texture) and mip level.
    pub levels: BTreeMap<(usize, usize), Level>,
    /// The latest upload to level 0, or else the texture's creation.
    pub site: Site,
    pub image_name: Option<String>,
    /// An upload to it has been refused, which explains an image that it lacks.
    pub was_refused: bool,
    /// A number that changes whenever its texels do.
    pub contents: u32,
    /// The call that last drew or copied into it, unless an upload came after.
    pub drawn_at: Option<Site>,
    /// Uploaded without flip-Y just before this call turned flip-Y on.
    pub missed_flip: Option<Site>,
}

impl TextureObject {
    pub fn new(raw: glow::Texture, site: Site) -> Self {
        let default = |value| Parameter { value, site: None };
        Self {
            raw,
            target: None,
            min_filter: default(NEAREST_MIPMAP_LINEAR),
            mag_filter: default(LINEAR),
            wrap_s: default(REPEAT),
            wrap_t: default(REPEAT),
            levels: BTreeMap::new(),
            site,
            image_name: None,
            was_refused: false,
            contents: 0,
            drawn_at: None,
            missed_flip: None,
        }
    }

    pub fn faces(&self) -> std::ops::Range<usize> {
        0..if self.target == Some(TEXTURE_CUBE_MAP) { 6 } else { 1 }
    }

    pub fn base(&self, face: usize) -> Option<Level> {
        self.levels.get(&(face, 0)).copied().filter(|level| level.width > 0 && level.height > 0)
    }
}

pub(crate) struct ShaderObject {
    pub raw: glow::Shader,
    pub kind: u32,
    pub file: String,
    pub text: String,
    /// What was last compiled, if it compiled.
    pub compiled: Option<Rc<Source>>,
    pub log: String,
    /// Deleted, but still attached to a program.
    pub doomed: bool,
}

/// A shader that has compiled, and the name of its file.
pub(crate) struct Source {
    pub file: String,
    pub shader: Rc<gles_glsl::Shader>,
}

pub(crate) struct ProgramObject {
    pub raw: glow::Program,
    pub shaders: Vec<Shader>,
    /// Counts attempts to link; each one voids the uniform locations given out before.
    pub link: u32,
    pub linked: Option<Linked>,
    /// Locations asked for with `bind_attrib_location`.
    pub bound_attributes: BTreeMap<String, u32>,
    pub log: String,
    /// Deleted, but still in use.
    pub doomed: bool,
}

pub(crate) struct Linked {
    pub vertex: Rc<Source>,
    pub fragment: Rc<Source>,
    pub program: Rc<gles_glsl::Program>,
    pub attributes: Vec<Attribute>,
    /// In the order of `program.uniforms`.
    pub uniforms: Vec<Uniform>,
    /// The locations given out so far.
    pub slots: Vec<Slot>,
    /// What the latest `validate_program` found.
    pub is_validated: bool,
}

impl Linked {
    /// Each sampler, with the unit and target that it reads.
    pub fn samplers(&self) -> impl Iterator<Item = (&Uniform, usize, u32)> {
        self.uniforms.iter().flat_map(|uniform| {
            uniform.units.iter().filter_map(move |&unit| Some((uniform, unit, uniform.target()?)))
        })
    }
}

pub(crate) struct Attribute {
    pub name: String,
    /// A matrix takes a location per column.
    pub locations: std::ops::Range<u32>,
}

pub(crate) struct Uniform {
    /// Without the `[0]` of an array.
    pub name: String,
    pub ty: u32,
    pub is_array: bool,
    /// For a sampler, the unit of each element.
    pub units: Vec<usize>,
    /// Every number of every element. An `f64` holds any `f32` or `i32` exactly.
    pub values: Vec<f64>,
    pub set_at: Option<Site>,
}

impl Uniform {
    /// The texture target that this uniform reads, if it is a sampler.
    pub fn target(&self) -> Option<u32> {
        match self.ty {
            SAMPLER_2D => Some(TEXTURE_2D),
            SAMPLER_CUBE => Some(TEXTURE_CUBE_MAP),
            _ => None,
        }
    }
}

pub(crate) struct Slot {
    pub name: String,
    /// A driver may drop a uniform that a browser keeps.
    pub raw: Option<glow::UniformLocation>,
    pub uniform: usize,
    pub element: usize,
}
