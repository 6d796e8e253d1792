//! Renderbuffers: images that can be drawn into, but not sampled.

use crate::constants::*;
use crate::context::Gl;
use crate::explain::*;
use crate::record::args::args;
use crate::state::State;
use crate::state::framebuffers::RenderbufferObject;
use crate::state::handles::Renderbuffer;
use crate::state::pipeline::Pipeline;
use crate::state::surface::{Attachment, Storage};
use glow::HasContext;

const FORMATS: [u32; 6] =
    [DEPTH_COMPONENT16, DEPTH_STENCIL, STENCIL_INDEX8, RGBA4, RGB565, RGB5_A1];

/// # Renderbuffers
impl Gl {
    /// `createRenderbuffer` makes a renderbuffer with no pixels.
    #[doc(alias = "createRenderbuffer")]
    #[track_caller]
    pub fn create_renderbuffer(&self) -> Result<Renderbuffer, String> {
        self.create("createRenderbuffer", args![], |state| {
            Ok(unsafe { self.driver.create_renderbuffer() }.map(|raw| {
                let storage = Storage { size: [0; 2], format: RGBA4, bits: [0; 6] };
                let object =
                    RenderbufferObject { raw, was_bound: false, storage, written_in: None };
                state.targets.renderbuffers.add(object)
            }))
        })
    }

    /// `deleteRenderbuffer` frees a renderbuffer, once no other framebuffer holds it.
    #[doc(alias = "deleteRenderbuffer")]
    #[track_caller]
    pub fn delete_renderbuffer(&self, renderbuffer: Renderbuffer) {
        self.call("deleteRenderbuffer", args![renderbuffer], |state| {
            if let Some(object) = state.targets.renderbuffers.live.remove(&renderbuffer) {
                state.targets.renderbuffer.take_if(|bound| *bound == renderbuffer);
                state.targets.deleted_renderbuffers.insert(renderbuffer, object);
                self.detach_deleted(state, |image| image == Attachment::Renderbuffer(renderbuffer));
            }
            Ok(())
        });
    }

    /// `bindRenderbuffer` chooses the renderbuffer that later calls mean.
    #[doc(alias = "bindRenderbuffer")]
    #[track_caller]
    pub fn bind_renderbuffer(&self, target: u32, renderbuffer: Option<Renderbuffer>) {
        self.call_keeping_plan(
            "bindRenderbuffer",
            args![Constant(target), renderbuffer],
            |state| {
                one_of(Role::Target, target, &[RENDERBUFFER])?;
                if let Some(renderbuffer) = renderbuffer {
                    let object =
                        state.targets.renderbuffers.get(renderbuffer, INVALID_OPERATION)?;
                    object.was_bound = true;
                    unsafe { self.driver.bind_renderbuffer(target, Some(object.raw)) };
                }
                state.targets.renderbuffer = renderbuffer;
                Ok(())
            },
        );
    }

    /// `renderbufferStorage` gives the bound renderbuffer a format and a size, and clears it.
    #[doc(alias = "renderbufferStorage")]
    #[track_caller]
    pub fn renderbuffer_storage(&self, target: u32, internal_format: u32, width: i32, height: i32) {
        let args = args![Constant(target), Constant(internal_format), width, height];
        self.call("renderbufferStorage", args, |state| {
            self.end_pass(state);
            let object = bound(state, target)?;
            not_negative(Role::Size, width.min(height))?;
            one_of(Role::InternalFormat, internal_format, &FORMATS)?;
            let storage = Storage::new([width, height], internal_format, None);
            let side = self.limits.renderbuffer_side;
            if width.max(height) > side {
                return Err(invalid_value(TargetProblem::TooLarge { storage, side }.into()));
            }
            let is_native = cfg!(not(target_family = "wasm"));
            let is_packed = is_native && internal_format == DEPTH_STENCIL;
            let format = if is_packed { glow::DEPTH24_STENCIL8 } else { internal_format };
            let raw = object.raw;
            // The layer's own renderbuffers use the driver's binding too.
            unsafe {
                self.driver.bind_renderbuffer(target, Some(raw));
                self.driver.renderbuffer_storage(target, format, width, height);
            }
            self.driver_error()?;
            (object.storage, object.written_in) = (storage, None);
            if is_native && width.min(height) > 0 {
                self.clear_new_storage(state, raw, storage);
            }
            Ok(())
        });
    }

    /// WebGL promises a colour and stencil of 0 and a depth of 1, where OpenGL promises nothing.
    fn clear_new_storage(&self, state: &State, raw: glow::Renderbuffer, storage: Storage) {
        let driver = self.driver;
        let points = [(COLOR_ATTACHMENT0, 0), (DEPTH_ATTACHMENT, 4), (STENCIL_ATTACHMENT, 5)];
        unsafe {
            let Ok(spare) = driver.create_framebuffer() else { return };
            driver.bind_framebuffer(FRAMEBUFFER, Some(spare));
            for (point, _) in points.into_iter().filter(|(_, at)| storage.bits[*at] > 0) {
                driver.framebuffer_renderbuffer(FRAMEBUFFER, point, RENDERBUFFER, Some(raw));
            }
            self.choose_color_buffer(storage.bits[0] > 0);
            if driver.check_framebuffer_status(FRAMEBUFFER) == FRAMEBUFFER_COMPLETE {
                self.clear_all(state, &Pipeline::new(storage.size));
            }
            self.rebind_target(state);
            driver.delete_framebuffer(spare);
        }
    }
}

pub(super) fn bound(state: &mut State, target: u32) -> Checked<&mut RenderbufferObject> {
    one_of(Role::Target, target, &[RENDERBUFFER])?;
    let nothing = || invalid_operation(TargetProblem::NoRenderbufferBound.into());
    let renderbuffer = state.targets.renderbuffer.ok_or_else(nothing)?;
    state.targets.renderbuffers.get(renderbuffer, INVALID_OPERATION)
}
