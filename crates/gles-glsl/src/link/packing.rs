//! Whether variables fit in a grid of four columns, by section 7 of the specification's Appendix A.

use super::input::Input;
use crate::problem::{Cause, Result};
use crate::types::Base;
use std::collections::BinaryHeap;

/// Blames the variable that takes the most rows.
pub(super) fn check(inputs: &[Input], qualifier: &'static str, limit: u32) -> Result<()> {
    match inputs.iter().max_by_key(|input| rows(input)) {
        Some(largest) if fit(inputs, limit as usize).is_none() => {
            Err(Cause::TooMany { qualifier, limit }.at(largest.span).within(largest.stage))
        }
        _ => Ok(()),
    }
}

fn rows(input: &Input) -> usize {
    input.ty.count() * input.ty.base.columns() as usize
}

fn fit(inputs: &[Input], limit: usize) -> Option<()> {
    // The heights of the variables that are 1, 2, 3 and 4 columns wide.
    let mut heights: [BinaryHeap<usize>; 4] = Default::default();
    for input in inputs {
        match input.ty.base {
            Base::Vector(_, width) => heights[usize::from(width) - 1].push(rows(input)),
            Base::Matrix(3) => heights[2].push(rows(input)),
            Base::Matrix(_) => heights[3].push(rows(input)),
            _ => {}
        }
    }
    let [mut ones, mut twos, threes, fours] = heights;
    let (threes, fours): (usize, usize) = (threes.iter().sum(), fours.iter().sum());
    let mut halves = [limit.checked_sub(threes + fours)?; 2];
    while let Some(height) = twos.pop() {
        *halves.iter_mut().find(|free| **free >= height)? -= height;
    }
    let mut columns = [halves[0], halves[0], halves[1], halves[1] + threes];
    while let Some(height) = ones.pop() {
        *columns.iter_mut().filter(|free| **free >= height).min()? -= height;
    }
    Some(())
}
