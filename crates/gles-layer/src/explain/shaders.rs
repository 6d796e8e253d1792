//! Findings that point into a shader.

use super::finding::{Finding, Spot};
use super::problem::{Declared, Problem};

/// What the front end has found in the shader with this file name and text.
pub(crate) fn in_shader(
    code: &'static str,
    problem: &gles_glsl::Problem,
    file: &str,
    text: &str,
) -> Box<Finding> {
    let spot = Some(Spot::Shader(problem.span.place(file, text)));
    let problem = Problem::InShader { code, wording: Box::new(problem.wording()) };
    Box::new(Finding { problem, error: None, is_echo: false, spot })
}

/// Turns "no such name" into "it is now called this", if the evidence shows which that is: one
/// that is spelt nearly the same, or else one that the program never asks for.
pub(super) fn as_renamed(finding: &Finding, main_rs: &str) -> Option<Finding> {
    let Problem::UnknownName { kind, name, site, others } = &finding.problem else { return None };
    let is_in_program = |it: &&Declared| {
        let is_quoted = |end| main_rs.contains(&format!("\"{}{end}", it.name));
        it.is_asked_for || ['"', '[', '.'].into_iter().any(is_quoted)
    };
    let spare: Vec<&Declared> = others.iter().filter(|it| !is_in_program(it)).collect();
    let base = name.split(['[', '.']).next().unwrap_or(name);
    let similar = gles_glsl::nearest(base, &mut spare.iter().map(|it| &*it.name));
    let new = spare.iter().find(|it| spare.len() == 1 || Some(&*it.name) == similar)?;
    let problem = Problem::Renamed { kind, name: name.clone(), new: new.name.clone(), site: *site };
    Some(Finding {
        problem,
        error: None,
        is_echo: false,
        spot: Some(Spot::Shader(new.place.clone())),
    })
}
