//! What the terminal shows: the trace on standard output, and explanations on standard error.

use gles_layer::Call;
use similar::{Algorithm, ChangeTag, capture_diff_slices};
use std::fmt::Display;
use std::io::{Write, stderr, stdout};

/// Unlike `println!`, this outlives a closed pipe, as after `--trace | head`.
pub(super) fn say(line: impl Display) {
    _ = writeln!(stdout(), "{line}");
}

pub(super) fn complain(line: impl Display) {
    // A test's harness holds back only what the macros print.
    if cfg!(test) { eprintln!("{line}") } else { _ = writeln!(stderr(), "{line}") }
}

pub(super) struct Trace {
    shows_calls: bool,
    /// The lines of the last run, which the next is compared with.
    previous: Vec<String>,
}

impl Trace {
    /// Without `shows_calls`, it shows only the draws that have a diagram.
    pub fn new(shows_calls: bool) -> Self {
        Self { shows_calls, previous: Vec::new() }
    }

    /// Prints a new run's calls: all of them the first time, and afterwards those that differ.
    pub fn print_run(&mut self, calls: &[Call]) {
        let lines = self.lines(calls);
        if self.previous.is_empty() {
            lines.iter().for_each(say);
        } else {
            for op in capture_diff_slices(Algorithm::Myers, &self.previous, &lines) {
                for change in op.iter_changes(&self.previous, &lines) {
                    if change.tag() != ChangeTag::Equal {
                        say(format_args!("{} {}", change.tag(), change.value()));
                    }
                }
            }
        }
        self.previous = lines;
    }

    /// Prints calls that belong to the run already printed.
    pub fn print_more(&mut self, calls: &[Call]) {
        let lines = self.lines(calls);
        lines.iter().for_each(say);
        self.previous.extend(lines);
    }

    fn lines(&self, calls: &[Call]) -> Vec<String> {
        let mut lines = Vec::new();
        for call in calls.iter().filter(|call| self.shows_calls || call.diagram.is_some()) {
            lines.push(call.trace_line());
            lines.extend(call.diagram.iter().flat_map(|text| text.lines()).map(str::to_owned));
        }
        lines
    }
}
