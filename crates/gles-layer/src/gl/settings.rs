//! Calls that set how fragments are placed, tested and blended.

use crate::constants::*;
use crate::context::Gl;
use crate::explain::*;
use crate::record::args::args;
use crate::state::State;
use crate::state::passes::ViewportUse;
use crate::state::pipeline::CAPABILITIES;
use glow::HasContext;

/// The last is for the source only.
const FACTORS: [u32; 15] = [
    ZERO,
    ONE,
    SRC_COLOR,
    ONE_MINUS_SRC_COLOR,
    DST_COLOR,
    ONE_MINUS_DST_COLOR,
    SRC_ALPHA,
    ONE_MINUS_SRC_ALPHA,
    DST_ALPHA,
    ONE_MINUS_DST_ALPHA,
    CONSTANT_COLOR,
    ONE_MINUS_CONSTANT_COLOR,
    CONSTANT_ALPHA,
    ONE_MINUS_CONSTANT_ALPHA,
    SRC_ALPHA_SATURATE,
];
pub(super) const COMPARISONS: [u32; 8] =
    [NEVER, LESS, EQUAL, LEQUAL, GREATER, NOTEQUAL, GEQUAL, ALWAYS];
pub(super) const FACES: [u32; 3] = [FRONT, BACK, FRONT_AND_BACK];
const EQUATIONS: [u32; 3] = [FUNC_ADD, FUNC_SUBTRACT, FUNC_REVERSE_SUBTRACT];

