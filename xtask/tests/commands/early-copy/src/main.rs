//! Maps a picture onto a square by its texture coordinates.

use gles_canvas::*;

const COORDS: Control<&str> =
    Control::words("coords", 't', "st from 0 to 1, or past the edges", &["unit", "wide"]);
const FILTER: Control<u32> =
    Control::constants("filter", 'f', "How texels are picked", constants![LINEAR, NEAREST]);
const CLAMP: Control<bool> =
    Control::switch("clamp", 'c', "CLAMP_TO_EDGE in place of REPEAT").default_to("off");
const FLIP_Y: Control<bool> = Control::switch("flip-y", 'y', "UNPACK_FLIP_Y_WEBGL");

const FSIZE: i32 = size_of::<f32>() as i32;

fn main() -> ExitCode {
    lesson!()
        .images(1)
        .control(COORDS)
        .control(FILTER)
        .control(CLAMP)
        .control(FLIP_Y)
        .scene("quad", "")
        .scene("clamped", "--coords wide --filter nearest --clamp on")
        .scene("no-flip", "--flip-y off")
        .run(start)
}

fn start(gl: Gl, page: Page) -> Result {
    let program = page.init_shaders("quad.vert", "texture.frag")?;
    let n = init_vertex_buffers(gl, page, program)?;
    gl.clear_color(0.0, 0.0, 0.0, 1.0);
    init_textures(gl, page, program, n)
}

fn init_vertex_buffers(gl: Gl, page: Page, program: Program) -> Result<i32> {
    #[rustfmt::skip]
    let unit: [f32; _] = [
        // x,  y,     s,    t
        -0.5,  0.5,   0.0,  1.0,
        -0.5, -0.5,   0.0,  0.0,
         0.5,  0.5,   1.0,  1.0,
         0.5, -0.5,   1.0,  0.0,
    ];
    #[rustfmt::skip]
    let wide: [f32; _] = [
        -0.5,  0.5,  -0.3,  1.7,
        -0.5, -0.5,  -0.3, -0.2,
         0.5,  0.5,   1.7,  1.7,
         0.5, -0.5,   1.7, -0.2,
    ];
    let vertices_tex_coords = if page.get(COORDS) == "wide" { wide } else { unit };
    let n = 4;

    let vertex_tex_coord_buffer = gl.create_buffer()?;
    gl.bind_buffer(ARRAY_BUFFER, Some(vertex_tex_coord_buffer));
    gl.buffer_data_u8_slice(ARRAY_BUFFER, cast_slice(&vertices_tex_coords), STATIC_DRAW);

    let stride = FSIZE * 4;
    let a_position = gl.get_attrib_location(program, "a_Position").ok_or("no a_Position")?;
    gl.vertex_attrib_pointer_f32(a_position, 2, FLOAT, false, stride, 0);
    gl.enable_vertex_attrib_array(a_position);

    let a_tex_coord = gl.get_attrib_location(program, "a_TexCoord").ok_or("no a_TexCoord")?;
    gl.vertex_attrib_pointer_f32(a_tex_coord, 2, FLOAT, false, stride, FSIZE * 2);
    gl.enable_vertex_attrib_array(a_tex_coord);
    Ok(n)
}

fn init_textures(gl: Gl, page: Page, program: Program, n: i32) -> Result {
    let texture = gl.create_texture()?;
    let u_sampler = gl.get_uniform_location(program, "u_Sampler");

    // The closure runs later, when the picture has loaded.
    page.load_image(assets::CARD, move |image| {
        load_texture(gl, page, n, texture, u_sampler, image);
    });
    Ok(())
}

fn load_texture(
    gl: Gl,
    page: Page,
    n: i32,
    texture: Texture,
    u_sampler: Option<UniformLocation>,
    image: &Image,
) {
    // A picture's rows start at the top, but t starts at the bottom.
    gl.pixel_store_bool(UNPACK_FLIP_Y_WEBGL, page.get(FLIP_Y));
    gl.active_texture(TEXTURE0);
    gl.bind_texture(TEXTURE_2D, Some(texture));

    // The default MIN filter needs mipmaps, and this texture has none.
    let filter = page.get(FILTER);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, filter as i32);
    if filter == NEAREST {
        gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MAG_FILTER, NEAREST as i32);
    }

    // WebGL 1 can repeat a picture only if its sides are powers of two.
    if page.get_or(CLAMP, !image.is_power_of_two()) {
        gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_S, CLAMP_TO_EDGE as i32);
        gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_T, CLAMP_TO_EDGE as i32);
    }
    gl.tex_image_2d_with_image(TEXTURE_2D, 0, RGB as i32, RGB, UNSIGNED_BYTE, image);

    // A sampler holds the number of a unit, not a texture.
    gl.uniform_1_i32(u_sampler.as_ref(), 0);

    gl.clear(COLOR_BUFFER_BIT);
    gl.draw_arrays(TRIANGLE_STRIP, 0, n);
}
