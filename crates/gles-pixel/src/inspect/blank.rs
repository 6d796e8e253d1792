//! Why a picture has nothing in it.

use super::fault::*;
use super::matrices;
use super::survey::{Reach, reach};
use super::trial::{Trials, first_spoilt};
use crate::frame::{Canvas, Draw, Format, Frame, Step, Texels};
use crate::pipeline::{Machine, merge::to_byte};
use crate::story::{Did, Fragment, Stage, Story};
use crate::tell::tell;
use gles_glsl::Shader;
use std::mem::discriminant;

/// Only so many draws are looked into, each from another line.
const MOST_DRAWS: usize = 4;

/// For a frame whose every pixel has this colour. Draws that fail alike share one finding.
pub fn why_blank(frame: &Frame, colour: [u8; 3], texels: &mut dyn Texels) -> Vec<Finding> {
    let (mut draws, mut wiped_by): (Vec<&Draw>, _) = (Vec::new(), None);
    for step in &frame.steps {
        match step {
            Step::Draw(draw) if draw.offscreen.is_none() => draws.push(draw),
            Step::Clear(clear)
                if clear.colour.is_some()
                    && clear.settings.scissor.is_none()
                    && clear.settings.colour_mask[..3] == [true; 3] =>
            {
                wiped_by =
                    wiped_by.filter(|_| draws.is_empty()).or(draws.last().map(|_| clear.site));
                draws.clear();
            }
            _ => {}
        }
    }
    if draws.is_empty() {
        return vec![
            Fault::Blank(wiped_by.map_or(Blank::NothingDrawn, |_| Blank::ClearedLast)).at(wiped_by),
        ];
    }
    // A draw that fills only the depth or the stencil buffer isn't meant to show.
    let writes_colour = |draw: &&Draw| draw.settings.colour_mask[..3].contains(&true);
    if draws.iter().any(writes_colour) {
        draws.retain(writes_colour);
    }
    let (mut findings, mut sites): (Vec<Finding>, _) = (Vec::new(), Vec::new());
    for draw in draws {
        if sites.len() < MOST_DRAWS && !sites.contains(&draw.site) {
            sites.push(draw.site);
            let finding = of_draw(frame, draw, colour, texels);
            findings.extend(
                finding.filter(|new| !findings.iter().any(|old| is_alike(&old.fault, &new.fault))),
            );
        }
    }
    findings
}

fn is_alike(a: &Fault, b: &Fault) -> bool {
    use {Blank::*, Fault::Blank as Is};
    match (a, b) {
        (Is(Vertices { fate: a, .. }), Is(Vertices { fate: b, .. })) => a == b,
        (Is(Fragments { fate: a, .. }), Is(Fragments { fate: b, .. })) => {
            discriminant(a) == discriminant(b)
        }
        (Is(a), Is(b)) => discriminant(a) == discriminant(b),
        _ => discriminant(a) == discriminant(b),
    }
}

fn of_draw(
    frame: &Frame,
    draw: &Draw,
    colour: [u8; 3],
    texels: &mut dyn Texels,
) -> Option<Finding> {
    let pixels = match covered_pixels(frame.canvas, draw, texels) {
        Ok(pixels) => pixels,
        Err(finding) => return finding.map(|finding| *finding),
    };
    let stories: Vec<Story> =
        pixels.iter().map(|&pixel| tell(frame, pixel, colour, texels)).collect();
    // What is worked out is evidence only if it is what the driver drew.
    let agrees = |worked: [u8; 3]| (0..3).all(|at| worked[at].abs_diff(colour[at]) <= 1);
    if !stories.iter().all(|story| story.colour.is_ok_and(agrees)) {
        return None;
    }
    let mut fragments = Vec::new();
    for story in &stories {
        fragments.extend(
            story.fragments().filter(|it| std::ptr::eq(it.draw, draw)).map(|it| (story.pixel, it)),
        );
    }
    let &(pixel, furthest) =
        fragments.iter().rev().max_by_key(|(_, fragment)| progress(fragment))?;
    fragments.retain(|(_, fragment)| progress(fragment) == progress(furthest));
    fragments.dedup_by_key(|(pixel, _)| *pixel);
    // If it has left a mark, a later draw has covered that, and is the one to explain.
    if fragments.iter().any(|(_, it)| it.is_written() && !agrees(it.after.colour)) {
        return None;
    }
    let alike: Vec<_> = fragments.iter().map(|(_, fragment)| *fragment).collect();
    let fate = fragment_fate(furthest, &alike, colour)?;
    if let FragmentFate::Unseen { cause: Some(Cause::Texture { drawn_at: Some(site), .. }), .. } =
        fate
        && let Some(pass) =
            frame.draws().rfind(|pass| pass.site == site && pass.offscreen.is_some())
        && let Err(Some(finding)) = covered_pixels(frame.canvas, pass, texels)
    {
        return Some(*finding);
    }
    Some(Fault::Blank(Blank::Fragments { fate, tried: alike.len(), pixel }).at(draw.site))
}

