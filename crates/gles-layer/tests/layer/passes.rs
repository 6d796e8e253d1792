//! The mistakes of drawing in several passes, and unusual programs that make none.

use crate::common::{SQUARE, attribute, codes, on_each_api, program, sampling_square};
use crate::explanations::Case;
use gles_canvas::*;

pub const GREEN: [f32; 4] = [0.0, 1.0, 0.0, 1.0];
pub const RED: [f32; 4] = [1.0, 0.0, 0.0, 1.0];

/// The canvas is 8x8.
pub const CASES: &[Case] = &[
    ("incomplete-framebuffer", "nothing is attached", |gl, mend| {
        let texture = empty_texture(gl, RGBA, 8);
        gl.bind_framebuffer(FRAMEBUFFER, gl.create_framebuffer().ok());
        if mend {
            attach_texture(gl, texture);
        }
        paint_and_show(gl, texture);
    }),
    ("incomplete-framebuffer", "texture1 is 8x8, but renderbuffer1 is 4x4", |gl, mend| {
        let (_, texture) = target(gl, RGBA, 8);
        renderbuffer(gl, DEPTH_ATTACHMENT, DEPTH_COMPONENT16, if mend { 8 } else { 4 });
        paint_and_show(gl, texture);
    }),
    ("incomplete-framebuffer", "LUMINANCE, which can't be drawn into", |gl, mend| {
        paint_and_show(gl, target(gl, if mend { RGBA } else { LUMINANCE }, 8).1);
    }),
    ("incomplete-framebuffer", "attach it at DEPTH_STENCIL_ATTACHMENT", |gl, mend| {
        let (_, texture) = target(gl, RGBA, 8);
        let point = if mend { DEPTH_STENCIL_ATTACHMENT } else { DEPTH_ATTACHMENT };
        renderbuffer(gl, point, DEPTH_STENCIL, 8);
        paint_and_show(gl, texture);
    }),
    ("incomplete-framebuffer", "(RENDERBUFFER, DEPTH_STENCIL, width, height)", |gl, mend| {
        let (_, texture) = target(gl, RGBA, 8);
        if mend {
            renderbuffer(gl, DEPTH_STENCIL_ATTACHMENT, DEPTH_STENCIL, 8);
        } else {
            renderbuffer(gl, DEPTH_ATTACHMENT, DEPTH_COMPONENT16, 8);
            renderbuffer(gl, STENCIL_ATTACHMENT, STENCIL_INDEX8, 8);
        }
        paint_and_show(gl, texture);
    }),
    ("feedback-loop", "gl.bind_framebuffer(FRAMEBUFFER, None);", |gl, mend| {
        target(gl, RGBA, 8);
        gl.clear_color(0.0, 1.0, 0.0, 1.0);
        gl.clear(COLOR_BUFFER_BIT);
        if mend {
            gl.bind_framebuffer(FRAMEBUFFER, None);
        }
        sampling_square(gl);
        gl.draw_arrays(TRIANGLE_STRIP, 0, 4);
    }),
    ("viewport-forgotten", "gl.viewport(0, 0, 32, 32);", |gl, mend| {
        let (_, texture) = target(gl, RGBA, 32);
        if mend {
            gl.viewport(0, 0, 32, 32);
        }
        paint(gl, GREEN, 0.0);
        gl.viewport(0, 0, 8, 8);
        show(gl, texture);
    }),
    ("viewport-forgotten", "gl.viewport(0, 0, gl.drawing_buffer_width()", |gl, mend| {
        let (_, texture) = target(gl, RGBA, 2);
        gl.viewport(0, 0, 2, 2);
        paint(gl, GREEN, 0.0);
        if mend {
            gl.viewport(0, 0, 8, 8);
        }
        show(gl, texture);
    }),
    // The picture is padded on purpose only if the margin is never read.
    ("viewport-forgotten", "gl.viewport(0, 0, 16, 16);", |gl, mend| {
        let (_, texture) = target(gl, RGBA, 16);
        paint(gl, GREEN, 0.0);
        show_part(gl, texture, if mend { 0.5 } else { 0.75 });
    }),
    ("no-depth-buffer", "in 64 pixels, a farther surface covers a nearer one", |gl, mend| {
        let (_, texture) = target(gl, RGBA, 8);
        if mend {
            renderbuffer(gl, DEPTH_ATTACHMENT, DEPTH_COMPONENT16, 8);
        }
        gl.enable(DEPTH_TEST);
        paint(gl, GREEN, -0.5);
        paint(gl, RED, 0.5);
        gl.disable(DEPTH_TEST);
        show(gl, texture);
    }),
    ("no-stencil-buffer", "DEPTH_STENCIL_ATTACHMENT", |gl, mend| {
        let (_, texture) = target(gl, RGBA, 8);
        if mend {
            renderbuffer(gl, DEPTH_STENCIL_ATTACHMENT, DEPTH_STENCIL, 8);
        }
        gl.enable(STENCIL_TEST);
        gl.stencil_op(KEEP, KEEP, INCR);
        paint(gl, GREEN, 0.0);
        gl.stencil_func(EQUAL, 0, 0xFF);
        paint(gl, RED, 0.0);
        show(gl, texture);
    }),
    ("framebuffer-left-bound", "gl.bind_framebuffer(FRAMEBUFFER, None);", |gl, mend| {
        target(gl, RGBA, 8);
        if mend {
            gl.bind_framebuffer(FRAMEBUFFER, None);
        }
        paint(gl, GREEN, 0.0);
    }),
];

