//! Timing.

use crate::Result;
use std::process::Command;
use std::time::Instant;

/// Runs a command to its end, and gives its standard output.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command.output().map_err(|error| format!("cannot run {command:?}: {error}"))?;
    if !output.status.success() {
        let said = String::from_utf8_lossy(&output.stderr);
        return Err(format!("{command:?} failed:\n{said}").into());
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

pub fn seconds<T>(work: impl FnOnce() -> Result<T>) -> Result<f64> {
    let start = Instant::now();
    work()?;
    Ok(start.elapsed().as_secs_f64())
}

/// The median of each figure over some rounds. Within a round the sides take turns, so a busy
/// moment falls on both. One more round comes first, to warm the caches.
pub fn medians<const N: usize>(
    rounds: usize,
    round: impl FnMut(usize) -> Result<[f64; N]>,
) -> Result<[f64; N]> {
    let all = (0..=rounds).map(round).collect::<Result<Vec<_>>>()?;
    Ok(std::array::from_fn(|side| {
        let mut figures: Vec<_> = all[1..].iter().map(|round| round[side]).collect();
        figures.sort_by(f64::total_cmp);
        figures[rounds / 2]
    }))
}

/// The median times of two commands that take turns.
pub fn race(rounds: usize, mut commands: [Command; 2]) -> Result<[f64; 2]> {
    let [ours, theirs] = &mut commands;
    medians(rounds, |_| Ok([seconds(|| output(ours))?, seconds(|| output(theirs))?]))
}
