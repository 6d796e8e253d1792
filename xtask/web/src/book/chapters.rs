//! Writes one language's chapters, as Markdown with the directives turned into HTML.

use super::blocks::{self, escape};
use super::check::Sources;
use super::links::{self, Links};
use super::page::{self, Kind, Page};
use super::program::Program;
use super::{exercises, listing, refuse, say};
use crate::Result;
use crate::site::Site;
use gles_record::Language;
use std::path::{Path, PathBuf};
use xtask::files;
use xtask::workspace::Workspace;

pub struct Chapter {
    /// The file or folder that it is made from.
    pub source: PathBuf,
    /// Such as `errata.html`.
    pub name: String,
    pub title: String,
    /// Its place in the contents. A file that is only linked to has none.
    pub part: Option<&'static str>,
    pub markdown: String,
}

/// Gives the chapters in order, then a page for all else that they link to. Pictures go in `site`.
pub fn write(
    workspace: &Workspace,
    sources: &Sources,
    language: Language,
    site: &mut Site,
) -> Result<Vec<Chapter>> {
    let links = Links::new(&workspace.root, language, site);
    let is_ours = |page: &&Page| links.own_version(&page.path) == page.path;
    let [start, course, reference] =
        say(language, ["Start", "Lessons", "Reference"], ["开始", "课程", "参考"]);
    let lessons = sources.lessons.iter().filter(|(page, _)| page.language == language);
    let mut listed: Vec<_> =
        sources.guides.iter().filter(is_ours).map(|page| (page, None, start)).collect();
    for (page, program) in lessons.clone() {
        let before = sources.interludes.iter().filter(|(_, next)| page.path.starts_with(next));
        listed.extend(before.map(|(page, _)| page).filter(is_ours).map(|p| (p, None, course)));
        listed.push((page, Some(program), course));
    }
    listed.extend(sources.references.iter().filter(is_ours).map(|page| (page, None, reference)));

    let mut writer = Writer { links, language, lessons: lessons.map(|(page, _)| page).collect() };
    let mut chapters = Vec::new();
    for (at, &(page, program, part)) in listed.iter().enumerate() {
        let mut chapter = Chapter { part: Some(part), ..writer.page(page, program) };
        let neighbours = [at.checked_sub(1), Some(at + 1)].map(|at| Some(listed.get(at?)?.0));
        chapter.markdown += &writer.pager(neighbours);
        chapters.push(chapter);
    }
    while let Some(file) = writer.links.wanted.pop_first() {
        if !chapters.iter().any(|chapter| chapter.source == file) {
            chapters.push(writer.unlisted(&file)?);
        }
    }
    refuse(writer.links.problems)?;
    Ok(chapters)
}

struct Writer<'a> {
    links: Links<'a>,
    language: Language,
    lessons: Vec<&'a Page>,
}

impl Writer<'_> {
    fn page(&mut self, page: &Page, program: Option<&Program>) -> Chapter {
        let mut edits: Vec<_> = (page.directives.iter())
            .map(|d| (d.range.clone(), format!("\n{}\n\n", self.block(&d.kind, page, program))))
            .collect();
        edits.extend(page.language_line().map(|line| (line, String::new())));
        edits.extend(self.links.edits(page));
        edits.extend(page::join_chinese_lines(&page.text));
        let mut markdown = page::apply(&page.text, edits);
        if page.language != self.language {
            let note = say(self.language, "This page is in Chinese only.", "本页只有英文版。");
            markdown = format!("<p class=\"note\">{note}</p>\n\n{markdown}");
        }
        self.chapter(&page.path, page.title(), markdown)
    }

    fn block(&mut self, kind: &Kind, page: &Page, program: Option<&Program>) -> String {
        let Self { links, language, lessons } = self;
        match (kind, program) {
            (Kind::Gallery, _) => blocks::gallery(lessons, links),
            (Kind::Headings, _) => blocks::headings(lessons, *language, links),
            (Kind::Articles, _) => blocks::articles(page),
            (Kind::Stepper, _) => blocks::stepper(*language),
            (Kind::Live, Some(program)) => blocks::live(page, program, links),
            (Kind::Shader(file), Some(program)) => blocks::shader(file, program),
            (Kind::Pixel(pixel, flags), Some(program)) => blocks::pixel(*pixel, flags, program),
            (Kind::Exercises, Some(program)) => exercises::cards(program, *language, links),
            (Kind::Code(name), Some(program)) => (program.function(name))
                .map_or(String::new(), |function| {
                    listing::code(&function, program, *language, links)
                }),
            (_, None) => String::new(),
        }
    }

    fn pager(&mut self, neighbours: [Option<&Page>; 2]) -> String {
        let words = say(self.language, ["Previous", "Next"], ["上一页", "下一页"]);
        let mut html = String::new();
        for ((page, word), rel) in neighbours.into_iter().zip(words).zip(["prev", "next"]) {
            let Some(page) = page else { continue };
            let (address, title) = (escape(&self.links.to(&page.path)), escape(page.title()));
            html += &format!(r#"<a rel="{rel}" href="{address}"><small>{word}</small>{title}</a>"#);
        }
        format!("\n\n<nav class=\"pager\">{html}</nav>\n")
    }

    fn unlisted(&mut self, file: &Path) -> Result<Chapter> {
        if links::is_markdown(file) {
            let is_chinese = page::translation(file, Language::Chinese) == file;
            let language = if is_chinese { Language::Chinese } else { Language::English };
            return Ok(self.page(&Page::read_plain(file, language)?, None));
        }
        let body = if file.is_dir() {
            self.folder(file)?
        } else {
            listing::source(file, &files::read_text(file)?)
        };
        let title = self.links.relative(file);
        let markdown = format!("<h1 class=\"path\">{}</h1>{body}\n", escape(&title));
        Ok(self.chapter(file, &title, markdown))
    }

    fn folder(&mut self, folder: &Path) -> Result<String> {
        let mut items = String::new();
        for entry in files::list(folder)? {
            let name = escape(&entry.file_name().unwrap_or_default().to_string_lossy());
            // What git ignores, or the reader wrote, must not be published with the book.
            let is_private = ["target", "playground", "node_modules"].contains(&&*name);
            if !is_private && !name.starts_with('.') {
                let address = escape(&self.links.to(&entry));
                items += &format!(r#"<li><a href="{address}"><code>{name}</code></a></li>"#);
            }
        }
        Ok(format!("<ul>{items}</ul>"))
    }

    fn chapter(&self, source: &Path, title: &str, markdown: String) -> Chapter {
        let name = self.links.page_name(source);
        Chapter { source: source.to_owned(), name, title: title.to_owned(), part: None, markdown }
    }
}
