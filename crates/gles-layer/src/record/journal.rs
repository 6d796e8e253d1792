//! The calls and findings of one run, until the host takes them.

use super::snapshot::snapshot;
use crate::explain::{Finding, Site, Spot};
use crate::state::State;
use gles_record::{Arg, Call};
use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Recording {
    #[default]
    Off,
    Calls,
    /// Calls, and the state after each draw.
    DrawStates,
    /// Calls, and the state after each.
    AllStates,
}

impl Recording {
    /// As tools name it: `calls` or `state`. Anything else is off.
    pub fn named(name: &str) -> Self {
        match name {
            "calls" => Self::Calls,
            "state" => Self::AllStates,
            _ => Self::Off,
        }
    }
}

#[derive(Default)]
pub(crate) struct Journal {
    pub recording: Cell<Recording>,
    pub calls: RefCell<Vec<Call>>,
    pub findings: RefCell<Vec<Finding>>,
    /// The code, file, line and subject of each finding since the last reset.
    said: RefCell<BTreeSet<(&'static str, String, u32, String)>>,
}

impl Journal {
    pub fn reset(&self) {
        self.calls.take();
        self.findings.take();
        self.said.take();
    }

    pub fn has_findings(&self) -> bool {
        !self.said.borrow().is_empty()
    }

    /// Keeps a finding, unless the same was found before. `subject` tells apart those of one
    /// cause at one line, such as two samplers'.
    #[expect(clippy::boxed_local, reason = "findings are built boxed")]
    pub fn report(&self, subject: &str, finding: Box<Finding>) {
        let (file, line) = match &finding.spot {
            Some(Spot::Call(site)) => (site.0.file(), site.0.line()),
            Some(Spot::Shader(place)) => (&*place.file, place.line),
            None => ("", 0),
        };
        let key = (finding.problem.code(), file.to_owned(), line, subject.to_owned());
        if self.said.borrow_mut().insert(key) {
            self.findings.borrow_mut().push(*finding);
        }
    }

    #[inline]
    pub fn is_recording(&self) -> bool {
        self.recording.get() != Recording::Off
    }

    #[cold]
    pub fn record(
        &self,
        after: &State,
        name: &str,
        site: Site,
        args: Vec<Arg>,
        result: Option<Arg>,
    ) {
        let (file, line) = (site.short_file(), site.0.line());
        let mut call = Call { name: name.to_owned(), args, result, file, line, state: None };
        let recording = self.recording.get();
        if recording == Recording::AllStates || recording == Recording::DrawStates && call.is_draw()
        {
            call.state = Some(Box::new(snapshot(after)));
        }
        self.calls.borrow_mut().push(call);
    }
}