/// A call that passes `$check`, stores `$value` in the pipeline and goes on to the driver as it is.
/// Its line is kept in the field `$set_at`, if one is named.
macro_rules! settings {
    ($($(#[$doc:meta])* $webgl:literal $method:ident($($arg:ident: $ty:ty $(as $wrap:ident)?),*)
        $(if $check:expr,)? => $field:ident = $value:expr $(, $set_at:ident)?;)*) => {$(
        $(#[$doc])*
        #[track_caller]
        pub fn $method(&self, $($arg: $ty),*) {
            $(let $set_at = Some(Site::caller());)?
            self.call_keeping_plan($webgl, args![$($($wrap)?($arg)),*], |state| {
                $($check?;)?
                state.pipeline.$field = $value;
                $(state.set_at.$set_at = $set_at;)?
                unsafe { self.driver.$method($($arg),*) };
                Ok(())
            });
        }
    )*};
}

/// # Placing, testing and blending fragments
impl Gl {
    settings! {
        /// `scissor` chooses the box that draws and clears keep to, while SCISSOR_TEST is on.
        "scissor" scissor(x: i32, y: i32, width: i32, height: i32)
            if not_negative(Role::Size, width.min(height)), => scissor = [x, y, width, height];
        /// `clearColor` sets the colour for later clears.
        #[doc(alias = "clearColor")]
        "clearColor" clear_color(red: f32, green: f32, blue: f32, alpha: f32)
            => clear_color = [red, green, blue, alpha];
        /// `colorMask` says which channels draws and clears may write.
        #[doc(alias = "colorMask")]
        "colorMask" color_mask(red: bool, green: bool, blue: bool, alpha: bool)
            => color_mask = [red, green, blue, alpha], color_mask;
        /// `depthMask` says whether draws and clears may write depth.
        #[doc(alias = "depthMask")]
        "depthMask" depth_mask(value: bool) => depth_mask = value, depth_mask;
        /// `depthFunc` sets the comparison that a fragment's depth must pass.
        #[doc(alias = "depthFunc")]
        "depthFunc" depth_func(func: u32 as Constant)
            if one_of(Role::Comparison, func, &COMPARISONS), => depth_func = func;
        /// `blendColor` sets the colour of the CONSTANT factors.
        #[doc(alias = "blendColor")]
        "blendColor" blend_color(red: f32, green: f32, blue: f32, alpha: f32)
            => blend_color = [red, green, blue, alpha];
        /// `blendEquation` says whether the two weighted colours are added or subtracted.
        #[doc(alias = "blendEquation")]
        "blendEquation" blend_equation(mode: u32 as Constant)
            if one_of(Role::Equation, mode, &EQUATIONS), => blend_equation = [mode; 2];
        /// `blendEquationSeparate` does the same for colour and for alpha apart.
        #[doc(alias = "blendEquationSeparate")]
        "blendEquationSeparate" blend_equation_separate(rgb: u32 as Constant, alpha: u32 as Constant)
            if one_of(Role::Equation, rgb, &EQUATIONS).and(one_of(Role::Equation, alpha, &EQUATIONS)),
            => blend_equation = [rgb, alpha];
        /// `cullFace` chooses which faces are dropped, while CULL_FACE is on.
        #[doc(alias = "cullFace")]
        "cullFace" cull_face(value: u32 as Constant)
            if one_of(Role::Face, value, &FACES), => cull_face = value;
        /// `frontFace` says which winding faces the front.
        #[doc(alias = "frontFace")]
        "frontFace" front_face(value: u32 as Constant)
            if one_of(Role::Winding, value, &[CW, CCW]), => front_face = value;
        /// `polygonOffset` shifts triangles' depth, while POLYGON_OFFSET_FILL is on.
        #[doc(alias = "polygonOffset")]
        "polygonOffset" polygon_offset(factor: f32, units: f32)
            => polygon_offset = [factor, units];
    }

    // OpenGL 3.3 has these two only for f64. glow's names without a suffix pick what the driver has.
    /// `clearDepth` sets the depth for later clears.
    #[doc(alias = "clearDepth")]
    #[track_caller]
    pub fn clear_depth_f32(&self, depth: f32) {
        self.call_keeping_plan("clearDepth", args![depth], |state| {
            state.pipeline.clear_depth = depth;
            unsafe { self.driver.clear_depth(depth.into()) };
            Ok(())
        });
    }

    /// `depthRange` sets the depths that a z of -1 and of 1 become.
    #[doc(alias = "depthRange")]
    #[track_caller]
    pub fn depth_range_f32(&self, near: f32, far: f32) {
        self.call_keeping_plan("depthRange", args![near, far], |state| {
            check_depth_range(near, far)?;
            state.pipeline.depth_range = [near, far];
            unsafe { self.driver.depth_range(near.into(), far.into()) };
            Ok(())
        });
    }

    /// `viewport` chooses the box of pixels that -1 to 1 covers.
    #[track_caller]
    pub fn viewport(&self, x: i32, y: i32, width: i32, height: i32) {
        let set_at = Some(Site::caller());
        self.call_keeping_plan("viewport", args![x, y, width, height], |state| {
            not_negative(Role::Size, width.min(height))?;
            state.pipeline.viewport = [x, y, width, height];
            let over_picture_of = state.frame.last_draw.map(|_| state.passes.frame);
            state.passes.viewport = ViewportUse { set_at, over_picture_of, ..Default::default() };
            // Only a program with framebuffers can use one surface's viewport on another.
            if !state.targets.framebuffers.live.is_empty() {
                state.plan = None;
            }
            unsafe { self.driver.viewport(x, y, width, height) };
            Ok(())
        });
    }

    /// `enable` turns on a stage such as BLEND or DEPTH_TEST.
    #[track_caller]
    pub fn enable(&self, parameter: u32) {
        let site = Site::caller();
        self.call("enable", args![Constant(parameter)], |state| {
            check_capability(parameter)?;
            if !state.pipeline.is_enabled(parameter) {
                state.pipeline.enabled.push(parameter);
            }
            state.has_used_depth |= parameter == DEPTH_TEST;
            state.has_used_stencil |= parameter == STENCIL_TEST;
            if parameter == BLEND {
                (state.has_blended, state.idle_blend_func) = (true, None);
                state.set_at.blend = Some(site);
            }
            unsafe { self.driver.enable(parameter) };
            Ok(())
        });
    }

    /// `disable` turns a stage off.
    #[track_caller]
    pub fn disable(&self, parameter: u32) {
        self.call("disable", args![Constant(parameter)], |state| {
            check_capability(parameter)?;
            state.pipeline.enabled.retain(|enabled| *enabled != parameter);
            unsafe { self.driver.disable(parameter) };
            Ok(())
        });
    }

    /// `isEnabled` says whether a stage is on.
    #[doc(alias = "isEnabled")]
    #[track_caller]
    pub fn is_enabled(&self, parameter: u32) -> bool {
        let enabled = self.query("isEnabled", args![Constant(parameter)], |state| {
            check_capability(parameter)?;
            Ok(state.pipeline.is_enabled(parameter))
        });
        enabled.unwrap_or_default()
    }

    /// `blendFunc` sets the weights of the new colour and of the one already there.
    #[doc(alias = "blendFunc")]
    #[track_caller]
    pub fn blend_func(&self, src: u32, dst: u32) {
        let site = Site::caller();
        self.call_keeping_plan("blendFunc", args![Constant(src), Constant(dst)], |state| {
            store_factors(state, site, [src, dst, src, dst])?;
            unsafe { self.driver.blend_func(src, dst) };
            Ok(())
        });
    }

    /// `blendFuncSeparate` does the same for colour and for alpha apart.
    #[doc(alias = "blendFuncSeparate")]
    #[track_caller]
    pub fn blend_func_separate(&self, src_rgb: u32, dst_rgb: u32, src_alpha: u32, dst_alpha: u32) {
        let site = Site::caller();
        let args =
            args![Constant(src_rgb), Constant(dst_rgb), Constant(src_alpha), Constant(dst_alpha)];
        self.call_keeping_plan("blendFuncSeparate", args, |state| {
            store_factors(state, site, [src_rgb, dst_rgb, src_alpha, dst_alpha])?;
            unsafe { self.driver.blend_func_separate(src_rgb, dst_rgb, src_alpha, dst_alpha) };
            Ok(())
        });
    }

    /// `lineWidth` asks for wider lines, which stay one pixel wide, as they do in browsers.
    #[doc(alias = "lineWidth")]
    #[track_caller]
    pub fn line_width(&self, width: f32) {
        self.call_keeping_plan("lineWidth", args![width], |state| {
            if width.is_nan() || width <= 0.0 {
                return Err(invalid_value(Problem::LineWidth));
            }
            state.wishes.line_width = width;
            Ok(())
        });
    }

    /// `sampleCoverage` sets a share of each pixel's samples, which does nothing without
    /// antialiasing.
    #[doc(alias = "sampleCoverage")]
    #[track_caller]
    pub fn sample_coverage(&self, value: f32, invert: bool) {
        self.call_keeping_plan("sampleCoverage", args![value, invert], |state| {
            state.wishes.coverage = (value, invert);
            Ok(())
        });
    }
}

fn check_capability(capability: u32) -> Checked {
    if let TEXTURE_2D | TEXTURE_CUBE_MAP = capability {
        return Err(invalid_enum(Problem::TexturesNeedNoEnabling { value: Constant(capability) }));
    }
    one_of(Role::Capability, capability, &CAPABILITIES)
}

fn check_depth_range(near: f32, far: f32) -> Checked {
    if near > far { Err(invalid_operation(Problem::NearBeyondFar)) } else { Ok(()) }
}

fn store_factors(state: &mut State, site: Site, factors: [u32; 4]) -> Checked {
    for pair in factors.chunks(2) {
        one_of(Role::SourceFactor, pair[0], &FACTORS)?;
        one_of(Role::DestinationFactor, pair[1], &FACTORS[..FACTORS.len() - 1])?;
    }
    let uses = |pair: [u32; 2]| factors[..2].iter().any(|factor| pair.contains(factor));
    if uses([CONSTANT_COLOR, ONE_MINUS_CONSTANT_COLOR])
        && uses([CONSTANT_ALPHA, ONE_MINUS_CONSTANT_ALPHA])
    {
        return Err(invalid_operation(Problem::BothBlendConstants));
    }
    state.pipeline.blend_func = factors;
    (state.set_at.blend_func, state.default_blend) = (Some(site), None);
    let is_default = factors == [ONE, ZERO, ONE, ZERO];
    state.idle_blend_func = (!state.has_blended && !is_default).then_some(site);
    Ok(())
}
