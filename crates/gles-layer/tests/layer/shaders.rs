//! What a shader draws and which names have locations, on each API. `gles-glsl` tests the rules.

use crate::common::{SQUARE, attribute, codes, on_each_api, program};
use gles_canvas::*;
use gles_layer::Host;

const VERTEX: &str = "attribute vec4 a_Position; varying vec4 v_Unset;
    void main() { gl_Position = a_Position; v_Unset.x = 0.0; }";
const GREEN: [u8; 4] = [0, 255, 0, 255];

fn square(gl: Gl, fragment: &str) -> Program {
    let program = program(gl, VERTEX, &format!("precision mediump float; {fragment}"));
    assert!(
        gl.get_program_link_status(program),
        "{fragment}\n{}",
        gl.get_program_info_log(program)
    );
    attribute(gl, program, "a_Position", 2, &SQUARE);
    program
}

fn drawn(host: &Host) -> [u8; 4] {
    host.gl().draw_arrays(TRIANGLE_STRIP, 0, 4);
    host.pixels().rgba(0, 0)
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn what_a_browser_makes_sure_of_holds_on_every_driver() {
    let long = "n".repeat(255);
    // Each is declarations, statements, and a condition that must then hold. `u` is 1.
    for (top, body, condition) in [
        ("struct S { vec2 a[2]; }; S g[2];", "g[1].a[1] += u;", "g[1].a[1].x + g[0].a[0].y == 1.0"),
        ("", "float n; for (int i = 0; i < 3; i++) { float x; x += u; n += x; }", "n == 3.0"),
        ("void f(out float x) { x += u; }", "float x = 5.0; f(x);", "x == 1.0"),
        ("float f() { if (u < 0.0) return 5.0; }", "", "f() == 0.0"),
        ("varying vec4 v_Unset;", "", "v_Unset == vec4(0)"),
        ("float a = u * 2.0; float b = a + 1.0;", "", "b == 3.0"),
        ("", "lowp float x = u * 4096.25;", "fract(x) == 0.25"),
        (
            "",
            "",
            "fract(gl_FragCoord.x + 8192.0 * u) == 0.5 && length(gl_FragCoord.xy * 1e3) < 1e3",
        ),
        ("", "float w[2]; w[1] = u; for (int i = 7; i < 8; i++) w[0] = w[i];", "w[0] == 1.0"),
        ("", "", "pow(-2.0, 2.0) + sqrt(-1.0) == 0.0 && 1.0 / 0.0 > 1e38 * u"),
        (
            "float round(float smooth) { return smooth; }",
            "float texture = u, colour = u;",
            "round(texture) == colour",
        ),
        (&format!("uniform float {long}a, {long}b;"), "", &format!("{long}a + {long}b == 0.0")),
        ("float n; void f() { n++; }", "u > 0.0 ? f() : f();", "n + gl_DepthRange.diff == 2.0"),
    ] {
        let fragment = format!(
            "uniform float u; {top} void main() {{ {body} gl_FragColor.g = float({condition}); }}"
        );
        on_each_api(1, 1, move |host| {
            let gl = host.gl();
            let program = square(gl, &fragment);
            gl.uniform_1_f32(gl.get_uniform_location(program, "u").as_ref(), 1.0);
            assert_eq!(drawn(host), GREEN, "{fragment}");
        });
    }
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn a_loop_can_pick_samplers() {
    on_each_api(1, 1, |host| {
        let gl = host.gl();
        let program = square(gl, "struct S { sampler2D t[2]; }; uniform S s[2];
            void add(S a, inout vec4 sum, sampler2D b) { sum.g += texture2D(b, vec2(0)).r - texture2D(a.t[0], vec2(0)).r; }
            void main() { for (int i = 0; i < 2; i++) {
                gl_FragColor.r = gl_FragColor.r * 2.0 + texture2D(s[i].t[1 - i], vec2(0)).r;
                add(s[i], gl_FragColor, s[1].t[i]);
            } }");
        for (unit, red) in (0..4).zip([1, 10, 50, 120]) {
            gl.active_texture(TEXTURE0 + unit);
            gl.bind_texture(TEXTURE_2D, Some(gl.create_texture().unwrap()));
            let texel = PixelUnpackData::Slice(Some(&[red, 0, 0, 0]));
            gl.tex_image_2d(TEXTURE_2D, 0, RGBA as i32, 1, 1, 0, RGBA, UNSIGNED_BYTE, texel);
            let name = format!("s[{}].t[{}]", unit / 2, unit % 2);
            gl.uniform_1_i32(gl.get_uniform_location(program, &name).as_ref(), unit as i32);
        }
        assert_eq!(drawn(host), [10 * 2 + 50, (50 - 1) + (120 - 50), 0, 255]);
    });
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn a_uniform_has_a_location_where_it_has_one_in_chromium() {
    on_each_api(1, 1, |host| {
        let gl = host.gl();
        let program = square(
            gl,
            "struct S { float a, b; }; uniform S s; uniform float w[3], zeroed, dead;
            void main() { float unused = dead; gl_FragColor = vec4(s.a + w[0] + zeroed * 0.0); }",
        );
        for (names, code) in [
            ("s.a s.b w w[0] w[2] zeroed", None),
            ("s s.c w[3] w[01] zeroed[0] v_Unset a_Position", Some("unknown-name")),
            ("dead", Some("unused-name")),
        ] {
            for name in names.split(' ') {
                let location = gl.get_uniform_location(program, name);
                gl.uniform_1_f32(location.as_ref(), 1.0);
                assert_eq!(location.is_some(), code.is_none(), "{name}");
                assert_eq!(codes(host), Vec::from_iter(code), "{name}");
            }
        }
    });
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn a_renamed_uniform_is_named_and_pointed_at() {
    on_each_api(1, 1, |host| {
        let gl = host.gl();
        let program = square(
            gl,
            "uniform float u_Alpha2;\nuniform float u_Opacity;\nuniform float u_Later;
            void main() { gl_FragColor = vec4(u_Alpha2 * u_Opacity * u_Later); }",
        );
        gl.get_uniform_location(program, "u_Alpha2");
        gl.get_uniform_location(program, "u_Alpha");
        let said = host.take_explanations(r#"gl.get_uniform_location(program, "u_Later");"#);
        assert!(said[0].text.en.contains(r#"but it has "u_Opacity""#), "{}", said[0].text.en);
        assert_eq!(said[0].place.as_ref().unwrap().line, 2);
    });
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn two_active_attributes_cannot_share_a_location() {
    on_each_api(1, 1, |host| {
        let (gl, vertex) = (host.gl(), "attribute vec4 a, b; void main() { gl_Position = a + b; }");
        let program = program(gl, vertex, "void main() { gl_FragColor = vec4(1); }");
        for (location, links) in [(3, false), (0, true)] {
            gl.bind_attrib_location(program, 3, "a");
            gl.bind_attrib_location(program, location, "b");
            gl.link_program(program);
            assert_eq!(gl.get_program_link_status(program), links);
        }
        assert_eq!(codes(host), ["shader-link"]);
        assert_eq!(
            ["a", "b"].map(|name| gl.get_attrib_location(program, name)),
            [Some(3), Some(0)]
        );
    });
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn a_shader_without_a_colour_draws_only_depth() {
    on_each_api(1, 1, |host| {
        let gl = host.gl();
        gl.clear_color(0.0, 1.0, 0.0, 1.0);
        gl.clear(COLOR_BUFFER_BIT);
        square(gl, "void main() { if (false) gl_FragColor = vec4(1); }");
        for (writes, error) in [(false, NO_ERROR), (true, INVALID_OPERATION)] {
            gl.color_mask(writes, false, false, false);
            assert_eq!((drawn(host), gl.get_error()), (GREEN, error));
        }
    });
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn derivatives_work_once_the_program_enables_them() {
    on_each_api(1, 1, |host| {
        let gl = host.gl();
        let fragment = "\n#extension GL_OES_standard_derivatives : enable
            void main() { vec2 p = gl_FragCoord.xy * vec2(0.2, -0.4);
            gl_FragColor = vec4(dFdx(p.x), -dFdy(p.y), fwidth(p.x + p.y), 1); }";
        assert!(!gl.get_program_link_status(program(
            gl,
            VERTEX,
            &format!("precision lowp float;{fragment}")
        )));
        assert!(host.take_explanations("")[0].text.en.contains("gl.get_extension"));
        assert!(gl.get_extension("OES_standard_derivatives"));
        square(gl, fragment);
        assert_eq!(drawn(host), [51, 102, 153, 255]);
    });
}
