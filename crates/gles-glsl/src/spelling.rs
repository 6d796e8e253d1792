//! Finds the name that was meant.

/// The comparison takes the square of a name's length, so long names and long lists are cut.
const LONGEST_NAME: usize = 48;
const MOST_NAMES: usize = 1000;

/// The name that `wrong` is a misspelling of, if one is near enough to be sure.
pub fn nearest<'a>(wrong: &str, names: &mut dyn Iterator<Item = &'a str>) -> Option<&'a str> {
    if wrong.len() > LONGEST_NAME {
        return None;
    }
    let (lower, slips) = (wrong.to_ascii_lowercase(), (wrong.len() / 3).min(2));
    let mut best = (slips + 1, None);
    for name in names.take(MOST_NAMES) {
        if name != wrong && name.len().abs_diff(wrong.len()) <= slips {
            let distance = strsim::osa_distance(&lower, &name.to_ascii_lowercase());
            if distance < best.0 {
                best = (distance, Some(name));
            }
        }
    }
    best.1
}

/// The bracket that closes this one.
pub(crate) fn closing(bracket: &str) -> char {
    match bracket {
        "(" => ')',
        "[" => ']',
        _ => '}',
    }
}
