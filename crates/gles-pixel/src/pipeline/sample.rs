//! Reading a texture: wrapping, mip levels and filters (OpenGL ES 2.0, 3.7.5 to 3.7.8).

use crate::frame::{Address, CUBE_FACES, Filter, Texels, Texture, Wrap};
use crate::story::{LevelSample, Sample, Tap};
use gles_glsl::run::{Level, TextureRead};

/// `None` if its texels are gone.
pub(crate) fn sample<'a>(
    texture: &'a Texture,
    read: &TextureRead,
    texels: &mut dyn Texels,
) -> Option<Sample<'a>> {
    let flat = |[s, t, _]: [f32; 3]| [s, t];
    let (face, st, slopes) = if read.is_cube {
        let (face, st) = on_cube(read.coordinates);
        (Some(face), st, [read.dx, read.dy].map(|step| cube_slope(face, read.coordinates, step)))
    } else {
        (None, flat(read.coordinates), [flat(read.dx), flat(read.dy)])
    };
    let [width, height] = texture.size.map(|side| side as f32);
    let [across, up] = slopes.map(|[ds, dt]| (ds * width).hypot(dt * height));
    let detail = match read.level {
        Level::Bias(bias) => across.max(up).log2() + bias,
        Level::Explicit(level) => level,
    };
    let filter = if detail > 0.0 { texture.min_filter } else { texture.mag_filter };

    let (mut levels, mut colour) = (Vec::new(), [0.0; 4]);
    for (level, weight) in choose_levels(filter, detail.min(texture.last_level() as f32)) {
        let size = texture.size_of(level);
        let point = [0, 1].map(|axis| st[axis] * size[axis] as f32);
        let mut taps = Vec::new();
        for (cell, weight) in choose_cells(filter, point) {
            // Three faces meet at a cube's corner, so there is no fourth texel there.
            if let Some(address) = address(texture, face, level, cell) {
                taps.push(Tap { cell, address, colour: texels.texel(texture, address)?, weight });
            }
        }
        let spare = (1.0 - taps.iter().map(|tap| tap.weight).sum::<f32>()) / taps.len() as f32;
        for tap in &mut taps {
            tap.weight += spare;
            for (sum, channel) in colour.iter_mut().zip(tap.colour) {
                *sum += weight * tap.weight * f32::from(channel) / 255.0;
            }
        }
        levels.push(LevelSample { level, weight, point, taps });
    }
    let wrapped =
        if face.is_some() { st } else { [0, 1].map(|axis| wrap(texture.wrap[axis], st[axis])) };
    Some(Sample { texture, face, wrapped, detail, filter, levels, colour })
}

fn choose_levels(filter: Filter, detail: f32) -> Vec<(u32, f32)> {
    let (below, part) = (detail as u32, detail.fract());
    match filter {
        Filter::NEAREST | Filter::LINEAR => vec![(0, 1.0)],
        Filter::NEAREST_MIPMAP_NEAREST | Filter::LINEAR_MIPMAP_NEAREST => {
            vec![(below + u32::from(part > 0.5), 1.0)]
        }
        _ if part == 0.0 => vec![(below, 1.0)],
        _ => vec![(below, 1.0 - part), (below + 1, part)],
    }
}

fn choose_cells(filter: Filter, point: [f32; 2]) -> Vec<([i32; 2], f32)> {
    // Far beyond this, a float can't tell one texel from the next.
    let point = point.map(|at| if at.is_nan() { 0.0 } else { at.clamp(-1e9, 1e9) });
    if matches!(
        filter,
        Filter::NEAREST | Filter::NEAREST_MIPMAP_NEAREST | Filter::NEAREST_MIPMAP_LINEAR
    ) {
        return vec![(point.map(|at| at.floor() as i32), 1.0)];
    }
    let [x, y] = point.map(|at| (at - 0.5).floor() as i32);
    let [a, b] = point.map(|at| (at - 0.5) - (at - 0.5).floor());
    vec![
        ([x, y], (1.0 - a) * (1.0 - b)),
        ([x + 1, y], a * (1.0 - b)),
        ([x, y + 1], (1.0 - a) * b),
        ([x + 1, y + 1], a * b),
    ]
}

fn wrap(mode: Wrap, at: f32) -> f32 {
    match mode {
        Wrap::REPEAT => at.rem_euclid(1.0),
        Wrap::CLAMP_TO_EDGE => at.clamp(0.0, 1.0),
        Wrap::MIRRORED_REPEAT => 1.0 - (at.rem_euclid(2.0) - 1.0).abs(),
    }
}

/// The texel that a column and a row stand for. Past a face's edge, it is on the next face.
pub(crate) fn address(
    texture: &Texture,
    face: Option<usize>,
    level: u32,
    cell: [i32; 2],
) -> Option<Address> {
    let size = texture.size_of(level);
    let Some(face) = face else {
        let at = [0, 1].map(|axis| {
            let (at, side) = (cell[axis], size[axis]);
            match texture.wrap[axis] {
                Wrap::REPEAT => at.rem_euclid(side),
                Wrap::CLAMP_TO_EDGE => at.clamp(0, side - 1),
                Wrap::MIRRORED_REPEAT => {
                    at.rem_euclid(2 * side).min((-1 - at).rem_euclid(2 * side))
                }
            }
        });
        return Some(Address { face: 0, level, at });
    };
    let side = size[0];
    if cell.iter().all(|at| !(0..side).contains(at)) {
        return None;
    }
    // The part that overhangs the edge is folded round the cube.
    let flat = cell.map(|at| (2 * at + 1) as f32 / side as f32 - 1.0);
    let overhang = (flat[0].abs().max(flat[1].abs()) - 1.0).max(0.0);
    let ([s, t], [out, along_s, along_t]) = (flat.map(|at| at.clamp(-1.0, 1.0)), CUBE_FACES[face]);
    let (face, st) =
        on_cube([0, 1, 2].map(|i| out[i] * (1.0 - overhang) + along_s[i] * s + along_t[i] * t));
    Some(Address { face, level, at: st.map(|at| ((at * side as f32) as i32).min(side - 1)) })
}

fn dot(a: [f32; 3], b: [f32; 3]) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

/// The face that a direction points at, and s and t on it.
fn on_cube(direction: [f32; 3]) -> (usize, [f32; 2]) {
    let [x, y, z] = direction.map(f32::abs);
    let axis = if z >= x && z >= y { 2 } else { usize::from(y >= x) };
    let face = 2 * axis + usize::from(direction[axis] < 0.0);
    let [out, s, t] = CUBE_FACES[face].map(|axis| dot(axis, direction));
    // `min` also turns the NaN of a direction of zero into a number.
    (face, [s, t].map(|at| (at / out / 2.0 + 0.5).min(1.0 - f32::EPSILON)))
}

/// How s and t change on a face when the direction changes by `step`.
fn cube_slope(face: usize, direction: [f32; 3], step: [f32; 3]) -> [f32; 2] {
    let [out, s, t] = CUBE_FACES[face].map(|axis| dot(axis, direction));
    let [d_out, ds, dt] = CUBE_FACES[face].map(|axis| dot(axis, step));
    [(s, ds), (t, dt)].map(|(at, change)| (change * out - at * d_out) / (2.0 * out * out))
}
