//! Runs a few of a draw's vertices and fragments, as it is or with something changed.

use super::survey::{Reach, is_finite, reach};
use crate::frame::{Canvas, Draw, Landing, Texels};
use crate::pipeline::Machine;
use crate::story::{Did, Fragment, Stored};
use crate::telling::lands_at;

/// A large mesh is tried by this many vertices, spread over it.
const MOST_VERTICES: usize = 48;
/// Fragments are looked for in the primitives of this many vertices, from a draw's start.
const MOST_FOR_FRAGMENTS: usize = 300;
/// A frame has no more runs than this, so that a correct program never waits.
const MOST_RUNS: usize = 96;

pub(super) struct Trials<'a> {
    canvas: Canvas,
    texels: &'a mut dyn Texels,
    runs_left: usize,
}

pub(super) struct Tried {
    pub vertex: usize,
    pub position: [f32; 4],
    /// A varying that is NaN or infinite.
    pub spoilt: Option<String>,
}

pub(super) struct Coloured {
    pub colour: [f32; 4],
    /// The first vertex of its primitive.
    pub vertex: usize,
    /// A variable that is NaN or infinite.
    pub spoilt: Option<String>,
}

impl<'a> Trials<'a> {
    pub fn new(canvas: Canvas, texels: &'a mut dyn Texels) -> Self {
        Self { canvas, texels, runs_left: MOST_RUNS }
    }

    pub fn vertices(&mut self, draw: &Draw, most: usize) -> Option<Vec<Tried>> {
        self.runs_left = self.runs_left.checked_sub(1)?;
        let (mut tried, count) = (Vec::new(), draw.count.min(most).min(MOST_VERTICES));
        let mut vertices =
            (0..count).map(|n| draw.vertex((n as u64 * draw.count as u64 / count as u64) as usize));
        let mut machine = Machine::new(self.canvas, self.texels);
        let shaded = machine.shade_vertices(draw, &mut vertices, &mut |vertex, landing, runner| {
            let mut names = draw.program.varyings.iter().map(|varying| &varying.name);
            let spoilt =
                names.find(|name| runner.get(name).is_some_and(|value| !is_finite(&value)));
            tried.push(Tried { vertex, position: landing.position, spoilt: spoilt.cloned() });
        });
        shaded.ok().filter(|()| count > 0).map(|()| tried)
    }

    pub fn all_vertices(&mut self, draw: &Draw) -> Option<Vec<Tried>> {
        self.vertices(draw, MOST_VERTICES)
    }

    pub fn fragments(&mut self, draw: &Draw) -> Option<Vec<Coloured>> {
        self.some_fragments(draw, 6)
    }

    /// Some fragments that the shader gives a colour.
    pub fn some_fragments(&mut self, draw: &Draw, most: usize) -> Option<Vec<Coloured>> {
        self.runs_left = self.runs_left.checked_sub(1)?;
        let draw = changed(draw, |draw| draw.count = draw.count.min(MOST_FOR_FRAGMENTS));
        let canvas = Canvas { size: draw.offscreen.unwrap_or(self.canvas.size), ..self.canvas };
        let mut machine = Machine::new(canvas, self.texels);
        let Reach::Pixels(pixels) = reach(&draw, machine.landings(&draw).ok()?, &canvas, most)
        else {
            return None;
        };
        let mut coloured = Vec::new();
        for (primitive, at) in pixels {
            let fragment = machine.fragment(&draw, primitive, at, &mut { Stored::FRESH }).ok()?;
            coloured.extend(fragment.and_then(|fragment| {
                let spoilt = first_spoilt(&fragment).map(|(name, _)| name.to_owned());
                Some(Coloured {
                    colour: fragment.colour?,
                    vertex: fragment.corners[0].vertex,
                    spoilt,
                })
            }));
        }
        Some(coloured)
    }
}

/// A copy of a draw, with a change.
pub(super) fn changed(draw: &Draw, change: impl FnOnce(&mut Draw)) -> Draw {
    let mut copy = draw.clone();
    copy.landings.take();
    change(&mut copy);
    copy
}

pub(super) fn is_in_view([x, y, z, w]: [f32; 4]) -> bool {
    w > 0.0 && [x, y, z].iter().all(|at| at.abs() <= w)
}

/// The first variable of the fragment shader that is NaN or infinite, and its line.
pub(super) fn first_spoilt<'a>(fragment: &'a Fragment) -> Option<(&'a str, u32)> {
    fragment.lines.iter().find_map(|line| match &line.did {
        Did::Value { name, value, .. } if value.iter().any(|x| !x.is_finite()) => {
            Some((&**name, line.number))
        }
        _ => None,
    })
}

/// One of a draw's vertices, for `--state`.
pub struct FirstVertex {
    pub number: usize,
    /// One for each of the program's attributes.
    pub attributes: Vec<Vec<f32>>,
    pub position: [f32; 4],
    /// In pixels from the top left, unless it is behind the camera.
    pub lands_at: Option<[f32; 2]>,
}

/// The first few different vertices of a draw. There are none if the
/// vertex shader reads texels that aren't at hand.
pub fn first_vertices(
    draw: &Draw,
    canvas: Canvas,
    most: usize,
    texels: &mut dyn Texels,
) -> Vec<FirstVertex> {
    let (mut numbers, mut first) = (Vec::new(), Vec::new());
    for vertex in (0..draw.count.min(4 * most)).map(|place| draw.vertex(place)) {
        if numbers.len() < most && !numbers.contains(&vertex) {
            numbers.push(vertex);
        }
    }
    let height = draw.offscreen.unwrap_or(canvas.size)[1];
    let mut machine = Machine::new(canvas, texels);
    _ = machine.shade_vertices(
        draw,
        &mut numbers.into_iter(),
        &mut |number, Landing { position, .. }, runner| {
            let attributes = draw
                .program
                .attributes
                .iter()
                .map(|input| runner.get(&input.name).unwrap_or_default());
            let lands_at = lands_at(position, draw.settings.viewport, height);
            first.push(FirstVertex {
                number,
                attributes: attributes.collect(),
                position,
                lands_at,
            });
        },
    );
    first
}
