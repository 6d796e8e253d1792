//! The settings that decide what becomes of a primitive and of a fragment.

/// Declares some of GL's constants as an enum that displays as their names.
macro_rules! constants {
    ($($kind:ident { $first:ident = $zero:literal $(, $name:ident = $value:literal)* })*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(non_camel_case_types, clippy::upper_case_acronyms, reason = "GL's own names")]
        pub enum $kind { $first, $($name),* }

        impl $kind {
            /// From GL's number for it, which the layer has checked.
            pub fn of(value: u32) -> Self {
                match value {
                    $($value => Self::$name,)*
                    _ => Self::$first,
                }
            }
        }

        impl std::fmt::Display for $kind {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str([stringify!($first), $(stringify!($name)),*][*self as usize])
            }
        }
    )*};
}

constants! {
    Mode {
        POINTS = 0, LINES = 1, LINE_LOOP = 2, LINE_STRIP = 3, TRIANGLES = 4, TRIANGLE_STRIP = 5,
        TRIANGLE_FAN = 6
    }
    Number {
        BYTE = 0x1400, UNSIGNED_BYTE = 0x1401, SHORT = 0x1402, UNSIGNED_SHORT = 0x1403,
        UNSIGNED_INT = 0x1405, FLOAT = 0x1406
    }
    Comparison {
        NEVER = 0x200, LESS = 0x201, EQUAL = 0x202, LEQUAL = 0x203, GREATER = 0x204,
        NOTEQUAL = 0x205, GEQUAL = 0x206, ALWAYS = 0x207
    }
    Faces { FRONT = 0x404, BACK = 0x405, FRONT_AND_BACK = 0x408 }
    Factor {
        ZERO = 0, ONE = 1, SRC_COLOR = 0x300, ONE_MINUS_SRC_COLOR = 0x301, SRC_ALPHA = 0x302,
        ONE_MINUS_SRC_ALPHA = 0x303, DST_ALPHA = 0x304, ONE_MINUS_DST_ALPHA = 0x305,
        DST_COLOR = 0x306, ONE_MINUS_DST_COLOR = 0x307, SRC_ALPHA_SATURATE = 0x308,
        CONSTANT_COLOR = 0x8001, ONE_MINUS_CONSTANT_COLOR = 0x8002, CONSTANT_ALPHA = 0x8003,
        ONE_MINUS_CONSTANT_ALPHA = 0x8004
    }
    Equation { FUNC_ADD = 0x8006, FUNC_SUBTRACT = 0x800A, FUNC_REVERSE_SUBTRACT = 0x800B }
    Operation {
        ZERO = 0, KEEP = 0x1E00, REPLACE = 0x1E01, INCR = 0x1E02, DECR = 0x1E03, INVERT = 0x150A,
        INCR_WRAP = 0x8507, DECR_WRAP = 0x8508
    }
    Filter {
        NEAREST = 0x2600, LINEAR = 0x2601, NEAREST_MIPMAP_NEAREST = 0x2700,
        LINEAR_MIPMAP_NEAREST = 0x2701, NEAREST_MIPMAP_LINEAR = 0x2702,
        LINEAR_MIPMAP_LINEAR = 0x2703
    }
    Wrap { REPEAT = 0x2901, CLAMP_TO_EDGE = 0x812F, MIRRORED_REPEAT = 0x8370 }
    Format { ALPHA = 0x1906, RGB = 0x1907, RGBA = 0x1908, LUMINANCE = 0x1909, LUMINANCE_ALPHA = 0x190A }
}

impl Mode {
    /// How many vertices one primitive has.
    pub fn corners(self) -> usize {
        match self {
            Self::POINTS => 1,
            Self::LINES | Self::LINE_LOOP | Self::LINE_STRIP => 2,
            _ => 3,
        }
    }
}

impl Number {
    pub fn bytes(self) -> usize {
        match self {
            Self::BYTE | Self::UNSIGNED_BYTE => 1,
            Self::SHORT | Self::UNSIGNED_SHORT => 2,
            Self::UNSIGNED_INT | Self::FLOAT => 4,
        }
    }
}

impl Comparison {
    pub fn holds(self, new: u32, stored: u32) -> bool {
        // GL numbers them so that these three bits mean less, equal and greater.
        self as u32 & (1 << (new.cmp(&stored) as i32 + 1)) != 0
    }
}

/// What is switched off is `None`.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub viewport: [i32; 4],
    pub depth_range: [f32; 2],
    pub front_is_clockwise: bool,
    pub cull: Option<Faces>,
    /// The factor and the units.
    pub polygon_offset: Option<[f32; 2]>,
    pub scissor: Option<[i32; 4]>,
    pub tests_stencil: bool,
    /// For front faces, then for back faces.
    pub stencil: [Stencil; 2],
    pub depth_test: Option<Comparison>,
    pub depth_mask: bool,
    pub blend: Option<Blend>,
    pub colour_mask: [bool; 4],
}

#[derive(Clone, Copy, Debug)]
pub struct Stencil {
    pub comparison: Comparison,
    pub reference: u8,
    pub mask: u8,
    /// For when the stencil test fails, when the depth test fails, and when both pass.
    pub operations: [Operation; 3],
    pub write_mask: u8,
}

/// The canvas has no alpha, so only the factors and the equation for colour matter.
#[derive(Clone, Copy, Debug)]
pub struct Blend {
    pub source: Factor,
    pub destination: Factor,
    pub equation: Equation,
    pub constant: [f32; 4],
}

pub(crate) fn contains([left, bottom, width, height]: [i32; 4], [x, y]: [i32; 2]) -> bool {
    let within =
        |at: i32, from: i32, len: i32| (0..len.into()).contains(&(i64::from(at) - i64::from(from)));
    within(x, left, width) && within(y, bottom, height)
}
