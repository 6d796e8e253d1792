//! Every way in which two arguments may differ and still count as equal. No call is excused.

use serde_json::Value;

pub struct Exception {
    pub reason: &'static str,
    /// Takes the call's name, and an argument or one element of it from each side.
    pub excuses: fn(&str, &Value, &Value) -> bool,
}

/// A few roundings of a 32-bit float. A hundredth of a degree of rotation is 17 times as much.
const ROUNDING: f64 = 1e-5;

pub const ALL: [Exception; 5] = [
    Exception {
        reason: "WebGL rounds a JavaScript number to a 32-bit float, as Rust's 0.1 already is.",
        excuses: |_, a, b| {
            numbers(a, b).is_some_and(|(a, b)| a == b || a.fract() != 0.0 && a as f32 == b as f32)
        },
    },
    Exception {
        reason: "WebGL reads true as 1 and false as 0.",
        excuses: |_, a, b| {
            let number = |value: &Value| value.as_bool().map(f64::from).or(value.as_f64());
            number(a).is_some() && number(a) == number(b)
        },
    },
    Exception {
        reason: "JavaScript computes a uniform's value in 64 bits, and Rust in 32.",
        excuses: |call, a, b| {
            call.starts_with("uniform")
                && (call.ends_with('f') || call.ends_with("fv"))
                && numbers(a, b).is_some_and(|(a, b)| (a - b).abs() <= ROUNDING * a.abs().max(1.0))
        },
    },
    Exception {
        reason: "Each driver numbers attributes in its own way, so their names are compared.",
        excuses: |_, a, b| a["attribute"].is_string() && a["attribute"] == b["attribute"],
    },
    Exception {
        reason: "Only Rust knows a shader's file name, so its text is compared.",
        excuses: |_, a, b| a["source"].is_string() && a["source"] == b["source"],
    },
];

fn numbers(a: &Value, b: &Value) -> Option<(f64, f64)> {
    a.as_f64().zip(b.as_f64())
}
