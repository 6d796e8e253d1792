//! Runs the shaders of a frame's draws, within one budget of steps.

use super::notes::Observer;
use crate::frame::{Canvas, Draw, Feed, Landing, Landings, Texels};
use crate::story::{ShaderLine, Unknown};
use gles_glsl::run::{Ending, Runner};
use gles_glsl::{Program, Stage};
use std::rc::Rc;

/// How many steps all the runs for one question may take: some seconds' work.
const MOST_STEPS: u64 = 400_000_000;

pub(crate) struct Machine<'a, 'b> {
    pub canvas: Canvas,
    /// Whether a pixel that was asked about lay on a primitive's very edge.
    pub has_met_edge: bool,
    /// Whether a large mesh may be searched by an estimate, and whether one has been.
    pub may_estimate: bool,
    pub has_estimated: bool,
    texels: &'b mut dyn Texels,
    /// A vertex runner and a fragment runner for each program so far.
    runners: Vec<(&'a Program, [Runner<'a>; 2])>,
    /// Which of them is in use.
    current: usize,
    steps_left: u64,
}

impl<'a, 'b> Machine<'a, 'b> {
    pub fn new(canvas: Canvas, texels: &'b mut dyn Texels) -> Self {
        Self {
            canvas,
            has_met_edge: false,
            may_estimate: false,
            has_estimated: false,
            texels,
            runners: Vec::new(),
            current: 0,
            steps_left: MOST_STEPS,
        }
    }

    /// Makes a draw's program the one in use, and gives one of its shaders the draw's uniforms.
    pub(super) fn load(&mut self, draw: &'a Draw, stage: Stage) {
        let program = &*draw.program;
        let known = self.runners.iter().position(|(known, _)| std::ptr::eq(*known, program));
        self.current = known.unwrap_or_else(|| {
            self.runners
                .push((program, [Runner::new(&program.vertex), Runner::new(&program.fragment)]));
            self.runners.len() - 1
        });
        let runner = self.runner(stage);
        for (input, uniform) in program.uniforms.iter().zip(&draw.uniforms) {
            runner.set(&input.name, &uniform.values);
        }
        let [near, far] = draw.settings.depth_range.map(|end| end.clamp(0.0, 1.0));
        runner.set("gl_DepthRange", &[near, far, far - near]);
    }

    pub(super) fn runner(&mut self, stage: Stage) -> &mut Runner<'a> {
        &mut self.runners[self.current].1[stage as usize]
    }

    /// Runs one of the four pixels of the fragment shader, or with `None`, the vertex shader.
    pub(super) fn run(
        &mut self,
        draw: &'a Draw,
        pixel: Option<usize>,
    ) -> Result<(Ending, Vec<ShaderLine<'a>>), Unknown> {
        let runner = &mut self.runners[self.current].1[usize::from(pixel.is_some())];
        let mut observer = Observer::new(draw, self.texels, pixel.is_some());
        runner.step_limit = runner.step_limit.min(self.steps_left);
        let ending = runner.run(pixel.unwrap_or(0), &mut observer);
        self.steps_left = self.steps_left.saturating_sub(runner.steps_taken());
        match ending {
            _ if observer.has_lost_texels => Err(Unknown::TexelsGone),
            Ending::OutOfSteps => Err(Unknown::TooLong),
            _ => Ok((ending, observer.into_lines())),
        }
    }

    /// Runs the vertex shader on each of these vertices. `each` may look at what it has left.
    pub fn shade_vertices(
        &mut self,
        draw: &'a Draw,
        vertices: &mut dyn Iterator<Item = usize>,
        each: &mut dyn FnMut(usize, Landing, &Runner),
    ) -> Result<(), Unknown> {
        self.shade(draw, vertices, None, each)
    }

    /// The same, with 1 added to one component of what a feed gives, if that is `nudged`.
    pub(super) fn shade(
        &mut self,
        draw: &'a Draw,
        vertices: &mut dyn Iterator<Item = usize>,
        nudged: Option<(&Feed, usize)>,
        each: &mut dyn FnMut(usize, Landing, &Runner),
    ) -> Result<(), Unknown> {
        self.load(draw, Stage::Vertex);
        let runner = self.runner(Stage::Vertex);
        let mut inputs = Vec::new();
        for (attribute, feeds) in draw.program.attributes.iter().zip(&*draw.feeds) {
            let rows = attribute.ty.base.components() / feeds.len();
            let start = runner.address(&attribute.name);
            let columns = feeds.iter().enumerate();
            inputs.extend(
                columns.filter_map(|(column, feed)| Some((start? + column * rows, rows, feed))),
            );
        }
        let (position, size) = (runner.address("gl_Position"), runner.address("gl_PointSize"));
        for vertex in vertices {
            for &(address, rows, feed) in &inputs {
                let mut value = feed.value(vertex);
                if let Some((_, component)) = nudged.filter(|(it, _)| std::ptr::eq(*it, feed)) {
                    value[component] += 1.0;
                }
                self.runner(Stage::Vertex).write(address, &value[..rows]);
            }
            self.run(draw, None)?;
            let runner = self.runner(Stage::Vertex);
            let position = position.map_or([0.0; 4], |at| runner.read(at));
            let [point_size] = size.map_or([1.0], |at| runner.read(at));
            each(vertex, Landing { position, point_size }, runner);
        }
        Ok(())
    }

    /// Where all of a draw's vertices land. Each is worked out once, however often it is used.
    pub fn landings(&mut self, draw: &'a Draw) -> Result<&'a Landings, Unknown> {
        if let Some(known) = draw.landings.get() {
            return Ok(known);
        }
        let order = draw.order().ok_or(Unknown::TooLong)?;
        let (lowest, len) = (order.range.start, order.range.len());
        let (mut positions, mut sizes, mut is_used) =
            (vec![[0.0; 4]; len], vec![1.0; len], vec![false; len]);
        order.vertices.iter().for_each(|&vertex| is_used[vertex as usize - lowest] = true);
        let (mut used, mut count) =
            (order.range.clone().filter(|vertex| is_used[vertex - lowest]), 0);
        self.shade_vertices(draw, &mut used, &mut |vertex, landing, _| {
            (positions[vertex - lowest], sizes[vertex - lowest]) =
                (landing.position, landing.point_size);
            count += 1;
        })?;
        Ok(draw.landings.get_or_init(|| Rc::new(Landings { order, count, positions, sizes })))
    }
}
