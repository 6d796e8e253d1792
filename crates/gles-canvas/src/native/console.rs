//! What the terminal shows: the trace on standard output, and explanations on standard error.

use gles_record::{Call, Language, Text, text};
use similar::{Algorithm, DiffTag, capture_diff_slices};
use std::fmt::Display;
use std::io::{Write, stderr, stdout};
use std::sync::OnceLock;

static LANGUAGE: OnceLock<Language> = OnceLock::new();

pub(super) fn set_language(language: Language) {
    _ = LANGUAGE.set(language);
}

pub(super) fn language() -> Language {
    *LANGUAGE.get_or_init(Language::of_system)
}

/// Unlike `println!`, this outlives a closed pipe, as after `--trace | head`.
pub(super) fn print(line: impl Display) {
    _ = writeln!(stdout(), "{line}");
}

pub(super) fn complain(words: &Text) {
    let line = words.get(language());
    // The test harness hides what `eprintln!` prints, but not what is written to the stream.
    if cfg!(test) { eprintln!("{line}") } else { _ = writeln!(stderr(), "{line}") }
}

pub(super) fn error(why: &Text) {
    complain(&text!("error: {why}", "错误：{why}"; why));
}

pub(super) fn note(note: &Text) {
    complain(&text!("note: {note}", "提示：{note}"; note));
}

pub(super) struct Trace {
    shows_calls: bool,
    /// The lines of the last run, which the next is compared with.
    previous: Vec<Line>,
}

struct Line {
    shown: String,
    /// Without its place in the source: a call that another function now makes is no change.
    compared: String,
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
            lines.iter().for_each(|line| print(&line.shown));
        } else {
            let [old, new]: [Vec<_>; 2] =
                [&self.previous, &lines].map(|run| run.iter().map(|line| &line.compared).collect());
            for op in capture_diff_slices(Algorithm::Myers, &old, &new) {
                if op.tag() != DiffTag::Equal {
                    for (sign, changed) in
                        [('-', &self.previous[op.old_range()]), ('+', &lines[op.new_range()])]
                    {
                        changed
                            .iter()
                            .for_each(|line| print(format_args!("{sign} {}", line.shown)));
                    }
                }
            }
        }
        self.previous = lines;
    }

    /// Prints calls that belong to the run already printed.
    pub fn print_more(&mut self, calls: &[Call]) {
        let lines = self.lines(calls);
        lines.iter().for_each(|line| print(&line.shown));
        self.previous.extend(lines);
    }

    fn lines(&self, calls: &[Call]) -> Vec<Line> {
        let mut lines = Vec::new();
        for call in calls.iter().filter(|call| self.shows_calls || call.state.is_some()) {
            lines.push(Line { shown: call.trace_line(), compared: call.to_string() });
            let diagram = call.state.iter().flat_map(|state| state.diagram(language()));
            lines.extend(diagram.map(|shown| Line { compared: shown.clone(), shown }));
        }
        lines
    }
}
