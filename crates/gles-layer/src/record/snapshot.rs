//! The layer's state, as the record holds it.

use crate::constants::*;
use crate::state::handles::Texture;
use crate::state::objects::TextureObject;
use crate::state::{self, completeness};
use gles_record::*;

pub(super) fn snapshot(state: &state::State) -> State {
    let buffers = state.buffers.live.iter().map(|(handle, buffer)| BufferState {
        name: handle.to_string(),
        target: buffer.target.map(name),
        size: buffer.size,
        floats: as_floats(&buffer.copy).filter(|_| buffer.target == Some(ARRAY_BUFFER)),
    });
    let attributes = state.linked().into_iter().flat_map(|linked| &linked.attributes).map(|a| {
        let current = &state.attributes[a.locations.start as usize];
        let pointer = current.pointer.map(|pointer| PointerState {
            buffer: pointer.buffer.to_string(),
            size: pointer.size as usize,
            ty: name(pointer.ty),
            stride: pointer.stride,
            offset: pointer.offset,
            width: pointer.width(),
            step: pointer.step(),
            vertices: pointer.vertices(state.buffers.live[&pointer.buffer].size),
        });
        let constant = current.constant.unwrap_or([0.0, 0.0, 0.0, 1.0]).map(Real);
        AttributeState { name: a.name.clone(), enabled: current.enabled, pointer, constant }
    });
    let units = state.units.iter().enumerate().filter(|(_, unit)| unit.0 != [None; 2]);
    let units = units.map(|(unit, bound)| {
        let [flat, cube] = bound.0.map(|texture| texture.map(|texture| texture.to_string()));
        UnitState { unit, flat, cube }
    });
    let samplers = state.samplers().map(|(sampler, unit, target)| SamplerState {
        name: sampler.name.clone(),
        unit,
        target: name(target),
        texture: state.texture_on(unit, target).map(|(handle, _)| handle.to_string()),
        set: sampler.set_at.is_some(),
    });
    let pipeline = &state.pipeline;
    let enabled = pipeline.enabled.iter().filter(|&&capability| capability != DITHER);
    State {
        program: state.program.map(|program| program.to_string()),
        array_buffer: state.array_buffer.map(|buffer| buffer.to_string()),
        element_buffer: state.element_buffer.map(|buffer| buffer.to_string()),
        buffers: buffers.collect(),
        attributes: attributes.collect(),
        textures: state.textures.live.iter().map(|(&handle, t)| texture(handle, t)).collect(),
        active_unit: state.active_unit,
        units: units.collect(),
        samplers: samplers.collect(),
        flip_y: state.unpack.flip_y,
        enabled: enabled.map(|&capability| name(capability)).collect(),
        depth: pipeline
            .is_enabled(DEPTH_TEST)
            .then(|| DepthState { func: name(pipeline.depth_func), writes: pipeline.depth_mask }),
        blend: pipeline.is_enabled(BLEND).then(|| BlendState {
            source: name(pipeline.blend_func[0]),
            destination: name(pipeline.blend_func[1]),
        }),
    }
}

fn texture(handle: Texture, texture: &TextureObject) -> TextureState {
    let faces = || texture.faces().filter_map(|face| texture.base(face));
    TextureState {
        name: handle.to_string(),
        target: texture.target.map(name),
        image: texture.image_name.clone(),
        base: faces().next().map(|level| LevelState {
            width: level.width,
            height: level.height,
            format: name(level.format),
            ty: name(level.ty),
        }),
        faces: faces().count(),
        levels: texture.levels.keys().filter(|(face, _)| *face == 0).count(),
        min_filter: name(texture.min_filter.value),
        mag_filter: name(texture.mag_filter.value),
        wrap_s: name(texture.wrap_s.value),
        wrap_t: name(texture.wrap_t.value),
        black: completeness::check(handle, texture).err().map(|why| why.problem.code().to_owned()),
    }
}
