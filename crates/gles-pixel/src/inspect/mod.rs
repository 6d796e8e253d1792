//! Finds what is wrong with a frame, by working out where its vertices and fragments went.
//!
//! A suspicion counts only once a run has borne it out, mostly by trying its mend on a copy of
//! the draw. Without such evidence, nothing is said.

mod blank;
mod corner;
mod data;
mod fault;
mod matrices;
mod survey;
mod trial;
mod values;

pub use blank::why_blank;
pub use corner::reads_only_corner;
pub use fault::*;
pub use trial::{FirstVertex, first_vertices};

use crate::frame::{Frame, Texels};
use trial::Trials;

/// What is wrong with the frame's data and uniforms, whatever its picture looks like.
pub fn mistakes(frame: &Frame, texels: &mut dyn Texels) -> Vec<Finding> {
    let mut trials = Trials::new(frame.canvas, texels);
    let mut findings = data::mistakes(frame);
    // Numbers that were misread make every later suspicion worthless.
    if findings.is_empty() {
        findings.extend(values::mistakes(frame, &mut trials));
        findings.extend(matrices::mistakes(frame, &mut trials));
    }
    findings
}
