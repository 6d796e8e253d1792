//! The layer's copy of the context's state. Checks and explanations read this, not the driver.

pub(crate) mod capture;
pub(crate) mod completeness;
pub(crate) mod drawing_buffer;
pub(crate) mod extensions;
pub(crate) mod framebuffers;
pub(crate) mod handles;
pub(crate) mod level;
pub(crate) mod limits;
pub(crate) mod objects;
pub(crate) mod passes;
pub(crate) mod pipeline;
pub(crate) mod surface;

use crate::constants::*;
use crate::explain::Site;
use capture::{Capture, Inputs};
use drawing_buffer::DrawingBuffer;
use extensions::{Extensions, Wishes};
use framebuffers::Targets;
use handles::*;
use limits::Limits;
use objects::*;
use passes::Passes;
use pipeline::Pipeline;
use std::cell::OnceCell;
use std::collections::BTreeMap;
use surface::Surface;

pub(crate) struct State {
    pub drawing_buffer: DrawingBuffer,
    pub buffers: Table<Buffer, BufferObject>,
    pub textures: Table<Texture, TextureObject>,
    pub shaders: Table<Shader, ShaderObject>,
    pub programs: Table<Program, ProgramObject>,
    pub targets: Targets,
    pub passes: Passes,
    pub extensions: Extensions,
    pub wishes: Wishes,
    /// The file that each shader's text was read from.
    pub shader_files: BTreeMap<String, String>,
    pub array_buffer: Option<Buffer>,
    pub element_buffer: Option<Buffer>,
    pub program: Option<Program>,
    pub attributes: Vec<AttributeState>,
    pub units: Vec<Unit>,
    pub active_unit: usize,
    pub unpack: Unpack,
    /// Textures given an image without flip-Y since flip-Y was last set.
    pub unflipped: Vec<Texture>,
    pub pipeline: Pipeline,
    /// The latest `blend_func`, unless blending has ever been on.
    pub idle_blend_func: Option<Site>,
    pub has_blended: bool,
    /// The `enable(BLEND)` of a draw that blended, while no factors have ever been set.
    pub default_blend: Option<Site>,
    pub set_at: SetAt,
    /// Whether the depth buffer may hold anything but 1.
    pub has_used_depth: bool,
    /// Whether the stencil buffer may hold anything but 0.
    pub has_used_stencil: bool,
    pub errors: Vec<u32>,
    pub frame: Frame,
    pub capture: Capture,
    /// Worked out at a draw, and kept until a call changes anything that it rests on.
    pub plan: Option<DrawPlan>,
}

/// What draws need to know about the program, its attributes and its textures.
pub(crate) struct DrawPlan {
    /// How many vertices every attribute can feed.
    pub vertices: usize,
    /// The units and targets whose textures WebGL samples as black, though a driver might not.
    pub black: Vec<(usize, u32)>,
    pub sets_point_size: bool,
    pub writes_colour: bool,
    pub tests_depth: bool,
    /// Made for the first draw that is captured.
    pub inputs: OnceCell<Inputs>,
    pub surface: Surface,
}

#[derive(Clone, Default)]
pub(crate) struct AttributeState {
    pub enabled: bool,
    pub pointer: Option<Pointer>,
    pub layout: Layout,
    /// Given a value with `vertex_attrib_*`, so it is disabled on purpose.
    pub constant: Option<[f32; 4]>,
    /// The name that this location was last given out for.
    pub name: Option<String>,
}

/// The arguments of the latest `vertex_attrib_pointer_f32`, which outlast its buffer.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub size: i32,
    pub ty: u32,
    pub normalized: bool,
    pub stride: i32,
    pub offset: i32,
}

