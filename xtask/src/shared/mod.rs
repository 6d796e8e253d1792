//! What more than one command uses. The crate's root exports each of these by its short name.

pub mod activity;
pub mod catalogue;
pub mod compare;
pub mod compile;
pub mod files;
pub mod locale;
pub mod manifest;
pub mod parallel;
pub mod render;
pub mod report;
pub mod sources;
pub mod supervise;
pub mod workspace;
