//! Vertex attributes: where each one finds its values.

use super::buffers::nothing_bound;
use crate::Context;
use crate::constants::{self, *};
use crate::explanation::*;
use crate::record::{Arg, AttributeIndex, Enum, args};
use crate::state::{AttributeState, Pointer, State, type_bytes};
use glow::HasContext;

const MAX_STRIDE: i32 = 255;

impl Context {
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
        let site = std::panic::Location::caller();
        let args = args![AttributeIndex(index), size, Enum(data_type), normalized, stride, offset];
        self.call("vertexAttribPointer", args, |state| {
            let buffer = state.array_buffer;
            let attribute = attribute(state, index)?;
            if not_negative("offset", offset)? != 0 && buffer.is_none() {
                return Err(nothing_bound(ARRAY_BUFFER));
            }
            check_layout(size, data_type, stride, offset)?;
            attribute.pointer = buffer.map(|buffer| {
                let (stride, offset) = (stride as usize, offset as usize);
                Pointer { buffer, size, ty: data_type, normalized, stride, offset, site }
            });
            // Without a buffer, native OpenGL would take the offset for an address.
            if buffer.is_some() {
                let driver = &self.driver;
                unsafe {
                    driver.vertex_attrib_pointer_f32(
                        index, size, data_type, normalized, stride, offset,
                    );
                }
            }
            Ok(())
        });
    }

    #[track_caller]
    pub fn enable_vertex_attrib_array(&self, index: u32) {
        self.call("enableVertexAttribArray", args![AttributeIndex(index)], |state| {
            attribute(state, index)?.enabled = true;
            unsafe { self.driver.enable_vertex_attrib_array(index) };
            Ok(())
        });
    }

    #[track_caller]
    pub fn disable_vertex_attrib_array(&self, index: u32) {
        self.call("disableVertexAttribArray", args![AttributeIndex(index)], |state| {
            attribute(state, index)?.enabled = false;
            unsafe { self.driver.disable_vertex_attrib_array(index) };
            Ok(())
        });
    }

    #[track_caller]
    pub fn vertex_attrib_1_f32(&self, index: u32, x: f32) {
        let args = args![AttributeIndex(index), x];
        self.set_constant("vertexAttrib1f", args, index, [x, 0.0, 0.0, 1.0]);
    }

    #[track_caller]
    pub fn vertex_attrib_2_f32(&self, index: u32, x: f32, y: f32) {
        let args = args![AttributeIndex(index), x, y];
        self.set_constant("vertexAttrib2f", args, index, [x, y, 0.0, 1.0]);
    }

    #[track_caller]
    pub fn vertex_attrib_3_f32(&self, index: u32, x: f32, y: f32, z: f32) {
        let args = args![AttributeIndex(index), x, y, z];
        self.set_constant("vertexAttrib3f", args, index, [x, y, z, 1.0]);
    }

    #[track_caller]
    pub fn vertex_attrib_4_f32(&self, index: u32, x: f32, y: f32, z: f32, w: f32) {
        let args = args![AttributeIndex(index), x, y, z, w];
        self.set_constant("vertexAttrib4f", args, index, [x, y, z, w]);
    }

    #[track_caller]
    fn set_constant(
        &self,
        name: &'static str,
        args: impl FnOnce(&State) -> Vec<Arg>,
        index: u32,
        [x, y, z, w]: [f32; 4],
    ) {
        self.call(name, args, |state| {
            attribute(state, index)?.constant = Some([x, y, z, w]);
            unsafe { self.driver.vertex_attrib_4_f32(index, x, y, z, w) };
            Ok(())
        });
    }
}

pub(super) fn attribute(state: &mut State, index: u32) -> Checked<&mut AttributeState> {
    let count = state.attributes.len();
    state.attributes.get_mut(index as usize).ok_or_else(|| {
        invalid_value(format!("there is no attribute {index}; they run from 0 to {}", count - 1))
            .help("take the index from gl.get_attrib_location")
    })
}

fn check_layout(size: i32, ty: u32, stride: i32, offset: i32) -> Checked {
    one_of("attribute type", ty, &[FLOAT, BYTE, UNSIGNED_BYTE, SHORT, UNSIGNED_SHORT])?;
    if !(1..=4).contains(&size) {
        return Err(invalid_value(format!("the size is {size}"))
            .help("the size counts one vertex's numbers for this attribute, from 1 to 4"));
    }
    if !(0..=MAX_STRIDE).contains(&stride) {
        return Err(invalid_value(format!("the stride is {stride}"))
            .help(format!("the stride is one vertex's bytes, from 0 to {MAX_STRIDE}")));
    }
    let unit = type_bytes(ty) as i32;
    for (what, bytes) in [("stride", stride), ("offset", offset)] {
        if bytes % unit != 0 {
            let ty = constants::name(ty);
            let message = format!("the {what}, {bytes}, is not a multiple of {ty}'s {unit} bytes");
            return Err(invalid_operation(Cause::Misaligned, message).help(format!(
                "the {what} counts bytes, not numbers; for {bytes} numbers, pass {unit} * {bytes}"
            )));
        }
    }
    Ok(())
}
