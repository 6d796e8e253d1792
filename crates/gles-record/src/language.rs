//! English and Simplified Chinese.

use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Chinese,
}

impl Language {
    /// From a tag such as `zh`, `zh-CN` or `en-GB`. English is for every other language too.
    pub fn from_tag(tag: &str) -> Self {
        if tag.split(['-', '_']).next() == Some("zh") { Self::Chinese } else { Self::English }
    }

    pub fn of_system() -> Self {
        Self::from_tag(&sys_locale::get_locale().unwrap_or_default())
    }

    /// As `--lang` takes it.
    pub fn tag(self) -> &'static str {
        self.pick("en", "zh")
    }

    pub fn pick<T>(self, en: T, zh: T) -> T {
        match self {
            Self::English => en,
            Self::Chinese => zh,
        }
    }
}

/// The same thing in both languages.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Both<T> {
    pub en: T,
    pub zh: T,
}

impl<T> Both<T> {
    pub fn from_fn(make: impl Fn(Language) -> T) -> Self {
        Self { en: make(Language::English), zh: make(Language::Chinese) }
    }

    pub fn get(&self, language: Language) -> &T {
        language.pick(&self.en, &self.zh)
    }
}

/// Words in both languages. As an error, it displays in English.
pub type Text = Both<String>;

impl Text {
    /// Words that have no translation, such as a library's or the reader's own.
    pub fn untranslated(words: impl fmt::Display) -> Self {
        Self::from_fn(|_| words.to_string())
    }

    /// An error's words, in both languages if it is a `Text`.
    pub fn of_error(error: Box<dyn std::error::Error>) -> Self {
        error.downcast().map_or_else(Self::untranslated, |text| *text)
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.en.fmt(f)
    }
}

impl std::error::Error for Text {}

/// `format!` in the reader's language.
#[macro_export]
macro_rules! say {
    ($language:expr, $en:literal, $zh:literal $(,)?) => {
        match $language {
            $crate::Language::English => format!($en),
            $crate::Language::Chinese => format!($zh),
        }
    };
}

/// `format!` in both languages. Each `Text` named after the semicolon is put in in its own language.
#[macro_export]
macro_rules! text {
    ($en:literal, $zh:literal $(,)? $(; $($inner:ident),+)?) => {
        $crate::Text {
            en: { $($(let $inner = &$inner.en;)+)? format!($en) },
            zh: { $($(let $inner = &$inner.zh;)+)? format!($zh) },
        }
    };
}
