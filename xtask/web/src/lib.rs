//! The project's commands that need a browser or WebAssembly.

#[cfg(feature = "browser")]
pub mod bench;
pub mod book;
#[cfg(feature = "browser")]
pub mod browser;
pub mod engine;
#[cfg(feature = "browser")]
pub mod parity;
#[cfg(feature = "browser")]
pub mod random;
pub mod server;
pub mod setup;
#[cfg(feature = "browser")]
pub mod shaders;
pub mod site;
pub mod wasm;

pub use xtask::Result;
