//! The words for each problem, with one file for each language.

mod chinese;
mod english;

use crate::problem::Problem;
use gles_record::{Both, Wording};

impl Problem {
    pub fn wording(&self) -> Both<Wording> {
        Both { en: english::words(&self.cause), zh: chinese::words(&self.cause) }
    }
}
