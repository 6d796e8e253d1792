//! Framebuffer objects: drawing somewhere other than the canvas.

use super::texture_images::face_of;
use crate::constants::*;
use crate::context::Gl;
use crate::explain::*;
use crate::record::args::args;
use crate::state::State;
use crate::state::framebuffers::{ATTACHMENT_POINTS, FramebufferObject};
use crate::state::handles::{Framebuffer, Renderbuffer, Texture};
use crate::state::limits::Api;
use crate::state::surface::{Attachment, Surface};
use glow::HasContext;

/// # Framebuffers
impl Gl {
    /// `createFramebuffer` makes a framebuffer with nothing attached.
    #[doc(alias = "createFramebuffer")]
    #[track_caller]
    pub fn create_framebuffer(&self) -> Result<Framebuffer, String> {
        self.create("createFramebuffer", args![], |state| {
            Ok(unsafe { self.driver.create_framebuffer() }.map(|raw| {
                state.targets.framebuffers.add(FramebufferObject {
                    raw,
                    was_bound: false,
                    attachments: [None; 4],
                    accepted: [None; 4],
                    depthless_passes: 0,
                })
            }))
        })
    }

    /// `deleteFramebuffer` frees a framebuffer, and binds the canvas if it was bound.
    #[doc(alias = "deleteFramebuffer")]
    #[track_caller]
    pub fn delete_framebuffer(&self, framebuffer: Framebuffer) {
        let site = Site::caller();
        self.call("deleteFramebuffer", args![framebuffer], |state| {
            if state.targets.framebuffer == Some(framebuffer) {
                self.switch_target(state, None, site);
            }
            if let Some(object) = state.targets.framebuffers.live.remove(&framebuffer) {
                unsafe { self.driver.delete_framebuffer(object.raw) };
                self.release_detached(state);
            }
            Ok(())
        });
    }

    /// `bindFramebuffer` sends draws, clears and reads to a framebuffer, or with `None` to the
    /// canvas.
    #[doc(alias = "bindFramebuffer")]
    #[track_caller]
    pub fn bind_framebuffer(&self, target: u32, framebuffer: Option<Framebuffer>) {
        let site = Site::caller();
        self.call("bindFramebuffer", args![Constant(target), framebuffer], |state| {
            check_target(target)?;
            if let Some(framebuffer) = framebuffer {
                state.targets.framebuffers.get(framebuffer, INVALID_OPERATION)?.was_bound = true;
            }
            self.switch_target(state, framebuffer, site);
            Ok(())
        });
    }

    /// `framebufferTexture2D` attaches a texture or a cube map's face to the bound framebuffer.
    #[doc(alias = "framebufferTexture2D")]
    #[track_caller]
    pub fn framebuffer_texture_2d(
        &self,
        target: u32,
        attachment: u32,
        texture_target: u32,
        texture: Option<Texture>,
        level: i32,
    ) {
        let args =
            args![Constant(target), Constant(attachment), Constant(texture_target), texture, level];
        self.call("framebufferTexture2D", args, |state| {
            let at = attachment_index(state, target, attachment)?;
            if let Some(texture) = texture {
                let first = state.textures.get(texture, INVALID_OPERATION)?.target;
                if level != 0 {
                    return Err(invalid_value(TargetProblem::AttachedLevel { level }.into()));
                }
                let first = first.ok_or_else(|| never_bound(texture, "bind_texture"))?;
                if first != face_of(texture_target)?.0 {
                    let first = Constant(first);
                    return Err(invalid_operation(Problem::OtherTextureTarget { texture, first }));
                }
            }
            let image = |texture| Attachment::Texture { texture, target: texture_target };
            self.attach(state, at, texture.map(image));
            Ok(())
        });
    }

