//! The context's state after a call. Objects are named as in the trace, and constants by name.

use crate::numbers::Real;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct State {
    pub program: Option<String>,
    pub array_buffer: Option<String>,
    pub element_buffer: Option<String>,
    pub buffers: Vec<BufferState>,
    /// Those of the program in use.
    pub attributes: Vec<AttributeState>,
    pub textures: Vec<TextureState>,
    pub active_unit: usize,
    /// Those that have a texture.
    pub units: Vec<UnitState>,
    pub samplers: Vec<SamplerState>,
    /// Those of the program in use, but for its samplers.
    pub uniforms: Vec<UniformState>,
    /// After a draw that WebGL accepts.
    pub draw: Option<DrawState>,
    pub flip_y: bool,
    /// The capabilities that are on, but for DITHER, which is on from the start.
    pub enabled: Vec<String>,
    /// While the depth test is on.
    pub depth: Option<DepthState>,
    /// While blending is on.
    pub blend: Option<BlendState>,
    /// While the stencil test is on: for front faces, then for back faces.
    pub stencil: Option<[StencilState; 2]>,
    /// The bound one. `None` is the canvas.
    pub framebuffer: Option<String>,
    pub framebuffers: Vec<FramebufferState>,
    pub viewport: [i32; 4],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FramebufferState {
    pub name: String,
    pub attachments: Vec<AttachmentState>,
    /// The status that WebGL's rules give it, unless it is complete.
    pub incomplete: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AttachmentState {
    pub point: String,
    /// A texture or a renderbuffer.
    pub image: String,
    /// Its size and format, such as `256x256 RGBA`, unless it has no pixels.
    pub storage: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct StencilState {
    pub func: String,
    pub reference: i32,
    pub value_mask: u8,
    pub write_mask: u8,
    /// For when the stencil test fails, when the depth test fails, and when both pass.
    pub operations: [String; 3],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BufferState {
    pub name: String,
    pub target: Option<String>,
    pub size: usize,
    /// The first 64 at most, if it holds floats.
    pub floats: Option<Vec<f32>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AttributeState {
    pub name: String,
    pub enabled: bool,
    pub pointer: Option<PointerState>,
    /// What every vertex gets while it isn't enabled.
    pub constant: [Real; 4],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PointerState {
    pub buffer: String,
    pub size: usize,
    #[serde(rename = "type")]
    pub ty: String,
    pub stride: usize,
    pub offset: usize,
    /// The bytes that one vertex reads.
    pub width: usize,
    /// The bytes from one vertex to the next, which a stride of 0 leaves to be worked out.
    pub step: usize,
    /// How many vertices the buffer can feed.
    pub vertices: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TextureState {
    pub name: String,
    pub target: Option<String>,
    /// The name of the picture that level 0 came from.
    pub image: Option<String>,
    pub base: Option<LevelState>,
    pub faces: usize,
    pub levels: usize,
    pub min_filter: String,
    pub mag_filter: String,
    pub wrap_s: String,
    pub wrap_t: String,
    /// The code of the reason that it samples black, if it does.
    pub black: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LevelState {
    pub width: i32,
    pub height: i32,
    pub format: String,
    #[serde(rename = "type")]
    pub ty: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UnitState {
    pub unit: usize,
    #[serde(rename = "TEXTURE_2D")]
    pub flat: Option<String>,
    #[serde(rename = "TEXTURE_CUBE_MAP")]
    pub cube: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SamplerState {
    pub name: String,
    pub unit: usize,
    pub target: String,
    /// What is bound there.
    pub texture: Option<String>,
    /// False while it has its default, unit 0.
    pub set: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DepthState {
    pub func: String,
    pub writes: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BlendState {
    pub source: String,
    pub destination: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UniformState {
    pub name: String,
    /// The first of its `len` numbers. A matrix goes column by column.
    pub values: Vec<Real>,
    pub len: usize,
    /// 1, unless it is a matrix.
    pub rows: usize,
    /// False while it has its default, zero.
    pub set: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DrawState {
    pub count: usize,
    /// The first few, if it has indices.
    pub indices: Option<Vec<usize>>,
    /// The first few that it uses.
    pub vertices: Vec<VertexState>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct VertexState {
    pub number: usize,
    pub attributes: Vec<(String, Vec<Real>)>,
    /// `gl_Position`.
    pub position: [Real; 4],
    /// In pixels from the top left, unless it is behind the camera.
    pub lands_at: Option<[Real; 2]>,
}
