//! What WebGL refuses in a shader though native drivers compile it (WebGL 1.0, sections 4.3 and
//! 6.20; GLSL ES 1.00, appendix A). Macros are not expanded, so code in doubt is let through.

use super::source::{PRECISIONS, Source, Token, is_word};
use crate::constants::VERTEX_SHADER;
use crate::explanation::Checked;
use std::collections::BTreeMap;

pub(crate) const MAX_NAME_LENGTH: usize = 256;

pub(super) const GLSL_3_HELP: &str = "WebGL 1 uses GLSL ES 1.00: write attribute and varying for \
    in and out, gl_FragColor for the output, and texture2D or textureCube for texture";

/// Whether GLSL's character set has this character.
pub(crate) fn is_allowed(c: char) -> bool {
    (c.is_ascii_graphic() && !"\"$'@\\`".contains(c)) || " \t\n\x0b\x0c\r".contains(c)
}

pub(crate) fn is_reserved(name: &str) -> bool {
    name.starts_with("webgl_") || name.starts_with("_webgl_")
}

/// The checks to make before the driver sees the code.
pub(crate) fn check_text(source: &Source) -> Checked {
    if let Some(line) = source.open_comment {
        return Err(source.error(line, "this comment is never closed").help("end it with */"));
    }
    for (line, text) in (1..).zip(source.code.lines()) {
        let Some(c) = text.chars().find(|&c| !is_allowed(c)) else { continue };
        let message = format!("{c:?} (U+{:04X}) can stand only in a comment", u32::from(c));
        let half_width = char::from_u32(u32::from(c).wrapping_sub(0xFEE0));
        return Err(source.error(line, message).help(match half_width {
            Some(ascii @ '!'..='~') => format!("it is the full-width form; type {ascii:?}"),
            _ if "'\"`".contains(c) => "remove the quotes of the JavaScript string".to_owned(),
            _ if c == char::REPLACEMENT_CHARACTER || c == '\0' => {
                "save the file as UTF-8".to_owned()
            }
            _ => "remove it".to_owned(),
        }));
    }
    match source.version() {
        Some((line, version)) if version != "100" => Err(source
            .error(line, format!("WebGL 1 has no #version {version}"))
            .help("write #version 100, or no version line")
            .help(GLSL_3_HELP)),
        _ if source.tokens.is_empty() => {
            Err(source.error(1, "the shader is empty").help("it needs a void main() { ... }"))
        }
        _ => Ok(()),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Constant,
    LoopIndex,
    Uniform,
    Variable,
}

/// The variables in scope, innermost last.
#[derive(Default)]
struct Scopes<'a> {
    kinds: BTreeMap<&'a str, Vec<Kind>>,
    declared: Vec<(&'a str, usize)>,
}

impl<'a> Scopes<'a> {
    fn declare(&mut self, name: &'a str, kind: Kind, depth: usize) {
        self.kinds.entry(name).or_default().push(kind);
        self.declared.push((name, depth));
    }

    fn leave(&mut self, depth: usize) {
        while let Some((name, _)) = self.declared.pop_if(|(_, at)| *at >= depth) {
            self.kinds.entry(name).or_default().pop();
        }
    }

    fn kind(&self, name: &str) -> Option<Kind> {
        self.kinds.get(name)?.last().copied()
    }
}

/// The checks on loops and indexing, for code that the driver has compiled.
pub(crate) fn check_limits(source: &Source) -> Checked {
    let tokens: Vec<&Token> = source.tokens.iter().filter(|t| !t.is_conditional).collect();
    let text = |at: usize| tokens.get(at).map_or("", |token| &*token.text);
    let mut scopes = Scopes::default();
    let (mut braces, mut parens) = (0_usize, 0_usize);
    // The kind being declared by this statement, and at how many parentheses.
    let mut declaring: Option<(Kind, usize)> = None;
    // The parentheses around the `for` header being read, and its index.
    let mut header: Option<(usize, &str)> = None;
    // For each open bracket, the variable being indexed.
    let (mut indexed, mut root) = (Vec::new(), "");

    for (at, token) in tokens.iter().enumerate() {
        let (word, before) = (&*token.text, text(at.wrapping_sub(1)));
        let refuse =
            |message: String, help: &str| Err(source.error(token.line, message).help(help));
        match word {
            "while" | "do" => {
                let help = "use for (int i = 0; i < 100; i++), and leave it early with break";
                return refuse(format!("WebGL 1 has no {word} loops"), help);
            }
            "for" => {
                let ty = at + 2 + usize::from(PRECISIONS.contains(&text(at + 2)));
                if text(ty + 1) == "=" || text(ty) == ";" {
                    let help = "write for (int i = 0; i < 10; i++)";
                    return refuse("a for loop must declare its own index".to_owned(), help);
                }
                header = Some((parens, text(ty + 1)));
            }
            "(" => parens += 1,
            ")" => {
                parens = parens.saturating_sub(1);
                header.take_if(|(outside, _)| *outside == parens);
                declaring.take_if(|(_, inside)| *inside > parens);
            }
            "{" => braces += 1,
            "}" => {
                scopes.leave(braces);
                braces = braces.saturating_sub(1);
            }
            ";" => declaring = None,
            "[" => indexed.push(root),
            "]" => root = indexed.pop().unwrap_or_default(),
            _ if before == "."
                || !word.starts_with(|c: char| is_word(c) && !c.is_ascii_digit()) => {}
            _ if is_reserved(word) || word.len() > MAX_NAME_LENGTH => {
                let help = "rename it: no webgl_ at the start, and at most 256 characters";
                return refuse("WebGL doesn't allow this name".to_owned(), help);
            }
            _ if is_type(before) && text(at + 1) != "(" => {
                let precise = PRECISIONS.contains(&text(at.wrapping_sub(2)));
                let kind = match text(at.wrapping_sub(2 + usize::from(precise))) {
                    _ if header.is_some() => Kind::LoopIndex,
                    "const" if parens == 0 => Kind::Constant,
                    "uniform" if !before.starts_with("sampler") => Kind::Uniform,
                    _ => Kind::Variable,
                };
                // Parameters and loop indices belong to the block that follows.
                scopes.declare(word, kind, braces + usize::from(parens > 0));
                declaring = Some((kind, parens)).filter(|_| parens == 0);
            }
            _ if before == "," && declaring.is_some_and(|(_, inside)| inside == parens) => {
                scopes.declare(word, declaring.map_or(Kind::Variable, |(kind, _)| kind), braces);
            }
            _ => {
                root = word;
                let Some(kind) = scopes.kind(word) else { continue };
                if header.is_some_and(|(_, index)| index != word) && kind != Kind::Constant {
                    let help = format!("loop to a constant, and add if (i >= {word}) break;");
                    return refuse(format!("a loop can't depend on {word} in WebGL 1"), &help);
                }
                // Anything may index a vertex shader's uniforms. An unknown name is a struct.
                let is_free = |array: &str| {
                    source.kind == VERTEX_SHADER
                        && matches!(scopes.kind(array), Some(Kind::Uniform) | None)
                };
                if let Some(array) = indexed.last().filter(|array| !is_free(array))
                    && matches!(kind, Kind::Uniform | Kind::Variable)
                {
                    let help = format!(
                        "index with a constant or a for loop's index: loop, and test i == {word}"
                    );
                    return refuse(format!("{word} can't index {array} in WebGL 1"), &help);
                }
            }
        }
    }
    Ok(())
}

fn is_type(word: &str) -> bool {
    let family = word.strip_suffix(['2', '3', '4']);
    matches!(word, "float" | "int" | "bool" | "sampler2D" | "samplerCube")
        || matches!(family, Some("vec" | "ivec" | "bvec" | "mat"))
}
