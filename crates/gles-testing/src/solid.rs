//! Finds what a pixel shows by casting a ray, so no projection matrix or rasteriser is trusted.

use crate::Point;
use glam::{Mat4, Vec2, Vec3, vec2, vec3};

const NEAR: f32 = 0.1;
const FAR: f32 = 100.0;

/// A pose: turned by `yaw` degrees about y, then by `pitch` about x, and moved to `place`.
pub fn tumbled(place: Vec3, pitch: f32, yaw: f32) -> Mat4 {
    Mat4::from_translation(place)
        * Mat4::from_rotation_x(pitch.to_radians())
        * Mat4::from_rotation_y(yaw.to_radians())
}

/// Flat faces in eye space, in the order of drawing.
pub struct Solid(Vec<Face>);

struct Face {
    /// Where st is (0, 0), and the steps from there to (1, 0) and (0, 1).
    origin: Vec3,
    along_s: Vec3,
    along_t: Vec3,
    is_triangle: bool,
}

/// Where a ray meets a face.
#[derive(Clone, Copy)]
pub struct Hit {
    /// The face's number, in the order of drawing.
    pub face: usize,
    pub st: Vec2,
    /// In front of the eye, along -z.
    pub distance: f32,
}

impl Hit {
    /// What the depth buffer would hold.
    pub fn depth(self) -> f32 {
        (1.0 / NEAR - 1.0 / self.distance) / (1.0 / NEAR - 1.0 / FAR)
    }
}

impl Solid {
    /// Front, back, top, bottom, right and left.
    pub fn cube(pose: Mat4) -> Self {
        let (x, y, z) = (Vec3::X, Vec3::Y, Vec3::Z);
        let axes = [(x, y), (-x, y), (x, -z), (x, z), (-z, y), (z, y)];
        Self::new(pose, axes.map(|(s, t)| (s.cross(t) - s - t, 2.0 * s, 2.0 * t, false)))
    }

    /// Front, right, back, left and base.
    pub fn pyramid(pose: Mat4) -> Self {
        let base =
            [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)].map(|(x, z)| vec3(x, -1.0, z));
        let sides = (0..4).map(|i| (Vec3::Y, base[i] - Vec3::Y, base[(i + 1) % 4] - Vec3::Y, true));
        Self::new(pose, sides.chain([(base[3], 2.0 * Vec3::X, 2.0 * Vec3::Z, false)]))
    }

    fn new(pose: Mat4, faces: impl IntoIterator<Item = (Vec3, Vec3, Vec3, bool)>) -> Self {
        let posed = faces.into_iter().map(|(origin, s, t, is_triangle)| Face {
            origin: pose.transform_point3(origin),
            along_s: pose.transform_vector3(s),
            along_t: pose.transform_vector3(t),
            is_triangle,
        });
        Self(posed.collect())
    }

    /// A face's outward normal.
    pub fn normal(&self, face: usize) -> Vec3 {
        self.0[face].along_s.cross(self.0[face].along_t).normalize()
    }

    /// The place in eye space that has this st on a face.
    pub fn place(&self, face: usize, st: Vec2) -> Vec3 {
        let face = &self.0[face];
        face.origin + face.along_s * st.x + face.along_t * st.y
    }

    /// Every face behind a point of the canvas, in the order of drawing, through a 45° lens.
    pub fn hits(&self, point: Point) -> Vec<Hit> {
        let slope = point.clip() * vec2(point.size.x / point.size.y, 1.0);
        let ray = (slope * 22.5_f32.to_radians().tan()).extend(-1.0);
        let hit = |(face, &Face { origin, along_s, along_t, is_triangle }): (usize, &Face)| {
            // Cramer's rule for origin + s·along_s + t·along_t = distance·ray.
            let normal = along_s.cross(along_t);
            let across = origin.cross(ray);
            let st = vec2(across.dot(along_t), -across.dot(along_s)) / normal.dot(ray);
            let reach = if is_triangle { st.x + st.y } else { st.x.max(st.y) };
            (st.x >= 0.0 && st.y >= 0.0 && reach <= 1.0).then(|| Hit {
                face,
                st,
                distance: normal.dot(origin) / normal.dot(ray),
            })
        };
        self.0.iter().enumerate().filter_map(hit).collect()
    }

    pub fn nearest_hit(&self, point: Point) -> Option<Hit> {
        self.hits(point).into_iter().min_by(|a, b| a.distance.total_cmp(&b.distance))
    }
}
