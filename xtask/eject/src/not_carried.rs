//! Names what the rewriting didn't foresee, from what rustc says of its result.

use crate::ejected::Ejected;
use crate::original::{Original, as_error};
use gles_record::{Both, Explanation, Level, Place, Text, words};

/// Turns rustc's errors in the rewritten program into refusals, at the original's lines.
pub fn explain(original: &Original, ejected: &Ejected, errors: &str) -> Text {
    let mut refusals = Vec::new();
    for error in format!("\n{errors}").split("\nerror").skip(1) {
        let Some((message, at)) = error.split_once("--> ") else { continue };
        let message = message.split_once(": ").map_or(message, |(_, message)| message).trim();
        let mut at = at.split(':');
        let file = at.next().unwrap_or_default().replace('\\', "/");
        let line = at.next().and_then(|line| line.parse().ok()).unwrap_or(1);
        let place =
            ejected.rust().find(|(path, _)| file.ends_with(path)).and_then(|(path, new)| {
                let (line, quote) = original_line(original.rust.get(path)?, new, line)?;
                Some(Place { file: path.into(), line, quote: Some(quote.into()), underline: None })
            });
        let wording = Both {
            en: words!("this can't be carried over to plain glow", note: "once it is rewritten, rustc says: {message}"),
            zh: words!("这里无法改写成直接使用 glow 的代码", note: "改写之后，rustc 报告：{message}"),
        };
        let refusal = Explanation::new(Level::Error, "eject", place, &wording);
        if !refusals.contains(&refusal) {
            refusals.push(refusal);
        }
    }
    if refusals.is_empty() { Text::untranslated(errors) } else { as_error(refusals) }
}

/// The line of `old` that line `number` of `new` came from. Words are paired, as lines are rewrapped.
fn original_line<'a>(old: &'a str, new: &str, number: usize) -> Option<(u32, &'a str)> {
    fn words(text: &str) -> (Vec<usize>, Vec<&str>) {
        let lines = (1..).zip(text.lines());
        let split = lines.flat_map(|(number, line)| {
            line.split(|c: char| !c.is_alphanumeric() && c != '_').map(move |word| (number, word))
        });
        split.filter(|(_, word)| !word.is_empty()).unzip()
    }
    let ((old_lines, old_words), (new_lines, new_words)) = (words(old), words(new));
    let changes =
        similar::capture_diff_slices(similar::Algorithm::Patience, &old_words, &new_words);
    let mut pairs = changes
        .iter()
        .filter(|c| c.tag() == similar::DiffTag::Equal)
        .flat_map(|c| c.old_range().zip(c.new_range()));
    let line = old_lines[pairs.find(|&(_, new)| new_lines[new] >= number)?.0];
    Some((line as u32, old.lines().nth(line - 1)?))
}
