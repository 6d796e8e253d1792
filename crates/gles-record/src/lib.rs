//! What a program is and what it did, as types. The layer writes these, and the terminal, the
//! tools and the book read them. As JSON, a missing key is an error. There is no GL here.

mod call;
mod description;
mod diagram;
mod event;
mod explanation;
mod language;
mod numbers;
mod report;
mod site;
pub mod spelling;
mod state;

pub use call::{Arg, Call, NumberType};
pub use description::{ControlInfo, ControlKind, Description, SceneInfo};
pub use event::{Event, PointerAction};
pub use explanation::{Explanation, Level, Place, Wording};
pub use language::{Both, Language, Text};
pub use numbers::{Real, RustNumber, as_floats};
pub use report::{Report, WorkedPixel};
pub use site::Site;
pub use state::*;
