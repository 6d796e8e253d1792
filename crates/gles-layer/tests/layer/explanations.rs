//! Small programs that each provoke an explanation, or apply the mend that it suggests.

use crate::common::{SQUARE, attribute, program};
use gles_canvas::*;
use gles_layer::Host;
use gles_record::Explanation;

pub const VERTEX: &str = "attribute vec2 a_Position;
varying vec2 v_Place;
void main() {
    gl_Position = vec4(a_Position, 0.0, 1.0);
    v_Place = a_Position;
}";
pub const GREEN: &str = "void main() { gl_FragColor = vec4(0.0, 1.0, 0.0, 1.0); }";
pub const TEXTURED: &str = "precision mediump float;
uniform sampler2D u_Sampler;
varying vec2 v_Place;
void main() { gl_FragColor = texture2D(u_Sampler, v_Place * 0.5 + 0.5); }";
pub const TINTED: &str = "precision mediump float;
uniform vec4 u_Color;
void main() { gl_FragColor = u_Color; }";
pub const CUBE: &str = "uniform samplerCube u_Sampler;
void main() { gl_FragColor = textureCube(u_Sampler, vec3(1.0, 0.0, 0.0)); }";

/// The code expected, some words of its advice, and a program that takes the advice if told to.
pub type Case = (&'static str, &'static str, fn(Gl, bool));

