//! The language that this process speaks.

use gles_record::Language;
use std::sync::OnceLock;

static LANGUAGE: OnceLock<Language> = OnceLock::new();

/// A command calls this once, as it starts.
pub fn set_language(language: Language) {
    LANGUAGE.get_or_init(|| language);
}

/// English unless a command has set another, so that no test depends on the machine's locale.
pub fn language() -> Language {
    LANGUAGE.get().copied().unwrap_or(Language::English)
}

/// `format!` in the language that this process speaks.
#[macro_export]
macro_rules! tr {
    ($en:literal, $zh:literal $(,)?) => {
        gles_record::say!($crate::locale::language(), $en, $zh)
    };
}

/// Prints a command's last error.
pub fn print_error(error: Box<dyn std::error::Error>) {
    let error = gles_record::Text::of_error(error);
    let error = error.get(language());
    eprintln!("{}", tr!("error: {error}", "错误：{error}"));
}
