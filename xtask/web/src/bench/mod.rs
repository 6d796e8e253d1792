//! `cargo xtask bench`: each wait beside its baseline, in one run. See docs/performance.md.

mod against_bare;
mod against_chromium;
mod measure;
mod scratch;
mod window;

use crate::Result;
use scratch::Scratch;
use xtask::workspace::Workspace;

/// One line of the table, which is printed as soon as it is measured.
struct Row<'a> {
    what: &'a str,
    ours: f64,
    baseline: f64,
    /// Seconds are shown as milliseconds where that reads better.
    unit: &'a str,
    /// The highest ratio that meets the target.
    target: Option<f64>,
}

impl Row<'_> {
    fn print(self) {
        let Self { what, ours, baseline, unit, target } = self;
        let amount = |value: f64| match unit {
            "s" if value < 1.0 => format!("{:.1} ms", value * 1000.0),
            _ => format!("{value:.2} {unit}"),
        };
        let ratio = ours / baseline;
        let verdict = target.map_or(String::new(), |most| {
            format!("{} {most}", if ratio <= most { "meets" } else { "MISSES" })
        });
        println!("{what:<46}{:>12}{:>12}{ratio:>8.2}  {verdict}", amount(ours), amount(baseline));
    }
}

fn print_time(what: &str, [ours, baseline]: [f64; 2], target: Option<f64>) {
    Row { what, ours, baseline, unit: "s", target }.print();
}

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
