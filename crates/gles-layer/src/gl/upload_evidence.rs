//! Uploads that WebGL accepts, though the data plainly means something else.

use super::texture_images::{padded_size, texel_bytes};
use crate::cast::type_of;
use crate::constants::*;
use crate::context::Gl;
use crate::explain::*;
use crate::state::State;
use crate::state::handles::Texture;
use crate::state::level::Level;
use crate::upload::{Destination, Texels};
use gles_record::RustNumber;

impl Gl {
    /// Comes just before an upload or a copy that has passed its checks.
    pub(super) fn begin_upload(
        &self,
        state: &mut State,
        site: Site,
        texture: Texture,
        to: Destination,
        texels: &Texels,
    ) {
        let is_copy = matches!(texels, Texels::Copied(_));
        self.texels_will_change(state, Some(texture), is_copy.then_some(site));
        let report =
            |evidence: Evidence, site| self.journal.report("", found(evidence.into()).at(site));
        let (size, set_at) = (to.shape, &mut state.set_at);
        if let (Texels::Bytes(data), Ok(taken)) = (texels, texel_bytes(size.format, size.ty)) {
            let needed = padded_size(
                size.width as usize * taken,
                size.height as usize,
                state.unpack.alignment,
            ) as usize;
            if let Some(evidence) =
                wrong_type(size, data, needed).or_else(|| wrong_size(size, data, taken, needed))
            {
                report(evidence, site);
            }
        }
        let Some(flip) = set_at.flip_y.filter(|_| state.unpack.flip_y) else { return };
        // A picture's top row comes first, as a face's does. Bytes may be in either order, so
        // their flip is a mistake only if it was set for something else.
        match texels {
            _ if to.target == TEXTURE_2D => set_at.is_flip_used = true,
            Texels::Bytes(_) if !set_at.is_flip_used => {}
            Texels::Bytes(_) | Texels::Image(_) if size.height > 1 => {
                report(Evidence::FlippedFace { texture, upload: site }, flip)
            }
            _ => {}
        }
    }
}

/// A `u32` may hold a whole texel, and a float may be packed into one. But then the data is no
/// longer than is needed; here it has a whole number for each channel.
fn wrong_type(size: Level, data: &[u8], needed: usize) -> Option<Evidence> {
    let ty = RustNumber::of(type_of(data)?)?;
    let unit = if size.ty == UNSIGNED_BYTE { 1 } else { 2 };
    let fits = |x: f64| ty.is_float || x < f64::from(1 << (8 * unit));
    let is_wrong = ty.bytes > unit
        && needed > 0
        && data.len() / ty.bytes * unit * 4 >= needed * 3
        && ty.values(data).take(4096).all(fits);
    is_wrong.then(|| {
        let first = gles_record::spelling::numbers(&ty.values(data).take(4).collect::<Vec<_>>());
        Evidence::TexelType { rust_type: ty.name, ty: Constant(size.ty), first }
    })
}

/// Data may be longer than is needed, as a buffer for several uploads is, and padded rows may come
/// to the same length. So what the upload leaves unread, or the alpha, must show that it is texels.
fn wrong_size(size: Level, data: &[u8], taken: usize, needed: usize) -> Option<Evidence> {
    let texels = size.width as usize * size.height as usize;
    let given = data.len().checked_div(texels).filter(|given| given * texels == data.len())?;
    if size.ty != UNSIGNED_BYTE || size.width < 2 || given <= taken || given > 4 {
        return None;
    }
    let is_opaque = given == 4
        && data.iter().skip(3).step_by(4).all(|&alpha| alpha == 255)
        && data.iter().any(|&byte| byte != 255);
    // Half or a third of the data may be the first of several pictures.
    let is_cut_short = !given.is_multiple_of(taken)
        && data.len() >= needed + 4
        && data[needed..].iter().any(|&byte| byte != 0);
    (is_opaque || is_cut_short).then_some(Evidence::TexelSize { size, given, taken })
}
