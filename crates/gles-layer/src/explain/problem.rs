//! Everything that the layer can find wrong, with its evidence and without its words.

use super::evidence::Evidence;
use super::framebuffers::TargetProblem;
use crate::constants::Constant;
use crate::state::handles::{Buffer, Program, Shader, Texture};
use crate::state::level::Level;
use gles_record::Site;
use gles_record::{Both, Place, Wording};

/// Declares the problems under their codes, so that none can lack one.
macro_rules! problems {
    ($($code:literal: $($(#[$doc:meta])* $name:ident $({ $($fields:tt)* })?),+;)*) => {
        #[derive(Clone, Debug)]
        pub(crate) enum Problem {
            /// A call that WebGL refuses, and why.
            Refused { error: Constant, call: &'static str, why: Box<Problem> },
            /// A sampler whose texture can't be read, and why.
            SamplesBlack { sampler: String, unit: usize, draw: Site, why: Box<Problem> },
            /// One that comes worded from the code that reads shaders.
            InShader { code: &'static str, wording: Box<Both<Wording>> },
            /// One of framebuffers, renderbuffers or stencil.
            OfTarget(TargetProblem),
            /// One that breaks no rule, and is shown by what the program does.
            Evident(Evidence),
            $($($(#[$doc])* $name $({ $($fields)* })?,)+)*
        }

        /// The code of every kind of explanation. `docs/why-is-it-black.md` has a row for each.
        pub const CODES: &[&str] = &[$($code,)* "incomplete-framebuffer", "feedback-loop", "viewport-forgotten",
              "no-depth-buffer", "no-stencil-buffer", "framebuffer-left-bound",
              "blank", "data-type", "data-layout", "not-normalized", "bad-uniform",
              "matrix-transposed", "matrix-order", "masked-clear", "default-blend", "flipped-face",
              "shader-compile", "varying-unwritten"];

        impl Problem {
            pub fn code(&self) -> &'static str {
                match self {
                    Self::Refused { why, .. } | Self::SamplesBlack { why, .. } => why.code(),
                    Self::InShader { code, .. } => code,
                    Self::OfTarget(problem) => problem.code(),
                    Self::Evident(evidence) => evidence.code(),
                    $($(Self::$name { .. })|+ => $code,)*
                }
            }
        }
    };
}

problems! {
    "no-mipmaps":
        NoMipmaps { texture: Texture, target: Constant, filter: Constant, is_default: bool },
        MissingLevel { texture: Texture, target: Constant, filter: Constant, number: usize, wanted: Level };
    "not-power-of-two":
        /// `uses` are the parameters that it can't have, each with its value.
        OddSizeSampled { texture: Texture, target: Constant, size: Level, uses: Vec<[Constant; 2]> },
        OddSizeMipmapped { texture: Texture, size: Level },
        OddSizeLevel { texture: Texture, size: Level };
    "no-image":
        NoImage { texture: Texture },
        NoImageToShrink { texture: Texture },
        NoLevelToUpdate { texture: Texture, level: i32 };
    "empty-unit":
        SampledUnitEmpty { target: Constant, unit: usize },
        ActiveUnitEmpty { target: Constant, unit: usize };
    "incomplete-cube":
        /// `model` is the first face that is there.
        CubeFace { texture: Texture, face: Constant, is_missing: bool, model: Level },
        FaceNotSquare { size: Level };
    "format-type":
        TypeNeedsFormat { ty: Constant, format: Constant, needs: Constant },
        InternalFormatDiffers { internal: Constant, format: Constant },
        UpdateInOtherFormat { texture: Texture, level: i32, format: Constant, ty: Constant },
        ReadFormat;
    "late-flip": LateFlip { texture: Texture, upload: Site };
    "sampler-unset":
        /// `unread` is a unit with a texture that no sampler reads.
        SamplerUnset { sampler: String, unread: Option<usize> },
        SamplersShareUnit { flat: String, cube: String, unit: usize };
    "uniform-type":
        PartOfAValue { numbers: usize, width: usize },
        WrongUniformType { name: String, ty: &'static str, count: usize, given: &'static str, method: &'static str };
    "no-program": NoProgram, ProgramInUseUnlinked { program: Program }, NotLinked { program: Program };
    "wrong-program": OtherProgramsLocation { owner: Program, in_use: Program }, StaleLocation { owner: Program },
        NotItsLocation { owner: Program, program: Program };
    "attribute-disabled": AttributeDisabled { name: String, has_pointer: bool };
    "no-buffer": NoBufferBound { target: Constant }, AttributeWithoutBuffer { name: String };
    "misaligned":
        /// `argument` is `stride` or `offset`.
        MisalignedPointer { argument: &'static str, bytes: i32, ty: Constant, unit: i32 },
        MisalignedIndices { offset: usize, unit: usize };
    "past-buffer-end":
        DrawPastEnd { vertex: usize, feed: Option<Shortfall> },
        TooFewIndices { count: usize, left: usize, ty: Constant },
        UpdatePastEnd { start: usize, end: usize, size: usize };
    "index-out-of-range": IndexPastEnd { vertex: usize, feed: Option<Shortfall> };
    "no-point-size": NoPointSize;
    "depth-not-cleared": DepthNotCleared;
    "extension-off": NeedsExtension { constant: &'static str, extension: &'static str };
    "blend-off": BlendOff;
    "shader-link": MissingStage, DriverRefusedShaders { log: String };
    "no-colour": NoColour { file: String };
    "unknown-name":
        /// `kind` is `attribute` or `uniform`, and `others` are all that the shaders declare of it.
        UnknownName { kind: &'static str, name: String, site: Site, others: Vec<Declared> },
        Renamed { kind: &'static str, name: String, new: String, site: Site },
        /// `declared` is a shader's file and line.
        OtherKindOfName { kind: &'static str, name: String, actual: &'static str, declared: String },
        NoSuchPart { name: String, ty: String, declared: String };
    "unused-name": UnusedName { kind: &'static str, name: String, declared: String };
    "gl-error":
        /// An error that the layer's checks couldn't foresee, such as running out of memory.
        DriverRefused { reason: Option<String> },
        NotOneOf { role: Role, value: Constant, allowed: String },
        TexturesNeedNoEnabling { value: Constant },
        Negative { role: Role, value: i32 },
        Deleted { object: String },
        NotAClearMask { mask: u32 },
        NoSuchParameter { value: Constant },
        NoRoom { needed: usize, room: usize },
        OtherAnswerType { method: &'static str },
        NotThatObject { parameter: Constant },
        NoSuchActive { index: u32, count: usize },
        TooFewNumbers { needed: usize, given: usize },
        NearBeyondFar,
        BothBlendConstants,
        LineWidth,
        OtherBufferTarget { buffer: Buffer, first: Constant },
        NoSuchAttribute { index: u32, last: usize },
        AttributeSize { size: i32 },
        Stride { stride: i32, most: i32 },
        StageTaken { program: Program, kind: Constant },
        NotAttached { shader: Shader, program: Program },
        ReservedName { name: String },
        ImpossibleName { name: String },
        Transposed,
        NoSuchUnitForSampler { unit: i32, sampler: String },
        NotAUnit { value: u32, last: usize },
        OtherTextureTarget { texture: Texture, first: Constant },
        Border { border: i32 },
        NoPixels,
        PixelBuffer,
        UpdateOutside { size: Level, x: i32, y: i32, whole: Level },
        Alignment { value: i32 },
        NoSuchLevel { level: usize },
        TextureTooLarge { size: Level, side: i32, level: usize },
        TooFewBytes { width: i32, height: i32, needed: u64, given: usize },
        RowsArePadded { size: Level, needed: u64, given: usize, alignment: usize };
}

/// An attribute or a uniform that a shader declares.
#[derive(Clone, Debug)]
pub(crate) struct Declared {
    pub name: String,
    pub place: Place,
    pub is_asked_for: bool,
}

impl From<Evidence> for Problem {
    fn from(evidence: Evidence) -> Self {
        Self::Evident(evidence)
    }
}

impl From<TargetProblem> for Problem {
    fn from(problem: TargetProblem) -> Self {
        Self::OfTarget(problem)
    }
}

/// The attribute that runs out first, and the bytes that a draw would read from it.
#[derive(Clone, Debug)]
pub(crate) struct Shortfall {
    pub name: String,
    pub vertices: usize,
    pub bytes: std::ops::Range<u64>,
    pub buffer: Buffer,
    pub buffer_size: usize,
    pub pointer: Site,
    pub size: i32,
    pub stride: usize,
    pub offset: usize,
}

/// What an argument is for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Role {
    Attachment,
    AttributeType,
    BufferTarget,
    Capability,
    Comparison,
    Conversion,
    Count,
    DestinationFactor,
    Equation,
    Face,
    FirstVertex,
    Format,
    Height,
    Hint,
    IndexType,
    InternalFormat,
    Level,
    MagFilter,
    MinFilter,
    Mode,
    Offset,
    Parameter,
    Precision,
    ShaderType,
    Size,
    SourceFactor,
    StencilOperation,
    Target,
    TextureTarget,
    Type,
    UploadTarget,
    Usage,
    Width,
    Winding,
    WrapMode,
}
