//! A control is declared once. Its flag, key, help line, title and widget all come from that.

use serde_json::{Value, json};
use std::marker::PhantomData;

/// Something that the reader can change, whose value is a `T`. Its first choice is the default.
#[derive(Clone, Copy)]
pub struct Control<T> {
    pub(crate) spec: Spec,
    value: PhantomData<T>,
}

/// A control, whatever its type. Values are kept as the text of a flag: `clamp-to-edge`.
#[derive(Clone, Copy)]
pub struct Spec {
    pub(crate) name: &'static str,
    pub(crate) key: char,
    pub(crate) help: &'static str,
    kind: Kind,
    default: Option<&'static str>,
}

#[derive(Clone, Copy)]
enum Kind {
    Constant(&'static [(&'static str, u32)]),
    Word(&'static [&'static str]),
    Switch,
    Number { steps: &'static [f32], max: f32 },
}

impl<T> Control<T> {
    const fn new(name: &'static str, key: char, help: &'static str, kind: Kind) -> Self {
        Self { spec: Spec { name, key, help, kind, default: None }, value: PhantomData }
    }

    /// Makes another value the default, spelt as for the flag.
    pub const fn default_to(mut self, value: &'static str) -> Self {
        self.spec.default = Some(value);
        self
    }
}

impl Control<u32> {
    /// One of some GL constants, listed with [`constants!`](crate::constants).
    pub const fn constants(
        name: &'static str,
        key: char,
        help: &'static str,
        choices: &'static [(&'static str, u32)],
    ) -> Self {
        Self::new(name, key, help, Kind::Constant(choices))
    }
}

impl Control<&'static str> {
    /// One of some words.
    pub const fn words(
        name: &'static str,
        key: char,
        help: &'static str,
        choices: &'static [&'static str],
    ) -> Self {
        Self::new(name, key, help, Kind::Word(choices))
    }
}

impl Control<bool> {
    /// `on` or `off`.
    pub const fn switch(name: &'static str, key: char, help: &'static str) -> Self {
        Self::new(name, key, help, Kind::Switch)
    }
}

impl Control<f32> {
    /// Any number from 0 to `max`. The key goes through `steps`, from low to high.
    pub const fn number(
        name: &'static str,
        key: char,
        help: &'static str,
        steps: &'static [f32],
        max: f32,
    ) -> Self {
        Self::new(name, key, help, Kind::Number { steps, max })
    }
}

impl Spec {
    /// The values that the key goes through.
    pub(crate) fn values(&self) -> Vec<String> {
        match self.kind {
            Kind::Constant(choices) => choices.iter().map(|(name, _)| dashed(name)).collect(),
            Kind::Word(choices) => choices.iter().map(|&word| word.to_owned()).collect(),
            Kind::Switch => vec!["on".to_owned(), "off".to_owned()],
            Kind::Number { steps, .. } => steps.iter().map(f32::to_string).collect(),
        }
    }

    pub(crate) fn default(&self) -> String {
        self.default.map(str::to_owned).or(self.values().into_iter().next()).unwrap_or_default()
    }

    /// What the flag takes, in words.
    pub(crate) fn expects(&self) -> String {
        match self.kind {
            Kind::Number { max, .. } => format!("a number from 0 to {max}"),
            _ => format!("one of {}", self.values().join(", ")),
        }
    }

    /// The usual spelling of a value. `CLAMP_TO_EDGE` and `gl.CLAMP_TO_EDGE` are understood.
    pub(crate) fn parse(&self, text: &str) -> Result<String, String> {
        let value = match self.kind {
            Kind::Number { max, .. } => parse_number(text, max).map(|number| number.to_string()),
            _ => {
                let text = dashed(text);
                let text = text.strip_prefix("gl.").unwrap_or(&text);
                self.values().into_iter().find(|value| dashed(value) == text)
            }
        };
        value.ok_or_else(|| format!("expected {}", self.expects()))
    }

