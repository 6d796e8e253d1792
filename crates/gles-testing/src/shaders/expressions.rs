//! Makes up expressions, from patterns in which each `$` and letter is a smaller one.
//!
//! | Letter | Stands for |
//! |---|---|
//! | `F`, `I`, `B`, `M` | Floats, ints, bools or a matrix, of the pattern's own size |
//! | `f`, `i`, `b` | One float, int or bool |
//! | `2`, `3`, `4` | That many floats |
//! | `e`, `E` | One exact float, or as many as the pattern's size |
//! | `n` | The size, as a digit |
//! | `t` | The pattern's type |

use super::maker::{Kind, Maker, Type};

// Chromium's software renderer gets `atan(-0.0, 1.0)` and `equal` on bools wrong, so neither is here.
#[rustfmt::skip]
const FLOATS: &[&str] = &[
    "MEAN($F, $F)", "($F - $f) / 2.0", "$F * $F", "$f * $F", "-($F)", "$F / (1.0 + abs($F))",
    "sin($F * 1.5)", "cos($F)", "tan($F * 0.75)", "asin($F * 0.8)", "acos($F * 0.5) - 1.5",
    "atan($F)", "atan($F + 1.5, 2.0 + $F) - 0.6", "pow(0.6 + 0.4 * $F, $t(1.5))", "exp($F - 1.0)",
    "exp2($F) - 1.0", "log($F * 0.6 + 1.0)", "log2($F * 0.5 + 1.0)", "sqrt($F + 2.0) - 1.0",
    "inversesqrt($F + 2.0)", "abs($F)", "min($F, $F)", "max($F, $f)", "clamp($F + $F, -1.0, 1.0)",
    "mix($F, $F, abs($f))", "mix($F, $F, abs($F))", "smoothstep(-1.0, 1.0, $F)",
    "radians($F * 50.0)", "degrees($F) / 60.0", "normalize($F + 2.0)", "$t(dot($F, $F) / $n.0)",
    "$t(length($3) - 0.8)", "$t(distance($2, $2) / 3.0)", "reflect($F, normalize($t(1))) / 3.0",
    "refract(normalize($F - 2.0), normalize($t(1)), 0.7)", "faceforward($F, $E, $t(1))",
    "sign($E)", "floor($E * 4.0) / 4.0", "ceil($E * 2.0) * 0.5", "fract($E * 2.0)",
    "mod($E, 0.25)", "step($e, $E)", "$t($I) / 8.0", "$t($B)", "$t($4)", "$b ? $F : $F", "$i, $F",
];

#[rustfmt::skip]
const FLOAT_VECTORS: &[&str] = &[
    "$M * $F / $n.0", "$F * $M / $n.0", "$M[1]", "$t($f, $4)", "$t(vec4(cross($3, $3) * 0.5, $f))",
];

#[rustfmt::skip]
const INTS: &[&str] = &[
    "($I + $I) / 2", "($I - $i) / TWO", "$I * $I / 8", "-($I)", "$I / 3", "$t($E * 8.0)", "$t($B)",
    "$b ? $I : $I",
];

#[rustfmt::skip]
const BOOLS: &[&str] = &[
    "$e < $e", "$e >= $e", "$i <= $i", "$i > $i", "$i == $i", "$e != $e", "!$b", "$b && $b",
    "$b || $b", "$b ^^ $b", "bool($i)", "any(bvec2($b, $e))", "all(bvec3($b, true, $i))",
    "ivec2($i, 1) == ivec2($i, $b)",
];

#[rustfmt::skip]
const BOOL_VECTORS: &[&str] = &[
    "lessThan($E, $E)", "lessThanEqual($I, $I)", "greaterThan($I, $I)", "greaterThanEqual($E, $E)",
    "equal($I, $I)", "notEqual($I, $I)", "not($B)", "$t($I)", "$t($b)",
];

#[rustfmt::skip]
const MATRICES: &[&str] = &[
    "$M * $M / $n.0", "MEAN($M, $M)", "($f - $M) * 0.5", "matrixCompMult($M, $M)", "-($M)",
    "$t($f)", "$t(mat2($4))", "$t(mat3($3, $2, $4))", "$t(mat4($M))",
];

