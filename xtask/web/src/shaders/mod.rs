//! `cargo xtask parity --shaders`: the same seeded shaders through the layer and through Chromium.

#[path = "../../../native/src/bin/shaders/exchange.rs"]
mod exchange;

use crate::Result;
use crate::parity::{self, Harness};
use crate::site::Site;
use exchange::{Outcome, Pair, Setup};
use serde_json::to_value;
use std::path::Path;
use std::process::Command;
use xtask::compile::Build;
use xtask::report::Entry;
use xtask::workspace::Workspace;
use xtask::{Pixels, compare, files};

/// Seeds in one visit to the browser.
const BATCH: u64 = 15;

/// Only Linux is sure to have both.
const APIS: &[&str] = if cfg!(target_os = "linux") { &["gles", "gl"] } else { &["auto"] };

/// How the pairs on which both sides agree came out.
#[derive(Default)]
struct Counts {
    drawn: u64,
    /// Drawn in more than one colour.
    varied: u64,
    refused: u64,
    still_valid: u64,
    endless: u64,
}

/// Tries `count` seeds from `first_seed` up. Gives whether the two sides agreed.
pub fn run(workspace: &Workspace, count: u64, first_seed: u64) -> Result<bool> {
    let mut cargo = workspace.cargo();
    cargo.args(["build", "--package", "xtask-native", "--bin", "xtask-shaders"]);
    let program = Build::run(cargo)?.program("xtask-shaders")?;
    let harness = Harness::start(workspace, Site::shared(workspace)?)?;
    let (mut counts, mut failures) = (Counts::default(), Vec::new());
    for done in (0..count).step_by(BATCH as usize) {
        let (first, batch) = (first_seed.wrapping_add(done), BATCH.min(count - done));
        let layers = APIS.iter().map(|api| through_layer(&program, api, first, batch));
        let layers = layers.collect::<Result<Vec<_>>>()?;
        let (setup, pairs) = &layers[0];
        let browser =
            harness.call("shaders/pairs.js", "tryPairs", &[to_value(setup)?, to_value(pairs)?])?;
        let browser: Vec<Outcome> = serde_json::from_value(browser)?;
        for (at, theirs) in browser.iter().enumerate() {
            let fault = APIS.iter().zip(&layers).find_map(|(api, (_, pairs))| {
                Some((api, &pairs[at], disagreement(setup.side, &pairs[at], theirs)?))
            });
            match fault {
                Some((api, pair, how)) => {
                    let title = format!(
                        "seed {}{}, on {api}",
                        pair.seed,
                        if pair.is_broken { ", broken" } else { "" }
                    );
                    println!("FAIL  {title}: {how}");
                    failures.push(entry(title, how, setup.side, pair, theirs));
                }
                None => counts.add(&pairs[at], theirs),
            }
        }
    }
    let Counts { drawn, varied, refused, still_valid, endless } = counts;
    println!(
        "{}  {count} seeds from {first_seed}, on {}: {drawn} pairs drawn alike, {varied} of them in \
         several colours; of the broken pairs, {refused} refused and {still_valid} accepted alike, \
         and {endless} refused here for an endless loop",
        if failures.is_empty() { "ok  " } else { "FAIL" },
        APIS.join(" and "),
    );
    // Flat pictures, or slips that never matter, would mean that the check has gone blind.
    if failures.is_empty() && count >= 20 && varied.min(refused) < count / 3 {
        return Err("too few of the pairs were drawn in several colours, or refused".into());
    }
    parity::finish(workspace, failures)
}

fn through_layer(program: &Path, api: &str, first: u64, count: u64) -> Result<(Setup, Vec<Pair>)> {
    let mut command = Command::new(program);
    // Thousands of shaders that are used once would only fill the driver's cache.
    command.env("GLES_API", api).env("MESA_SHADER_CACHE_DISABLE", "true");
    let output = command.args([first, count].map(|number| number.to_string())).output();
    let output = output.map_err(files::cannot("run", program))?;
    let stdout = String::from_utf8_lossy(&output.stdout);
    if !output.status.success() {
        let seed = first.wrapping_add(stdout.lines().count().saturating_sub(1) as u64 / 2);
        let said = String::from_utf8_lossy(&output.stderr);
        return Err(format!(
            "at seed {seed}, on {api}, the layer stopped with {}: {said}",
            output.status
        )
        .into());
    }
    let mut lines = stdout.lines();
    let setup = serde_json::from_str(lines.next().unwrap_or_default())?;
    Ok((setup, lines.map(serde_json::from_str).collect::<Result<_, _>>()?))
}

