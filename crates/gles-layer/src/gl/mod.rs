//! The GL calls. Each checks WebGL 1's rules, updates the layer's state, and calls the driver.

mod attributes;
mod buffers;
mod depth_trial;
mod draw_plan;
mod drawing;
mod framebuffers;
pub(crate) mod linking;
mod missing_names;
mod passes;
mod programs;
mod queries;
mod renderbuffers;
mod settings;
mod shaders;
mod stencil;
mod texture_copies;
mod texture_images;
mod textures;
mod uniforms;
