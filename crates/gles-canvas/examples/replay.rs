//! Runs WebGL calls, given as JSON, through the layer. `cargo xtask parity --random` uses it.
//!
//! Reads `{width, height, calls: [{name, args, keep}]}` from standard input. Prints a line for
//! each call: `{error}`, and after a draw also `pixels`, as hexadecimal RGBA.

use gles_canvas::for_tools::{ApiChoice, headless};
use gles_layer::constants::{RGBA, UNSIGNED_BYTE};
use gles_layer::{Buffer, Gl, Image, PixelPackData, PixelUnpackData};
use gles_layer::{Program, Shader, Texture, UniformLocation};
use serde_json::{Value, json};
use std::any::Any;
use std::collections::HashMap;
use std::error::Error;

type Variables<'a> = HashMap<&'a str, Box<dyn Any>>;

fn main() -> Result<(), Box<dyn Error>> {
    let input: Value = serde_json::from_str(&std::io::read_to_string(std::io::stdin())?)?;
    let side = |name| input[name].as_u64().ok_or("the input has no size");
    let (width, height) = (side("width")? as i32, side("height")? as i32);
    // SAFETY: this is the only context.
    let host = unsafe { headless(ApiChoice::named(None)?) }?;
    host.reset([width as u32, height as u32])?;
    let gl = host.gl();

    let mut variables = Variables::new();
    for call in input["calls"].as_array().ok_or("the input has no calls")? {
        let name = call["name"].as_str().unwrap_or_default();
        let result = perform(gl, name, &Args { list: &call["args"], variables: &variables })?;
        variables.extend(call["keep"].as_str().zip(result));
        let mut outcome = json!({ "error": gl.get_error() });
        if name.starts_with("draw") {
            let mut pixels = vec![0; (width * height * 4) as usize];
            let out = PixelPackData::Slice(Some(&mut pixels));
            gl.read_pixels(0, 0, width, height, RGBA, UNSIGNED_BYTE, out);
            outcome["pixels"] =
                pixels.iter().map(|b| format!("{b:02x}")).collect::<String>().into();
        }
        println!("{outcome}");
    }
    Ok(())
}

/// Gives the object or location that the call returns, if it returns one.
fn perform(gl: Gl, name: &str, args: &Args) -> Result<Option<Box<dyn Any>>, String> {
    Ok(Some(match name {
        "createBuffer" => Box::new(gl.create_buffer()?),
        "createTexture" => Box::new(gl.create_texture()?),
        "createProgram" => Box::new(gl.create_program()?),
        "createShader" => Box::new(gl.create_shader(args.int(0) as u32)?),
        "getUniformLocation" => {
            let location = gl.get_uniform_location(args.object(0)?, args.text(1));
            Box::new(location.ok_or(format!("the shaders have no {}", args.text(1)))?)
        }
        _ => return command(gl, name, args).map(|()| None),
    }))
}

