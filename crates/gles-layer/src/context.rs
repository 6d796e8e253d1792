//! The context: how a call is checked, recorded and reported, and how frames begin and end.

use crate::constants::{self, *};
use crate::explanation::{Cause, Checked, Explanation, Place};
use crate::pipeline::Pipeline;
use crate::record::{Arg, Call, Recording, ToArg};
use crate::state::*;
use crate::{Site, snapshot};
use glow::HasContext;
use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::panic::Location;

/// The kind of driver under the layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Api {
    /// OpenGL ES 2.0 or later, or a browser's WebGL 1.
    Es,
    /// Desktop OpenGL, core profile, able to compile GLSL ES 1.00.
    Core,
}

/// A WebGL 1 context, with glow's method names.
///
/// Every `unsafe` block in this crate calls the driver, and rests on two things: the promise made
/// to [`Context::new`], and the checks that stand before the block.
pub struct Context {
    pub(crate) driver: glow::Context,
    pub(crate) api: Api,
    pub(crate) limits: Limits,
    pub(crate) state: RefCell<State>,
    recording: Cell<Recording>,
    calls: RefCell<Vec<Call>>,
    explanations: RefCell<Vec<Explanation>>,
    /// What has been explained since the last reset: cause, place and subject.
    explained: RefCell<BTreeSet<(Cause, Option<Place>, String)>>,
    /// A GL context belongs to one thread.
    not_send: std::marker::PhantomData<*const ()>,
}

impl Context {
    /// Wraps a new context. Call [`reset`](Self::reset) to give it a size.
    ///
    /// # Safety
    /// The driver's context is current on this thread whenever a method is called, and is used
    /// elsewhere only within [`lend_driver`](Self::lend_driver).
    pub unsafe fn new(driver: glow::Context, api: Api) -> Result<Self, String> {
        unsafe {
            if api == Api::Core {
                // What ES and WebGL always have.
                driver.bind_vertex_array(Some(driver.create_vertex_array()?));
                driver.enable(glow::PROGRAM_POINT_SIZE);
                driver.enable(glow::TEXTURE_CUBE_MAP_SEAMLESS);
            }
            let limit = |name| driver.get_parameter_i32(name);
            let limits = Limits {
                texture_size: limit(MAX_TEXTURE_SIZE),
                cube_size: limit(MAX_CUBE_MAP_TEXTURE_SIZE),
                attributes: limit(MAX_VERTEX_ATTRIBS).min(16) as usize,
                units: limit(MAX_COMBINED_TEXTURE_IMAGE_UNITS).min(32) as usize,
            };
            Ok(Self {
                driver,
                api,
                limits,
                state: RefCell::new(State::new([0, 0], limits)),
                recording: Cell::default(),
                calls: RefCell::default(),
                explanations: RefCell::default(),
                explained: RefCell::default(),
                not_send: std::marker::PhantomData,
            })
        }
    }

    pub fn drawing_buffer_width(&self) -> i32 {
        self.state.borrow().size[0]
    }

    pub fn drawing_buffer_height(&self) -> i32 {
        self.state.borrow().size[1]
    }

    /// The longest side that the driver allows a texture. Unlike a query, this is not recorded.
    pub fn max_texture_side(&self) -> i32 {
        self.limits.texture_size
    }

