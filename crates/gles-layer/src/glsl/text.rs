//! What WebGL refuses in a shader's text, before any compiler sees it.

use super::source::Source;
use crate::explain::Checked;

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
        // Within an `#if`, only the compiler knows whether a stray quote counts.
        let is_conditional = source.tokens_from(line).next().is_some_and(|t| t.is_conditional);
        let is_refused = |c: char| !(is_allowed(c) || is_conditional && c.is_ascii_graphic());
        let Some(c) = text.chars().find(|&c| is_refused(c)) else { continue };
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
