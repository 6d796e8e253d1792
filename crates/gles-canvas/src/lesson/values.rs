//! A control's values as its flag spells them: `clamp-to-edge`, `on` or `1.5`.

use gles_record::{ControlInfo, Text, text};
use std::ops::RangeInclusive;

/// What the flag takes, in words.
pub(crate) fn expects(control: &ControlInfo) -> Text {
    let values = control.values.join(", ");
    match control.min.zip(control.max) {
        Some((min, max)) => text!("a number from {min} to {max}", "{min} 到 {max} 之间的数"),
        None => text!("one of {values}", "{values} 之一"),
    }
}

/// The usual spelling of a value. `CLAMP_TO_EDGE` and `gl.CLAMP_TO_EDGE` are understood.
pub(crate) fn parse(control: &ControlInfo, text: &str) -> Option<String> {
    if let Some((min, max)) = control.min.zip(control.max) {
        return parse_number(text, min..=max).map(|number| number.to_string());
    }
    let text = dashed(text);
    let text = text.strip_prefix("gl.").unwrap_or(&text);
    control.values.iter().find(|value| dashed(value) == text).cloned()
}

/// The value after `current`, or before it, going round.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn step(control: &ControlInfo, current: &str, backward: bool) -> String {
    let number = |text: &str| text.parse::<f32>().unwrap_or_default();
    let mut values = control.values.clone();
    if control.max.is_some() {
        values.sort_by(|a, b| number(a).total_cmp(&number(b)));
    }
    if backward {
        values.reverse();
    }
    let next = match control.max {
        Some(_) if backward => values.iter().find(|value| number(value) < number(current)),
        Some(_) => values.iter().find(|value| number(value) > number(current)),
        None => values.iter().skip_while(|value| *value != current).nth(1),
    };
    next.or(values.first()).cloned().unwrap_or_default()
}

/// A number in the range, which NaN never is.
pub(crate) fn parse_number(text: &str, range: RangeInclusive<f32>) -> Option<f32> {
    // Adding 0 turns -0 into 0.
    text.trim().parse().ok().filter(|number| range.contains(number)).map(|number| number + 0.0)
}

pub(crate) fn dashed(name: &str) -> String {
    name.trim().to_ascii_lowercase().replace('_', "-")
}
