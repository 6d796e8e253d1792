//! Writing the record: a call's arguments, the state after it, and the journal that keeps both.

pub(crate) mod args;
mod journal;
mod snapshot;

pub(crate) use journal::Journal;
pub use journal::Recording;
pub(crate) use snapshot::draw_state;
