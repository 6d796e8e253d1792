//! `cargo xtask bench`: each wait beside its baseline, in one run. See docs/performance.md.

mod against_bare;
mod against_chromium;
mod chromium;
mod commands;
mod measure;
mod scratch;
mod stand;
mod table;
mod window;

use crate::Result;
use stand::Stand;
use std::time::Instant;
use table::Row;
use xtask::workspace::Workspace;

type Part = (&'static str, fn(&Stand) -> Result<Vec<Row>>);

/// These need a checkout in which nothing has been built, so they come first, in a reader's order.
const FIRST_TIMES: [Part; 3] = [
    ("build", against_bare::first_build),
    ("book", commands::first_book),
    ("exercise", commands::first_check),
];

const REPEATABLE: [Part; 9] = [
    ("rebuild", against_bare::rebuild),
    ("start", against_bare::start),
    ("draws", against_bare::draws),
    ("eject", commands::eject),
    ("pixel", commands::pixel),
    ("verify", against_chromium::verify),
    ("photo", against_chromium::photo),
    ("large", against_chromium::large),
    ("window", window::rows),
];

/// What the command line calls the parts.
pub fn names() -> impl Iterator<Item = &'static str> {
    FIRST_TIMES.iter().chain(&REPEATABLE).map(|(name, _)| *name)
}

/// Measures the `chosen` parts, or all, and prints a table in Markdown. `is_warm` leaves out the
/// first times. Gives whether each part could be measured.
pub fn run(workspace: &Workspace, chosen: &[&str], is_warm: bool) -> Result<bool> {
    let is_chosen = |(name, _): &&Part| chosen.is_empty() || chosen.contains(name);
    let first_times: Vec<_> = FIRST_TIMES.iter().filter(is_chosen).filter(|_| !is_warm).collect();
    if chosen.is_empty() {
        // A missing browser should stop this now, not after the builds.
        crate::browser::find()?;
    }
    let stand = Stand::new(workspace, !first_times.is_empty());

    let (mut rows, mut is_whole) = (Vec::new(), true);
    for (name, measure) in first_times.into_iter().chain(REPEATABLE.iter().filter(is_chosen)) {
        let start = Instant::now();
        // One part's failure should not cost the minutes that the others took.
        match measure(&stand) {
            Ok(measured) => {
                eprintln!("{name}: measured in {} s", start.elapsed().as_secs());
                rows.extend(measured);
            }
            Err(error) => {
                eprintln!("{name}: not measured: {error}");
                is_whole = false;
            }
        }
    }
    println!("\n{}", table::HEAD);
    rows.iter().for_each(|row| println!("{row}"));
    Ok(is_whole)
}
