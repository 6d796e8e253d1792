//! What each directive becomes in the book. The scripts in theme/ bring it to life.
//!
//! A block is HTML on one line, because a blank line would return to Markdown.

use super::links::Links;
use super::page::Page;
use super::program::Program;
use super::{articles, say};
use gles_record::Language;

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

pub fn shader(file: &str, program: &Program) -> String {
    format!(
        r#"<div class="shader" data-file="{0}"><div class="head"><b>{0}</b></div><pre><code class="language-glsl">{1}</code></pre></div>"#,
        escape(file),
        escape(&program.shaders[file]),
    )
}

pub fn pixel([x, y]: [u32; 2], flags: &str, program: &Program) -> String {
    format!(
        r#"<div class="pixel" data-pixel="{x},{y}" data-flags="{}"><pre><code class="language-sh">{}</code></pre></div>"#,
        escape(flags),
        escape(&program.pixel_command([x, y], flags).unwrap_or_default()),
    )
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
