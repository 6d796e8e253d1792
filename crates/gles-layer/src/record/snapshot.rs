//! The layer's state, as the record holds it.

use crate::constants::*;
use crate::state::framebuffers::ATTACHMENT_POINTS;
use crate::state::handles::Texture;
use crate::state::objects::TextureObject;
use crate::state::{self, completeness};
use gles_pixel::frame::{Canvas, Draw, Texels};
use gles_pixel::inspect::first_vertices;
use gles_record::*;

/// How much of a vertex buffer a diagram shows.
const VERTEX_BYTES_SHOWN: usize = 256;
/// How much of a uniform and of a draw it shows.
const MOST_NUMBERS: usize = 16;
const MOST_INDICES: usize = 12;
const MOST_VERTICES: usize = 4;

/// `draw` is the draw that has just been made, if it was captured.
pub(super) fn snapshot(state: &state::State, draw: Option<DrawState>) -> State {
    let buffers = state.buffers.live.iter().map(|(handle, buffer)| BufferState {
        name: handle.to_string(),
        target: buffer.target.map(name),
        size: buffer.size,
        floats: as_floats(&buffer.copy[..buffer.size.min(VERTEX_BYTES_SHOWN)])
            .filter(|_| buffer.target == Some(ARRAY_BUFFER)),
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
        uniforms: uniforms(state),
        draw,
        framebuffer: state.targets.framebuffer.map(|framebuffer| framebuffer.to_string()),
        framebuffers: framebuffers(state),
        viewport: pipeline.viewport,
        stencil: pipeline.is_enabled(STENCIL_TEST).then(|| {
            pipeline.stencil.map(|side| StencilState {
                func: name(side.func),
                reference: side.reference,
                value_mask: side.value_mask as u8,
                write_mask: side.write_mask as u8,
                operations: side.operations.map(name),
            })
        }),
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

fn uniforms(state: &state::State) -> Vec<UniformState> {
    let all = state.linked().into_iter().flat_map(|linked| &linked.uniforms);
    let described = all.filter(|uniform| uniform.target().is_none()).map(|uniform| UniformState {
        name: uniform.name.clone(),
        values: uniform.values.iter().take(MOST_NUMBERS).map(|&value| Real(value as f32)).collect(),
        len: uniform.values.len(),
        rows: if (FLOAT_MAT2..=FLOAT_MAT4).contains(&uniform.ty) {
            (uniform.ty - FLOAT_MAT2) as usize + 2
        } else {
            1
        },
        set: uniform.set_at.is_some(),
    });
    described.collect()
}

/// The indices and the vertices that a draw begins with.
pub(crate) fn draw_state(draw: &Draw, canvas: Canvas, texels: &mut dyn Texels) -> DrawState {
    let reals = |values: &[f32]| values.iter().copied().map(Real).collect::<Vec<_>>();
    let vertices = first_vertices(draw, canvas, MOST_VERTICES, texels).into_iter().map(|vertex| {
        let names = draw.program.attributes.iter().map(|input| input.name.clone());
        VertexState {
            number: vertex.number,
            attributes: names.zip(vertex.attributes.iter().map(|value| reals(value))).collect(),
            position: vertex.position.map(Real),
            lands_at: vertex.lands_at.map(|place| place.map(Real)),
        }
    });
    let indices = draw
        .indices
        .as_ref()
        .map(|_| (0..draw.count.min(MOST_INDICES)).map(|place| draw.vertex(place)).collect());
    DrawState { count: draw.count, indices, vertices: vertices.collect() }
}

fn framebuffers(state::State { targets, textures, .. }: &state::State) -> Vec<FramebufferState> {
    let described = targets.framebuffers.live.iter().map(|(handle, object)| {
        let attachments =
            ATTACHMENT_POINTS.into_iter().zip(object.attachments).filter_map(|(point, image)| {
                let storage =
                    targets.storage(image?, textures).map(|it| format!("{it} {}", name(it.format)));
                Some(AttachmentState { point: name(point), image: image?.to_string(), storage })
            });
        FramebufferState {
            name: handle.to_string(),
            attachments: attachments.collect(),
            incomplete: targets.inspect(object, textures).err().map(|why| name(why.status())),
        }
    });
    described.collect()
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
