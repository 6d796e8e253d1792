//! `cargo xtask parity --random`: the same seeded calls through the layer and through Chromium.

#[path = "../../../native/src/bin/replay/exchange.rs"]
mod exchange;
pub mod generate;
pub mod judge;
mod shrink;
pub mod step;

use crate::Result;
use crate::parity::{self, Harness};
use crate::site::Site;
use exchange::{Outcome, Script};
use gles_record::Call;
use judge::{Counts, Disagreement};
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use step::{Step, calls_of};
use xtask::compile::Build;
use xtask::report::Entry;
use xtask::workspace::Workspace;
use xtask::{files, parallel};

/// Sequences in one visit to the browser.
const BATCH: usize = 10;

/// Runs `count` sequences, with seeds from `first_seed` up. Gives whether the two sides agreed.
pub fn run(workspace: &Workspace, count: u64, first_seed: u64) -> Result<bool> {
    let sides = Sides::start(workspace)?;
    let seeds: Vec<_> = (0..count).map(|n| first_seed.wrapping_add(n)).collect();
    let (mut total, mut failures) = (Counts::default(), Vec::new());
    for seeds in seeds.chunks(BATCH) {
        let sequences: Vec<_> =
            seeds.iter().map(|&seed| after_prelude(&generate::steps(seed))).collect();
        let verdicts = sides.judge(&sequences)?;
        for ((&seed, steps), verdict) in seeds.iter().zip(&sequences).zip(verdicts) {
            match verdict {
                Ok(counts) => total += counts,
                Err(Disagreement { index, how, .. }) => {
                    println!("FAIL  seed {seed}: {how}, at {}", script(steps).calls[index]);
                    failures.push(seed);
                }
            }
        }
    }
    if let Some(&seed) = failures.first() {
        println!("\n{} of {count} sequences failed. Shortening the first...", failures.len());
        let entry = sides.explain(seed)?;
        parity::print_failure(&entry);
        return parity::finish(workspace, vec![entry]);
    }
    let Counts { calls, errors, answers, draws, textured_draws } = total;
    println!(
        "ok    {count} sequences from seed {first_seed}: {calls} calls, {errors} refused alike, \
         {answers} answers and {draws} draws alike, {textured_draws} of them textured"
    );
    // The usual figure is two a sequence. Far fewer would mean that the check has gone blind.
    if count >= 20 && (textured_draws as u64) < count / 2 {
        return Err("too few of the sequences reached a textured draw".into());
    }
    Ok(true)
}

pub fn after_prelude(steps: &[Step]) -> Vec<Step> {
    [&generate::prelude(), steps].concat()
}

fn script(steps: &[Step]) -> Script {
    let calls: Vec<_> = calls_of(steps).map(|(call, _)| call.clone()).collect();
    let images = calls.iter().flat_map(|call| &call.args).filter_map(step::texels_of).collect();
    Script { width: generate::WIDTH, height: generate::HEIGHT, calls, images }
}

pub type Verdict = Result<Counts, Disagreement>;

/// The layer and the browser, ready to run sequences.
pub struct Sides {
    replay: PathBuf,
    harness: Harness,
}

impl Sides {
    pub fn start(workspace: &Workspace) -> Result<Self> {
        let mut cargo = workspace.cargo();
        cargo.args(["build", "--package", "xtask-native", "--bin", "xtask-replay"]);
        let replay = Build::run(cargo)?.program("xtask-replay")?;
        Ok(Self { replay, harness: Harness::start(workspace, Site::shared(workspace)?)? })
    }

    pub fn judge(&self, sequences: &[Vec<Step>]) -> Result<Vec<Verdict>> {
        self.judge_with(sequences, &Call::clone)
    }

    /// The layer gets each call as `alter` makes it, so that a test can stand in a faulty layer.
    pub fn judge_with(
        &self,
        sequences: &[Vec<Step>],
        alter: &(dyn Fn(&Call) -> Call + Sync),
    ) -> Result<Vec<Verdict>> {
        let program = &self.replay;
        let layer = parallel::map(sequences, |steps| {
            let script = script(steps);
            let calls = script.calls.iter().map(alter).collect();
            replay(program, &Script { calls, ..script }).map_err(|error| error.to_string())
        });
        let scripts: Vec<_> = sequences.iter().map(|steps| script(steps)).collect();
        let args = [serde_json::to_value(&scripts)?];
        let browser = self.harness.call("random/sequences.js", "runScripts", &args)?;
        let browser: Vec<Vec<Option<Outcome>>> = serde_json::from_value(browser)?;
        let mut verdicts = Vec::new();
        for ((steps, layer), browser) in sequences.iter().zip(layer).zip(browser) {
            let (outcomes, crash) = layer?;
            verdicts.push(match crash {
                Some(how) => {
                    let index = outcomes.len().min(browser.len() - 1);
                    Err(Disagreement { index, how, pictures: None })
                }
                None => judge::judge(steps, &outcomes, &browser),
            });
        }
        Ok(verdicts)
    }

    /// The shortest part of a failing seed's sequence that still fails in a call of the same name.
    fn explain(&self, seed: u64) -> Result<Entry> {
        let failure = |steps: &[Step]| -> Result<Option<(String, Disagreement)>> {
            let steps = after_prelude(steps);
            let verdict = self.judge(std::slice::from_ref(&steps))?.remove(0);
            Ok(verdict
                .err()
                .map(|found| (script(&steps).calls.swap_remove(found.index).name, found)))
        };
        let unsteady = || format!("seed {seed} doesn't fail every time");
        let steps = generate::steps(seed);
        let (name, _) = failure(&steps)?.ok_or_else(unsteady)?;
        let steps = shrink::shrink(steps, |steps| {
            failure(steps).map(|found| found.is_some_and(|(other, _)| other == name))
        })?;
        let (_, Disagreement { index, how, pictures }) = failure(&steps)?.ok_or_else(unsteady)?;

        let calls = script(&after_prelude(&steps)).calls;
        let shown = &calls[generate::prelude().len().min(index)..=index];
        let listing: String = shown.iter().map(|call| format!("  {call:#}\n")).collect();
        let notes = vec![
            format!("After the prelude in xtask/web/src/random/generate/mod.rs:\n{listing}"),
            format!("At the last call, {how}."),
            format!("To repeat it: cargo xtask parity --random 1 --seed {seed}"),
        ];
        let [layer, browser] = [0, 1].map(|side| pictures.as_ref().map(|both| &both[side]));
        Ok(Entry::new(format!("seed {seed}"), notes).comparing(
            ["layer", "browser", "difference"],
            layer,
            browser,
        ))
    }
}

/// Gives each call's outcome, and how the program crashed if it did.
fn replay(program: &Path, script: &Script) -> Result<(Vec<Outcome>, Option<String>)> {
    let mut input = tempfile::tempfile()?;
    let text = serde_json::to_string(script)?;
    input.write_all(text.as_bytes()).and_then(|()| input.rewind())?;
    let output = Command::new(program).stdin(input).output();
    let output = output.map_err(files::cannot("run", program))?;
    let stdout = String::from_utf8_lossy(&output.stdout);
    let outcomes: Vec<_> = stdout.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
    let said = String::from_utf8_lossy(&output.stderr);
    let crash = format!("the layer stopped with {}: {}", output.status, said.trim());
    if outcomes.is_empty() {
        return Err(crash.into());
    }
    Ok((outcomes, (!output.status.success()).then_some(crash)))
}
