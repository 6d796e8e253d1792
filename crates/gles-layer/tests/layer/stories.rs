//! What a pixel's story says, and that asking changes nothing.

use crate::common::{SQUARE, on_each_api};
use crate::evidence::{blend, texels};
use crate::explanations::*;
use gles_canvas::*;
use gles_layer::Host;
use gles_record::Language;

/// Ends the frame, and checks that the story of its middle pixel has these words, in this order.
#[track_caller]
fn tells(host: &Host, words: &[&str]) -> String {
    host.end_frame();
    let story = host.tell_pixel([4, 4], Language::English, false).unwrap().to_string();
    words.iter().fold(&*story, |rest, words| {
        rest.split_once(words).unwrap_or_else(|| panic!("no {words:?} in its place:\n{story}")).1
    });
    let chinese = host.tell_pixel([4, 4], Language::Chinese, false).unwrap().to_string();
    assert_eq!(chinese.lines().count(), story.lines().count(), "{chinese}");
    story
}

/// Each is a test on an empty canvas of 8 by 8.
macro_rules! stories {
    ($(fn $name:ident($host:ident, $gl:ident) $body:block)*) => {$(
        #[test]
        #[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
        fn $name() {
            on_each_api(8, 8, |$host| {
                let $gl = $host.gl();
                $body
            });
        }
    )*};
}

stories! {
    fn a_pixel_that_nothing_covers_says_what_cleared_it(host, gl) {
        tells(host, &["WebGL clears the canvas", "colour: 0 0 0"]);
        gl.clear_color(0.0, 0.2, 1.0, 1.0);
        gl.clear(COLOR_BUFFER_BIT);
        tells(host, &["clear at", "stories.rs", "sets its colour to 0 51 255", "Nothing is drawn", "colour: 0 51 255"]);
        assert!(host.tell_pixel([8, 0], Language::English, false).is_none());
        assert!(host.tell_pixel([0, 8], Language::English, false).is_none());
    }

    fn a_long_loop_is_folded(host, gl) {
        square(gl, "precision mediump float;
            float twice(float x) { return 2.0 * x; }
            void main() {
                float sum;
                for (int i = 0; i < 100; i++) { sum += twice(0.001); }
                gl_FragColor = vec4(sum);
            }");
        draw(gl);
        let turns = ["i = 0", "twice returns 0.002", "sum = 0.002", "i = 1", "97 more turns", "i = 99", "sum = 0.2"];
        assert!(tells(host, &turns).lines().count() < 36);
    }

    fn a_black_texture_says_why(host, gl) {
        square(gl, TEXTURED);
        texture(gl, TEXTURE_2D);
        upload(gl, TEXTURE_2D, 4, 4);
        draw(gl);
        tells(host, &["u_Sampler reads black from unit 0: texture1 has no mipmaps", "colour: 0 0 0"]);
    }

    fn the_tests_give_their_numbers(host, gl) {
        square(gl, GREEN);
        [CULL_FACE, STENCIL_TEST, DEPTH_TEST].into_iter().for_each(|test| gl.enable(test));
        gl.stencil_op(KEEP, KEEP, INCR);
        draw(gl);
        draw(gl);
        gl.stencil_func(EQUAL, 2, 255);
        draw(gl);
        tells(host, &[
            "a front face, which cull_face(BACK) keeps",
            "0.5 LESS the stored 1 passes",
            "INCR takes the stencil value from 0 to 1",
            "0.5 LESS the stored 0.5 fails",
            "the reference 2 EQUAL the stored 1, under the mask 0xff, fails",
            "colour: 0 255 0",
        ]);
    }

    fn many_fragments_are_folded_and_all_count(host, gl) {
        square(gl, "void main() { gl_FragColor = vec4(1.0 / 255.0); }");
        gl.enable(BLEND);
        gl.blend_func(ONE, ONE);
        (0..200).for_each(|_| draw(gl));
        tells(host, &["left out here: 188. After them the pixel is 189 189 189", "colour: 200 200 200"]);
    }

    fn each_draw_keeps_the_buffer_and_uniforms_that_it_had(host, gl) {
        let color = gl.get_uniform_location(square(gl, TINTED), "u_Color");
        tint(gl, color);
        draw(gl);
        gl.buffer_sub_data_u8_slice(ARRAY_BUFFER, 0, cast_slice(&SQUARE.map(|at| at * 0.1 - 0.8)));
        gl.uniform_4_f32(color.as_ref(), 1.0, 0.0, 0.0, 1.0);
        draw(gl);
        tells(host, &["u_Color = (0, 1, 0, 1)", "One other draw doesn't cover it", "colour: 0 255 0"]);
    }

    fn texels_that_are_overwritten_are_kept_only_for_a_watched_pixel(host, gl) {
        square(gl, TEXTURED);
        blend(gl);
        for (watched, ending) in [(None, "has been changed since"), (Some([4, 4]), "colour: 51 204 0")] {
            host.watch_pixel(watched);
            linear_texture(gl, 1, 1);
            draw(gl);
            texels(gl, [1, 1], RGBA, &[255, 0, 0, 51]);
            draw(gl);
            host.watch_pixel(None);
            tells(host, &[ending]);
        }
    }

    fn a_texture_names_the_pass_that_drew_it_and_asking_disturbs_nothing(host, gl) {
        let target = gl.create_texture().ok();
        gl.bind_texture(TEXTURE_2D, target);
        texels(gl, [8, 8], RGBA, &[0; 256]);
        gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, LINEAR as i32);
        gl.bind_framebuffer(FRAMEBUFFER, gl.create_framebuffer().ok());
        gl.framebuffer_texture_2d(FRAMEBUFFER, COLOR_ATTACHMENT0, TEXTURE_2D, target, 0);
        square(gl, "void main() { gl_FragColor = vec4(gl_FragCoord.xy / 8.0, 0, 1); }");
        draw(gl);
        gl.bind_framebuffer(FRAMEBUFFER, None);
        square(gl, &TEXTURED.replace("* 0.5", "* 0.7"));
        draw(gl);
        let before = host.pixels();
        tells(host, &["An earlier pass drew this texture, at", "explanations.rs"]);
        draw(gl);
        assert_eq!((host.pixels(), gl.get_error()), (before, NO_ERROR));
    }

    fn a_frame_that_was_not_captured_has_no_story(host, gl) {
        square(gl, GREEN);
        host.set_capturing(false);
        draw(gl);
        host.set_capturing(true);
        host.end_frame();
        assert!(host.tell_pixel([4, 4], Language::English, false).is_none());
        draw(gl);
        tells(host, &["colour: 0 255 0"]);
        // A frame that draws nothing leaves the picture, and its story.
        tells(host, &["colour: 0 255 0"]);
    }
}
