//! What a shader is compiled for, and how large it may be.

/// The longest shader, in bytes.
pub const MAX_SOURCE_BYTES: usize = 1 << 20;
/// The longest name or number. This is WebGL's own limit.
pub const MAX_NAME_LENGTH: usize = 256;
/// How deep blocks and expressions nest, counted together, and how deep calls go, as in Chromium.
pub const MAX_DEPTH: usize = 256;
/// How deep macros nest in one another's arguments.
pub const MAX_MACRO_DEPTH: usize = 64;
/// How many tokens macros may copy in all.
pub const MAX_MACRO_TOKENS: usize = 1 << 20;
/// How deep structs nest. This is WebGL's own limit.
pub const MAX_STRUCT_DEPTH: usize = 4;
/// How many parameters a function has.
pub const MAX_PARAMETERS: usize = 255;
/// How many numbers a variable that is no uniform holds. As in Chromium, it is under 64 KiB.
pub const MAX_VARIABLE_NUMBERS: usize = (1 << 14) - 1;
/// How many numbers all the variables of a shader hold.
pub const MAX_TOTAL_NUMBERS: usize = 1 << 20;
/// How many numbers all the constant expressions of a shader come to.
pub const MAX_CONSTANT_NUMBERS: usize = 1 << 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Vertex,
    Fragment,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// Whether the program has enabled `OES_standard_derivatives`.
    pub derivatives: bool,
    pub limits: Limits,
}

/// The driver's limits, which a shader reads as `gl_MaxVertexAttribs` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub vertex_attribs: u32,
    pub vertex_uniform_vectors: u32,
    pub fragment_uniform_vectors: u32,
    pub varying_vectors: u32,
    pub vertex_texture_units: u32,
    pub fragment_texture_units: u32,
    pub combined_texture_units: u32,
}

impl Default for Limits {
    /// Those of a desktop driver, for work that has no driver at hand.
    fn default() -> Self {
        Self {
            vertex_attribs: 16,
            vertex_uniform_vectors: 4096,
            fragment_uniform_vectors: 4096,
            varying_vectors: 32,
            vertex_texture_units: 32,
            fragment_texture_units: 32,
            combined_texture_units: 64,
        }
    }
}
