//! Whether a primitive covers a pixel, and each corner's weight there (OpenGL ES 2.0, 3.3 to 3.5).
//!
//! Nothing is cut at the edges of the view. A pixel is dropped instead if it lies outside the
//! viewport or the range of depths, which comes to the same.

use crate::frame::{Canvas, Faces, Landing, Settings, contains};

type Point = [f64; 2];

/// A point, a line or a triangle, after the vertex shader.
pub(crate) struct Primitive<'a> {
    pub corners: &'a [Landing],
    pub settings: &'a Settings,
    pub canvas: &'a Canvas,
}

/// What a primitive has at one place, whether or not it covers it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Interpolated {
    /// Corrected for perspective. They add up to 1.
    pub weights: [f64; 3],
    /// From -1 at the near plane to 1 at the far one.
    pub z: f64,
    pub w: f64,
}

/// Where a position lands, in pixels from the canvas's bottom left.
pub(crate) fn window(position: [f32; 4], [left, bottom, width, height]: [i32; 4]) -> Point {
    let along = |at: f32, from: i32, len: i32| {
        (f64::from(at) / f64::from(position[3]) + 1.0) * f64::from(len) / 2.0 + f64::from(from)
    };
    [along(position[0], left, width), along(position[1], bottom, height)]
}

pub(crate) fn centre(pixel: [i32; 2]) -> Point {
    pixel.map(|at| f64::from(at) + 0.5)
}

/// Positive if `c` lies to the left of the way from `a` to `b`.
fn side(a: Point, b: Point, c: Point) -> f64 {
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}

