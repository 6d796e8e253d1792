//! Reads the finished pages, for the search index and to check their links.

use super::links::{self, ADDRESS};
use crate::site::Site;
use html_escape::decode_html_entities;
use percent_encoding::percent_decode_str;
use regex_lite::Regex;
use serde_json::{Value, json};
use std::collections::HashMap;
use std::path::Path;
use std::sync::LazyLock;

/// Every `<` and `>` that isn't a tag's has been escaped.
static TAG: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"</?(\w+)[^>]*>").unwrap());
static HEADING: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"<h[1-3] id="([^"]*)"[^>]*>(.*?)</h[1-3]>"#).unwrap());
/// The pager and the gallery only repeat other pages, and a hint is shown only when asked for.
static UNSEARCHED: LazyLock<Regex> = LazyLock::new(|| {
    let parts = [
        r#"<nav class="pager">.*|<ol class="gallery">.*?</ol>|<details>.*?</details>"#,
        r#"<table class="articles">.*?</table>|<figcaption>.*?</figcaption>"#,
        // The heads of listings, and the column that only repeats the Rust.
        r#"<div class="(?:js|rust|glow)">.*?</div>|<code class="language-glow">.*?</code>"#,
    ];
    Regex::new(&format!("(?s){}", parts.join("|"))).unwrap()
});
static CODE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"(?s)<code class="language-.*?</code>"#).unwrap());
static TABLE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(?s)<table.*?</table>").unwrap());

pub struct Html {
    /// In the site.
    pub path: String,
    /// In the repository.
    pub source: String,
    pub title: String,
    pub text: String,
}

/// One entry for each section: `{url, page, heading, prose, tables, code}`.
pub fn search_index<'a>(pages: impl Iterator<Item = &'a Html>) -> Value {
    let mut entries = Vec::new();
    for page in pages {
        let body = &*UNSEARCHED.replace_all(&page.text, "");
        let name = page.path.rsplit('/').next().unwrap_or_default();
        for (heading, text) in HEADING.captures_iter(body).zip(HEADING.split(body).skip(1)) {
            let all_of = |kind: &Regex| {
                let found: Vec<_> = kind.find_iter(text).map(|found| found.as_str()).collect();
                plain_text(&found.join(" "))
            };
            entries.push(json!({
                "url": format!("{name}#{}", &heading[1]),
                "page": page.title,
                "heading": plain_text(&heading[2]),
                "prose": plain_text(&TABLE.replace_all(&CODE.replace_all(text, " "), " ")),
                "tables": all_of(&TABLE),
                "code": all_of(&CODE),
            }));
        }
    }
    entries.into()
}

fn plain_text(html: &str) -> String {
    let text = TAG.replace_all(html, |tag: &regex_lite::Captures| {
        let is_inline = ["a", "code", "em", "strong"].contains(&&tag[1]);
        if is_inline { "" } else { " " }
    });
    decode_html_entities(&text).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Links to a file or an anchor that the site lacks, and whatever would load from outside it.
pub fn broken_links(pages: &[Html], site: &Site) -> Vec<String> {
    // Every page repeats the table of contents.
    let (mut problems, mut faults) = (Vec::new(), HashMap::new());
    for page in pages {
        for tag in TAG.captures_iter(&page.text) {
            let Some(address) = ADDRESS.captures(&tag[0]) else { continue };
            let address = decode_html_entities(&address[2]);
            let address = percent_decode_str(&address).decode_utf8_lossy();
            let fault = match links::is_outside(&address) {
                true => (&tag[1] != "a").then_some("would load from outside the book"),
                false => *faults
                    .entry(target_of(page, &address))
                    .or_insert_with_key(|target| fault(target, site)),
            };
            problems.extend(fault.map(|fault| format!("{}: {address} {fault}", page.source)));
        }
    }
    problems
}

/// The path in the site, and the anchor.
fn target_of(page: &Html, address: &str) -> (String, String) {
    let (path, anchor) = address.split_once('#').unwrap_or((address, ""));
    let path = match path {
        "" => page.path.clone(),
        _ => links::join(Path::new(&page.path), path).to_string_lossy().replace('\\', "/"),
    };
    (path, anchor.to_owned())
}

fn fault((path, anchor): &(String, String), site: &Site) -> Option<&'static str> {
    let Ok(target) = site.read(path) else { return Some("is not in the book") };
    let id = format!(r#" id="{anchor}""#);
    let is_found = anchor.is_empty() || String::from_utf8_lossy(&target).contains(&id);
    (!is_found).then_some("leads to no such anchor")
}
