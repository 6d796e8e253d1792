//! Notices that a shader's variable has been renamed.

use super::problem::{Declared, Problem};
use gles_record::Place;

/// Turns "no such name" into "it is now called this", at its declaration, if the evidence shows
/// which that is: one that is spelt nearly the same, or else one that the program never asks for.
pub(super) fn as_renamed(problem: &Problem, main_rs: &str) -> Option<(Problem, Place)> {
    let Problem::UnknownName { kind, name, site, others } = problem else { return None };
    let is_in_program = |it: &&Declared| {
        let is_quoted = |end| main_rs.contains(&format!("\"{}{end}", it.name));
        it.is_asked_for || ['"', '[', '.'].into_iter().any(is_quoted)
    };
    let spare: Vec<&Declared> = others.iter().filter(|it| !is_in_program(it)).collect();
    let base = name.split(['[', '.']).next().unwrap_or(name);
    let similar = gles_glsl::nearest(base, &mut spare.iter().map(|it| &*it.name));
    let new = spare.iter().find(|it| spare.len() == 1 || Some(&*it.name) == similar)?;
    let problem = Problem::Renamed { kind, name: name.clone(), new: new.name.clone(), site: *site };
    Some((problem, new.place.clone()))
}
