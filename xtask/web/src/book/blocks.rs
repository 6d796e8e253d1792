//! What each directive becomes in the book. The scripts in theme/ bring it to life.
//!
//! A block is HTML on one line, because a blank line would return to Markdown.

use super::links::Links;
use super::page::Page;
use super::program::{Function, Program};
use super::rows::{self, Line, Row};
use super::{articles, fill, say};
use gles_record::Language;
use std::path::Path;
use xtask::catalogue::Exercise;

/// About how many characters fit in one column of a listing, on a laptop.
const COLUMN_WIDTH: usize = 62;

/// Makes text safe in an element or a quoted attribute, and keeps it on one line.
pub fn escape(text: &str) -> String {
    html_escape::encode_double_quoted_attribute(text).replace('\n', "&#10;")
}

pub fn live(page: &Page, program: &Program, links: &mut Links) -> String {
    let (address, description) = page.screenshot().unwrap_or_default();
    let (address, description) = (links.follow(page, &address), escape(&description));
    format!(
        r#"<div class="live" data-lesson="{}"><div class="stage"><img src="{}" alt="{description}"></div></div>"#,
        escape(&program.lesson.name),
        escape(&address),
    )
}

/// The page's table of articles, with one row for each.
pub fn articles(page: &Page) -> String {
    let rows = articles::index(&[page]).into_iter().map(|article| {
        let headings = article.headings.iter().map(|(heading, passages)| {
            let (anchor, heading) = (escape(&passages[0].anchor), escape(heading));
            format!(r#"<span><a href="{anchor}">{heading}</a></span>"#)
        });
        [escape(&article.title), headings.collect()]
    });
    let titles = say(page.language, ["Goes with the article", "Sections"], ["配套文章", "章节"]);
    table("articles", titles, rows)
}

pub fn stepper(language: Language) -> String {
    let note = say(
        language,
        "The stepper records the lesson as it runs, so it needs JavaScript and WebGL. \
         On the command line, <code>--trace --state</code> prints the same calls.",
        "逐步执行要在本课运行时记录调用，因此需要 JavaScript 和 WebGL。\
         在命令行加上 <code>--trace --state</code>，也能看到同样的调用。",
    );
    format!(r#"<div class="stepper"><p class="note">{note}</p></div>"#)
}

pub fn code(function: &Function, program: &Program, links: &mut Links) -> String {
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
    let is_pair = !function.twin.is_empty();
    let mut rows = String::new();
    for run in rows::align(&function.twin, &function.rust).chunk_by(|a, b| is_data(a) == is_data(b))
    {
        // A table of numbers that would wrap in one column stands once, across both.
        let is_wide = run.iter().flatten().flatten().any(|line| line.text.len() > COLUMN_WIDTH);
        for row @ &[twin, rust] in run {
            let same = if is_same(row) { " same" } else { "" };
            let data = if is_wide && is_data(row) { " data" } else { "" };
            let twin = if is_pair { cell("js", twin) } else { String::new() };
            rows += &format!(r#"<div class="row{same}{data}">{twin}{}</div>"#, cell("rust", rust));
        }
    }
    format!(
        r#"<div class="listing{}{}"><div class="head">{head}</div><div class="rows">{rows}</div></div>"#,
        if is_pair { " pair" } else { "" },
        if function.is_excerpt { " excerpt" } else { "" },
    )
}

fn is_same([twin, rust]: &Row) -> bool {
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

pub fn shader(file: &str, program: &Program) -> String {
    format!(
        r#"<div class="shader" data-file="{0}"><div class="head"><b>{0}</b></div><pre><code class="language-glsl">{1}</code></pre></div>"#,
        escape(file),
        escape(&program.shaders[file]),
    )
}

pub fn exercises(program: &Program, language: Language, links: &mut Links) -> String {
    let cards = program.exercises.iter().map(|one| exercise(one, language, links));
    let list = format!(r#"<div class="exercises">{}</div>"#, cards.collect::<String>());
    format!("{}\n\n{list}", fill::exercise_advice(language, "using-exercises.html"))
}

fn exercise(exercise: &Exercise, language: Language, links: &mut Links) -> String {
    // Each hint hides the next.
    let hints = exercise.hints.iter().enumerate().rfold(String::new(), |later, (index, hint)| {
        let (word, hint) = (say(language, "Hint", "提示"), with_code(hint.get(language)));
        format!("<details><summary>{word} {}</summary><p>{hint}</p>{later}</details>", index + 1)
    });
    let target = exercise.target().map_or(String::new(), |picture| {
        let caption = say(language, "The picture to match", "目标画面");
        let address = escape(&links.to(&picture));
        format!(r#"<figure><img src="{address}" alt="{caption}"><figcaption>{caption}</figcaption></figure>"#)
    });
    format!(
        r#"<section class="exercise"><div><h3 id="exercise-{}"><small>{}</small> {}</h3><p>{}</p><pre><code class="language-sh">{}</code></pre>{hints}</div>{target}</section>"#,
        exercise.name,
        fill::exercise_label(exercise, language),
        with_code(exercise.title.get(language)),
        with_code(exercise.brief.get(language)),
        fill::exercise_command(exercise),
    )
}

/// The catalogue's text, where code stands between backticks.
fn with_code(text: &str) -> String {
    let pieces = text.split('`').map(escape).enumerate();
    pieces
        .map(|(at, text)| if at % 2 == 1 { format!("<code>{text}</code>") } else { text })
        .collect()
}

pub fn gallery(lessons: &[&Page], links: &mut Links) -> String {
    let cards = lessons.iter().map(|page| {
        let picture = links.follow(page, &page.screenshot().unwrap_or_default().0);
        let (number, title) = page.title().split_once(' ').unwrap_or(("", page.title()));
        let [address, picture, number, title, summary] =
            [&links.to(&page.path), &picture, number, title, &page.summary()].map(escape);
        format!(
            r#"<li><a href="{address}"><img src="{picture}" alt=""><b><small>{number}</small> {title}</b><span>{summary}</span></a></li>"#
        )
    });
    format!(r#"<ol class="gallery">{}</ol>"#, cards.collect::<String>())
}

/// For each article, a table from its headings to the passages that go with them.
pub fn headings(lessons: &[&Page], language: Language, links: &mut Links) -> String {
    let titles = say(language, ["Section", "Passage"], ["章节", "对应的讲解"]);
    let tables = (1..).zip(articles::index(lessons)).map(|(number, article)| {
        let rows = article.headings.iter().map(|(heading, passages)| {
            let passages = passages.iter().map(|passage| {
                let address =
                    escape(&[links.to(&passage.page.path), passage.anchor.clone()].concat());
                format!(r#"<a href="{address}">{}</a>"#, escape(&passage.label()))
            });
            [escape(heading), passages.collect::<Vec<_>>().join("<br>")]
        });
        let table = table("headings", titles, rows);
        format!(r#"<h2 id="article-{number}">{}</h2>{table}"#, escape(&article.title))
    });
    tables.collect()
}

/// The cells are HTML.
fn table(class: &str, [a, b]: [&str; 2], rows: impl Iterator<Item = [String; 2]>) -> String {
    let rows = rows.map(|[a, b]| format!("<tr><td>{a}</td><td>{b}</td></tr>"));
    let rows = rows.collect::<Vec<_>>().concat();
    format!(
        r#"<div class="table-wrapper"><table class="{class}"><tr><th>{a}</th><th>{b}</th></tr>{rows}</table></div>"#
    )
}
