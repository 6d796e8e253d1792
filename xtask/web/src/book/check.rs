//! Reads the book's sources, and holds them to the rules of docs/book.md.

use super::page::{self, Kind, Page};
use super::program::Program;
use super::{LANGUAGES, articles, fill, readme, refuse};
use crate::Result;
use gles_record::Language;
use pulldown_cmark::HeadingLevel;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use xtask::files;
use xtask::workspace::Workspace;

/// The book's own pages, in docs/book.
const GUIDES: [&str; 4] = ["index.md", "getting-started.md", "using-exercises.md", "articles.md"];

/// Chapters of the course that are no lesson, in docs/book, each with the lesson that it precedes.
const INTERLUDES: [(&str, &str); 1] = [("matrices.md", "lesson-10-cube-map")];

/// The pages of docs/ that are chapters.
const REFERENCES: [&str; 5] =
    ["writing-a-program.md", "why-is-it-black.md", "pixel.md", "webgl-to-glow.md", "errata.md"];

/// Each list has its pages in both languages.
#[derive(Default)]
pub struct Sources {
    pub guides: Vec<Page>,
    pub lessons: Vec<(Page, Program)>,
    /// Each with the folder of the lesson that it precedes.
    pub interludes: Vec<(Page, PathBuf)>,
    pub references: Vec<Page>,
}

pub fn read_sources(workspace: &Workspace) -> Result<Sources> {
    let (mut sources, mut problems) = (Sources::default(), Vec::new());
    for name in GUIDES {
        for page in
            read_both(&workspace.root.join("docs/book").join(name), Page::read, &mut problems)
        {
            problems
                .extend(misplaced(&page, |kind| matches!(kind, Kind::Gallery | Kind::Headings)));
            sources.guides.push(page);
        }
    }
    for lesson in workspace.select(None)? {
        for (name, _) in INTERLUDES.iter().filter(|(_, next)| *next == lesson.name) {
            for page in
                read_both(&workspace.root.join("docs/book").join(name), Page::read, &mut problems)
            {
                problems.extend(misplaced(&page, |_| false));
                sources.interludes.push((page, lesson.folder.clone()));
            }
        }
        let pages = read_both(&lesson.folder.join("README.md"), Page::read, &mut problems);
        problems.extend(articles::problems(&pages));
        for page in pages {
            let program = Program::read(lesson)?;
            problems.extend(lesson_problems(&page, &program));
            sources.lessons.push((page, program));
        }
    }
    for language in LANGUAGES {
        let pages = sources.lessons.iter().map(|(page, _)| page);
        let pages: Vec<_> = pages.filter(|page| page.language == language).collect();
        if let Some((path, _)) = readme::stale(&workspace.root, language, &pages)? {
            problems.push(format!("{} is stale. Run: cargo xtask book --sync", path.display()));
        }
    }
    let docs = workspace.root.join("docs");
    let references = REFERENCES.map(|name| docs.join(name));
    for path in references.iter().filter(|path| path.exists()) {
        sources.references.extend(read_both(path, Page::read_plain, &mut problems));
    }
    for path in files::list(&docs)? {
        let english = page::translation(&path, Language::English);
        if page::translation(&path, Language::Chinese) == path && !references.contains(&english) {
            read_both(&english, Page::read_plain, &mut problems);
        }
    }
    let root = format!("{}{MAIN_SEPARATOR}", workspace.root.display());
    refuse(problems.iter().map(|problem| problem.replace(&root, "")).collect())?;
    Ok(sources)
}

fn read_both(
    path: &Path,
    read: fn(&Path, Language) -> Result<Page, String>,
    problems: &mut Vec<String>,
) -> Vec<Page> {
    let mut pages = Vec::new();
    for language in LANGUAGES {
        let path = page::translation(path, language);
        match read(&path, language) {
            Ok(page) => pages.push(page),
            Err(_) if !path.exists() => problems.push(format!("{} is missing", path.display())),
            Err(problem) => problems.push(problem),
        }
    }
    let untitled = pages.iter().filter(|page| {
        page.headings.first().is_none_or(|heading| heading.level != HeadingLevel::H1)
    });
    problems.extend(untitled.map(|page| page.problem(0, "a page begins with a `# title`")));
    for page in &pages {
        let rows = page.paragraphs().filter(|range| page.text[range.clone()].starts_with('|'));
        problems.extend(rows.map(|row| page.problem(row.start, "a table needs its `|---|` rule")));
    }
    problems.extend(first_difference(&pages));
    pages
}

/// Where a page and its translation stop having the same headings and directives.
fn first_difference(pages: &[Page]) -> Option<String> {
    let [english, chinese] = pages else { return None };
    let [ours, theirs] = [english, chinese].map(|page| {
        let headings = page.headings.iter().map(|heading| {
            (heading.range.start, format!("a heading of level {}", heading.level as usize))
        });
        let directives = page.directives.iter().map(|d| (d.range.start, d.kind.to_string()));
        let mut outline: Vec<_> = headings.chain(directives).collect();
        outline.sort();
        outline.push((page.text.len(), "no more sections".into()));
        outline
    });
    let (ours, theirs) = ours.into_iter().zip(theirs).find(|(ours, theirs)| ours.1 != theirs.1)?;
    let other = english.problem(ours.0, format!("has {}", ours.1));
    Some(chinese.problem(theirs.0, format!("has {}, but {other}", theirs.1)))
}

fn misplaced(page: &Page, belongs: fn(&Kind) -> bool) -> impl Iterator<Item = String> {
    let strays = page.directives.iter().filter(move |directive| !belongs(&directive.kind));
    strays.map(|d| page.problem(d.range.start, format!("{} doesn't belong on this page", d.kind)))
}

fn lesson_problems(page: &Page, program: &Program) -> Vec<String> {
    let mut problems: Vec<_> =
        misplaced(page, |kind| !matches!(kind, Kind::Gallery | Kind::Headings)).collect();
    let mut report =
        |at, kind: &Kind, fault| problems.push(page.problem(at, format!("{kind} {fault}")));

    for directive in &page.directives {
        let (at, kind) = (directive.range.start, &directive.kind);
        match fill::body(kind, program, page.language) {
            Some(body) if body != page.text[directive.body.clone()] => {
                report(at, kind, "is stale. Run: cargo xtask book --sync");
            }
            None if kind.is_filled() => report(at, kind, "names nothing in this lesson"),
            _ => {}
        }
        let is_repeat = page.find(kind).is_some_and(|first| first.range.start != at);
        if is_repeat && !matches!(kind, Kind::Code(_)) {
            report(at, kind, "stands here for the second time");
        }
    }

    let mut needed = vec![Kind::Live, Kind::Stepper, Kind::Exercises];
    needed.extend(program.shaders.keys().cloned().map(Kind::Shader));
    for function in program.functions.iter().filter(|function| function.name != "main") {
        let kind = Kind::Code(function.name.clone());
        if function.twin.is_empty() {
            report(0, &kind, "has no function to match in webgl.js");
        }
        needed.push(kind);
    }
    let pixels: Vec<_> =
        page.directives.iter().filter(|d| matches!(d.kind, Kind::Pixel(..))).collect();
    if let Some(second) = pixels.get(1) {
        report(second.range.start, &second.kind, "is the page's second pixel");
    }
    for kind in needed.iter().filter(|kind| page.find(kind).is_none()) {
        report(0, kind, "is missing");
    }
    if pixels.is_empty() {
        problems.push(page.problem(0, "<!-- pixel X,Y --> is missing"));
    }
    problems
}
