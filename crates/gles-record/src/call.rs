//! One GL call, as WebGL spells it.

use crate::numbers::{Real, as_floats};
use crate::state::State;
use serde::{Deserialize, Serialize};
use std::fmt;

/// It displays as a line of JavaScript, with long arrays cut short; `{:#}` shows them whole.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Call {
    pub name: String,
    pub args: Vec<Arg>,
    pub result: Option<Arg>,
    /// From the program's own folder, such as `src/main.rs`.
    pub file: String,
    pub line: u32,
    /// The state after the call, if that was asked for.
    pub state: Option<Box<State>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Arg {
    Null,
    Bool(bool),
    Int(i64),
    Float(Real),
    /// `spelling` is JavaScript, such as `gl.RGB`.
    Constant {
        spelling: String,
        value: u32,
    },
    Text(String),
    /// A buffer, texture, shader or program, by its kind and number: `buffer1`.
    Object(String),
    /// A uniform's location, by the name that it was looked up by.
    Uniform(String),
    /// An attribute's location, with the name that it was looked up by.
    Attribute {
        name: String,
        index: u32,
    },
    /// What goes into a buffer or a texture. glow takes it untyped, so `shown_as` is a guess.
    #[serde(rename_all = "camelCase")]
    Data {
        bytes: Vec<u8>,
        shown_as: NumberType,
    },
    /// An array of this many bytes, for the call to fill.
    Output(usize),
    Floats(Vec<Real>),
    Ints(Vec<i32>),
    Image {
        name: String,
        width: i32,
        height: i32,
    },
    Source {
        file: String,
        text: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NumberType {
    Uint8,
    Uint16,
    Float32,
}

impl Call {
    pub fn is_draw(&self) -> bool {
        self.name.starts_with("draw")
    }

    /// The call with its source line, as `--trace` prints it.
    pub fn trace_line(&self) -> String {
        format!("{self}   // {}:{}", self.file, self.line)
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(named @ (Arg::Object(_) | Arg::Uniform(_) | Arg::Attribute { .. })) =
            &self.result
        {
            write!(f, "var {named} = ")?;
        }
        write!(f, "gl.{}(", self.name)?;
        for (position, arg) in self.args.iter().enumerate() {
            f.write_str(if position == 0 { "" } else { ", " })?;
            arg.fmt(f)?;
        }
        f.write_str(");")
    }
}

impl Arg {
    /// Bytes, shown as numbers of the `likely` type where they can be.
    pub fn data(bytes: &[u8], likely: NumberType) -> Self {
        let shown_as = match likely {
            NumberType::Float32 if as_floats(bytes).is_some() => likely,
            NumberType::Uint16 if bytes.len().is_multiple_of(2) => likely,
            _ => NumberType::Uint8,
        };
        Self::Data { bytes: bytes.to_vec(), shown_as }
    }

    pub fn floats(values: &[f32]) -> Self {
        Self::Floats(values.iter().copied().map(Real).collect())
    }

    /// The number that WebGL takes this for, if it takes it for one.
    pub fn number(&self) -> Option<f64> {
        match *self {
            Self::Bool(value) => Some(value.into()),
            Self::Int(value) => Some(value as f64),
            Self::Float(Real(value)) => Some(value.into()),
            Self::Constant { value, .. } | Self::Attribute { index: value, .. } => {
                Some(value.into())
            }
            _ => None,
        }
    }
}

impl From<bool> for Arg {
    fn from(value: bool) -> Self {
        Self::Bool(value)
    }
}

impl From<i32> for Arg {
    fn from(value: i32) -> Self {
        Self::Int(value.into())
    }
}

impl From<f32> for Arg {
    fn from(value: f32) -> Self {
        Self::Float(Real(value))
    }
}

impl fmt::Display for Arg {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Null => f.write_str("null"),
            Self::Bool(value) => value.fmt(f),
            Self::Int(value) => value.fmt(f),
            Self::Float(value) => value.fmt(f),
            Self::Text(text) => f.write_str(&quoted(text)),
            Self::Constant { spelling: name, .. }
            | Self::Object(name)
            | Self::Attribute { name, .. } => name.fmt(f),
            Self::Uniform(name) => name.replace(['[', '.'], "_").replace(']', "").fmt(f),
            Self::Data { bytes, shown_as: NumberType::Float32 } => array(
                f,
                "Float32",
                bytes.as_chunks().0.iter().map(|b| Real(f32::from_ne_bytes(*b))),
            ),
            Self::Data { bytes, shown_as: NumberType::Uint16 } => {
                array(f, "Uint16", bytes.as_chunks().0.iter().map(|b| u16::from_ne_bytes(*b)))
            }
            Self::Data { bytes, .. } => array(f, "Uint8", bytes.iter()),
            Self::Output(len) => write!(f, "new Uint8Array({len})"),
            Self::Floats(values) => array(f, "Float32", values.iter()),
            Self::Ints(values) => array(f, "Int32", values.iter()),
            Self::Image { name, .. } => write!(f, "images[{}]", quoted(name)),
            Self::Source { file, .. } => write!(f, "sources[{}]", quoted(file)),
        }
    }
}

/// As a string of JavaScript.
pub(crate) fn quoted(text: &str) -> String {
    serde_json::to_string(text).unwrap_or_default()
}

fn array(
    f: &mut fmt::Formatter,
    kind: &str,
    values: impl ExactSizeIterator<Item: fmt::Display>,
) -> fmt::Result {
    let most = if f.alternate() { usize::MAX } else { 24 };
    let hidden = values.len().saturating_sub(most);
    let shown: Vec<_> = values.take(most).map(|value| value.to_string()).collect();
    let more = if hidden > 0 { format!(" /* +{hidden} */") } else { String::new() };
    write!(f, "new {kind}Array([{}{more}])", shown.join(", "))
}
