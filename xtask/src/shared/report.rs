//! An HTML page that shows pictures side by side.

use crate::{Pixels, Result, compare, files};
use html_escape::encode_safe as escape;
use std::fmt::Write as _;
use std::path::{Path, PathBuf};

const STYLE: &str = include_str!("report.css");

/// All of its text is plain text, which `save` escapes.
pub struct Report {
    pub title: String,
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug, Default)]
pub struct Entry {
    pub title: String,
    /// Each is shown with its line breaks and indentation.
    pub notes: Vec<String>,
    /// With their captions.
    pub pictures: Vec<(String, Pixels)>,
}

impl Entry {
    pub fn new(title: impl Into<String>, notes: Vec<String>) -> Self {
        Self { title: title.into(), notes, pictures: Vec::new() }
    }

    /// Adds whichever of the two pictures exist, and their difference, under these three captions.
    pub fn comparing(
        mut self,
        captions: [&str; 3],
        expected: Option<&Pixels>,
        actual: Option<&Pixels>,
    ) -> Self {
        let difference = expected.zip(actual).and_then(|(e, a)| compare::difference(e, a));
        let pictures = captions.into_iter().zip([expected.cloned(), actual.cloned(), difference]);
        self.pictures.extend(pictures.filter_map(|(caption, p)| Some((caption.to_owned(), p?))));
        self
    }
}

impl Report {
    /// Saves the page in a new folder under `parent`, so that two runs never mix. Returns its path.
    pub fn save(&self, parent: &Path) -> Result<PathBuf> {
        let folder = files::scratch_in(parent, "report-")?;
        let page = self.save_in(folder.path())?;
        drop(folder.keep());
        Ok(page)
    }

    /// Saves the page as `index.html` in `folder`, with its pictures beside it.
    pub fn save_in(&self, folder: &Path) -> Result<PathBuf> {
        files::create_folder(folder)?;
        let title = escape(&self.title);
        let mut html = format!(
            "<!doctype html>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width\">\n\
             <title>{title}</title>\n<style>\n{STYLE}</style>\n<h1>{title}</h1>\n"
        );
        for (row, entry) in self.entries.iter().enumerate() {
            writeln!(html, "<h2>{}</h2>", escape(&entry.title))?;
            for note in &entry.notes {
                writeln!(html, "<pre>{}</pre>", escape(note))?;
            }
            html.push_str("<div>\n");
            for (column, (caption, picture)) in entry.pictures.iter().enumerate() {
                let (file, caption) = (format!("{row}-{column}.png"), escape(caption));
                gles_image::save_png(&folder.join(&file), picture)?;
                writeln!(
                    html,
                    "<figure><a href=\"{file}\"><img src=\"{file}\" alt=\"{caption}\"></a>\
                     <figcaption>{caption}</figcaption></figure>"
                )?;
            }
            html.push_str("</div>\n");
        }
        let page = folder.join("index.html");
        files::write_text(&page, &html)?;
        Ok(page)
    }
}
