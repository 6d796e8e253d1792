//! Renders chapters with mdBook, in the template of templates/.

use super::chapters::Chapter;
use super::output::Html;
use super::tag;
use crate::Result;
use crate::site::Site;
use gles_record::Language;
use mdbook_driver::MDBook;
use mdbook_driver::book::{self, Book, BookItem, SectionNumber};
use mdbook_driver::config::Config;
use xtask::files;
use xtask::workspace::Workspace;

const CONFIG: &str = r#"
book.title = "Learn GLES"
build.use-default-preprocessors = false

[output.html]
hash-files = false
input-404 = ""
playground.runnable = false
print.enable = false
# Its index splits at spaces, which Chinese doesn't have.
search.enable = false
# As on a code host, where `--scene` keeps its dashes.
smart-punctuation = false
definition-lists = false
"#;

/// Adds the pages to `site`, and gives them in the chapters' order.
pub fn render(
    workspace: &Workspace,
    chapters: &[Chapter],
    language: Language,
    site: &mut Site,
) -> Result<Vec<Html>> {
    let scratch = files::scratch_in(&workspace.target, "book-")?;
    files::write_text(&scratch.path().join("src/SUMMARY.md"), "")?;
    let mut config: Config = CONFIG.parse()?;
    config.book.language = Some(tag(language).into());
    config.set("output.html.theme", workspace.root.join("xtask/web/src/book/templates"))?;
    let mut mdbook = MDBook::load_with_config(scratch.path(), config)?;
    mdbook.book = contents(chapters);
    mdbook.build().map_err(|error| format!("mdBook failed: {error:#}"))?;

    let built = |name: &str| files::read_text(&mdbook.build_dir_for("html").join(name));
    let pages = chapters.iter().map(|chapter| {
        let (path, text) = (format!("{}/{}", tag(language), chapter.name), built(&chapter.name)?);
        site.add_text(&path, &text);
        let source = workspace.relative(&chapter.source).to_string();
        Ok(Html { path, source, title: chapter.title.clone(), text })
    });
    pages.collect()
}

fn contents(chapters: &[Chapter]) -> Book {
    // mdBook copies the first chapter to index.html under a wrong path. Our own index replaces that.
    let cover = book::Chapter::new("", String::new(), "cover.html", Vec::new());
    let (mut items, mut part) = (vec![cover.into()], None);
    for (number, chapter) in (1..).zip(chapters) {
        if chapter.part != part {
            part = chapter.part;
            items.extend(part.map(|title| BookItem::PartTitle(title.into())));
        }
        let Chapter { title, markdown, name, .. } = chapter;
        let mut item = book::Chapter::new(title, markdown.clone(), name, Vec::new());
        // The template lists the chapters that have a number.
        item.number = part.map(|_| SectionNumber::new([number]));
        items.push(item.into());
    }
    Book::new_with_items(items)
}
