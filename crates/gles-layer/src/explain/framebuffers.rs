//! What can be wrong with framebuffers, renderbuffers and stencil, and the code that mends it.

use crate::constants::*;
use crate::state::handles::{Framebuffer, Texture};
use crate::state::surface::{Attachment, Storage, Surface};
use gles_record::Site;

#[derive(Clone, Debug)]
pub(crate) enum TargetProblem {
    Incomplete {
        framebuffer: String,
        why: Incomplete,
    },
    Feedback {
        sampler: String,
        unit: usize,
        texture: Texture,
        framebuffer: Framebuffer,
        bound: Option<Site>,
    },
    CopyOntoItself {
        texture: Texture,
    },
    /// A draw on `surface` used a viewport that is the size of `fits`.
    Viewport {
        surface: Surface,
        fits: Surface,
        set_at: Option<Site>,
    },
    /// `pixels` would have had another colour with a depth buffer.
    NoDepthBuffer {
        framebuffer: Framebuffer,
        size: [i32; 2],
        pixels: usize,
    },
    NoStencilBuffer {
        framebuffer: Framebuffer,
        marked: Site,
    },
    OldDepth {
        framebuffer: Framebuffer,
    },
    LeftBound {
        framebuffer: Framebuffer,
        bound: Site,
    },
    NoFramebufferBound,
    NoRenderbufferBound,
    NeverBound {
        object: String,
        method: &'static str,
    },
    AttachedLevel {
        level: i32,
    },
    TooLarge {
        storage: Storage,
        side: i32,
    },
    NoColorToRead {
        framebuffer: Framebuffer,
    },
    NoAlphaToCopy {
        format: Constant,
    },
    /// Each side's reference, value mask and write mask.
    StencilSidesDiffer {
        front: [u32; 3],
        back: [u32; 3],
    },
}

/// Why a framebuffer can't be used.
#[derive(Clone, Debug)]
pub(crate) enum Incomplete {
    NothingAttached,
    NoStorage {
        image: Attachment,
    },
    /// `fits` is the point that would take this format.
    WrongFormat {
        point: Constant,
        image: Attachment,
        format: Constant,
        fits: Option<Constant>,
    },
    PartOfACube {
        texture: Texture,
    },
    SizesDiffer {
        first: (Attachment, Storage),
        second: (Attachment, Storage),
    },
    DepthAndStencilApart {
        first: Constant,
        second: Constant,
    },
    Unsupported,
}

impl Incomplete {
    /// What `check_framebuffer_status` returns.
    pub fn status(&self) -> u32 {
        match self {
            Self::NothingAttached => FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT,
            Self::SizesDiffer { .. } => FRAMEBUFFER_INCOMPLETE_DIMENSIONS,
            Self::DepthAndStencilApart { .. } | Self::Unsupported => FRAMEBUFFER_UNSUPPORTED,
            _ => FRAMEBUFFER_INCOMPLETE_ATTACHMENT,
        }
    }
}

impl TargetProblem {
    pub(super) fn code(&self) -> &'static str {
        match self {
            Self::Incomplete { .. } => "incomplete-framebuffer",
            Self::Feedback { .. } | Self::CopyOntoItself { .. } => "feedback-loop",
            Self::Viewport { .. } => "viewport-forgotten",
            Self::NoDepthBuffer { .. } => "no-depth-buffer",
            Self::NoStencilBuffer { .. } => "no-stencil-buffer",
            Self::OldDepth { .. } => "depth-not-cleared",
            Self::LeftBound { .. } => "framebuffer-left-bound",
            _ => "gl-error",
        }
    }

    /// The code that stands under the first help.
    pub(super) fn mend(&self) -> Option<String> {
        let renderbuffer = |format: &str, point: &str, size: &str| {
            format!(
                "let renderbuffer = gl.create_renderbuffer()?;\n\
                 gl.bind_renderbuffer(RENDERBUFFER, Some(renderbuffer));\n\
                 gl.renderbuffer_storage(RENDERBUFFER, {format}, {size});\n\
                 gl.framebuffer_renderbuffer(FRAMEBUFFER, {point}, RENDERBUFFER, Some(renderbuffer));"
            )
        };
        Some(match self {
            Self::Incomplete { why: Incomplete::NothingAttached, .. } => {
                "gl.framebuffer_texture_2d(FRAMEBUFFER, COLOR_ATTACHMENT0, TEXTURE_2D, Some(texture), 0);".into()
            }
            Self::Incomplete { why: Incomplete::NoStorage { image }, .. } => match image {
                Attachment::Texture { target, .. } => format!(
                    "gl.tex_image_2d({}, 0, RGBA as i32, width, height, 0, RGBA, UNSIGNED_BYTE, PixelUnpackData::Slice(None));",
                    Constant(*target)
                ),
                Attachment::Renderbuffer(_) => {
                    "gl.renderbuffer_storage(RENDERBUFFER, format, width, height);".into()
                }
            },
            Self::Incomplete { why: Incomplete::DepthAndStencilApart { .. }, .. }
            | Self::NoStencilBuffer { .. } => {
                renderbuffer("DEPTH_STENCIL", "DEPTH_STENCIL_ATTACHMENT", "width, height")
            }
            Self::NoDepthBuffer { size: [width, height], .. } => {
                renderbuffer("DEPTH_COMPONENT16", "DEPTH_ATTACHMENT", &format!("{width}, {height}"))
            }
            Self::Feedback { .. } | Self::LeftBound { .. } => {
                "gl.bind_framebuffer(FRAMEBUFFER, None);".into()
            }
            Self::Viewport { surface: Surface { framebuffer: None, .. }, .. } => {
                "gl.viewport(0, 0, gl.drawing_buffer_width(), gl.drawing_buffer_height());".into()
            }
            Self::Viewport { surface: Surface { size: [width, height], .. }, .. } => {
                format!("gl.viewport(0, 0, {width}, {height});")
            }
            Self::OldDepth { .. } => "gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);".into(),
            Self::NoFramebufferBound => "gl.bind_framebuffer(FRAMEBUFFER, Some(framebuffer));".into(),
            Self::NoRenderbufferBound => {
                "gl.bind_renderbuffer(RENDERBUFFER, Some(renderbuffer));".into()
            }
            _ => return None,
        })
    }
}
