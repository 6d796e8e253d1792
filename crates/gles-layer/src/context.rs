//! The context, and how each of its calls is checked, recorded and reported.

use crate::capture::Probe;
use crate::constants::*;
use crate::explain::*;
use crate::record::Journal;
use crate::record::args::ToArg;
use crate::state::State;
use crate::state::limits::Limits;
use crate::state::pipeline::Pipeline;
use gles_record::Arg;
use glow::HasContext;
use std::cell::RefCell;

/// A WebGL 1 context, with glow's method names and signatures.
///
/// It has every method of WebGL 1 but those for compressed textures and context loss. Each is
/// described under its WebGL name, which the search box finds too. A method marked "Not in glow"
/// is one that `cargo xtask eject` gives to the host, or names as one that it can't carry over.
///
/// The methods are safe because each call is checked before the driver sees it. As in a browser,
/// a refused call sets the error, changes nothing and is reported, and the program goes on.
///
/// It is `Copy`, so a `move` closure captures it as JavaScript's would.
// An `unsafe` block in this crate that gives no reason of its own passes the driver only numbers
// and live objects. It needs just the current context that `Host::new` was promised.
#[derive(Clone, Copy)]
pub struct Gl {
    pub(crate) driver: &'static glow::Context,
    pub(crate) limits: &'static Limits,
    /// The cells also keep a `Gl` on its context's thread.
    pub(crate) state: &'static RefCell<State>,
    pub(crate) journal: &'static Journal,
    pub(crate) probe: &'static Probe,
}

impl Gl {
    /// A call that returns nothing. It may change what draws depend on, so it drops their plan.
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

    /// A call that returns nothing, and that programs make between draws, so it must be cheap.
    /// If `body` changes anything that [`State::plan`] was worked out from, it drops the plan.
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
            self.refuse(state, name, Some(Site::caller()), refusal);
        }
        if self.journal.is_recording() {
            self.journal.record(state, name, Site::caller(), args(state), None);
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
        let (state, site) = (&mut *self.state.borrow_mut(), Site::caller());
        let result = body(state).map_err(|refusal| self.refuse(state, name, Some(site), refusal));
        let result = result.ok();
        if self.journal.is_recording() {
            self.journal.record(state, name, site, args(state), Some(result.to_arg(state)));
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
        let failed =
            |reason| found(Problem::DriverRefused { reason: Some(reason) }).sets(OUT_OF_MEMORY);
        self.query(name, args, |state| body(state)?.map_err(failed))
            .ok_or_else(|| format!("{name} failed"))
    }

    /// Sets the error and reports it.
    #[cold]
    pub(crate) fn refuse(
        &self,
        state: &mut State,
        call: &'static str,
        site: Option<Site>,
        mut why: Box<Finding>,
    ) {
        let error = why.error.unwrap_or(INVALID_OPERATION);
        if !state.errors.contains(&error) {
            state.errors.push(error);
        }
        why.spot = why.spot.take().or(site.map(Spot::Call));
        let refusal = why.within(|why| Problem::Refused { error: Constant(error), call, why });
        self.journal.report(&name(error), refusal);
    }

    /// An error that the layer's checks couldn't foresee, such as running out of memory.
    pub(crate) fn driver_error(&self) -> Checked {
        match unsafe { self.driver.get_error() } {
            NO_ERROR => Ok(()),
            error => Err(found(Problem::DriverRefused { reason: None }).sets(error)),
        }
    }

    /// WebGL clears the drawing buffer between frames. The last picture has to stay on show, so
    /// that clear waits until the next frame first uses the drawing buffer, which is now.
    #[inline]
    pub(crate) fn begin_frame(&self, state: &mut State) {
        if !std::mem::replace(&mut state.frame.is_fresh, true) {
            let fresh = Pipeline::new(state.drawing_buffer.size);
            self.on_canvas(state, || self.clear_all(state, &fresh));
        }
    }

    /// Runs `work` with the drawing buffer bound, whatever the program has bound.
    pub(crate) fn on_canvas<T>(&self, state: &State, work: impl FnOnce() -> T) -> T {
        unsafe { self.driver.bind_framebuffer(FRAMEBUFFER, state.drawing_buffer.framebuffer) };
        let result = work();
        self.rebind_target(state);
        result
    }

    /// Gives the driver the program's framebuffer, or else the drawing buffer.
    pub(crate) fn rebind_target(&self, state: &State) {
        let raw = state.targets.bound().map(|object| object.raw);
        let raw = raw.or(state.drawing_buffer.framebuffer);
        unsafe { self.driver.bind_framebuffer(FRAMEBUFFER, raw) };
    }

    /// Clears all that the driver has bound, with these settings in place of the program's.
    pub(crate) fn clear_all(&self, state: &State, settings: &Pipeline) {
        unsafe {
            settings.apply(self.driver);
            self.driver.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT | STENCIL_BUFFER_BIT);
            state.pipeline.apply(self.driver);
        }
    }
}
