//! What WebGL refuses though native drivers compile it: most loops and indices (GLSL ES 1.00,
//! appendix A). Macros are not expanded, so code in doubt is let through.

use super::source::{Source, Token, is_word};
use super::text::{MAX_NAME_LENGTH, is_reserved};
use crate::constants::VERTEX_SHADER;
use crate::explain::Checked;
use std::collections::BTreeMap;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Constant,
    LoopIndex,
    Uniform,
    Variable,
}

/// What is wrong, and what to write instead.
type Verdict = Result<(), (String, String)>;

/// Checks code that the driver has compiled, and so is well formed.
pub(crate) fn check_grammar(source: &Source) -> Checked {
    let tokens: Vec<&Token> = source.tokens.iter().filter(|t| !t.is_conditional).collect();
    let words = tokens.iter().map(|token| &*token.text).collect();
    let mut walk = Walk { words, is_vertex: source.kind == VERTEX_SHADER, ..Walk::default() };
    for (at, token) in tokens.iter().enumerate() {
        walk.read(at).map_err(|(message, help)| source.error(token.line, message).help(help))?;
    }
    Ok(())
}

#[derive(Default)]
struct Walk<'a> {
    words: Vec<&'a str>,
    is_vertex: bool,
    /// The variables in scope: each name's kinds, innermost last, and the names in order.
    kinds: BTreeMap<&'a str, Vec<Kind>>,
    declared: Vec<&'a str>,
    /// For each open brace, and each open loop with its depth in braces, where its names begin.
    blocks: Vec<usize>,
    loops: Vec<(usize, usize)>,
    parens: usize,
    /// Where the parameters begin, while a function's header is being read.
    parameters: Option<usize>,
    /// The index of the `for` whose header is being read.
    header: Option<&'a str>,
    /// This statement's `const` or `uniform`, and whether it has begun to declare names.
    qualifier: Option<Kind>,
    is_declaring: bool,
    /// The variable last named, and the one that each open bracket indexes.
    root: &'a str,
    indexed: Vec<&'a str>,
}

