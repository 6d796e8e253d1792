//! A problem with its place, and the short ways to refuse a call.

use super::evidence::Evidence;
use super::problem::{Problem, Role};
use super::{chinese, english, mends, renamed};
use crate::constants::*;
use gles_pixel::inspect::Fault;
use gles_record::{Both, Explanation, Level, Place, Site, Text};

#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub problem: Problem,
    /// The GL error that it sets, if it refuses a call.
    pub error: Option<u32>,
    pub spot: Option<Spot>,
    /// It only follows from something that has been explained, so it isn't told.
    pub is_echo: bool,
}

/// Where a finding points.
#[derive(Clone, Debug)]
pub(crate) enum Spot {
    Call(Site),
    Shader(Place),
}

/// Why a call was refused. Boxed, to keep the path of an accepted call light.
pub(crate) type Checked<T = ()> = Result<T, Box<Finding>>;

impl Finding {
    pub fn sets(mut self: Box<Self>, error: u32) -> Box<Self> {
        self.error = Some(error);
        self
    }

    pub fn at(mut self: Box<Self>, site: Site) -> Box<Self> {
        self.spot = Some(Spot::Call(site));
        self
    }

    pub fn echoes(mut self: Box<Self>, is_echo: bool) -> Box<Self> {
        self.is_echo = is_echo;
        self
    }

    /// Makes this the reason within a wider problem.
    pub fn within(mut self: Box<Self>, wider: impl FnOnce(Box<Problem>) -> Problem) -> Box<Self> {
        self.problem = wider(Box::new(self.problem));
        self
    }

    /// Its first line alone.
    pub fn message(&self) -> Text {
        Text { en: english::word(&self.problem).message, zh: chinese::word(&self.problem).message }
    }

    /// Puts it into words. `main_rs` is the program's `src/main.rs`, to quote from.
    pub fn explain(&self, main_rs: &str) -> Explanation {
        if let Some((problem, place)) = renamed::as_renamed(&self.problem, main_rs) {
            let renamed =
                Self { problem, error: None, is_echo: false, spot: Some(Spot::Shader(place)) };
            return renamed.explain(main_rs);
        }
        let code = self.problem.code();
        let level = match code {
            "blank" => Level::Note,
            "shader-compile" | "shader-link" => Level::Error,
            _ if self.error.is_some() => Level::Error,
            _ => Level::Warning,
        };
        let wording = Both::from_fn(|language| {
            let word = language.pick(english::word as fn(&Problem) -> _, chinese::word);
            let mut wording = word(&self.problem);
            for (help, code) in wording.helps.iter_mut().zip(mends::code(&self.problem)) {
                *help += &format!("\n{code}");
            }
            wording
        });
        let place = self.spot.clone().map(|spot| match spot {
            Spot::Shader(place) => place,
            Spot::Call(site) => {
                let line = site.0.line();
                let quote = main_rs.lines().nth(line as usize - 1);
                let quote = quote.filter(|_| site.short_file() == "src/main.rs").map(Into::into);
                Place { file: site.0.file().to_owned(), line, quote, underline: None }
            }
        });
        Explanation {
            error: self.error.map(name),
            ..Explanation::new(level, code, place, &wording)
        }
    }
}

/// A problem that sets no error.
#[cold]
pub(crate) fn found(problem: Problem) -> Box<Finding> {
    Box::new(Finding { problem, error: None, spot: None, is_echo: false })
}

pub(crate) fn worked_out(fault: Fault) -> Box<Finding> {
    let word = Both { en: english::worked as fn(&Fault) -> _, zh: chinese::worked };
    found(Evidence::Worked { fault: Box::new(fault), word }.into())
}

#[cold]
pub(crate) fn invalid_value(problem: Problem) -> Box<Finding> {
    found(problem).sets(INVALID_VALUE)
}

#[cold]
pub(crate) fn invalid_operation(problem: Problem) -> Box<Finding> {
    found(problem).sets(INVALID_OPERATION)
}

#[cold]
pub(crate) fn invalid_enum(problem: Problem) -> Box<Finding> {
    found(problem).sets(INVALID_ENUM)
}

/// Refuses, with INVALID_ENUM, a constant that isn't among those allowed.
pub(crate) fn one_of(role: Role, value: u32, allowed: &[u32]) -> Checked {
    if allowed.contains(&value) { Ok(()) } else { Err(not_one_of(role, value, allowed)) }
}

#[cold]
pub(crate) fn not_one_of(role: Role, value: u32, allowed: &[u32]) -> Box<Finding> {
    let allowed = allowed.iter().map(|&value| name(value)).collect::<Vec<_>>().join(", ");
    invalid_enum(Problem::NotOneOf { role, value: Constant(value), allowed })
}

/// Refuses, with INVALID_VALUE, a negative number.
#[inline]
pub(crate) fn not_negative(role: Role, value: i32) -> Checked<usize> {
    usize::try_from(value).map_err(|_| invalid_value(Problem::Negative { role, value }))
}
