//! The method of `Gl` for each of WebGL's names.

use crate::arguments::{Arguments, Made};
use gles_canvas::{Gl, PixelUnpackData, UniformLocation};

pub fn perform(gl: Gl, args: &Arguments) -> Made {
    fn keep<T: 'static>(made: Option<T>) -> Made {
        Some(Box::new(made?))
    }
    match args.call.name.as_str() {
        "createBuffer" => keep(gl.create_buffer().ok()),
        "createTexture" => keep(gl.create_texture().ok()),
        "createProgram" => keep(gl.create_program().ok()),
        "createShader" => keep(gl.create_shader(args.number(0) as u32).ok()),
        "getUniformLocation" => keep(gl.get_uniform_location(args.object(0), args.text(1))),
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

        "getShaderParameter" => _ = gl.get_shader_compile_status(args.object(0)),
        "getShaderInfoLog" => _ = gl.get_shader_info_log(args.object(0)),
        "getProgramParameter" => _ = gl.get_program_link_status(args.object(0)),
        "getProgramInfoLog" => _ = gl.get_program_info_log(args.object(0)),
        "getAttribLocation" => _ = gl.get_attrib_location(args.object(0), args.text(1)),
        "getParameter" => _ = gl.get_parameter_i32(u(0)),
        "getTexParameter" => _ = gl.get_tex_parameter_i32(u(0), u(1)),
        "isEnabled" => _ = gl.is_enabled(u(0)),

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
        "vertexAttrib4f" => gl.vertex_attrib_4_f32(u(0), f(1), f(2), f(3), f(4)),

        "activeTexture" => gl.active_texture(u(0)),
        "bindTexture" => gl.bind_texture(u(0), args.optional(1)),
        "deleteTexture" => gl.delete_texture(args.object(0)),
        "texParameteri" => gl.tex_parameter_i32(u(0), u(1), i(2)),
        "pixelStorei" => gl.pixel_store_i32(u(0), i(1)),
        "generateMipmap" => gl.generate_mipmap(u(0)),
        "texImage2D" => match args.image(5) {
            Some(image) => gl.tex_image_2d_with_image(u(0), i(1), i(2), u(3), u(4), &image),
            None => gl.tex_image_2d(u(0), i(1), i(2), i(3), i(4), i(5), u(6), u(7), texels()),
        },
        "texSubImage2D" => {
            gl.tex_sub_image_2d(u(0), i(1), i(2), i(3), i(4), i(5), u(6), u(7), texels());
        }

        "uniform1i" => gl.uniform_1_i32(at, i(1)),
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

        "clearColor" => gl.clear_color(f(0), f(1), f(2), f(3)),
        "clearDepth" => gl.clear_depth_f32(f(0)),
        "clear" => gl.clear(u(0)),
        "drawArrays" => gl.draw_arrays(u(0), i(1), i(2)),
        "drawElements" => gl.draw_elements(u(0), i(1), u(2), i(3)),
        _ => panic!("the replayer has no {name}"),
    }
}
