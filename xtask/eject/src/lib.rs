//! `cargo xtask eject` and `cargo xtask verify --raw`: a lesson or a copy as a crate on plain glow.

mod destination;
mod eject;
mod ejected;
mod format;
mod listing;
mod not_carried;
mod original;
mod package;
mod pictures;
mod precision;
mod relies;
mod rewrite;
// The lessons' own reader of `--events`, without the wait for the rest of their crate.
#[allow(dead_code, reason = "the program has already judged the script")]
#[path = "../../../crates/gles-canvas/src/lesson/script.rs"]
mod script;
mod trial;
mod verify;

pub use eject::eject;
pub use listing::plain_glow;
pub use verify::verify;
