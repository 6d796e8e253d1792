//! Matches a vertex shader with a fragment shader, and lists what the two take and hand on.

mod attributes;
mod input;
mod packing;
mod pair;
mod uniforms;

pub use input::Input;

use crate::options::{Limits, Stage};
use crate::problem::Problem;
use crate::shader::Shader;
use crate::write::{self, Target};
use pair::Pair;
use std::rc::Rc;

#[derive(Debug)]
pub struct Program {
    pub vertex: Rc<Shader>,
    pub fragment: Rc<Shader>,
    /// The active ones, in the order of their declarations.
    pub attributes: Vec<Input>,
    /// The active ones. A struct is listed field by field, as `u_Lights[1].colour`.
    pub uniforms: Vec<Input>,
    /// Those that the fragment shader reads.
    pub varyings: Vec<Input>,
    /// What is legal, but can't have been meant.
    pub warnings: Vec<Problem>,
}

/// `bound` gives the location that `bindAttribLocation` has asked for an attribute, if any.
pub fn link(
    vertex: &Rc<Shader>,
    fragment: &Rc<Shader>,
    limits: &Limits,
    bound: &dyn Fn(&str) -> Option<u32>,
) -> Result<Program, Box<Problem>> {
    let pair = Pair::new(vertex, fragment);
    let mut warnings = Vec::new();
    let varyings = pair.varyings(limits, &mut warnings)?;
    let uniforms = uniforms::list(&pair, limits)?;
    let attributes =
        attributes::locate(vertex, limits, bound).map_err(|it| it.within(Stage::Vertex))?;
    Ok(Program {
        vertex: vertex.clone(),
        fragment: fragment.clone(),
        attributes,
        uniforms,
        varyings,
        warnings,
    })
}

impl Program {
    pub fn shader(&self, stage: Stage) -> &Shader {
        if stage == Stage::Vertex { &self.vertex } else { &self.fragment }
    }

    /// The text for a driver. Its attributes have to be bound to their locations.
    pub fn write(&self, stage: Stage, target: Target) -> String {
        write::write(self.shader(stage), &self.fragment, target)
    }
}
