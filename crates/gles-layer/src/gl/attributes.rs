//! Vertex attributes: where each one finds its values.

use crate::constants::*;
use crate::context::Gl;
use crate::explain::*;
use crate::record::args::{AttributeIndex, args};
use crate::state::{AttributeState, Layout, Pointer, State, type_bytes};
use gles_record::Arg;
use glow::HasContext;

const MAX_STRIDE: i32 = 255;

/// # Attributes
impl Gl {
    /// `vertexAttribPointer` ties an attribute to the bound buffer, and says which bytes it reads.
    #[doc(alias = "vertexAttribPointer")]
    #[track_caller]
    pub fn vertex_attrib_pointer_f32(
        &self,
        index: u32,
        size: i32,
        data_type: u32,
        normalized: bool,
        stride: i32,
        offset: i32,
    ) {
        let site = Site::caller();
        let args =
            args![AttributeIndex(index), size, Constant(data_type), normalized, stride, offset];
        self.call("vertexAttribPointer", args, |state| {
            let buffer = state.array_buffer;
            let attribute = attribute(state, index)?;
            if not_negative(Role::Offset, offset)? != 0 && buffer.is_none() {
                return Err(invalid_operation(Problem::NoBufferBound {
                    target: Constant(ARRAY_BUFFER),
                }));
            }
            check_layout(size, data_type, stride, offset)?;
            attribute.layout = Layout { size, ty: data_type, normalized, stride, offset };
            attribute.pointer = buffer.map(|buffer| {
                let (stride, offset) = (stride as usize, offset as usize);
                Pointer { buffer, size, ty: data_type, normalized, stride, offset, site }
            });
            // Without a buffer, native OpenGL would take the offset for an address.
            if buffer.is_some() {
                let driver = self.driver;
                // SAFETY: each draw checks that the buffer holds all that this layout reads.
                unsafe {
                    driver.vertex_attrib_pointer_f32(
                        index, size, data_type, normalized, stride, offset,
                    );
                }
            }
            Ok(())
        });
    }

    /// `enableVertexAttribArray` makes an attribute read its buffer.
    #[doc(alias = "enableVertexAttribArray")]
    #[track_caller]
    pub fn enable_vertex_attrib_array(&self, index: u32) {
        self.call("enableVertexAttribArray", args![AttributeIndex(index)], |state| {
            attribute(state, index)?.enabled = true;
            unsafe { self.driver.enable_vertex_attrib_array(index) };
            Ok(())
        });
    }

    /// `disableVertexAttribArray` makes an attribute take its constant value.
    #[doc(alias = "disableVertexAttribArray")]
    #[track_caller]
    pub fn disable_vertex_attrib_array(&self, index: u32) {
        self.call("disableVertexAttribArray", args![AttributeIndex(index)], |state| {
            attribute(state, index)?.enabled = false;
            unsafe { self.driver.disable_vertex_attrib_array(index) };
            Ok(())
        });
    }

    /// `vertexAttrib1f` gives every vertex (x, 0, 0, 1), while the attribute is disabled.
    #[doc(alias = "vertexAttrib1f")]
    #[track_caller]
    pub fn vertex_attrib_1_f32(&self, index: u32, x: f32) {
        let args = args![AttributeIndex(index), x];
        self.set_constant("vertexAttrib1f", args, index, &[x], 1);
    }

    /// `vertexAttrib2f` gives every vertex (x, y, 0, 1), while the attribute is disabled.
    #[doc(alias = "vertexAttrib2f")]
    #[track_caller]
    pub fn vertex_attrib_2_f32(&self, index: u32, x: f32, y: f32) {
        let args = args![AttributeIndex(index), x, y];
        self.set_constant("vertexAttrib2f", args, index, &[x, y], 2);
    }

    /// `vertexAttrib3f` gives every vertex (x, y, z, 1), while the attribute is disabled.
    #[doc(alias = "vertexAttrib3f")]
    #[track_caller]
    pub fn vertex_attrib_3_f32(&self, index: u32, x: f32, y: f32, z: f32) {
        let args = args![AttributeIndex(index), x, y, z];
        self.set_constant("vertexAttrib3f", args, index, &[x, y, z], 3);
    }

