//! Matrices that are transposed, or multiplied in the wrong order.

use super::fault::{Fault, Finding};
use super::trial::{Trials, Tried, changed, is_in_view};
use crate::frame::{Draw, Frame};
use gles_glsl::Base;

/// Column by column.
type Matrix = [f64; 16];

const IDENTITY: Matrix = [1., 0., 0., 0., 0., 1., 0., 0., 0., 0., 1., 0., 0., 0., 0., 1.];

fn transposed(m: &Matrix) -> Matrix {
    std::array::from_fn(|at| m[at % 4 * 4 + at / 4])
}

fn row(m: &Matrix, row: usize) -> [f64; 4] {
    std::array::from_fn(|column| m[column * 4 + row])
}

/// It moves, turns and scales, and leaves w alone.
fn is_affine(m: &Matrix) -> bool {
    row(m, 3).iter().zip([0.0, 0.0, 0.0, 1.0]).all(|(a, b)| (a - b).abs() < 1e-5)
}

/// A perspective projection, perhaps times affine matrices on its right. Then z and w both grow
/// with the distance from the camera: z by (far + near) / (far - near), and w by 1.
fn is_perspective(m: &Matrix) -> bool {
    let (z, w) = (row(m, 2), row(m, 3));
    let dot = |a: [f64; 4], b: [f64; 4]| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    let is_parallel = dot(z, w).powi(2) > 0.9999 * dot(z, z) * dot(w, w);
    is_parallel && (0.99..3.0).contains(&(dot(z, w) / dot(w, w)))
}

fn is_usual(m: &Matrix) -> bool {
    is_affine(m) || is_perspective(m)
}

/// The vertex shader's 4x4 matrices, each with its place among the uniforms.
fn matrices(draw: &Draw) -> Vec<(usize, Matrix)> {
    let all = draw
        .uniforms_of(&draw.program.vertex)
        .filter(|(_, input, _)| input.ty.base == Base::Matrix(4));
    all.filter_map(|(at, _, uniform)| Some((at, uniform.values[..].try_into().ok()?))).collect()
}

fn with(draw: &Draw, matrices: &[(usize, Matrix)]) -> Draw {
    changed(draw, |copy| matrices.iter().for_each(|(at, m)| copy.uniforms[*at].values = m.to_vec()))
}

fn in_view(vertices: &[Tried]) -> usize {
    vertices.iter().filter(|it| is_in_view(it.position)).count()
}

pub(super) fn mistakes(frame: &Frame, trials: &mut Trials) -> Vec<Finding> {
    let (mut findings, mut checked): (Vec<Finding>, _) = (Vec::new(), Vec::new());
    for draw in frame.draws().filter(|draw| draw.count > 0) {
        if checked.iter().filter(|&&site| site == draw.site).count() < 2 {
            checked.push(draw.site);
            let found = of_draw(draw, trials);
            findings.extend(found.filter(|new| findings.iter().all(|old| old.site != new.site)));
        }
    }
    findings
}

fn of_draw(draw: &Draw, trials: &mut Trials) -> Option<Finding> {
    let all = matrices(draw);
    all.first()?;
    let vertices = trials.all_vertices(draw)?;
    // No other matrix looks like a transposed projection, so that needs no vertex to be lost.
    let is_plain = |m: &Matrix| !is_usual(m) && is_perspective(&transposed(m));
    let lost = vertices.iter().find(|it| !is_in_view(it.position));
    let lost = lost.or(vertices.first().filter(|_| all.iter().any(|(_, m)| is_plain(m))))?;
    let (vertex, before) = ((lost.vertex, lost.position), in_view(&vertices));
    let site = |at: usize| draw.uniforms[at].set_at.unwrap_or(draw.site);

    // Each matrix as it acts on the position, and whether the position stands on its left.
    let acting: Vec<_> = all
        .iter()
        .filter_map(|&(at, m)| {
            let is_on_left = is_position_on_left(draw, &all, at, trials)?;
            Some((at, m, if is_on_left { transposed(&m) } else { m }, is_on_left))
        })
        .collect();
    let turned: Vec<_> = acting
        .iter()
        .filter(|(_, _, acts, _)| !is_usual(acts) && is_usual(&transposed(acts)))
        .collect();
    if let Some(&&(at, _, acts, is_in_shader)) = turned.first() {
        let mended: Vec<_> = turned.iter().map(|(at, m, ..)| (*at, transposed(m))).collect();
        let after = in_view(&trials.all_vertices(&with(draw, &mended))?);
        let (name, in_view) =
            (draw.program.uniforms[at].name.clone(), [before, after, vertices.len()]);
        // A keystone looks like a transposed translation, and may also lose a few vertices.
        if after > 2 * before || after > 0 && is_plain(&acts) {
            return Some(Fault::Transposed { name, is_in_shader, vertex, in_view }.at(site(at)));
        }
    }
    // An affine matrix on a projection's left keeps the projection's bottom row, and spoils the rest.
    let is_reversed =
        |m: &Matrix| matches!(row(m, 3).map(f64::abs), [0.0, 0.0, 1.0, 0.0]) && !is_usual(m);
    let &(at, ..) = acting.iter().find(|(_, _, acts, _)| before == 0 && is_reversed(acts))?;
    Some(
        Fault::WrongOrder { name: draw.program.uniforms[at].name.clone(), other: None, vertex }
            .at(site(at)),
    )
}

/// Whether the shader has `position * matrix`, or `None` if the matrix doesn't move the position.
/// With the position on the right, a matrix that only moves along x changes x and leaves w.
fn is_position_on_left(
    draw: &Draw,
    all: &[(usize, Matrix)],
    at: usize,
    trials: &mut Trials,
) -> Option<bool> {
    let mut plain: Vec<_> = all.iter().map(|(at, _)| (*at, IDENTITY)).collect();
    let still = trials.vertices(&with(draw, &plain), 4)?;
    plain.iter_mut().filter(|(other, _)| *other == at).for_each(|(_, m)| m[12] = 1.0);
    let moved = trials.vertices(&with(draw, &plain), 4)?;
    let changes =
        |axis: usize| still.iter().zip(&moved).any(|(a, b)| a.position[axis] != b.position[axis]);
    (changes(0) != changes(3)).then(|| changes(3))
}

/// For a draw that lands nowhere: whether it would be in view with a projection and another
/// matrix in each other's places.
pub(super) fn swapped(draw: &Draw, trials: &mut Trials) -> Option<Finding> {
    let all = matrices(draw);
    let &(projection, lens) = all.iter().find(|(_, m)| is_perspective(m))?;
    let first = trials.vertices(draw, 1)?.pop()?;
    let &(other, _) = all.iter().filter(|(_, m)| is_affine(m)).find(|&&(other, m)| {
        let vertices = trials.all_vertices(&with(draw, &[(projection, m), (other, lens)]));
        vertices.is_some_and(|vertices| 2 * in_view(&vertices) > vertices.len())
    })?;
    let name = |at: usize| draw.program.uniforms[at].name.clone();
    let vertex = (first.vertex, first.position);
    Some(
        Fault::WrongOrder { name: name(projection), other: Some(name(other)), vertex }
            .at(draw.site),
    )
}