pub const CASES: &[Case] = &[
    ("no-mipmaps", "TEXTURE_MIN_FILTER, LINEAR as i32", |gl, mend| {
        square(gl, TEXTURED);
        texture(gl, TEXTURE_2D);
        upload(gl, TEXTURE_2D, 4, 4);
        if mend {
            gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, LINEAR as i32);
        }
        draw(gl);
    }),
    ("no-mipmaps", "gl.generate_mipmap(TEXTURE_2D);", |gl, mend| {
        square(gl, TEXTURED);
        texture(gl, TEXTURE_2D);
        upload(gl, TEXTURE_2D, 4, 4);
        if mend {
            gl.generate_mipmap(TEXTURE_2D);
        }
        draw(gl);
    }),
    ("not-power-of-two", "TEXTURE_WRAP_T, CLAMP_TO_EDGE as i32", |gl, mend| {
        square(gl, TEXTURED);
        linear_texture(gl, 3, 4);
        gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_S, CLAMP_TO_EDGE as i32);
        if mend {
            gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_T, CLAMP_TO_EDGE as i32);
        }
        draw(gl);
    }),
    ("no-image", "draw only once the picture has loaded", |gl, mend| {
        square(gl, TEXTURED);
        texture(gl, TEXTURE_2D);
        if mend {
            upload(gl, TEXTURE_2D, 1, 1);
        }
        draw(gl);
    }),
    ("empty-unit", "gl.active_texture(TEXTURE3);", |gl, mend| {
        let program = square(gl, TEXTURED);
        gl.uniform_1_i32(gl.get_uniform_location(program, "u_Sampler").as_ref(), 3);
        if mend {
            gl.active_texture(TEXTURE3);
        }
        linear_texture(gl, 2, 2);
        draw(gl);
    }),
    ("incomplete-cube", "TEXTURE_CUBE_MAP_NEGATIVE_Z, 0", |gl, mend| {
        square(gl, CUBE);
        texture(gl, TEXTURE_CUBE_MAP);
        for face in 0..if mend { 6 } else { 5 } {
            upload(gl, TEXTURE_CUBE_MAP_POSITIVE_X + face, 1, 1);
        }
        draw(gl);
    }),
    ("format-type", "use RGB with UNSIGNED_SHORT_5_6_5", |gl, mend| {
        square(gl, TEXTURED);
        linear_texture(gl, 1, 1);
        let (format, green) = (if mend { RGB } else { RGBA }, 0x07E0_u16.to_ne_bytes());
        let texel = PixelUnpackData::Slice(Some(&green));
        gl.tex_image_2d(TEXTURE_2D, 0, format as i32, 1, 1, 0, format, UNSIGNED_SHORT_5_6_5, texel);
        draw(gl);
    }),
    ("late-flip", "move this call above the upload", |gl, mend| {
        square(gl, TEXTURED);
        if mend {
            gl.pixel_store_bool(UNPACK_FLIP_Y_WEBGL, true);
        }
        linear_texture(gl, 2, 2);
        if !mend {
            gl.pixel_store_bool(UNPACK_FLIP_Y_WEBGL, true);
        }
        draw(gl);
    }),
    ("sampler-unset", r#"(program, "u_Sampler").as_ref(), 1);"#, |gl, mend| {
        let program = square(gl, TEXTURED);
        gl.active_texture(TEXTURE1);
        linear_texture(gl, 2, 2);
        if mend {
            gl.uniform_1_i32(gl.get_uniform_location(program, "u_Sampler").as_ref(), 1);
        }
        draw(gl);
    }),
    ("unknown-name", r#"but it has "u_Color""#, |gl, mend| {
        let program = square(gl, TINTED);
        tint(gl, gl.get_uniform_location(program, if mend { "u_Color" } else { "u_Colour" }));
        draw(gl);
    }),
    ("unused-name", "use it in the shader", |gl, mend| {
        let unused = format!("uniform mediump vec4 u_Color;\n{GREEN}");
        let program = square(gl, if mend { TINTED } else { &unused });
        tint(gl, gl.get_uniform_location(program, "u_Color"));
        draw(gl);
    }),
    ("uniform-type", "set it with gl.uniform_4_f32", |gl, mend| {
        let color = gl.get_uniform_location(square(gl, TINTED), "u_Color");
        if mend {
            tint(gl, color)
        } else {
            gl.uniform_3_f32(color.as_ref(), 0.0, 1.0, 0.0)
        }
        draw(gl);
    }),
    ("no-program", "gl.use_program(Some(program));", |gl, mend| {
        let program = square(gl, TINTED);
        gl.use_program(mend.then_some(program));
        tint(gl, gl.get_uniform_location(program, "u_Color"));
        gl.use_program(Some(program));
        draw(gl);
    }),
    ("wrong-program", "use its program first", |gl, mend| {
        let tinted = square(gl, TINTED);
        program(gl, VERTEX, GREEN);
        if mend {
            gl.use_program(Some(tinted));
        }
        tint(gl, gl.get_uniform_location(tinted, "u_Color"));
        draw(gl);
    }),
    ("attribute-disabled", "gl.enable_vertex_attrib_array(location);", |gl, mend| {
        let location = position(gl);
        gl.disable_vertex_attrib_array(location);
        if mend {
            gl.enable_vertex_attrib_array(location);
        }
        draw(gl);
    }),
    ("no-buffer", "bind the buffer, then set the pointer", |gl, mend| {
        let location = position(gl);
        if !mend {
            gl.bind_buffer(ARRAY_BUFFER, None);
        }
        gl.vertex_attrib_pointer_f32(location, 2, FLOAT, false, 0, 0);
        draw(gl);
    }),
    ("misaligned", "pass 4 * 2", |gl, mend| {
        let stride = if mend { 4 * 2 } else { 2 };
        gl.vertex_attrib_pointer_f32(position(gl), 2, FLOAT, false, stride, 0);
        draw(gl);
    }),
    ("past-buffer-end", "bytes 48..56 of buffer1, which holds 32", |gl, mend| {
        let stride = if mend { 8 } else { 16 };
        gl.vertex_attrib_pointer_f32(position(gl), 2, FLOAT, false, stride, 0);
        draw(gl);
    }),
    ("index-out-of-range", "keep every index below 4", |gl, mend| {
        square(gl, GREEN);
        let indices: [u16; 4] = if mend { [0, 1, 2, 3] } else { [1, 2, 3, 4] };
        gl.bind_buffer(ELEMENT_ARRAY_BUFFER, gl.create_buffer().ok());
        gl.buffer_data_u8_slice(ELEMENT_ARRAY_BUFFER, cast_slice(&indices), STATIC_DRAW);
        gl.draw_elements(TRIANGLE_STRIP, 4, UNSIGNED_SHORT, 0);
    }),
    ("extension-off", r#"gl.get_extension("OES_element_index_uint");"#, |gl, mend| {
        square(gl, GREEN);
        gl.bind_buffer(ELEMENT_ARRAY_BUFFER, gl.create_buffer().ok());
        gl.buffer_data_u8_slice(ELEMENT_ARRAY_BUFFER, cast_slice(&[0_u32, 1, 2, 3]), STATIC_DRAW);
        if mend {
            gl.get_extension("OES_element_index_uint");
        }
        gl.draw_elements(TRIANGLE_STRIP, 4, UNSIGNED_INT, 0);
    }),
    ("no-point-size", "gl_PointSize = 10.0;", |gl, mend| {
        let size = if mend { "gl_PointSize = 10.0;" } else { "// gl_PointSize = 10.0;" };
        program(gl, &format!("void main() {{\n{size}\ngl_Position = vec4(0, 0, 0, 1); }}"), GREEN);
        gl.draw_arrays(POINTS, 0, 1);
    }),
    ("depth-not-cleared", "gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);", |gl, mend| {
        square(gl, GREEN);
        gl.enable(DEPTH_TEST);
        gl.clear(if mend { COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT } else { COLOR_BUFFER_BIT });
        draw(gl);
    }),
    ("blend-off", "gl.enable(BLEND);", |gl, mend| {
        square(gl, GREEN);
        gl.blend_func(SRC_ALPHA, ONE);
        if mend {
            gl.enable(BLEND);
        }
        draw(gl);
    }),
    ("shader-compile", "precision mediump float;", |gl, mend| {
        let precision = if mend { "precision mediump float;" } else { "" };
        try_square(gl, VERTEX, &format!("{precision}\nvarying vec2 v_Place;\n{GREEN}"));
    }),
    ("shader-compile", "belongs to later versions of GLSL", |gl, mend| {
        let vertex = VERTEX.replace("attribute", if mend { "attribute" } else { "in" });
        try_square(gl, &vertex, GREEN);
    }),
    ("shader-compile", "write #version 100", |gl, mend| {
        let version = if mend { "100" } else { "300 es" };
        try_square(gl, VERTEX, &format!("#version {version}\n{GREEN}"));
    }),
    ("shader-compile", "write 2.0", |gl, mend| {
        let scale = if mend { "a_Position * 2.0," } else { "a_Position * 2," };
        try_square(gl, &VERTEX.replace("a_Position,", scale), GREEN);
    }),
    ("shader-compile", "add `;` after this", |gl, mend| {
        try_square(gl, &VERTEX.replace("1.0);", if mend { "1.0);" } else { "1.0)" }), GREEN);
    }),
    ("shader-compile", "type `;` instead", |gl, mend| {
        try_square(gl, VERTEX, &GREEN.replace(';', if mend { ";" } else { "；" }));
    }),
    ("shader-link", "but vec2 on line", |gl, mend| {
        let fragment = placed(if mend { "vec2" } else { "vec3" }, "v_Place");
        try_square(gl, VERTEX, &fragment);
    }),
    ("shader-link", "it has v_Place; the names must be the same", |gl, mend| {
        try_square(gl, VERTEX, &placed("vec2", if mend { "v_Place" } else { "v_place" }));
    }),
    ("no-colour", "gl_FragColor = …;", |gl, mend| {
        square(gl, if mend { GREEN } else { "void main() {}" });
        draw(gl);
    }),
    ("varying-unwritten", "v_Place = …;", |gl, mend| {
        let vertex = if mend { VERTEX } else { &VERTEX.replace("v_Place = a_Position;", "") };
        try_square(gl, vertex, &placed("vec2", "v_Place"));
    }),
    ("gl-error", "INVALID_ENUM in activeTexture", |gl, mend| {
        square(gl, TEXTURED);
        gl.active_texture(if mend { TEXTURE0 } else { 0 });
        linear_texture(gl, 2, 2);
        draw(gl);
    }),
    ("gl-error", "0, not TEXTURE0", |gl, mend| {
        let sampler = gl.get_uniform_location(square(gl, TEXTURED), "u_Sampler");
        linear_texture(gl, 2, 2);
        gl.uniform_1_i32(sampler.as_ref(), if mend { 0 } else { TEXTURE0 as i32 });
        draw(gl);
    }),
    ("gl-error", "gl.pixel_store_i32(UNPACK_ALIGNMENT, 1);", |gl, mend| {
        square(gl, TEXTURED);
        linear_texture(gl, 1, 1);
        if mend {
            gl.pixel_store_i32(UNPACK_ALIGNMENT, 1);
        }
        let texels = PixelUnpackData::Slice(Some(&[0, 255, 0, 0, 255, 0]));
        gl.tex_image_2d(TEXTURE_2D, 0, RGB as i32, 1, 2, 0, RGB, UNSIGNED_BYTE, texels);
        draw(gl);
    }),
    ("blank", "clear before drawing", |gl, mend| {
        square(gl, GREEN);
        draw(gl);
        gl.clear(COLOR_BUFFER_BIT);
        if mend {
            draw(gl);
        }
    }),
    ("blank", "u_Color was never set", |gl, mend| {
        let program = square(gl, TINTED);
        if mend {
            tint(gl, gl.get_uniform_location(program, "u_Color"));
        }
        draw(gl);
    }),
];

