//! What a draw depends on, checked and explained once after each change of state.

use crate::constants::*;
use crate::context::Gl;
use crate::explain::*;
use crate::state::objects::{Attribute, Linked, Source, Uniform};
use crate::state::{DrawPlan, Pointer, State, completeness};

impl Gl {
    pub(super) fn plan_draw(&self, state: &mut State, site: Site) -> Checked<DrawPlan> {
        state.linked().ok_or_else(|| no_program(state))?;
        check_enabled_attributes(state)?;
        let surface = self.drawable_surface(state)?;
        state.linked().map_or(Ok(()), check_sampler_targets)?;
        self.inspect_pass(state, surface, site);
        if let Some(enable) = state.set_at.blend.filter(|_| state.set_at.blend_func.is_none())
            && state.pipeline.is_enabled(BLEND)
            && state.pipeline.blend_equation == [FUNC_ADD; 2]
        {
            state.default_blend = Some(enable);
        }
        let linked = state.linked().ok_or_else(|| no_program(state))?;
        for (attribute, index) in read_attributes(linked) {
            self.inspect_attribute(state, &attribute.name, index, site);
        }

        let mut black = Vec::new();
        for (sampler, unit, target) in state.samplers() {
            let is_unset = self.inspect_unit_choice(state, sampler, target, site);
            let Err(why) = self.inspect_texture(state, sampler, unit, target, site) else {
                continue;
            };
            black.push((unit, target));
            if !(is_unset && matches!(why.problem, Problem::SampledUnitEmpty { .. })) {
                let name = &sampler.name;
                let wider =
                    |why| Problem::SamplesBlack { sampler: name.clone(), unit, draw: site, why };
                self.journal.report(name, why.within(wider));
            }
        }
        Ok(DrawPlan {
            vertices: shortest_attribute(state).map_or(usize::MAX, |(vertices, ..)| vertices),
            black,
            sets_point_size: linked.vertex.shader.uses("gl_PointSize"),
            writes_colour: linked.fragment.shader.writes_colour(),
            tests_depth: state.pipeline.is_enabled(DEPTH_TEST),
            inputs: Default::default(),
            surface,
        })
    }

    fn inspect_attribute(&self, state: &State, name: &str, index: usize, draw: Site) {
        let attribute = &state.attributes[index];
        if attribute.enabled || attribute.constant.is_some() {
            return;
        }
        let has_pointer = attribute.pointer.is_some();
        let problem = Problem::AttributeDisabled { name: name.to_owned(), has_pointer };
        self.journal.report(
            name,
            found(problem).at(attribute.pointer.map_or(draw, |pointer| pointer.site)),
        );
    }

    /// A sampler left at its default, unit 0, is fine unless the program plainly meant otherwise.
    fn inspect_unit_choice(
        &self,
        state: &State,
        sampler: &Uniform,
        target: u32,
        draw: Site,
    ) -> bool {
        if sampler.set_at.is_some() {
            return false;
        }
        let is_read = |unit| state.samplers().any(|(_, read, _)| read == unit);
        let unread = (1..state.units.len())
            .find(|&unit| state.texture_on(unit, target).is_some() && !is_read(unit));
        let shares = state.samplers().filter(|(_, unit, _)| *unit == 0).count() > 1;
        let is_empty = state.texture_on(0, target).is_none();
        if !(shares || is_empty && unread.is_some()) {
            return false;
        }
        let problem = Problem::SamplerUnset { sampler: sampler.name.clone(), unread };
        self.journal.report(&sampler.name, found(problem).at(draw));
        true
    }

    /// Passes if the sampler has a texture that it can read.
    fn inspect_texture(
        &self,
        state: &State,
        sampler: &Uniform,
        unit: usize,
        target: u32,
        draw: Site,
    ) -> Checked {
        let (handle, texture) = state.texture_on(unit, target).ok_or_else(|| {
            let problem = Problem::SampledUnitEmpty { target: Constant(target), unit };
            found(problem).at(sampler.set_at.unwrap_or(draw))
        })?;
        if let Some(flip) = texture.missed_flip {
            let problem = Problem::LateFlip { texture: handle, upload: texture.site };
            self.journal.report("", found(problem).at(flip));
        }
        completeness::check(handle, texture)
    }
}

pub(super) fn no_program(state: &State) -> Box<Finding> {
    let unlinked = |program| Problem::ProgramInUseUnlinked { program };
    invalid_operation(state.program.map_or(Problem::NoProgram, unlinked))
}

/// A shader without a colour is fine for drawing depth alone, and refused otherwise.
#[cold]
pub(super) fn check_colourless(state: &State) -> Checked {
    let Some(linked) = state.linked().filter(|_| state.pipeline.color_mask.contains(&true)) else {
        return Ok(());
    };
    let Source { file, shader } = &*linked.fragment;
    let mut why = invalid_operation(Problem::NoColour { file: file.clone() });
    why.spot = Some(Spot::Shader(shader.main_span().place(file, shader.text())));
    Err(why)
}

/// What reading `vertex` would ask of the attribute that runs out first.
#[cold]
pub(super) fn shortfall(state: &State, vertex: usize) -> Option<Shortfall> {
    let (vertices, name, pointer) = shortest_attribute(state)?;
    let Pointer { buffer, size, stride, offset, site, .. } = pointer;
    let start = offset as u64 + vertex as u64 * pointer.step() as u64;
    let (bytes, name) = (start..start + pointer.width() as u64, name.to_owned());
    let buffer_size = state.buffers.live[&buffer].size;
    Some(Shortfall {
        name,
        vertices,
        bytes,
        buffer,
        buffer_size,
        pointer: site,
        size,
        stride,
        offset,
    })
}

/// The attribute that runs out first: how many vertices it feeds, its name and its pointer.
fn shortest_attribute(state: &State) -> Option<(usize, &str, Pointer)> {
    let fed = read_attributes(state.linked()?).filter_map(|(attribute, index)| {
        let pointer =
            state.attributes[index].pointer.filter(|_| state.attributes[index].enabled)?;
        let vertices = pointer.vertices(state.buffers.live[&pointer.buffer].size);
        Some((vertices, &*attribute.name, pointer))
    });
    fed.min_by_key(|(vertices, ..)| *vertices)
}

/// Each location that the shader reads, with its attribute.
fn read_attributes(linked: &Linked) -> impl Iterator<Item = (&Attribute, usize)> {
    let read = linked.attributes.iter();
    read.flat_map(|attribute| attribute.locations.clone().map(move |at| (attribute, at as usize)))
}

/// WebGL refuses an enabled attribute without a buffer, even one that the shader ignores.
fn check_enabled_attributes(state: &State) -> Checked {
    let unfed = state.attributes.iter().position(|a| a.enabled && a.pointer.is_none());
    let Some(index) = unfed else { return Ok(()) };
    let name = state.attributes[index].name.clone().unwrap_or(format!("attribute {index}"));
    Err(invalid_operation(Problem::AttributeWithoutBuffer { name }))
}

pub(super) fn check_sampler_targets(linked: &Linked) -> Checked {
    for (cube, unit, _) in linked.samplers().filter(|sampler| sampler.2 == TEXTURE_CUBE_MAP) {
        if let Some((flat, ..)) = linked.samplers().find(|s| (s.1, s.2) == (unit, TEXTURE_2D)) {
            let (flat, cube) = (flat.name.clone(), cube.name.clone());
            return Err(invalid_operation(Problem::SamplersShareUnit { flat, cube, unit }));
        }
    }
    Ok(())
}