/// A browser accepts such a loop, and hangs on it.
fn is_endless(outcome: &Outcome) -> bool {
    outcome.log.contains("this loop never ends")
}

fn disagreement(side: u32, pair: &Pair, theirs: &Outcome) -> Option<String> {
    let ours = &pair.outcome;
    if !pair.is_broken && theirs.verdict != "links" {
        Some(format!("it should be valid, but in the browser it {}", theirs.verdict))
    } else if pair.is_broken && is_endless(ours) {
        None
    } else if ours.verdict != theirs.verdict {
        Some(format!("here it {}, and in the browser it {}", ours.verdict, theirs.verdict))
    } else if ours.located != theirs.located {
        Some(format!(
            "{:?} have locations here, and {:?} in the browser",
            ours.located, theirs.located
        ))
    } else if let (Some(ours), Some(theirs)) = (picture(side, ours), picture(side, theirs)) {
        compare::compare(&theirs, &ours).err().map(|how| format!("the pictures differ: {how}"))
    } else {
        (!pair.is_broken).then(|| "one side gave no picture".into())
    }
}

fn picture(side: u32, outcome: &Outcome) -> Option<Pixels> {
    let data: Vec<u8> = outcome.pixels.rchunks(side as usize * 4).flatten().copied().collect();
    (data.len() == (side * side * 4) as usize).then_some(Pixels {
        width: side,
        height: side,
        has_alpha: true,
        data,
    })
}

fn entry(title: String, how: String, side: u32, pair: &Pair, theirs: &Outcome) -> Entry {
    let numbered =
        |text: &str| (1..).zip(text.lines()).map(|(n, line)| format!("{n:3} {line}\n")).collect();
    let notes = [
        format!("{how}.\nTo repeat it: cargo xtask parity --shaders 1 --seed {}", pair.seed),
        pair.outcome.log.clone(),
        theirs.log.clone(),
        numbered(&pair.vertex),
        numbered(&pair.fragment),
    ];
    let (ours, theirs) = (picture(side, &pair.outcome), picture(side, theirs));
    Entry::new(title, notes.into_iter().filter(|note| !note.is_empty()).collect()).comparing(
        ["layer", "browser", "difference"],
        ours.as_ref(),
        theirs.as_ref(),
    )
}

impl Counts {
    fn add(&mut self, pair: &Pair, theirs: &Outcome) {
        if !pair.is_broken {
            self.drawn += 1;
            self.varied +=
                u64::from(theirs.pixels.chunks(4).any(|pixel| *pixel != theirs.pixels[..4]));
        } else if theirs.verdict != "links" {
            self.refused += 1;
        } else if is_endless(&pair.outcome) {
            self.endless += 1;
        } else {
            self.still_valid += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_verdict_location_or_colour_is_noticed() {
        let located = vec!["u_Count".to_owned()];
        let outcome =
            Outcome { verdict: "links".into(), log: String::new(), located, pixels: vec![99; 64] };
        let [vertex, fragment] = Default::default();
        let pair = Pair { seed: 1, is_broken: false, vertex, fragment, outcome: outcome.clone() };
        assert_eq!(disagreement(4, &pair, &outcome), None);
        let faults: [fn(&mut Outcome); 4] = [
            |it| it.verdict = "doesn't link".into(),
            |it| it.located.clear(),
            |it| it.pixels[21] += 8,
            |it| it.pixels.clear(),
        ];
        for fault in faults {
            let mut faulty = pair.clone();
            fault(&mut faulty.outcome);
            assert!(disagreement(4, &faulty, &outcome).is_some());
        }
    }
}
