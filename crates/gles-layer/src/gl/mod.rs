//! The GL calls. Each checks WebGL 1's rules, updates the layer's state, and calls the driver.

mod attributes;
mod buffers;
mod draw_plan;
mod drawing;
pub(crate) mod linking;
mod missing_names;
mod programs;
mod queries;
mod settings;
mod shaders;
mod texture_images;
mod textures;
mod uniforms;
