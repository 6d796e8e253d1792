//! Seeded frames that use every stage of the pipeline.

use crate::common::{attribute, program};
use crate::evidence::{fill, point};
use fastrand::Rng;
use gles_canvas::*;

pub const SIDE: u32 = 24;

const VERTEX: &str = "attribute vec4 a_Position; attribute vec4 a_Color;
varying vec4 v_Color;
void main() { gl_Position = a_Position; gl_PointSize = 1.0 + a_Color.a * a_Color.a * 9.0; v_Color = a_Color; }";

/// What a scene varies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Triangles,
    Points,
    Lines,
    Tests,
    Blends,
    Flat,
    Cube,
}

pub fn draw(gl: Gl, kind: Kind, seed: u64) {
    let random = &mut Rng::with_seed(seed);
    let color = match kind {
        Kind::Points => "vec4(gl_PointCoord, v_Color.ba)",
        Kind::Triangles => "vec4(v_Color.rg, gl_FrontFacing ? gl_FragCoord.z : 0.0, 1.0)",
        Kind::Flat => "texture2D(u_Flat, v_Color.xy * 3.0 - 1.0)",
        Kind::Cube => "textureCube(u_Cube, v_Color.xyz - 0.5)",
        _ => "v_Color",
    };
    let fragment = format!(
        "precision highp float; uniform sampler2D u_Flat; uniform samplerCube u_Cube; varying vec4 v_Color;
        void main() {{ if (v_Color.g > 0.95) discard; gl_FragColor = {color}; }}"
    );
    let program = program(gl, VERTEX, &fragment);
    if let Kind::Flat | Kind::Cube = kind {
        texture(gl, random, kind == Kind::Cube);
        gl.enable(BLEND);
        gl.blend_func(SRC_ALPHA, ONE_MINUS_SRC_ALPHA);
    }
    gl.clear_color(random.f32(), random.f32(), random.f32(), 1.0);
    gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);
    for _ in 0..if let Kind::Tests | Kind::Blends = kind { 4 } else { 1 } {
        match kind {
            Kind::Tests => tests(gl, random),
            Kind::Blends => blend(gl, random),
            _ => {}
        }
        shapes(gl, program, random, kind);
    }
}

fn pick<T: Copy>(random: &mut Rng, choices: &[T]) -> T {
    choices[random.usize(..choices.len())]
}

fn shapes(gl: Gl, program: Program, random: &mut Rng, kind: Kind) {
    let (mode, count) = match kind {
        Kind::Points => (POINTS, 6),
        Kind::Lines => (pick(random, &[LINES, LINE_STRIP, LINE_LOOP]), 4),
        Kind::Triangles => (pick(random, &[TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN]), 6),
        _ => (TRIANGLES, 3),
    };
    // Some vertices lie outside the view, and for triangles, some behind the camera.
    let (reach, nearest) = if kind == Kind::Triangles { (1.6, -0.5) } else { (1.0, 0.5) };
    let mut positions = Vec::new();
    for corner in 0..count {
        let w = nearest + random.f32() * 2.5;
        let [x, y, z] = [(); 3].map(|()| (random.f32() * 2.0 - 1.0) * reach);
        // A lone triangle is made large, so that it meets the others.
        let spread =
            if count == 3 { [[-1.0, -1.0], [1.0, -1.0], [0.0, 1.0]][corner] } else { [0.0; 2] };
        positions.extend([(x + spread[0]) * w, (y + spread[1]) * w, z * w, w]);
    }
    attribute(gl, program, "a_Position", 4, &positions);
    fill(gl, ARRAY_BUFFER, &(0..count * 8).map(|_| random.u8(..)).collect::<Vec<_>>());
    point(
        gl,
        program,
        "a_Color",
        (4, pick(random, &[UNSIGNED_BYTE, UNSIGNED_SHORT]), true),
        [0, 0],
    );
    if random.bool() {
        return gl.draw_arrays(mode, 0, count as i32);
    }
    let mut indices: Vec<u16> = (0..count as u16).collect();
    random.shuffle(&mut indices);
    indices.insert(0, 0);
    fill(gl, ELEMENT_ARRAY_BUFFER, cast_slice(&indices));
    gl.draw_elements(mode, count as i32, UNSIGNED_SHORT, 2);
}

