//! A call's arguments and result, as WebGL would spell them.

use crate::constants::{self, *};
use crate::state::State;
use crate::state::handles::*;
use gles_record::{Arg, Real};

/// How a Rust value appears in the record.
pub(crate) trait ToArg {
    fn to_arg(&self, state: &State) -> Arg;
}

/// Builds a call's arguments only when they are to be recorded.
macro_rules! args {
    ($($arg:expr),*) => {
        |_state: &$crate::state::State| vec![$($crate::record::args::ToArg::to_arg(&$arg, _state)),*]
    };
}
pub(crate) use args;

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
    f32: |value, _| Arg::Float(Real(*value));
    &str: |text, _| Arg::Text((*text).to_owned());
    String: |text, _| Arg::Text(text.clone());
    &[f32]: |values, _| Arg::floats(values);
    &[i32]: |values, _| Arg::Ints(values.to_vec());
    Buffer: |handle, _| Arg::Object(handle.to_string());
    Texture: |handle, _| Arg::Object(handle.to_string());
    Shader: |handle, _| Arg::Object(handle.to_string());
    Program: |handle, _| Arg::Object(handle.to_string());
    Framebuffer: |handle, _| Arg::Object(handle.to_string());
    Renderbuffer: |handle, _| Arg::Object(handle.to_string());
    Constant: |value, _| Arg::Constant { spelling: spell(value.to_string()), value: value.0 };
    Mode: |mode, _| match MODES.get(mode.0 as usize) {
        Some(name) => Arg::Constant { spelling: format!("gl.{name}"), value: mode.0 },
        None => Arg::Int(mode.0.into()),
    };
    ClearMask: |mask, _| {
        let bits = [COLOR_BUFFER_BIT, DEPTH_BUFFER_BIT, STENCIL_BUFFER_BIT];
        let set: Vec<_> = bits.into_iter().filter(|bit| mask.0 & bit != 0).collect();
        if mask.0 == 0 || set.iter().sum::<u32>() != mask.0 {
            return Arg::Int(mask.0.into());
        }
        let names: Vec<_> = set.into_iter().map(|bit| spell(constants::name(bit))).collect();
        Arg::Constant { spelling: names.join(" | "), value: mask.0 }
    };
    AttributeIndex: |index, state| {
        match state.attributes.get(index.0 as usize).and_then(|a| a.name.clone()) {
            Some(name) => Arg::Attribute { name, index: index.0 },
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
