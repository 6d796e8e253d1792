//! The layer's state, as `gles-pixel` takes it.

use crate::constants::*;
use crate::explain::{Problem, Site, found};
use crate::state::capture::Inputs;
use crate::state::objects::{BufferObject, Linked};
use crate::state::{State, completeness};
use gles_pixel::frame::*;
use gles_record::Text;
use std::rc::Rc;

pub(super) fn draw(
    state: &State,
    site: Site,
    mode: u32,
    [first, count]: [usize; 2],
    index_type: Option<u32>,
) -> Option<Draw> {
    let (linked, surface) = (state.linked()?, state.plan.as_ref()?.surface);
    let Inputs { files, feeds, bindings } =
        state.plan.as_ref()?.inputs.get_or_init(|| inputs(state, linked)).clone();
    let indices = index_type.zip(state.element_buffer);
    let uniforms =
        linked.uniforms.iter().map(|it| Uniform { values: it.values.clone(), set_at: it.set_at });
    Some(Draw {
        site,
        mode: Mode::of(mode),
        first,
        count,
        indices: indices.map(|(ty, buffer)| (data(&state.buffers.live[&buffer]), Number::of(ty))),
        program: linked.program.clone(),
        files,
        feeds,
        uniforms: uniforms.collect(),
        bindings,
        settings: settings(state),
        offscreen: surface.framebuffer.map(|_| surface.size.map(|side| side as u32)),
        landings: Default::default(),
    })
}

fn inputs(state: &State, linked: &Linked) -> Inputs {
    let feeds = linked.program.attributes.iter().map(|input| {
        let locations = input.location..input.location + input.ty.base.columns();
        locations.map(|location| feed(state, location as usize)).collect()
    });
    let bindings = state.samplers().map(|(_, unit, target)| Binding {
        unit: unit as u32,
        is_cube: target == TEXTURE_CUBE_MAP,
        texture: texture(state, unit, target),
    });
    Inputs {
        files: Rc::new([linked.vertex.file.clone(), linked.fragment.file.clone()]),
        feeds: feeds.collect(),
        bindings: bindings.collect(),
    }
}

fn data(buffer: &BufferObject) -> Data {
    Data { bytes: buffer.copy.clone(), site: buffer.filled_at, rust_type: buffer.rust_type }
}

fn feed(state: &State, location: usize) -> Feed {
    let attribute = &state.attributes[location];
    let Some(pointer) = attribute.pointer.filter(|_| attribute.enabled) else {
        return Feed::Constant(attribute.constant.unwrap_or([0.0, 0.0, 0.0, 1.0]));
    };
    Feed::Array(Array {
        data: data(&state.buffers.live[&pointer.buffer]),
        size: pointer.size as usize,
        ty: Number::of(pointer.ty),
        normalized: pointer.normalized,
        stride: pointer.stride,
        offset: pointer.offset,
        site: pointer.site,
    })
}

fn texture(state: &State, unit: usize, target: u32) -> Result<Texture, Text> {
    let empty = || found(Problem::SampledUnitEmpty { target: Constant(target), unit }).message();
    let (handle, texture) = state.texture_on(unit, target).ok_or_else(empty)?;
    completeness::check(handle, texture).map_err(|why| why.message())?;
    let base = texture.base(0).ok_or_else(empty)?;
    // A cube map has six pictures, so one's name would mislead.
    let picture = texture.image_name.as_ref().filter(|_| target == TEXTURE_2D);
    Ok(Texture {
        contents: texture.contents,
        name: picture.map_or(handle.to_string(), |name| format!("{handle} ({name})")),
        size: [base.width, base.height],
        format: Format::of(base.format),
        min_filter: Filter::of(texture.min_filter.value),
        mag_filter: Filter::of(texture.mag_filter.value),
        wrap: [texture.wrap_s, texture.wrap_t].map(|wrap| Wrap::of(wrap.value)),
        drawn_at: texture.drawn_at,
    })
}

pub(super) fn settings(state: &State) -> Settings {
    let pipeline = &state.pipeline;
    let is_on = |capability| pipeline.is_enabled(capability);
    let stencil = pipeline.stencil.map(|side| Stencil {
        comparison: Comparison::of(side.func),
        reference: side.reference.clamp(0, 255) as u8,
        mask: side.value_mask as u8,
        operations: side.operations.map(Operation::of),
        write_mask: side.write_mask as u8,
    });
    Settings {
        viewport: pipeline.viewport,
        depth_range: pipeline.depth_range,
        front_is_clockwise: pipeline.front_face == CW,
        cull: is_on(CULL_FACE).then(|| Faces::of(pipeline.cull_face)),
        polygon_offset: is_on(POLYGON_OFFSET_FILL).then_some(pipeline.polygon_offset),
        scissor: is_on(SCISSOR_TEST).then_some(pipeline.scissor),
        tests_stencil: is_on(STENCIL_TEST),
        stencil,
        depth_test: is_on(DEPTH_TEST).then(|| Comparison::of(pipeline.depth_func)),
        depth_mask: pipeline.depth_mask,
        blend: is_on(BLEND).then(|| Blend {
            source: Factor::of(pipeline.blend_func[0]),
            destination: Factor::of(pipeline.blend_func[1]),
            equation: Equation::of(pipeline.blend_equation[0]),
            constant: pipeline.blend_color,
        }),
        colour_mask: pipeline.color_mask,
    }
}
