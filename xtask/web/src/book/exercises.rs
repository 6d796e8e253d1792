//! A lesson's exercises, as cards with their pictures, commands and hints.

use super::blocks::escape;
use super::links::Links;
use super::program::Program;
use super::{fill, say};
use gles_record::Language;
use std::path::PathBuf;
use xtask::catalogue::Exercise;

pub fn cards(program: &Program, language: Language, links: &mut Links) -> String {
    let cards = program.exercises.iter().map(|one| card(one, program, language, links));
    let list = format!(r#"<div class="exercises">{}</div>"#, cards.collect::<String>());
    format!("{}\n\n{list}", fill::exercise_advice(language, "using-exercises.html"))
}

fn card(exercise: &Exercise, program: &Program, language: Language, links: &mut Links) -> String {
    // Each hint hides the next.
    let hints = exercise.hints.iter().enumerate().rfold(String::new(), |later, (index, hint)| {
        let (word, hint) = (say(language, "Hint", "提示"), with_code(hint.get(language)));
        format!("<details><summary>{word} {}</summary><p>{hint}</p>{later}</details>", index + 1)
    });
    let scene = exercise.scene.as_ref().map_or(String::new(), |scene| format!(" --scene {scene}"));
    let run = format!("cargo xtask run {}{scene}", exercise.name);
    let commands = escape(&[fill::exercise_command(exercise), run].join("\n"));
    format!(
        r#"<section class="exercise"><div><h3 id="exercise-{}"><small>{}</small> {}</h3><p>{}</p><pre><code class="language-sh">{commands}</code></pre>{hints}</div>{}</section>"#,
        exercise.name,
        fill::exercise_label(exercise, language),
        with_code(exercise.title.get(language)),
        with_code(exercise.brief.get(language)),
        figures(exercise, program, language, links),
    )
}

/// What the copy draws at first, and what it should draw. One of them is the lesson's own picture.
fn figures(
    exercise: &Exercise,
    program: &Program,
    language: Language,
    links: &mut Links,
) -> String {
    let own = exercise.lesson.reference(exercise.scene.as_ref().unwrap_or(&program.first_scene));
    let mut figure = |picture: PathBuf, caption: &str| {
        let shown = if picture.exists() {
            format!(r#"<img src="{}" alt="{caption}" loading="lazy">"#, escape(&links.to(&picture)))
        } else if exercise.sees.as_deref() == Some("no-picture") {
            let words =
                say(language, "No picture: it stops with an error", "没有画面：程序报错退出");
            format!(r#"<div class="no-picture">{words}</div>"#)
        } else {
            // `cargo xtask verify --faults` reports the missing file.
            return String::new();
        };
        format!("<figure>{shown}<figcaption>{caption}</figcaption></figure>")
    };
    let given = exercise.mistaken_picture().unwrap_or(own.clone());
    let given = figure(given, say(language, "As you get it", "起初的画面"));
    let target = exercise.target().unwrap_or(own);
    let target = figure(target, say(language, "The picture to match", "目标画面"));
    format!(r#"<div class="figures">{given}{target}</div>"#)
}

/// The catalogue's text, where code stands between backticks.
fn with_code(text: &str) -> String {
    let pieces = text.split('`').map(escape).enumerate();
    pieces
        .map(|(at, text)| if at % 2 == 1 { format!("<code>{text}</code>") } else { text })
        .collect()
}
