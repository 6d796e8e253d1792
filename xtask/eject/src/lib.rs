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
mod relies;
mod rewrite;
mod trial;
mod verify;

pub use eject::eject;
pub use listing::plain_glow;
pub use verify::verify;