impl<'a> Walk<'a> {
    fn word(&self, at: usize) -> &'a str {
        self.words.get(at).unwrap_or(&"")
    }

    fn kind(&self, name: &str) -> Option<Kind> {
        self.kinds.get(name)?.last().copied()
    }

    fn forget_from(&mut self, first: usize) {
        for name in self.declared.drain(first.min(self.declared.len())..) {
            self.kinds.entry(name).or_default().pop();
        }
    }

    fn read(&mut self, at: usize) -> Verdict {
        let (word, before) = (self.word(at), self.word(at.wrapping_sub(1)));
        let is_number = |word: &str| word.starts_with(|c: char| c.is_ascii_digit());
        match word {
            "while" | "do" => {
                let help = "use for (int i = 0; i < 100; i++), and leave it early with break";
                return Err((format!("WebGL 1 has no {word} loops"), help.into()));
            }
            "for" => return self.begin_loop(at),
            "const" if self.parens == 0 => self.qualifier = Some(Kind::Constant),
            "uniform" => self.qualifier = Some(Kind::Uniform),
            "(" => {
                if self.blocks.is_empty() && !self.is_declaring {
                    self.parameters.get_or_insert(self.declared.len());
                }
                self.parens += 1;
            }
            ")" => {
                self.parens = self.parens.saturating_sub(1);
                self.header.take_if(|_| self.parens == 0);
            }
            "{" => {
                self.blocks.push(self.parameters.take().unwrap_or(self.declared.len()));
                (self.qualifier, self.is_declaring) = (None, false);
            }
            "}" | ";" if self.parens == 0 => {
                let scope = if word == "}" { self.blocks.pop() } else { self.parameters.take() };
                self.forget_from(scope.unwrap_or(usize::MAX));
                self.end_statement(at);
            }
            "[" => self.indexed.push(self.root),
            "]" => self.root = self.indexed.pop().unwrap_or_default(),
            _ if word.ends_with(['f', 'F'])
                && !word.contains(['x', 'X'])
                && (is_number(word)
                    || before == "." && is_number(self.word(at.wrapping_sub(2)))) =>
            {
                return Err(("GLSL ES 1.00 has no f after a number".into(), "write 0.5".into()));
            }
            _ if before == "." || is_number(word) || !word.starts_with(is_word) => {}
            _ if is_reserved(word) || word.len() > MAX_NAME_LENGTH => {
                let help = "rename it: no webgl_ at the start, and at most 256 characters";
                return Err(("WebGL doesn't allow this name".into(), help.into()));
            }
            _ if is_type(before) && self.word(at + 1) != "(" => self.declare(word, before),
            _ if before == "," && self.is_declaring && self.parens == 0 => self.declare(word, ""),
            _ => return self.check_use(at),
        }
        Ok(())
    }

    fn declare(&mut self, name: &'a str, ty: &str) {
        let kind = match self.qualifier {
            _ if self.header.is_some() => Kind::LoopIndex,
            // No shader may index samplers freely.
            Some(kind) if !ty.starts_with("sampler") => kind,
            _ => Kind::Variable,
        };
        self.kinds.entry(name).or_default().push(kind);
        self.declared.push(name);
        self.is_declaring |= self.parens == 0;
    }

    fn begin_loop(&mut self, at: usize) -> Verdict {
        let start = self.words.get(at + 2..).unwrap_or_default();
        let equals = start.iter().position(|word| ["=", ";"].contains(word)).unwrap_or(0);
        let [_, .., index] = start[..equals] else {
            let help = "write for (int i = 0; i < 10; i++)";
            return Err(("a for loop must declare its own index".into(), help.into()));
        };
        self.header = Some(index);
        self.loops.push((self.blocks.len(), self.declared.len()));
        Ok(())
    }

    /// The end of a statement is also the end of the loops whose body it is.
    fn end_statement(&mut self, at: usize) {
        (self.qualifier, self.is_declaring) = (None, false);
        let (depth, goes_on) = (self.blocks.len(), self.word(at + 1) == "else");
        while let Some((_, first)) = self.loops.pop_if(|open| open.0 >= depth && !goes_on) {
            self.forget_from(first);
        }
    }

    fn check_use(&mut self, at: usize) -> Verdict {
        let word = self.word(at);
        self.root = word;
        let Some(kind) = self.kind(word) else { return Ok(()) };
        if let Some(index) = self.header.filter(|index| *index != word && kind != Kind::Constant) {
            let help = format!("loop to a constant, and add if ({index} >= {word}) break;");
            return Err((format!("a loop can't depend on {word} in WebGL 1"), help));
        }
        let is_assigned = matches!(
            [1, 2, 3].map(|ahead| self.word(at + ahead)),
            ["+" | "-" | "*" | "/", "=", _] | ["+", "+", ";"] | ["-", "-", ";"]
        ) || self.word(at + 1) == "=" && self.word(at + 2) != "=";
        if kind == Kind::LoopIndex && self.header.is_none() && is_assigned {
            let help = "change a copy of it, or the loop's step";
            return Err((format!("a loop's body can't change {word} in WebGL 1"), help.into()));
        }
        // Anything may index a vertex shader's uniforms. An unknown name is a struct.
        let is_free =
            |array| self.is_vertex && matches!(self.kind(array), Some(Kind::Uniform) | None);
        match self.indexed.last().filter(|array| !is_free(array)) {
            Some(array) if matches!(kind, Kind::Uniform | Kind::Variable) => Err((
                format!("{word} can't index {array} in WebGL 1"),
                format!(
                    "index with a constant, or loop over {array} and compare its index with {word}"
                ),
            )),
            _ => Ok(()),
        }
    }
}

fn is_type(word: &str) -> bool {
    let family = word.strip_suffix(['2', '3', '4']);
    matches!(word, "float" | "int" | "bool" | "sampler2D" | "samplerCube")
        || matches!(family, Some("vec" | "ivec" | "bvec" | "mat"))
}
