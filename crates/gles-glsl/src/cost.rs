//! How long a shader can run. WebGL's loops have constant bounds, so that is known beforehand.

use crate::shader::Shader;
use crate::tree::{ExprId, ExprKind, FunctionId, Loop, Statement, Tree};

impl Shader {
    /// About the most operations that one vertex or fragment takes, if no loop is left early.
    pub fn most_operations(&self) -> f64 {
        let mut count =
            Count { tree: &self.tree, functions: vec![None; self.tree.functions.len()] };
        count.statements(&self.tree.globals) + count.function(self.tree.main)
    }
}

struct Count<'a> {
    tree: &'a Tree,
    /// Each is counted once, or a function that calls another twice would double the work.
    functions: Vec<Option<f64>>,
}

impl Count<'_> {
    fn function(&mut self, id: FunctionId) -> f64 {
        let body = self.tree.functions[id].body.as_deref().unwrap_or_default();
        let count = self.functions[id].unwrap_or_else(|| self.statements(body));
        *self.functions[id].insert(count)
    }

    fn statements(&mut self, all: &[Statement]) -> f64 {
        all.iter().map(|statement| self.statement(statement)).sum()
    }

    fn statement(&mut self, statement: &Statement) -> f64 {
        match statement {
            Statement::Declare(_, Some(id))
            | Statement::Evaluate(id)
            | Statement::Return(Some(id), _) => self.expression(*id),
            Statement::Block(body) => self.statements(body),
            Statement::If(test, yes, no) => {
                self.expression(*test) + self.statements(yes).max(self.statements(no))
            }
            Statement::For(it) => turns(it) * (1.0 + self.statements(&it.body)),
            _ => 0.0,
        }
    }

    fn expression(&mut self, id: ExprId) -> f64 {
        let (mut count, mut pending) = (0.0, vec![id]);
        while let Some(id) = pending.pop() {
            let expr = &self.tree.expressions[id];
            count += match expr.kind {
                ExprKind::Constant(_) | ExprKind::Variable(_) => 0.0,
                ExprKind::Call(function) => 1.0 + self.function(function),
                _ => 1.0,
            };
            pending.extend(&expr.operands);
        }
        count
    }
}

/// A loop that heads away from its bound ends at once, or by an exit of its own.
fn turns(it: &Loop) -> f64 {
    let turns = ((it.bound - it.start) / it.step).ceil();
    if turns.is_finite() { turns.max(1.0) } else { 1.0 }
}

#[cfg(test)]
mod tests {
    use crate::{Options, Stage, compile};

    fn operations(functions: &str, body: &str) -> f64 {
        let text = format!(
            "precision highp float; {functions}
            void main() {{ float x = gl_FragCoord.x; {body} gl_FragColor = vec4(x); }}"
        );
        compile(&text, Stage::Fragment, &Options::default()).unwrap().most_operations()
    }

    #[test]
    fn loops_multiply_through_calls_and_constants() {
        let inner = "const int N = 1000;
            float f(float x) { for (int i = N; i > 0; i -= 2) x = sin(x); return x; }";
        let plain = operations("", "");
        assert_eq!(operations(inner, "x = f(x);") - plain, 2.0 + 500.0 * 3.0);
        let nested = operations(inner, "for (float t = 0.0; t < 1.0; t += 0.25) x = f(x);");
        assert_eq!(nested - plain, 4.0 * (3.0 + 500.0 * 3.0));
    }

    #[test]
    fn calls_that_double_are_counted_without_being_followed() {
        let mut functions = String::from("float f0(float x) { return sin(x); }");
        for n in 1..=60 {
            functions += &format!("float f{n}(float x) {{ return f{0}(f{0}(x)); }}", n - 1);
        }
        assert!(operations(&functions, "x = f60(x);") > 2_f64.powi(60));
    }
}