    /// Starts afresh, as a page reload does: no objects, default state, no picture, no record.
    pub fn reset(&self, width: i32, height: i32) {
        let old = self.state.replace(State::new([width, height], self.limits));
        self.calls.take();
        self.explanations.take();
        self.explained.take();
        let (driver, state) = (&self.driver, self.state.borrow());
        unsafe {
            driver.use_program(None);
            for (index, attribute) in (0..).zip(&old.attributes) {
                if attribute.enabled {
                    driver.disable_vertex_attrib_array(index);
                }
                if attribute.constant.is_some() {
                    driver.vertex_attrib_4_f32(index, 0.0, 0.0, 0.0, 1.0);
                }
            }
            // Deleting an object also unbinds it.
            old.programs.live.values().for_each(|program| driver.delete_program(program.raw));
            old.shaders.live.values().for_each(|shader| driver.delete_shader(shader.raw));
            old.buffers.live.values().for_each(|buffer| driver.delete_buffer(buffer.raw));
            old.textures.live.values().for_each(|texture| driver.delete_texture(texture.raw));
            driver.active_texture(TEXTURE0);
            state.pipeline.apply(driver);
            driver.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);
        }
        self.apply_unpack(state.unpack);
    }

    /// Ends a frame. As in WebGL, the picture stays until the next draw or clear, which first
    /// finds the drawing buffer cleared.
    pub fn end_frame(&self) {
        let state = &mut *self.state.borrow_mut();
        if state.frame.last_draw.is_some()
            && let Some(site) = state.idle_blend_func
        {
            let message = "blend factors are set, but blending is off, so they do nothing";
            let help = "before drawing, add\ngl.enable(BLEND);";
            self.explain("", Explanation::new(Cause::BlendOff, message).at(site).help(help));
        }
        if let Err(refusal) = self.driver_error() {
            self.refuse(state, "a call in this frame", None, refusal);
        }
        state.frame = Frame::default();
    }

    /// Runs `work` on the bare driver with default settings and no attribute enabled, then
    /// restores the program's.
    ///
    /// # Safety
    /// `work` leaves the same framebuffer bound, and changes nothing else but the settings of
    /// `Pipeline`, the program in use, ARRAY_BUFFER, attribute 0 and TEXTURE_2D on unit 0.
    pub unsafe fn lend_driver<T>(&self, work: impl FnOnce(&glow::Context) -> T) -> T {
        let (driver, state) = (&self.driver, self.state.borrow());
        let buffer = |buffer: crate::Buffer| state.buffers.live[&buffer].raw;
        unsafe {
            Pipeline::new(state.size).apply(driver);
            driver.active_texture(TEXTURE0);
            // One of these may lack a buffer, which would spoil a draw of `work`'s.
            let enabled = (0..).zip(&state.attributes).filter(|(_, attribute)| attribute.enabled);
            enabled.clone().for_each(|(index, _)| driver.disable_vertex_attrib_array(index));
            let result = work(driver);

            driver.bind_texture(TEXTURE_2D, state.texture_on(0, TEXTURE_2D).map(|(_, t)| t.raw));
            driver.active_texture(TEXTURE0 + state.active_unit as u32);
            if let Some(p) = state.attributes[0].pointer {
                driver.bind_buffer(ARRAY_BUFFER, Some(buffer(p.buffer)));
                let (stride, offset) = (p.stride as i32, p.offset as i32);
                driver.vertex_attrib_pointer_f32(0, p.size, p.ty, p.normalized, stride, offset);
            }
            driver.disable_vertex_attrib_array(0);
            enabled.for_each(|(index, _)| driver.enable_vertex_attrib_array(index));
            driver.bind_buffer(ARRAY_BUFFER, state.array_buffer.map(buffer));
            let program = state.program.filter(|_| state.linked().is_some());
            driver.use_program(program.map(|program| state.programs.live[&program].raw));
            state.pipeline.apply(driver);
            result
        }
    }

    pub fn set_recording(&self, recording: Recording) {
        self.recording.set(recording);
    }

    /// The calls recorded since this was last asked.
    pub fn take_calls(&self) -> Vec<Call> {
        self.calls.take()
    }

    /// The explanations given since this was last asked. Each is given once between resets.
    pub fn take_explanations(&self) -> Vec<Explanation> {
        self.explanations.take()
    }

    pub(crate) fn has_explained(&self) -> bool {
        !self.explained.borrow().is_empty()
    }

    /// `subject` tells apart explanations of one cause at one line, such as two samplers'.
    #[expect(clippy::boxed_local, reason = "explanations are built boxed")]
    pub(crate) fn explain(&self, subject: &str, explanation: Box<Explanation>) {
        let key = (explanation.cause, explanation.place.clone(), subject.to_owned());
        if self.explained.borrow_mut().insert(key) {
            self.explanations.borrow_mut().push(*explanation);
        }
    }

    /// Gives the drawing buffer WebGL's clear, if this frame hasn't had it.
    #[inline]
    pub(crate) fn begin_frame(&self, state: &mut State) {
        if !std::mem::replace(&mut state.frame.is_fresh, true) {
            unsafe {
                Pipeline::new(state.size).apply(&self.driver);
                self.driver.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);
                state.pipeline.apply(&self.driver);
            }
        }
    }

    /// An error that the layer's checks couldn't foresee, such as running out of memory.
    pub(crate) fn driver_error(&self) -> Checked {
        match unsafe { self.driver.get_error() } {
            NO_ERROR => Ok(()),
            error => Err(Explanation::new(Cause::GlError, "the driver refused it").sets(error)),
        }
    }

    /// A call that returns nothing, and may change what draws depend on.
    #[track_caller]
    #[inline]
    pub(crate) fn call(
        &self,
        name: &'static str,
        args: impl FnOnce(&State) -> Vec<Arg>,
        body: impl FnOnce(&mut State) -> Checked,
    ) {
        self.call_keeping_plan(name, args, |state| {
            state.plan = None;
            body(state)
        });
    }

    /// A call that returns nothing, and sees to [`State::plan`] itself.
    #[track_caller]
    #[inline]
    pub(crate) fn call_keeping_plan(
        &self,
        name: &'static str,
        args: impl FnOnce(&State) -> Vec<Arg>,
        body: impl FnOnce(&mut State) -> Checked,
    ) {
        let state = &mut *self.state.borrow_mut();
        if let Err(refusal) = body(state) {
            self.refuse(state, name, Some(Location::caller()), refusal);
        }
        if self.recording.get() != Recording::Off {
            self.record(state, name, Location::caller(), args(state), None);
        }
    }

    /// A call that returns something, or `None` if it is refused.
    #[track_caller]
    pub(crate) fn query<T: ToArg>(
        &self,
        name: &'static str,
        args: impl FnOnce(&State) -> Vec<Arg>,
        body: impl FnOnce(&mut State) -> Checked<T>,
    ) -> Option<T> {
        let (state, site) = (&mut *self.state.borrow_mut(), Location::caller());
        let result = body(state).map_err(|refusal| self.refuse(state, name, Some(site), refusal));
        let result = result.ok();
        if self.recording.get() != Recording::Off {
            self.record(state, name, site, args(state), Some(result.to_arg(state)));
        }
        result
    }

    /// A call that creates an object, with glow's kind of result.
    #[track_caller]
    pub(crate) fn create<T: ToArg>(
        &self,
        name: &'static str,
        args: impl FnOnce(&State) -> Vec<Arg>,
        body: impl FnOnce(&mut State) -> Checked<Result<T, String>>,
    ) -> Result<T, String> {
        let failed = |reason| Explanation::new(Cause::GlError, reason).sets(OUT_OF_MEMORY);
        self.query(name, args, |state| body(state)?.map_err(failed))
            .ok_or_else(|| format!("{name} failed"))
    }

    #[cold]
    fn refuse(&self, state: &mut State, name: &str, site: Option<Site>, mut why: Box<Explanation>) {
        let error = why.error.unwrap_or(INVALID_OPERATION);
        if !state.errors.contains(&error) {
            state.errors.push(error);
        }
        why.message = format!("{} in {name}: {}", constants::name(error), why.message);
        why.place = why.place.take().or(site.map(Place::Call));
        self.explain(&constants::name(error), why);
    }

    #[cold]
    fn record(
        &self,
        state: &State,
        name: &'static str,
        site: Site,
        args: Vec<Arg>,
        result: Option<Arg>,
    ) {
        let recording = self.recording.get();
        let is_draw = name.starts_with("draw");
        let diagram = (recording == Recording::Diagrams && is_draw).then(|| snapshot::text(state));
        let snapshot = (recording == Recording::Snapshots).then(|| snapshot::json(state));
        self.calls.borrow_mut().push(Call { name, site, args, result, diagram, snapshot });
    }
}
