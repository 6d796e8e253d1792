//! Buffer objects.

use crate::Context;
use crate::constants::{self, *};
use crate::explanation::*;
use crate::objects::{Buffer, BufferObject};
use crate::record::{Arg, Enum, args};
use crate::state::State;
use glow::HasContext;

/// How much of a vertex buffer is kept for diagrams.
const VERTEX_BYTES_KEPT: usize = 256;

impl Context {
    #[track_caller]
    pub fn create_buffer(&self) -> Result<Buffer, String> {
        self.create("createBuffer", args![], |state| {
            Ok(unsafe { self.driver.create_buffer() }.map(|raw| {
                let copy = Vec::new();
                let buffer = BufferObject { raw, target: None, size: 0, copy, highest_index: None };
                state.buffers.add(buffer)
            }))
        })
    }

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

    #[track_caller]
    pub fn bind_buffer(&self, target: u32, buffer: Option<Buffer>) {
        self.call_keeping_plan("bindBuffer", args![Enum(target), buffer], |state| {
            binding(state, target)?;
            let mut raw = None;
            if let Some(buffer) = buffer {
                let object = state.buffers.get(buffer, INVALID_OPERATION)?;
                let first = *object.target.get_or_insert(target);
                if first != target {
                    let message = format!("{buffer} belongs to {}", constants::name(first));
                    return Err(invalid_operation(Cause::GlError, message)
                        .help("vertices and indices each need a buffer of their own"));
                }
                raw = Some(object.raw);
            }
            *binding(state, target)? = buffer;
            unsafe { self.driver.bind_buffer(target, raw) };
            Ok(())
        });
    }

    #[track_caller]
    pub fn buffer_data_u8_slice(&self, target: u32, data: &[u8], usage: u32) {
        let args = args![Enum(target), data_arg(target, data), Enum(usage)];
        self.call("bufferData", args, |state| self.fill_buffer(state, target, data, usage));
    }

    #[track_caller]
    pub fn buffer_data_size(&self, target: u32, size: i32, usage: u32) {
        self.call("bufferData", args![Enum(target), size, Enum(usage)], |state| {
            // WebGL promises zeros where native OpenGL promises nothing.
            self.fill_buffer(state, target, &vec![0; not_negative("size", size)?], usage)
        });
    }

    #[track_caller]
    pub fn buffer_sub_data_u8_slice(&self, target: u32, offset: i32, src_data: &[u8]) {
        let args = args![Enum(target), offset, data_arg(target, src_data)];
        self.call_keeping_plan("bufferSubData", args, |state| {
            let buffer = bound(state, target)?;
            let start = not_negative("offset", offset)?;
            let (end, size) = (start + src_data.len(), buffer.size);
            if end > size {
                let message = format!("bytes {start}..{end} don't fit in a buffer of {size}");
                return Err(Explanation::new(Cause::PastBufferEnd, message)
                    .sets(INVALID_VALUE)
                    .help("only buffer_data_u8_slice can make a buffer larger"));
            }
            let kept = start.min(buffer.copy.len())..end.min(buffer.copy.len());
            buffer.copy[kept.clone()].copy_from_slice(&src_data[..kept.len()]);
            buffer.highest_index = None;
            unsafe { self.driver.buffer_sub_data_u8_slice(target, offset, src_data) };
            Ok(())
        });
    }

    fn fill_buffer(&self, state: &mut State, target: u32, data: &[u8], usage: u32) -> Checked {
        let buffer = bound(state, target)?;
        one_of("usage", usage, &[STATIC_DRAW, DYNAMIC_DRAW, STREAM_DRAW])?;
        unsafe { self.driver.buffer_data_u8_slice(target, data, usage) };
        let stored = self.driver_error();
        let data = if stored.is_ok() { data } else { &[] };
        let kept = if target == ARRAY_BUFFER { VERTEX_BYTES_KEPT } else { usize::MAX };
        buffer.size = data.len();
        buffer.copy = data[..kept.min(data.len())].to_vec();
        buffer.highest_index = None;
        stored
    }
}

fn data_arg(target: u32, data: &[u8]) -> Arg {
    Arg::bytes(data, if target == ARRAY_BUFFER { FLOAT } else { UNSIGNED_SHORT })
}

fn binding(state: &mut State, target: u32) -> Checked<&mut Option<Buffer>> {
    one_of("buffer target", target, &[ARRAY_BUFFER, ELEMENT_ARRAY_BUFFER])?;
    Ok(if target == ARRAY_BUFFER { &mut state.array_buffer } else { &mut state.element_buffer })
}

pub(super) fn bound(state: &mut State, target: u32) -> Checked<&mut BufferObject> {
    let buffer = binding(state, target)?.ok_or_else(|| nothing_bound(target))?;
    state.buffers.get(buffer, INVALID_OPERATION)
}

pub(super) fn nothing_bound(target: u32) -> Box<Explanation> {
    let target = constants::name(target);
    invalid_operation(Cause::NoBuffer, format!("no buffer is bound to {target}"))
        .help(format!("before this call, add\ngl.bind_buffer({target}, Some(buffer));"))
}
