//! Framebuffers and renderbuffers, and when WebGL 1 can draw into one.

use super::completeness::check_cube;
use super::handles::{Framebuffer, Renderbuffer, Texture};
use super::objects::{Table, TextureObject};
use super::surface::{Attachment, Storage};
use crate::constants::*;
use crate::explain::Incomplete;
use std::collections::BTreeMap;

pub(crate) const ATTACHMENT_POINTS: [u32; 4] =
    [COLOR_ATTACHMENT0, DEPTH_ATTACHMENT, STENCIL_ATTACHMENT, DEPTH_STENCIL_ATTACHMENT];

/// The program's framebuffers and renderbuffers.
#[derive(Default)]
pub(crate) struct Targets {
    pub framebuffers: Table<Framebuffer, FramebufferObject>,
    pub renderbuffers: Table<Renderbuffer, RenderbufferObject>,
    /// `None` is the canvas.
    pub framebuffer: Option<Framebuffer>,
    pub renderbuffer: Option<Renderbuffer>,
    /// Deleted, but still attached to a framebuffer that wasn't bound then.
    pub deleted_renderbuffers: BTreeMap<Renderbuffer, Box<RenderbufferObject>>,
    pub deleted_textures: BTreeMap<Texture, Box<TextureObject>>,
}

pub(crate) struct FramebufferObject {
    pub raw: glow::Framebuffer,
    pub was_bound: bool,
    /// In the order of [`ATTACHMENT_POINTS`].
    pub attachments: [Option<Attachment>; 4],
    /// The storage that the driver last called complete. Asking a browser again is slow.
    pub accepted: [Option<Storage>; 4],
    /// How many runs of draws have tested depth here with no depth buffer.
    pub depthless_passes: u32,
}

pub(crate) struct RenderbufferObject {
    pub raw: glow::Renderbuffer,
    pub was_bound: bool,
    pub storage: Storage,
    /// The frame that first wrote depth here since it was last cleared.
    pub written_in: Option<u64>,
}

impl FramebufferObject {
    /// The texture that takes its colour, and which image of it.
    pub fn color_texture(&self) -> Option<(Texture, u32)> {
        match self.attachments[0]? {
            Attachment::Texture { texture, target } => Some((texture, target)),
            Attachment::Renderbuffer(_) => None,
        }
    }

    /// The renderbuffer at DEPTH_ATTACHMENT or STENCIL_ATTACHMENT, or else at both.
    pub fn renderbuffer_for(&self, point: u32) -> Option<Renderbuffer> {
        let own = self.attachments[if point == DEPTH_ATTACHMENT { 1 } else { 2 }];
        match own.or(self.attachments[3])? {
            Attachment::Renderbuffer(renderbuffer) => Some(renderbuffer),
            Attachment::Texture { .. } => None,
        }
    }
}

impl Targets {
    pub fn bound(&self) -> Option<&FramebufferObject> {
        Some(&self.framebuffers.live[&self.framebuffer?])
    }

    pub fn bound_mut(&mut self) -> Option<&mut FramebufferObject> {
        self.framebuffers.live.get_mut(&self.framebuffer?).map(Box::as_mut)
    }

    pub fn attached_renderbuffer(&self, handle: Renderbuffer) -> &RenderbufferObject {
        self.renderbuffers.live.get(&handle).unwrap_or_else(|| &self.deleted_renderbuffers[&handle])
    }

    /// What each attachment holds, and the first of WebGL's rules that they break.
    pub fn inspect(
        &self,
        framebuffer: &FramebufferObject,
        textures: &Table<Texture, TextureObject>,
    ) -> Result<[Option<Storage>; 4], Incomplete> {
        let attached = || {
            let points = ATTACHMENT_POINTS.map(Constant).into_iter().enumerate();
            points.filter_map(|(at, point)| Some((at, point, framebuffer.attachments[at]?)))
        };
        let mut others = attached().filter(|(at, ..)| *at > 0).map(|(_, point, _)| point);
        if let Some((first, second)) = others.next().zip(others.next()) {
            return Err(Incomplete::DepthAndStencilApart { first, second });
        }
        let mut all = [None; 4];
        for (at, point, image) in attached() {
            let storage = self.storage(image, textures).ok_or(Incomplete::NoStorage { image })?;
            if storage.point() != Some(point.0) {
                let (format, fits) = (Constant(storage.format), storage.point().map(Constant));
                return Err(Incomplete::WrongFormat { point, image, format, fits });
            }
            if let Attachment::Texture { texture, .. } = image
                && check_cube(texture, self.attached_texture(texture, textures)).is_err()
            {
                return Err(Incomplete::PartOfACube { texture });
            }
            all[at] = Some(storage);
        }
        let mut sized = attached().filter_map(|(at, _, image)| Some((image, all[at]?)));
        let first = sized.next().ok_or(Incomplete::NothingAttached)?;
        match sized.find(|(_, storage)| storage.size != first.1.size) {
            Some(second) => Err(Incomplete::SizesDiffer { first, second }),
            None => Ok(all),
        }
    }

    /// What an attachment holds, unless it has no pixels.
    pub fn storage(
        &self,
        image: Attachment,
        textures: &Table<Texture, TextureObject>,
    ) -> Option<Storage> {
        let storage = match image {
            Attachment::Renderbuffer(handle) => self.attached_renderbuffer(handle).storage,
            Attachment::Texture { texture, target } => {
                let face = target.saturating_sub(TEXTURE_CUBE_MAP_POSITIVE_X) as usize;
                let level = self.attached_texture(texture, textures).base(face)?;
                Storage::new([level.width, level.height], level.format, Some(level.ty))
            }
        };
        (!storage.size.contains(&0)).then_some(storage)
    }

    fn attached_texture<'a>(
        &'a self,
        handle: Texture,
        textures: &'a Table<Texture, TextureObject>,
    ) -> &'a TextureObject {
        textures.live.get(&handle).unwrap_or_else(|| &self.deleted_textures[&handle])
    }
}
