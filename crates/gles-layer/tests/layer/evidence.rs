//! Mistakes that break no rule, each with its mend. `explanations.rs` runs them.

use crate::common::{SQUARE, attribute, program};
use crate::explanations::*;
use glam::{Mat4, Vec3, vec3};
use gles_canvas::*;
use gles_layer::{Image, image_of};

pub const MOVED: &str =
    "attribute vec4 a_Position; uniform mat4 u_Projection; uniform mat4 u_Model;
void main() { gl_Position = u_Projection * u_Model * a_Position; }";
pub const COLORED: [&str; 2] = [
    "attribute vec4 a_Position; attribute vec4 a_Color; varying vec4 v_Color;
    void main() { gl_Position = a_Position; v_Color = a_Color; }",
    "varying mediump vec4 v_Color; void main() { gl_FragColor = v_Color; }",
];
/// x, y, red, green and blue.
pub const INTERLEAVED: [f32; 20] =
    [-1., -1., 0., 1., 0., 1., -1., 0., 1., 0., -1., 1., 0., 1., 0., 1., 1., 0., 1., 0.];

pub const CASES: &[Case] = &[
    ("blank", "all 4 vertices are behind the camera", |gl, mend| {
        gl.enable(CULL_FACE);
        moved(gl, MOVED, lens(), at(0.0, 0.0, if mend { -5.2 } else { 5.2 }));
    }),
    ("blank", "are right of the view", |gl, mend| {
        moved(gl, MOVED, lens(), at(if mend { 0.0 } else { 20.0 }, 0.0, -5.0));
    }),
    ("blank", "are past the far plane", |gl, mend| {
        let far = if mend { 100.0 } else { 4.0 };
        moved(gl, MOVED, perspective(far), at(0.0, 0.0, -5.0));
    }),
    ("blank", "are at w = 0", |gl, mend| {
        let vertex = if mend { VERTEX } else { &VERTEX.replace("1.0)", "0.0)") };
        attribute(gl, program(gl, vertex, GREEN), "a_Position", 2, &SQUARE);
        draw(gl);
    }),
    ("blank", "are in one place", |gl, mend| {
        let scale = Mat4::from_scale(Vec3::splat(if mend { 1.0 } else { 0.0 }));
        moved(gl, MOVED, Mat4::IDENTITY, scale);
    }),
    ("blank", "cover no pixel's centre", |gl, mend| {
        let scale = Mat4::from_scale(Vec3::splat(if mend { 1.0 } else { 0.01 }));
        moved(gl, MOVED, Mat4::IDENTITY, scale);
    }),
    ("blank", "lie on one line", |gl, mend| {
        moved(gl, MOVED, Mat4::IDENTITY, Mat4::from_scale(vec3(f32::from(mend), 1.0, 1.0)));
    }),
    ("blank", "every triangle in view is culled, 2 in all", |gl, mend| {
        gl.enable(CULL_FACE);
        gl.front_face(if mend { CCW } else { CW });
        square(gl, GREEN);
        draw(gl);
    }),
    ("blank", "gl.viewport(0, 0, 8, 8);", |gl, mend| {
        gl.viewport(if mend { 0 } else { 8 }, 0, 8, 8);
        square(gl, GREEN);
        draw(gl);
    }),
    ("blank", "outside the scissor box (9, 0, 8, 8)", |gl, mend| {
        gl.enable(SCISSOR_TEST);
        gl.scissor(if mend { 0 } else { 9 }, 0, 8, 8);
        square(gl, GREEN);
        draw(gl);
    }),
    ("blank", "discarded at fragment shader:2", |gl, mend| {
        let limit = if mend { "0.0" } else { "9.0" };
        square(gl, &GREEN.replace('{', &format!("{{\nif (gl_FragCoord.x < {limit}) discard;")));
        draw(gl);
    }),
    ("blank", "their 0.5 GREATER the stored 1 is false", |gl, mend| {
        gl.enable(DEPTH_TEST);
        gl.depth_func(GREATER);
        gl.clear_depth_f32(if mend { 0.0 } else { 1.0 });
        gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);
        square(gl, GREEN);
        draw(gl);
    }),
    ("blank", "1 EQUAL the stored 0 is false", |gl, mend| {
        gl.enable(STENCIL_TEST);
        gl.stencil_func(EQUAL, i32::from(!mend), 255);
        square(gl, GREEN);
        draw(gl);
    }),
    ("blank", "gl.color_mask(true, true, true, true);", |gl, mend| {
        gl.color_mask(true, mend, true, true);
        square(gl, GREEN);
        draw(gl);
    }),
    ("blank", "blending leaves no mark of the fragments' colour, (0, 1, 0, 0)", |gl, mend| {
        blend(gl);
        square(gl, if mend { GREEN } else { "void main() { gl_FragColor = vec4(0, 1, 0, 0); }" });
        draw(gl);
    }),
    ("blank", "they are black, and their alpha is unused", |gl, mend| {
        square(gl, TEXTURED);
        linear_texture(gl, 1, 1);
        gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MAG_FILTER, NEAREST as i32);
        texels(gl, [2, 1], RGBA, &[0, 0, 0, 255, 0, 0, 0, 0]);
        if mend {
            gl.clear_color(0.0, 1.0, 0.0, 1.0);
            blend(gl);
        }
        gl.clear(COLOR_BUFFER_BIT);
        draw(gl);
    }),
    ("blank", "root is the first value that is not a number", |gl, mend| {
        let sign = if mend { "" } else { "-" };
        let root = format!("highp float root = sqrt({sign}gl_FragCoord.w);");
        square(gl, &format!("void main() {{ {root} gl_FragColor = vec4(0, root, 0, 1); }}"));
        draw(gl);
    }),
    ("matrix-transposed", "u_Model is transposed", |gl, mend| {
        let model = at(0.0, 0.0, -5.0);
        moved(gl, MOVED, lens(), if mend { model } else { model.transpose() });
    }),
    ("matrix-transposed", "u_Projection is transposed", |gl, mend| {
        let all = lens() * at(0.0, 0.0, -5.0) * Mat4::from_rotation_y(0.5);
        moved(gl, MOVED, if mend { all } else { all.transpose() }, Mat4::IDENTITY);
    }),
    ("matrix-transposed", "has the position on the left of u_Projection", |gl, mend| {
        let backward = MOVED
            .replace("u_Projection * u_Model * a_Position", "a_Position * u_Model * u_Projection");
        moved(gl, if mend { MOVED } else { &backward }, lens(), at(0.0, 0.0, -5.0));
    }),
    ("matrix-order", "projection * view * model", |gl, mend| {
        let view = at(0.0, 0.0, -5.0) * Mat4::from_rotation_y(0.5);
        moved(gl, MOVED, if mend { lens() * view } else { view * lens() }, Mat4::IDENTITY);
    }),
    ("matrix-order", "u_Projection * u_Model * position", |gl, mend| {
        let swapped = MOVED.replace("u_Projection * u_Model", "u_Model * u_Projection");
        moved(gl, if mend { MOVED } else { &swapped }, lens(), at(0.0, 0.0, -5.0));
    }),
    ("bad-uniform", "u_Model is all zeros", |gl, mend| {
        blend(gl);
        moved(gl, MOVED, Mat4::IDENTITY, if mend { Mat4::IDENTITY } else { Mat4::ZERO });
    }),
    ("bad-uniform", "u_Model holds NaN", |gl, mend| {
        // Another shape is in the picture, so that isn't empty.
        moved(gl, MOVED, lens(), at(0.0, 0.0, -5.0));
        moved(gl, MOVED, lens(), at(if mend { 0.0 } else { f32::NAN }, 0.0, -5.0));
    }),
    ("bad-uniform", "u_Color holds NaN, so gl_FragColor is not a number", |gl, mend| {
        let color = gl.get_uniform_location(square(gl, TINTED), "u_Color");
        gl.uniform_4_f32(color.as_ref(), if mend { 0.0 } else { f32::NAN }, 1.0, 0.0, 1.0);
        draw(gl);
    }),
    ("data-type", "let vertices: [f32; _]", |gl, mend| {
        square(gl, GREEN);
        let doubles = SQUARE.map(f64::from);
        let data = if mend { cast_slice(&SQUARE) } else { cast_slice(&doubles) };
        gl.buffer_data_u8_slice(ARRAY_BUFFER, data, STATIC_DRAW);
        draw(gl);
    }),
    ("data-type", "this data is i32, but a_Position reads it as FLOAT", |gl, mend| {
        square(gl, GREEN);
        let whole = [[-1, -1], [1, -1], [-1, 1], [1, 1]];
        let data = if mend { cast_slice(&SQUARE) } else { cast_slice(&whole) };
        gl.buffer_data_u8_slice(ARRAY_BUFFER, data, STATIC_DRAW);
        draw(gl);
    }),
    ("data-type", "let indices: [u16; _]", |gl, mend| {
        square(gl, GREEN);
        let data = if mend {
            cast_slice(&[0_u16, 1, 2, 2, 1, 3])
        } else {
            cast_slice(&[0_u32, 1, 2, 2, 1, 3])
        };
        fill(gl, ELEMENT_ARRAY_BUFFER, data);
        gl.draw_elements(TRIANGLES, 6, UNSIGNED_SHORT, 0);
    }),
    ("data-type", "this data is u16, but draw_elements reads it as UNSIGNED_BYTE", |gl, mend| {
        square(gl, GREEN);
        fill(gl, ELEMENT_ARRAY_BUFFER, cast_slice(&[0_u16, 1, 2, 2, 1, 3]));
        gl.draw_elements(TRIANGLES, 6, if mend { UNSIGNED_SHORT } else { UNSIGNED_BYTE }, 0);
    }),
    ("data-type", "this data is i32, but a_Color reads it as UNSIGNED_BYTE", |gl, mend| {
        let whole = [[0, 255, 0, 255]; 4];
        colored(
            gl,
            COLORED[1],
            if mend { cast_slice(&[[0_u8, 255, 0, 255]; 4]) } else { cast_slice(&whole) },
            true,
        );
    }),
    ("data-type", "let texels: [u8; _]", |gl, mend| {
        square(gl, TEXTURED);
        linear_texture(gl, 1, 1);
        texels(
            gl,
            [1, 1],
            RGBA,
            if mend { &[0, 255, 0, 255] } else { cast_slice(&[0, 255, 0, 255]) },
        );
        draw(gl);
    }),
    ("not-normalized", "a_Color reaches the shader as (0, 255, 0, 255)", |gl, mend| {
        colored(gl, COLORED[1], &[0, 255, 0, 255].repeat(4), mend);
    }),
    ("data-layout", "a stride of 0 means", |gl, mend| interleaved(gl, if mend { 20 } else { 0 })),
    ("data-layout", "pass a stride of 4 * 4", |gl, mend| {
        let location = attribute(gl, program(gl, VERTEX, GREEN), "a_Position", 2, &SQUARE);
        fill(
            gl,
            ARRAY_BUFFER,
            cast_slice(&[-1_f32, -1., 0., 0., 1., -1., 1., 0., -1., 1., 0., 1., 1., 1., 1., 1.]),
        );
        gl.vertex_attrib_pointer_f32(location, 2, FLOAT, false, if mend { 16 } else { 4 }, 0);
        draw(gl);
    }),
    ("data-layout", "upload it as RGBA", |gl, mend| {
        square(gl, TEXTURED);
        linear_texture(gl, 1, 1);
        texels(gl, [4, 4], if mend { RGBA } else { RGB }, &[0, 255, 0, 200].repeat(16));
        draw(gl);
    }),
    ("data-layout", "4 bytes for each texel, but RGB reads 3", |gl, mend| {
        square(gl, TEXTURED);
        linear_texture(gl, 1, 1);
        texels(gl, [2, 2], if mend { RGBA } else { RGB }, &[0, 255, 0, 255].repeat(4));
        draw(gl);
    }),
    ("masked-clear", "gl.depth_mask(true);", |gl, mend| {
        square(gl, GREEN);
        gl.enable(DEPTH_TEST);
        for _frame in 0..2 {
            gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);
            gl.depth_mask(false);
            draw(gl);
            if mend {
                gl.depth_mask(true);
            }
        }
    }),
    ("default-blend", "gl.blend_func(SRC_ALPHA, ONE_MINUS_SRC_ALPHA);", |gl, mend| {
        square(gl, GREEN);
        if mend {
            blend(gl)
        } else {
            gl.enable(BLEND)
        }
        draw(gl);
    }),
    ("flipped-face", "gl.pixel_store_bool(UNPACK_FLIP_Y_WEBGL, false);", |gl, mend| {
        square(gl, CUBE);
        gl.pixel_store_bool(UNPACK_FLIP_Y_WEBGL, !mend);
        texture(gl, TEXTURE_CUBE_MAP);
        for face in TEXTURE_CUBE_MAP_POSITIVE_X..=TEXTURE_CUBE_MAP_NEGATIVE_Z {
            gl.tex_image_2d_with_image(face, 0, RGB as i32, RGB, UNSIGNED_BYTE, &green_picture());
        }
        gl.generate_mipmap(TEXTURE_CUBE_MAP);
        draw(gl);
    }),
    ("gl-error", "that length is just right for RGB", |gl, mend| {
        square(gl, TEXTURED);
        texture(gl, TEXTURE_2D);
        texels(gl, [4, 4], if mend { RGB } else { RGBA }, &[0, 255, 0].repeat(16));
        gl.generate_mipmap(TEXTURE_2D);
        draw(gl);
    }),
    ("gl-error", "scale the picture down", |gl, mend| {
        square(gl, TEXTURED);
        texture(gl, TEXTURE_2D);
        gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, LINEAR as i32);
        upload(gl, TEXTURE_2D, if mend { 1 } else { 1 << 17 }, 1);
        draw(gl);
    }),
];

