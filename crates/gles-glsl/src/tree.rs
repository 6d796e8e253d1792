//! A checked shader. Its parts refer to one another by their numbers in the lists of [`Tree`].

use crate::evaluate::Operation;
use crate::op::{Derivative, Lookup, Op};
use crate::span::Span;
use crate::types::{Base, Precision, Type};
use std::rc::Rc;

pub(crate) type ExprId = usize;
pub(crate) type VariableId = usize;
pub(crate) type FunctionId = usize;

#[derive(Debug, Default)]
pub(crate) struct Tree {
    pub expressions: Vec<Expr>,
    pub variables: Vec<Variable>,
    pub functions: Vec<Function>,
    pub structs: Vec<Struct>,
    /// The declarations of the plain global variables, which run before `main`.
    pub globals: Vec<Statement>,
    pub main: FunctionId,
}

#[derive(Clone, Debug)]
pub(crate) struct Expr {
    pub kind: ExprKind,
    pub operands: Vec<ExprId>,
    pub ty: Type,
    pub span: Span,
    pub height: u16,
    /// It assigns, or calls a function of the shader's own.
    pub has_effects: bool,
    /// It is made of constants and loop indices, so WebGL takes it as an index.
    pub is_fixed: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum ExprKind {
    Constant(Rc<[f64]>),
    Variable(VariableId),
    Apply(Op),
    /// The components that it takes. Its type says how many of them count.
    Swizzle([u8; 4]),
    Field(usize),
    Index,
    And,
    Or,
    Select,
    Sequence,
    /// `=`, or with an operator `+=` and the like.
    Assign(Option<Op>),
    /// `++` or `--`.
    Step {
        op: Op,
        is_postfix: bool,
    },
    Call(FunctionId),
    Texture(Lookup),
    Derivative(Derivative),
}

#[derive(Debug)]
pub(crate) enum Statement {
    /// With no value, the variable starts at zero.
    Declare(VariableId, Option<ExprId>),
    Evaluate(ExprId),
    Block(Vec<Statement>),
    If(ExprId, Vec<Statement>, Vec<Statement>),
    For(Box<Loop>),
    Return(Option<ExprId>, Span),
    Discard(Span),
    Break,
    Continue,
}

/// `for (index = start; index comparison bound; index += step)`, which is WebGL's only loop.
#[derive(Debug)]
pub(crate) struct Loop {
    pub index: VariableId,
    pub start: f64,
    pub comparison: Op,
    pub bound: f64,
    pub step: f64,
    pub body: Vec<Statement>,
    /// What stands between the parentheses.
    pub span: Span,
    /// The body has a `break`, a `return` or a `discard`.
    pub has_exit: bool,
    pub has_call: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Storage {
    Local,
    Global,
    Const,
    LoopIndex,
    Attribute,
    Uniform,
    Varying,
    In,
    ConstIn,
    Out,
    InOut,
    /// Such as `gl_FragCoord`.
    BuiltInInput,
    /// Such as `gl_Position`.
    BuiltInOutput,
}

impl Storage {
    /// Whether a parameter's value goes back to the caller.
    pub fn is_output(self) -> bool {
        matches!(self, Self::Out | Self::InOut)
    }

