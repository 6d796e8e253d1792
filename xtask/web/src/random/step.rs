//! WebGL calls as data, which print as JavaScript.

use serde_json::{Value, json};
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    Null,
    Bool(bool),
    Number(f64),
    Constant(&'static str, u32),
    Text(&'static str),
    /// What an earlier call returned.
    Variable(&'static str),
    Bytes(Vec<u8>),
    Shorts(Vec<u16>),
    Ints(Vec<i32>),
    Floats(Vec<f32>),
    /// RGBA, top row first.
    Image {
        width: usize,
        data: Vec<u8>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub name: &'static str,
    pub args: Vec<Arg>,
    /// The variable that takes its result.
    pub keep: Option<&'static str>,
    /// It repeats the call before it, with one argument made wrong.
    pub is_spoilt: bool,
}

/// Calls that stay together when a sequence is shortened.
pub type Step = Vec<Call>;

/// `call!(name(args))`, where each argument converts to an [`Arg`].
macro_rules! call {
    ($name:ident($($arg:expr),* $(,)?)) => {
        $crate::random::step::Call::new(stringify!($name), vec![$($arg.into()),*])
    };
}

/// `gl!(LINEAR)` is one of glow's constants with its name. Several make an array.
macro_rules! gl {
    ($name:ident) => { $crate::random::step::Arg::Constant(stringify!($name), glow::$name) };
    ($($name:ident),+ $(,)?) => { [$(gl!($name)),+] };
}

pub(crate) use {call, gl};

impl Call {
    pub fn new(name: &'static str, args: Vec<Arg>) -> Self {
        Self { name, args, keep: None, is_spoilt: false }
    }

    pub fn kept_as(self, variable: &'static str) -> Self {
        Self { keep: Some(variable), ..self }
    }

    pub fn is_draw(&self) -> bool {
        self.name.starts_with("draw")
    }

    /// For `sequences.js` and for gles-canvas's `replay` example.
    pub fn to_json(&self) -> Value {
        let args: Vec<_> = self.args.iter().map(Arg::to_json).collect();
        json!({ "name": self.name, "args": args, "keep": self.keep })
    }
}

impl Arg {
    fn to_json(&self) -> Value {
        match self {
            Self::Null => Value::Null,
            Self::Bool(value) => json!(value),
            Self::Number(value) => json!(value),
            Self::Constant(_, value) => json!(value),
            Self::Text(text) => json!(text),
            Self::Variable(name) => json!({ "variable": name }),
            Self::Bytes(bytes) => json!({ "bytes": bytes }),
            Self::Shorts(shorts) => json!({ "shorts": shorts }),
            Self::Ints(ints) => json!({ "ints": ints }),
            Self::Floats(floats) => json!({ "floats": floats }),
            Self::Image { width, data } => json!({ "rgba": data, "width": width }),
        }
    }
}

impl From<i32> for Arg {
    fn from(value: i32) -> Self {
        Self::Number(value.into())
    }
}

impl From<bool> for Arg {
    fn from(value: bool) -> Self {
        Self::Bool(value)
    }
}

impl fmt::Display for Arg {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Constant(name, _) => write!(f, "gl.{name}"),
            Self::Number(value) => write!(f, "{value}"),
            Self::Variable(name) => f.write_str(name),
            Self::Bytes(bytes) => write!(f, "new Uint8Array({bytes:?})"),
            Self::Shorts(shorts) => write!(f, "new Uint16Array({shorts:?})"),
            Self::Ints(ints) => write!(f, "new Int32Array({ints:?})"),
            Self::Floats(floats) => write!(f, "new Float32Array({floats:?})"),
            Self::Image { width, data } => {
                write!(f, "new ImageData(new Uint8ClampedArray({data:?}), {width})")
            }
            Self::Null | Self::Bool(_) | Self::Text(_) => self.to_json().fmt(f),
        }
    }
}

/// A precision, as in `{:.60}`, cuts each argument short at that many characters.
impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let spell = |arg: &Arg| match (arg.to_string(), f.precision()) {
            (text, Some(most)) if text.len() > most => format!("{text:.most$}..."),
            (text, _) => text,
        };
        let args: Vec<_> = self.args.iter().map(spell).collect();
        if let Some(variable) = self.keep {
            write!(f, "var {variable} = ")?;
        }
        write!(f, "gl.{}({});", self.name, args.join(", "))
    }
}
