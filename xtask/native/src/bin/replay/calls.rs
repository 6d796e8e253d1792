//! The method of `Gl` for each of WebGL's names.

use crate::arguments::{Arguments, Made};
use gles_canvas::*;

/// `readPixels` leaves what it reads in `pixels`.
pub fn perform(gl: Gl, args: &Arguments, pixels: &mut Vec<u8>) -> Made {
    fn keep<T: 'static>(made: Option<T>) -> Made {
        Some(Box::new(made?))
    }
    match args.call.name.as_str() {
        "createBuffer" => keep(gl.create_buffer().ok()),
        "createTexture" => keep(gl.create_texture().ok()),
        "createFramebuffer" => keep(gl.create_framebuffer().ok()),
        "createRenderbuffer" => keep(gl.create_renderbuffer().ok()),
        "createProgram" => keep(gl.create_program().ok()),
        "createShader" => keep(gl.create_shader(args.number(0) as u32).ok()),
        "getUniformLocation" => keep(gl.get_uniform_location(args.object(0), args.text(1))),
        "readPixels" => {
            let [x, y, width, height, format, ty] =
                std::array::from_fn(|at| args.number(at) as i32);
            *pixels = args.output(6);
            let out = PixelPackData::Slice(Some(pixels));
            gl.read_pixels(x, y, width, height, format as u32, ty as u32, out);
            None
        }
        name => {
            call(gl, name, args);
            None
        }
    }
}

