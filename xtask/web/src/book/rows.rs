//! Lines up a JavaScript function with its Rust, so that what matches stands on one row.

use regex_lite::Regex;
use std::collections::BTreeSet;
use std::sync::LazyLock;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub number: usize,
    pub text: String,
}

/// JavaScript, then Rust.
pub type Row<'a> = [Option<&'a Line>; 2];

/// Keeps every line, in order, and pairs them for the highest total likeness.
pub fn align<'a>(left: &'a [Line], right: &'a [Line]) -> Vec<Row<'a>> {
    let [a, b] = [left, right].map(|lines| lines.iter().map(Traits::of).collect::<Vec<_>>());
    // `best[i][j]` is the best total for the lines from `i` and from `j` on.
    let mut best = vec![vec![0; b.len() + 1]; a.len() + 1];
    for i in (0..a.len()).rev() {
        for j in (0..b.len()).rev() {
            let paired = a[i].likeness(&b[j]).map_or(0, |score| score + best[i + 1][j + 1]);
            best[i][j] = paired.max(best[i + 1][j]).max(best[i][j + 1]);
        }
    }
    let (mut rows, mut i, mut j) = (Vec::new(), 0, 0);
    while i < a.len() || j < b.len() {
        let likeness = a.get(i).zip(b.get(j)).and_then(|(a, b)| a.likeness(b));
        let is_pair = likeness.is_some_and(|score| score + best[i + 1][j + 1] == best[i][j]);
        let takes_left = is_pair || i < a.len() && best[i + 1][j] == best[i][j];
        let takes_right = is_pair || !takes_left;
        rows.push([left.get(i).filter(|_| takes_left), right.get(j).filter(|_| takes_right)]);
        (i, j) = (i + usize::from(takes_left), j + usize::from(takes_right));
    }
    rows
}

/// What is left of a line without its language's spelling.
struct Traits {
    is_blank: bool,
    is_comment: bool,
    /// Such as `gl.uniform` for both `gl.uniform1i(` and `gl.uniform_1_i32(`.
    call: Option<String>,
    words: BTreeSet<String>,
}

impl Traits {
    fn of(line: &Line) -> Self {
        static CALL: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"\b((?:gl|page)\.[a-z]+)\w*\(").unwrap());
        static WORD: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"[A-Z]?[a-z]+|[A-Z]+|[0-9]+|[{}\]]").unwrap());
        let text = line.text.trim();
        Self {
            is_blank: text.is_empty(),
            is_comment: text.starts_with("//"),
            call: CALL.captures(text).map(|found| found[1].to_owned()),
            words: WORD.find_iter(text).map(|word| word.as_str().to_lowercase()).collect(),
        }
    }

    /// `None` if the two lines must not share a row.
    fn likeness(&self, other: &Self) -> Option<usize> {
        if (self.is_blank, self.is_comment) != (other.is_blank, other.is_comment) {
            return None;
        }
        let shared = self.words.intersection(&other.words).count();
        let percent = 200 * shared / (self.words.len() + other.words.len()).max(1);
        let is_same_call = self.call.is_some() && self.call == other.call;
        let is_anchor = is_same_call || self.is_comment && self.words == other.words;
        Some(if self.is_blank { 40 } else { 1 + percent + 500 * usize::from(is_anchor) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::book::program::Program;
    use xtask::workspace::Workspace;

    #[test]
    fn keeps_every_line_in_order() {
        let texts = ["", "// Why.", "gl.clear(A);", "gl.drawArrays(B);", "let n = 3;", "}"];
        let mut random = fastrand::Rng::with_seed(6);
        for _ in 0..200 {
            let sides = [(); 2].map(|()| {
                let count = random.usize(..12);
                let line = |number| Line { number, text: random.choice(texts).unwrap().into() };
                (0..count).map(line).collect::<Vec<_>>()
            });
            let rows = align(&sides[0], &sides[1]);
            assert!(!rows.contains(&[None, None]));
            for (side, lines) in sides.iter().enumerate() {
                assert!(rows.iter().filter_map(|row| row[side]).eq(lines));
            }
        }
    }

    #[test]
    fn every_gl_call_of_every_lesson_faces_its_twin() {
        let mut calls = 0;
        for lesson in Workspace::find().unwrap().lessons {
            for function in Program::read(&lesson).unwrap().functions {
                for row in align(&function.twin, &function.rust) {
                    let [twin, rust] = row.map(|line| {
                        // These are properties in JavaScript.
                        let line = line.filter(|line| !line.text.contains("gl.drawing"))?;
                        Traits::of(line).call.filter(|call| call.starts_with("gl."))
                    });
                    assert_eq!(twin, rust, "{}: {row:?}", lesson.name);
                    calls += usize::from(rust.is_some());
                }
            }
        }
        assert!(calls > 100, "only {calls} calls were found");
    }
}
