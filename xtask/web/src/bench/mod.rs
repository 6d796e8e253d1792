//! `cargo xtask bench`: each wait beside its baseline, in one run. See docs/performance.md.

mod against_bare;
mod against_chromium;
mod measure;
mod scratch;
mod table;
mod window;

use crate::Result;
use scratch::Scratch;
use table::print_time;
use xtask::workspace::Workspace;

pub fn run(workspace: &Workspace, is_warm: bool) -> Result {
    // A missing browser should stop this now, not after the builds.
    crate::browser::find()?;
    let scratch = Scratch::new(workspace, is_warm)?;
    println!("{:<46}{:>12}{:>12}{:>8}  Target", "Wait", "Ours", "Baseline", "Ratio");

    let first_builds = against_bare::first_builds(&scratch)?;
    if !is_warm {
        print_time("First build of lesson 05 / bare", first_builds, Some(0.75));
    }
    let rebuilds = against_bare::rebuilds(&scratch)?;
    print_time("Rebuild after an edit / bare", rebuilds, Some(1.5));
    let starts = against_bare::starts(&scratch)?;
    print_time("Start to screenshot / bare", starts, Some(1.25));
    let (name, slowest) = against_bare::slowest_lesson(workspace, &scratch)?;
    print_time(&format!("  the slowest, lesson {name}"), slowest, None);

    let chromium = against_chromium::Chromium::start(workspace, &scratch)?;
    print_time("verify, per scene / Chromium's page load", chromium.scenes(workspace)?, Some(0.1));
    print_time("12-megapixel JPEG, cargo run / Chromium", chromium.photo(&scratch)?, Some(0.5));
    drop(chromium);

    print_time("1,000 draws, release / raw glow", against_bare::draws(workspace)?, Some(1.05));
    window::print_rows(workspace, &scratch, rebuilds[1] + starts[1])
}