/// A call whose result, if it has one, no later call takes.
fn call(gl: Gl, name: &str, args: &Arguments) {
    let (i, u) = (|n| args.number(n) as i32, |n| args.number(n) as u32);
    let (f, flag) = (|n| args.number(n) as f32, |n| args.number(n) != 0.0);
    let floats = |n| args.floats(n);
    let texels = || PixelUnpackData::Slice(args.bytes(8));
    let location = name.starts_with("uniform").then(|| args.optional::<UniformLocation>(0));
    let at = location.as_ref().and_then(Option::as_ref);
    match name {
        "shaderSource" => gl.shader_source(args.object(0), args.text(1)),
        "compileShader" => gl.compile_shader(args.object(0)),
        "deleteShader" => gl.delete_shader(args.object(0)),
        "attachShader" => gl.attach_shader(args.object(0), args.object(1)),
        "detachShader" => gl.detach_shader(args.object(0), args.object(1)),
        "bindAttribLocation" => gl.bind_attrib_location(args.object(0), u(1), args.text(2)),
        "linkProgram" => gl.link_program(args.object(0)),
        "useProgram" => gl.use_program(args.optional(0)),
        "deleteProgram" => gl.delete_program(args.object(0)),
        "validateProgram" => gl.validate_program(args.object(0)),

        "bindBuffer" => gl.bind_buffer(u(0), args.optional(1)),
        "deleteBuffer" => gl.delete_buffer(args.object(0)),
        "bufferData" => match args.bytes(1) {
            Some(bytes) => gl.buffer_data_u8_slice(u(0), bytes, u(2)),
            None => gl.buffer_data_size(u(0), i(1), u(2)),
        },
        "bufferSubData" => gl.buffer_sub_data_u8_slice(u(0), i(1), args.bytes(2).expect("data")),
        "vertexAttribPointer" => {
            gl.vertex_attrib_pointer_f32(u(0), i(1), u(2), flag(3), i(4), i(5));
        }
        "enableVertexAttribArray" => gl.enable_vertex_attrib_array(u(0)),
        "disableVertexAttribArray" => gl.disable_vertex_attrib_array(u(0)),
        "vertexAttrib1fv" => gl.vertex_attrib_1_f32_slice(u(0), &floats(1)),
        "vertexAttrib2fv" => gl.vertex_attrib_2_f32_slice(u(0), &floats(1)),
        "vertexAttrib3fv" => gl.vertex_attrib_3_f32_slice(u(0), &floats(1)),
        "vertexAttrib4fv" => gl.vertex_attrib_4_f32_slice(u(0), &floats(1)),
        "vertexAttrib1f" => gl.vertex_attrib_1_f32(u(0), f(1)),
        "vertexAttrib2f" => gl.vertex_attrib_2_f32(u(0), f(1), f(2)),
        "vertexAttrib3f" => gl.vertex_attrib_3_f32(u(0), f(1), f(2), f(3)),
        "vertexAttrib4f" => gl.vertex_attrib_4_f32(u(0), f(1), f(2), f(3), f(4)),

        "activeTexture" => gl.active_texture(u(0)),
        "bindTexture" => gl.bind_texture(u(0), args.optional(1)),
        "deleteTexture" => gl.delete_texture(args.object(0)),
        "texParameterf" => gl.tex_parameter_f32(u(0), u(1), f(2)),
        "copyTexImage2D" => gl.copy_tex_image_2d(u(0), i(1), u(2), i(3), i(4), i(5), i(6), i(7)),
        "copyTexSubImage2D" => {
            gl.copy_tex_sub_image_2d(u(0), i(1), i(2), i(3), i(4), i(5), i(6), i(7))
        }
        "texParameteri" => gl.tex_parameter_i32(u(0), u(1), i(2)),
        "pixelStorei" => gl.pixel_store_i32(u(0), i(1)),
        "generateMipmap" => gl.generate_mipmap(u(0)),
        "texImage2D" => match args.image(5) {
            Some(image) => gl.tex_image_2d_with_image(u(0), i(1), i(2), u(3), u(4), &image),
            None => gl.tex_image_2d(u(0), i(1), i(2), i(3), i(4), i(5), u(6), u(7), texels()),
        },
        "texSubImage2D" => match args.image(6) {
            Some(image) => {
                gl.tex_sub_image_2d_with_image(u(0), i(1), i(2), i(3), u(4), u(5), &image)
            }
            None => gl.tex_sub_image_2d(u(0), i(1), i(2), i(3), i(4), i(5), u(6), u(7), texels()),
        },

        "bindFramebuffer" => gl.bind_framebuffer(u(0), args.optional(1)),
        "deleteFramebuffer" => gl.delete_framebuffer(args.object(0)),
        "framebufferTexture2D" => {
            gl.framebuffer_texture_2d(u(0), u(1), u(2), args.optional(3), i(4))
        }
        "framebufferRenderbuffer" => {
            gl.framebuffer_renderbuffer(u(0), u(1), u(2), args.optional(3))
        }
        "bindRenderbuffer" => gl.bind_renderbuffer(u(0), args.optional(1)),
        "deleteRenderbuffer" => gl.delete_renderbuffer(args.object(0)),
        "renderbufferStorage" => gl.renderbuffer_storage(u(0), u(1), i(2), i(3)),

        "uniform1i" => gl.uniform_1_i32(at, i(1)),
        "uniform2i" => gl.uniform_2_i32(at, i(1), i(2)),
        "uniform3i" => gl.uniform_3_i32(at, i(1), i(2), i(3)),
        "uniform4i" => gl.uniform_4_i32(at, i(1), i(2), i(3), i(4)),
        "uniform1iv" => gl.uniform_1_i32_slice(at, args.ints(1)),
        "uniform3iv" => gl.uniform_3_i32_slice(at, args.ints(1)),
        "uniform2iv" => gl.uniform_2_i32_slice(at, args.ints(1)),
        "uniform4iv" => gl.uniform_4_i32_slice(at, args.ints(1)),
        "uniform1f" => gl.uniform_1_f32(at, f(1)),
        "uniform2f" => gl.uniform_2_f32(at, f(1), f(2)),
        "uniform3f" => gl.uniform_3_f32(at, f(1), f(2), f(3)),
        "uniform4f" => gl.uniform_4_f32(at, f(1), f(2), f(3), f(4)),
        "uniform1fv" => gl.uniform_1_f32_slice(at, &floats(1)),
        "uniform2fv" => gl.uniform_2_f32_slice(at, &floats(1)),
        "uniform3fv" => gl.uniform_3_f32_slice(at, &floats(1)),
        "uniform4fv" => gl.uniform_4_f32_slice(at, &floats(1)),
        "uniformMatrix2fv" => gl.uniform_matrix_2_f32_slice(at, flag(1), &floats(2)),
        "uniformMatrix3fv" => gl.uniform_matrix_3_f32_slice(at, flag(1), &floats(2)),
        "uniformMatrix4fv" => gl.uniform_matrix_4_f32_slice(at, flag(1), &floats(2)),

        "enable" => gl.enable(u(0)),
        "disable" => gl.disable(u(0)),
        "scissor" => gl.scissor(i(0), i(1), i(2), i(3)),
        "cullFace" => gl.cull_face(u(0)),
        "frontFace" => gl.front_face(u(0)),
        "colorMask" => gl.color_mask(flag(0), flag(1), flag(2), flag(3)),
        "blendColor" => gl.blend_color(f(0), f(1), f(2), f(3)),
        "blendEquation" => gl.blend_equation(u(0)),
        "blendEquationSeparate" => gl.blend_equation_separate(u(0), u(1)),
        "blendFunc" => gl.blend_func(u(0), u(1)),
        "blendFuncSeparate" => gl.blend_func_separate(u(0), u(1), u(2), u(3)),
        "depthFunc" => gl.depth_func(u(0)),
        "depthMask" => gl.depth_mask(flag(0)),
        "depthRange" => gl.depth_range_f32(f(0), f(1)),
        "polygonOffset" => gl.polygon_offset(f(0), f(1)),

        "stencilFunc" => gl.stencil_func(u(0), i(1), u(2)),
        "stencilFuncSeparate" => gl.stencil_func_separate(u(0), u(1), i(2), u(3)),
        "stencilMask" => gl.stencil_mask(u(0)),
        "stencilMaskSeparate" => gl.stencil_mask_separate(u(0), u(1)),
        "stencilOp" => gl.stencil_op(u(0), u(1), u(2)),
        "stencilOpSeparate" => gl.stencil_op_separate(u(0), u(1), u(2), u(3)),
        "viewport" => gl.viewport(i(0), i(1), i(2), i(3)),
        "hint" => gl.hint(u(0), u(1)),
        "lineWidth" => gl.line_width(f(0)),
        "sampleCoverage" => gl.sample_coverage(f(0), flag(1)),

        "flush" => gl.flush(),
        "finish" => gl.finish(),
        "clearStencil" => gl.clear_stencil(i(0)),
        "clearColor" => gl.clear_color(f(0), f(1), f(2), f(3)),
        "clearDepth" => gl.clear_depth_f32(f(0)),
        "clear" => gl.clear(u(0)),
        "drawArrays" => gl.draw_arrays(u(0), i(1), i(2)),
        "drawElements" => gl.draw_elements(u(0), i(1), u(2), i(3)),
        _ => query(gl, name, args),
    }
}

