//! The stencil test's settings.

use super::settings::{COMPARISONS, FACES};
use crate::constants::*;
use crate::context::Gl;
use crate::explain::*;
use crate::record::args::args;
use crate::state::State;
use crate::state::pipeline::Stencil;
use glow::HasContext;

const OPERATIONS: [u32; 8] = [KEEP, ZERO, REPLACE, INCR, INCR_WRAP, DECR, DECR_WRAP, INVERT];

/// # The stencil test
impl Gl {
    /// `clearStencil` sets the stencil value for later clears.
    #[doc(alias = "clearStencil")]
    #[track_caller]
    pub fn clear_stencil(&self, stencil: i32) {
        self.call_keeping_plan("clearStencil", args![stencil], |state| {
            state.pipeline.clear_stencil = stencil;
            unsafe { self.driver.clear_stencil(stencil) };
            Ok(())
        });
    }

    /// `stencilFunc` sets how `reference` must compare with a pixel's stencil value.
    #[doc(alias = "stencilFunc")]
    #[track_caller]
    pub fn stencil_func(&self, func: u32, reference: i32, mask: u32) {
        self.call("stencilFunc", args![Constant(func), reference, mask], |state| {
            self.set_stencil_func(state, FRONT_AND_BACK, func, reference, mask)
        });
    }

    /// `stencilFuncSeparate` does the same for front or back faces alone.
    #[doc(alias = "stencilFuncSeparate")]
    #[track_caller]
    pub fn stencil_func_separate(&self, face: u32, func: u32, reference: i32, mask: u32) {
        let args = args![Constant(face), Constant(func), reference, mask];
        self.call("stencilFuncSeparate", args, |state| {
            self.set_stencil_func(state, face, func, reference, mask)
        });
    }

    /// `stencilMask` says which stencil bits draws and clears may write.
    #[doc(alias = "stencilMask")]
    #[track_caller]
    pub fn stencil_mask(&self, mask: u32) {
        self.call("stencilMask", args![mask], |state| {
            self.set_stencil(state, FRONT_AND_BACK, |side| side.write_mask = mask)
        });
    }

    /// `stencilMaskSeparate` does the same for front or back faces alone.
    #[doc(alias = "stencilMaskSeparate")]
    #[track_caller]
    pub fn stencil_mask_separate(&self, face: u32, mask: u32) {
        self.call("stencilMaskSeparate", args![Constant(face), mask], |state| {
            self.set_stencil(state, face, |side| side.write_mask = mask)
        });
    }

    /// `stencilOp` says how the stencil value changes when a fragment fails either test, or passes.
    #[doc(alias = "stencilOp")]
    #[track_caller]
    pub fn stencil_op(&self, stencil_fail: u32, depth_fail: u32, pass: u32) {
        let args = args![Constant(stencil_fail), Constant(depth_fail), Constant(pass)];
        self.call("stencilOp", args, |state| {
            self.set_stencil_op(state, FRONT_AND_BACK, [stencil_fail, depth_fail, pass])
        });
    }

    /// `stencilOpSeparate` does the same for front or back faces alone.
    #[doc(alias = "stencilOpSeparate")]
    #[track_caller]
    pub fn stencil_op_separate(&self, face: u32, stencil_fail: u32, depth_fail: u32, pass: u32) {
        let args =
            args![Constant(face), Constant(stencil_fail), Constant(depth_fail), Constant(pass)];
        self.call("stencilOpSeparate", args, |state| {
            self.set_stencil_op(state, face, [stencil_fail, depth_fail, pass])
        });
    }

    fn set_stencil_func(
        &self,
        state: &mut State,
        face: u32,
        func: u32,
        reference: i32,
        mask: u32,
    ) -> Checked {
        one_of(Role::Comparison, func, &COMPARISONS)?;
        self.set_stencil(state, face, |side| {
            (side.func, side.reference, side.value_mask) = (func, reference, mask);
        })
    }

    fn set_stencil_op(&self, state: &mut State, face: u32, operations: [u32; 3]) -> Checked {
        for operation in operations {
            one_of(Role::StencilOperation, operation, &OPERATIONS)?;
        }
        self.set_stencil(state, face, |side| side.operations = operations)
    }

    fn set_stencil(&self, state: &mut State, face: u32, change: impl Fn(&mut Stencil)) -> Checked {
        one_of(Role::Face, face, &FACES)?;
        for (side, stencil) in [FRONT, BACK].into_iter().zip(&mut state.pipeline.stencil) {
            if face == side || face == FRONT_AND_BACK {
                change(stencil);
                unsafe { stencil.apply(self.driver, side) };
            }
        }
        Ok(())
    }
}

/// WebGL draws only if front and back agree in the 8 bits that count, as Direct3D needs.
pub(super) fn check_sides_agree(sides: &[Stencil; 2]) -> Checked {
    let [front, back] = sides.map(|side| {
        [side.reference.clamp(0, 0xFF) as u32, side.value_mask & 0xFF, side.write_mask & 0xFF]
    });
    if front == back {
        return Ok(());
    }
    Err(invalid_operation(TargetProblem::StencilSidesDiffer { front, back }.into()))
}
