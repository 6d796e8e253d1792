//! The built-in variables, and the forms of the built-in functions.

use super::scope_stack::Meaning;
use super::{Checker, Name};
use crate::op::BuiltIn;
use crate::options::Stage::{self, Fragment, Vertex};
use crate::problem::Cause;
use crate::span::Span;
use crate::tree::{Field, Storage, Struct, Variable};
use crate::types::{Base, Scalar, Type};

const VEC2: Type = Type::vector(Scalar::Float, 2);
const VEC4: Type = Type::vector(Scalar::Float, 4);

const VARIABLES: [(&str, Stage, Storage, Type); 7] = [
    ("gl_Position", Vertex, Storage::BuiltInOutput, VEC4),
    ("gl_PointSize", Vertex, Storage::BuiltInOutput, Type::FLOAT),
    ("gl_FragCoord", Fragment, Storage::BuiltInInput, VEC4),
    ("gl_FrontFacing", Fragment, Storage::BuiltInInput, Type::BOOL),
    ("gl_PointCoord", Fragment, Storage::BuiltInInput, VEC2),
    ("gl_FragColor", Fragment, Storage::BuiltInOutput, VEC4),
    ("gl_FragData", Fragment, Storage::BuiltInOutput, Type { array: Some(1), ..VEC4 }),
];

pub(super) fn stage_of_variable(name: &str) -> Option<Stage> {
    VARIABLES.iter().find(|entry| entry.0 == name).map(|entry| entry.1)
}

impl Checker<'_> {
    pub(super) fn declare_built_ins(&mut self) {
        for (name, stage, storage, ty) in VARIABLES {
            if stage == self.stage {
                self.declare_built_in(name, storage, ty, None);
            }
        }
        let field = |name: &str, offset| Field { name: name.into(), ty: Type::FLOAT, offset };
        let fields = vec![field("near", 0), field("far", 1), field("diff", 2)];
        self.fields.extend(fields.iter().map(|it| (format!("0.{}", it.name), it.offset)));
        self.tree.structs.push(Struct {
            name: "gl_DepthRangeParameters".into(),
            fields,
            size: 3,
            depth: 1,
            has_array: false,
            has_sampler: false,
            fingerprint: 0,
            precisions: 0,
        });
        self.declare_built_in(
            "gl_DepthRange",
            Storage::BuiltInInput,
            Type::of(Base::Struct(0)),
            None,
        );
        let limits = self.options.limits;
        for (name, value) in [
            ("gl_MaxVertexAttribs", limits.vertex_attribs),
            ("gl_MaxVertexUniformVectors", limits.vertex_uniform_vectors),
            ("gl_MaxVaryingVectors", limits.varying_vectors),
            ("gl_MaxVertexTextureImageUnits", limits.vertex_texture_units),
            ("gl_MaxCombinedTextureImageUnits", limits.combined_texture_units),
            ("gl_MaxTextureImageUnits", limits.fragment_texture_units),
            ("gl_MaxFragmentUniformVectors", limits.fragment_uniform_vectors),
            ("gl_MaxDrawBuffers", 1),
        ] {
            self.declare_built_in(name, Storage::Const, Type::INT, Some(value));
        }
    }

    fn declare_built_in(&mut self, text: &str, storage: Storage, ty: Type, value: Option<u32>) {
        let name = Name { text, span: Span::default() };
        self.scopes.add(name, Meaning::Variable(self.tree.variables.len()));
        let constant = value.map(|value| [f64::from(value)].into());
        self.tree
            .variables
            .push(Variable { constant, ..Variable::new(text, name.span, ty, storage) });
    }

    /// Why a built-in function, called with this many arguments, can't be had here.
    pub(super) fn unavailable(&self, name: Name, function: BuiltIn, count: usize) -> Option<Cause> {
        let only = |stage| {
            (self.stage != stage).then(|| Cause::OtherStage { name: name.text.into(), stage })
        };
        match function {
            BuiltIn::Math(_) => None,
            BuiltIn::Texture(lookup) if lookup.has_level => only(Vertex),
            BuiltIn::Texture(_) if count == 3 && self.stage == Vertex => Some(Cause::OtherStage {
                name: format!("{}(…, bias)", name.text),
                stage: Fragment,
            }),
            BuiltIn::Texture(_) => None,
            BuiltIn::Derivative(_) => only(Fragment).or_else(|| {
                let before = self.derivatives.partition_point(|it| it.0 < name.span.start);
                let name = name.text.into();
                match self.derivatives[..before].last() {
                    Some((_, true)) => None,
                    _ if self.options.derivatives => Some(Cause::DerivativesUndeclared { name }),
                    _ => Some(Cause::DerivativesOff { name }),
                }
            }),
        }
    }
}

/// The type that a letter of a form stands for, when the form's capitals have this size.
fn type_of(letter: u8, size: u8) -> Option<Type> {
    Some(match letter {
        b'V' | b'I' | b'B' | b'M' if size == 1 => return None,
        b'T' | b'V' => Type::vector(Scalar::Float, size),
        b'I' => Type::vector(Scalar::Int, size),
        b'B' => Type::vector(Scalar::Bool, size),
        b'M' => Type::of(Base::Matrix(size)),
        b'f' => Type::FLOAT,
        b'b' => Type::BOOL,
        b's' => Type::of(Base::Sampler2D),
        b'c' => Type::of(Base::SamplerCube),
        digit => Type::vector(Scalar::Float, digit - b'0'),
    })
}

/// The result of the form that takes these types.
pub(super) fn result_of(forms: &str, types: &[Type]) -> Option<Type> {
    for form in forms.split(' ').map(str::as_bytes).filter(|form| form.len() == types.len() + 1) {
        for size in 1..=4 {
            if form[1..].iter().zip(types).all(|(&letter, &ty)| type_of(letter, size) == Some(ty)) {
                return type_of(form[0], size);
            }
        }
    }
    None
}

/// The forms as a reader would write them, one to a line, at the size nearest to what was given.
pub(super) fn describe(name: &str, forms: &str, given: &[Type]) -> String {
    let widest = given.iter().map(|ty| ty.element().map_or(1, |it| it.1)).max().unwrap_or(1);
    let mut lines: Vec<String> = Vec::new();
    for size in [widest.min(4) as u8, 1, 2] {
        for form in forms.split(' ') {
            let names: Option<Vec<&str>> = form
                .bytes()
                .skip(1)
                .map(|letter| Some(type_of(letter, size)?.base.name()))
                .collect();
            let line = names.map(|names| format!("{name}({})", names.join(", ")));
            lines.extend(line.filter(|line| !lines.contains(line)));
        }
        if !lines.is_empty() {
            break;
        }
    }
    lines.join("\n")
}
