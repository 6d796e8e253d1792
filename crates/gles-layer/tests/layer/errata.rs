//! The rows of `docs/errata.md` that need calls which no lesson makes.

use crate::common::{codes, on_each_api, sampling_square};
use gles_canvas::*;

const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];
const BLACK: [u8; 4] = [0, 0, 0, 255];

/// Prepares a quad that fills the canvas with the texture on a unit.
fn init_quad(gl: Gl, unit: i32) {
    let program = sampling_square(gl);
    gl.uniform_1_i32(gl.get_uniform_location(program, "u_Sampler").as_ref(), unit);
}

fn bind_new_texture(gl: Gl, min_filter: u32) -> Texture {
    let texture = gl.create_texture().unwrap();
    gl.bind_texture(TEXTURE_2D, Some(texture));
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, min_filter as i32);
    texture
}

/// Uploads a level that is one texel wide.
fn upload_column(gl: Gl, level: i32, texels: &[[u8; 4]]) {
    let (height, pixels) =
        (texels.len() as i32, PixelUnpackData::Slice(Some(texels.as_flattened())));
    gl.tex_image_2d(TEXTURE_2D, level, RGBA as i32, 1, height, 0, RGBA, UNSIGNED_BYTE, pixels);
}

/// Draws the quad, and reads the bottom left pixel.
fn draw(gl: Gl) -> [u8; 4] {
    let mut pixel = [0; 4];
    gl.draw_arrays(TRIANGLE_STRIP, 0, 4);
    gl.read_pixels(0, 0, 1, 1, RGBA, UNSIGNED_BYTE, PixelPackData::Slice(Some(&mut pixel)));
    pixel
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn units_exist_before_any_texture_does() {
    on_each_api(1, 1, |host| {
        let gl = host.gl();
        assert!(gl.get_parameter_i32(MAX_TEXTURE_IMAGE_UNITS) >= 8);
        gl.active_texture(TEXTURE0 + 7);
        assert_eq!(gl.get_error(), NO_ERROR);
    });
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn nothing_enables_a_texture() {
    on_each_api(1, 1, |host| {
        let gl = host.gl();
        bind_new_texture(gl, NEAREST);
        upload_column(gl, 0, &[RED]);
        gl.enable(TEXTURE_2D);
        assert_eq!(gl.get_error(), INVALID_ENUM);
        gl.disable(TEXTURE_2D);
        assert_eq!(gl.get_error(), INVALID_ENUM);
        init_quad(gl, 0);
        assert_eq!(draw(gl), RED);
    });
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn the_flip_acts_on_later_uploads_and_not_on_coordinates() {
    on_each_api(1, 2, |host| {
        let gl = host.gl();
        init_quad(gl, 0);
        bind_new_texture(gl, LINEAR);
        upload_column(gl, 0, &[RED, GREEN]);
        assert_eq!(draw(gl), RED);

        gl.pixel_store_bool(UNPACK_FLIP_Y_WEBGL, true);
        assert_eq!(draw(gl), RED);
        upload_column(gl, 0, &[RED, GREEN]);
        assert_eq!(draw(gl), GREEN);
    });
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn internalformat_must_equal_format() {
    on_each_api(1, 1, |host| {
        let gl = host.gl();
        bind_new_texture(gl, NEAREST);
        for (internal, error) in [(RGB, INVALID_OPERATION), (RGBA, NO_ERROR)] {
            let pixels = PixelUnpackData::Slice(Some(&RED));
            gl.tex_image_2d(TEXTURE_2D, 0, internal as i32, 1, 1, 0, RGBA, UNSIGNED_BYTE, pixels);
            assert_eq!(gl.get_error(), error);
        }
    });
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn a_hundred_textures_take_turns_on_unit_3() {
    on_each_api(1, 1, |host| {
        let gl = host.gl();
        init_quad(gl, 3);
        gl.active_texture(TEXTURE0 + 3);
        let mut textures = vec![];
        for color in (0..100).map(|i| [i, 255 - i, 0, 255]) {
            textures.push((bind_new_texture(gl, NEAREST), color));
            upload_column(gl, 0, &[color]);
        }
        for (texture, color) in textures {
            gl.bind_texture(TEXTURE_2D, Some(texture));
            assert_eq!(draw(gl), color);
        }
    });
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn the_zero_in_tex_image_2d_is_the_mipmap_level() {
    on_each_api(1, 2, |host| {
        let gl = host.gl();
        init_quad(gl, 0);
        bind_new_texture(gl, NEAREST_MIPMAP_NEAREST);
        upload_column(gl, 0, &[RED, RED]);
        upload_column(gl, 1, &[GREEN]);
        assert_eq!(draw(gl), RED);
        gl.viewport(0, 0, 1, 1);
        assert_eq!(draw(gl), GREEN);
    });
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn repeating_three_texels_is_black_and_sets_no_error() {
    on_each_api(1, 3, |host| {
        let gl = host.gl();
        init_quad(gl, 0);
        bind_new_texture(gl, NEAREST);
        upload_column(gl, 0, &[RED; 3]);
        assert_eq!(draw(gl), BLACK);
        assert_eq!(gl.get_error(), NO_ERROR);
        assert_eq!(codes(host), ["not-power-of-two"]);

        gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_S, CLAMP_TO_EDGE as i32);
        assert_eq!(draw(gl), BLACK);
        gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_WRAP_T, CLAMP_TO_EDGE as i32);
        assert_eq!(draw(gl), RED);
    });
}
