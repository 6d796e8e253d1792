//! The gallery and the article index of the top-level READMEs, which `--sync` writes.

use super::page::{self, Page};
use super::{articles, links, say};
use gles_record::Language;
use regex_lite::{Captures, Regex};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use xtask::files;

const GALLERY_COLUMNS: usize = 5;

static BLOCK: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?ms)^<!-- (gallery|headings) -->$.*?^<!-- end -->$").unwrap());

/// The README in `language` and the text that it should have, if it is out of date.
pub fn stale(
    root: &Path,
    language: Language,
    lessons: &[&Page],
) -> Result<Option<(PathBuf, String)>, String> {
    let path = page::translation(&root.join("README.md"), language);
    if !path.exists() {
        return Ok(None);
    }
    let text = files::read_text(&path)?.replace("\r\n", "\n");
    let filled = BLOCK.replace_all(&text, |block: &Captures| {
        let body = match &block[1] {
            "gallery" => gallery(root, lessons),
            _ => headings(root, language, lessons),
        };
        format!("<!-- {} -->\n\n{body}\n<!-- end -->", &block[1])
    });
    Ok((filled != text).then(|| (path, filled.into_owned())))
}

fn gallery(root: &Path, lessons: &[&Page]) -> String {
    let mut table =
        format!("{}|\n{}|\n", "| ".repeat(GALLERY_COLUMNS), "|:-:".repeat(GALLERY_COLUMNS));
    for row in lessons.chunks(GALLERY_COLUMNS) {
        for page in row {
            let picture = links::join(&page.path, &page.screenshot().unwrap_or_default().0);
            let (picture, address) = (relative(root, &picture), relative(root, &page.path));
            let title = as_text(page.title());
            table +=
                &format!(r#"| [<img src="{picture}" width="130" alt=""><br>{title}]({address}) "#);
        }
        table += "|\n";
    }
    table
}

fn headings(root: &Path, language: Language, lessons: &[&Page]) -> String {
    let titles = say(language, "| Section | Passage | Command |", "| 小节 | 对应的讲解 | 命令 |");
    let tables = articles::index(lessons).into_iter().map(|article| {
        let mut table = format!("### {}\n\n{titles}\n|---|---|---|\n", as_text(&article.title));
        for (heading, passages) in &article.headings {
            let (mut addresses, mut commands) = (Vec::new(), Vec::new());
            for passage in passages {
                let (label, file) = (as_text(&passage.label()), &passage.page.path);
                addresses.push(format!("[{label}]({}{})", relative(root, file), passage.anchor));
                let lesson = file.parent().and_then(Path::file_name).unwrap_or_default();
                commands.push(format!("`cargo run -p {}`", lesson.display()));
            }
            let (addresses, commands) = (addresses.join("<br>"), commands.join("<br>"));
            table += &format!("| {} | {addresses} | {commands} |\n", as_text(heading));
        }
        table
    });
    tables.collect::<Vec<_>>().join("\n")
}

fn relative(root: &Path, file: &Path) -> String {
    file.strip_prefix(root).unwrap_or(file).to_string_lossy().replace('\\', "/")
}

/// Escapes what Markdown would take for a tag, a link or the end of a cell.
fn as_text(text: &str) -> String {
    static MARKUP: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[\\<\[\]|*`&]").unwrap());
    MARKUP.replace_all(text, r"\$0").into_owned()
}