fn tests(gl: Gl, random: &mut Rng) {
    for capability in [CULL_FACE, SCISSOR_TEST, DEPTH_TEST, STENCIL_TEST, POLYGON_OFFSET_FILL] {
        if random.usize(..3) > usize::from(capability == CULL_FACE) {
            gl.enable(capability)
        } else {
            gl.disable(capability)
        }
    }
    let comparisons = [LESS, LESS, LEQUAL, GREATER, GEQUAL, NOTEQUAL, EQUAL, ALWAYS, ALWAYS];
    let operations = [KEEP, ZERO, REPLACE, INCR, DECR, INVERT, INCR_WRAP, DECR_WRAP];
    let area = |random: &mut Rng| {
        [random.i32(-3..8), random.i32(-3..8), random.i32(12..28), random.i32(12..28)]
    };
    let [x, y, width, height] = area(random);
    gl.scissor(x, y, width, height);
    let [x, y, width, height] = area(random);
    gl.viewport(x, y, width, height);
    gl.cull_face(pick(random, &[FRONT, BACK]));
    gl.front_face(pick(random, &[CW, CCW]));
    gl.depth_func(pick(random, &comparisons));
    gl.depth_mask(random.usize(..4) > 0);
    gl.depth_range_f32(random.f32() * 0.3, 1.0 - random.f32() * 0.3);
    gl.polygon_offset(random.f32() * 4.0 - 2.0, random.f32() * 100.0);
    let (reference, mask) = (random.i32(0..3), pick(random, &[255, 1]));
    for face in [FRONT, BACK] {
        gl.stencil_func_separate(face, pick(random, &comparisons), reference, mask);
        gl.stencil_op_separate(
            face,
            pick(random, &operations),
            pick(random, &operations),
            pick(random, &operations),
        );
    }
    gl.stencil_mask(pick(random, &[255, 2]));
    gl.color_mask(true, random.usize(..4) > 0, true, true);
    if random.usize(..3) == 0 {
        gl.clear_color(random.f32(), random.f32(), random.f32(), 1.0);
        gl.clear_depth_f32(random.f32());
        gl.clear_stencil(random.i32(0..3));
        gl.clear(pick(random, &[COLOR_BUFFER_BIT, DEPTH_BUFFER_BIT, STENCIL_BUFFER_BIT]));
    }
}

fn blend(gl: Gl, random: &mut Rng) {
    let factors = [
        ZERO,
        ONE,
        SRC_COLOR,
        ONE_MINUS_SRC_COLOR,
        DST_COLOR,
        ONE_MINUS_DST_COLOR,
        SRC_ALPHA,
        ONE_MINUS_SRC_ALPHA,
        DST_ALPHA,
        ONE_MINUS_DST_ALPHA,
    ];
    let sources = [
        CONSTANT_COLOR,
        ONE_MINUS_CONSTANT_COLOR,
        CONSTANT_ALPHA,
        ONE_MINUS_CONSTANT_ALPHA,
        SRC_ALPHA_SATURATE,
    ];
    gl.enable(BLEND);
    gl.blend_func(pick(random, &[&factors[..], &sources].concat()), pick(random, &factors));
    gl.blend_equation(pick(random, &[FUNC_ADD, FUNC_ADD, FUNC_SUBTRACT, FUNC_REVERSE_SUBTRACT]));
    gl.blend_color(random.f32(), random.f32(), random.f32(), random.f32());
}

fn texture(gl: Gl, random: &mut Rng, is_cube: bool) {
    let target = if is_cube { TEXTURE_CUBE_MAP } else { TEXTURE_2D };
    let plain =
        [RGBA, RGB, LUMINANCE_ALPHA, LUMINANCE, ALPHA].map(|format| (format, UNSIGNED_BYTE));
    let packed = [
        (RGB, UNSIGNED_SHORT_5_6_5),
        (RGBA, UNSIGNED_SHORT_4_4_4_4),
        (RGBA, UNSIGNED_SHORT_5_5_5_1),
    ];
    let (format, ty) = pick(random, &[&plain[..], &packed].concat());
    let width = 1 << random.u32(1..6);
    let height = if is_cube { width } else { 1 << random.u32(0..6) };
    gl.bind_texture(target, gl.create_texture().ok());
    for face in if is_cube {
        TEXTURE_CUBE_MAP_POSITIVE_X..TEXTURE_CUBE_MAP_POSITIVE_X + 6
    } else {
        target..target + 1
    } {
        let data: Vec<u8> = (0..width * height * 4).map(|_| random.u8(..)).collect();
        gl.tex_image_2d(
            face,
            0,
            format as i32,
            width,
            height,
            0,
            format,
            ty,
            PixelUnpackData::Slice(Some(&data)),
        );
    }
    gl.generate_mipmap(target);
    let filters = [
        NEAREST,
        LINEAR,
        NEAREST_MIPMAP_NEAREST,
        LINEAR_MIPMAP_NEAREST,
        NEAREST_MIPMAP_LINEAR,
        LINEAR_MIPMAP_LINEAR,
    ];
    let wraps = [REPEAT, MIRRORED_REPEAT, CLAMP_TO_EDGE];
    for (parameter, choices) in [
        (TEXTURE_MIN_FILTER, &filters[..]),
        (TEXTURE_MAG_FILTER, &filters[..2]),
        (TEXTURE_WRAP_S, &wraps),
        (TEXTURE_WRAP_T, &wraps),
    ] {
        gl.tex_parameter_i32(target, parameter, pick(random, choices) as i32);
    }
}
