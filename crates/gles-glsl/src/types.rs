//! GLSL's types.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    Bool,
    Int,
    Float,
}

/// A type, or the type of an array's elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Base {
    Void,
    /// Of 1 to 4 components: `float` is `Vector(Float, 1)`.
    Vector(Scalar, u8),
    /// Of 2 to 4 columns, and as many rows.
    Matrix(u8),
    Sampler2D,
    SamplerCube,
    /// By its number in the shader that declares it.
    Struct(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Type {
    pub base: Base,
    /// The length, if it is an array.
    pub array: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Precision {
    Low,
    Medium,
    High,
}

impl Precision {
    pub const ALL: [Self; 3] = [Self::Low, Self::Medium, Self::High];

    pub fn name(self) -> &'static str {
        ["lowp", "mediump", "highp"][self as usize]
    }
}

impl Base {
    pub(crate) fn named(name: &str) -> Option<Self> {
        let (stem, size) = match name.as_bytes() {
            [.., digit @ b'2'..=b'4'] => (&name[..name.len() - 1], digit - b'0'),
            _ => (name, 1),
        };
        Some(match (stem, size) {
            ("float", 1) | ("vec", 2..) => Self::Vector(Scalar::Float, size),
            ("int", 1) | ("ivec", 2..) => Self::Vector(Scalar::Int, size),
            ("bool", 1) | ("bvec", 2..) => Self::Vector(Scalar::Bool, size),
            ("mat", 2..) => Self::Matrix(size),
            ("void", 1) => Self::Void,
            ("sampler2D", 1) => Self::Sampler2D,
            ("samplerCube", 1) => Self::SamplerCube,
            _ => return None,
        })
    }

    /// Its keyword. For a struct's own name, see [`Shader::type_name`](crate::Shader::type_name).
    pub fn name(self) -> &'static str {
        const VECTORS: [[&str; 4]; 3] = [
            ["bool", "bvec2", "bvec3", "bvec4"],
            ["int", "ivec2", "ivec3", "ivec4"],
            ["float", "vec2", "vec3", "vec4"],
        ];
        match self {
            Self::Void => "void",
            Self::Vector(scalar, size) => VECTORS[scalar as usize][size as usize - 1],
            Self::Matrix(size) => ["mat2", "mat3", "mat4"][size as usize - 2],
            Self::Sampler2D => "sampler2D",
            Self::SamplerCube => "samplerCube",
            Self::Struct(_) => "struct",
        }
    }

    /// What the components of a scalar, a vector or a matrix are.
    pub fn scalar(self) -> Option<Scalar> {
        match self {
            Self::Vector(scalar, _) => Some(scalar),
            Self::Matrix(_) => Some(Scalar::Float),
            _ => None,
        }
    }

    /// How many numbers it holds. A sampler holds one, its texture unit. A struct counts as none.
    pub fn components(self) -> usize {
        match self {
            Self::Vector(_, size) => size as usize,
            Self::Matrix(size) => (size * size) as usize,
            Self::Sampler2D | Self::SamplerCube => 1,
            Self::Void | Self::Struct(_) => 0,
        }
    }

    /// How many attribute locations it takes.
    pub fn columns(self) -> u32 {
        if let Self::Matrix(size) = self { size.into() } else { 1 }
    }

    pub fn is_sampler(self) -> bool {
        matches!(self, Self::Sampler2D | Self::SamplerCube)
    }
}

impl Type {
    pub(crate) const VOID: Self = Self::of(Base::Void);
    pub(crate) const BOOL: Self = Self::vector(Scalar::Bool, 1);
    pub(crate) const INT: Self = Self::vector(Scalar::Int, 1);
    pub(crate) const FLOAT: Self = Self::vector(Scalar::Float, 1);

    pub(crate) const fn of(base: Base) -> Self {
        Self { base, array: None }
    }

    pub(crate) const fn vector(scalar: Scalar, size: u8) -> Self {
        Self::of(Base::Vector(scalar, size))
    }

    /// The length of an array, or else 1.
    pub fn count(self) -> usize {
        self.array.unwrap_or(1) as usize
    }

    /// What its components are, if it is a scalar, a vector or a matrix.
    pub(crate) fn scalar(self) -> Option<Scalar> {
        if self.array.is_some() { None } else { self.base.scalar() }
    }

    /// What `[i]` gives, and how many values `i` can take.
    pub(crate) fn element(self) -> Option<(Self, usize)> {
        match (self.base, self.array) {
            (base, Some(length)) => Some((Self::of(base), length as usize)),
            (Base::Vector(scalar, size @ 2..), _) => Some((Self::vector(scalar, 1), size.into())),
            (Base::Matrix(size), _) => Some((Self::vector(Scalar::Float, size), size.into())),
            _ => None,
        }
    }

    /// The same shape, with floats for ints.
    pub(crate) fn as_floats(self) -> Self {
        match (self.base, self.array) {
            (Base::Vector(Scalar::Int, size), None) => Self::vector(Scalar::Float, size),
            _ => self,
        }
    }
}