    /// `framebufferRenderbuffer` attaches a renderbuffer to the bound framebuffer.
    #[doc(alias = "framebufferRenderbuffer")]
    #[track_caller]
    pub fn framebuffer_renderbuffer(
        &self,
        target: u32,
        attachment: u32,
        renderbuffer_target: u32,
        renderbuffer: Option<Renderbuffer>,
    ) {
        let kind = Constant(renderbuffer_target);
        let args = args![Constant(target), Constant(attachment), kind, renderbuffer];
        self.call("framebufferRenderbuffer", args, |state| {
            one_of(Role::Target, renderbuffer_target, &[RENDERBUFFER])?;
            let at = attachment_index(state, target, attachment)?;
            if let Some(handle) = renderbuffer
                && !state.targets.renderbuffers.get(handle, INVALID_OPERATION)?.was_bound
            {
                return Err(never_bound(handle, "bind_renderbuffer"));
            }
            self.attach(state, at, renderbuffer.map(Attachment::Renderbuffer));
            Ok(())
        });
    }

    /// `checkFramebufferStatus` gives FRAMEBUFFER_COMPLETE, or why the bound framebuffer can't be
    /// used.
    #[doc(alias = "checkFramebufferStatus")]
    #[track_caller]
    pub fn check_framebuffer_status(&self, target: u32) -> u32 {
        let status = self.query("checkFramebufferStatus", args![Constant(target)], |state| {
            check_target(target)?;
            Ok(Constant(
                self.surface(state).map_or_else(|why| why.status(), |_| FRAMEBUFFER_COMPLETE),
            ))
        });
        status.map_or(0, |status| status.0)
    }

    /// What draws and reads would use now, or why the bound framebuffer can't be used.
    pub(crate) fn surface(&self, state: &mut State) -> Result<Surface, Incomplete> {
        let targets = &mut state.targets;
        let Some(object) = targets.bound() else { return Ok(state.drawing_buffer.surface()) };
        let all = targets.inspect(object, &state.textures)?;
        if let Some(object) = targets.bound_mut().filter(|object| object.accepted != all) {
            if unsafe { self.driver.check_framebuffer_status(FRAMEBUFFER) } != FRAMEBUFFER_COMPLETE
            {
                return Err(Incomplete::Unsupported);
            }
            object.accepted = all;
        }
        let attached = || all.iter().flatten();
        Ok(Surface {
            framebuffer: targets.framebuffer,
            size: attached().next().map_or([0; 2], |storage| storage.size),
            bits: std::array::from_fn(|at| attached().map(|storage| storage.bits[at]).sum()),
        })
    }

    /// The same, for a call that an incomplete framebuffer refuses.
    pub(crate) fn complete_surface(&self, state: &mut State) -> Checked<Surface> {
        self.surface(state).map_err(|why| {
            let framebuffer = state.targets.framebuffer.map(|f| f.to_string()).unwrap_or_default();
            let problem = TargetProblem::Incomplete { framebuffer, why };
            found(problem.into()).sets(INVALID_FRAMEBUFFER_OPERATION)
        })
    }

    /// The same, for a call that is about to read its colour.
    pub(super) fn readable_surface(&self, state: &mut State) -> Checked<Surface> {
        let surface = self.complete_surface(state)?;
        check_color(surface)?;
        match surface.framebuffer {
            None => self.begin_frame(state),
            Some(_) => state.frame.is_offscreen_read = true,
        }
        Ok(surface)
    }

    /// Deleting an image takes it off the bound framebuffer, and off no other.
    pub(super) fn detach_deleted(&self, state: &mut State, is_it: impl Fn(Attachment) -> bool) {
        for at in 0..ATTACHMENT_POINTS.len() {
            if state.targets.bound().and_then(|object| object.attachments[at]).is_some_and(&is_it) {
                self.attach(state, at, None);
            }
        }
        self.release_detached(state);
    }

