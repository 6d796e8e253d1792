//! Program objects, and finding their variables by name.

use super::attributes::attribute;
use crate::constants::*;
use crate::context::Gl;
use crate::explain::*;
use crate::glsl::{self, Source};
use crate::record::args::{AttributeIndex, args};
use crate::state::State;
use crate::state::handles::{Program, Shader, UniformLocation};
use crate::state::objects::*;
use glow::HasContext;
use std::rc::Rc;

impl Gl {
    #[track_caller]
    pub fn create_program(&self) -> Result<Program, String> {
        self.create("createProgram", args![], |state| {
            Ok(unsafe { self.driver.create_program() }.map(|raw| {
                state.programs.add(ProgramObject {
                    raw,
                    shaders: Vec::new(),
                    link: 0,
                    linked: None,
                    bound_attributes: Default::default(),
                    log: String::new(),
                    doomed: false,
                })
            }))
        })
    }

    #[track_caller]
    pub fn delete_program(&self, program: Program) {
        self.call("deleteProgram", args![program], |state| {
            if let Some(program) = state.programs.live.get_mut(&program) {
                program.doomed = true;
            }
            self.collect_doomed(state);
            Ok(())
        });
    }

    #[track_caller]
    pub fn attach_shader(&self, program: Program, shader: Shader) {
        self.call("attachShader", args![program, shader], |state| {
            let object = state.programs.get(program, INVALID_VALUE)?;
            let &mut ShaderObject { raw, kind, .. } = state.shaders.get(shader, INVALID_VALUE)?;
            if object.shaders.iter().any(|other| state.shaders.live[other].kind == kind) {
                return Err(invalid_operation(Problem::StageTaken {
                    program,
                    kind: Constant(kind),
                }));
            }
            object.shaders.push(shader);
            unsafe { self.driver.attach_shader(object.raw, raw) };
            Ok(())
        });
    }

    #[track_caller]
    pub fn detach_shader(&self, program: Program, shader: Shader) {
        self.call("detachShader", args![program, shader], |state| {
            let object = state.programs.get(program, INVALID_VALUE)?;
            let raw = state.shaders.get(shader, INVALID_VALUE)?.raw;
            if !object.shaders.contains(&shader) {
                return Err(invalid_operation(Problem::NotAttached { shader, program }));
            }
            object.shaders.retain(|attached| *attached != shader);
            unsafe { self.driver.detach_shader(object.raw, raw) };
            self.collect_doomed(state);
            Ok(())
        });
    }

    #[track_caller]
    pub fn bind_attrib_location(&self, program: Program, index: u32, name: &str) {
        self.call("bindAttribLocation", args![program, index, name], |state| {
            attribute(state, index)?;
            check_name(name)?;
            if name.starts_with("gl_") || glsl::is_reserved(name) {
                return Err(invalid_operation(Problem::ReservedName { name: name.to_owned() }));
            }
            let program = state.programs.get(program, INVALID_VALUE)?;
            program.bound_attributes.insert(name.to_owned(), index);
            unsafe { self.driver.bind_attrib_location(program.raw, index, name) };
            Ok(())
        });
    }

    #[track_caller]
    pub fn link_program(&self, program: Program) {
        let site = Site::caller();
        self.call("linkProgram", args![program], |state| {
            let object = state.programs.get(program, INVALID_VALUE)?;
            let stage = |kind| {
                let mut shaders = object.shaders.iter().map(|shader| &state.shaders.live[shader]);
                shaders.find(|shader| shader.kind == kind)?.compiled.clone()
            };
            let linked = self.link(object, stage(VERTEX_SHADER).zip(stage(FRAGMENT_SHADER)));
            object.link += 1;
            (object.linked, object.log) = match linked {
                Ok(linked) => (Some(linked), String::new()),
                Err(mut why) => {
                    why.spot.get_or_insert(Spot::Call(site));
                    let log = why.explain("").text.en;
                    self.journal.report("", why);
                    (None, log)
                }
            };
            Ok(())
        });
    }

    #[track_caller]
    pub fn get_program_link_status(&self, program: Program) -> bool {
        let status =
            self.query("getProgramParameter", args![program, Constant(LINK_STATUS)], |state| {
                Ok(state.programs.get(program, INVALID_VALUE)?.linked.is_some())
            });
        status.unwrap_or_default()
    }

    #[track_caller]
    pub fn get_program_info_log(&self, program: Program) -> String {
        let log = self.query("getProgramInfoLog", args![program], |state| {
            Ok(state.programs.get(program, INVALID_VALUE)?.log.clone())
        });
        log.unwrap_or_default()
    }

    #[track_caller]
    pub fn use_program(&self, program: Option<Program>) {
        self.call("useProgram", args![program], |state| {
            let mut raw = None;
            if let Some(program) = program {
                if state.programs.get(program, INVALID_OPERATION)?.doomed {
                    return Err(invalid_operation(Problem::Deleted {
                        object: program.to_string(),
                    }));
                }
                raw = Some(linked(state, program)?.0);
            }
            unsafe { self.driver.use_program(raw) };
            let old = std::mem::replace(&mut state.program, program);
            if old.is_some_and(|old| state.programs.live[&old].doomed) {
                self.collect_doomed(state);
            }
            Ok(())
        });
    }

    #[track_caller]
    pub fn get_attrib_location(&self, program: Program, name: &str) -> Option<u32> {
        let site = Site::caller();
        let location = self.query("getAttribLocation", args![program, name], |state| {
            check_name(name)?;
            let (_, _, linked) = linked(state, program)?;
            let Some(attribute) = linked.attributes.iter().find(|a| a.name == name) else {
                self.explain_missing(linked, "attribute", name, site);
                return Ok(None);
            };
            let index = attribute.locations.start;
            state.attributes[index as usize].name = Some(name.to_owned());
            Ok(Some(AttributeIndex(index)))
        });
        location.flatten().map(|index| index.0)
    }

