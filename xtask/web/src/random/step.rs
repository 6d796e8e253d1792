//! Short ways to write calls, and the steps that a sequence is made of.

use gles_record::{Arg, Call, NumberType};

/// Calls that stay together when a sequence is shortened.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub call: Call,
    /// The same call again, with one argument made wrong.
    pub spoilt: Option<Call>,
}

impl From<Call> for Step {
    fn from(call: Call) -> Self {
        Self { call, spoilt: None }
    }
}

/// The steps' calls in order, each with whether it is a spoilt one.
pub fn calls_of(steps: &[Step]) -> impl Iterator<Item = (&Call, bool)> {
    steps.iter().flat_map(|Step { call, spoilt }| {
        [(call, false)].into_iter().chain(spoilt.iter().map(|call| (call, true)))
    })
}

/// `call!(name(args))`, where each argument converts to an [`Arg`]. In `call!(name(args) => kept)`,
/// later calls refer to the result as `kept`.
macro_rules! call {
    ($name:ident($($arg:expr),* $(,)?) => $kept:expr) => {
        gles_record::Call { result: Some($kept), ..call!($name($($arg),*)) }
    };
    ($name:ident($($arg:expr),* $(,)?)) => {
        $crate::random::step::named(stringify!($name), vec![$($arg.into()),*])
    };
}

/// `gl!(LINEAR)` is one of glow's constants with its name. Several make an array.
macro_rules! gl {
    ($name:ident) => { $crate::random::step::constant(stringify!($name), glow::$name) };
    ($($name:ident),+ $(,)?) => { [$(gl!($name)),+] };
}

pub(crate) use {call, gl};

pub fn named(name: &str, args: Vec<Arg>) -> Call {
    Call { name: name.into(), args, result: None, file: String::new(), line: 0, state: None }
}

pub fn constant(name: &str, value: u32) -> Arg {
    Arg::Constant { spelling: format!("gl.{name}"), value }
}

pub fn object(name: &str) -> Arg {
    Arg::Object(name.into())
}

pub fn text(text: &str) -> Arg {
    Arg::Text(text.into())
}

pub fn float_data(values: &[f32]) -> Arg {
    Arg::data(
        values.iter().flat_map(|x| x.to_ne_bytes()).collect::<Vec<_>>().as_slice(),
        NumberType::Float32,
    )
}

pub fn short_data(values: &[u16]) -> Arg {
    Arg::data(
        values.iter().flat_map(|x| x.to_ne_bytes()).collect::<Vec<_>>().as_slice(),
        NumberType::Uint16,
    )
}

/// A picture of random texels. Its name is the seed that [`texels_of`] makes them from.
pub fn noise(seed: u32, (width, height): (i32, i32)) -> Arg {
    Arg::Image { name: seed.to_string(), width, height }
}

/// The name and the RGBA of a picture that [`noise`] made.
pub fn texels_of(arg: &Arg) -> Option<(String, Vec<u8>)> {
    let Arg::Image { name, width, height } = arg else { return None };
    let mut texels = vec![0; (width * height * 4) as usize];
    fastrand::Rng::with_seed(name.parse().ok()?).fill(&mut texels);
    Some((name.clone(), texels))
}
