//! The lessons' programs, run as a reader runs them.

#[cfg(target_os = "linux")]
mod apitrace;
mod command_line;
#[cfg(target_os = "linux")]
mod desktop;
#[cfg(target_os = "linux")]
mod failures;
#[cfg(target_os = "linux")]
mod keys;
mod lesson;
mod pixel;
mod places;
#[cfg(target_os = "linux")]
mod session;
#[cfg(target_os = "linux")]
mod wayland;
#[cfg(target_os = "linux")]
mod x11;
