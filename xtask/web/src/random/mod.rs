//! `cargo xtask parity --random`: the same seeded calls through the layer and through Chromium.

pub mod generate;
pub mod judge;
mod shrink;
pub mod step;

use crate::Result;
use crate::parity::{self, Harness, items};
use crate::site::Site;
use judge::{Counts, Disagreement};
use serde_json::{Value, json};
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use step::{Call, Step};
use xtask::compile::Build;
use xtask::report::Entry;
use xtask::workspace::Workspace;
use xtask::{files, parallel};

/// The shaders count on this shape.
const WIDTH: u32 = 32;
const HEIGHT: u32 = 16;

/// Sequences in one visit to the browser.
const BATCH: usize = 10;

/// Runs `count` sequences, with seeds from `first_seed` up. Gives whether the two sides agreed.
pub fn run(workspace: &Workspace, count: u64, first_seed: u64) -> Result<bool> {
    let sides = Sides::start(workspace)?;
    let seeds: Vec<_> = (0..count).map(|n| first_seed.wrapping_add(n)).collect();
    let (mut total, mut failures) = (Counts::default(), Vec::new());
    for seeds in seeds.chunks(BATCH) {
        let sequences: Vec<_> = seeds.iter().map(|&seed| flatten(&generate::steps(seed))).collect();
        let verdicts = sides.judge(&sequences)?;
        for ((&seed, calls), verdict) in seeds.iter().zip(&sequences).zip(verdicts) {
            match verdict {
                Ok(counts) => total += counts,
                Err(Disagreement { index, how, .. }) => {
                    println!("FAIL  seed {seed}: {how}, at {:.40}", calls[index]);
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
    let Counts { calls, errors, draws, textured_draws } = total;
    println!(
        "ok    {count} sequences from seed {first_seed}: {calls} calls, {errors} refused alike, \
         {draws} draws alike, {textured_draws} of them textured"
    );
    // The usual figure is two a sequence. Far fewer would mean that the check has gone blind.
    if count >= 20 && (textured_draws as u64) < count / 2 {
        return Err("too few of the sequences reached a textured draw".into());
    }
    Ok(true)
}

/// The prelude, then the steps.
pub fn flatten(steps: &[Step]) -> Vec<Call> {
    generate::prelude().into_iter().chain(steps.iter().flatten().cloned()).collect()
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
        cargo.args(["build", "--package", "gles-canvas", "--example", "replay"]);
        let replay = Build::run(cargo)?.program("replay")?;
        Ok(Self { replay, harness: Harness::start(workspace, Site::shared(workspace)?)? })
    }

    pub fn judge(&self, sequences: &[Vec<Call>]) -> Result<Vec<Verdict>> {
        self.judge_with(sequences, Call::clone)
    }

    /// The layer gets each call as `alter` makes it, so that a test can stand in a faulty layer.
    pub fn judge_with(
        &self,
        sequences: &[Vec<Call>],
        alter: fn(&Call) -> Call,
    ) -> Result<Vec<Verdict>> {
        let program = &self.replay;
        let layer = parallel::map(sequences, |calls| {
            replay(program, &calls.iter().map(|call| alter(call).to_json()).collect())
                .map_err(|error| error.to_string())
        });
        let spelt =
            sequences.iter().map(|calls| calls.iter().map(Call::to_json).collect::<Value>());
        let args = [WIDTH.into(), HEIGHT.into(), spelt.collect()];
        let browser = self.harness.call("random/sequences.js", "runSequences", &args)?;
        let mut verdicts = Vec::new();
        for (index, (calls, layer)) in sequences.iter().zip(layer).enumerate() {
            let (outcomes, crash) = layer?;
            verdicts.push(match crash {
                Some(how) => Err(Disagreement {
                    index: outcomes.len().min(calls.len() - 1),
                    how,
                    pictures: None,
                }),
                None => judge::judge(calls, &outcomes, items(&browser[index])),
            });
        }
        Ok(verdicts)
    }

    /// The shortest part of a failing seed's sequence that still fails in a call of the same name.
    fn explain(&self, seed: u64) -> Result<Entry> {
        let failure = |steps: &[Step]| -> Result<Option<(&str, Disagreement)>> {
            let calls = flatten(steps);
            let verdict = self.judge(std::slice::from_ref(&calls))?.remove(0);
            Ok(verdict.err().map(|disagreement| (calls[disagreement.index].name, disagreement)))
        };
        let unsteady = || format!("seed {seed} doesn't fail every time");
        let steps = generate::steps(seed);
        let (name, _) = failure(&steps)?.ok_or_else(unsteady)?;
        let steps = shrink::shrink(steps, |steps| {
            failure(steps).map(|found| found.is_some_and(|(other, _)| other == name))
        })?;
        let (_, Disagreement { index, how, pictures }) = failure(&steps)?.ok_or_else(unsteady)?;

        let calls = flatten(&steps);
        let shown = &calls[generate::prelude().len().min(index)..=index];
        let listing: String = shown.iter().map(|call| format!("  {call}\n")).collect();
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
fn replay(program: &Path, calls: &Value) -> Result<(Vec<Value>, Option<String>)> {
    let mut input = tempfile::tempfile()?;
    let text = json!({ "width": WIDTH, "height": HEIGHT, "calls": calls }).to_string();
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
