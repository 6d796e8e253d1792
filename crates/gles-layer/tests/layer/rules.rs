//! Where WebGL 1 is stricter than a native driver, or does more.

use crate::common::{SQUARE, attribute, codes, on_each_api, program, sampling_square};
use gles_canvas::*;

/// A square that shows the bound texture texel for texel.
fn textured_square(gl: Gl) -> Program {
    let program = sampling_square(gl);
    gl.bind_texture(TEXTURE_2D, gl.create_texture().ok());
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, NEAREST as i32);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MAG_FILTER, NEAREST as i32);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_S, CLAMP_TO_EDGE as i32);
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_T, CLAMP_TO_EDGE as i32);
    program
}

fn upload(gl: Gl, level: i32, [width, height]: [i32; 2], format: u32, data: Option<&[u8]>) {
    let data = PixelUnpackData::Slice(data);
    gl.tex_image_2d(
        TEXTURE_2D,
        level,
        format as i32,
        width,
        height,
        0,
        format,
        UNSIGNED_BYTE,
        data,
    );
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn a_refused_call_sets_its_error_and_changes_nothing() {
    type Call = fn(Gl);
    let calls: [(u32, Call); _] = [
        (INVALID_VALUE, |gl| gl.vertex_attrib_pointer_f32(0, 2, FLOAT, false, 256, 0)),
        (INVALID_OPERATION, |gl| gl.vertex_attrib_pointer_f32(0, 2, FLOAT, false, 0, 2)),
        (INVALID_ENUM, |gl| gl.vertex_attrib_pointer_f32(0, 2, INT, false, 0, 0)),
        (INVALID_OPERATION, |gl| gl.draw_arrays(TRIANGLES, i32::MAX, i32::MAX)),
        (INVALID_OPERATION, |gl| gl.draw_elements(TRIANGLES, 3, UNSIGNED_SHORT, 0)),
        (INVALID_VALUE, |gl| gl.buffer_sub_data_u8_slice(ARRAY_BUFFER, 30, &[0; 4])),
        (INVALID_OPERATION, |gl| gl.generate_mipmap(TEXTURE_2D)),
        (INVALID_OPERATION, |gl| gl.generate_mipmap(TEXTURE_CUBE_MAP)),
        (INVALID_VALUE, |gl| upload(gl, 1, [3, 1], RGB, None)),
        (INVALID_VALUE, |gl| upload(gl, 1, [0, 0], RGB, None)),
        // The wrong format, and also too wide. Browsers report the format.
        (INVALID_OPERATION, |gl| {
            let data = PixelUnpackData::Slice(Some(&[0; 16]));
            gl.tex_sub_image_2d(TEXTURE_2D, 0, 0, 0, 4, 1, RGBA, UNSIGNED_BYTE, data);
        }),
        (INVALID_VALUE, |gl| upload(gl, 0, [i32::MAX, i32::MAX], RGB, Some(&[]))),
        (INVALID_OPERATION, |gl| upload(gl, 0, [4, 4], RGBA, Some(&[0; 63]))),
        (INVALID_ENUM, |gl| gl.enable(TEXTURE_2D)),
    ];
    for (index, (error, call)) in calls.into_iter().enumerate() {
        on_each_api(3, 1, move |host| {
            let (gl, texels) = (host.gl(), [1, 2, 3, 4, 5, 6, 7, 8, 9]);
            textured_square(gl);
            upload(gl, 0, [3, 1], RGB, Some(&texels));
            call(gl);
            assert_eq!([gl.get_error(), gl.get_error()], [error, NO_ERROR], "call {index}");
            gl.draw_arrays(TRIANGLE_STRIP, 0, 4);
            assert_eq!(host.pixels().data, texels, "call {index}");
            assert_eq!(codes(host).len(), 1, "call {index}");
        });
    }
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn raw_uploads_follow_alignment_and_flip() {
    on_each_api(1, 1, |host| {
        let (gl, mut random) = (host.gl(), fastrand::Rng::with_seed(1));
        // The last is large enough to go up in strips.
        let mut sizes: Vec<_> = (0..30).map(|_| [random.usize(1..9), random.usize(1..9)]).collect();
        sizes.push([1100, 1000]);
        for [width, height] in sizes {
            let formats = [(LUMINANCE, 1), (LUMINANCE_ALPHA, 2), (RGB, 3), (RGBA, 4)];
            let (format, bytes) =
                if width > 9 { formats[3] } else { random.choice(formats).unwrap() };
            let (alignment, flip) = (1 << random.usize(..4), random.bool());
            let pitch = (width * bytes).next_multiple_of(alignment);
            let mut data = vec![0; pitch * (height - 1) + width * bytes];
            random.fill(&mut data);

            host.reset([width as u32, height as u32]).unwrap();
            textured_square(gl);
            gl.pixel_store_i32(UNPACK_ALIGNMENT, alignment as i32);
            gl.pixel_store_bool(UNPACK_FLIP_Y_WEBGL, flip);
            upload(gl, 0, [width as i32, height as i32], format, Some(&data));
            gl.draw_arrays(TRIANGLE_STRIP, 0, 4);

            let pixels = host.pixels();
            for y in 0..height {
                let x = random.usize(..width);
                let texel = &data[if flip { y } else { height - 1 - y } * pitch + x * bytes..];
                let expected = if bytes < 3 { &[texel[0]; 3] } else { &texel[..3] };
                assert_eq!(&pixels.rgba(x as u32, y as u32)[..3], expected, "{width}x{height}");
            }
        }
    });
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn the_canvas_has_no_alpha_and_is_cleared_between_frames() {
    on_each_api(2, 1, |host| {
        let gl = host.gl();
        textured_square(gl);
        upload(gl, 0, [1, 1], RGBA, Some(&[200, 100, 50, 0]));
        gl.clear_color(0.0, 0.0, 0.0, 0.0);
        gl.clear(COLOR_BUFFER_BIT);
        gl.enable(BLEND);
        gl.blend_func(DST_ALPHA, ZERO);
        gl.draw_arrays(TRIANGLE_STRIP, 0, 4);
        host.end_frame();
        assert_eq!(host.pixels().data, [200, 100, 50, 200, 100, 50]);

        gl.viewport(0, 0, 1, 1);
        gl.draw_arrays(TRIANGLE_STRIP, 0, 4);
        assert_eq!(host.pixels().data, [200, 100, 50, 0, 0, 0]);
    });
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn an_attribute_that_the_picture_ignores_still_has_a_location() {
    on_each_api(1, 1, |host| {
        let gl = host.gl();
        let vertex = "attribute vec4 a_Position, a_Color; varying vec4 v_Color;
            void main() { gl_Position = a_Position; v_Color = a_Color; }";
        let program = program(gl, vertex, "void main() { gl_FragColor = vec4(1.0); }");
        attribute(gl, program, "a_Position", 2, &SQUARE);
        attribute(gl, program, "a_Color", 1, &[0.0; 4]);
        gl.draw_arrays(TRIANGLE_STRIP, 0, 4);
        assert_eq!((host.pixels().data, codes(host)), (vec![255; 3], vec![]));
    });
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn flipping_only_the_second_of_two_textures_is_no_fault() {
    on_each_api(1, 1, |host| {
        let gl = host.gl();
        textured_square(gl);
        upload(gl, 0, [1, 2], RGBA, Some(&[9; 8]));
        gl.pixel_store_bool(UNPACK_FLIP_Y_WEBGL, true);
        gl.active_texture(TEXTURE1);
        gl.bind_texture(TEXTURE_2D, gl.create_texture().ok());
        upload(gl, 0, [1, 1], RGB, Some(&[9; 3]));
        gl.draw_arrays(TRIANGLE_STRIP, 0, 4);
        assert_eq!(codes(host), [""; 0]);
    });
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn reading_outside_the_canvas_leaves_those_pixels_alone() {
    on_each_api(1, 1, |host| {
        for (x, y, expected) in [
            (i32::MAX, 0, [7; 8]),
            (0, i32::MAX, [7; 8]),
            (i32::MIN, 0, [7; 8]),
            (-1, 0, [7, 7, 7, 7, 0, 0, 0, 255]),
        ] {
            let mut pixels = [7; 8];
            let out = PixelPackData::Slice(Some(&mut pixels));
            host.gl().read_pixels(x, y, 2, 1, RGBA, UNSIGNED_BYTE, out);
            assert_eq!(pixels, expected, "at ({x}, {y})");
        }
    });
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn depth_is_reset_between_frames_that_clear_only_colour() {
    on_each_api(1, 1, |host| {
        let gl = host.gl();
        textured_square(gl);
        gl.enable(DEPTH_TEST);
        for level in [50, 100] {
            upload(gl, 0, [1, 1], RGB, Some(&[level; 3]));
            gl.clear(COLOR_BUFFER_BIT);
            gl.draw_arrays(TRIANGLE_STRIP, 0, 4);
            host.end_frame();
            assert_eq!(host.pixels().data, [level; 3]);
        }
    });
}
