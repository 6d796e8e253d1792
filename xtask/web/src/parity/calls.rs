//! Compares two records of calls.

use super::exceptions;
use serde_json::Value;
use std::path::Path;

/// Arguments longer than this are cut short in a message.
const SHOWN_CHARACTERS: usize = 160;

/// One side's calls, in the shape of a lesson's `--record calls`.
pub struct Record<'a> {
    pub side: &'a str,
    pub calls: &'a [Value],
}

/// Where two records first part, and how.
#[derive(Debug, PartialEq, Eq)]
pub struct Difference {
    pub index: usize,
    pub how: String,
}

pub fn first_difference(expected: &[Value], actual: &[Value]) -> Option<Difference> {
    (0..expected.len().max(actual.len())).find_map(|index| {
        let how = match (expected.get(index), actual.get(index)) {
            (Some(expected), Some(actual)) => differ(expected, actual)?,
            _ => "only one side makes it".into(),
        };
        Some(Difference { index, how })
    })
}

/// Fails with the first differing call and both source lines. The lesson is in `folder`, under `root`.
pub fn compare(
    root: &Path,
    folder: &Path,
    expected: &Record,
    actual: &Record,
) -> Result<(), String> {
    let Some(Difference { index, how }) = first_difference(expected.calls, actual.calls) else {
        return Ok(());
    };
    let [expected, actual] = [expected, actual].map(|record| record.show(root, folder, index));
    Err(format!("call {} differs: {how}\n{expected}\n{actual}", index + 1))
}

fn differ(expected: &Value, actual: &Value) -> Option<String> {
    if expected["name"] != actual["name"] {
        return Some(format!("{} against {}", name(expected), name(actual)));
    }
    let (name, expected, actual) = (name(expected), args(expected), args(actual));
    if expected.len() != actual.len() {
        return Some(format!("{} arguments against {}", expected.len(), actual.len()));
    }
    expected.iter().zip(actual).enumerate().find_map(|(position, (expected, actual))| {
        let how = differ_in_argument(name, expected, actual)?;
        Some(format!("argument {} of {name}{how}", position + 1))
    })
}

fn differ_in_argument(call: &str, expected: &Value, actual: &Value) -> Option<String> {
    for (kind, item) in [("bytes", "byte"), ("floats", "element"), ("ints", "element")] {
        if let (Some(expected), Some(actual)) = (expected[kind].as_array(), actual[kind].as_array())
        {
            if expected.len() != actual.len() {
                return Some(format!(" has {} {item}s against {}", expected.len(), actual.len()));
            }
            let at = expected.iter().zip(actual).position(|(e, a)| !is_same(call, e, a))?;
            return Some(format!(", at {item} {at}, is {} against {}", expected[at], actual[at]));
        }
    }
    (!is_same(call, expected, actual))
        .then(|| format!(" is {} against {}", cut(expected), cut(actual)))
}

fn is_same(call: &str, expected: &Value, actual: &Value) -> bool {
    expected == actual || exceptions::ALL.iter().any(|e| (e.excuses)(call, expected, actual))
}

impl Record<'_> {
    fn show(&self, root: &Path, folder: &Path, index: usize) -> String {
        let side = self.side;
        let Some(call) = self.calls.get(index) else {
            return format!("  {side}: it ends after {} calls", self.calls.len());
        };
        let file = folder.join(call["file"].as_str().unwrap_or("webgl.js"));
        let line = call["line"].as_u64().unwrap_or(0) as usize;
        let source = std::fs::read_to_string(root.join(&file)).unwrap_or_default();
        let text = line.checked_sub(1).and_then(|index| source.lines().nth(index));
        format!("  {side}: {}:{line}\n    {}", file.display(), text.unwrap_or(name(call)).trim())
    }
}

fn name(call: &Value) -> &str {
    call["name"].as_str().unwrap_or_default()
}

fn args(call: &Value) -> &[Value] {
    super::items(&call["args"])
}

fn cut(value: &Value) -> String {
    let text = value.to_string();
    match text.char_indices().nth(SHOWN_CHARACTERS) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text,
    }
}