    #[track_caller]
    pub fn get_uniform_location(&self, program: Program, name: &str) -> Option<UniformLocation> {
        let site = Site::caller();
        let location = self.query("getUniformLocation", args![program, name], |state| {
            check_name(name)?;
            let (raw, link, linked) = linked(state, program)?;
            let known = linked.slots.iter().position(|slot| slot.name == name);
            let slot = known.or_else(|| self.add_slot(raw, linked, name));
            if slot.is_none() {
                self.explain_missing(linked, "uniform", name, site);
            }
            Ok(slot.map(|slot| UniformLocation { program, link, slot }))
        });
        location.flatten()
    }

    fn add_slot(&self, program: glow::Program, linked: &mut Linked, name: &str) -> Option<usize> {
        let (base, element) = match name.strip_suffix(']').and_then(|name| name.rsplit_once('[')) {
            Some((base, element)) => (base, element.parse().ok()?),
            None => (name, 0),
        };
        let uniform = linked.uniforms.iter().position(|uniform| uniform.name == base)?;
        let raw = unsafe { self.driver.get_uniform_location(program, name) }?;
        linked.slots.push(Slot { name: name.to_owned(), raw, uniform, element });
        Some(linked.slots.len() - 1)
    }

    fn explain_missing(&self, linked: &Linked, kind: &str, name: &str, site: Site) {
        let why = glsl::explain_missing_name([&linked.vertex, &linked.fragment], kind, name);
        self.journal.report(name, why.at(site));
    }

    fn link(
        &self,
        program: &ProgramObject,
        stages: Option<(Rc<Source>, Rc<Source>)>,
    ) -> Checked<Linked> {
        let (vertex, fragment) = stages.ok_or_else(|| found(Problem::MissingStage))?;
        let (driver, raw) = (self.driver, program.raw);
        unsafe { driver.link_program(raw) };
        if !unsafe { driver.get_program_link_status(raw) } {
            let log = unsafe { driver.get_program_info_log(raw) };
            return Err(glsl::explain_link_log(&vertex, &fragment, &log));
        }
        for why in glsl::unwritten_varyings(&vertex, &fragment) {
            self.journal.report("", why);
        }
        let uniforms = (0..unsafe { driver.get_active_uniforms(raw) })
            .filter_map(|index| unsafe { driver.get_active_uniform(raw, index) })
            .map(|active| {
                let base = active.name.strip_suffix("[0]");
                let is_sampler = [SAMPLER_2D, SAMPLER_CUBE].contains(&active.utype);
                Uniform {
                    name: base.unwrap_or(&active.name).to_owned(),
                    ty: active.utype,
                    is_array: base.is_some() || active.size > 1,
                    units: vec![0; if is_sampler { active.size as usize } else { 0 }],
                    set_at: None,
                }
            });
        let mut uniforms: Vec<_> = uniforms.collect();
        // Drivers list them in any order.
        uniforms.sort_by(|a, b| a.name.cmp(&b.name));
        let attributes = self.attributes_of(program, &vertex)?;
        Ok(Linked { vertex, fragment, attributes, uniforms, slots: Vec::new() })
    }

    /// A browser gives a location to every attribute that the vertex shader mentions. A native
    /// linker drops one that never reaches the picture, so such an attribute gets a spare location.
    fn attributes_of(&self, program: &ProgramObject, vertex: &Source) -> Checked<Vec<Attribute>> {
        let (driver, raw, limit) = (self.driver, program.raw, self.limits.attributes as u32);
        let too_many = || found(Problem::TooManyAttributes { limit });
        let mut attributes = Vec::new();
        for index in 0..unsafe { driver.get_active_attributes(raw) } {
            if let Some(active) = unsafe { driver.get_active_attribute(raw, index) }
                && let Some(first) = unsafe { driver.get_attrib_location(raw, &active.name) }
            {
                let is_matrix = (FLOAT_MAT2..=FLOAT_MAT4).contains(&active.atype);
                let end = first + if is_matrix { active.atype - FLOAT_MAT2 + 2 } else { 1 };
                if end > limit {
                    return Err(too_many());
                }
                attributes.push(Attribute {
                    name: active.name,
                    locations: first..end,
                    is_read: true,
                });
            }
        }
        for declared in vertex.declared("attribute").filter(|d| vertex.uses(&d.name)) {
            if attributes.iter().all(|attribute| attribute.name != declared.name) {
                let is_free = |at: &u32| attributes.iter().all(|a| !a.locations.contains(at));
                let asked = program.bound_attributes.get(&declared.name).copied();
                let spare = asked.or((0..limit).find(is_free)).ok_or_else(too_many)?;
                let name = declared.name.clone();
                attributes.push(Attribute { name, locations: spare..spare + 1, is_read: false });
            }
        }
        attributes.sort_by_key(|attribute| attribute.locations.start);
        Ok(attributes)
    }
}

/// A linked program: the driver's object, the number of the link, and its variables.
fn linked(state: &mut State, program: Program) -> Checked<(glow::Program, u32, &mut Linked)> {
    let object = state.programs.get(program, INVALID_VALUE)?;
    let linked =
        object.linked.as_mut().ok_or_else(|| invalid_operation(Problem::NotLinked { program }))?;
    Ok((object.raw, object.link, linked))
}

fn check_name(name: &str) -> Checked {
    if name.len() > glsl::MAX_NAME_LENGTH || !name.chars().all(glsl::is_allowed) {
        return Err(invalid_value(Problem::ImpossibleName { name: name.to_owned() }));
    }
    Ok(())
}
