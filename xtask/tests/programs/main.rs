//! The lessons' programs, run as a reader runs them.

#[cfg(target_os = "linux")]
mod apitrace;
mod command_line;
#[cfg(target_os = "linux")]
mod desktop;
#[cfg(target_os = "linux")]
mod failures;
mod lesson;
mod pixel;
#[cfg(target_os = "linux")]
mod wayland;
#[cfg(target_os = "linux")]
mod x11;
