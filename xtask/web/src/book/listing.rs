//! Source code with numbered lines: a function in its languages side by side, or a whole file.

use super::blocks::escape;
use super::links::Links;
use super::program::{Function, Program};
use super::rows::Line;
use super::say;
use gles_record::Language;
use std::path::Path;

/// About how many characters fit in one column of a listing, on a laptop.
const COLUMN_WIDTH: usize = 62;

/// JavaScript, Rust and plain glow.
type Row<'a> = [Option<&'a Line>; 3];

pub fn code(
    function: &Function,
    program: &Program,
    language: Language,
    links: &mut Links,
) -> String {
    let (is_pair, has_glow) = (!function.twin.is_empty(), !function.glow.is_empty());
    let mut rows = String::new();
    for run in function.rows().chunk_by(|a, b| is_data(a) == is_data(b)) {
        // A table of numbers that would wrap in one column stands once, across both.
        let is_wide = run.iter().flatten().flatten().any(|line| line.text.len() > COLUMN_WIDTH);
        for row @ &[twin, rust, glow] in run {
            let class = classes(&[
                ("row", true),
                ("same", is_same(row)),
                ("data", is_wide && is_data(row)),
                ("only-rust", twin.or(glow).is_none()),
                ("only-glow", twin.or(rust).is_none()),
            ]);
            let cells = [("js", twin, is_pair), ("rust", rust, true), ("glow", glow, has_glow)];
            let cells =
                cells.iter().filter(|cell| cell.2).map(|&(class, line, _)| cell(class, line));
            rows += &format!(r#"<div class="{class}">{}</div>"#, cells.collect::<String>());
        }
    }
    let class = classes(&[
        ("listing", true),
        ("pair", is_pair),
        ("excerpt", function.is_excerpt),
        ("has-glow", has_glow),
    ]);
    let head = head(function, program, language, links);
    format!(
        r#"<div class="{class}"><div class="head">{head}</div><div class="rows">{rows}</div></div>"#
    )
}

/// Each column's name, and where its text comes from.
fn head(function: &Function, program: &Program, language: Language, links: &mut Links) -> String {
    let sides = [
        ("js", "JavaScript", "webgl.js", &function.twin),
        ("rust", "Rust", "src/main.rs", &function.rust),
    ];
    let mut head = String::new();
    for (class, name, file, lines) in sides {
        let Some(Line { number, .. }) = lines.first() else { continue };
        let address = escape(&links.to(&program.lesson.folder.join(file)));
        head += &format!(
            r#"<div class="{class}"><b>{name}</b> <a href="{address}#L{number}">{file}</a></div>"#
        );
    }
    if !function.glow.is_empty() {
        let (number, folder) = (program.lesson.number(), say(language, "DIR", "文件夹"));
        let help = say(language, "This command writes it", "这条命令会生成这份代码");
        head += &format!(
            r#"<div class="glow"><span title="{help}">cargo xtask eject {number} {folder}</span></div>"#
        );
    }
    head
}

fn classes(all: &[(&str, bool)]) -> String {
    all.iter().filter(|(_, applies)| *applies).map(|(name, _)| *name).collect::<Vec<_>>().join(" ")
}

fn is_same([twin, rust, _]: &Row) -> bool {
    twin.map(|line| line.text.trim()) == rust.map(|line| line.text.trim())
}

fn is_data(row: &Row) -> bool {
    let is_number = |letter: char| letter == '-' || letter.is_ascii_digit();
    is_same(row) && row[0].is_some_and(|line| line.text.trim().starts_with(is_number))
}

/// A whole file, with an anchor on each line as a code host gives.
pub fn source(file: &Path, text: &str) -> String {
    let language = match file.extension().and_then(|extension| extension.to_str()) {
        Some("rs") => "rust",
        Some("js" | "ts") => "js",
        _ if xtask::is_shader(file) => "glsl",
        _ => "plaintext",
    };
    let rows = (1..).zip(text.lines()).map(|(number, text)| {
        let line = Line { number, text: text.to_owned() };
        format!(r#"<div class="row" id="L{number}">{}</div>"#, cell(language, Some(&line)))
    });
    let name = escape(&file.file_name().unwrap_or_default().to_string_lossy());
    format!(
        r#"<div class="listing"><div class="head"><div class="{language}"><b>{name}</b></div></div><div class="rows">{}</div></div>"#,
        rows.collect::<String>()
    )
}

fn cell(language: &str, line: Option<&Line>) -> String {
    let Some(Line { number, text }) = line else {
        return format!(r#"<div class="line {language}"></div>"#);
    };
    // A line that wraps hangs from its own indent.
    let indent = text.len() - text.trim_start().len();
    format!(
        r#"<div class="line {language}" data-line="{number}" style="--indent:{indent}"><code class="language-{language}">{}</code></div>"#,
        escape(text),
    )
}
