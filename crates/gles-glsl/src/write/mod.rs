//! Writes the text that a driver gets.
//!
//! Only active code is written, with constants already worked out. Every name is replaced, so none
//! can be a keyword or a built-in of the target. Every variable has 32 bits and starts at zero.
//! The built-in variables, whose precision is fixed, are copied to and from ordinary ones.

mod expressions;
mod names;
mod samplers;
mod statements;
mod types;

pub(crate) use names::{field_name, interface_name};

use crate::options::Stage;
use crate::shader::Shader;
use crate::tree::{ExprKind, FunctionId, Storage, Tree, Variable, VariableId};
use crate::types::{Scalar, Type};
use std::collections::HashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// GLSL ES 1.00, for OpenGL ES and for WebGL.
    Es,
    /// GLSL 3.30, for desktop OpenGL's core profile.
    Core,
}

/// `BEST` is the highest precision that both stages have.
const ES_PRECISIONS: &str = "\
#ifdef GL_FRAGMENT_PRECISION_HIGH
#define BEST highp
#else
#define BEST mediump
#endif
precision BEST sampler2D;
precision BEST samplerCube;
";

struct Writer<'a> {
    tree: &'a Tree,
    target: Target,
    out: String,
    /// The structs that have been needed, which go before all else.
    structs: String,
    /// The functions of our own that have been needed, which go before the shader's.
    helpers: String,
    /// What is in `structs` and `helpers`, each with a number of its own.
    written: HashMap<String, usize>,
}

pub(crate) fn write(shader: &Shader, fragment: &Shader, target: Target) -> String {
    let tree = &shader.tree;
    let [out, structs, helpers] = Default::default();
    let mut writer = Writer { tree, target, out, structs, helpers, written: HashMap::new() };
    let mut read_by_fragment = HashMap::new();
    for (id, variable) in fragment.tree.variables.iter().enumerate().filter(|it| it.1.is_active) {
        if matches!(variable.storage, Storage::Uniform | Storage::Varying) {
            read_by_fragment.insert(interface_name(variable), id);
        }
    }
    let (mut head, mut before, mut after) = (String::new(), String::new(), String::new());
    for (id, variable) in tree.variables.iter().enumerate() {
        let is_shared = matches!(variable.storage, Storage::Uniform | Storage::Varying)
            && read_by_fragment.contains_key(&*interface_name(variable));
        if variable.is_active || is_shared && variable.storage == Storage::Varying {
            head += &writer.global(id, shader.stage, is_shared);
            writer.connect(id, shader.stage, &mut before, &mut after);
        }
    }
    for id in (0..tree.functions.len()).filter(|&id| tree.functions[id].is_active) {
        let heading = writer.heading(id);
        head += &format!("{heading};\n");
        writer.function(id, &heading);
    }
    writer.out += &format!("void main() {{\n{before}");
    writer.statements(&tree.globals);
    let Writer { out, structs, helpers, .. } = writer;
    let (preamble, main) = (preamble(shader, target), names::function_name(tree, tree.main));
    format!("{preamble}{structs}{head}{helpers}{out}{main}();\n{after}}}\n")
}

fn preamble(shader: &Shader, target: Target) -> String {
    let has_derivatives =
        shader.tree.expressions.iter().any(|expr| matches!(expr.kind, ExprKind::Derivative(_)));
    let extension =
        if has_derivatives { "#extension GL_OES_standard_derivatives : enable\n" } else { "" };
    match (target, shader.stage) {
        (Target::Core, Stage::Fragment) if shader.writes_colour() => {
            "#version 330 core\nout vec4 colour;\n".into()
        }
        // Mesa's cache goes by the text alone, so the two stages must never have the same.
        (Target::Core, stage) => format!("#version 330 core\n// {stage:?}\n"),
        (Target::Es, Stage::Vertex) => format!("#version 100\n{ES_PRECISIONS}"),
        (Target::Es, Stage::Fragment) => format!(
            "#version 100\n{extension}{ES_PRECISIONS}precision BEST float;\nprecision BEST int;\n"
        ),
    }
}

impl Writer<'_> {
    /// The declaration of a variable that lies outside the functions, or else nothing.
    /// `is_shared` says that the fragment shader has this uniform or varying too.
    fn global(&mut self, id: VariableId, stage: Stage, is_shared: bool) -> String {
        let Variable { name, ty, storage, is_invariant, .. } = &self.tree.variables[id];
        let is_es = self.target == Target::Es;
        let has_precision = ty.base.scalar().is_some_and(|it| it != Scalar::Bool);
        let qualifier = match storage {
            Storage::Attribute if is_es => "attribute ",
            Storage::Attribute => "in ",
            Storage::Uniform if is_es && is_shared && has_precision => "uniform BEST ",
            Storage::Uniform => "uniform ",
            Storage::Varying if !is_shared => "",
            Storage::Varying if is_es => "varying ",
            Storage::Varying if stage == Stage::Vertex => "out ",
            Storage::Varying => "in ",
            Storage::Global | Storage::BuiltInInput | Storage::BuiltInOutput => "",
            _ => return String::new(),
        };
        let declaration = self.declaration(*ty, &names::variable_name(self.tree, id));
        match storage {
            Storage::Varying if *is_invariant && is_shared => {
                format!("invariant {qualifier}{declaration};\n")
            }
            Storage::BuiltInOutput if *is_invariant && stage == Stage::Vertex => {
                format!("invariant {name};\n{declaration};\n")
            }
            _ => format!("{qualifier}{declaration};\n"),
        }
    }

    /// What has to be done for a variable before the shader's `main` and after it.
    fn connect(&mut self, id: VariableId, stage: Stage, before: &mut String, after: &mut String) {
        let Variable { name, ty, storage, .. } = &self.tree.variables[id];
        let own = names::variable_name(self.tree, id);
        match storage {
            Storage::BuiltInInput if name == "gl_DepthRange" => {
                let ty = self.type_name(ty.base);
                *before += &format!("{own} = {ty}({name}.near, {name}.far, {name}.diff);\n");
            }
            Storage::BuiltInInput => *before += &format!("{own} = {name};\n"),
            Storage::Varying if stage == Stage::Vertex => *before += &self.zeroing(*ty, &own),
            Storage::BuiltInOutput => {
                *before += &self.zeroing(*ty, &own);
                let output = match (stage, self.target) {
                    (Stage::Vertex, _) => name,
                    (Stage::Fragment, Target::Es) => "gl_FragColor",
                    (Stage::Fragment, Target::Core) => "colour",
                };
                *after += &format!("{output} = {own}{};\n", ty.array.map_or("", |_| "[0]"));
            }
            _ => {}
        }
    }

    fn heading(&mut self, id: FunctionId) -> String {
        let (tree, mut parameters) = (self.tree, Vec::new());
        for &parameter in &tree.functions[id].parameters {
            let Variable { ty, storage, .. } = tree.variables[parameter];
            parameters.push(self.parameter(storage, ty, &names::variable_name(tree, parameter)));
        }
        let result = self.type_name(tree.functions[id].result.base);
        format!("{result} {}({})", names::function_name(tree, id), parameters.join(", "))
    }

    fn parameter(&mut self, storage: Storage, ty: Type, name: &str) -> String {
        let direction = if storage.is_output() { storage.keyword() } else { "in" };
        format!("{direction} {}", self.declaration(ty, name))
    }

    /// The number of a struct or a helper, and whether it is still to be written.
    fn claim(&mut self, key: String) -> (usize, bool) {
        let next = self.written.len();
        let number = *self.written.entry(key).or_insert(next);
        (number, number == next)
    }
}
