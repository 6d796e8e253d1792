//! Programs that are correct, however odd they look. Each draws green, and nothing may be said.

use crate::common::{SQUARE, attribute, on_each_api, program};
use crate::evidence::*;
use crate::explanations::*;
use glam::{Mat4, vec3};
use gles_canvas::*;

type Unusual = (&'static str, fn(Gl));

const PROGRAMS: &[Unusual] = &[
    ("objects out of view, beside one in view", |gl| {
        for (x, z) in [(0.0, -5.0), (30.0, -5.0), (0.0, 5.0), (0.0, -500.0)] {
            moved(gl, MOVED, lens(), at(x, 0.0, z) * Mat4::from_scale(vec3(1.0, 1.0, 0.01)));
        }
    }),
    ("a mirrored object", |gl| {
        gl.enable(CULL_FACE);
        gl.front_face(CW);
        moved(gl, MOVED, lens(), at(0.0, 0.0, -5.0) * Mat4::from_scale(vec3(-1.0, 1.0, 1.0)));
    }),
    ("a wall so near that no vertex is in view", |gl| moved(gl, MOVED, lens(), at(0.0, 0.0, -0.5))),
    ("row vectors throughout, with an object out of view", |gl| {
        let rows = MOVED
            .replace("u_Projection * u_Model * a_Position", "a_Position * u_Model * u_Projection");
        for x in [0.0, 3.0, 30.0] {
            moved(gl, &rows, lens().transpose(), at(x, 0.0, -5.0).transpose());
        }
    }),
    ("perspective made by putting z into w", |gl| {
        let mut fudge = Mat4::IDENTITY;
        fudge.z_axis.w = 1.0;
        moved(gl, MOVED, fudge, at(0.9, 0.0, 0.5));
    }),
    ("a keystone that pushes two corners out of view", |gl| {
        let mut keystone = Mat4::IDENTITY;
        keystone.y_axis.w = 0.3;
        moved(gl, MOVED, keystone, Mat4::IDENTITY);
    }),
    ("an object scaled away to nothing", |gl| {
        moved(gl, MOVED, lens(), at(0.0, 0.0, -5.0));
        moved(gl, MOVED, lens(), at(0.0, 0.0, -5.0) * Mat4::from_scale(glam::Vec3::ZERO));
    }),
    ("a matrix of zeros that adds nothing", |gl| {
        let sum = MOVED.replace("u_Projection * u_Model", "(u_Projection + u_Model)");
        moved(gl, &sum, Mat4::IDENTITY, Mat4::ZERO);
    }),
    ("an infinite limit", |gl| {
        let fragment = TINTED.replace("= u_Color", "= min(u_Color, vec4(0, 1, 0, 1))");
        let color = gl.get_uniform_location(square(gl, &fragment), "u_Color");
        gl.uniform_4_f32(color.as_ref(), 0.0, f32::INFINITY, 0.0, 1.0);
        draw(gl);
    }),
    ("a tint above 1", |gl| {
        let color = gl.get_uniform_location(square(gl, TINTED), "u_Color");
        gl.uniform_4_f32(color.as_ref(), 0.0, 255.0, 0.0, 1.0);
        draw(gl);
    }),
    ("two attributes reading the same bytes", |gl| {
        let program =
            program(gl, &COLORED[0].replace("= a_Color", "= abs(a_Color.zxzw)"), COLORED[1]);
        attribute(gl, program, "a_Position", 2, &SQUARE);
        point(gl, program, "a_Color", (2, FLOAT, false), [0, 0]);
        draw(gl);
    }),
    ("each vertex also reading the next one", |gl| {
        let program =
            program(gl, &COLORED[0].replace("= a_Color", "= abs(a_Color.zxzw)"), COLORED[1]);
        attribute(gl, program, "a_Position", 2, &[&SQUARE[..], &[1.0, 1.0]].concat());
        point(gl, program, "a_Color", (2, FLOAT, false), [0, 8]);
        draw(gl);
    }),
    ("all positions, then all colours, in one buffer", |gl| {
        let program = program(gl, COLORED[0], COLORED[1]);
        attribute(gl, program, "a_Position", 2, &[&SQUARE[..], &[0.0, 1.0].repeat(4)].concat());
        point(gl, program, "a_Color", (2, FLOAT, false), [0, 32]);
        draw(gl);
    }),
    ("half of a buffer", |gl| {
        attribute(gl, program(gl, VERTEX, GREEN), "a_Position", 2, &SQUARE.repeat(2));
        draw(gl);
    }),
    ("byte colours that the shader divides", |gl| {
        colored(
            gl,
            &COLORED[1].replace("= v_Color", "= v_Color / 255.0"),
            &[0, 255, 0, 255].repeat(4),
            false,
        );
    }),
    ("colours packed into a u32 each", |gl| {
        colored(gl, COLORED[1], cast_slice(&[u32::from_ne_bytes([0, 255, 0, 0]); 4]), true);
    }),
    ("colours packed among floats", |gl| {
        let (program, green) =
            (program(gl, COLORED[0], COLORED[1]), f32::from_ne_bytes([0, 255, 0, 254]));
        let vertices: Vec<_> = SQUARE.chunks(2).map(|place| [place[0], place[1], green]).collect();
        fill(gl, ARRAY_BUFFER, cast_slice(&vertices));
        point(gl, program, "a_Position", (2, FLOAT, false), [12, 0]);
        point(gl, program, "a_Color", (4, UNSIGNED_BYTE, true), [12, 8]);
        draw(gl);
    }),
    ("positions in bytes, under a bright tint", |gl| {
        let program = program(gl, VERTEX, &GREEN.replace("0.0, 1.0, 0.0", "0.0, 99.0, 0.0"));
        fill(gl, ARRAY_BUFFER, cast_slice(&SQUARE.map(|at| at as i8)));
        point(gl, program, "a_Position", (2, BYTE, false), [0, 0]);
        draw(gl);
    }),
    ("texels packed into a u32 each", |gl| {
        square(gl, TEXTURED);
        linear_texture(gl, 1, 1);
        texels(gl, [2, 2], RGBA, cast_slice(&[u32::from_ne_bytes([0, 255, 0, 255]); 4]));
        draw(gl);
    }),
    ("RGB rows with their padding", |gl| {
        square(gl, TEXTURED);
        linear_texture(gl, 1, 1);
        texels(gl, [2, 2], RGB, &[0, 255, 0, 0, 255, 0, 0, 0].repeat(2));
        draw(gl);
    }),
    ("the first of four pictures in one array", |gl| {
        square(gl, &TEXTURED.replace("0.5);", "0.5) * vec4(0, 1, 0, 1);"));
        linear_texture(gl, 1, 1);
        texels(gl, [4, 4], LUMINANCE, &[[255; 16], [9; 16], [8; 16], [7; 16]].concat());
        draw(gl);
    }),
    ("an opaque shape drawn before the factors are chosen", |gl| {
        square(gl, GREEN);
        gl.enable(BLEND);
        draw(gl);
        blend(gl);
        draw(gl);
    }),
    ("a clear of one channel", |gl| {
        gl.clear_color(1.0, 1.0, 1.0, 1.0);
        gl.color_mask(false, true, false, false);
        gl.clear(COLOR_BUFFER_BIT);
    }),
    ("cube faces listed from the bottom row, and flipped for that", |gl| {
        square(gl, CUBE);
        texture(gl, TEXTURE_CUBE_MAP);
        gl.pixel_store_bool(UNPACK_FLIP_Y_WEBGL, true);
        (0..6).for_each(|face| upload(gl, TEXTURE_CUBE_MAP_POSITIVE_X + face, 2, 2));
        gl.generate_mipmap(TEXTURE_CUBE_MAP);
        draw(gl);
    }),
];

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn nothing_is_said_of_a_correct_program() {
    for &(name, program) in PROGRAMS {
        on_each_api(8, 8, move |host| {
            program(host.gl());
            host.explain_if_blank();
            host.end_frame();
            let said: Vec<_> =
                host.take_explanations("").into_iter().map(|why| why.text.en).collect();
            assert!(said.is_empty(), "{name}: {said:#?}");
            assert_eq!(host.pixels().rgba(4, 4), [0, 255, 0, 255], "{name}");
        });
    }
}
