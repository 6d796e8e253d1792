//! What can be wrong with a shader, as data. The words for each are in `words`.

use crate::options::Stage;
use crate::span::Span;

pub(crate) type Result<T> = std::result::Result<T, Box<Problem>>;

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub cause: Cause,
    /// The shader that `span` lies in.
    pub stage: Stage,
    pub span: Span,
}

impl Problem {
    pub(crate) fn within(mut self: Box<Self>, stage: Stage) -> Box<Self> {
        self.stage = stage;
        self
    }
}

/// Names, types and code are held as the shader would write them.
#[rustfmt::skip]
#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    // The text
    Empty,
    OpenComment,
    FullWidth { found: char, plain: char },
    Quote,
    NotUtf8,
    BadCharacter { found: char },
    BadNumber { text: String },
    NumberSuffix { text: String, plain: String },

    // Limits
    SourceTooLong,
    NameTooLong,
    TooDeep,
    MacrosTooLarge,
    TooLarge { limit: usize },
    TooManyParameters,
    StructTooDeep,

    // The preprocessor
    Version { version: String },
    LateVersion,
    UnknownDirective { name: String },
    BadDirective { form: &'static str },
    UnmatchedDirective { name: String },
    OpenIf,
    ErrorDirective { text: String },
    ReservedMacro { name: String },
    MacroRedefined { name: String },
    MacroArguments { name: String, wanted: usize, given: usize },
    UnknownInCondition { name: String },
    DefinedByMacro,
    BadCondition,
    UnknownExtension { name: String },
    DerivativesOff { name: String },
    DerivativesUndeclared { name: String },

    // Syntax
    Expected { wanted: &'static str, found: String },
    ExpectedName { found: String },
    ExpectedValue { found: String },
    ExpectedDeclaration { found: String },
    MissingSemicolon,
    Unclosed { bracket: &'static str },
    Stray { token: String },
    Reserved { name: String },
    NewerGlsl { word: String, instead: Option<&'static str> },

    // Names
    Undeclared { name: String, similar: Option<String> },
    DeclaredLater { name: String },
    OutOfScope { name: String, line: u32 },
    DesktopBuiltIn { name: String },
    OtherStage { name: String, stage: Stage },
    Redeclared { name: String, line: u32 },
    NotAFunction { name: String },
    NotAValue { name: String },
    NoMain { similar: Option<String> },
    BadMain,

    // Declarations
    NoPrecision,
    BadPrecision { ty: String },
    OnlyGlobal { qualifier: &'static str },
    BadQualifier { qualifier: String },
    BadType { qualifier: &'static str, ty: String },
    VoidVariable,
    SamplerNotUniform,
    CannotInitialise { qualifier: &'static str },
    ConstWithoutValue { name: String },
    NotConstant,
    GlobalInitialiser,
    ArraySize,
    ArraySyntax,
    WholeArray,
    StructHere,
    BadInvariant,

    // Expressions
    IntForFloat { mend: String },
    Mismatch { wanted: String, found: String, mend: Option<String> },
    BadOperands { op: String, types: String, instead: Option<&'static str> },
    NoSuchForm { name: String, given: String, forms: String },
    ComponentCount { ty: String, wanted: usize, given: usize },
    BadConstructor { ty: String, given: String },
    NoSuchField { ty: String, name: String, fields: String },
    NotIndexable { ty: String },
    OutOfRange { index: i32, last: usize },
    VaryingIndex,
    ReadOnly { name: String, qualifier: &'static str },
    NotAssignable,
    BothOutputs,

    // Functions and statements
    BuiltInRedefined { name: String },
    PrototypeDiffers { name: String, line: u32 },
    NoBody { name: String },
    Recursion { name: String },
    ReturnType { name: String, ty: String },
    OutsideLoop { word: &'static str },
    While,
    LoopStart,
    LoopCondition { index: String },
    LoopBound { index: String },
    LoopStep { index: String },
    LoopIndexAssigned { index: String },
    EndlessLoop { index: String, start: String, step: String },

    // Linking. `line` is in the vertex shader.
    NoSuchVarying { name: String, declaration: String, similar: Option<String> },
    TypesDiffer { name: String, here: String, there: String, line: u32 },
    PrecisionsDiffer { name: String, here: &'static str, there: &'static str, line: u32 },
    InvarianceDiffers { name: String },
    TooMany { qualifier: &'static str, limit: u32 },
    SharedLocation { name: String, other: String, location: u32 },
    LocationOutOfRange { name: String, limit: u32 },

    // Legal, but not what was meant
    VaryingUnwritten { name: String },

    // What a native driver may not do with the raw text
    ReliesOnZero { name: String },
    ReliesOnGlobalInitialiser { name: String },
    ReliesOnContinuation,
    ReliesOnCharacters,
    ReliesOnLateExtension,
    ReliesOnPrecision,
    ReliesOnSamplerIndex,
}

impl Cause {
    /// The stage is set where the problem leaves the crate.
    pub(crate) fn at(self, span: Span) -> Box<Problem> {
        Box::new(Problem { cause: self, stage: Stage::Fragment, span })
    }
}
