//! The operators and the built-in functions.

/// An operation whose result depends on its operands alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Op {
    Plus,
    Negate,
    Not,
    Add,
    Subtract,
    Multiply,
    Divide,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Equal,
    NotEqual,
    Xor,
    /// Of the expression's own type.
    Construct,
    Math(Math),
}

impl Op {
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Plus | Self::Add => "+",
            Self::Negate | Self::Subtract => "-",
            Self::Not => "!",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::Less => "<",
            Self::LessOrEqual => "<=",
            Self::Greater => ">",
            Self::GreaterOrEqual => ">=",
            Self::Equal => "==",
            Self::NotEqual => "!=",
            Self::Xor => "^^",
            Self::Construct => "",
            Self::Math(function) => BuiltIn::Math(function).name(),
        }
    }

    pub fn is_comparison(self) -> bool {
        use Op::*;
        matches!(self, Less | LessOrEqual | Greater | GreaterOrEqual | Equal | NotEqual)
    }
}

#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Math {
    Radians, Degrees, Sin, Cos, Tan, Asin, Acos, Atan,
    Pow, Exp, Log, Exp2, Log2, Sqrt, InverseSqrt,
    Abs, Sign, Floor, Ceil, Fract, Mod, Min, Max, Clamp, Mix, Step, SmoothStep,
    Length, Distance, Dot, Cross, Normalize, FaceForward, Reflect, Refract, MatrixCompMult,
    LessThan, LessThanEqual, GreaterThan, GreaterThanEqual, Equal, NotEqual, Any, All, Not,
}

/// How a texture is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lookup {
    pub is_cube: bool,
    /// The coordinates are divided by their last component.
    pub is_projective: bool,
    /// The last argument is the mip level itself, and not a bias.
    pub has_level: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Derivative {
    X,
    Y,
    Width,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BuiltIn {
    Math(Math),
    Texture(Lookup),
    Derivative(Derivative),
}

impl BuiltIn {
    pub fn name(self) -> &'static str {
        BUILT_INS.iter().find(|entry| entry.1 == self).map_or("", |entry| entry.0)
    }
}

const fn math(function: Math) -> BuiltIn {
    BuiltIn::Math(function)
}

const fn texture(is_cube: bool, is_projective: bool, has_level: bool) -> BuiltIn {
    BuiltIn::Texture(Lookup { is_cube, is_projective, has_level })
}

/// Each function's name and forms. A form has a letter for the result, then one for each parameter.
///
/// | Letter | Type |
/// |---|---|
/// | `T` | `float`, `vec2`, `vec3` or `vec4` |
/// | `V`, `I`, `B`, `M` | `vec`, `ivec`, `bvec` or `mat`, of 2 to 4 |
/// | `f`, `b` | `float`, `bool` |
/// | `2`, `3`, `4` | `vec2`, `vec3`, `vec4` |
/// | `s`, `c` | `sampler2D`, `samplerCube` |
///
/// The capitals of one form all have the same size.
pub(crate) const BUILT_INS: [(&str, BuiltIn, &str); 54] = [
    ("texture2D", texture(false, false, false), "4s2 4s2f"),
    ("textureCube", texture(true, false, false), "4c3 4c3f"),
    ("texture2DProj", texture(false, true, false), "4s3 4s4 4s3f 4s4f"),
    ("texture2DLod", texture(false, false, true), "4s2f"),
    ("textureCubeLod", texture(true, false, true), "4c3f"),
    ("texture2DProjLod", texture(false, true, true), "4s3f 4s4f"),
    ("dFdx", BuiltIn::Derivative(Derivative::X), "TT"),
    ("dFdy", BuiltIn::Derivative(Derivative::Y), "TT"),
    ("fwidth", BuiltIn::Derivative(Derivative::Width), "TT"),
    ("radians", math(Math::Radians), "TT"),
    ("degrees", math(Math::Degrees), "TT"),
    ("sin", math(Math::Sin), "TT"),
    ("cos", math(Math::Cos), "TT"),
    ("tan", math(Math::Tan), "TT"),
    ("asin", math(Math::Asin), "TT"),
    ("acos", math(Math::Acos), "TT"),
    ("atan", math(Math::Atan), "TT TTT"),
    ("pow", math(Math::Pow), "TTT"),
    ("exp", math(Math::Exp), "TT"),
    ("log", math(Math::Log), "TT"),
    ("exp2", math(Math::Exp2), "TT"),
    ("log2", math(Math::Log2), "TT"),
    ("sqrt", math(Math::Sqrt), "TT"),
    ("inversesqrt", math(Math::InverseSqrt), "TT"),
    ("abs", math(Math::Abs), "TT"),
    ("sign", math(Math::Sign), "TT"),
    ("floor", math(Math::Floor), "TT"),
    ("ceil", math(Math::Ceil), "TT"),
    ("fract", math(Math::Fract), "TT"),
    ("mod", math(Math::Mod), "TTT TTf"),
    ("min", math(Math::Min), "TTT TTf"),
    ("max", math(Math::Max), "TTT TTf"),
    ("clamp", math(Math::Clamp), "TTTT TTff"),
    ("mix", math(Math::Mix), "TTTT TTTf"),
    ("step", math(Math::Step), "TTT TfT"),
    ("smoothstep", math(Math::SmoothStep), "TTTT TffT"),
    ("length", math(Math::Length), "fT"),
    ("distance", math(Math::Distance), "fTT"),
    ("dot", math(Math::Dot), "fTT"),
    ("cross", math(Math::Cross), "333"),
    ("normalize", math(Math::Normalize), "TT"),
    ("faceforward", math(Math::FaceForward), "TTTT"),
    ("reflect", math(Math::Reflect), "TTT"),
    ("refract", math(Math::Refract), "TTTf"),
    ("matrixCompMult", math(Math::MatrixCompMult), "MMM"),
    ("lessThan", math(Math::LessThan), "BVV BII"),
    ("lessThanEqual", math(Math::LessThanEqual), "BVV BII"),
    ("greaterThan", math(Math::GreaterThan), "BVV BII"),
    ("greaterThanEqual", math(Math::GreaterThanEqual), "BVV BII"),
    ("equal", math(Math::Equal), "BVV BII BBB"),
    ("notEqual", math(Math::NotEqual), "BVV BII BBB"),
    ("any", math(Math::Any), "bB"),
    ("all", math(Math::All), "bB"),
    ("not", math(Math::Not), "BB"),
];
