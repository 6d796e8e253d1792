//! Each of glow's types for an answer. The random sequences hold the answers against a browser's.

use crate::common::{on_each_api, program, sampling_square};
use crate::passes::{corner, empty_texture, target};
use gles_canvas::*;

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn a_parameter_comes_in_the_type_asked_for_or_is_refused() {
    on_each_api(8, 4, |host| {
        let gl = host.gl();
        let (framebuffer, texture) = target(gl, RGB, 2);
        gl.color_mask(true, false, true, false);
        let mut viewport = [9; 5];
        gl.get_parameter_i32_slice(VIEWPORT, &mut viewport);
        assert_eq!(viewport, [0, 0, 8, 4, 9]);
        assert_eq!(gl.get_parameter_bool_array(COLOR_WRITEMASK), [true, false, true, false]);
        assert_eq!((gl.get_parameter_bool(DITHER), gl.get_parameter_f32(LINE_WIDTH)), (true, 1.0));
        assert_eq!(gl.get_parameter_i32(STENCIL_WRITEMASK) & 0xFF, 0xFF);
        assert_eq!(gl.get_parameter_framebuffer(FRAMEBUFFER_BINDING), Some(framebuffer));
        assert_eq!(gl.get_parameter_texture(TEXTURE_BINDING_2D), Some(texture));
        assert_eq!(gl.get_tex_parameter_f32(TEXTURE_2D, TEXTURE_MIN_FILTER), NEAREST as f32);
        assert_eq!(gl.get_parameter_program(CURRENT_PROGRAM), None);
        assert!(gl.get_parameter_string(VERSION).starts_with("WebGL 1.0"));
        assert_eq!(gl.get_error(), NO_ERROR);

        // Plain glow would write four numbers into the room for one.
        assert_eq!((gl.get_parameter_i32(VIEWPORT), gl.get_error()), (0, INVALID_OPERATION));
        assert_eq!(
            (gl.get_parameter_buffer(TEXTURE_BINDING_2D), gl.get_error()),
            (None, INVALID_OPERATION)
        );
    });
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn a_program_lists_its_uniforms_and_gives_their_values() {
    on_each_api(8, 8, |host| {
        let gl = host.gl();
        let vertex = "struct Light { vec2 at[2]; }; uniform Light u_Light; uniform float u_Unused;
            void main() { gl_Position = vec4(u_Light.at[1], 0.0, 1.0); }";
        let program = program(gl, vertex, "void main() { gl_FragColor = vec4(1.0); }");
        let active = gl.get_active_uniform(program, 0).unwrap();
        assert_eq!((&*active.name, active.size, active.utype), ("u_Light.at[0]", 2, FLOAT_VEC2));
        assert_eq!((gl.get_active_uniforms(program), gl.get_active_attributes(program)), (1, 0));
        let location = |name| gl.get_uniform_location(program, name).unwrap();
        gl.uniform_2_f32_slice(Some(&location("u_Light.at")), &[1.0, 2.0, 3.0, 4.0]);
        let mut value = [0.0; 2];
        gl.get_uniform_f32(program, &location("u_Light.at[1]"), &mut value);
        assert_eq!(value, [3.0, 4.0]);
    });
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn a_program_is_valid_once_its_two_kinds_of_sampler_have_their_own_units() {
    on_each_api(8, 8, |host| {
        let gl = host.gl();
        let fragment = "uniform sampler2D u_Flat; uniform samplerCube u_Cube;
            void main() { gl_FragColor = texture2D(u_Flat, vec2(0)) + textureCube(u_Cube, vec3(1)); }";
        let program = program(gl, "void main() { gl_Position = vec4(0.0); }", fragment);
        let u_cube = gl.get_uniform_location(program, "u_Cube").unwrap();
        for (unit, is_valid) in [(0, false), (3, true)] {
            gl.uniform_1_i32(Some(&u_cube), unit);
            gl.validate_program(program);
            let mut given = [-1];
            gl.get_uniform_i32(program, &u_cube, &mut given);
            assert_eq!((given, gl.get_program_validate_status(program)), ([unit], is_valid));
        }
    });
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn without_conversion_a_picture_has_its_files_numbers() {
    on_each_api(8, 8, |host| {
        let gl = host.gl();
        let grey = |shade| gles_texels::Pixels {
            width: 1,
            height: 1,
            has_alpha: false,
            data: vec![shade; 3],
        };
        let image =
            gles_layer::image_of("grey.png", grey(186)).with_unconverted(move || Some(grey(128)));
        sampling_square(gl);
        empty_texture(gl, RGB, 1);
        for (conversion, shade) in [(NONE, 128), (BROWSER_DEFAULT_WEBGL, 186)] {
            gl.pixel_store_i32(UNPACK_COLORSPACE_CONVERSION_WEBGL, conversion as i32);
            gl.tex_sub_image_2d_with_image(TEXTURE_2D, 0, 0, 0, RGB, UNSIGNED_BYTE, &image);
            gl.draw_arrays(TRIANGLE_STRIP, 0, 4);
            assert_eq!(corner(gl), [shade, shade, shade, 255]);
        }
    });
}
