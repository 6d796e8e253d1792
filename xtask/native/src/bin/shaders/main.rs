//! Puts generated shaders through the layer: `xtask-shaders FIRST_SEED COUNT`. Each seed gives a
//! valid pair, which is drawn, and a broken one, which is only compiled and linked.

mod exchange;

use exchange::{Outcome, Pair, Setup};
use gles_canvas::for_tools::{ApiChoice, headless};
use gles_canvas::*;
use gles_layer::PixelPackData;
use gles_testing::shaders::{self, CORNERS, SIDE, Shaders, UNIFORMS, Value};
use std::error::Error;

fn main() -> std::result::Result<(), Box<dyn Error>> {
    let numbers = std::env::args().skip(1).filter_map(|argument| argument.parse().ok());
    let [first, count] = numbers.collect::<Vec<u64>>()[..] else {
        return Err("usage: xtask-shaders FIRST_SEED COUNT".into());
    };
    // SAFETY: this is the only context.
    let host = unsafe { headless(ApiChoice::named(None)?) }?;
    println!("{}", serde_json::to_string(&setup())?);
    for seed in (0..count).map(|n| first.wrapping_add(n)) {
        for (is_broken, shaders) in [(false, shaders::valid(seed)), (true, shaders::broken(seed))] {
            host.reset([SIDE; 2])?;
            let outcome = try_pair(host.gl(), &shaders, !is_broken)?;
            let Shaders { vertex, fragment } = shaders;
            println!(
                "{}",
                serde_json::to_string(&Pair { seed, is_broken, vertex, fragment, outcome })?
            );
        }
    }
    Ok(())
}

fn setup() -> Setup {
    let uniforms = UNIFORMS.map(|(name, value)| {
        let (method, numbers) = match value {
            Value::Int(number) => ("uniform1iv", vec![number as f32]),
            Value::Float(number) => ("uniform1fv", vec![number]),
            Value::Vectors(numbers) => ("uniform4fv", numbers.to_vec()),
            Value::Matrix(numbers) => ("uniformMatrix3fv", numbers.to_vec()),
        };
        (method.to_owned(), name.to_owned(), numbers)
    });
    let textures = vec![shaders::texels(0), shaders::texels(1)];
    Setup { side: SIDE, corners: CORNERS.to_vec(), uniforms: uniforms.to_vec(), textures }
}

fn try_pair(gl: Gl, shaders: &Shaders, is_drawn: bool) -> std::result::Result<Outcome, String> {
    let refused =
        |verdict: &str, log| Ok(Outcome { verdict: verdict.into(), log, ..Outcome::default() });
    let program = gl.create_program()?;
    for (kind, text) in [(VERTEX_SHADER, &shaders.vertex), (FRAGMENT_SHADER, &shaders.fragment)] {
        let shader = gl.create_shader(kind)?;
        gl.shader_source(shader, text);
        gl.compile_shader(shader);
        if !gl.get_shader_compile_status(shader) {
            return refused("doesn't compile", gl.get_shader_info_log(shader));
        }
        gl.attach_shader(program, shader);
    }
    gl.link_program(program);
    if !gl.get_program_link_status(program) {
        return refused("doesn't link", gl.get_program_info_log(program));
    }
    gl.use_program(Some(program));
    let mut outcome = Outcome { verdict: "links".into(), ..Outcome::default() };
    for (name, value) in UNIFORMS {
        let Some(location) = gl.get_uniform_location(program, name) else { continue };
        outcome.located.push(name.into());
        match value {
            Value::Int(number) => gl.uniform_1_i32(Some(&location), number),
            Value::Float(number) => gl.uniform_1_f32(Some(&location), number),
            Value::Vectors(numbers) => gl.uniform_4_f32_slice(Some(&location), numbers),
            Value::Matrix(numbers) => {
                gl.uniform_matrix_3_f32_slice(Some(&location), false, numbers)
            }
        }
    }
    let position = gl.get_attrib_location(program, "a_Position");
    outcome.located.extend(position.map(|_| "a_Position".into()));
    if let (true, Some(position)) = (is_drawn, position) {
        outcome.pixels = draw(gl, position)?;
    }
    Ok(outcome)
}

fn draw(gl: Gl, position: u32) -> std::result::Result<Vec<u8>, String> {
    for unit in 0..2 {
        gl.active_texture(TEXTURE0 + unit);
        gl.bind_texture(TEXTURE_2D, Some(gl.create_texture()?));
        let texels = shaders::texels(unit);
        let texels = PixelUnpackData::Slice(Some(&texels));
        gl.tex_image_2d(TEXTURE_2D, 0, RGBA as i32, 4, 4, 0, RGBA, UNSIGNED_BYTE, texels);
        for filter in [TEXTURE_MIN_FILTER, TEXTURE_MAG_FILTER] {
            gl.tex_parameter_i32(TEXTURE_2D, filter, NEAREST as i32);
        }
    }
    gl.bind_buffer(ARRAY_BUFFER, Some(gl.create_buffer()?));
    gl.buffer_data_u8_slice(ARRAY_BUFFER, cast_slice(&CORNERS), STATIC_DRAW);
    gl.vertex_attrib_pointer_f32(position, 2, FLOAT, false, 0, 0);
    gl.enable_vertex_attrib_array(position);
    gl.draw_arrays(TRIANGLE_STRIP, 0, 4);
    let (mut pixels, side) = (vec![0; (SIDE * SIDE * 4) as usize], SIDE as i32);
    gl.read_pixels(0, 0, side, side, RGBA, UNSIGNED_BYTE, PixelPackData::Slice(Some(&mut pixels)));
    Ok(pixels)
}
