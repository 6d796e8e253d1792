//! A box on a mirror: a shadow map, picking, a stencil, a two-pass blur, and both extensions.

use gles_canvas::*;

const SIDE: i32 = 400;
const BOX: [f32; 6] = [0.0, 0.5, 0.0, 0.3, 0.3, 0.3];
const MIRRORED_BOX: [f32; 6] = [0.0, -0.5, 0.0, 0.3, -0.3, 0.3];
const FLOOR: [f32; 6] = [0.0, 0.0, 0.0, 1.0, 0.0, 0.7];

fn main() -> ExitCode {
    lesson!().scene("mirror", "").run(start)
}

fn start(gl: Gl, page: Page) -> Result {
    assert!(
        gl.get_extension("OES_element_index_uint") && gl.get_extension("OES_standard_derivatives")
    );
    assert!(
        gl.supported_extensions().contains("OES_element_index_uint")
            && !gl.get_extension("OES_other")
    );
    assert_eq!(gl.get_parameter_i32(STENCIL_BITS), 8);
    let (blur, solid) = (
        page.init_shaders("blur.vert", "blur.frag")?,
        page.init_shaders("solid.vert", "solid.frag")?,
    );
    assert_eq!(gl.get_active_attribute(solid, 0).ok_or("no attribute")?.name, "a_Position");
    init_cube(gl, [blur, solid])?;
    let (shadows, shadow_map) = init_target(gl, 512)?;
    let (scene, scene_texture) = init_target(gl, SIDE)?;
    let (half_blurred, half_blurred_texture) = init_target(gl, SIDE)?;

    let at = move |name| gl.get_uniform_location(solid, name);
    let draw = move |shape: [f32; 6], color: [f32; 4]| {
        gl.uniform_3_f32_slice(at("u_Box").as_ref(), &shape);
        gl.uniform_4_f32_slice(at("u_Color").as_ref(), &color);
        gl.draw_elements(TRIANGLE_STRIP, 14, UNSIGNED_INT, 0);
    };
    let begin = move |framebuffer, side, pass| {
        gl.bind_framebuffer(FRAMEBUFFER, Some(framebuffer));
        gl.viewport(0, 0, side, side);
        gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT | STENCIL_BUFFER_BIT);
        gl.uniform_1_i32(at("u_Pass").as_ref(), pass);
        gl.uniform_1_i32(at("u_FromLight").as_ref(), i32::from(pass == 0));
    };
    gl.enable(DEPTH_TEST);
    gl.clear_color(1.0, 1.0, 1.0, 1.0);
    begin(shadows, 512, 0);
    draw(BOX, [0.0; 4]);

    // The box takes the colour that picking finds in front of it.
    gl.bind_texture(TEXTURE_2D, Some(shadow_map));
    begin(scene, SIDE, 1);
    draw(BOX, [1.0, 0.4, 0.2, 1.0]);
    let mut picked = [0; 4];
    gl.read_pixels(200, 310, 1, 1, RGBA, UNSIGNED_BYTE, PixelPackData::Slice(Some(&mut picked)));
    let color = picked.map(|channel| f32::from(channel) / 255.0);

    gl.clear_color(0.1, 0.1, 0.2, 1.0);
    begin(scene, SIDE, 2);
    gl.enable(STENCIL_TEST);
    gl.stencil_func(ALWAYS, 1, 0xFF);
    gl.stencil_op(KEEP, KEEP, REPLACE);
    gl.depth_mask(false);
    draw(FLOOR, [0.5, 0.7, 0.9, 1.0]);
    gl.depth_mask(true);
    gl.stencil_func(EQUAL, 1, 0xFF);
    draw(MIRRORED_BOX, color);
    gl.disable(STENCIL_TEST);
    draw(BOX, color);

    gl.disable(DEPTH_TEST);
    gl.use_program(Some(blur));
    for (target, texture, step) in [
        (Some(half_blurred), scene_texture, [0.005, 0.0]),
        (None, half_blurred_texture, [0.0, 0.005]),
    ] {
        gl.bind_framebuffer(FRAMEBUFFER, target);
        gl.bind_texture(TEXTURE_2D, Some(texture));
        gl.uniform_2_f32_slice(gl.get_uniform_location(blur, "u_Step").as_ref(), &step);
        gl.draw_arrays(TRIANGLE_STRIP, 0, 4);
    }
    // A screenshot is of the canvas, whatever is left bound.
    gl.bind_framebuffer(FRAMEBUFFER, Some(shadows));
    Ok(())
}

fn init_cube(gl: Gl, programs: [Program; 2]) -> Result {
    let corners: [[f32; 3]; 8] =
        std::array::from_fn(|n| [1, 2, 4].map(|bit| if n & bit == 0 { -1.0 } else { 1.0 }));
    let indices: [u32; 14] = [6, 7, 4, 5, 1, 7, 3, 6, 2, 4, 0, 1, 2, 3];
    gl.bind_buffer(ARRAY_BUFFER, Some(gl.create_buffer()?));
    gl.buffer_data_u8_slice(ARRAY_BUFFER, cast_slice(&corners), STATIC_DRAW);
    gl.bind_buffer(ELEMENT_ARRAY_BUFFER, Some(gl.create_buffer()?));
    gl.buffer_data_u8_slice(ELEMENT_ARRAY_BUFFER, cast_slice(&indices), STATIC_DRAW);
    for program in programs {
        let position = gl.get_attrib_location(program, "a_Position").ok_or("no a_Position")?;
        gl.vertex_attrib_pointer_f32(position, 3, FLOAT, false, 0, 0);
        gl.enable_vertex_attrib_array(position);
    }
    Ok(())
}

fn init_target(gl: Gl, side: i32) -> Result<(Framebuffer, Texture)> {
    let (framebuffer, texture, renderbuffer) =
        (gl.create_framebuffer()?, gl.create_texture()?, gl.create_renderbuffer()?);
    gl.bind_texture(TEXTURE_2D, Some(texture));
    gl.tex_image_2d(
        TEXTURE_2D,
        0,
        RGBA as i32,
        side,
        side,
        0,
        RGBA,
        UNSIGNED_BYTE,
        PixelUnpackData::Slice(None),
    );
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, LINEAR as i32);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_S, CLAMP_TO_EDGE as i32);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_T, CLAMP_TO_EDGE as i32);
    gl.bind_renderbuffer(RENDERBUFFER, Some(renderbuffer));
    gl.renderbuffer_storage(RENDERBUFFER, DEPTH_STENCIL, side, side);
    gl.bind_framebuffer(FRAMEBUFFER, Some(framebuffer));
    gl.framebuffer_texture_2d(FRAMEBUFFER, COLOR_ATTACHMENT0, TEXTURE_2D, Some(texture), 0);
    gl.framebuffer_renderbuffer(
        FRAMEBUFFER,
        DEPTH_STENCIL_ATTACHMENT,
        RENDERBUFFER,
        Some(renderbuffer),
    );
    assert_eq!(gl.check_framebuffer_status(FRAMEBUFFER), FRAMEBUFFER_COMPLETE);
    Ok((framebuffer, texture))
}
