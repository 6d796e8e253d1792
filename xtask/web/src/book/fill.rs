//! What a directive shows on a code host, which `--sync` writes into the page.

use super::page::{self, Kind, Page};
use super::program::Program;
use super::rows::Line;
use super::say;
use gles_record::Language;
use xtask::catalogue::{self, Exercise};

/// The page's text, with every directive that names something filled.
pub fn page(page: &Page, program: &Program) -> String {
    let edits = page.directives.iter().filter_map(|directive| {
        Some((directive.body.clone(), body(&directive.kind, program, page.language)?))
    });
    page::apply(&page.text, edits.collect())
}

/// `None` if the directive takes no filling, or names nothing.
pub fn body(kind: &Kind, program: &Program, language: Language) -> Option<String> {
    let blocks = match kind {
        Kind::Code(name) => {
            let function = program.function(name)?;
            let mut blocks = vec![fenced("rust", &joined(&function.rust))];
            if !function.twin.is_empty() {
                let label = say(language, "The same in JavaScript", "对应的 JavaScript");
                blocks.push(format!("<details><summary>{label}</summary>"));
                blocks.extend([fenced("js", &joined(&function.twin)), "</details>".into()]);
            }
            blocks
        }
        Kind::Shader(file) => vec![fenced("glsl", program.shaders.get(file)?)],
        Kind::Pixel(pixel, flags) => vec![fenced("sh", &program.pixel_command(*pixel, flags)?)],
        Kind::Exercises => {
            let guide =
                format!("../../docs/book/using-exercises.{}", say(language, "md", "zh-CN.md"));
            let exercises = program.exercises.iter().map(|one| exercise(one, language));
            std::iter::once(exercise_advice(language, &guide)).chain(exercises).collect()
        }
        _ => return None,
    };
    Some(format!("\n{}\n\n", blocks.join("\n\n")))
}

/// Markdown that links to the address `guide`.
pub fn exercise_advice(language: Language, guide: &str) -> String {
    match language {
        Language::English => format!(
            "Each command makes a copy for you to edit, and `cargo xtask exercise check` judges \
             its picture. See [Doing the exercises]({guide})."
        ),
        Language::Chinese => format!(
            "每条命令都会生成一份供你修改的副本，改好后用 `cargo xtask exercise check` 检查画面。\
             详见[怎样做练习]({guide})。"
        ),
    }
}

pub fn exercise_label(exercise: &Exercise, language: Language) -> &'static str {
    match exercise.kind {
        catalogue::Kind::Mistake => say(language, "Mend it", "找错"),
        catalogue::Kind::Challenge => say(language, "Challenge", "挑战"),
    }
}

pub fn exercise_command(exercise: &Exercise) -> String {
    format!("cargo xtask exercise start {}", exercise.name)
}

fn exercise(exercise: &Exercise, language: Language) -> String {
    let (label, colon) = (exercise_label(exercise, language), say(language, ": ", "："));
    let (title, brief) = (exercise.title.get(language), exercise.brief.get(language));
    let command = fenced("sh", &exercise_command(exercise));
    format!("**{label}{colon}{title}**\n\n{brief}\n\n{command}")
}

fn joined(lines: &[Line]) -> String {
    lines.iter().flat_map(|line| [&line.text, "\n"]).collect()
}

fn fenced(language: &str, code: &str) -> String {
    format!("```{language}\n{}\n```", code.trim_end())
}
