//! Colours and the ways to blend them. Values are sRGB, as they are stored in the files.

#[derive(Clone, Copy)]
pub struct Color(pub f32, pub f32, pub f32);

pub const BLACK: Color = hex(0x000000);
pub const WHITE: Color = hex(0xffffff);

pub const fn hex(rgb: u32) -> Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0)
}

impl Color {
    /// The colour `amount` of the way to `other`, stopping at either end.
    pub fn mix(self, other: Color, amount: f32) -> Color {
        let amount = amount.clamp(0.0, 1.0);
        Color(
            lerp(self.0, other.0, amount),
            lerp(self.1, other.1, amount),
            lerp(self.2, other.2, amount),
        )
    }

    pub fn times(self, brightness: f32) -> Color {
        Color(self.0 * brightness, self.1 * brightness, self.2 * brightness)
    }

    pub fn to_bytes(self) -> [u8; 3] {
        [self.0, self.1, self.2].map(|channel| (channel * 255.0).round() as u8)
    }
}

/// A gradient through evenly spaced `stops`, from `position` 0 to 1.
pub fn ramp(stops: &[u32], position: f32) -> Color {
    let scaled = position * (stops.len() - 1) as f32;
    let index = (scaled as usize).min(stops.len() - 2);
    hex(stops[index]).mix(hex(stops[index + 1]), scaled - index as f32)
}

pub fn lerp(from: f32, to: f32, amount: f32) -> f32 {
    from + (to - from) * amount
}

/// Eases from 0 at `from` to 1 at `to`. Unlike in GLSL, `from` may be the greater.
pub fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let amount = ((value - from) / (to - from)).clamp(0.0, 1.0);
    amount * amount * (3.0 - 2.0 * amount)
}
