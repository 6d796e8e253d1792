//! `cargo xtask book`. docs/book.md describes the commands and the format of a page.

mod articles;
mod blocks;
mod chapters;
mod check;
mod exercises;
mod fill;
mod links;
mod listing;
mod output;
mod page;
mod program;
mod readme;
mod render;
mod rows;
mod words;

use crate::server::Server;
use crate::site::Site;
use crate::{Result, wasm};
use serde_json::json;
use std::fs;
use std::path::PathBuf;
use words::{LANGUAGES, refuse, say, tag};
use xtask::workspace::{Lesson, Workspace};
use xtask::{files, parallel};

/// Fills every page's snippets from the source, and the READMEs from the pages. Gives the pages that changed.
pub fn sync(workspace: &Workspace) -> Result<Vec<PathBuf>> {
    let (mut changed, mut pages) = (Vec::new(), Vec::new());
    for lesson in &workspace.lessons {
        let program = program::Program::read(lesson)?;
        for language in LANGUAGES {
            let path = page::translation(&lesson.folder.join("README.md"), language);
            // `check` reports a page that is missing or malformed.
            let Ok(page) = page::Page::read(&path, language) else { continue };
            let filled = fill::page(&page, &program);
            if filled != page.text {
                files::write_text(&path, &filled)?;
                changed.push(path);
            }
            pages.push(page);
        }
    }
    for language in LANGUAGES {
        let pages: Vec<_> = pages.iter().filter(|page| page.language == language).collect();
        if let Some((path, filled)) = readme::stale(&workspace.root, language, &pages)? {
            files::write_text(&path, &filled)?;
            changed.push(path);
        }
    }
    Ok(changed)
}

/// Checks every page, snippet and link. Gives the whole book but for the lessons' programs and
/// the listings' plain glow.
pub fn check(workspace: &Workspace) -> Result<Site> {
    write_pages(workspace, &check::read_sources(workspace)?)
}

fn write_pages(workspace: &Workspace, sources: &check::Sources) -> Result<Site> {
    let mut site = Site::shared(workspace)?;
    site.add_folder("theme", &workspace.root.join("xtask/web/src/book/theme"))?;
    site.add_file("index.html", &workspace.root.join("xtask/web/src/book/templates/landing.html"));

    let mut pages = Vec::new();
    for language in LANGUAGES {
        let chapters = chapters::write(workspace, sources, language, &mut site)?;
        let rendered = render::render(workspace, &chapters, language);
        rendered.iter().for_each(|page| site.add_text(&page.path, &page.text));
        let listed = rendered.iter().zip(&chapters).filter(|(_, chapter)| chapter.part.is_some());
        let index = output::search_index(listed.map(|(page, _)| page));
        site.add_text(&format!("{}/search.json", tag(language)), index.to_string());
        pages.extend(rendered);
    }
    refuse(output::broken_links(&pages, &site))?;
    Ok(site)
}

/// The checked book, with each lesson's WebAssembly.
pub fn build(workspace: &Workspace) -> Result<Site> {
    let (mut sources, lessons) = (check::read_sources(workspace)?, workspace.select(None)?);
    // Much of the WebAssembly is compiled on one core, so the pages are written meanwhile.
    let (builds, site) = parallel::both(
        || wasm::build_both(workspace, &lessons).map_err(|error| error.to_string()),
        || {
            add_plain_glow(&mut sources, &lessons);
            write_pages(workspace, &sources)
        },
    );
    let (builds, mut site) = (builds?, site?);
    for (lesson, builds) in lessons.iter().zip(builds) {
        for wasm in builds {
            site.add_wasm(lesson, &wasm.map_err(|error| format!("{}: {error}", lesson.name))?);
        }
        // A page asks the WebAssembly for the description, so the book needs no native build.
        site.add_lesson(lesson, &json!({}))?;
    }
    Ok(site)
}

fn add_plain_glow(sources: &mut check::Sources, lessons: &[&Lesson]) {
    let eject = |lesson: &&_| xtask_eject::plain_glow(lesson).map_err(|error| error.to_string());
    for (lesson, ejected) in lessons.iter().zip(parallel::map(lessons, eject)) {
        // `cargo xtask verify --raw` is what fails for this. The page is whole without that column.
        let report = |why: &String| eprintln!("{} has no plain glow: {why}", lesson.name);
        let Ok(ejected) = ejected.inspect_err(report) else { continue };
        let own = sources.lessons.iter_mut().filter(|(_, own)| own.lesson.name == lesson.name);
        own.for_each(|(_, program)| program.add_plain_glow(&ejected));
    }
}

/// Replaces `target/book`, and gives that folder.
pub fn save(workspace: &Workspace, site: &Site) -> Result<PathBuf> {
    let scratch = files::scratch_in(&workspace.target, "book-")?;
    let (fresh, folder) = (scratch.path().join("book"), workspace.target.join("book"));
    site.save_in(&fresh)?;
    if folder.exists() {
        fs::rename(&folder, scratch.path().join("old")).map_err(files::cannot("move", &folder))?;
    }
    fs::rename(&fresh, &folder).map_err(files::cannot("write", &folder))?;
    Ok(folder)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Build,
    Open,
    Check,
    Sync,
}

pub fn run(workspace: &Workspace, action: Action) -> Result {
    if action == Action::Sync {
        sync(workspace)?.iter().for_each(|page| println!("filled {}", workspace.relative(page)));
    }
    if matches!(action, Action::Check | Action::Sync) {
        check(workspace)?;
        println!("Every page, snippet and link is in order.");
        return Ok(());
    }
    let site = build(workspace)?;
    println!(
        "{} {}",
        xtask::tr!("The book is in", "电子书已生成到"),
        workspace.relative(&save(workspace, &site)?)
    );
    if action == Action::Open {
        Server::start(site)?.show("");
    }
    Ok(())
}
