//! Every way in which two arguments may differ and still count as equal. No call is excused.

use gles_record::Arg;

pub struct Exception {
    pub reason: &'static str,
    /// Takes the call's name, and an argument or one element of it from each side.
    pub excuses: fn(&str, &Arg, &Arg) -> bool,
}

/// A few roundings of a 32-bit float. A hundredth of a degree of rotation is 17 times as much.
const ROUNDING: f64 = 1e-5;

pub const ALL: [Exception; 4] = [
    Exception {
        reason: "JavaScript has one kind of number, and WebGL reads true as 1 and false as 0.",
        excuses: |_, a, b| numbers(a, b).is_some_and(|(a, b)| a == b),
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
        excuses: |_, a, b| matches!((a, b), (Arg::Attribute { name: a, .. }, Arg::Attribute { name: b, .. }) if a == b),
    },
    Exception {
        reason: "Only Rust knows a shader's file name, so its text is compared.",
        excuses: |_, a, b| matches!((a, b), (Arg::Source { text: a, .. }, Arg::Source { text: b, .. }) if a == b),
    },
];

fn numbers(a: &Arg, b: &Arg) -> Option<(f64, f64)> {
    let is_attribute = |arg: &Arg| matches!(arg, Arg::Attribute { .. });
    a.number().zip(b.number()).filter(|_| !is_attribute(a) && !is_attribute(b))
}