impl Maker {
    /// An expression that binds as tightly as a name does.
    pub(super) fn value(&mut self, ty: Type, depth: usize) -> String {
        if depth == 0 || self.one_in(5) {
            return self.leaf(ty);
        }
        if self.most == Kind::Writable
            && self.one_in(4)
            && let Some(call) = self.call(ty, depth - 1)
        {
            return call;
        }
        let (patterns, size) = match ty {
            Type::Float(size @ 2..) if self.one_in(6) => (FLOAT_VECTORS, size),
            Type::Float(size) => (FLOATS, size),
            Type::Int(size) => (INTS, size),
            Type::Bool(1) => (BOOLS, 1),
            Type::Bool(size) => (BOOL_VECTORS, size),
            Type::Matrix(size) => (MATRICES, size),
        };
        let mut parts = self.pick(patterns).split('$');
        let mut text = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            text += &match part.as_bytes()[0] {
                b'F' => self.value(Type::Float(size), depth - 1),
                b'I' => self.value(Type::Int(size), depth - 1),
                b'B' => self.value(Type::Bool(size), depth - 1),
                b'M' => self.value(Type::Matrix(size), depth - 1),
                b'f' => self.value(Type::Float(1), depth - 1),
                b'i' => self.value(Type::Int(1), depth - 1),
                b'b' => self.value(Type::Bool(1), depth - 1),
                b'e' => self.exact(1, depth - 1),
                b'E' => self.exact(size, depth - 1),
                b'n' => size.to_string(),
                b't' => ty.to_string(),
                digit => self.value(Type::Float(usize::from(digit - b'0')), depth - 1),
            };
            text += &part[1..];
        }
        format!("({text})")
    }

    /// Floats that are multiples of 1/32, on any driver.
    fn exact(&mut self, size: usize, depth: usize) -> String {
        let ty = Type::Float(size);
        match self.random.usize(..4) {
            0 if self.most > Kind::Constant => format!("{ty}(u_Exact)"),
            1 | 2 if self.most == Kind::Writable && !self.is_vertex => {
                let picks: String = (0..size).map(|_| self.pick(&['x', 'y'])).collect();
                format!("(gl_FragCoord.{picks} / 8.0 - 1.0)")
            }
            _ => format!("({ty}({}) / 8.0)", self.value(Type::Int(size), depth)),
        }
    }

    fn call(&mut self, ty: Type, depth: usize) -> Option<String> {
        if let (Type::Float(_), true) = (ty, self.random.bool()) {
            // A sixty-fourth keeps the place off the borders between texels.
            let (unit, place) = (self.index(), format!("{} + 0.015625", self.exact(2, depth)));
            return Some(match (self.one_in(3), self.is_vertex) {
                (false, _) => format!("{ty}(texture2D(u_Pictures[{unit}], {place}))"),
                (true, true) => format!("{ty}(texture2DLod(u_Pictures[{unit}], {place}, 0.0))"),
                (true, false) => {
                    format!("{ty}(texture2DProj(u_Pictures[{unit}], vec3({place}, 0.5)))")
                }
            });
        }
        let function = self.functions.iter().rfind(|it| it.result == Some(ty))?.clone();
        let arguments: Vec<String> =
            function.parameters.iter().map(|&ty| self.value(ty, depth)).collect();
        Some(format!("{}({})", function.name, arguments.join(", ")))
    }

    fn leaf(&mut self, ty: Type) -> String {
        if !self.one_in(5)
            && let Some(part) = self.part(ty, false)
        {
            return part;
        }
        let (size, count) = match ty {
            Type::Float(size) | Type::Int(size) | Type::Bool(size) => (size, size),
            Type::Matrix(size) => (size, size * size),
        };
        let literals = match ty {
            Type::Int(_) => &["0", "1", "3", "07", "0x5", "(-2)", "(-8)", "TWO"][..],
            Type::Bool(_) => &["true", "false"],
            _ => &["0.0", "1.", ".3", "0.85", "6e-1", "0.045E+1", "(-0.7)", "(-1.0)", "(-.2)"],
        };
        let numbers: Vec<&str> = (0..count).map(|_| self.pick(literals)).collect();
        if size == 1 { numbers[0].into() } else { format!("{ty}({})", numbers.join(", ")) }
    }

    /// A variable of this type, or a swizzle of one that gives it.
    pub(super) fn part(&mut self, ty: Type, is_target: bool) -> Option<String> {
        let sizes = |from: Type| match (ty, from) {
            (Type::Float(a), Type::Float(b))
            | (Type::Int(a), Type::Int(b))
            | (Type::Bool(a), Type::Bool(b)) => (b > 1 && (b >= a || !is_target)).then_some((a, b)),
            _ => None,
        };
        let variable = self.variable(|it| {
            (it.ty == ty || sizes(it.ty).is_some()) && (it.kind == Kind::Writable || !is_target)
        })?;
        let Some((size, from)) = sizes(variable.ty).filter(|_| variable.ty != ty || self.one_in(3))
        else {
            return Some(variable.path);
        };
        if size == 1 && self.one_in(3) {
            return Some(format!("{}[{}]", variable.path, self.index()));
        }
        let mut letters: Vec<char> =
            self.pick(&["xyzw", "rgba", "stpq"]).chars().take(from).collect();
        self.random.shuffle(&mut letters);
        Some(format!("{}.{}", variable.path, letters.iter().cycle().take(size).collect::<String>()))
    }
}
