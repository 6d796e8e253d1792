//! The layer on a real driver, with each API that the platform has.

mod common;
mod driver;
mod errata;
mod evidence;
mod explanations;
mod framebuffers;
mod mends;
mod methods;
mod passes;
mod pixels;
mod queries;
mod random_scene;
mod rules;
mod shaders;
mod stories;
mod unusual;
