//! The book's languages, and how it words its problems.

use crate::Result;
use gles_record::Language;

pub const LANGUAGES: [Language; 2] = [Language::English, Language::Chinese];

/// The language's tag, which is also its folder in the book.
pub fn tag(language: Language) -> &'static str {
    say(language, "en", "zh-CN")
}

pub fn say<T>(language: Language, english: T, chinese: T) -> T {
    match language {
        Language::English => english,
        Language::Chinese => chinese,
    }
}

/// Fails with all the problems at once, if there are any.
pub fn refuse(mut problems: Vec<String>) -> Result {
    problems.dedup();
    if problems.is_empty() {
        return Ok(());
    }
    Err(format!("the book needs mending:\n  {}", problems.join("\n  ")).into())
}
