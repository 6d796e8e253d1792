//! Numbers, as short as they can usefully be.

/// With three decimals, or three digits if it is tiny, and no zeros at the end.
pub fn number(value: impl Into<f64>) -> String {
    rounded(value.into(), 3)
}

/// With this many decimals, or more if it is tiny.
pub fn rounded(value: f64, decimals: i32) -> String {
    // Below this, it is what rounding has left of a zero.
    if value.abs() < 1e-7 {
        return "0".to_owned();
    }
    let decimals = if value.abs() < 1e-3 {
        decimals.max(2 - value.abs().log10().floor() as i32)
    } else {
        decimals
    };
    let scale = 10_f64.powi(decimals);
    crate::Real(((value * scale).round() / scale) as f32).to_string()
}

/// One number alone, or several in brackets. More than a matrix has are cut short.
pub fn numbers<T: Copy + Into<f64>>(values: &[T]) -> String {
    list(values.iter().map(|&value| number(value)).collect())
}

/// One item alone, or several in brackets.
pub fn list(mut items: Vec<String>) -> String {
    if items.len() > 16 {
        items.truncate(16);
        items.push("…".to_owned());
    }
    if items.len() == 1 { items.remove(0) } else { format!("({})", items.join(", ")) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_short_and_tiny_ones_keep_their_digits() {
        let values = [0.5, 1.0 / 3.0, -1e-9, 0.000_012_345, 255.0, f64::NAN, f64::INFINITY];
        assert_eq!(numbers(&values), "(0.5, 0.333, 0, 0.0000123, 255, NaN, Infinity)");
    }
}
