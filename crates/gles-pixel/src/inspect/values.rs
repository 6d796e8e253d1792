//! Numbers that spoil a draw: a matrix of zeros, a NaN, and bytes that were meant as fractions.

use super::data::arrays;
use super::fault::{Effect, Fault, Finding};
use super::survey::is_finite;
use super::trial::{Trials, changed};
use crate::frame::{Draw, Feed, Frame, Number};
use gles_glsl::Base;

pub(super) fn mistakes(frame: &Frame, trials: &mut Trials) -> Vec<Finding> {
    let (mut findings, mut checked): (Vec<Finding>, _) = (Vec::new(), Vec::new());
    for draw in frame.draws().filter(|draw| draw.count > 0) {
        let mut found = bad_uniform(draw, trials);
        if found.is_none() && !checked.contains(&draw.site) {
            checked.push(draw.site);
            found = not_normalized(draw, trials);
        }
        findings.extend(found.filter(|new| findings.iter().all(|old| old.site != new.site)));
    }
    findings
}

/// A matrix of zeros may be a bone that nothing uses, and a NaN may lie in a branch that isn't
/// taken. So it counts only if the draw is spoilt, and is sound with an ordinary value there.
fn bad_uniform(draw: &Draw, trials: &mut Trials) -> Option<Finding> {
    let mut suspects = Vec::new();
    for (at, (input, uniform)) in draw.program.uniforms.iter().zip(&draw.uniforms).enumerate() {
        let is_zero =
            matches!(input.ty.base, Base::Matrix(_)) && uniform.values.iter().all(|&x| x == 0.0);
        if is_zero || uniform.values.iter().any(|x| !x.is_finite()) {
            suspects.push(at);
        }
    }
    suspects.first()?;
    let mended = |except: Option<usize>| {
        changed(draw, |copy| {
            for &at in suspects.iter().filter(|&&at| Some(at) != except) {
                let (side, values) = (
                    draw.program.uniforms[at].ty.base.columns() as usize,
                    &mut copy.uniforms[at].values,
                );
                // Ones, or the identity. A 4x4 matrix also moves a flat shape off the camera's plane.
                for (at, value) in values.iter_mut().enumerate() {
                    let at = at % (side * side);
                    *value = if at == 14 { -0.5 } else { at.is_multiple_of(side + 1).into() };
                }
            }
        })
    };
    effect(draw, trials)??;
    if effect(&mended(None), trials)?.is_some() {
        return None;
    }
    let (at, effect) =
        suspects.iter().find_map(|&at| Some((at, effect(&mended(Some(at)), trials)??)))?;
    let (name, uniform) = (draw.program.uniforms[at].name.clone(), &draw.uniforms[at]);
    let fault = Fault::BadUniform {
        name,
        is_set: uniform.set_at.is_some(),
        values: uniform.values.clone(),
        effect,
        draw: draw.site,
    };
    Some(fault.at(uniform.set_at.unwrap_or(draw.site)))
}

/// How the draw is spoilt, if it is. The outer `None` means that it couldn't be run.
fn effect(draw: &Draw, trials: &mut Trials) -> Option<Option<Effect>> {
    let vertices = trials.all_vertices(draw)?;
    let has_collapsed = vertices.iter().all(|it| it.position[3] == 0.0)
        || draw.mode.corners() > 1 && vertices.iter().all(|it| it.position == vertices[0].position);
    if let Some(it) = vertices.iter().find(|it| has_collapsed || !is_finite(&it.position)) {
        return Some(Some(Effect::Position((it.vertex, it.position))));
    }
    let spoilt = vertices.into_iter().find_map(|it| it.spoilt);
    let spoilt = spoilt.or_else(|| trials.fragments(draw)?.into_iter().find_map(|it| it.spoilt));
    Some(spoilt.map(Effect::Value))
}

/// Whole numbers may be places, or be divided in the shader. They were meant as fractions if the
/// colour is far past 1, and normalizing brings it into range and moves nothing.
fn not_normalized(draw: &Draw, trials: &mut Trials) -> Option<Finding> {
    let (name, array) = arrays(draw).find(|(name, array)| {
        array.ty != Number::FLOAT && !array.normalized && is_colour(draw, name, trials).is_some()
    })?;
    let brightest = trials
        .fragments(draw)?
        .into_iter()
        .max_by(|a, b| peak(a.colour).total_cmp(&peak(b.colour)))?;
    let value = Feed::Array(array.clone()).value(brightest.vertex)[..array.size].to_vec();
    Some(
        Fault::NotNormalized {
            name: name.to_owned(),
            ty: array.ty,
            value,
            colour: brightest.colour,
        }
        .at(array.site),
    )
}

fn is_colour(draw: &Draw, name: &str, trials: &mut Trials) -> Option<()> {
    let mended = changed(draw, |copy| {
        let mut feeds = draw.feeds.to_vec();
        for (input, feeds) in draw.program.attributes.iter().zip(&mut feeds) {
            if let (true, [Feed::Array(array)]) = (input.name == name, &mut feeds[..]) {
                array.normalized = true;
            }
        }
        copy.feeds = feeds.into();
    });
    let (before, after) = (trials.all_vertices(draw)?, trials.all_vertices(&mended)?);
    before.iter().zip(&after).all(|(a, b)| a.position == b.position).then_some(())?;
    let mut brightest = |draw: &Draw| {
        Some(trials.fragments(draw)?.iter().map(|it| peak(it.colour)).fold(0.0, f32::max))
    };
    let before = brightest(draw).filter(|&peak| peak > 8.0)?;
    brightest(&mended).filter(|&after| after < 2.0 && after < before / 50.0).map(|_| ())
}

fn peak([red, green, blue, _]: [f32; 4]) -> f32 {
    red.max(green).max(blue)
}
