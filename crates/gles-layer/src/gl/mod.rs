//! The GL calls. Each checks WebGL 1's rules, updates the layer's state, and calls the driver.

#![warn(missing_docs)]

mod answer;
mod attributes;
mod buffers;
mod depth_trial;
mod draw_plan;
mod drawing;
mod framebuffers;
pub(crate) mod lend;
pub(crate) mod linking;
mod missing_names;
mod object_queries;
mod parameters;
mod passes;
mod pixel_store;
mod program_queries;
mod programs;
mod queries;
mod renderbuffers;
mod settings;
mod shaders;
mod shared_viewport;
mod stencil;
mod texture_copies;
mod texture_images;
mod textures;
mod uniforms;
mod upload_evidence;

pub use queries::ContextAttributes;
