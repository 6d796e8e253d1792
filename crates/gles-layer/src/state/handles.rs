//! The handles that a program holds.

use std::fmt;

macro_rules! handles {
    ($($handle:ident $kind:literal),*) => {$(
        #[doc = concat!("A ", $kind, " object. Traces number them from 1 in order of creation.")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $handle(u32);

        impl Handle for $handle {
            fn numbered(number: u32) -> Self {
                Self(number)
            }

            fn number(self) -> u32 {
                self.0
            }
        }

        impl fmt::Display for $handle {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                write!(f, concat!($kind, "{}"), self.0)
            }
        }
    )*};
}
handles!(Buffer "buffer", Texture "texture", Shader "shader", Program "program");
handles!(Framebuffer "framebuffer", Renderbuffer "renderbuffer");

pub(crate) trait Handle: Copy + Ord + fmt::Display {
    fn numbered(number: u32) -> Self;
    fn number(self) -> u32;
}

/// A uniform's place in one linking of one program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UniformLocation {
    pub(crate) program: Program,
    pub(crate) link: u32,
    pub(crate) slot: usize,
}
