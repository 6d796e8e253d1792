//! The project's commands that need a browser or WebAssembly.

pub mod bench;
pub mod book;
pub mod browser;
pub mod parity;
pub mod random;
pub mod server;
pub mod setup;
pub mod site;
pub mod wasm;

pub use xtask::Result;
