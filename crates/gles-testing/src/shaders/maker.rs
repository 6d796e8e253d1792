//! What is in scope while a shader is made up, and the shader's outline.

use fastrand::Rng;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Type {
    Float(usize),
    /// Ints stay between -8 and 8.
    Int(usize),
    Bool(usize),
    Matrix(usize),
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Float(1) => f.write_str("float"),
            Self::Int(1) => f.write_str("int"),
            Self::Bool(1) => f.write_str("bool"),
            Self::Float(size) => write!(f, "vec{size}"),
            Self::Int(size) => write!(f, "ivec{size}"),
            Self::Bool(size) => write!(f, "bvec{size}"),
            Self::Matrix(size) => write!(f, "mat{size}"),
        }
    }
}

/// How much an expression may depend on. Each kind may use the kinds before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Constant,
    /// What a global's first value may use.
    Uniform,
    ReadOnly,
    LoopIndex,
    Writable,
}

/// A variable, or a part of one. A `#` in its path stands for an index of 0 or 1.
#[derive(Clone)]
pub(super) struct Variable {
    pub path: String,
    pub ty: Type,
    pub kind: Kind,
}

impl Variable {
    pub fn name(&self) -> &str {
        self.path.split(['.', '[']).next().unwrap_or_default()
    }
}

/// One with a result changes nothing. One without sets its first argument.
#[derive(Clone)]
pub(super) struct Function {
    pub name: &'static str,
    pub result: Option<Type>,
    pub parameters: Vec<Type>,
}

pub(super) struct Maker {
    pub random: Rng,
    pub is_vertex: bool,
    pub variables: Vec<Variable>,
    /// Where the innermost scope starts in `variables`.
    pub scope: usize,
    pub functions: Vec<Function>,
    /// What the expression that is being made may use.
    pub most: Kind,
    /// The result of the function that is being made, if it has one.
    pub result: Option<Type>,
    pub loops: usize,
}

const PRELUDE: &str = "\
#define HALF(x) \\
    ((x) * 0.5)
#define MEAN(a, b) HALF((a) + (b))
#define TWO (__VERSION__ / 50)
struct Light { highp vec4 colour; highp int kind; };
uniform highp float u_Exact;
uniform highp int u_Count;
uniform bool u_Flag;
uniform highp vec4 u_Tints[TWO + 1];
uniform highp mat3 u_Turn;
uniform Light u_Lights[2];
uniform sampler2D u_Pictures[2];
varying vec4 v_Colour;
varying vec2 v_Places[2];
";

impl Maker {
    pub fn new(random: Rng, is_vertex: bool) -> Self {
        let (variables, functions) = (Vec::new(), Vec::new());
        Self {
            random,
            is_vertex,
            variables,
            scope: 0,
            functions,
            most: Kind::Writable,
            result: None,
            loops: 0,
        }
    }

    pub fn pick<T: Clone>(&mut self, all: &[T]) -> T {
        all[self.random.usize(..all.len())].clone()
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.random.usize(..count) == 0
    }

    pub fn any_type(&mut self) -> Type {
        let size = self.random.usize(1..=4);
        let floats = Type::Float(size);
        self.pick(&[
            floats,
            floats,
            floats,
            Type::Float(1),
            Type::Int(size),
            Type::Bool(size),
            Type::Matrix(size.max(2)),
        ])
    }

    pub fn add(&mut self, path: impl Into<String>, ty: Type, kind: Kind) {
        self.variables.push(Variable { path: path.into(), ty, kind });
    }

    /// One of the variables that pass the test, with any index filled in.
    pub fn variable(&mut self, test: impl Fn(&Variable) -> bool) -> Option<Variable> {
        let passing: Vec<&Variable> =
            self.variables.iter().filter(|it| it.kind <= self.most && test(it)).collect();
        let mut chosen = (*self.random.choice(&passing)?).clone();
        if chosen.path.contains('#') {
            chosen.path = chosen.path.replace('#', &self.index());
        }
        Some(chosen)
    }

    /// A loop's index may run past the end, which WebGL makes safe.
    pub fn index(&mut self) -> String {
        let index = self.variable(|it| it.kind == Kind::LoopIndex && it.ty == Type::Int(1));
        index.map_or_else(|| self.pick(&["0", "1", "TWO - 1"]).into(), |it| it.path)
    }

    /// Makes something in a scope of its own.
    pub fn scoped(&mut self, make: impl FnOnce(&mut Self) -> String) -> String {
        let (variables, scope) = (self.variables.clone(), self.scope);
        self.scope = variables.len();
        let text = make(self);
        (self.variables, self.scope) = (variables, scope);
        text
    }

    pub fn shader(&mut self) -> String {
        let mut text = self.pick(&["", "", "#version 100\n", "// 着色器\n"]).to_owned();
        text +=
            &format!("precision {} float;\n{PRELUDE}", self.pick(&["lowp", "mediump", "highp"]));
        self.add("u_Tints[#]", Type::Float(4), Kind::Uniform);
        self.add("u_Turn", Type::Matrix(3), Kind::Uniform);
        self.add("u_Lights[#].colour", Type::Float(4), Kind::Uniform);
        self.add("u_Lights[#].kind", Type::Int(1), Kind::Uniform);
        self.add("u_Count", Type::Int(1), Kind::Uniform);
        self.add("u_Flag", Type::Bool(1), Kind::Uniform);
        if self.is_vertex {
            text += "attribute vec2 a_Position;\n";
            self.add("a_Position", Type::Float(2), Kind::ReadOnly);
            self.add("u_Tints[u_Count]", Type::Float(4), Kind::Uniform);
        }
        let varying = if self.is_vertex { Kind::Writable } else { Kind::ReadOnly };
        self.add("v_Colour", Type::Float(4), varying);
        self.add("v_Places[#]", Type::Float(2), varying);
        for _ in 0..self.random.usize(..4) {
            self.most = Kind::Uniform;
            text += &self.declaration(true);
        }
        self.most = Kind::Writable;
        for _ in 0..self.random.usize(..4) {
            text += &self.function();
        }
        text + &self.scoped(Self::main)
    }

    fn main(&mut self) -> String {
        self.add("result", Type::Float(4), Kind::Writable);
        let start = if self.is_vertex { "a_Position.xyyx * u_Tints[0]" } else { "v_Colour" };
        let mut text = format!("void main() {{\nvec4 result;\nresult += {start};\n");
        for _ in 0..self.random.usize(1..4) {
            text += &self.statements(2);
            text += &format!("result = MEAN(result.yzwx, {});\n", self.value(Type::Float(4), 3));
        }
        // Every variable that is still in scope leaves its mark on the picture.
        for Variable { path, ty, .. } in
            self.variables.iter().filter(|it| it.kind == Kind::Writable)
        {
            let path = path.replace('#', if self.random.bool() { "0" } else { "1" });
            let scale = if matches!(ty, Type::Int(_)) { "0.125" } else { "1.0" };
            let four = match ty {
                Type::Matrix(_) | Type::Float(4) | Type::Int(4) | Type::Bool(4) => {
                    format!("vec4({path})")
                }
                _ => format!("vec4({path}, result)"),
            };
            text += &format!("result = mix(result, {four} * {scale}, 0.25).yzwx;\n");
        }
        text + match (self.is_vertex, self.one_in(8)) {
            (true, _) => "v_Colour = result;\ngl_Position = vec4(a_Position, 0, 1);\n}\n",
            (false, true) => "gl_FragData[0] = 0.5 + 0.5 * result;\n}\n",
            (false, false) => "gl_FragColor = 0.5 + 0.5 * result;\n}\n",
        }
    }
}
