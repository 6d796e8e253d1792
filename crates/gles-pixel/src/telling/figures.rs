//! The numbers that the book draws its figures from.

use super::parts::{Part, ShapeCorner};
use crate::frame::{Canvas, Texels};
use crate::pipeline::{raster, sample};
use crate::story::{Fragment, LevelSample, Sample};

/// The magnified texels are this many a side.
const PATCH: i32 = 4;

/// Where a position lands, in pixels from the picture's top left, unless it is behind the camera.
pub(crate) fn lands_at(position: [f32; 4], viewport: [i32; 4], height: u32) -> Option<[f32; 2]> {
    let [x, y] = raster::window(position, viewport);
    (position[3] > 0.0).then_some([x as f32, height as f32 - y as f32])
}

pub(super) fn shape(fragment: &Fragment, canvas: &Canvas) -> Part {
    let place = |position| lands_at(position, fragment.draw.settings.viewport, canvas.size[1]);
    let mut outline = Vec::new();
    for (at, corner) in fragment.corners.iter().enumerate() {
        let (a, b) = (
            corner.landing.position,
            fragment.corners[(at + 1) % fragment.corners.len()].landing.position,
        );
        // An edge that crosses the near plane is cut there.
        let (depth_a, depth_b) = (a[2] + a[3], b[2] + b[3]);
        outline.extend(place(a).filter(|_| depth_a >= 0.0));
        if (depth_a < 0.0) != (depth_b < 0.0) {
            let t = depth_a / (depth_a - depth_b);
            outline.extend(place(std::array::from_fn(|i| a[i] + t * (b[i] - a[i]))));
        }
    }
    if let ([point], &[[x, y]]) = (&fragment.corners[..], &outline[..]) {
        let half = point.landing.point_size.min(canvas.largest_point).max(1.0) / 2.0;
        outline = vec![
            [x - half, y - half],
            [x + half, y - half],
            [x + half, y + half],
            [x - half, y + half],
        ];
    }
    let corners = fragment.corners.iter().map(|corner| ShapeCorner {
        vertex: corner.vertex,
        place: place(corner.landing.position),
        weight: corner.weight as f32,
    });
    Part::Shape { outline, corners: corners.collect() }
}

pub(super) fn texels(sample: &Sample, level: &LevelSample, texels: &mut dyn Texels) -> Part {
    let corner =
        level.point.map(|at| ((at - 0.5).clamp(-1e9, 1e9).floor() as i32) - (PATCH / 2 - 1));
    let mut texel = |x, y| {
        let cell = [corner[0] + x, corner[1] + y];
        texels
            .texel(sample.texture, sample::address(sample.texture, sample.face, level.level, cell)?)
    };
    let weights =
        level.taps.iter().map(|tap| ([0, 1].map(|axis| tap.cell[axis] - corner[axis]), tap.weight));
    Part::Texels {
        rows: (0..PATCH).map(|y| (0..PATCH).map(|x| texel(x, y)).collect()).collect(),
        point: [0, 1].map(|axis| level.point[axis] - corner[axis] as f32),
        weights: weights.collect(),
    }
}
