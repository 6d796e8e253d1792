//! Turns links between the repository's files into links within the book.

use super::page::{self, Edit, Page};
use super::{say, tag};
use crate::site::Site;
use gles_record::Language;
use percent_encoding::percent_decode_str;
use pulldown_cmark::{Event, LinkType, Tag};
use regex_lite::Regex;
use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};
use std::sync::LazyLock;

/// An attribute of HTML that holds an address.
pub static ADDRESS: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"\s(href|src)="([^"]*)""#).unwrap());

pub struct Links<'a> {
    root: &'a Path,
    language: Language,
    site: &'a mut Site,
    /// The files and folders that are linked to, and so need pages.
    pub wanted: BTreeSet<PathBuf>,
    pub problems: Vec<String>,
}

impl<'a> Links<'a> {
    pub fn new(root: &'a Path, language: Language, site: &'a mut Site) -> Self {
        Self { root, language, site, wanted: BTreeSet::new(), problems: Vec::new() }
    }

    /// A file's path from the repository's root, with forward slashes.
    pub fn relative(&self, file: &Path) -> String {
        file.strip_prefix(self.root).unwrap_or(file).to_string_lossy().replace('\\', "/")
    }

    /// The name of the book's page for a file. Both languages use the same names.
    pub fn page_name(&self, file: &Path) -> String {
        let path = self.relative(file);
        let Some(stem) = path.strip_suffix(".md") else {
            return format!("source-{}.html", path.replace(['/', '.'], "-"));
        };
        let stem = stem.trim_end_matches(".zh-CN").trim_end_matches("/README");
        let folders = ["docs/book/", "docs/", "crates/"];
        let name = folders.iter().find_map(|folder| stem.strip_prefix(folder)).unwrap_or(stem);
        format!("{}.html", name.replace(['/', '.'], "-").to_lowercase())
    }

    /// The file that this language's page is made from: a translation, where there is one.
    pub fn own_version(&self, file: &Path) -> PathBuf {
        let versions = [self.language, Language::English].map(|l| page::translation(file, l));
        let found = versions.into_iter().find(|version| is_markdown(file) && version.exists());
        found.unwrap_or(file.to_owned())
    }

    /// The address of a file in the book, which from now on has that file.
    pub fn to(&mut self, file: &Path) -> String {
        let path = self.relative(file);
        if mime_guess::from_path(file).first().is_some_and(|kind| kind.type_() == "image") {
            self.site.add_file(&format!("files/{path}"), file);
            return format!("../files/{path}");
        }
        self.wanted.insert(self.own_version(file));
        self.page_name(file)
    }

    /// The book's address for one that stands in `page`.
    pub fn follow(&mut self, page: &Page, address: &str) -> String {
        if address.starts_with('#') || is_outside(address) {
            return address.to_owned();
        }
        let (path, anchor) = address.split_at(address.find('#').unwrap_or(address.len()));
        let file = join(&page.path, &percent_decode_str(path).decode_utf8_lossy());
        if !file.starts_with(self.root) || !file.exists() {
            let page = self.relative(&page.path);
            self.problems.push(format!("{page}: links to {address}, which doesn't exist"));
            return String::new();
        }
        let is_foreign = page.language == Language::Chinese
            && is_markdown(&file)
            && page::translation(&file, Language::Chinese) != file;
        if is_foreign && page::translation(&page.path, Language::English) != file {
            let page = self.relative(&page.path);
            self.problems.push(format!("{page}: links to {address}, which isn't in Chinese"));
        }
        let own = self.to(&file);
        if anchor.is_empty() || self.own_version(&file) == file {
            return own + anchor;
        }
        // A heading's anchor exists in its own language only.
        let other = say(self.language, Language::Chinese, Language::English);
        format!("../{}/{own}{anchor}", tag(other))
    }

    /// Edits that change every address in the page.
    pub fn edits(&mut self, page: &Page) -> Vec<Edit> {
        let parser = page::parser(&page.text);
        let definitions = parser.reference_definitions().iter();
        let mut found: Vec<_> =
            definitions.map(|(_, link)| (link.span.clone(), link.dest.to_string())).collect();
        for (event, range) in page::events(&page.text) {
            match event {
                Event::Start(
                    Tag::Link { link_type: LinkType::Inline, dest_url, .. }
                    | Tag::Image { link_type: LinkType::Inline, dest_url, .. },
                ) => found.push((range, dest_url.to_string())),
                Event::Html(html) | Event::InlineHtml(html) => {
                    let addresses = ADDRESS.captures_iter(&html);
                    found.extend(addresses.map(|address| (range.clone(), address[2].to_owned())));
                }
                _ => {}
            }
        }
        let edits = found.into_iter().filter_map(|(range, address)| {
            let start = range.start + page.text[range].rfind(&address)?;
            Some((start..start + address.len(), self.follow(page, &address)))
        });
        edits.collect()
    }
}

pub fn is_markdown(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension == "md")
}

pub fn is_outside(address: &str) -> bool {
    ["https://", "http://", "mailto:"].iter().any(|scheme| address.starts_with(scheme))
}

/// Where a relative address leads from the file `from`.
pub fn join(from: &Path, address: &str) -> PathBuf {
    let mut path = from.parent().unwrap_or(from).to_owned();
    for component in Path::new(address).components() {
        match component {
            Component::ParentDir if path.pop() => {}
            Component::CurDir => {}
            other => path.push(other),
        }
    }
    path
}