impl Default for Layout {
    fn default() -> Self {
        Self { size: 4, ty: FLOAT, normalized: false, stride: 0, offset: 0 }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Pointer {
    pub buffer: Buffer,
    pub size: i32,
    pub ty: u32,
    pub normalized: bool,
    pub stride: usize,
    pub offset: usize,
    pub site: Site,
}

impl Pointer {
    /// The bytes that one vertex reads.
    pub fn width(&self) -> usize {
        self.size as usize * type_bytes(self.ty)
    }

    /// The bytes from one vertex to the next; a stride of 0 means tightly packed.
    pub fn step(&self) -> usize {
        if self.stride == 0 { self.width() } else { self.stride }
    }

    /// How many vertices a buffer of this size can feed.
    pub fn vertices(&self, buffer_size: usize) -> usize {
        buffer_size.checked_sub(self.offset + self.width()).map_or(0, |rest| rest / self.step() + 1)
    }
}

pub(crate) fn type_bytes(ty: u32) -> usize {
    match ty {
        BYTE | UNSIGNED_BYTE => 1,
        SHORT | UNSIGNED_SHORT => 2,
        _ => 4,
    }
}

/// What is bound on a texture unit: to TEXTURE_2D, then to TEXTURE_CUBE_MAP.
#[derive(Clone, Copy, Default)]
pub(crate) struct Unit(pub [Option<Texture>; 2]);

pub(crate) const TEXTURE_TARGETS: [u32; 2] = [TEXTURE_2D, TEXTURE_CUBE_MAP];

pub(crate) fn target_index(target: u32) -> usize {
    usize::from(target == TEXTURE_CUBE_MAP)
}

#[derive(Clone, Copy)]
pub(crate) struct Unpack {
    pub flip_y: bool,
    pub premultiply: bool,
    pub alignment: usize,
    /// BROWSER_DEFAULT_WEBGL or NONE.
    pub conversion: u32,
}

impl Unpack {
    pub const DEFAULT: Self =
        Self { flip_y: false, premultiply: false, alignment: 4, conversion: BROWSER_DEFAULT_WEBGL };
}

/// The latest calls that set what is easily left set by mistake.
#[derive(Default)]
pub(crate) struct SetAt {
    pub depth_mask: Option<Site>,
    pub color_mask: Option<Site>,
    pub flip_y: Option<Site>,
    /// Whether a 2D texture has been flipped since.
    pub is_flip_used: bool,
    /// `enable(BLEND)`.
    pub blend: Option<Site>,
    pub blend_func: Option<Site>,
}

/// What has happened since the picture was last shown.
#[derive(Default)]
pub(crate) struct Frame {
    /// Whether the drawing buffer has had the clear that WebGL gives it before each frame.
    pub is_fresh: bool,
    pub depth_cleared: bool,
    /// The latest draw on the canvas.
    pub last_draw: Option<Site>,
    /// Whether its capture has been ended.
    pub is_captured: bool,
    /// The colour that the canvas was last cleared to.
    pub background: [f32; 4],
    /// The latest draw into a framebuffer, and whether one has been read or copied since.
    pub last_offscreen_draw: Option<Site>,
    pub is_offscreen_read: bool,
}

impl State {
    pub fn new(drawing_buffer: DrawingBuffer, limits: &Limits) -> Self {
        Self {
            drawing_buffer,
            buffers: Table::default(),
            textures: Table::default(),
            shaders: Table::default(),
            programs: Table::default(),
            targets: Targets::default(),
            passes: Passes::default(),
            extensions: Extensions::default(),
            wishes: Wishes::default(),
            shader_files: BTreeMap::new(),
            array_buffer: None,
            element_buffer: None,
            program: None,
            attributes: vec![AttributeState::default(); limits.attributes],
            units: vec![Unit::default(); limits.units],
            active_unit: 0,
            unpack: Unpack::DEFAULT,
            unflipped: Vec::new(),
            pipeline: Pipeline::new(drawing_buffer.size),
            idle_blend_func: None,
            has_blended: false,
            default_blend: None,
            set_at: SetAt::default(),
            has_used_depth: false,
            has_used_stencil: false,
            errors: Vec::new(),
            frame: Frame { is_fresh: true, ..Frame::default() },
            capture: Capture::new(),
            plan: None,
        }
    }

    /// The program in use, if it is linked.
    pub fn linked(&self) -> Option<&Linked> {
        self.programs.live[&self.program?].linked.as_ref()
    }

    pub fn texture_on(&self, unit: usize, target: u32) -> Option<(Texture, &TextureObject)> {
        let texture = self.units[unit].0[target_index(target)]?;
        Some((texture, &self.textures.live[&texture]))
    }

    /// Each sampler of the program in use, with the unit and target that it reads.
    pub fn samplers(&self) -> impl Iterator<Item = (&Uniform, usize, u32)> {
        self.linked().into_iter().flat_map(Linked::samplers)
    }
}
