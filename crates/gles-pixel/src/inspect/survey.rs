//! Where a whole draw lands: some pixels that it covers, or why there are none.

use super::fault::VertexFate;

use crate::frame::{Canvas, Draw, Faces, Landing, Landings, contains};
use crate::pipeline::raster::{Primitive, window};

/// A primitive's box is searched in a grid of this many pixels a side.
const GRID: i32 = 8;

pub(super) enum Reach {
    /// Each with its primitive's number. They count from the bottom left.
    Pixels(Vec<(usize, [i32; 2])>),
    Nowhere(VertexFate),
    Culled {
        triangles: usize,
        is_clockwise: bool,
        faces: Faces,
    },
    /// Thin shapes that the search has missed, and that may or may not cover a pixel.
    Unknown,
}

pub(super) fn reach(draw: &Draw, landings: &Landings, canvas: &Canvas, most: usize) -> Reach {
    let positions = || (0..draw.count).map(|place| landings.at(place).position);
    if let Some(fate) = shared_fate(&positions) {
        return Reach::Nowhere(fate);
    }
    let corners_of = |number| draw.places(number).map(|place| landings.at(place));
    let (mut seen, mut culled, mut is_any_in_view) = (Vec::new(), None, false);
    for number in 0..draw.primitive_count() {
        let corners = &corners_of(number)[..draw.mode.corners()];
        let primitive = Primitive { corners, settings: &draw.settings, canvas };
        let Some(area) = bounds(&primitive) else { continue };
        is_any_in_view = true;
        match (corners.len(), draw.settings.cull) {
            (3, _) if primitive.turn() == 0.0 => {}
            (3, Some(faces)) if primitive.is_culled() => {
                let triangles =
                    if let Some(Reach::Culled { triangles, .. }) = culled { triangles } else { 0 };
                culled = Some(Reach::Culled {
                    triangles: triangles + 1,
                    is_clockwise: primitive.turn() < 0.0,
                    faces,
                });
            }
            _ => seen.push((number, area)),
        }
    }
    if seen.is_empty() {
        let is_one_place = positions().all(|position| position == landings.at(0).position);
        return culled.unwrap_or(Reach::Nowhere(match (is_any_in_view, is_one_place) {
            (false, _) => VertexFate::Around,
            (true, true) => VertexFate::OnePlace,
            (true, false) => VertexFate::NoArea,
        }));
    }

    let every = seen.len().div_ceil(4 * most);
    let (mut pixels, mut is_whole) = (Vec::new(), every == 1);
    for &(number, [left, bottom, right, top]) in seen.iter().step_by(every) {
        let corners = &corners_of(number)[..draw.mode.corners()];
        let primitive = Primitive { corners, settings: &draw.settings, canvas };
        let (width, height) = (right - left + 1, top - bottom + 1);
        is_whole &= width.max(height) <= GRID;
        let spread = |from, len: i32| {
            (0..len.min(GRID)).map(move |n| from + (2 * n + 1) * len / (2 * len.min(GRID)))
        };
        let grid = spread(bottom, height).flat_map(|y| spread(left, width).map(move |x| [x, y]));
        pixels.extend(grid.filter(|&at| primitive.covers(at)).map(|at| (number, at)));
    }
    // Those that the scissor test keeps tell more.
    if let Some(area) =
        draw.settings.scissor.filter(|&area| pixels.iter().any(|(_, at)| contains(area, *at)))
    {
        pixels.retain(|(_, at)| contains(area, *at));
    }
    match pixels.len() {
        0 if is_whole => Reach::Nowhere(VertexFate::BetweenPixels),
        0 => Reach::Unknown,
        len => Reach::Pixels(pixels.into_iter().step_by(len.div_ceil(most)).collect()),
    }
}

fn shared_fate<I: Iterator<Item = [f32; 4]>>(positions: &dyn Fn() -> I) -> Option<VertexFate> {
    let all = |test: &dyn Fn([f32; 4]) -> bool| positions().all(test);
    if all(&|position| !is_finite(&position)) {
        return Some(VertexFate::NotFinite);
    } else if all(&|[.., w]| w == 0.0) {
        return Some(VertexFate::ZeroW);
    } else if all(&|[.., w]| w <= 0.0) {
        return Some(VertexFate::Behind);
    }
    let mut sides = (0..3).flat_map(|axis| [(axis, false), (axis, true)]);
    let is_beyond = |&(axis, is_positive): &(usize, bool)| {
        all(&|at| if is_positive { at[axis] > at[3] } else { at[axis] < -at[3] })
    };
    sides.find(is_beyond).map(|(axis, is_positive)| VertexFate::Beyond { axis, is_positive })
}

/// The first and last columns and rows that the part of a primitive in view may cover.
fn bounds(primitive: &Primitive) -> Option<[i32; 4]> {
    let mut polygon: Vec<[f32; 4]> =
        primitive.corners.iter().map(|Landing { position, .. }| *position).collect();
    for (axis, sign) in (0..3).flat_map(|axis| [(axis, -1.0), (axis, 1.0)]) {
        let inside = |at: &[f32; 4]| at[3] - sign * at[axis];
        if polygon.iter().all(|at| inside(at) >= 0.0) {
            continue;
        }
        let mut cut = Vec::new();
        for (n, a) in polygon.iter().enumerate() {
            let b = &polygon[(n + 1) % polygon.len()];
            cut.extend((inside(a) >= 0.0).then_some(*a));
            if inside(a) * inside(b) < 0.0 {
                let t = inside(a) / (inside(a) - inside(b));
                cut.push(std::array::from_fn(|i| a[i] + t * (b[i] - a[i])));
            }
        }
        polygon = cut;
    }
    let margin = if primitive.corners.len() == 1 { primitive.point_size() / 2.0 } else { 0.0 };
    let mut area = [i32::MAX, i32::MAX, i32::MIN, i32::MIN];
    for position in polygon.into_iter().filter(|position| position[3] > 0.0) {
        let at = window(position, primitive.settings.viewport);
        for axis in 0..2 {
            area[axis] = area[axis].min((at[axis] - margin) as i32).max(0);
            let last = primitive.canvas.size[axis] as i32 - 1;
            area[axis + 2] = area[axis + 2].max((at[axis] + margin).floor() as i32).min(last);
        }
    }
    (area[0] <= area[2] && area[1] <= area[3]).then_some(area)
}

pub(super) fn is_finite(values: &[f32]) -> bool {
    values.iter().all(|value| value.is_finite())
}
