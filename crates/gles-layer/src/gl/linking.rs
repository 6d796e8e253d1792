//! Links a program: the front end decides, and the driver gets the text that it writes.

use crate::constants::*;
use crate::context::Gl;
use crate::explain::*;
use crate::state::limits::Api;
use crate::state::objects::*;
use gles_glsl::{Base, Input, Scalar, Stage, Target};
use glow::HasContext;
use std::rc::Rc;

impl Gl {
    pub(super) fn link(
        &self,
        object: &ProgramObject,
        stages: [Option<&ShaderObject>; 2],
    ) -> Checked<Linked> {
        let [Some((vertex, raw_vertex)), Some((fragment, raw_fragment))] =
            stages.map(|stage| Some((stage?.compiled.clone()?, stage?.raw)))
        else {
            return Err(found(Problem::MissingStage));
        };
        let explain = |code, problem: &gles_glsl::Problem| {
            let source = if problem.stage == Stage::Vertex { &vertex } else { &fragment };
            in_shader(code, problem, &source.file, source.shader.text())
        };
        let bound = |name: &str| object.bound_attributes.get(name).copied();
        let program =
            gles_glsl::link(&vertex.shader, &fragment.shader, &self.limits.shaders, &bound)
                .map_err(|problem| explain("shader-link", &problem))?;
        // SAFETY: both shaders are attached to this program, and all three are alive.
        unsafe {
            build(self.driver, self.limits.api, &program, object.raw, [raw_vertex, raw_fragment])
        }
        .map_err(|log| found(Problem::DriverRefusedShaders { log }))?;
        for warning in &program.warnings {
            self.journal
                .report(&warning.span.start.to_string(), explain("varying-unwritten", warning));
        }

        let mut attributes: Vec<_> = program.attributes.iter().map(attribute).collect();
        attributes.sort_by_key(|attribute| attribute.locations.start);
        let uniforms = program.uniforms.iter().map(uniform).collect();
        let program = Rc::new(program);
        Ok(Linked {
            vertex,
            fragment,
            program,
            attributes,
            uniforms,
            slots: Vec::new(),
            is_validated: false,
        })
    }
}

/// Compiles and links a program on the driver, or gives the driver's log.
///
/// # Safety
/// The driver's context is current, and the vertex and the fragment shader are attached to `raw`.
pub(crate) unsafe fn build(
    driver: &glow::Context,
    api: Api,
    program: &gles_glsl::Program,
    raw: glow::Program,
    shaders: [glow::Shader; 2],
) -> Result<(), String> {
    let target = if api == Api::Core { Target::Core } else { Target::Es };
    unsafe {
        for (stage, shader) in [Stage::Vertex, Stage::Fragment].into_iter().zip(shaders) {
            driver.shader_source(shader, &program.write(stage, target));
            driver.compile_shader(shader);
        }
        for attribute in &program.attributes {
            driver.bind_attrib_location(raw, attribute.location, &attribute.driver_name);
        }
        driver.link_program(raw);
        if driver.get_program_link_status(raw) {
            return Ok(());
        }
        let log = shaders.map(|shader| driver.get_shader_info_log(shader)).concat()
            + &driver.get_program_info_log(raw);
        Err(log.replace('\0', "").lines().take(10).collect::<Vec<_>>().join("\n"))
    }
}

fn attribute(input: &Input) -> Attribute {
    let locations = input.location..input.location + input.ty.base.columns();
    Attribute { name: input.name.clone(), locations }
}

fn uniform(Input { name, ty, .. }: &Input) -> Uniform {
    Uniform {
        name: name.clone(),
        ty: gl_type(ty.base),
        is_array: ty.array.is_some(),
        units: vec![0; if ty.base.is_sampler() { ty.count() } else { 0 }],
        values: vec![0.0; ty.base.components() * ty.count()],
        set_at: None,
    }
}

/// GL's constant for the type of an attribute or a uniform.
pub(super) fn gl_type(base: Base) -> u32 {
    match base {
        Base::Vector(scalar, size) => {
            let sizes = match scalar {
                Scalar::Float => [FLOAT, FLOAT_VEC2, FLOAT_VEC3, FLOAT_VEC4],
                Scalar::Int => [INT, INT_VEC2, INT_VEC3, INT_VEC4],
                Scalar::Bool => [BOOL, BOOL_VEC2, BOOL_VEC3, BOOL_VEC4],
            };
            sizes[usize::from(size) - 1]
        }
        Base::Matrix(size) => [FLOAT_MAT2, FLOAT_MAT3, FLOAT_MAT4][usize::from(size) - 2],
        Base::Sampler2D => SAMPLER_2D,
        Base::SamplerCube => SAMPLER_CUBE,
        Base::Void | Base::Struct(_) => unreachable!("a struct is listed field by field"),
    }
}
