//! Findings that point into a shader.

use super::finding::{Finding, Spot};
use super::problem::Problem;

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