    fn switch_target(&self, state: &mut State, framebuffer: Option<Framebuffer>, site: Site) {
        self.end_pass(state);
        state.targets.framebuffer = framebuffer;
        state.passes.bound_at = Some((site, state.passes.frame));
        self.rebind_target(state);
    }

    /// Changes one attachment of the bound framebuffer.
    fn attach(&self, state: &mut State, at: usize, image: Option<Attachment>) {
        self.end_pass(state);
        let Some(object) = state.targets.bound_mut() else { return };
        object.attachments[at] = image;
        let (driver, targets) = (self.driver, &state.targets);
        let attach = |point, handle: Option<Renderbuffer>| {
            let raw = handle.map(|handle| targets.attached_renderbuffer(handle).raw);
            unsafe { driver.framebuffer_renderbuffer(FRAMEBUFFER, point, RENDERBUFFER, raw) };
        };
        match image {
            Some(Attachment::Texture { texture, target }) if at == 0 => unsafe {
                let raw = Some(state.textures.live[&texture].raw);
                driver.framebuffer_texture_2d(FRAMEBUFFER, COLOR_ATTACHMENT0, target, raw, 0);
            },
            // ES 2.0 has no point for depth and stencil together, and WebGL has nothing else.
            _ if at > 0 && cfg!(not(target_family = "wasm")) => {
                for point in [DEPTH_ATTACHMENT, STENCIL_ATTACHMENT] {
                    attach(point, targets.bound().and_then(|o| o.renderbuffer_for(point)));
                }
            }
            Some(Attachment::Renderbuffer(handle)) => attach(ATTACHMENT_POINTS[at], Some(handle)),
            _ => attach(ATTACHMENT_POINTS[at], None),
        }
        self.choose_color_buffer(targets.bound().is_some_and(|o| o.attachments[0].is_some()));
        self.release_detached(state);
    }

    /// Desktop OpenGL may call a framebuffer without colour incomplete, unless it is told so.
    pub(super) fn choose_color_buffer(&self, has_color: bool) {
        if self.limits.api == Api::Core {
            let buffer = if has_color { COLOR_ATTACHMENT0 } else { NONE };
            unsafe {
                self.driver.draw_buffer(buffer);
                self.driver.read_buffer(buffer);
            }
        }
    }

    /// Lets go of deleted images that no framebuffer holds any longer.
    fn release_detached(&self, state: &mut State) {
        let targets = &mut state.targets;
        let attached = || targets.framebuffers.live.values().flat_map(|f| f.attachments).flatten();
        targets.deleted_textures.retain(|handle, _| attached().any(|a| a.is_texture(*handle)));
        targets.deleted_renderbuffers.retain(|handle, object| {
            let is_held = attached().any(|image| image == Attachment::Renderbuffer(*handle));
            if !is_held {
                unsafe { self.driver.delete_renderbuffer(object.raw) };
            }
            is_held
        });
    }
}

pub(super) fn check_color(surface: Surface) -> Checked {
    let Some(framebuffer) = surface.framebuffer.filter(|_| !surface.has_color()) else {
        return Ok(());
    };
    Err(invalid_operation(TargetProblem::NoColorToRead { framebuffer }.into()))
}

fn check_target(target: u32) -> Checked {
    one_of(Role::Target, target, &[FRAMEBUFFER])
}

/// Which attachment of the bound framebuffer a call means.
pub(super) fn attachment_index(state: &State, target: u32, attachment: u32) -> Checked<usize> {
    check_target(target)?;
    one_of(Role::Attachment, attachment, &ATTACHMENT_POINTS)?;
    if state.targets.framebuffer.is_none() {
        return Err(invalid_operation(TargetProblem::NoFramebufferBound.into()));
    }
    Ok(ATTACHMENT_POINTS.iter().take_while(|point| **point != attachment).count())
}

fn never_bound(object: impl ToString, method: &'static str) -> Box<Finding> {
    invalid_operation(TargetProblem::NeverBound { object: object.to_string(), method }.into())
}
