//! The table that the bench prints.

/// One line of the table, which is printed as soon as it is measured.
pub struct Row<'a> {
    pub what: &'a str,
    pub ours: f64,
    pub baseline: f64,
    /// Seconds are shown as milliseconds where that reads better.
    pub unit: &'a str,
    /// The highest ratio that meets the target.
    pub target: Option<f64>,
}

impl Row<'_> {
    pub fn print(self) {
        let Self { what, ours, baseline, unit, target } = self;
        let amount = |value: f64| match unit {
            "s" if value < 1.0 => format!("{:.1} ms", value * 1000.0),
            _ => format!("{value:.2} {unit}"),
        };
        let ratio = ours / baseline;
        let verdict = target.map_or(String::new(), |most| {
            format!("{} {most}", if ratio <= most { "meets" } else { "MISSES" })
        });
        println!("{what:<46}{:>12}{:>12}{ratio:>8.2}  {verdict}", amount(ours), amount(baseline));
    }
}

pub fn print_time(what: &str, [ours, baseline]: [f64; 2], target: Option<f64>) {
    Row { what, ours, baseline, unit: "s", target }.print();
}