/// Makes and binds a square texture with no texels yet.
pub fn empty_texture(gl: Gl, format: u32, side: i32) -> Texture {
    let (texture, none) = (gl.create_texture().unwrap(), PixelUnpackData::Slice(None));
    gl.bind_texture(TEXTURE_2D, Some(texture));
    gl.tex_parameter_i32(TEXTURE_2D, TEXTURE_MIN_FILTER, NEAREST as i32);
    gl.tex_image_2d(TEXTURE_2D, 0, format as i32, side, side, 0, format, UNSIGNED_BYTE, none);
    texture
}

pub fn attach_texture(gl: Gl, texture: Texture) {
    gl.framebuffer_texture_2d(FRAMEBUFFER, COLOR_ATTACHMENT0, TEXTURE_2D, Some(texture), 0);
}

/// Makes and binds a framebuffer with a texture.
pub fn target(gl: Gl, format: u32, side: i32) -> (Framebuffer, Texture) {
    let (framebuffer, texture) =
        (gl.create_framebuffer().unwrap(), empty_texture(gl, format, side));
    gl.bind_framebuffer(FRAMEBUFFER, Some(framebuffer));
    attach_texture(gl, texture);
    (framebuffer, texture)
}

pub fn renderbuffer(gl: Gl, point: u32, format: u32, side: i32) -> Renderbuffer {
    let renderbuffer = gl.create_renderbuffer().unwrap();
    gl.bind_renderbuffer(RENDERBUFFER, Some(renderbuffer));
    gl.renderbuffer_storage(RENDERBUFFER, format, side, side);
    gl.framebuffer_renderbuffer(FRAMEBUFFER, point, RENDERBUFFER, Some(renderbuffer));
    renderbuffer
}

/// Fills the viewport with a colour, at a depth.
#[track_caller]
pub fn paint(gl: Gl, [red, green, blue, alpha]: [f32; 4], z: f32) {
    let vertex = format!("attribute vec2 a; void main() {{ gl_Position = vec4(a, {z:?}, 1.0); }}");
    let fragment =
        format!("void main() {{ gl_FragColor = vec4({red}, {green}, {blue}, {alpha}); }}");
    attribute(gl, program(gl, &vertex, &fragment), "a", 2, &SQUARE);
    gl.draw_arrays(TRIANGLE_STRIP, 0, 4);
}

/// Draws a texture on the canvas.
pub fn show(gl: Gl, texture: Texture) {
    gl.bind_framebuffer(FRAMEBUFFER, None);
    gl.bind_texture(TEXTURE_2D, Some(texture));
    sampling_square(gl);
    gl.draw_arrays(TRIANGLE_STRIP, 0, 4);
}

/// The same for the texture's bottom left corner, as far as this s and t.
fn show_part(gl: Gl, texture: Texture, end: f32) {
    gl.bind_framebuffer(FRAMEBUFFER, None);
    gl.bind_texture(TEXTURE_2D, Some(texture));
    let vertex = "attribute vec2 a; varying vec2 v;
        void main() { gl_Position = vec4(a, 0.0, 1.0); v = a * 0.5 + 0.5; }";
    let fragment = format!(
        "uniform sampler2D u; varying highp vec2 v;
         void main() {{ gl_FragColor = texture2D(u, v * {end:?}); }}"
    );
    attribute(gl, program(gl, vertex, &fragment), "a", 2, &SQUARE);
    gl.draw_arrays(TRIANGLE_STRIP, 0, 4);
}

