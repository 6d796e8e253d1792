//! The layer on a real driver, with each API that the platform has.

mod common;
mod errata;
mod explanations;
mod framebuffers;
mod passes;
mod rules;
mod shaders;