    /// `vertexAttrib4f` gives every vertex (x, y, z, w), while the attribute is disabled.
    #[doc(alias = "vertexAttrib4f")]
    #[track_caller]
    pub fn vertex_attrib_4_f32(&self, index: u32, x: f32, y: f32, z: f32, w: f32) {
        let args = args![AttributeIndex(index), x, y, z, w];
        self.set_constant("vertexAttrib4f", args, index, &[x, y, z, w], 4);
    }

    /// `vertexAttrib1fv` does the same from the start of a slice.
    #[doc(alias = "vertexAttrib1fv")]
    #[track_caller]
    pub fn vertex_attrib_1_f32_slice(&self, index: u32, v: &[f32]) {
        self.set_constant("vertexAttrib1fv", args![AttributeIndex(index), v], index, v, 1);
    }

    /// `vertexAttrib2fv` does the same from the start of a slice.
    #[doc(alias = "vertexAttrib2fv")]
    #[track_caller]
    pub fn vertex_attrib_2_f32_slice(&self, index: u32, v: &[f32]) {
        self.set_constant("vertexAttrib2fv", args![AttributeIndex(index), v], index, v, 2);
    }

    /// `vertexAttrib3fv` does the same from the start of a slice.
    #[doc(alias = "vertexAttrib3fv")]
    #[track_caller]
    pub fn vertex_attrib_3_f32_slice(&self, index: u32, v: &[f32]) {
        self.set_constant("vertexAttrib3fv", args![AttributeIndex(index), v], index, v, 3);
    }

    /// `vertexAttrib4fv` does the same from the start of a slice.
    #[doc(alias = "vertexAttrib4fv")]
    #[track_caller]
    pub fn vertex_attrib_4_f32_slice(&self, index: u32, v: &[f32]) {
        self.set_constant("vertexAttrib4fv", args![AttributeIndex(index), v], index, v, 4);
    }

    /// Takes the first `needed` numbers, and the rest from (0, 0, 0, 1).
    #[track_caller]
    fn set_constant(
        &self,
        name: &'static str,
        args: impl FnOnce(&State) -> Vec<Arg>,
        index: u32,
        numbers: &[f32],
        needed: usize,
    ) {
        self.call(name, args, |state| {
            let too_few = || invalid_value(Problem::TooFewNumbers { needed, given: numbers.len() });
            let mut value = [0.0, 0.0, 0.0, 1.0];
            value[..needed].copy_from_slice(numbers.get(..needed).ok_or_else(too_few)?);
            let [x, y, z, w] = value;
            attribute(state, index)?.constant = Some([x, y, z, w]);
            unsafe { self.driver.vertex_attrib_4_f32(index, x, y, z, w) };
            Ok(())
        });
    }
}

pub(super) fn attribute(state: &mut State, index: u32) -> Checked<&mut AttributeState> {
    let last = state.attributes.len() - 1;
    let attribute = state.attributes.get_mut(index as usize);
    attribute.ok_or_else(|| invalid_value(Problem::NoSuchAttribute { index, last }))
}

fn check_layout(size: i32, ty: u32, stride: i32, offset: i32) -> Checked {
    one_of(Role::AttributeType, ty, &[FLOAT, BYTE, UNSIGNED_BYTE, SHORT, UNSIGNED_SHORT])?;
    if !(1..=4).contains(&size) {
        return Err(invalid_value(Problem::AttributeSize { size }));
    }
    if !(0..=MAX_STRIDE).contains(&stride) {
        return Err(invalid_value(Problem::Stride { stride, most: MAX_STRIDE }));
    }
    let (unit, ty) = (type_bytes(ty) as i32, Constant(ty));
    for (argument, bytes) in [("stride", stride), ("offset", offset)] {
        if bytes % unit != 0 {
            return Err(invalid_operation(Problem::MisalignedPointer {
                argument,
                bytes,
                ty,
                unit,
            }));
        }
    }
    Ok(())
}
