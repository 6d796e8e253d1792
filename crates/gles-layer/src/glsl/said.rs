//! The shader reader's findings, which it words itself.

use crate::explain::{Finding, Problem, Spot, found};
use gles_record::{Both, Place, Wording};

pub(super) fn said(code: &'static str, message: impl Into<String>) -> Box<Finding> {
    let en = Wording { message: message.into(), ..Wording::default() };
    found(Problem::InShader { code, wording: Box::new(Both { zh: en.clone(), en }) })
}

impl Finding {
    pub(super) fn placed(mut self: Box<Self>, place: Place) -> Box<Self> {
        self.spot = Some(Spot::Shader(place));
        self
    }

    pub(super) fn note(self: Box<Self>, note: impl Into<String>) -> Box<Self> {
        self.with(Wording { notes: vec![note.into()], ..Wording::default() })
    }

    pub(super) fn help(self: Box<Self>, help: impl Into<String>) -> Box<Self> {
        self.with(Wording { helps: vec![help.into()], ..Wording::default() })
    }

    fn with(mut self: Box<Self>, more: Wording) -> Box<Self> {
        if let Problem::InShader { wording, .. } = &mut self.problem {
            **wording = Both::from_fn(|language| wording.get(language).clone().and(more.clone()));
        }
        self
    }
}

/// The candidate that `name` is most likely a slip for.
pub(super) fn nearest<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let lower = name.to_lowercase();
    known.min_by_key(|known| strsim::osa_distance(&lower, &known.to_lowercase()))
}
