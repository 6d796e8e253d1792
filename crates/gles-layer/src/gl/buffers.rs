//! Buffer objects.

use crate::cast::type_of;
use crate::constants::*;
use crate::context::Gl;
use crate::explain::*;
use crate::record::args::args;
use crate::state::State;
use crate::state::handles::Buffer;
use crate::state::objects::BufferObject;
use gles_record::{Arg, NumberType};
use glow::HasContext;
use std::rc::Rc;

/// # Buffers
impl Gl {
    /// `createBuffer` makes a buffer with no bytes.
    #[doc(alias = "createBuffer")]
    #[track_caller]
    pub fn create_buffer(&self) -> Result<Buffer, String> {
        self.create("createBuffer", args![], |state| {
            Ok(unsafe { self.driver.create_buffer() }.map(|raw| {
                let copy = Rc::default();
                let buffer = BufferObject {
                    raw,
                    target: None,
                    size: 0,
                    usage: STATIC_DRAW,
                    copy,
                    filled_at: None,
                    rust_type: None,
                    highest_index: None,
                };
                state.buffers.add(buffer)
            }))
        })
    }

    /// `deleteBuffer` frees a buffer, and unbinds it.
    #[doc(alias = "deleteBuffer")]
    #[track_caller]
    pub fn delete_buffer(&self, buffer: Buffer) {
        self.call("deleteBuffer", args![buffer], |state| {
            if let Some(object) = state.buffers.live.remove(&buffer) {
                unsafe { self.driver.delete_buffer(object.raw) };
                state.array_buffer.take_if(|bound| *bound == buffer);
                state.element_buffer.take_if(|bound| *bound == buffer);
                for attribute in &mut state.attributes {
                    attribute.pointer.take_if(|pointer| pointer.buffer == buffer);
                }
            }
            Ok(())
        });
    }

    /// `bindBuffer` chooses the buffer that later calls on this target mean.
    #[doc(alias = "bindBuffer")]
    #[track_caller]
    pub fn bind_buffer(&self, target: u32, buffer: Option<Buffer>) {
        self.call_keeping_plan("bindBuffer", args![Constant(target), buffer], |state| {
            binding(state, target)?;
            let mut raw = None;
            if let Some(buffer) = buffer {
                let object = state.buffers.get(buffer, INVALID_OPERATION)?;
                let first = *object.target.get_or_insert(target);
                if first != target {
                    let first = Constant(first);
                    return Err(invalid_operation(Problem::OtherBufferTarget { buffer, first }));
                }
                raw = Some(object.raw);
            }
            *binding(state, target)? = buffer;
            unsafe { self.driver.bind_buffer(target, raw) };
            Ok(())
        });
    }

    /// `bufferData` replaces the bound buffer's bytes.
    #[doc(alias = "bufferData")]
    #[track_caller]
    pub fn buffer_data_u8_slice(&self, target: u32, data: &[u8], usage: u32) {
        let args = args![Constant(target), data_arg(target, data), Constant(usage)];
        let site = Site::caller();
        self.call("bufferData", args, |state| {
            self.fill_buffer(state, Some(site), target, data, usage)
        });
    }

    /// `bufferData` gives the bound buffer this many zeros.
    #[doc(alias = "bufferData")]
    #[track_caller]
    pub fn buffer_data_size(&self, target: u32, size: i32, usage: u32) {
        self.call("bufferData", args![Constant(target), size, Constant(usage)], |state| {
            // WebGL promises zeros where native OpenGL promises nothing.
            self.fill_buffer(state, None, target, &vec![0; not_negative(Role::Size, size)?], usage)
        });
    }

    /// `bufferSubData` overwrites some of the bound buffer's bytes.
    #[doc(alias = "bufferSubData")]
    #[track_caller]
    pub fn buffer_sub_data_u8_slice(&self, target: u32, offset: i32, src_data: &[u8]) {
        let args = args![Constant(target), offset, data_arg(target, src_data)];
        let site = Site::caller();
        self.call_keeping_plan("bufferSubData", args, |state| {
            if let Some(plan) = &mut state.plan {
                plan.inputs.take();
            }
            let buffer = bound(state, target)?;
            let start = not_negative(Role::Offset, offset)?;
            let (end, size) = (start + src_data.len(), buffer.size);
            if end > size {
                return Err(invalid_value(Problem::UpdatePastEnd { start, end, size }));
            }
            let copied = if Rc::strong_count(&buffer.copy) > 1 { size } else { 0 };
            Rc::make_mut(&mut buffer.copy)[start..end].copy_from_slice(src_data);
            let rust_type = type_of(src_data);
            let is_all_one_type = buffer.filled_at.is_none()
                || buffer.rust_type == rust_type
                || src_data.len() == size;
            buffer.rust_type = rust_type.filter(|_| is_all_one_type);
            (buffer.filled_at, buffer.highest_index) = (Some(site), None);
            state.capture.spend(copied);
            // SAFETY: the bytes were checked to end within the buffer.
            unsafe { self.driver.buffer_sub_data_u8_slice(target, offset, src_data) };
            Ok(())
        });
    }

    fn fill_buffer(
        &self,
        state: &mut State,
        site: Option<Site>,
        target: u32,
        data: &[u8],
        usage: u32,
    ) -> Checked {
        let buffer = bound(state, target)?;
        one_of(Role::Usage, usage, &[STATIC_DRAW, DYNAMIC_DRAW, STREAM_DRAW])?;
        unsafe { self.driver.buffer_data_u8_slice(target, data, usage) };
        let stored = self.driver_error();
        let data = if stored.is_ok() { data } else { &[] };
        (buffer.size, buffer.usage) = (data.len(), usage);
        let old = std::mem::replace(&mut buffer.copy, Rc::new(data.to_vec()));
        (buffer.filled_at, buffer.rust_type, buffer.highest_index) = (site, type_of(data), None);
        state.capture.spend(if Rc::strong_count(&old) > 1 { old.len() } else { 0 });
        stored
    }
}

fn data_arg(target: u32, data: &[u8]) -> Arg {
    Arg::data(data, if target == ARRAY_BUFFER { NumberType::Float32 } else { NumberType::Uint16 })
}

fn binding(state: &mut State, target: u32) -> Checked<&mut Option<Buffer>> {
    one_of(Role::BufferTarget, target, &[ARRAY_BUFFER, ELEMENT_ARRAY_BUFFER])?;
    Ok(if target == ARRAY_BUFFER { &mut state.array_buffer } else { &mut state.element_buffer })
}

pub(super) fn bound(state: &mut State, target: u32) -> Checked<&mut BufferObject> {
    let nothing = || invalid_operation(Problem::NoBufferBound { target: Constant(target) });
    let buffer = binding(state, target)?.ok_or_else(nothing)?;
    state.buffers.get(buffer, INVALID_OPERATION)
}
