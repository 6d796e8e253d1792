//! The table that the bench prints, as docs/performance.md has it.

use std::fmt;

pub const HEAD: &str = "| Wait | Ours | Baseline | Ratio | Target |\n|---|--:|--:|--:|---|";

pub struct Row {
    pub what: String,
    /// Ours, then the baseline's.
    pub figures: [f64; 2],
    /// Seconds are shown as milliseconds where that reads better.
    pub unit: &'static str,
    pub baseline: &'static str,
    /// The highest ratio that meets the target.
    pub target: Option<f64>,
}

impl Row {
    pub fn time(what: impl Into<String>, figures: [f64; 2], baseline: &'static str) -> Self {
        Self { what: what.into(), figures, unit: "s", baseline, target: None }
    }

    pub fn at_most(self, ratio: f64) -> Self {
        Self { target: Some(ratio), ..self }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { what, figures, unit, baseline, target } = self;
        let [ours, theirs] = figures.map(|value| match *unit {
            "s" if value < 0.01 => format!("{:.2} ms", value * 1000.0),
            "s" if value < 1.0 => format!("{:.0} ms", value * 1000.0),
            _ => format!("{value:.1} {unit}"),
        });
        let ratio = figures[0] / figures[1];
        let verdict = match target {
            Some(most) if ratio <= *most => format!("{most} "),
            Some(most) => format!("{most}, **missed** "),
            None => String::new(),
        };
        let digits = if ratio < 0.2 { 3 } else { 2 };
        write!(out, "| {what} | {ours} | {theirs}, {baseline} | {ratio:.digits$} | {verdict}|")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ratio_over_its_target_is_marked() {
        let row = |ours| Row::time("Build", [ours, 2.0], "bare").at_most(0.25).to_string();
        assert_eq!(row(0.5), "| Build | 500 ms | 2.0 s, bare | 0.25 | 0.25 |");
        assert_eq!(row(1.0), "| Build | 1.0 s | 2.0 s, bare | 0.50 | 0.25, **missed** |");
    }
}