/// The pixel at (0, 0) of whatever is bound.
pub fn corner(gl: Gl) -> [u8; 4] {
    let mut pixel = [9; 4];
    gl.read_pixels(0, 0, 1, 1, RGBA, UNSIGNED_BYTE, PixelPackData::Slice(Some(&mut pixel)));
    pixel
}

fn paint_and_show(gl: Gl, texture: Texture) {
    paint(gl, GREEN, 0.0);
    show(gl, texture);
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn unusual_but_correct_programs_get_no_explanation() {
    type Named = (&'static str, fn(Gl));
    let programs: &[Named] = &[
        ("layers at one depth, with the depth test left on", |gl| {
            let (_, texture) = target(gl, RGBA, 8);
            gl.enable(DEPTH_TEST);
            paint(gl, RED, 0.5);
            paint(gl, RED, 0.0);
            paint(gl, GREEN, 0.0);
            gl.disable(DEPTH_TEST);
            show(gl, texture);
        }),
        ("picking one pixel through the canvas's viewport", |gl| {
            paint(gl, GREEN, 0.0);
            target(gl, RGBA, 1);
            paint(gl, RED, 0.0);
            assert_eq!(corner(gl), [255, 0, 0, 255]);
        }),
        ("a tile of an atlas that is the canvas's size", |gl| {
            let (_, texture) = target(gl, RGBA, 16);
            gl.viewport(0, 0, 8, 8);
            paint(gl, GREEN, 0.0);
            gl.viewport(0, 0, 8, 8);
            show(gl, texture);
        }),
        ("an inset that is the size of its texture", |gl| {
            paint(gl, RED, 0.0);
            let (_, texture) = target(gl, RGBA, 2);
            gl.viewport(0, 0, 2, 2);
            paint_and_show(gl, texture);
        }),
        ("computing, with nothing to show", |gl| {
            target(gl, RGBA, 8);
            paint(gl, GREEN, 0.0);
            assert_eq!(corner(gl), [0, 255, 0, 255]);
        }),
        ("a stencil test left on", |gl| {
            gl.enable(STENCIL_TEST);
            gl.stencil_func(EQUAL, 0, 0xFF);
            paint_and_show(gl, target(gl, RGBA, 8).1);
        }),
        ("flip-Y turned on after making a target", |gl| {
            let (_, texture) = target(gl, RGBA, 8);
            gl.pixel_store_bool(UNPACK_FLIP_Y_WEBGL, true);
            paint_and_show(gl, texture);
        }),
    ];
    for &(name, program) in programs {
        on_each_api(8, 8, move |host| {
            program(host.gl());
            host.explain_if_blank();
            host.end_frame();
            assert_eq!(codes(host), [""; 0], "{name}");
        });
    }
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn mistakes_that_show_only_in_the_second_frame_are_explained_then() {
    on_each_api(8, 8, |host| {
        let gl = host.gl();
        let (framebuffer, texture) = target(gl, RGBA, 8);
        renderbuffer(gl, DEPTH_ATTACHMENT, DEPTH_COMPONENT16, 8);
        let frame = |mask| {
            gl.bind_framebuffer(FRAMEBUFFER, Some(framebuffer));
            gl.enable(DEPTH_TEST);
            gl.clear(mask);
            paint(gl, GREEN, 0.0);
            gl.disable(DEPTH_TEST);
            show(gl, texture);
            gl.bind_framebuffer(FRAMEBUFFER, Some(framebuffer));
            host.end_frame();
            codes(host)
        };
        assert_eq!(frame(COLOR_BUFFER_BIT), [""; 0]);
        assert_eq!(frame(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT), [""; 0]);
        assert_eq!(frame(COLOR_BUFFER_BIT), ["depth-not-cleared"]);
        paint(gl, GREEN, 0.0);
        host.end_frame();
        assert_eq!(codes(host), ["framebuffer-left-bound"]);
    });
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn a_padded_picture_gets_no_explanation_once_frames_are_no_longer_captured() {
    on_each_api(8, 8, |host| {
        let gl = host.gl();
        let (framebuffer, texture) = target(gl, RGBA, 16);
        for frame in 0..6 {
            host.set_capturing(frame < 2);
            gl.bind_framebuffer(FRAMEBUFFER, Some(framebuffer));
            paint(gl, GREEN, 0.0);
            show_part(gl, texture, 0.5);
            host.end_frame();
            assert_eq!(codes(host), [""; 0], "frame {frame}");
        }
    });
}