impl Primitive<'_> {
    fn position(&self, corner: usize) -> [f64; 4] {
        self.corners[corner].position.map(f64::from)
    }

    fn window(&self, corner: usize) -> Point {
        window(self.corners[corner].position, self.settings.viewport)
    }

    fn snap(&self, point: Point) -> Point {
        let grid = f64::from(1 << self.canvas.subpixel_bits);
        point.map(|at| (at * grid).round_ties_even() / grid)
    }

    pub fn point_size(&self) -> f64 {
        self.corners[0].point_size.min(self.canvas.largest_point).max(1.0).into()
    }

    /// `gl_PointCoord`, which counts from the point's top left.
    pub fn point_coordinates(&self, [x, y]: Point) -> [f32; 2] {
        let (middle, size) = (self.window(0), self.point_size());
        [(0.5 + (x - middle[0]) / size) as f32, (0.5 - (y - middle[1]) / size) as f32]
    }

    /// Positive if a triangle's corners run counter-clockwise, also with some behind the camera.
    pub fn turn(&self) -> f64 {
        let [a, b, c] = [0, 1, 2].map(|corner| self.position(corner));
        a[0] * (b[1] * c[3] - c[1] * b[3]) - a[1] * (b[0] * c[3] - c[0] * b[3])
            + a[3] * (b[0] * c[1] - c[0] * b[1])
    }

    pub fn is_front(&self) -> bool {
        self.corners.len() < 3 || (self.turn() < 0.0) == self.settings.front_is_clockwise
    }

    pub fn is_culled(&self) -> bool {
        let kept_by = if self.is_front() { Faces::BACK } else { Faces::FRONT };
        self.corners.len() == 3 && self.settings.cull.is_some_and(|faces| faces != kept_by)
    }

    pub fn covers(&self, pixel: [i32; 2]) -> bool {
        (self.corners.len() == 1 || contains(self.settings.viewport, pixel))
            && self.covers_place(centre(pixel))
    }

    /// Whether a nudge would change that. Drivers also differ on a line's ends, and on its ties.
    pub fn is_edge_at(&self, pixel: [i32; 2]) -> bool {
        let ([x, y], is_covered) = (centre(pixel), self.covers(pixel));
        let nudge = if self.corners.len() == 2 {
            0.5
        } else {
            1.0 / f64::from(1 << self.canvas.subpixel_bits)
        };
        let nudges = [[-nudge, 0.0], [nudge, 0.0], [0.0, -nudge], [0.0, nudge]];
        nudges.iter().any(|[dx, dy]| self.covers_place([x + dx, y + dy]) != is_covered)
    }

    fn covers_place(&self, place: Point) -> bool {
        let is_finite = |corner: &Landing| corner.position.iter().all(|x| x.is_finite());
        let is_inside = self.corners.iter().all(is_finite)
            && match self.corners.len() {
                1 => self.point_covers(place),
                2 => self.line_covers(place),
                _ => self.triangle_covers(place),
            };
        // The slack keeps a shape that lies just on the near or the far plane.
        is_inside && matches!(self.at(place), here if here.w > 0.0 && here.z.abs() <= 1.0 + 1e-12)
    }

    /// A point whose centre is out of view is dropped whole.
    fn point_covers(&self, centre: Point) -> bool {
        let [x, y, _, w] = self.position(0);
        let (middle, half) = (self.snap(self.window(0)), self.point_size() / 2.0);
        (0..2).all(|axis| (-half..half).contains(&(centre[axis] - middle[axis])))
            && x.abs() <= w
            && y.abs() <= w
    }

    /// A line's ends on the canvas, once what lies before the near plane has been cut off, and
    /// how far along the whole line each is.
    fn line_ends(&self) -> Option<[(Point, f64); 2]> {
        let (a, b) = (self.position(0), self.position(1));
        let (depth_a, depth_b) = (a[2] + a[3], b[2] + b[3]);
        let cut = depth_a / (depth_a - depth_b);
        let ends = [if depth_a < 0.0 { cut } else { 0.0 }, if depth_b < 0.0 { cut } else { 1.0 }];
        let end = |t: f64| {
            let position = std::array::from_fn(|i| (a[i] + t * (b[i] - a[i])) as f32);
            (window(position, self.settings.viewport), t)
        };
        (depth_a >= 0.0 || depth_b >= 0.0).then(|| ends.map(end))
    }

    /// The diamond rule: a line lights a pixel if it leaves the diamond that fits inside it.
    fn line_covers(&self, centre: Point) -> bool {
        let Some(ends) = self.line_ends() else { return false };
        let [a, b] = ends.map(|(end, _)| self.snap(end));
        // Turned by 45 degrees, the diamond is a square. The nudge settles ties.
        let turned = |[x, y]: Point| {
            let (x, y) = (x - centre[0] - 1e-5, y - centre[1] - 1e-7);
            [x + y, x - y]
        };
        let (from, to) = (turned(a), turned(b));
        let (mut enters, mut leaves) = (0.0_f64, f64::INFINITY);
        for axis in 0..2 {
            let [first, second] = [-0.5, 0.5].map(|at| (at - from[axis]) / (to[axis] - from[axis]));
            (enters, leaves) = (enters.max(first.min(second)), leaves.min(first.max(second)));
        }
        enters < leaves && leaves <= 1.0
    }

    fn triangle_covers(&self, centre: Point) -> bool {
        let is_near = |corner| self.window(corner).iter().all(|at| at.abs() < 1e6);
        if !(0..3).all(|corner| self.position(corner)[3] > 0.0 && is_near(corner)) {
            return self.at(centre).weights.iter().all(|&weight| weight >= 0.0);
        }
        let mut corners = [0, 1, 2].map(|corner| self.snap(self.window(corner)));
        if side(corners[0], corners[1], corners[2]) < 0.0 {
            corners.swap(1, 2);
        }
        (0..3).all(|edge| {
            let (a, b) = (corners[edge], corners[(edge + 1) % 3]);
            let inside = side(a, b, centre);
            // A centre on an edge belongs to one of the two triangles that share it: here, to
            // the one whose left or bottom edge it is.
            inside > 0.0 || inside == 0.0 && (b[1] < a[1] || b[1] == a[1] && b[0] > a[0])
        })
    }

    pub fn at(&self, place: Point) -> Interpolated {
        let shares = match self.corners.len() {
            1 => [1.0, 0.0, 0.0],
            2 => self.line_shares(place),
            _ => self.triangle_shares(place),
        };
        let total: f64 = shares.iter().sum();
        let weights = shares.map(|share| share / total);
        let mix = |axis: usize| -> f64 {
            (0..self.corners.len()).map(|at| weights[at] * self.position(at)[axis]).sum()
        };
        Interpolated { weights, z: mix(2) / mix(3), w: mix(3) }
    }

    fn line_shares(&self, place: Point) -> [f64; 3] {
        let Some([(a, from), (b, to)]) = self.line_ends() else { return [1.0, 0.0, 0.0] };
        // As drivers do, this measures along whichever axis the line runs further on.
        let axis = usize::from((b[1] - a[1]).abs() > (b[0] - a[0]).abs());
        let along = (place[axis] - a[axis]) / (b[axis] - a[axis]);
        let w = |t: f64| self.position(0)[3] * (1.0 - t) + self.position(1)[3] * t;
        let (near, far) = ((1.0 - along) / w(from), along / w(to));
        let t = (near * from + far * to) / (near + far);
        [1.0 - t, t, 0.0]
    }

    /// Each corner's share is the area across from it, taken before the division by w. So it
    /// needs no correcting for perspective, and holds for corners behind the camera too.
    fn triangle_shares(&self, place: Point) -> [f64; 3] {
        let [left, bottom, width, height] = self.settings.viewport.map(f64::from);
        let (x, y) =
            ((place[0] - left) / width * 2.0 - 1.0, (place[1] - bottom) / height * 2.0 - 1.0);
        let [a, b, c] = [0, 1, 2].map(|corner| {
            let position = self.position(corner);
            [position[0] - x * position[3], position[1] - y * position[3]]
        });
        [(b, c), (c, a), (a, b)].map(|(from, to)| side([0.0; 2], from, to))
    }

    /// From 0 to 1, as `gl_FragCoord.z` and the depth buffer have it.
    pub fn depth(&self, place: Point) -> f64 {
        let [near, far] = self.settings.depth_range.map(|end| f64::from(end.clamp(0.0, 1.0)));
        near + (far - near) * (self.at(place).z + 1.0) / 2.0
    }

    /// What `polygon_offset` adds to the depth.
    pub fn offset(&self, [x, y]: Point) -> Option<f64> {
        let [factor, units] = self.settings.polygon_offset.filter(|_| self.corners.len() == 3)?;
        let slope = |to: Point| (self.depth(to) - self.depth([x, y])).abs();
        let steepest = slope([x + 1.0, y]).max(slope([x, y + 1.0]));
        Some(
            steepest * f64::from(factor)
                + f64::from(units) / f64::from(1 << self.canvas.depth_bits),
        )
    }
}
