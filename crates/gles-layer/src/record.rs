//! The record of calls, as WebGL would spell them. The trace, parity and the book all read it.

use crate::Site;
use crate::constants::{self, *};
use crate::explanation::{short_file, short_site};
use crate::objects::*;
use crate::state::State;
use serde_json::{Value, json};
use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Recording {
    #[default]
    Off,
    Calls,
    /// Calls, and a diagram of the state at each draw.
    Diagrams,
    /// Calls, and a snapshot of the state after each.
    Snapshots,
}

impl Recording {
    /// As tools name it: `calls` or `state`. Anything else is off.
    pub fn named(name: &str) -> Self {
        match name {
            "calls" => Self::Calls,
            "state" => Self::Snapshots,
            _ => Self::Off,
        }
    }
}

/// One call that a program made. It displays as a line of JavaScript.
#[derive(Clone, Debug)]
pub struct Call {
    pub name: &'static str,
    pub site: Site,
    pub(crate) args: Vec<Arg>,
    pub(crate) result: Option<Arg>,
    pub diagram: Option<String>,
    pub(crate) snapshot: Option<Value>,
}

#[derive(Clone, Debug)]
pub(crate) enum Arg {
    Null,
    Bool(bool),
    Int(i64),
    Float(f32),
    /// A value, and its JavaScript spelling.
    Constant(u32, String),
    Text(String),
    Object(String),
    Uniform(String),
    Attribute(u32, String),
    /// Bytes, and the type of number that they are shown as.
    Bytes(Vec<u8>, u32),
    Floats(Vec<f32>),
    Ints(Vec<i32>),
    Image(String, i32, i32),
    Source {
        file: String,
        text: String,
    },
}

impl Call {
    /// The call with its source line, as `--trace` prints it.
    pub fn trace_line(&self) -> String {
        format!("{self}   // {}", short_site(self.site))
    }

    pub fn to_json(&self) -> Value {
        json!({
            "name": self.name,
            "args": self.args.iter().map(Arg::to_json).collect::<Value>(),
            "result": self.result.as_ref().map(Arg::to_json),
            "text": self.to_string(),
            "file": short_file(self.site),
            "line": self.site.line(),
            "state": self.snapshot.clone(),
        })
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(named @ (Arg::Object(_) | Arg::Uniform(_) | Arg::Attribute(..))) = &self.result
        {
            write!(f, "var {named} = ")?;
        }
        let args: Vec<_> = self.args.iter().map(Arg::to_string).collect();
        write!(f, "gl.{}({});", self.name, args.join(", "))
    }
}

impl Arg {
    fn to_json(&self) -> Value {
        match self {
            Self::Null => Value::Null,
            Self::Bool(value) => json!(*value),
            Self::Int(value) => json!(*value),
            Self::Float(value) => json!(*value),
            Self::Constant(value, _) => json!(*value),
            Self::Text(text) => json!(text),
            Self::Object(name) => json!({ "object": name }),
            Self::Uniform(name) => json!({ "uniform": name }),
            Self::Attribute(index, name) => json!({ "attribute": name, "index": index }),
            Self::Bytes(bytes, _) => json!({ "bytes": bytes }),
            Self::Floats(values) => json!({ "floats": values }),
            Self::Ints(values) => json!({ "ints": values }),
            Self::Image(name, w, h) => json!({ "image": name, "width": w, "height": h }),
            Self::Source { file, text } => json!({ "source": text, "file": file }),
        }
    }

    /// Data for a buffer or texture, shown as numbers of type `ty` where it can be.
    pub fn bytes(bytes: &[u8], ty: u32) -> Self {
        let ty = match ty {
            FLOAT if as_floats(bytes).is_some() => FLOAT,
            FLOAT | UNSIGNED_BYTE => UNSIGNED_BYTE,
            _ if bytes.len().is_multiple_of(2) => UNSIGNED_SHORT,
            _ => UNSIGNED_BYTE,
        };
        Self::Bytes(bytes.to_vec(), ty)
    }
}

/// The bytes as floats, unless they are plainly something else. glow takes buffers untyped.
pub(crate) fn as_floats(bytes: &[u8]) -> Option<Vec<f32>> {
    let (words, []) = bytes.as_chunks() else { return None };
    let floats = words.iter().map(|word| f32::from_ne_bytes(*word));
    floats.map(|x| (x == 0.0 || (1e-20..1e20).contains(&x.abs())).then_some(x)).collect()
}

