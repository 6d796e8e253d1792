//! Holds the lesson's pictures against values worked out on the CPU.

use gles_testing::*;

const LESSON: &str = env!("CARGO_BIN_EXE_lesson-14-blending");

const OVER: &str = "--dst-factor one-minus-src-alpha";

/// Given the new colour with its alpha, and the old colour.
type Blend<'a> = &'a dyn Fn(Vec4, Vec3) -> Vec3;

fn add(new: Vec4, old: Vec3) -> Vec3 {
    new.truncate() * new.w + old
}

fn over(new: Vec4, old: Vec3) -> Vec3 {
    old.lerp(new.truncate(), new.w)
}

/// What lies behind one pixel.
struct Layers {
    /// In the order of the cube's indices, with each one's distance.
    glass: Vec<(Vec4, f32)>,
    wall: Option<(Vec3, f32)>,
}

impl Layers {
    fn far_first(&self) -> Vec<(Vec4, f32)> {
        let mut glass = self.glass.clone();
        glass.sort_by(|a, b| b.1.total_cmp(&a.1));
        glass
    }
}

fn blended(glass: impl IntoIterator<Item = (Vec4, f32)>, behind: Vec3, blend: Blend) -> Vec3 {
    glass.into_iter().fold(behind, |old, (new, _)| blend(new, old).min(Vec3::ONE))
}

fn check(flags: &str, alpha: f32, expected: impl Fn(Layers) -> Vec3) {
    let glass = Picture::photo();
    let cube = Solid::cube(tumbled(vec3(0.0, 0.0, -5.0), 27.0, 45.0));
    let walls =
        [(vec3(-0.6, -0.6, -3.0), 0.4), (vec3(1.4, 1.4, -8.0), 1.3)].map(|(place, size)| {
            Solid::cube(Mat4::from_translation(place) * Mat4::from_scale(vec3(size, size, 0.01)))
        });
    // Two filtered layers are rounded one after the other.
    let case = case(LESSON, &format!("{flags} --alpha {alpha}")).size(45, 41).within(4).snapped();
    case.image(&glass).check(|point| {
        let panes = cube.hits(point).into_iter();
        let nearest_wall = walls.iter().find_map(|solid| solid.nearest_hit(point));
        expected(Layers {
            glass: panes.map(|hit| (glass.linear(hit.st).extend(alpha), hit.distance)).collect(),
            wall: nearest_wall.map(|hit| (Vec3::splat(0.6), hit.distance)),
        })
    });
}

#[test]
fn src_alpha_one_adds_so_the_order_does_not_matter() {
    for flags in ["", "--faces far-first", "--faces near-first"] {
        check(flags, 0.5, |layers| blended(layers.glass, BLACK, &add));
    }
}

#[test]
fn over_depends_on_the_order() {
    check(&format!("{OVER} --faces far-first"), 0.75, |layers| {
        blended(layers.far_first(), BLACK, &over)
    });
    check(&format!("{OVER} --faces near-first"), 0.75, |layers| {
        blended(layers.far_first().into_iter().rev(), BLACK, &over)
    });
}

#[test]
fn without_the_depth_test_glass_covers_a_nearer_wall() {
    check("--scene no-depth-test", 0.5, |layers| {
        blended(layers.far_first(), layers.wall.map_or(BLACK, |(color, _)| color), &over)
    });
}

#[test]
fn glass_that_writes_depth_hides_what_is_drawn_behind_it_later() {
    check("--scene glass-first", 0.5, |layers| {
        let (mut color, mut nearest) = (BLACK, f32::INFINITY);
        for (pane, distance) in layers.glass {
            if distance < nearest {
                (color, nearest) = (over(pane, color), distance);
            }
        }
        layers.wall.filter(|&(_, distance)| distance < nearest).map_or(color, |(wall, _)| wall)
    });
}

#[test]
fn blending_and_the_depth_test_work_together() {
    check("--scene done-right", 0.5, |layers| {
        let (behind, limit) = layers.wall.unwrap_or((BLACK, f32::INFINITY));
        blended(layers.far_first().into_iter().filter(|pane| pane.1 < limit), behind, &over)
    });
}

#[test]
fn with_the_mask_off_glass_hides_none_of_its_own_faces() {
    check("--depth-test on --depth-mask off --faces near-first", 0.5, |layers| {
        blended(layers.glass, BLACK, &add)
    });
}

#[test]
fn every_factor_multiplies_as_named() {
    let factor = |name: &str, new: Vec4, old: Vec3| {
        let plain = match name.trim_start_matches("one-minus-") {
            "zero" => BLACK,
            "src-color" => new.truncate(),
            "src-alpha" => Vec3::splat(new.w),
            "dst-color" => old,
            // The canvas has no alpha, which counts as 1.
            _ => Vec3::ONE,
        };
        if name.starts_with("one-minus-") { 1.0 - plain } else { plain }
    };
    for (src, dst) in [
        ("one", "zero"),
        ("src-color", "one-minus-src-color"),
        ("one-minus-dst-color", "dst-color"),
        ("dst-alpha", "one-minus-dst-alpha"),
        ("one-minus-src-alpha", "src-alpha"),
    ] {
        let blend =
            |new: Vec4, old| new.truncate() * factor(src, new, old) + old * factor(dst, new, old);
        let flags = format!("--src-factor {src} --dst-factor {dst}");
        check(&flags, 0.25, |layers| blended(layers.glass, BLACK, &blend));
    }
}
