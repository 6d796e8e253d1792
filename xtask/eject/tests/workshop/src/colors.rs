//! glow has constants of these names, too.

pub const RED: [f32; 3] = [1.0, 0.0, 0.0];
pub const GREEN: [f32; 3] = [0.0, 1.0, 0.0];

/// Here `p` and `g` are no page and no context.
pub fn gain(p: &[f32]) -> f32 {
    let g = p.get(1).copied().unwrap_or(fastrand::f32());
    g.sqrt()
}
