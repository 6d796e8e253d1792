//! What the layer says when something is wrong: the cause, the line, and the call that mends it.

use crate::Site;
use crate::constants::{self, *};
use serde_json::{Value, json};
use std::fmt::Write as _;

macro_rules! causes {
    ($($(#[$doc:meta])* $variant:ident = $code:literal,)*) => {
        /// Every kind of explanation. `docs/why-is-it-black.md` has a row for each code.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Cause { $($(#[$doc])* $variant),* }

        impl Cause {
            pub const ALL: &[Cause] = &[$(Cause::$variant),*];

            pub fn code(self) -> &'static str {
                match self { $(Cause::$variant => $code),* }
            }
        }
    };
}

causes! {
    NoMipmaps = "no-mipmaps",
    NotPowerOfTwo = "not-power-of-two",
    NoImage = "no-image",
    EmptyUnit = "empty-unit",
    IncompleteCube = "incomplete-cube",
    FormatType = "format-type",
    LateFlip = "late-flip",
    SamplerUnset = "sampler-unset",
    UnknownName = "unknown-name",
    UnusedName = "unused-name",
    UniformType = "uniform-type",
    NoProgram = "no-program",
    WrongProgram = "wrong-program",
    AttributeDisabled = "attribute-disabled",
    NoBuffer = "no-buffer",
    Misaligned = "misaligned",
    PastBufferEnd = "past-buffer-end",
    IndexOutOfRange = "index-out-of-range",
    NoPointSize = "no-point-size",
    DepthNotCleared = "depth-not-cleared",
    BlendOff = "blend-off",
    ShaderCompile = "shader-compile",
    ShaderLink = "shader-link",
    VaryingUnwritten = "varying-unwritten",
    /// Any other call that WebGL refuses.
    GlError = "gl-error",
    /// The picture is empty, and nothing above explains it.
    Blank = "blank",
}

/// Where an explanation points.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    Call(Site),
    Shader { file: String, line: u32, text: String },
}

#[derive(Clone, Debug)]
pub struct Explanation {
    pub cause: Cause,
    /// The GL error that was set, if the call was refused.
    pub error: Option<u32>,
    pub message: String,
    pub place: Option<Place>,
    pub notes: Vec<String>,
    /// What to do; lines after the first are code.
    pub helps: Vec<String>,
}

/// Why a call was refused. Boxed, to keep the path of an accepted call light.
pub(crate) type Checked<T = ()> = Result<T, Box<Explanation>>;

impl Explanation {
    pub(crate) fn new(cause: Cause, message: impl Into<String>) -> Box<Self> {
        let message = message.into();
        Box::new(Self { cause, error: None, message, place: None, notes: vec![], helps: vec![] })
    }

    pub(crate) fn sets(mut self: Box<Self>, error: u32) -> Box<Self> {
        self.error = Some(error);
        self
    }

    pub(crate) fn at(self: Box<Self>, site: Site) -> Box<Self> {
        self.within(Place::Call(site))
    }

    pub(crate) fn within(mut self: Box<Self>, place: Place) -> Box<Self> {
        self.place = Some(place);
        self
    }

    pub(crate) fn note(mut self: Box<Self>, note: impl Into<String>) -> Box<Self> {
        self.notes.push(note.into());
        self
    }

    pub(crate) fn help(mut self: Box<Self>, help: impl Into<String>) -> Box<Self> {
        self.helps.push(help.into());
        self
    }

    /// In the manner of rustc. `main_rs` is the program's `src/main.rs`, to quote from.
    pub fn render(&self, main_rs: &str) -> String {
        let level = match self.cause {
            Cause::Blank => "note",
            Cause::ShaderCompile | Cause::ShaderLink => "error",
            _ if self.error.is_some() => "error",
            _ => "warning",
        };
        let mut out = format!("{level}[{}]: {}\n", self.cause.code(), self.message);
        let (file, line, quote) = match &self.place {
            Some(Place::Shader { file, line, text }) => (&**file, *line, Some(&**text)),
            Some(Place::Call(site)) => {
                let quote = main_rs.lines().nth(site.line() as usize - 1);
                (site.file(), site.line(), quote.filter(|_| short_file(site) == "src/main.rs"))
            }
            None => ("", 0, None),
        };
        let gutter = " ".repeat(line.to_string().len());
        if self.place.is_some() {
            _ = writeln!(out, "{gutter}--> {file}:{line}");
        }
        if let Some(quote) = quote {
            // A shader file can hold anything, and a terminal obeys control characters.
            let quote: String = quote.trim().replace(char::is_control, " ");
            let quote: String = quote.chars().take(200).collect();
            _ = writeln!(out, "{gutter} |\n{line} |     {quote}\n{gutter} |");
        }
        let notes = self.notes.iter().map(|note| ("note", note));
        for (label, text) in notes.chain(self.helps.iter().map(|help| ("help", help))) {
            let text = text.replace('\n', &format!("\n{gutter}             "));
            _ = writeln!(out, "{gutter} = {label}: {text}");
        }
        out
    }

    pub fn to_json(&self, main_rs: &str) -> Value {
        let (file, line) = match &self.place {
            Some(Place::Shader { file, line, .. }) => (Some(file.clone()), Some(*line)),
            Some(Place::Call(site)) => (Some(short_file(site)), Some(site.line())),
            None => (None, None),
        };
        json!({
            "code": self.cause.code(),
            "text": self.render(main_rs),
            "error": self.error.map(constants::name),
            "file": file,
            "line": line,
        })
    }
}

/// A call's file, from its crate's `src` on.
pub(crate) fn short_file(site: Site) -> String {
    let file = site.file().replace('\\', "/");
    file[file.rfind("/src/").map_or(0, |slash| slash + 1)..].to_owned()
}

pub(crate) fn short_site(site: Site) -> String {
    format!("{}:{}", short_file(site), site.line())
}

#[cold]
pub(crate) fn invalid_value(message: impl Into<String>) -> Box<Explanation> {
    Explanation::new(Cause::GlError, message).sets(INVALID_VALUE)
}

#[cold]
pub(crate) fn invalid_operation(cause: Cause, message: impl Into<String>) -> Box<Explanation> {
    Explanation::new(cause, message).sets(INVALID_OPERATION)
}

#[cold]
pub(crate) fn invalid_enum(what: &str, value: u32, allowed: &[String]) -> Box<Explanation> {
    Explanation::new(Cause::GlError, format!("{} is not a valid {what}", constants::name(value)))
        .sets(INVALID_ENUM)
        .help(format!("use one of {}", allowed.join(", ")))
}

/// Refuses, with INVALID_ENUM, a constant that isn't among those allowed.
pub(crate) fn one_of(what: &str, value: u32, allowed: &[u32]) -> Checked {
    if allowed.contains(&value) {
        return Ok(());
    }
    let names: Vec<_> = allowed.iter().map(|&value| constants::name(value)).collect();
    Err(invalid_enum(what, value, &names))
}

/// Refuses, with INVALID_VALUE, a negative number.
#[inline]
pub(crate) fn not_negative(what: &str, value: i32) -> Checked<usize> {
    usize::try_from(value).map_err(|_| invalid_value(format!("the {what} is negative ({value})")))
}

/// The candidate that `name` is most likely a slip for.
pub(crate) fn nearest<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let lower = name.to_lowercase();
    known.min_by_key(|known| strsim::osa_distance(&lower, &known.to_lowercase()))
}
