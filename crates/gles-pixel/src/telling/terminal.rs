//! A told story as lines of text.

use super::parts::{Part, Telling};
use std::fmt::{self, Write as _};
use unicode_width::UnicodeWidthStr;

/// A line of code that is longer than this has its value underneath.
const WIDEST_CODE: usize = 56;

fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

impl fmt::Display for Telling {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let widths = self.parts.iter().filter_map(|part| match part {
            Part::Code { depth, code, .. } => Some(2 * depth + code.width()),
            _ => None,
        });
        let column = widths.filter(|&width| width <= WIDEST_CODE).max().unwrap_or(0);
        let (mut out, mut is_inside) = (String::new(), false);
        for (at, part) in self.parts.iter().enumerate() {
            let has_more = !matches!(self.parts.get(at + 1), None | Some(Part::Heading(_)));
            match part {
                Part::Heading(text) if is_inside || has_more => writeln!(out, "\n{text}")?,
                Part::Heading(text) => writeln!(out, "{text}")?,
                Part::Sentence(text) => writeln!(out, "  {}", text.replace('\n', "\n    "))?,
                Part::Table(rows) => table(&mut out, rows)?,
                Part::Code { number, depth, code, value } => {
                    let code = padded(&("  ".repeat(*depth) + code), column);
                    let gap = if code.width() > column {
                        format!("\n{:1$}", "", column + 8)
                    } else {
                        String::new()
                    };
                    writeln!(out, "{number:>5} | {code}{gap}  → {value}")?;
                }
                Part::Detail { depth, text } => {
                    writeln!(out, "      |   {}{text}", "  ".repeat(*depth))?
                }
                Part::Shape { .. } | Part::Texels { .. } => {}
            }
            is_inside = !matches!(part, Part::Heading(_));
        }
        // A shader or a file's name can hold anything, and a terminal obeys control characters.
        f.write_str(&out.trim_end().replace(|c: char| c.is_control() && c != '\n', " "))
    }
}

/// Each vertex is a column, so that a table is as narrow with ten attributes as with one.
fn table(out: &mut String, rows: &[Vec<String>]) -> fmt::Result {
    let widths: Vec<_> =
        rows.iter().map(|row| row.iter().map(|cell| cell.width()).max().unwrap_or(0)).collect();
    for field in 0..rows[0].len() {
        let cells: Vec<_> =
            rows.iter().zip(&widths).map(|(row, &width)| padded(&row[field], width)).collect();
        writeln!(out, "  {}", cells.join("  ").trim_end())?;
    }
    Ok(())
}
