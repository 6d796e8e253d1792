//! A story in words and figures. `layout` decides what is said, `english` and `chinese` word each
//! [`Phrase`](phrase::Phrase), and `terminal` prints it. The book draws the same parts from JSON.

mod chinese;
mod english;
mod figures;
mod layout;
mod parts;
mod phrase;
mod terminal;

pub(crate) use figures::lands_at;
pub use parts::Telling;
