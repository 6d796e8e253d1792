//! Makes up declarations, statements and functions.

use super::maker::{Function, Kind, Maker, Type, Variable};

/// Most of these mean something in another version of GLSL, and are free in this one.
const VARIABLES: &str = "a b i _x colour texture smooth centroid layout uint sample buffer case \
    patch filter mat2x3 precise shared transpose common active";
const FUNCTIONS: [&str; 5] = ["shade", "round", "inverse", "trunc", "textureLod"];

impl Maker {
    /// A name that is new to the innermost scope. What it hides is forgotten until that ends.
    fn name(&mut self) -> String {
        let is_free =
            |name: &&str| self.variables[self.scope..].iter().all(|it| it.name() != *name);
        let free: Vec<&str> = VARIABLES.split(' ').filter(is_free).collect();
        let name =
            self.random.choice(free).map_or(format!("v{}", self.variables.len()), str::to_owned);
        self.scope -= self.variables.extract_if(.., |it| it.name() == name).count();
        name
    }

    pub(super) fn declaration(&mut self, is_global: bool) -> String {
        let (ty, form, most) = (self.any_type(), self.random.usize(..8), self.most);
        let precision =
            if matches!(ty, Type::Bool(_)) { "" } else { self.pick(&["", "", "lowp ", "highp "]) };
        self.most = if form == 0 { Kind::Constant } else { most };
        let value = self.value(ty, 2);
        self.most = most;
        let name = self.name();
        // A global that is never changed may stand in the first value of a later one.
        let kind = if is_global && self.random.bool() { Kind::Uniform } else { Kind::Writable };
        let (text, path) = match form {
            0 => (format!("const {precision}{ty} {name} = {value};"), name),
            1 => (format!("{precision}{ty} {name};"), name),
            2 => (format!("{precision}{ty} {name}[2];"), format!("{name}[#]")),
            3 => (format!("struct {{ int n; {ty} m[2]; }} {name}[2];"), format!("{name}[#].m[#]")),
            4 if !is_global => {
                let id = self.random.u32(..);
                (
                    format!(
                        "struct S{id} {{ bool on; {ty} m; }}; S{id} {name} = S{id}(true, {value});"
                    ),
                    format!("{name}.m"),
                )
            }
            _ => (format!("{precision}{ty} {name} = {value};"), name),
        };
        self.add(path, ty, if form == 0 { Kind::Constant } else { kind });
        text + "\n"
    }

    pub(super) fn statements(&mut self, depth: usize) -> String {
        (0..self.random.usize(1..4)).map(|_| self.statement(depth)).collect()
    }

    fn block(&mut self, depth: usize) -> String {
        self.scoped(|it| format!("{{\n{}}}\n", it.statements(depth)))
    }

    fn statement(&mut self, depth: usize) -> String {
        match self.random.usize(..if depth == 0 { 9 } else { 15 }) {
            0..3 => self.declaration(false),
            3..7 => self.assignment(),
            7 => self.procedure_call(),
            8 => self.jump(),
            9 => format!("if ({}) {}", self.value(Type::Bool(1), 2), self.block(depth - 1)),
            10 => {
                let condition = self.value(Type::Bool(1), 2);
                format!("if ({condition}) {}else {}", self.block(depth - 1), self.block(depth - 1))
            }
            11 => {
                let condition = self.pick(&[
                    "defined(GL_ES) && __LINE__ > 9",
                    "TWO * 3 % 4 == 2",
                    "0",
                    "defined NOTHING",
                ]);
                let skipped = "/* 注释 */\n#if 0\n不编译 'this' while\n#endif\n";
                format!(
                    "#if {condition}\n{}#else\n{skipped}{}#endif\n",
                    self.block(depth - 1),
                    self.block(depth - 1)
                )
            }
            _ => self.scoped(|it| it.for_loop(depth - 1)),
        }
    }

