//! English and Simplified Chinese.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Chinese,
}

/// The same words in both languages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    pub en: String,
    pub zh: String,
}

impl Language {
    /// From a tag such as `zh`, `zh-CN` or `en-GB`. English is for every other language too.
    pub fn from_tag(tag: &str) -> Self {
        if tag.split(['-', '_']).next() == Some("zh") { Self::Chinese } else { Self::English }
    }

    pub fn of_system() -> Self {
        Self::from_tag(&sys_locale::get_locale().unwrap_or_default())
    }
}

impl Text {
    pub fn get(&self, language: Language) -> &str {
        match language {
            Language::English => &self.en,
            Language::Chinese => &self.zh,
        }
    }
}

/// `format!` in the reader's language.
macro_rules! say {
    ($language:expr, $en:literal, $zh:literal $(,)?) => {
        match $language {
            $crate::language::Language::English => format!($en),
            $crate::language::Language::Chinese => format!($zh),
        }
    };
}
pub(crate) use say;