/// The layer's record has the answer, so it is dropped here.
fn query(gl: Gl, name: &str, args: &Arguments) {
    let (u, room) = (|n| args.number(n) as u32, &mut [0.0; 16]);
    match name {
        "getError" => _ = gl.get_error(),
        "getContextAttributes" => _ = gl.get_context_attributes(),
        "getSupportedExtensions" => _ = gl.supported_extensions(),
        "getExtension" => _ = gl.get_extension(args.text(0)),
        "getParameter" => match u(0) {
            VENDOR | RENDERER | VERSION | SHADING_LANGUAGE_VERSION => {
                _ = gl.get_parameter_string(u(0))
            }
            parameter => gl.get_parameter_f32_slice(parameter, room),
        },
        "isEnabled" => _ = gl.is_enabled(u(0)),

        "getShaderParameter" => _ = gl.get_shader_parameter_i32(args.object(0), u(1)),
        "getShaderInfoLog" => _ = gl.get_shader_info_log(args.object(0)),
        "getShaderSource" => _ = gl.get_shader_source(args.object(0)),
        "getShaderPrecisionFormat" => _ = gl.get_shader_precision_format(u(0), u(1)),
        "getProgramParameter" => _ = gl.get_program_parameter_i32(args.object(0), u(1)),
        "getProgramInfoLog" => _ = gl.get_program_info_log(args.object(0)),
        "getAttachedShaders" => _ = gl.get_attached_shaders(args.object(0)),
        "getAttribLocation" => _ = gl.get_attrib_location(args.object(0), args.text(1)),
        "getActiveAttrib" => _ = gl.get_active_attribute(args.object(0), u(1)),
        "getActiveUniform" => _ = gl.get_active_uniform(args.object(0), u(1)),
        "getUniform" => gl.get_uniform_f32(args.object(0), &args.object(1), room),

        "getBufferParameter" => _ = gl.get_buffer_parameter_i32(u(0), u(1)),
        "getVertexAttrib" => gl.get_vertex_attrib_parameter_f32_slice(u(0), u(1), room),
        "getVertexAttribOffset" => _ = gl.get_vertex_attrib_offset(u(0), u(1)),
        "getTexParameter" => _ = gl.get_tex_parameter_i32(u(0), u(1)),
        "getRenderbufferParameter" => _ = gl.get_renderbuffer_parameter_i32(u(0), u(1)),
        "getFramebufferAttachmentParameter" => {
            _ = gl.get_framebuffer_attachment_parameter_i32(u(0), u(1), u(2))
        }
        "checkFramebufferStatus" => _ = gl.check_framebuffer_status(u(0)),

        "isBuffer" => _ = gl.is_buffer(args.object(0)),
        "isTexture" => _ = gl.is_texture(args.object(0)),
        "isFramebuffer" => _ = gl.is_framebuffer(args.object(0)),
        "isRenderbuffer" => _ = gl.is_renderbuffer(args.object(0)),
        "isShader" => _ = gl.is_shader(args.object(0)),
        "isProgram" => _ = gl.is_program(args.object(0)),
        _ => panic!("the replayer has no {name}"),
    }
}