fn perspective(far: f32) -> Mat4 {
    glam::camera::rh::proj::opengl::perspective(0.8, 1.0, 0.1, far)
}

pub fn lens() -> Mat4 {
    perspective(100.0)
}

pub fn at(x: f32, y: f32, z: f32) -> Mat4 {
    Mat4::from_translation(vec3(x, y, z))
}

/// Draws a green square with a vertex shader like [`MOVED`].
pub fn moved(gl: Gl, vertex: &str, projection: Mat4, model: Mat4) {
    let program = program(gl, vertex, GREEN);
    attribute(gl, program, "a_Position", 2, &SQUARE);
    for (name, matrix) in [("u_Projection", projection), ("u_Model", model)] {
        let location = gl.get_uniform_location(program, name);
        gl.uniform_matrix_4_f32_slice(location.as_ref(), false, &matrix.to_cols_array());
    }
    draw(gl);
}

pub fn fill(gl: Gl, target: u32, data: &[u8]) {
    gl.bind_buffer(target, gl.create_buffer().ok());
    gl.buffer_data_u8_slice(target, data, STATIC_DRAW);
}

pub fn point(
    gl: Gl,
    program: Program,
    name: &str,
    (size, ty, normalized): (i32, u32, bool),
    [stride, offset]: [i32; 2],
) {
    let location = gl.get_attrib_location(program, name).unwrap();
    gl.vertex_attrib_pointer_f32(location, size, ty, normalized, stride, offset);
    gl.enable_vertex_attrib_array(location);
}

