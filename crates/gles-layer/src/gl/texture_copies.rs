//! Copying from the canvas or a framebuffer into a texture.

use super::texture_images::{FORMATS, face_of};
use super::textures::bound;
use crate::constants::*;
use crate::context::Gl;
use crate::explain::*;
use crate::record::args::args;
use crate::state::State;
use crate::state::level::Level;
use crate::upload::{Destination, Source, Texels};

/// # Copying into textures
impl Gl {
    /// `copyTexImage2D` makes a level of the bound texture from a box of the canvas or framebuffer.
    #[doc(alias = "copyTexImage2D")]
    #[track_caller]
    #[expect(clippy::too_many_arguments, reason = "glow's signature")]
    pub fn copy_tex_image_2d(
        &self,
        target: u32,
        level: i32,
        internal_format: u32,
        x: i32,
        y: i32,
        width: i32,
        height: i32,
        border: i32,
    ) {
        let (site, format) = (Site::caller(), internal_format);
        let args = args![Constant(target), level, Constant(format), x, y, width, height, border];
        self.call("copyTexImage2D", args, |state| {
            bound(state, face_of(target)?.0)?;
            one_of(Role::InternalFormat, format, &FORMATS)?;
            if border != 0 {
                return Err(invalid_value(Problem::Border { border }));
            }
            let shape = Level { width, height, format, ty: UNSIGNED_BYTE };
            let to = Destination { target, level, corner: None, shape };
            self.check_definition(state, to, format as i32, &Texels::Zeros)?;
            let source = self.source(state, to, [x, y])?;
            self.define_level(state, site, to, format as i32, Texels::Copied(source))
        });
    }

    /// `copyTexSubImage2D` copies such a box into part of a level.
    #[doc(alias = "copyTexSubImage2D")]
    #[track_caller]
    #[expect(clippy::too_many_arguments, reason = "glow's signature")]
    pub fn copy_tex_sub_image_2d(
        &self,
        target: u32,
        level: i32,
        x_offset: i32,
        y_offset: i32,
        x: i32,
        y: i32,
        width: i32,
        height: i32,
    ) {
        let args = args![Constant(target), level, x_offset, y_offset, x, y, width, height];
        let site = Site::caller();
        self.call("copyTexSubImage2D", args, |state| {
            let (binding, face) = face_of(target)?;
            // A copy takes the format that the level has.
            let whole = bound(state, binding)?.1.levels.get(&(face, level as usize));
            let (format, ty) = whole.map_or((RGBA, UNSIGNED_BYTE), |it| (it.format, it.ty));
            let (corner, shape) = (Some([x_offset, y_offset]), Level { width, height, format, ty });
            let to = Destination { target, level, corner, shape };
            self.check_part(state, to, &Texels::Zeros)?;
            let source = self.source(state, to, [x, y])?;
            self.update_part(state, site, to, Texels::Copied(source))
        });
    }

    /// What a copy reads, if WebGL lets it.
    fn source(&self, state: &mut State, to: Destination, corner: [i32; 2]) -> Checked<Source> {
        let texture = bound(state, face_of(to.target)?.0)?.0;
        let surface = self.readable_surface(state)?;
        let attached = state.targets.bound().and_then(|object| object.color_texture());
        if to.level == 0 && attached == Some((texture, to.target)) {
            return Err(invalid_operation(TargetProblem::CopyOntoItself { texture }.into()));
        }
        if ![RGB, LUMINANCE].contains(&to.shape.format) && !surface.has_alpha() {
            let format = Constant(to.shape.format);
            return Err(invalid_operation(TargetProblem::NoAlphaToCopy { format }.into()));
        }
        Ok(Source { surface, corner, pack_alignment: state.pipeline.pack_alignment })
    }
}