pub fn square(gl: Gl, fragment: &str) -> Program {
    let program = program(gl, VERTEX, fragment);
    attribute(gl, program, "a_Position", 2, &SQUARE);
    program
}

/// Sets up a green square, and gives the location of its positions.
fn position(gl: Gl) -> u32 {
    attribute(gl, program(gl, VERTEX, GREEN), "a_Position", 2, &SQUARE)
}

/// Draws with these shaders, if they compile and link.
fn try_square(gl: Gl, vertex: &str, fragment: &str) {
    let program = program(gl, vertex, fragment);
    if gl.get_program_link_status(program) {
        attribute(gl, program, "a_Position", 2, &SQUARE);
        draw(gl);
    }
}

/// A green shader that reads a varying.
fn placed(ty: &str, name: &str) -> String {
    format!(
        "varying mediump {ty} {name};\nvoid main() {{ gl_FragColor = vec4(0, 1, 0, {name}.x); }}"
    )
}

pub fn texture(gl: Gl, target: u32) {
    gl.bind_texture(target, gl.create_texture().ok());
}

pub fn upload(gl: Gl, target: u32, width: i32, height: i32) {
    let green = [0, 255, 0, 255].repeat((width * height) as usize);
    let texels = PixelUnpackData::Slice(Some(&green));
    gl.tex_image_2d(target, 0, RGBA as i32, width, height, 0, RGBA, UNSIGNED_BYTE, texels);
}

pub fn linear_texture(gl: Gl, width: i32, height: i32) {
    texture(gl, TEXTURE_2D);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, LINEAR as i32);
    upload(gl, TEXTURE_2D, width, height);
}

pub fn tint(gl: Gl, location: Option<UniformLocation>) {
    gl.uniform_4_f32(location.as_ref(), 0.0, 1.0, 0.0, 1.0);
}

pub fn draw(gl: Gl) {
    gl.draw_arrays(TRIANGLE_STRIP, 0, 4);
}

pub fn run(host: &Host, program: fn(Gl, bool), mend: bool) -> Vec<Explanation> {
    program(host.gl(), mend);
    host.explain_if_blank();
    host.end_frame();
    host.take_explanations("")
}