/// Draws a square whose vertices have four bytes of colour each.
pub fn colored(gl: Gl, fragment: &str, colors: &[u8], normalized: bool) {
    let program = program(gl, COLORED[0], fragment);
    fill(gl, ARRAY_BUFFER, colors);
    point(gl, program, "a_Color", (4, UNSIGNED_BYTE, normalized), [0, 0]);
    attribute(gl, program, "a_Position", 2, &SQUARE);
    draw(gl);
}

fn interleaved(gl: Gl, stride: i32) {
    let program = program(gl, COLORED[0], COLORED[1]);
    fill(gl, ARRAY_BUFFER, cast_slice(&INTERLEAVED));
    point(gl, program, "a_Position", (2, FLOAT, false), [stride, 0]);
    point(gl, program, "a_Color", (3, FLOAT, false), [stride, 8]);
    draw(gl);
}

pub fn texels(gl: Gl, [width, height]: [i32; 2], format: u32, data: &[u8]) {
    let data = PixelUnpackData::Slice(Some(data));
    gl.tex_image_2d(TEXTURE_2D, 0, format as i32, width, height, 0, format, UNSIGNED_BYTE, data);
}

pub fn blend(gl: Gl) {
    gl.enable(BLEND);
    gl.blend_func(SRC_ALPHA, ONE_MINUS_SRC_ALPHA);
}

fn green_picture() -> Image {
    let data = [0, 255, 0].repeat(4);
    image_of("green.png", gles_layer::Picture { width: 2, height: 2, has_alpha: false, data })
}
