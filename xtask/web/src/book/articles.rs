//! The lessons' tables of article headings: reading them, checking them, and the index of them all.

use super::page::{self, Heading, Kind, Page};
use pulldown_cmark::{Event, Tag};

/// One row of the table after `<!-- articles -->`.
pub struct Section {
    pub article: String,
    pub heading: String,
    /// Where the heading links to, such as `#two-buffers`. It is empty if there is no link.
    pub anchor: String,
}

/// An article, and for each of its headings the passages that go with it.
pub struct Article<'a> {
    pub title: String,
    pub headings: Vec<(String, Vec<Passage<'a>>)>,
}

pub struct Passage<'a> {
    pub page: &'a Page,
    pub anchor: String,
}

impl Passage<'_> {
    /// The lesson's number and the passage's own heading, such as "04 · Flip the rows".
    pub fn label(&self) -> String {
        let Some((_, heading)) = find_passage(self.page, &self.anchor) else {
            return self.page.title().to_owned();
        };
        format!("{} · {}", self.page.title().split(' ').next().unwrap_or_default(), heading.text)
    }
}

/// The page's table. `None` if there is no table of two columns.
pub fn sections(page: &Page) -> Option<Vec<Section>> {
    let (_, rest) = page.text[page.find(&Kind::Articles)?.range.clone()].split_once('\n')?;
    let mut table = page::events(rest);
    let (Event::Start(Tag::Table(columns)), _) = table.next()? else { return None };
    let cells = table.filter(|(event, _)| *event == Event::Start(Tag::TableCell));
    // Read as a heading, a cell that begins with "1." is not taken for a list.
    let cells: Vec<_> = cells.map(|(_, at)| format!("# {}", &rest[at])).collect();
    let mut article = String::new();
    let rows = cells.as_chunks().0.iter().skip(1).map(|[title, heading]| {
        let title = page::plain_text(title);
        if !title.is_empty() {
            article = title;
        }
        let anchor = page::events(heading).find_map(|(event, _)| match event {
            Event::Start(Tag::Link { dest_url, .. }) => Some(dest_url.to_string()),
            _ => None,
        });
        let (heading, anchor) = (page::plain_text(heading), anchor.unwrap_or_default());
        Section { article: article.clone(), heading, anchor }
    });
    (columns.len() == 2).then(|| rows.collect())
}

/// The heading under the title that `anchor` names, and its place among the page's headings.
fn find_passage<'a>(page: &'a Page, anchor: &str) -> Option<(usize, &'a Heading)> {
    let anchor_of = |heading: &Heading| format!("#{}", page::anchor(&heading.text));
    page.headings.iter().enumerate().skip(1).find(|(_, heading)| anchor_of(heading) == anchor)
}

/// What is wrong with the tables of a lesson's page and its translation.
pub fn problems(pages: &[Page]) -> Vec<String> {
    let (mut problems, mut english) = (Vec::new(), None);
    for page in pages {
        let Some(table) = page.find(&Kind::Articles) else { continue };
        let mut report = |fault: String| problems.push(page.problem(table.range.start, fault));
        let sections = sections(page).unwrap_or_default();
        if sections.is_empty() {
            report(format!("{} needs a table of two columns directly after it", table.kind));
            continue;
        }
        let mut rows: Vec<(String, String, Option<usize>)> = Vec::new();
        for Section { article, heading, anchor } in sections {
            let passage = find_passage(page, &anchor).map(|(place, _)| place);
            let sharer = rows.iter().find(|row| row.0 == article && row.2 == passage);
            if passage.is_none() {
                report(format!(
                    "{heading} leads nowhere. Link it to a heading of this page: [{heading}](#its-passage)"
                ));
            } else if let Some((_, other, _)) = sharer {
                report(format!("{heading} needs a passage of its own: {other} has {anchor}"));
            }
            rows.push((article, heading, passage));
        }
        if *english.get_or_insert_with(|| rows.clone()) != rows {
            report("its headings or their passages differ from the English page's".into());
        }
    }
    problems
}

/// Every article that the lessons name, with its headings in the order that their tables give.
pub fn index<'a>(lessons: &[&'a Page]) -> Vec<Article<'a>> {
    let mut articles: Vec<Article> = Vec::new();
    for &page in lessons {
        let sections = sections(page).unwrap_or_default();
        for (row, Section { article: title, heading, anchor }) in sections.iter().enumerate() {
            let known = articles.iter().position(|article| article.title == *title);
            let at = known.unwrap_or_else(|| {
                articles.push(Article { title: title.clone(), headings: Vec::new() });
                articles.len() - 1
            });
            let headings = &mut articles[at].headings;
            let place_of = |wanted: &str| headings.iter().position(|(known, _)| known == wanted);
            // A new heading goes before the next one of this table that is known already.
            let mut rest = sections[row..].iter().filter(|section| section.article == *title);
            let at = rest.find_map(|section| place_of(&section.heading)).unwrap_or(headings.len());
            if place_of(heading).is_none() {
                headings.insert(at, (heading.clone(), Vec::new()));
            }
            headings[at].1.push(Passage { page, anchor: anchor.clone() });
        }
    }
    articles
}
