//! The calls and findings of one run, until the host takes them.

use super::snapshot::snapshot;
use crate::explain::{Finding, Problem, Site, Spot};
use crate::state::State;
use gles_record::{Arg, Call, DrawState};
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};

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
    /// Of the draw that is about to be recorded with its state.
    pub draw: Cell<Option<DrawState>>,
    /// Each finding since the last reset.
    said: RefCell<BTreeSet<Key>>,
    /// Those that describe a frame's draws, and so hold only while frames repeat them.
    about_draws: RefCell<BTreeMap<Key, Standing>>,
}

/// A finding's code, file, line and subject.
type Key = (&'static str, String, u32, String);

struct Standing {
    finding: Finding,
    is_in_this_frame: bool,
    has_lapsed: bool,
}

impl Journal {
    pub fn reset(&self) {
        self.calls.take();
        self.findings.take();
        self.said.take();
        self.about_draws.take();
    }

    pub fn has_findings(&self) -> bool {
        !self.said.borrow().is_empty()
    }

    /// Keeps a finding, unless the same was found before. `subject` tells apart those of one
    /// cause at one line, such as two samplers'.
    #[allow(clippy::boxed_local, reason = "findings are built boxed; the lint goes by their size")]
    pub fn report(&self, subject: &str, finding: Box<Finding>) {
        if finding.is_echo {
            return;
        }
        let (file, line) = match &finding.spot {
            Some(Spot::Call(site)) => (site.0.file(), site.0.line()),
            Some(Spot::Shader(place)) => (&*place.file, place.line),
            None => ("", 0),
        };
        let key = (finding.problem.code(), file.to_owned(), line, subject.to_owned());
        if describes_a_draw(&finding.problem) {
            let first = || Standing {
                finding: (*finding).clone(),
                is_in_this_frame: true,
                has_lapsed: false,
            };
            self.about_draws
                .borrow_mut()
                .entry(key.clone())
                .or_insert_with(first)
                .is_in_this_frame = true;
        }
        if self.said.borrow_mut().insert(key) {
            self.findings.borrow_mut().push(*finding);
        }
    }

    /// Lets the findings lapse that this frame's draws didn't repeat. Gives whether any still hold.
    pub fn end_frame(&self, has_drawn: bool) -> bool {
        let mut all = self.about_draws.borrow_mut();
        // A frame that never tried to draw leaves the last picture, and all that was said of it.
        if has_drawn || all.values().any(|one| one.is_in_this_frame) {
            for one in all.values_mut() {
                one.has_lapsed = !std::mem::take(&mut one.is_in_this_frame);
            }
        }
        all.values().any(|one| !one.has_lapsed)
    }

    pub fn lapsed(&self) -> Vec<Finding> {
        let all = self.about_draws.borrow();
        all.values().filter(|one| one.has_lapsed).map(|one| one.finding.clone()).collect()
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
            call.state = Some(Box::new(snapshot(after, self.draw.take())));
        }
        self.calls.borrow_mut().push(call);
    }
}

fn describes_a_draw(problem: &Problem) -> bool {
    match problem {
        Problem::Refused { call, .. } => call.starts_with("draw"),
        Problem::SamplesBlack { .. }
        | Problem::SamplerUnset { .. }
        | Problem::AttributeDisabled { .. }
        | Problem::LateFlip { .. }
        | Problem::NoPointSize
        | Problem::DepthNotCleared
        | Problem::BlendOff => true,
        _ => false,
    }
}
