//! Which of a draw's primitives are worth a close look at one pixel.
//!
//! Interpreting the vertex shader for each vertex of a large mesh takes seconds in a debug build.
//! But most shaders only multiply the position by matrices, so a few runs tell where every vertex
//! lands. That estimate only picks triangles, whose corners are then run in full.

use super::machine::Machine;
use crate::frame::{Draw, Feed, Number};
use crate::story::Unknown;
use gles_mesh::{Order, Position, Term, extrapolate};

/// A draw of fewer vertices is run in full.
const FEWEST_TO_ESTIMATE: usize = 1000;
/// An estimate must hold for this many vertices, spread over the draw.
const WITNESSES: usize = 61;

impl<'a> Machine<'a, '_> {
    /// The numbers of the primitives that may cover the pixel. `at` counts from the bottom left.
    pub fn candidates(&mut self, draw: &'a Draw, at: [i32; 2]) -> Result<Vec<usize>, Unknown> {
        let count = draw.primitive_count();
        let Some(triangles) = draw.triangles() else {
            return self.landings(draw).map(|_| (0..count).collect());
        };
        // A pixel to spare on each side allows for the estimate's error.
        let [left, bottom, width, height] = draw.settings.viewport.map(|at| at as f32);
        let [x, y] = [(at[0], left, width), (at[1], bottom, height)].map(|(at, from, len)| {
            [-1.0, 2.0].map(|edge| (at as f32 + edge - from) / len * 2.0 - 1.0)
        });
        let edges = [x[0], x[1], y[0], y[1]];
        if self.may_estimate && draw.count >= FEWEST_TO_ESTIMATE && draw.landings.get().is_none() {
            let order = draw.order().ok_or(Unknown::TooLong)?;
            if let Some(positions) = self.estimate(draw, &order) {
                self.has_estimated = true;
                return Ok(triangles.near(count, &order, &positions, edges));
            }
        }
        let landings = self.landings(draw)?;
        Ok(triangles.near(count, &landings.order, &landings.positions, edges))
    }

    fn estimate(&mut self, draw: &'a Draw, order: &Order) -> Option<Vec<Position>> {
        let first = draw.vertex(0);
        let mut position = |nudged| {
            let mut position = [0.0; 4];
            self.shade(draw, &mut [first].into_iter(), nudged, &mut |_, it, _| {
                position = it.position
            })
            .ok()?;
            Some(position)
        };
        let (origin, mut terms) = (position(None)?, Vec::new());
        for feed in draw.feeds.iter().flatten() {
            let Feed::Array(array) = feed else { continue };
            for component in (0..array.size).filter(|_| array.ty == Number::FLOAT) {
                let moved = position(Some((feed, component)))?;
                let bytes = array.data.bytes.get(array.offset + 4 * component..)?;
                let (step, from) = (array.step(), feed.value(first)[component]);
                let effect = [0, 1, 2, 3].map(|axis| moved[axis] - origin[axis]);
                terms.extend((effect != [0.0; 4]).then_some(Term { bytes, step, from, effect }));
            }
        }
        let positions = extrapolate(origin, &terms, order.range.clone());

        let [.., width, height] = draw.settings.viewport;
        let (half_a_pixel, mut holds) = (1.0 / width.max(height) as f32, true);
        let mut witnesses = (1..=WITNESSES).map(|n| draw.vertex((draw.count - 1) / WITNESSES * n));
        let checked = self.shade_vertices(draw, &mut witnesses, &mut |vertex, it, _| {
            let (estimate, slack) =
                (positions[vertex - order.range.start], it.position[3].abs() * half_a_pixel / 4.0);
            holds &=
                [0, 1, 3].iter().all(|&axis| (estimate[axis] - it.position[axis]).abs() <= slack);
        });
        (checked.is_ok() && holds).then_some(positions)
    }
}
