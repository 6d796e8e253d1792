//! Program objects, and finding their variables by name.

use super::attributes::attribute;
use super::missing_names::explain_missing;
use crate::constants::*;
use crate::context::Gl;
use crate::explain::*;
use crate::record::args::{AttributeIndex, args};
use crate::state::State;
use crate::state::handles::{Program, Shader, UniformLocation};
use crate::state::objects::*;
use gles_glsl::{MAX_NAME_LENGTH, Qualifier, is_in_character_set};
use glow::HasContext;

/// # Programs
impl Gl {
    /// `createProgram` makes a program with no shaders.
    #[doc(alias = "createProgram")]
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

    /// `deleteProgram` frees a program, once it is no longer in use.
    #[doc(alias = "deleteProgram")]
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

    /// `attachShader` adds a shader to a program.
    #[doc(alias = "attachShader")]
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

    /// `detachShader` takes a shader off a program.
    #[doc(alias = "detachShader")]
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

    /// `bindAttribLocation` chooses an attribute's location for the next link.
    #[doc(alias = "bindAttribLocation")]
    #[track_caller]
    pub fn bind_attrib_location(&self, program: Program, index: u32, name: &str) {
        self.call("bindAttribLocation", args![program, index, name], |state| {
            attribute(state, index)?;
            check_name(name)?;
            if gles_glsl::has_reserved_prefix(name) {
                return Err(invalid_operation(Problem::ReservedName { name: name.to_owned() }));
            }
            let program = state.programs.get(program, INVALID_VALUE)?;
            program.bound_attributes.insert(name.to_owned(), index);
            Ok(())
        });
    }

    /// `linkProgram` joins the two shaders, and gives their variables locations.
    #[doc(alias = "linkProgram")]
    #[track_caller]
    pub fn link_program(&self, program: Program) {
        let site = Site::caller();
        self.call("linkProgram", args![program], |state| {
            let object = state.programs.get(program, INVALID_VALUE)?;
            let stage = |kind| {
                let mut shaders = object.shaders.iter().map(|shader| &*state.shaders.live[shader]);
                shaders.find(|shader| shader.kind == kind)
            };
            let linked = self.link(object, [VERTEX_SHADER, FRAGMENT_SHADER].map(stage));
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

    /// `getProgramParameter` says whether the latest link worked.
    #[doc(alias = "getProgramParameter")]
    #[track_caller]
    pub fn get_program_link_status(&self, program: Program) -> bool {
        let status =
            self.query("getProgramParameter", args![program, Constant(LINK_STATUS)], |state| {
                Ok(state.programs.get(program, INVALID_VALUE)?.linked.is_some())
            });
        status.unwrap_or_default()
    }

    /// `getProgramInfoLog` says why the latest link or validation failed.
    #[doc(alias = "getProgramInfoLog")]
    #[track_caller]
    pub fn get_program_info_log(&self, program: Program) -> String {
        let log = self.query("getProgramInfoLog", args![program], |state| {
            Ok(state.programs.get(program, INVALID_VALUE)?.log.clone())
        });
        log.unwrap_or_default()
    }

    /// `useProgram` chooses the program for later uniforms and draws.
    #[doc(alias = "useProgram")]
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

    /// `getAttribLocation` finds an attribute by name, with `None` in place of -1.
    #[doc(alias = "getAttribLocation")]
    #[track_caller]
    pub fn get_attrib_location(&self, program: Program, name: &str) -> Option<u32> {
        let site = Site::caller();
        let location = self.query("getAttribLocation", args![program, name], |state| {
            check_name(name)?;
            let (_, _, linked) = linked(state, program)?;
            let Some(attribute) = linked.attributes.iter().find(|a| a.name == name) else {
                self.journal
                    .report(name, explain_missing(linked, Qualifier::Attribute, name, site));
                return Ok(None);
            };
            let index = attribute.locations.start;
            state.attributes[index as usize].name = Some(name.to_owned());
            Ok(Some(AttributeIndex(index)))
        });
        location.flatten().map(|index| index.0)
    }

    /// `getUniformLocation` finds a uniform by name.
    #[doc(alias = "getUniformLocation")]
    #[track_caller]
    pub fn get_uniform_location(&self, program: Program, name: &str) -> Option<UniformLocation> {
        let site = Site::caller();
        let location = self.query("getUniformLocation", args![program, name], |state| {
            check_name(name)?;
            let (raw, link, linked) = linked(state, program)?;
            let known = linked.slots.iter().position(|slot| slot.name == name);
            let slot = known.or_else(|| self.add_slot(raw, linked, name));
            if slot.is_none() {
                self.journal.report(name, explain_missing(linked, Qualifier::Uniform, name, site));
            }
            Ok(slot.map(|slot| UniformLocation { program, link, slot }))
        });
        location.flatten()
    }

    fn add_slot(&self, program: glow::Program, linked: &mut Linked, name: &str) -> Option<usize> {
        let (base, index) = match name.strip_suffix(']').and_then(|name| name.rsplit_once('[')) {
            Some((base, digits)) => {
                (base, Some(digits.parse().ok().filter(|it: &u32| it.to_string() == digits)?))
            }
            None => (name, None),
        };
        let uniform = linked.uniforms.iter().position(|uniform| uniform.name == base)?;
        let input = &linked.program.uniforms[uniform];
        if index.is_some_and(|index| index >= input.ty.array.unwrap_or(0)) {
            return None;
        }
        let driver_name = format!("{}{}", input.driver_name, &name[base.len()..]);
        let raw = unsafe { self.driver.get_uniform_location(program, &driver_name) };
        let element = index.unwrap_or(0) as usize;
        linked.slots.push(Slot { name: name.to_owned(), raw, uniform, element });
        Some(linked.slots.len() - 1)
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
    if name.len() > MAX_NAME_LENGTH || !name.chars().all(is_in_character_set) {
        return Err(invalid_value(Problem::ImpossibleName { name: name.to_owned() }));
    }
    Ok(())
}
