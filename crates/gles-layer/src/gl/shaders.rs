//! Shader objects.

use crate::constants::*;
use crate::context::Gl;
use crate::explain::*;
use crate::record::args::{ToArg, args};
use crate::state::State;
use crate::state::handles::Shader;
use crate::state::objects::{ShaderObject, Source};
use gles_glsl::{Options, Stage};
use gles_record::Arg;
use glow::HasContext;
use std::rc::Rc;

/// # Shaders
impl Gl {
    /// `createShader` makes a vertex or a fragment shader with no text.
    #[doc(alias = "createShader")]
    #[track_caller]
    pub fn create_shader(&self, shader_type: u32) -> Result<Shader, String> {
        self.create("createShader", args![Constant(shader_type)], |state| {
            one_of(Role::ShaderType, shader_type, &[VERTEX_SHADER, FRAGMENT_SHADER])?;
            let file = if shader_type == VERTEX_SHADER { "vertex" } else { "fragment" };
            Ok(unsafe { self.driver.create_shader(shader_type) }.map(|raw| {
                state.shaders.add(ShaderObject {
                    raw,
                    kind: shader_type,
                    file: format!("{file} shader"),
                    text: String::new(),
                    compiled: None,
                    log: String::new(),
                    doomed: false,
                })
            }))
        })
    }

    /// `deleteShader` frees a shader, once no program holds it.
    #[doc(alias = "deleteShader")]
    #[track_caller]
    pub fn delete_shader(&self, shader: Shader) {
        self.call("deleteShader", args![shader], |state| {
            if let Some(shader) = state.shaders.live.get_mut(&shader) {
                shader.doomed = true;
            }
            self.collect_doomed(state);
            Ok(())
        });
    }

    /// `shaderSource` gives a shader its GLSL ES 1.00 text.
    #[doc(alias = "shaderSource")]
    #[track_caller]
    pub fn shader_source(&self, shader: Shader, source: &str) {
        let args = |state: &State| {
            let path = state.shaders.live.get(&shader).map_or("", |shader| &shader.file);
            let file = path.rsplit(['/', '\\']).next().unwrap_or(path).to_owned();
            vec![shader.to_arg(state), Arg::Source { file, text: source.to_owned() }]
        };
        self.call("shaderSource", args, |state| {
            let shader = state.shaders.get(shader, INVALID_VALUE)?;
            shader.text = source.to_owned();
            if let Some(file) = state.shader_files.get(source) {
                shader.file.clone_from(file);
            }
            Ok(())
        });
    }

    /// `compileShader` compiles that text.
    #[doc(alias = "compileShader")]
    #[track_caller]
    pub fn compile_shader(&self, shader: Shader) {
        self.call("compileShader", args![shader], |state| {
            let shader = state.shaders.get(shader, INVALID_VALUE)?;
            let stage = if shader.kind == VERTEX_SHADER { Stage::Vertex } else { Stage::Fragment };
            let options =
                Options { derivatives: state.extensions.derivatives, limits: self.limits.shaders };
            // The driver gets nothing yet: what is written for it depends on both shaders.
            (shader.compiled, shader.log) = match gles_glsl::compile(&shader.text, stage, &options)
            {
                Ok(checked) => {
                    let source = Source { file: shader.file.clone(), shader: Rc::new(checked) };
                    (Some(Rc::new(source)), String::new())
                }
                Err(problem) => {
                    let why = in_shader("shader-compile", &problem, &shader.file, &shader.text);
                    let log = why.explain("").text.en;
                    self.journal.report("", why);
                    (None, log)
                }
            };
            Ok(())
        });
    }

    /// `getShaderParameter` says whether it compiled.
    #[doc(alias = "getShaderParameter")]
    #[track_caller]
    pub fn get_shader_compile_status(&self, shader: Shader) -> bool {
        let status =
            self.query("getShaderParameter", args![shader, Constant(COMPILE_STATUS)], |state| {
                Ok(state.shaders.get(shader, INVALID_VALUE)?.compiled.is_some())
            });
        status.unwrap_or_default()
    }

    /// `getShaderInfoLog` says why it didn't.
    #[doc(alias = "getShaderInfoLog")]
    #[track_caller]
    pub fn get_shader_info_log(&self, shader: Shader) -> String {
        let log = self.query("getShaderInfoLog", args![shader], |state| {
            Ok(state.shaders.get(shader, INVALID_VALUE)?.log.clone())
        });
        log.unwrap_or_default()
    }

    /// Deletes the programs and shaders that were kept only because they were in use.
    pub(super) fn collect_doomed(&self, state: &mut State) {
        let State { programs, shaders, program: in_use, .. } = state;
        for (_, program) in programs.live.extract_if(.., |h, p| p.doomed && *in_use != Some(*h)) {
            unsafe { self.driver.delete_program(program.raw) };
        }
        let is_attached = |shader| programs.live.values().any(|p| p.shaders.contains(&shader));
        for (_, shader) in shaders.live.extract_if(.., |h, s| s.doomed && !is_attached(*h)) {
            unsafe { self.driver.delete_shader(shader.raw) };
        }
    }
}