impl fmt::Display for Arg {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Null => f.write_str("null"),
            Self::Bool(value) => value.fmt(f),
            Self::Int(value) => value.fmt(f),
            Self::Float(value) => value.fmt(f),
            Self::Text(text) => json!(text).fmt(f),
            Self::Constant(_, name) | Self::Object(name) | Self::Attribute(_, name) => name.fmt(f),
            Self::Uniform(name) => name.replace(['[', '.'], "_").replace(']', "").fmt(f),
            Self::Bytes(bytes, FLOAT) => Self::Floats(as_floats(bytes).unwrap_or_default()).fmt(f),
            Self::Bytes(bytes, UNSIGNED_SHORT) => {
                array(f, "Uint16", bytes.as_chunks().0.iter().map(|b| u16::from_ne_bytes(*b)))
            }
            Self::Bytes(bytes, _) => array(f, "Uint8", bytes.iter()),
            Self::Floats(values) => array(f, "Float32", values.iter()),
            Self::Ints(values) => array(f, "Int32", values.iter()),
            Self::Image(name, ..) => write!(f, "images[{}]", json!(name)),
            Self::Source { file, .. } => write!(f, "sources[{}]", json!(file)),
        }
    }
}

fn array(
    f: &mut fmt::Formatter,
    kind: &str,
    values: impl ExactSizeIterator<Item: fmt::Display>,
) -> fmt::Result {
    const SHOWN: usize = 24;
    let hidden = values.len().saturating_sub(SHOWN);
    let shown: Vec<_> = values.take(SHOWN).map(|value| value.to_string()).collect();
    let more = if hidden > 0 { format!(" /* and {hidden} more */") } else { String::new() };
    write!(f, "new {kind}Array([{}{more}])", shown.join(", "))
}

/// How a Rust value appears in the record.
pub(crate) trait ToArg {
    fn to_arg(&self, state: &State) -> Arg;
}

/// Builds a call's arguments only when they are to be recorded.
macro_rules! args {
    ($($arg:expr),*) => {
        |_state: &$crate::state::State| vec![$($crate::record::ToArg::to_arg(&$arg, _state)),*]
    };
}
pub(crate) use args;

pub(crate) struct Enum(pub u32);
pub(crate) struct Mode(pub u32);
pub(crate) struct ClearMask(pub u32);
pub(crate) struct AttributeIndex(pub u32);

macro_rules! to_arg {
    ($($ty:ty: |$this:ident, $state:pat_param| $arg:expr;)*) => {$(
        impl ToArg for $ty {
            fn to_arg(&self, $state: &State) -> Arg {
                let $this = self;
                $arg
            }
        }
    )*};
}

to_arg! {
    Arg: |arg, _| arg.clone();
    bool: |value, _| Arg::Bool(*value);
    i32: |value, _| Arg::Int((*value).into());
    u32: |value, _| Arg::Int((*value).into());
    f32: |value, _| Arg::Float(*value);
    &str: |text, _| Arg::Text((*text).to_owned());
    String: |text, _| Arg::Text(text.clone());
    &[f32]: |values, _| Arg::Floats(values.to_vec());
    &[i32]: |values, _| Arg::Ints(values.to_vec());
    Buffer: |handle, _| Arg::Object(handle.to_string());
    Texture: |handle, _| Arg::Object(handle.to_string());
    Shader: |handle, _| Arg::Object(handle.to_string());
    Program: |handle, _| Arg::Object(handle.to_string());
    Enum: |value, _| Arg::Constant(value.0, spell(constants::name(value.0)));
    Mode: |mode, _| match MODES.get(mode.0 as usize) {
        Some(name) => Arg::Constant(mode.0, format!("gl.{name}")),
        None => Arg::Int(mode.0.into()),
    };
    ClearMask: |mask, _| {
        let bits = [COLOR_BUFFER_BIT, DEPTH_BUFFER_BIT, STENCIL_BUFFER_BIT];
        let set: Vec<_> = bits.into_iter().filter(|bit| mask.0 & bit != 0).collect();
        if mask.0 == 0 || set.iter().sum::<u32>() != mask.0 {
            return Arg::Int(mask.0.into());
        }
        let names: Vec<_> = set.into_iter().map(|bit| spell(constants::name(bit))).collect();
        Arg::Constant(mask.0, names.join(" | "))
    };
    AttributeIndex: |index, state| {
        match state.attributes.get(index.0 as usize).and_then(|a| a.name.clone()) {
            Some(name) => Arg::Attribute(index.0, name),
            None => Arg::Int(index.0.into()),
        }
    };
    UniformLocation: |location, state| {
        let program = state.programs.live.get(&location.program);
        let linked = program.filter(|p| p.link == location.link).and_then(|p| p.linked.as_ref());
        let slot = linked.and_then(|linked| linked.slots.get(location.slot));
        Arg::Uniform(slot.map_or("staleLocation", |slot| &slot.name).to_owned())
    };
}

impl<T: ToArg> ToArg for Option<T> {
    fn to_arg(&self, state: &State) -> Arg {
        self.as_ref().map_or(Arg::Null, |value| value.to_arg(state))
    }
}

fn spell(name: String) -> String {
    if name.starts_with("0x") { name } else { format!("gl.{name}") }
}
