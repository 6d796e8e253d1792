//! Turns a driver's log, or a failed look-up, into an explanation at the right line.

use super::said::{nearest, said};
use super::source::Source;
use super::text::GLSL_3_HELP;
use crate::constants::FRAGMENT_SHADER;
use crate::explain::Finding;

/// `added_lines` were put above the source before the driver saw it.
pub(crate) fn explain_compile_log(source: &Source, log: &str, added_lines: u32) -> Box<Finding> {
    // Later errors mostly follow from the first.
    let mut errors = log.lines().filter(|line| line.to_lowercase().contains("error"));
    let Some((line, message)) = errors.find_map(parse_log_line) else {
        return source.error(1, "the shader doesn't compile").note(log.trim());
    };
    let line = line.saturating_sub(added_lines);
    let why = source.error(line, message);
    let on_line = source.words_on(line);
    let says = |words: &[&str]| words.iter().any(|word| message.to_lowercase().contains(word));

    if matches!(on_line.first(), Some(&("in" | "out" | "layout")))
        || on_line.windows(2).any(|pair| pair == ["texture", "("])
    {
        why.help(GLSL_3_HELP)
    } else if source.kind == FRAGMENT_SHADER
        && says(&["no precision", "default precision", "precision qualifier"])
    {
        why.help("floats have no default precision here; above this, add\nprecision mediump float;")
    } else if says(&["syntax"])
        && let Some(above) = source.token_above(line).filter(|t| !";{},".contains(&t.text))
        && !matches!(
            source.words_on(above.line)[..],
            ["if" | "for", ..] | [.., "else"] | [_, "else", ..] | ["else", ..]
        )
    {
        why.help(format!("does line {} lack its semicolon?", above.line))
    } else if says(&["operand", "implicit", " int ", "int'", " int,", " int)"])
        && has_integer(&on_line)
    {
        why.help("GLSL ES never turns an int into a float: write 2.0, not 2")
    } else {
        why
    }
}

fn has_integer(tokens: &[&str]) -> bool {
    let is_whole = |text: &str| text.parse::<u32>().is_ok();
    let is_index = |before: &str| before == "[" || before == ".";
    tokens.windows(3).any(|t| !is_index(t[0]) && is_whole(t[1]) && t[2] != ".")
}

/// The line and message of `0:5(12): error: …` (Mesa), `ERROR: 0:5: …` (browsers, Apple, AMD and
/// Intel) or `0(5) : error C0000: …` (NVIDIA).
fn parse_log_line(text: &str) -> Option<(u32, &str)> {
    let rest = text.trim_start_matches("ERROR: ").strip_prefix('0')?.strip_prefix([':', '('])?;
    let digits = rest.find(|c: char| !c.is_ascii_digit())?;
    let message = rest[digits..].split_once(": ")?.1;
    Some((rest[..digits].parse().ok()?, message.trim_start_matches("error: ").trim()))
}

pub(crate) fn explain_link_log(vertex: &Source, fragment: &Source, log: &str) -> Box<Finding> {
    let error = |line, message| said("shader-link", message).placed(fragment.place(line));
    for qualifier in ["varying", "uniform"] {
        for wanted in fragment.declared(qualifier) {
            let (name, ty) = (&wanted.name, &wanted.ty);
            match vertex.declared(qualifier).find(|given| given.name == *name) {
                Some(given) if given.ty != *ty => {
                    let other = format!("{}:{}", vertex.file, given.line);
                    return error(
                        wanted.line,
                        format!("{name} is a {ty} here, but a {} at {other}", given.ty),
                    )
                    .help(format!(
                        "give it one type in both shaders\n{qualifier} {} {name};",
                        given.ty
                    ));
                }
                None if qualifier == "varying" && fragment.uses(name) => {
                    let why = error(wanted.line, format!("{} has no varying {name}", vertex.file));
                    let is_unmatched =
                        |name: &&str| fragment.declared("varying").all(|d| d.name != *name);
                    let unmatched =
                        vertex.declared("varying").map(|d| &*d.name).filter(is_unmatched);
                    return why.help(match nearest(name, unmatched) {
                        Some(similar) => format!("it has {similar}; the names must be the same"),
                        None => format!("declare and set it there too\nvarying {ty} {name};"),
                    });
                }
                _ => {}
            }
        }
    }
    let why = said("shader-link", format!("{} and {} don't link", vertex.file, fragment.file));
    let why = why.note(log.trim().trim_end_matches('\0'));
    if log.to_lowercase().contains("precision") {
        why.help("a uniform in both shaders needs one precision; vertex shaders default to highp")
    } else {
        why
    }
}

/// Varyings that the fragment shader reads and the vertex shader never sets.
pub(crate) fn unwritten_varyings(
    vertex: &Source,
    fragment: &Source,
) -> impl Iterator<Item = Box<Finding>> {
    let is_read =
        |name: &str| fragment.declared("varying").any(|d| d.name == name) && fragment.uses(name);
    vertex.declared("varying").filter(move |d| !vertex.uses(&d.name) && is_read(&d.name)).map(|d| {
        let message = format!("{} is read in {}, but never set here", d.name, fragment.file);
        said("varying-unwritten", message)
            .placed(vertex.place(d.line))
            .help(format!("set it in main\n{} = ...;", d.name))
    })
}

/// Why a linked program has no `kind` (attribute or uniform) called `name`.
pub(crate) fn explain_missing_name(sources: [&Source; 2], kind: &str, name: &str) -> Box<Finding> {
    let base = name.split(['[', '.']).next().unwrap_or(name);
    let declaration = |kind| {
        sources.into_iter().find_map(|s| Some((s, s.declared(kind).find(|d| d.name == base)?.line)))
    };
    if let Some((source, line)) = declaration(kind) {
        if name != base {
            let message = format!("{base} has no part {name:?} that the picture depends on");
            return said("unknown-name", message)
                .help(format!("check the index or the member against {}:{line}", source.file));
        }
        let message = format!("the {kind} {name} was optimised away: nothing drawn depends on it");
        return said("unused-name", message)
            .note(format!("it is declared at {}:{line}", source.file))
            .help("use it in the shader, or stop asking for it");
    }
    let why = said("unknown-name", format!("the program has no {kind} {name:?}"));
    let (other, method) = match kind {
        "uniform" => ("attribute", "get_attrib_location"),
        _ => ("uniform", "get_uniform_location"),
    };
    if declaration(other).is_some() {
        return why.help(format!("it is declared as {other}; ask gl.{method} for it"));
    }
    match nearest(name, sources.into_iter().flat_map(|s| s.declared(kind)).map(|d| &*d.name)) {
        Some(similar) => why.help(format!("the nearest name is {similar:?}")),
        None => why.help(format!("the shaders declare no {kind} at all")),
    }
}

#[cfg(test)]
mod tests {
    use super::parse_log_line;

    #[test]
    fn reads_each_vendors_log() {
        for (log, expected) in [
            ("0:5(12): error: `x' undeclared", Some((5, "`x' undeclared"))),
            ("ERROR: 0:17: 'x' : undeclared identifier", Some((17, "'x' : undeclared identifier"))),
            (
                "0(3) : error C1503: undefined variable",
                Some((3, "error C1503: undefined variable")),
            ),
            ("ERROR: 2 compilation errors.", None),
        ] {
            assert_eq!(parse_log_line(log), expected);
        }
    }
}
