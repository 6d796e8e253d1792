//! WebGL's rules for framebuffers, renderbuffers and stencil.

use crate::common::on_each_api;
use crate::passes::*;
use gles_canvas::*;

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn new_storage_is_cleared_whatever_the_settings() {
    on_each_api(8, 8, |host| {
        let gl = host.gl();
        gl.bind_framebuffer(FRAMEBUFFER, gl.create_framebuffer().ok());
        let color = renderbuffer(gl, COLOR_ATTACHMENT0, RGBA4, 8);
        let depth = renderbuffer(gl, DEPTH_STENCIL_ATTACHMENT, DEPTH_STENCIL, 8);
        gl.clear_color(1.0, 1.0, 1.0, 1.0);
        gl.clear_depth_f32(0.0);
        gl.clear_stencil(7);
        gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT | STENCIL_BUFFER_BIT);
        gl.stencil_mask(0);
        for (renderbuffer, format) in [(color, RGBA4), (depth, DEPTH_STENCIL)] {
            gl.bind_renderbuffer(RENDERBUFFER, Some(renderbuffer));
            gl.renderbuffer_storage(RENDERBUFFER, format, 8, 8);
        }
        assert_eq!(corner(gl), [0; 4]);
        gl.enable(DEPTH_TEST);
        gl.enable(STENCIL_TEST);
        gl.stencil_func(EQUAL, 0, 0xFF);
        paint(gl, GREEN, 0.99);
        assert_eq!((corner(gl), gl.get_error()), ([0, 255, 0, 255], NO_ERROR));
    });
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn a_texture_keeps_alpha_if_it_has_any() {
    for (format, alpha, bits) in [(RGBA, 51, 8), (RGB, 255, 0)] {
        on_each_api(8, 8, move |host| {
            let gl = host.gl();
            target(gl, format, 8);
            paint(gl, [0.0, 1.0, 0.0, 0.2], 0.0);
            assert_eq!(corner(gl), [0, 255, 0, alpha]);
            assert_eq!([ALPHA_BITS, DEPTH_BITS].map(|name| gl.get_parameter_i32(name)), [bits, 0]);
        });
    }
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn deleting_an_image_detaches_it_only_from_the_bound_framebuffer() {
    on_each_api(8, 8, |host| {
        let gl = host.gl();
        let (first, texture) = target(gl, RGBA, 8);
        let depth = renderbuffer(gl, DEPTH_ATTACHMENT, DEPTH_COMPONENT16, 8);
        gl.bind_framebuffer(FRAMEBUFFER, gl.create_framebuffer().ok());
        attach_texture(gl, texture);
        gl.delete_texture(texture);
        gl.delete_renderbuffer(depth);
        let status = gl.check_framebuffer_status(FRAMEBUFFER);
        assert_eq!(status, FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT);

        gl.bind_framebuffer(FRAMEBUFFER, Some(first));
        gl.enable(DEPTH_TEST);
        paint(gl, GREEN, 0.0);
        paint(gl, RED, 0.5);
        assert_eq!(corner(gl), [0, 255, 0, 255]);
        gl.delete_framebuffer(first);
        assert_eq!((corner(gl), gl.get_error()), ([0, 0, 0, 255], NO_ERROR));
    });
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn the_host_sees_the_canvas_while_a_framebuffer_is_bound() {
    on_each_api(8, 8, |host| {
        let gl = host.gl();
        paint(gl, GREEN, 0.0);
        target(gl, RGBA, 8);
        paint(gl, RED, 0.0);
        host.end_frame();
        // SAFETY: the work does nothing.
        unsafe { host.lend_driver(|_| ()) };
        gl.draw_arrays(TRIANGLE_STRIP, 0, 4);
        assert_eq!(host.pixels().rgba(4, 4), [0, 255, 0, 255]);
        // This gives the canvas its clear between frames, and leaves the framebuffer as it is.
        host.explain_if_blank();
        assert_eq!(corner(gl), [255, 0, 0, 255]);

        host.reset([8, 8]).unwrap();
        paint(gl, GREEN, 0.0);
        assert_eq!(host.pixels().rgba(4, 4), [0, 255, 0, 255]);
    });
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn the_canvas_has_a_stencil_that_each_frame_finds_cleared() {
    on_each_api(8, 8, |host| {
        let gl = host.gl();
        gl.enable(STENCIL_TEST);
        gl.stencil_func(EQUAL, 0, 0xFF);
        gl.stencil_op(KEEP, KEEP, INCR);
        for _ in 0..2 {
            gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);
            paint(gl, GREEN, 0.0);
            paint(gl, RED, 0.0);
            assert_eq!(corner(gl), [0, 255, 0, 255]);
            host.end_frame();
        }
        gl.stencil_mask_separate(BACK, 0x1FF);
        paint(gl, GREEN, 0.0);
        assert_eq!(gl.get_error(), NO_ERROR);
        gl.stencil_mask_separate(BACK, 0x0F);
        paint(gl, GREEN, 0.0);
        assert_eq!(gl.get_error(), INVALID_OPERATION);
    });
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn the_state_says_where_a_draw_goes() {
    on_each_api(8, 8, |host| {
        let gl = host.gl();
        target(gl, RGBA, 4);
        renderbuffer(gl, DEPTH_STENCIL_ATTACHMENT, DEPTH_STENCIL, 2);
        gl.enable(STENCIL_TEST);
        gl.stencil_op_separate(BACK, KEEP, INCR, KEEP);
        host.set_recording(gles_layer::Recording::AllStates);
        gl.flush();
        host.set_recording(gles_layer::Recording::Off);
        let state = host.take_calls().remove(0).state.unwrap();
        let diagram = state.diagram(gles_record::Language::English).join("\n");
        for part in [
            "-> framebuffer1, viewport 8x8 at (0, 0)",
            "COLOR_ATTACHMENT0 -> texture1: 4x4 RGBA",
            "FRAMEBUFFER_INCOMPLETE_DIMENSIONS",
            "back faces: ALWAYS 0 in bits 0xff; fail KEEP, depth fail INCR",
        ] {
            assert!(diagram.contains(part), "{part} is not in:\n{diagram}");
        }
    });
}
