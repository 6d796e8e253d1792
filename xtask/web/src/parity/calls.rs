//! Compares two records of calls.

use super::exceptions;
use gles_record::{Arg, Call};
use std::path::Path;

/// Arguments longer than this are cut short in a message.
const SHOWN_CHARACTERS: usize = 160;

/// One side's calls.
pub struct Record<'a> {
    pub side: &'a str,
    pub calls: &'a [Call],
}

/// Where two records first part, and how.
#[derive(Debug, PartialEq, Eq)]
pub struct Difference {
    pub index: usize,
    pub how: String,
}

pub fn first_difference(expected: &[Call], actual: &[Call]) -> Option<Difference> {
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

fn differ(expected: &Call, actual: &Call) -> Option<String> {
    if expected.name != actual.name {
        return Some(format!("{} against {}", expected.name, actual.name));
    }
    let (name, expected, actual) = (&expected.name, &expected.args, &actual.args);
    if expected.len() != actual.len() {
        return Some(format!("{} arguments against {}", expected.len(), actual.len()));
    }
    expected.iter().zip(actual).enumerate().find_map(|(position, (expected, actual))| {
        let how = differ_in_argument(name, expected, actual)?;
        Some(format!("argument {} of {name}{how}", position + 1))
    })
}

fn differ_in_argument(call: &str, expected: &Arg, actual: &Arg) -> Option<String> {
    if let (Some((item, expected)), Some((other, actual))) = (items(expected), items(actual))
        && item == other
    {
        if expected.len() != actual.len() {
            return Some(format!(" has {} {item}s against {}", expected.len(), actual.len()));
        }
        let at = expected.iter().zip(&actual).position(|(e, a)| !is_same(call, e, a))?;
        return Some(format!(", at {item} {at}, is {} against {}", expected[at], actual[at]));
    }
    (!is_same(call, expected, actual))
        .then(|| format!(" is {} against {}", cut(expected), cut(actual)))
}

/// An array's items, and what one is called.
fn items(arg: &Arg) -> Option<(&'static str, Vec<Arg>)> {
    Some(match arg {
        Arg::Data { bytes, .. } => ("byte", bytes.iter().map(|&n| Arg::Int(n.into())).collect()),
        Arg::Floats(floats) => ("float", floats.iter().copied().map(Arg::Float).collect()),
        Arg::Ints(ints) => ("integer", ints.iter().map(|&n| Arg::Int(n.into())).collect()),
        _ => return None,
    })
}

fn is_same(call: &str, expected: &Arg, actual: &Arg) -> bool {
    expected == actual || exceptions::ALL.iter().any(|e| (e.excuses)(call, expected, actual))
}

impl Record<'_> {
    fn show(&self, root: &Path, folder: &Path, index: usize) -> String {
        let side = self.side;
        let Some(call) = self.calls.get(index) else {
            return format!("  {side}: it ends after {} calls", self.calls.len());
        };
        let file = folder.join(&call.file);
        let line = call.line as usize;
        let source = std::fs::read_to_string(root.join(&file)).unwrap_or_default();
        let text = line.checked_sub(1).and_then(|index| source.lines().nth(index));
        format!("  {side}: {}:{line}\n    {}", file.display(), text.unwrap_or(&call.name).trim())
    }
}

fn cut(arg: &Arg) -> String {
    let text = match arg {
        Arg::Source { text, .. } => format!("{text:?}"),
        _ => arg.number().map_or_else(|| arg.to_string(), |number| number.to_string()),
    };
    match text.char_indices().nth(SHOWN_CHARACTERS) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text,
    }
}
