//! Asking the context about itself, and for its extensions.

use crate::constants::*;
use crate::context::Gl;
use crate::explain::*;
use crate::record::args::{ToArg, args};
use crate::state::State;
use crate::state::extensions::{DERIVATIVES, UINT_INDICES};
use gles_record::Arg;
use std::collections::HashSet;
use std::sync::LazyLock;

/// What the canvas has. It is the same for every program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ContextAttributes {
    /// False: the canvas is opaque.
    pub alpha: bool,
    /// True.
    pub depth: bool,
    /// True.
    pub stencil: bool,
    /// False: edges aren't smoothed.
    pub antialias: bool,
    /// True, though it makes no difference to an opaque canvas.
    pub premultiplied_alpha: bool,
    /// False: each frame starts with a cleared canvas.
    pub preserve_drawing_buffer: bool,
}

impl ToArg for ContextAttributes {
    fn to_arg(&self, _: &State) -> Arg {
        Arg::Ints([self.alpha, self.depth, self.stencil, self.antialias].map(i32::from).into())
    }
}

/// # The context and its extensions
impl Gl {
    /// `drawingBufferWidth` gives the canvas's width in pixels. Not in glow.
    #[doc(alias = "drawingBufferWidth")]
    pub fn drawing_buffer_width(&self) -> i32 {
        self.state.borrow().drawing_buffer.size[0]
    }

    /// `drawingBufferHeight` gives the canvas's height in pixels. Not in glow.
    #[doc(alias = "drawingBufferHeight")]
    pub fn drawing_buffer_height(&self) -> i32 {
        self.state.borrow().drawing_buffer.size[1]
    }

    /// `getContextAttributes` says which buffers the canvas has. Not in glow.
    #[doc(alias = "getContextAttributes")]
    #[track_caller]
    pub fn get_context_attributes(&self) -> ContextAttributes {
        let attributes = ContextAttributes {
            alpha: false,
            depth: true,
            stencil: true,
            antialias: false,
            premultiplied_alpha: true,
            preserve_drawing_buffer: false,
        };
        self.query("getContextAttributes", args![], |_| Ok(attributes));
        attributes
    }

    /// `getError` gives and forgets the oldest error, or NO_ERROR.
    #[doc(alias = "getError")]
    #[track_caller]
    pub fn get_error(&self) -> u32 {
        let error = self.query("getError", args![], |state| {
            Ok(if state.errors.is_empty() { NO_ERROR } else { state.errors.remove(0) })
        });
        error.unwrap_or(NO_ERROR)
    }

    /// `getSupportedExtensions` lists the two extensions that can be enabled.
    #[doc(alias = "getSupportedExtensions")]
    #[track_caller]
    pub fn supported_extensions(&self) -> &'static HashSet<String> {
        static NAMES: LazyLock<HashSet<String>> =
            LazyLock::new(|| [UINT_INDICES, DERIVATIVES].map(String::from).into());
        self.query("getSupportedExtensions", args![], |_| {
            Ok(format!("{UINT_INDICES} {DERIVATIVES}"))
        });
        &NAMES
    }

    /// `getExtension` enables an extension, and says whether there is one of that name. Not in
    /// glow.
    #[doc(alias = "getExtension")]
    #[track_caller]
    pub fn get_extension(&self, name: &str) -> bool {
        self.query("getExtension", args![name], |state| Ok(state.extensions.enable(name)))
            == Some(true)
    }

    /// `hint` states a wish for speed or quality, which changes no picture here.
    #[track_caller]
    pub fn hint(&self, target: u32, mode: u32) {
        self.call_keeping_plan("hint", args![Constant(target), Constant(mode)], |state| {
            let hint = if target == FRAGMENT_SHADER_DERIVATIVE_HINT {
                state.extensions.check_derivatives()?;
                &mut state.wishes.derivative_hint
            } else {
                one_of(Role::Target, target, &[GENERATE_MIPMAP_HINT])?;
                &mut state.wishes.mipmap_hint
            };
            one_of(Role::Hint, mode, &[DONT_CARE, FASTEST, NICEST])?;
            *hint = mode;
            Ok(())
        });
    }
}
