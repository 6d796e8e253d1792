//! The lessons' shaders, embedded: `shaders/lesson-05-multitexture` is `LESSON_05_MULTITEXTURE`.

/// Where the folder was at build time, and each file's name and bytes.
pub type Folder = (&'static str, &'static [(&'static str, &'static [u8])]);

include!(concat!(env!("OUT_DIR"), "/folders.rs"));