    /// The value after `current`, or before it, going round.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn step(&self, current: &str, backward: bool) -> String {
        let mut values = self.values();
        if let Kind::Number { steps, .. } = self.kind {
            let mut steps = steps.to_vec();
            steps.sort_by(f32::total_cmp);
            values = steps.iter().map(f32::to_string).collect();
        }
        if backward {
            values.reverse();
        }
        let next = match (self.kind, current.parse::<f32>()) {
            (Kind::Number { .. }, Ok(current)) => values.iter().find(|value| {
                value.parse().is_ok_and(|n: f32| if backward { n < current } else { n > current })
            }),
            _ => values.iter().skip_while(|value| *value != current).nth(1),
        };
        next.or(values.first()).cloned().unwrap_or_default()
    }

    pub(crate) fn to_json(self) -> Value {
        let mut json = json!({
            "name": self.name,
            "key": self.key.to_string(),
            "help": self.help,
            "default": self.default(),
            "values": self.values(),
        });
        json["kind"] = Value::from(match self.kind {
            Kind::Constant(choices) => {
                json["constants"] = choices.iter().map(|choice| choice.0).collect();
                "constant"
            }
            Kind::Word(_) => "word",
            Kind::Switch => "switch",
            Kind::Number { max, .. } => {
                json["max"] = max.into();
                "number"
            }
        });
        json
    }
}

/// A number from 0 to `max`, which NaN is not.
pub(crate) fn parse_number(text: &str, max: f32) -> Option<f32> {
    text.trim().parse().ok().filter(|number| (0.0..=max).contains(number)).map(f32::abs)
}

fn dashed(name: &str) -> String {
    name.trim().to_ascii_lowercase().replace('_', "-")
}

/// A type of value that a control can have.
pub trait ControlValue: Copy {
    /// `text` has passed [`Spec::parse`].
    fn from_text(spec: &Spec, text: &str) -> Self;
    fn to_text(self, spec: &Spec) -> String;
}

impl ControlValue for u32 {
    fn from_text(spec: &Spec, text: &str) -> Self {
        let Kind::Constant(choices) = spec.kind else { return 0 };
        choices.iter().find(|(name, _)| dashed(name) == text).map_or(0, |choice| choice.1)
    }

    fn to_text(self, spec: &Spec) -> String {
        let Kind::Constant(choices) = spec.kind else { return self.to_string() };
        choices.iter().find(|choice| choice.1 == self).map_or(self.to_string(), |c| dashed(c.0))
    }
}

impl ControlValue for &'static str {
    fn from_text(spec: &Spec, text: &str) -> Self {
        let Kind::Word(choices) = spec.kind else { return "" };
        choices.iter().find(|word| **word == text).unwrap_or(&"")
    }

    fn to_text(self, _: &Spec) -> String {
        self.to_owned()
    }
}

impl ControlValue for bool {
    fn from_text(_: &Spec, text: &str) -> Self {
        text == "on"
    }

    fn to_text(self, _: &Spec) -> String {
        if self { "on" } else { "off" }.to_owned()
    }
}

impl ControlValue for f32 {
    fn from_text(_: &Spec, text: &str) -> Self {
        text.parse().unwrap_or_default()
    }

    fn to_text(self, _: &Spec) -> String {
        self.to_string()
    }
}

#[cfg(test)]
mod tests {
    use crate::*;

    const WRAP: Control<u32> =
        Control::constants("wrap", 'w', "", constants![REPEAT, CLAMP_TO_EDGE]);
    const RANGE: Control<f32> = Control::number("range", 'r', "", &[2.0, 4.0, 1.0], 100.0);

    #[test]
    fn a_constant_may_be_spelt_as_in_an_article() {
        for text in ["clamp-to-edge", "CLAMP_TO_EDGE", "gl.CLAMP_TO_EDGE"] {
            assert_eq!(WRAP.spec.parse(text).as_deref(), Ok("clamp-to-edge"));
        }
        assert_eq!(WRAP.spec.parse("clamp"), Err("expected one of repeat, clamp-to-edge".into()));
    }

    #[test]
    fn a_number_must_be_in_range() {
        assert_eq!(RANGE.spec.parse("1.60").as_deref(), Ok("1.6"));
        for text in ["NaN", "inf", "-1", "101", "1e40", "", "1,6"] {
            assert!(RANGE.spec.parse(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_key_goes_round_in_both_directions() {
        assert_eq!(WRAP.spec.step("repeat", false), "clamp-to-edge");
        assert_eq!(WRAP.spec.step("clamp-to-edge", false), "repeat");
        assert_eq!(RANGE.spec.step("1.6", false), "2");
        assert_eq!(RANGE.spec.step("1.6", true), "1");
        assert_eq!(RANGE.spec.step("1", true), "4");
    }
}
