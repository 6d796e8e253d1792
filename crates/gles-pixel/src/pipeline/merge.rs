//! What stands between a fragment and the pixel: the stencil test, the depth test, the blend and
//! the masks (OpenGL ES 2.0, 4.1 and 4.2).

use crate::frame::*;
use crate::story::{Stage, Stored};

/// A fragment that the shader has coloured.
pub(crate) struct Shaded {
    pub colour: [f32; 4],
    pub depth: f64,
    pub is_front: bool,
}

/// Notes each stage in `stages`, up to the one that stops the fragment.
pub(crate) fn merge(
    fragment: &Shaded,
    settings: &Settings,
    canvas: &Canvas,
    pixel: &mut Stored,
    stages: &mut Vec<Stage>,
) {
    let stencil = settings.tests_stencil.then(|| settings.stencil[usize::from(!fragment.is_front)]);
    if let Some(test) = stencil {
        let masked = |value: u8| u32::from(value & test.mask);
        let passes = test.comparison.holds(masked(test.reference), masked(pixel.stencil));
        stages.push(Stage::Stencil { test, stored: pixel.stencil, passes });
        if !passes {
            return stages.extend(update_stencil(&test, 0, pixel));
        }
    }
    let mut passes = true;
    if let Some(comparison) = settings.depth_test {
        let (depth, stored) = (fragment.depth.clamp(0.0, 1.0), pixel.depth);
        let steps = |depth: f64| (depth * f64::from((1 << canvas.depth_bits) - 1)).round() as u32;
        passes = comparison.holds(steps(depth), steps(stored));
        stages.push(Stage::Depth {
            comparison,
            depth,
            stored,
            passes,
            writes: settings.depth_mask,
        });
        if passes && settings.depth_mask {
            pixel.depth = depth;
        }
    }
    stages.extend(stencil.and_then(|test| update_stencil(&test, 1 + usize::from(passes), pixel)));
    if !passes {
        return;
    }
    let source = fragment.colour.map(unit);
    let mut result = [source[0], source[1], source[2]];
    if let Some(blend) = settings.blend {
        let colours = [result, pixel.colour.map(|channel| f32::from(channel) / 255.0)];
        let factors = [blend.source, blend.destination].map(|it| {
            [0, 1, 2].map(|at| factor(it, at, source, colours[1], blend.constant.map(unit)))
        });
        result = [0, 1, 2].map(|at| {
            let (new, old) = (colours[0][at] * factors[0][at], colours[1][at] * factors[1][at]);
            match blend.equation {
                Equation::FUNC_ADD => new + old,
                Equation::FUNC_SUBTRACT => new - old,
                Equation::FUNC_REVERSE_SUBTRACT => old - new,
            }
        });
        stages.push(Stage::Blend { blend, colours, factors, result });
    }
    write_colour(result, settings, pixel);
    let [red, green, blue, _] = settings.colour_mask;
    stages.push(Stage::Written { mask: [red, green, blue], colour: pixel.colour });
}

/// Applies a clear, and says whether the scissor test kept it from this pixel.
pub(crate) fn clear(clear: &Clear, at: [i32; 2], pixel: &mut Stored) -> bool {
    let settings = &clear.settings;
    if settings.scissor.is_some_and(|area| !contains(area, at)) {
        return true;
    }
    if let Some([red, green, blue, _]) = clear.colour {
        write_colour([red, green, blue], settings, pixel);
    }
    if let Some(depth) = clear.depth.filter(|_| settings.depth_mask) {
        pixel.depth = unit(depth).into();
    }
    if let Some(value) = clear.stencil {
        write_stencil(value, &settings.stencil[0], pixel);
    }
    false
}

/// Into the range from 0 to 1. NaN becomes 0.
fn unit(value: f32) -> f32 {
    if value > 0.0 { value.min(1.0) } else { 0.0 }
}

pub(crate) fn to_byte(value: f32) -> u8 {
    (unit(value) * 255.0).round() as u8
}

fn write_colour(colour: [f32; 3], settings: &Settings, pixel: &mut Stored) {
    for at in (0..3).filter(|&at| settings.colour_mask[at]) {
        pixel.colour[at] = to_byte(colour[at]);
    }
}

fn write_stencil(value: u8, test: &Stencil, pixel: &mut Stored) {
    pixel.stencil = pixel.stencil & !test.write_mask | value & test.write_mask;
}

fn update_stencil(test: &Stencil, outcome: usize, pixel: &mut Stored) -> Option<Stage> {
    let (operation, before) = (test.operations[outcome], pixel.stencil);
    let value = match operation {
        Operation::KEEP => return None,
        Operation::ZERO => 0,
        Operation::REPLACE => test.reference,
        Operation::INCR => before.saturating_add(1),
        Operation::DECR => before.saturating_sub(1),
        Operation::INVERT => !before,
        Operation::INCR_WRAP => before.wrapping_add(1),
        Operation::DECR_WRAP => before.wrapping_sub(1),
    };
    write_stencil(value, test, pixel);
    Some(Stage::StencilWrite { operation, before, after: pixel.stencil })
}

/// The canvas has no alpha, so the destination's counts as 1.
fn factor(
    factor: Factor,
    at: usize,
    source: [f32; 4],
    destination: [f32; 3],
    constant: [f32; 4],
) -> f32 {
    match factor {
        Factor::ZERO | Factor::ONE_MINUS_DST_ALPHA | Factor::SRC_ALPHA_SATURATE => 0.0,
        Factor::ONE | Factor::DST_ALPHA => 1.0,
        Factor::SRC_COLOR => source[at],
        Factor::ONE_MINUS_SRC_COLOR => 1.0 - source[at],
        Factor::SRC_ALPHA => source[3],
        Factor::ONE_MINUS_SRC_ALPHA => 1.0 - source[3],
        Factor::DST_COLOR => destination[at],
        Factor::ONE_MINUS_DST_COLOR => 1.0 - destination[at],
        Factor::CONSTANT_COLOR => constant[at],
        Factor::ONE_MINUS_CONSTANT_COLOR => 1.0 - constant[at],
        Factor::CONSTANT_ALPHA => constant[3],
        Factor::ONE_MINUS_CONSTANT_ALPHA => 1.0 - constant[3],
    }
}