    pub fn keyword(self) -> &'static str {
        match self {
            Self::Const | Self::ConstIn => "const",
            Self::Attribute => "attribute",
            Self::Uniform => "uniform",
            Self::Varying => "varying",
            Self::In => "in",
            Self::Out => "out",
            Self::InOut => "inout",
            _ => "",
        }
    }
}

#[derive(Debug)]
pub(crate) struct Variable {
    pub name: String,
    pub ty: Type,
    pub storage: Storage,
    pub precision: Option<Precision>,
    pub span: Span,
    pub constant: Option<Rc<[f64]>>,
    pub is_invariant: bool,
    /// Where it is first named, even if in dead code. The specification calls this static use.
    pub first_use: Option<Span>,
    pub is_assigned: bool,
    /// It is named in code that is left once dead code has gone.
    pub is_active: bool,
}

impl Variable {
    pub fn new(name: &str, span: Span, ty: Type, storage: Storage) -> Self {
        Self {
            name: name.to_owned(),
            ty,
            storage,
            precision: None,
            span,
            constant: None,
            is_invariant: false,
            first_use: None,
            is_assigned: false,
            is_active: false,
        }
    }
}

#[derive(Debug)]
pub(crate) struct Function {
    pub name: String,
    pub result: Type,
    pub parameters: Vec<VariableId>,
    pub body: Option<Vec<Statement>>,
    pub span: Span,
    pub has_prototype: bool,
    pub calls: Vec<(FunctionId, Span)>,
    pub is_active: bool,
}

#[derive(Debug)]
pub(crate) struct Struct {
    pub name: String,
    pub fields: Vec<Field>,
    pub size: usize,
    pub depth: usize,
    pub has_array: bool,
    pub has_sampler: bool,
    /// Of its name and its fields' names and types. It is the same in both shaders of a program.
    pub fingerprint: u64,
    /// Of its fields' precisions.
    pub precisions: u64,
}

#[derive(Debug)]
pub(crate) struct Field {
    pub name: String,
    pub ty: Type,
    /// How many numbers come before it.
    pub offset: usize,
}

impl Tree {
    pub fn struct_of(&self, ty: Type) -> Option<&Struct> {
        if let Base::Struct(id) = ty.base { Some(&self.structs[id as usize]) } else { None }
    }

    pub fn fields(&self, ty: Type) -> &[Field] {
        self.struct_of(ty).map_or(&[], |it| &it.fields)
    }

    /// How many numbers a value holds.
    pub fn size(&self, ty: Type) -> usize {
        self.struct_of(ty).map_or(ty.base.components(), |it| it.size).saturating_mul(ty.count())
    }

    pub fn has_array(&self, ty: Type) -> bool {
        ty.array.is_some() || self.struct_of(ty).is_some_and(|it| it.has_array)
    }

    pub fn has_sampler(&self, ty: Type) -> bool {
        ty.base.is_sampler() || self.struct_of(ty).is_some_and(|it| it.has_sampler)
    }

    pub fn type_name(&self, ty: Type) -> String {
        let name = self.struct_of(ty).map(|it| &*it.name).filter(|name| !name.is_empty());
        let name = name.unwrap_or(ty.base.name());
        ty.array.map_or_else(|| name.to_owned(), |length| format!("{name}[{length}]"))
    }

    /// Equal for types that match between two shaders.
    pub fn fingerprint(&self, ty: Type) -> u64 {
        let inner = self.struct_of(ty).map_or(0, |it| it.fingerprint);
        hash(inner, self.type_name(ty).as_bytes())
    }

    pub fn constant(&self, id: ExprId) -> Option<&[f64]> {
        if let ExprKind::Constant(value) = &self.expressions[id].kind { Some(value) } else { None }
    }

    pub fn operation(&self, op: Op, result: Type, operands: &[ExprId]) -> Operation {
        let operands = operands.iter().map(|&id| self.expressions[id].ty.base).collect();
        Operation { op, result: result.base, operands }
    }

    /// The variable that an expression is, or is a part of.
    pub fn root(&self, id: ExprId) -> Option<VariableId> {
        let expr = &self.expressions[id];
        match expr.kind {
            ExprKind::Variable(variable) => Some(variable),
            ExprKind::Swizzle(_) | ExprKind::Field(_) | ExprKind::Index => {
                self.root(expr.operands[0])
            }
            _ => None,
        }
    }

    /// The first expression within `id`, itself included, that passes the test.
    pub fn find(&self, id: ExprId, test: &dyn Fn(&Expr) -> bool) -> Option<&Expr> {
        let mut pending = vec![id];
        while let Some(id) = pending.pop() {
            let expr = &self.expressions[id];
            if test(expr) {
                return Some(expr);
            }
            pending.extend(expr.operands.iter().rev());
        }
        None
    }

    pub fn built_in(&self, name: &str) -> Option<&Variable> {
        let mut built_ins = self.variables.iter().take_while(|it| it.name.starts_with("gl_"));
        built_ins.find(|variable| variable.name == name)
    }
}

/// Mixes bytes into a hash. The result is the same in every run.
pub(crate) fn hash(seed: u64, bytes: &[u8]) -> u64 {
    use std::hash::{DefaultHasher, Hasher};
    let mut hasher = DefaultHasher::new();
    hasher.write_u64(seed);
    hasher.write(bytes);
    hasher.finish()
}