/// Some pixels that the draw covers, from the top left, or else why there are none.
fn covered_pixels(
    canvas: Canvas,
    draw: &Draw,
    texels: &mut dyn Texels,
) -> Result<Vec<[u32; 2]>, Option<Box<Finding>>> {
    let blank = |why| Err(Some(Box::new(Fault::Blank(why).at(draw.site))));
    let (size, viewport) = (draw.offscreen.unwrap_or(canvas.size), draw.settings.viewport);
    let misses = |axis: usize| {
        viewport[axis].max(0)
            >= viewport[axis].saturating_add(viewport[axis + 2]).min(size[axis] as i32)
    };
    if draw.primitive_count() == 0 {
        return blank(Blank::TooFewVertices { mode: draw.mode, count: draw.count });
    } else if !draw.program.vertex.uses("gl_Position") {
        return blank(Blank::NoPosition { file: draw.files[0].clone() });
    } else if misses(0) || misses(1) {
        return blank(Blank::Viewport { viewport, size });
    }
    let canvas = Canvas { size, ..canvas };
    let landings = Machine::new(canvas, texels).landings(draw).map_err(|_| None)?;
    // Each pixel's story looks at every primitive.
    let most = if draw.count > 3000 { 8 } else { 64 };
    match reach(draw, landings, &canvas, most) {
        Reach::Pixels(pixels) => {
            Ok(pixels.iter().map(|&(_, [x, y])| [x as u32, size[1] - 1 - y as u32]).collect())
        }
        Reach::Culled { triangles, is_clockwise, faces } => {
            blank(Blank::Culled { triangles, is_clockwise, faces })
        }
        Reach::Unknown => Err(None),
        Reach::Nowhere(fate) => {
            if let Some(finding) = matrices::swapped(draw, &mut Trials::new(canvas, texels)) {
                return Err(Some(Box::new(finding)));
            }
            let (vertex, unset) =
                ((draw.vertex(0), landings.at(0).position), unset(draw, &draw.program.vertex));
            blank(Blank::Vertices { fate, count: landings.count, vertex, unset })
        }
    }
}

/// The uniforms that this shader reads, and that were never set. A sampler may be left at unit 0.
fn unset(draw: &Draw, shader: &Shader) -> Vec<String> {
    let unset = draw
        .uniforms_of(shader)
        .filter(|(_, input, it)| it.set_at.is_none() && !input.ty.base.is_sampler());
    unset.map(|(_, input, _)| input.name.clone()).collect()
}

/// How far along the pipeline a fragment has come.
fn progress(fragment: &Fragment) -> usize {
    let ranks = fragment.stages.iter().map(|stage| match stage {
        Stage::Scissor { .. } => 1,
        Stage::Discarded => 2,
        Stage::Stencil { .. } => 3,
        Stage::Depth { .. } => 4,
        Stage::Written { .. } => 5,
        _ => 0,
    });
    ranks.max().unwrap_or(0)
}

fn fragment_fate(
    fragment: &Fragment,
    alike: &[&Fragment],
    picture: [u8; 3],
) -> Option<FragmentFate> {
    let (draw, colour) = (fragment.draw, fragment.colour.unwrap_or_default());
    let stage =
        fragment.stages.iter().rfind(|stage| !matches!(stage, Stage::StencilWrite { .. }))?;
    let is_unseen = |it: &&Fragment| {
        (0..3).all(|at| to_byte(it.colour.unwrap_or_default()[at]).abs_diff(picture[at]) <= 1)
    };
    let seen = alike.iter().find(|it| !is_unseen(it)).and_then(|it| it.colour);
    Some(match (*stage, seen, draw.settings.blend) {
        (Stage::Scissor { area, .. }, ..) => FragmentFate::Scissored { area },
        (Stage::Discarded, ..) => {
            let line = fragment.lines.iter().rfind(|line| matches!(line.did, Did::Discard))?.number;
            FragmentFate::Discarded { file: draw.files[1].clone(), line }
        }
        (Stage::Stencil { test, stored, .. }, ..) => {
            FragmentFate::Stencil { comparison: test.comparison, reference: test.reference, stored }
        }
        (Stage::Depth { comparison, depth, stored, .. }, ..) => {
            FragmentFate::Depth { comparison, depth, stored }
        }
        (Stage::Written { .. }, None, _) => FragmentFate::Unseen {
            colour,
            is_black: picture == [0; 3],
            cause: cause(fragment, alike),
        },
        (Stage::Written { mask: [true, true, true], .. }, Some(colour), Some(blend)) => {
            FragmentFate::Blended { blend, colour }
        }
        (Stage::Written { .. }, Some(colour), _) => FragmentFate::Masked { colour },
        _ => return None,
    })
}

fn cause(fragment: &Fragment, alike: &[&Fragment]) -> Option<Cause> {
    let (draw, colour) = (fragment.draw, fragment.colour?);
    if let Some((name, line)) = first_spoilt(fragment).filter(|_| colour.iter().any(|x| x.is_nan()))
    {
        return Some(Cause::NotANumber {
            name: name.to_owned(),
            file: draw.files[1].clone(),
            line,
        });
    }
    let samples = || fragment.reads().filter_map(|read| Some((read, read.sample.as_ref().ok()?)));
    if let Some((read, _)) = samples().find(|(_, sample)| sample.texture.format == Format::ALPHA) {
        return Some(Cause::AlphaTexture { sampler: read.sampler.to_owned() });
    }
    let alphas = || alike.iter().filter_map(|it| Some(it.colour?[3]));
    let (least, most) = (alphas().fold(f32::MAX, f32::min), alphas().fold(f32::MIN, f32::max));
    if most - least > 0.1 {
        return Some(Cause::AlphaUnused { least, most });
    }
    let source = samples()
        .find(|(_, sample)| (0..3).all(|at| to_byte(sample.colour[at]) == to_byte(colour[at])));
    if let Some((read, sample)) = source {
        let (texture, drawn_at) = (sample.texture.name.clone(), sample.texture.drawn_at);
        return Some(Cause::Texture {
            sampler: read.sampler.to_owned(),
            texture,
            at: read.given.clone(),
            drawn_at,
        });
    }
    let mut names = [&draw.program.fragment, &draw.program.vertex]
        .into_iter()
        .flat_map(|shader| unset(draw, shader));
    names.next().map(|name| Cause::Unset { name })
}
