//! A lesson as it declares itself, what it can ask of its page, and one run of it.

pub(crate) mod control;
pub(crate) mod declaration;
pub(crate) mod input;
mod opening;
pub(crate) mod outcome;
pub(crate) mod page;
pub(crate) mod picture_source;
pub(crate) mod player;
mod run;
mod script;
pub(crate) mod settings;
pub(crate) mod shaders;
pub(crate) mod values;
