//! What a draw depends on, checked and explained once after each change of state.

use crate::constants::*;
use crate::explanation::*;
use crate::objects::{Attribute, Linked, Uniform};
use crate::state::{Pointer, State};
use crate::{Context, Site, completeness};

pub(crate) struct DrawPlan {
    /// How many vertices every attribute can feed.
    pub vertices: usize,
    /// The units and targets whose textures WebGL samples as black, though a driver might not.
    pub black: Vec<(usize, u32)>,
    pub sets_point_size: bool,
    pub tests_depth: bool,
}

impl Context {
    pub(crate) fn plan_draw(&self, state: &State, site: Site) -> Checked<DrawPlan> {
        let linked = state.linked().ok_or_else(|| no_program(state))?;
        check_enabled_attributes(state)?;
        check_sampler_targets(state)?;
        for (attribute, index) in read_attributes(linked) {
            self.inspect_attribute(state, &attribute.name, index, site);
        }

        let mut black = Vec::new();
        for (sampler, unit, target) in state.samplers() {
            let is_unset = self.inspect_unit_choice(state, sampler, target, site);
            let Err(mut why) = self.inspect_texture(state, sampler, unit, target, site) else {
                continue;
            };
            black.push((unit, target));
            if !(is_unset && why.cause == Cause::EmptyUnit) {
                why.message = format!("{} samples black: {}", sampler.name, why.message);
                let note = format!("it reads unit {unit} in the draw at {}", short_site(site));
                self.explain(&sampler.name, why.note(note));
            }
        }
        Ok(DrawPlan {
            vertices: shortest_attribute(state).map_or(usize::MAX, |(vertices, ..)| vertices),
            black,
            sets_point_size: linked.vertex.sets_point_size,
            tests_depth: state.pipeline.is_enabled(DEPTH_TEST),
        })
    }

    fn inspect_attribute(&self, state: &State, name: &str, index: usize, draw: Site) {
        let attribute = &state.attributes[index];
        if attribute.enabled || attribute.constant.is_some() {
            return;
        }
        let message = format!("{name} is not enabled, so every vertex gets (0, 0, 0, 1)");
        let mut help = String::from("before drawing, add");
        if attribute.pointer.is_none() {
            help += "\ngl.vertex_attrib_pointer_f32(location, size, FLOAT, false, stride, offset);";
        }
        help += "\ngl.enable_vertex_attrib_array(location);";
        let site = attribute.pointer.map_or(draw, |pointer| pointer.site);
        self.explain(name, Explanation::new(Cause::AttributeDisabled, message).at(site).help(help));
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
        let name = &sampler.name;
        let message = format!("{name} was never given a unit, so it reads unit 0");
        let unit = unread.map_or("unit".to_owned(), |unit| unit.to_string());
        let help = format!(
            "give it the unit that its texture is bound on\n\
             gl.uniform_1_i32(gl.get_uniform_location(program, \"{name}\").as_ref(), {unit});"
        );
        self.explain(name, Explanation::new(Cause::SamplerUnset, message).at(draw).help(help));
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
            let target = name(target);
            let message = format!("no texture is bound to {target} on unit {unit}");
            Explanation::new(Cause::EmptyUnit, message).at(sampler.set_at.unwrap_or(draw)).help(
                format!(
                    "give the sampler its texture's unit, or bind the texture on this one\n\
                     gl.active_texture(TEXTURE{unit});\ngl.bind_texture({target}, Some(texture));"
                ),
            )
        })?;
        if let Some(flip) = texture.missed_flip {
            let message = format!("flip-Y was set after {handle}'s upload, so it flipped nothing");
            let why = Explanation::new(Cause::LateFlip, message)
                .at(flip)
                .note("rows are reversed while they are uploaded, not when they are sampled")
                .help(format!("move this call above the upload at {}", short_site(texture.site)));
            self.explain("", why);
        }
        completeness::check(handle, texture)
    }
}

pub(crate) fn no_program(state: &State) -> Box<Explanation> {
    let message = match state.program {
        Some(program) => format!("{program} is in use, but its latest link failed"),
        None => "no program is in use".to_owned(),
    };
    invalid_operation(Cause::NoProgram, message)
        .help("before this call, add\ngl.use_program(Some(program));")
}

/// The attribute that runs out first: how many vertices it feeds, its name and its pointer.
pub(crate) fn shortest_attribute(state: &State) -> Option<(usize, &str, Pointer)> {
    let fed = read_attributes(state.linked()?).filter_map(|(attribute, index)| {
        let pointer =
            state.attributes[index].pointer.filter(|_| state.attributes[index].enabled)?;
        let vertices = pointer.vertices(state.buffers.live[&pointer.buffer].size);
        Some((vertices, &*attribute.name, pointer))
    });
    fed.min_by_key(|(vertices, ..)| *vertices)
}

/// Each location that the driver reads, with its attribute.
pub(crate) fn read_attributes(linked: &Linked) -> impl Iterator<Item = (&Attribute, usize)> {
    let read = linked.attributes.iter().filter(|attribute| attribute.is_read);
    read.flat_map(|attribute| attribute.locations.clone().map(move |at| (attribute, at as usize)))
}

/// WebGL refuses an enabled attribute without a buffer, even one that the shader ignores.
fn check_enabled_attributes(state: &State) -> Checked {
    let unfed = state.attributes.iter().position(|a| a.enabled && a.pointer.is_none());
    let Some(index) = unfed else { return Ok(()) };
    let name = state.attributes[index].name.clone().unwrap_or(format!("attribute {index}"));
    Err(invalid_operation(Cause::NoBuffer, format!("{name} is enabled, but has no buffer")).help(
        "bind the buffer, then set the pointer\ngl.bind_buffer(ARRAY_BUFFER, Some(buffer));\n\
         gl.vertex_attrib_pointer_f32(location, size, FLOAT, false, stride, offset);",
    ))
}

fn check_sampler_targets(state: &State) -> Checked {
    for (cube, unit, _) in state.samplers().filter(|sampler| sampler.2 == TEXTURE_CUBE_MAP) {
        if let Some((flat, ..)) = state.samplers().find(|s| (s.1, s.2) == (unit, TEXTURE_2D)) {
            let (flat, cube) = (&flat.name, &cube.name);
            let message = format!("{flat} and {cube} differ in type, but both read unit {unit}");
            return Err(invalid_operation(Cause::SamplerUnset, message)
                .help("give each a unit of its own with gl.uniform_1_i32"));
        }
    }
    Ok(())
}