fn command(gl: Gl, name: &str, args: &Args) -> Result<(), String> {
    let (i, u, f) = (|n| args.int(n), |n| args.int(n) as u32, |n| args.number(n) as f32);
    let (flag, floats) = (|n: usize| args.list[n] == true, |n| args.floats(n));
    let location = args.variable::<UniformLocation>(0);
    let at = location.as_ref();
    let last = args.bytes(8);
    let texels = PixelUnpackData::Slice(last.as_deref());
    match name {
        "shaderSource" => gl.shader_source(args.object(0)?, args.text(1)),
        "compileShader" => gl.compile_shader(args.object(0)?),
        "attachShader" => gl.attach_shader(args.object(0)?, args.object::<Shader>(1)?),
        "bindAttribLocation" => gl.bind_attrib_location(args.object(0)?, u(1), args.text(2)),
        "linkProgram" => gl.link_program(args.object(0)?),
        "useProgram" => gl.use_program(args.variable::<Program>(0)),

        "bindBuffer" => gl.bind_buffer(u(0), args.variable::<Buffer>(1)),
        "deleteBuffer" => gl.delete_buffer(args.object(0)?),
        "bufferData" => match args.bytes(1) {
            Some(bytes) => gl.buffer_data_u8_slice(u(0), &bytes, u(2)),
            None => gl.buffer_data_size(u(0), i(1), u(2)),
        },
        "bufferSubData" => {
            gl.buffer_sub_data_u8_slice(u(0), i(1), &args.bytes(2).unwrap_or_default());
        }
        "vertexAttribPointer" => {
            gl.vertex_attrib_pointer_f32(u(0), i(1), u(2), flag(3), i(4), i(5))
        }
        "enableVertexAttribArray" => gl.enable_vertex_attrib_array(u(0)),
        "disableVertexAttribArray" => gl.disable_vertex_attrib_array(u(0)),
        "vertexAttrib4f" => gl.vertex_attrib_4_f32(u(0), f(1), f(2), f(3), f(4)),

        "activeTexture" => gl.active_texture(u(0)),
        "bindTexture" => gl.bind_texture(u(0), args.variable::<Texture>(1)),
        "deleteTexture" => gl.delete_texture(args.object(0)?),
        "texParameteri" => gl.tex_parameter_i32(u(0), u(1), i(2)),
        "pixelStorei" => gl.pixel_store_i32(u(0), i(1)),
        "generateMipmap" => gl.generate_mipmap(u(0)),
        "texImage2D" => match args.image(5) {
            Some(image) => gl.tex_image_2d_with_image(u(0), i(1), i(2), u(3), u(4), &image),
            None => gl.tex_image_2d(u(0), i(1), i(2), i(3), i(4), i(5), u(6), u(7), texels),
        },
        "texSubImage2D" => {
            gl.tex_sub_image_2d(u(0), i(1), i(2), i(3), i(4), i(5), u(6), u(7), texels);
        }

        "uniform1i" => gl.uniform_1_i32(at, i(1)),
        "uniform2iv" => gl.uniform_2_i32_slice(at, &args.ints(1)),
        "uniform4iv" => gl.uniform_4_i32_slice(at, &args.ints(1)),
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

        "clear" => gl.clear(u(0)),
        "drawArrays" => gl.draw_arrays(u(0), i(1), i(2)),
        "drawElements" => gl.draw_elements(u(0), i(1), u(2), i(3)),
        _ => return Err(format!("there is no call {name}")),
    }
    Ok(())
}

/// One call's arguments, by position.
struct Args<'a> {
    list: &'a Value,
    variables: &'a Variables<'a>,
}

impl Args<'_> {
    fn number(&self, at: usize) -> f64 {
        self.list[at].as_f64().unwrap_or_default()
    }

    fn int(&self, at: usize) -> i32 {
        self.number(at) as i32
    }

    fn text(&self, at: usize) -> &str {
        self.list[at].as_str().unwrap_or_default()
    }

    fn variable<T: Copy + 'static>(&self, at: usize) -> Option<T> {
        self.variables.get(self.list[at]["variable"].as_str()?)?.downcast_ref().copied()
    }

    fn object<T: Copy + 'static>(&self, at: usize) -> Result<T, String> {
        self.variable(at).ok_or_else(|| format!("{} is not that kind of object", self.list[at]))
    }

    fn array<T>(&self, at: usize, kind: &str, convert: fn(f64) -> T) -> Option<Vec<T>> {
        Some(
            self.list[at][kind].as_array()?.iter().filter_map(Value::as_f64).map(convert).collect(),
        )
    }

    fn ints(&self, at: usize) -> Vec<i32> {
        self.array(at, "ints", |n| n as i32).unwrap_or_default()
    }

    fn floats(&self, at: usize) -> Vec<f32> {
        self.array(at, "floats", |n| n as f32).unwrap_or_default()
    }

    fn bytes(&self, at: usize) -> Option<Vec<u8>> {
        let shorts = || Some(self.array(at, "shorts", |n| (n as u16).to_ne_bytes())?.concat());
        let floats = || Some(self.array(at, "floats", |n| (n as f32).to_ne_bytes())?.concat());
        self.array(at, "bytes", |n| n as u8).or_else(shorts).or_else(floats)
    }

    fn image(&self, at: usize) -> Option<Image> {
        let data = self.array(at, "rgba", |n| n as u8)?;
        let width = self.list[at]["width"].as_u64()? as u32;
        let height = (data.len() as u32 / 4).checked_div(width)?;
        Some(gles_layer::image_of(
            "image",
            gles_texels::Pixels { width, height, has_alpha: true, data },
        ))
    }
}
