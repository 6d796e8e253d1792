//! Renders a chapter's Markdown, and puts it in templates/page.html.

use super::blocks::escape;
use super::chapters::Chapter;
use super::output::Html;
use super::{page, say, tag};
use gles_record::Language;
use pulldown_cmark::{Event, Tag, TagEnd, html};
use regex_lite::{Captures, Regex};
use std::collections::BTreeSet;
use std::sync::LazyLock;
use xtask::workspace::Workspace;

const TITLE: &str = "Learn GLES";
const TEMPLATE: &str = include_str!("templates/page.html");
/// `{{content}}` is a part of the page, and `{{Search|搜索}}` is words in each language.
static BLANK: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\{\{([^|}]*)(?:\|([^}]*))?\}\}").unwrap());

/// The pages, in the chapters' order.
pub fn render(workspace: &Workspace, chapters: &[Chapter], language: Language) -> Vec<Html> {
    let pages = chapters.iter().map(|chapter| {
        let text =
            BLANK.replace_all(TEMPLATE, |blank: &Captures| match (&blank[1], blank.get(2)) {
                (english, Some(chinese)) => say(language, english, chinese.as_str()).to_owned(),
                ("title", _) if chapter.title == TITLE => TITLE.to_owned(),
                ("title", _) => format!("{} - {TITLE}", escape(&chapter.title)),
                ("name", _) => escape(&chapter.name),
                ("contents", _) => contents(chapters, chapter),
                ("content", _) => content(&chapter.markdown),
                (other, _) => unreachable!("the template has an unknown blank, {other}"),
            });
        Html {
            path: format!("{}/{}", tag(language), chapter.name),
            source: workspace.relative(&chapter.source).to_string(),
            title: chapter.title.clone(),
            text: text.into_owned(),
        }
    });
    pages.collect()
}

fn contents(chapters: &[Chapter], current: &Chapter) -> String {
    let mut html = String::new();
    for part in chapters.chunk_by(|a, b| a.part == b.part) {
        let Some(title) = part[0].part else { continue };
        html += &format!("<b>{title}</b>");
        for Chapter { name, title, .. } in part {
            let mark = if *name == current.name { r#" aria-current="page""# } else { "" };
            html += &format!(r#"<a href="{}"{mark}>{}</a>"#, escape(name), escape(title));
        }
    }
    html
}

/// Gives each heading its anchor, and each table a box to scroll in.
fn content(markdown: &str) -> String {
    let mut taken = BTreeSet::new();
    let raw = |html: String| Event::Html(html.into());
    let events = page::events(markdown).flat_map(|(event, range)| match event {
        Event::Start(Tag::Heading { level, .. }) => {
            let anchor = page::anchor(&page::plain_text(&markdown[range]));
            let numbered = (1..).map(|number| format!("{anchor}-{number}"));
            let mut ids = std::iter::once(anchor.clone()).chain(numbered);
            let id = ids.find(|id| taken.insert(id.clone())).unwrap_or_default();
            vec![raw(format!(r##"<{level} id="{id}"><a class="header" href="#{id}">"##))]
        }
        Event::End(TagEnd::Heading(level)) => vec![raw(format!("</a></{level}>\n"))],
        Event::Start(Tag::Table(_)) => vec![raw(r#"<div class="table-wrapper">"#.into()), event],
        Event::End(TagEnd::Table) => vec![event, raw("</div>\n".into())],
        _ => vec![event],
    });
    let mut out = String::new();
    html::push_html(&mut out, events);
    out
}
