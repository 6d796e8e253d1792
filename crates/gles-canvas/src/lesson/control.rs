//! A control is declared once. Its flag, key, help line, title and widget all come from that.

use super::values::dashed;
use gles_record::{ControlInfo, ControlKind, Text};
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
    key: char,
    help: &'static str,
    chinese_help: Option<&'static str>,
    kind: Kind,
    default: Option<&'static str>,
}

#[derive(Clone, Copy)]
enum Kind {
    Constant(&'static [(&'static str, u32)]),
    Word(&'static [&'static str]),
    Switch,
    Number { steps: &'static [f32], min: f32, max: f32 },
}

impl<T> Control<T> {
    const fn new(name: &'static str, key: char, help: &'static str, kind: Kind) -> Self {
        Self {
            spec: Spec { name, key, help, chinese_help: None, kind, default: None },
            value: PhantomData,
        }
    }

    /// Gives the help in Chinese too.
    pub const fn zh(mut self, help: &'static str) -> Self {
        self.spec.chinese_help = Some(help);
        self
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
    /// Any number from 0 to `max`, or from `-max` if one of the `steps` is negative. The key goes
    /// through the steps from low to high, and the first is the default.
    pub const fn number(
        name: &'static str,
        key: char,
        help: &'static str,
        steps: &'static [f32],
        max: f32,
    ) -> Self {
        Self::new(name, key, help, Kind::Number { steps, min: 0.0, max })
    }

    /// Lets the number go down to `lowest`.
    pub const fn down_to(mut self, lowest: f32) -> Self {
        if let Kind::Number { min, .. } = &mut self.spec.kind {
            *min = lowest;
        }
        self
    }
}

impl Spec {
    /// The values that the key goes through.
    fn values(&self) -> Vec<String> {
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

    pub(crate) fn info(&self) -> ControlInfo {
        let (kind, constants, range) = match self.kind {
            Kind::Constant(choices) => {
                let names = choices.iter().map(|(name, _)| (*name).to_owned());
                (ControlKind::Constant, Some(names.collect()), None)
            }
            Kind::Word(_) => (ControlKind::Word, None, None),
            Kind::Switch => (ControlKind::Switch, None, None),
            Kind::Number { steps, min, max } => {
                // The flag takes whatever the key can reach.
                let is_signed = min == 0.0 && steps.iter().any(|step| *step < 0.0);
                let min = steps.iter().fold(if is_signed { -max } else { min }, |a, b| a.min(*b));
                (ControlKind::Number, None, Some((min, steps.iter().fold(max, |a, b| a.max(*b)))))
            }
        };
        let help = Text { en: self.help.into(), zh: self.chinese_help.unwrap_or(self.help).into() };
        let (name, default, values) = (self.name.to_owned(), self.default(), self.values());
        let (min, max) = range.unzip();
        ControlInfo { name, key: self.key, help, kind, default, values, constants, min, max }
    }
}

/// A type of value that a control can have.
pub trait ControlValue: Copy {
    /// `text` is one of the control's values, as its flag spells it.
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
    use super::Control;
    use crate::constants;
    use crate::lesson::values::{parse, step};
    use gles_layer::constants::*;

    const WRAP: Control<u32> =
        Control::constants("wrap", 'w', "", constants![REPEAT, CLAMP_TO_EDGE]);
    const RANGE: Control<f32> = Control::number("range", 'r', "", &[2.0, 4.0, 1.0], 100.0);

    #[test]
    fn a_constant_may_be_spelt_as_in_an_article() {
        for text in ["clamp-to-edge", "CLAMP_TO_EDGE", "gl.CLAMP_TO_EDGE"] {
            assert_eq!(parse(&WRAP.spec.info(), text).as_deref(), Some("clamp-to-edge"));
        }
        assert_eq!(parse(&WRAP.spec.info(), "clamp"), None);
    }

    #[test]
    fn a_number_must_be_in_range() {
        assert_eq!(parse(&RANGE.spec.info(), "1.60").as_deref(), Some("1.6"));
        for text in ["NaN", "inf", "-1", "101", "1e40", "", "1,6"] {
            assert!(parse(&RANGE.spec.info(), text).is_none(), "{text}");
        }
    }

    #[test]
    fn the_flag_takes_every_number_that_the_key_offers() {
        let yaw = Control::number("yaw", 'y', "", &[0.0, -30.0, 400.0], 180.0).spec.info();
        assert_eq!(step(&yaw, "0", true), "-30");
        for text in ["-30", "-180", "400"] {
            assert_eq!(parse(&yaw, text).as_deref(), Some(text));
        }
        assert_eq!((parse(&yaw, "-0").as_deref(), parse(&yaw, "-181")), (Some("0"), None));
        assert_eq!(parse(&RANGE.down_to(-2.0).spec.info(), "-2").as_deref(), Some("-2"));
    }

    #[test]
    fn a_key_goes_round_in_both_directions() {
        assert_eq!(step(&WRAP.spec.info(), "repeat", false), "clamp-to-edge");
        assert_eq!(step(&WRAP.spec.info(), "clamp-to-edge", false), "repeat");
        assert_eq!(step(&RANGE.spec.info(), "1.6", false), "2");
        assert_eq!(step(&RANGE.spec.info(), "1.6", true), "1");
        assert_eq!(step(&RANGE.spec.info(), "1", true), "4");
    }
}