    fn assignment(&mut self) -> String {
        let Some(Variable { ty, .. }) = self.variable(|it| it.kind == Kind::Writable) else {
            return self.declaration(false);
        };
        let ty = match ty {
            Type::Float(size) => Type::Float(self.random.usize(1..=size)),
            other => other,
        };
        let target = self.part(ty, true).expect("the variable above would do");
        let value = self.value(ty, 3);
        match (ty, self.random.usize(..6)) {
            (Type::Float(_), 0) => format!("{target} *= {value};\n"),
            (Type::Float(_) | Type::Matrix(_), 1) => {
                format!("{target} += {value}; {target} /= 2.0;\n")
            }
            (Type::Float(_), 2) => format!("{target}++, {target} *= 0.5;\n"),
            (Type::Int(_), 0) => format!("{target} -= {value}; --{target}; {target} /= 3;\n"),
            (_, 3) => {
                format!("{} && ({target} = {value}) != {ty}(9);\n", self.value(Type::Bool(1), 1))
            }
            _ => format!("{target} = {value};\n"),
        }
    }

    fn procedure_call(&mut self) -> String {
        let procedure =
            self.functions.iter().rfind(|it| it.result.is_none() && self.result.is_none());
        let Some(Function { name, parameters, .. }) = procedure.cloned() else {
            return self.assignment();
        };
        let Some(target) = self.part(parameters[0], true) else { return self.assignment() };
        let rest: String =
            parameters[1..].iter().map(|&ty| format!(", {}", self.value(ty, 1))).collect();
        format!("{name}({target}{rest});\n")
    }

    fn jump(&mut self) -> String {
        let jump = match self.result {
            _ if self.loops > 0 && self.random.bool() => self.pick(&["break", "continue"]).into(),
            Some(ty) => format!("return {}", self.value(ty, 1)),
            None if self.is_vertex => return self.assignment(),
            None => return "if (gl_FragCoord.x + gl_FragCoord.y < 5.5) discard;\n".into(),
        };
        format!("if ({}) {jump};\n", self.value(Type::Bool(1), 2))
    }

    fn for_loop(&mut self, depth: usize) -> String {
        let (ty, header) = self.pick(&[
            (Type::Int(1), "int @ = 0; @ < TWO; @++"),
            (Type::Int(1), "int @ = 0; @ <= 2; ++@"),
            (Type::Int(1), "int @ = 1; @ >= 0; @--"),
            (Type::Int(1), "int @ = 4; @ != 0; @ -= 2"),
            (Type::Float(1), "float @ = -1.0; @ < 1.0; @ += 0.75"),
        ]);
        let name = self.name();
        self.add(&name, ty, Kind::LoopIndex);
        self.loops += 1;
        let body = self.statements(depth) + &self.assignment();
        self.loops -= 1;
        format!("for ({}) {{\n{body}}}\n", header.replace('@', &name))
    }

    pub(super) fn function(&mut self) -> String {
        let result = (!self.one_in(3)).then(|| self.any_type());
        let parameters: Vec<Type> = (0..self.random.usize(1..4)).map(|_| self.any_type()).collect();
        let function = Function { name: self.pick(&FUNCTIONS), result, parameters };
        if self
            .functions
            .iter()
            .any(|it| it.name == function.name && it.parameters == function.parameters)
        {
            return String::new();
        }
        self.result = result;
        let text = self.scoped(|it| it.definition(&function));
        self.result = None;
        self.functions.push(function);
        text
    }

    fn definition(&mut self, function: &Function) -> String {
        // The order in which operands are worked out is the driver's choice, so a function that
        // stands in an expression changes no global.
        for variable in self.variables.iter_mut().filter(|_| function.result.is_some()) {
            variable.kind = variable.kind.min(Kind::ReadOnly);
        }
        let mut parameters = Vec::new();
        for &ty in &function.parameters {
            let is_output = function.result.is_none() && parameters.is_empty();
            let qualifier =
                self.pick(if is_output { &["out ", "inout "][..] } else { &["", "in ", "const "] });
            let name = self.name();
            self.add(
                &name,
                ty,
                if qualifier == "const " { Kind::ReadOnly } else { Kind::Writable },
            );
            parameters.push(format!("{qualifier}{ty} {name}"));
        }
        let result = function.result.map_or("void".into(), |ty| ty.to_string());
        let heading = format!("{result} {}({})", function.name, parameters.join(", "));
        let prototype = if self.one_in(4) { format!("{heading};\n") } else { String::new() };
        let body = self.statements(1);
        let end = match function.result {
            Some(ty) => format!("return {};\n", self.value(ty, 3)),
            None => self.assignment(),
        };
        format!("{prototype}{heading} {{\n{body}{end}}}\n")
    }
}
