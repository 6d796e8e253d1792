//! Finds where a program counts on what a browser does between two frames. A record holds one
//! frame, so it can't show this.

use super::facts::{Call, Kind};
use super::program::Program;
use super::source::is_within;
use gles_record::Place;
use std::collections::BTreeSet;

fn draws_without_clear(calls: &BTreeSet<&str>) -> bool {
    calls.iter().any(|name| name.starts_with("draw_")) && !calls.contains("clear")
}

impl Program {
    /// Each request for frames whose callback leads to a draw, and to no clear.
    pub fn frames_without_clear(&self) -> Vec<Place> {
        self.page_calls("request_animation_frames", draws_without_clear)
    }

    /// In a program with no frames, each timer whose callback leads to no clear.
    pub fn timers_without_clear(&self) -> Vec<Place> {
        let has_frames = !self.page_calls("request_animation_frames", |_| true).is_empty();
        self.page_calls("set_timeout", |calls| !has_frames && !calls.contains("clear"))
    }

    /// In a program with no frames, each listener whose callback leads to a draw, and to no clear.
    pub fn input_without_clear(&self) -> Vec<Place> {
        let has_frames = !self.page_calls("request_animation_frames", |_| true).is_empty();
        let listeners = ["on_pointer", "on_wheel", "on_key"].into_iter().filter(|_| !has_frames);
        listeners.flat_map(|name| self.page_calls(name, draws_without_clear)).collect()
    }

    fn page_calls(&self, name: &str, is_wanted: impl Fn(&BTreeSet<&str>) -> bool) -> Vec<Place> {
        let mut places = Vec::new();
        for (file, facts) in self.parts() {
            for call in
                facts.calls.iter().filter(|call| call.is_on(Kind::Page) && call.name == name)
            {
                if is_wanted(&self.gl_calls_from(&file.path, call)) {
                    places.push(file.place(&call.whole));
                }
            }
        }
        places
    }

    /// The GL calls that a call's arguments may lead to, going by names alone.
    fn gl_calls_from(&self, path: &str, call: &Call) -> BTreeSet<&str> {
        let (mut found, mut seen) = (BTreeSet::new(), BTreeSet::new());
        let mut waiting = vec![(path, call.inside..call.whole.end)];
        while let Some((path, range)) = waiting.pop() {
            let Some((file, facts)) = self.parts().find(|(file, _)| file.path == path) else {
                continue;
            };
            let is_here = |call: &&Call| call.is_on(Kind::Gl) && is_within(&call.whole, &range);
            found.extend(facts.calls.iter().filter(is_here).map(|call| &*call.name));
            for word in file.words_in(&range).iter().filter(|word| seen.insert(&word.name)) {
                for (file, facts) in self.parts() {
                    let functions = facts.functions.iter().map(|f| (Some(&f.name), &f.body));
                    let variables = facts.variables.iter().map(|v| (Some(&v.name), &v.range));
                    let macros =
                        facts.calls.iter().map(|call| (call.in_macro.as_ref(), &call.whole));
                    let named = functions
                        .chain(variables)
                        .chain(macros)
                        .filter(|(name, _)| *name == Some(&word.name));
                    waiting.extend(named.map(|(_, range)| (&*file.path, range.clone())));
                }
            }
        }
        found
    }
}
