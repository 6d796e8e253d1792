//! The interpreter.

use crate::{build, pair};
use gles_glsl::run::{Ending, Event, Host, Level, Runner, TextureRead, What};
use gles_glsl::{Options, Program};

/// Its texture gives back the coordinates.
#[derive(Default)]
pub struct Diary {
    reads: Vec<TextureRead>,
    lines: Vec<String>,
}

impl Host for Diary {
    fn read_texture(&mut self, read: &TextureRead) -> [f32; 4] {
        self.reads.extend((!read.is_for_neighbour).then_some(*read));
        [read.coordinates[0], read.coordinates[1], 0.0, 1.0]
    }

    fn observe(&mut self, Event { line, what, .. }: &Event) {
        self.lines.push(match what {
            What::Value { name, value, .. } => format!("{line} {name}={value:?}"),
            What::Return { value, .. } => format!("{line} return {value:?}"),
            other => format!("{line} {other:?}"),
        });
    }
}

fn program(case: &str) -> Program {
    build(&pair(case), &Options { derivatives: true, ..Options::default() }).expect(case)
}

/// Runs the top right pixel of the square at the origin, with `u` = 2.
fn run(case: &str) -> (Ending, Option<[f32; 4]>, Diary) {
    let (program, mut diary) = (program(case), Diary::default());
    let mut runner = Runner::new(&program.fragment);
    runner.step_limit = 100_000;
    runner.set("u", &[2.0]);
    for pixel in 0..4u8 {
        runner.set_pixel(pixel.into(), "gl_FragCoord", &[pixel % 2, pixel / 2]);
    }
    (runner.run(3, &mut diary), runner.colour(), diary)
}

#[test]
fn statements_and_operators_give_what_the_specification_says() {
    for (case, expected) in [
        ("body: c.zx = vec2(u, 1); c.wy[1] = 5.0; c.w--;", [1.0, 5.0, 2.0, -1.0]),
        (
            "body: mat2 m = mat2(1, u, 3, 4); c = vec4(m * vec2(1, 10), vec2(1, 10) * m);",
            [31.0, 42.0, 21.0, 43.0],
        ),
        (
            "body: mat2 m = mat2(1, u, 3, 4); m *= mat2(0, 1, 1, 0); c = vec4(m);",
            [3.0, 4.0, 1.0, 2.0],
        ),
        ("body: c = vec4(mat3(mat2(u))[2], (mat2(u) + 1.0)[0].y);", [0.0, 0.0, 1.0, 1.0]),
        (
            "body: int n = int(u); c = vec4(-7 / n, n++, ++n, mod(-1.0, u + 1.0));",
            [-3.0, 2.0, 4.0, 2.0],
        ),
        (
            "body: float w[2]; for (int i = 0; i < 3; i++) w[i] += u; c.xy = vec2(w[0], w[1]);",
            [2.0, 4.0, 0.0, 0.0],
        ),
        (
            "body: for (int i = 0; i < 9; i++) { float x; if (i == 1) continue; if (i > 2) break; c.x += ++x; }",
            [2.0, 0.0, 0.0, 0.0],
        ),
        (
            "body: bool b = u < 0.0 && c.x++ > 0.0 || c.y++ == 0.0; c.z = b ? u : c.w++;",
            [0.0, 1.0, 2.0, 0.0],
        ),
        (
            "body: struct S { int n; vec2 v; }; S s = S(1, vec2(u, 3)); c = vec4(S(4, s.v).v.yx, s == s, s.n);",
            [3.0, 2.0, 1.0, 1.0],
        ),
        (
            "frag: float f(inout vec2 a, out float b) { a *= 2.0; b += 3.0; return 7.0; } void main() { vec4 c = vec4(1); c.w = f(c.yx, c.z); gl_FragData[0] = c; }",
            [2.0, 2.0, 3.0, 7.0],
        ),
        (
            "body: c = vec4(smoothstep(4.0, 0.0, u), step(u, 2.0), cross(vec3(u, 0, 0), vec3(0, 3, 0)).z, u + 1e8 - 1e8);",
            [0.5, 1.0, 6.0, 0.0],
        ),
        (
            "body: c = vec4(sqrt(-1.0), pow(-0.5, 2.0), clamp(0.5, 0.8, 0.2), 4294967296);",
            [0.0, 0.0, 0.0, -1.0],
        ),
    ] {
        assert_eq!(run(case).1, Some(expected), "{case}");
    }
}

#[test]
fn neighbours_give_derivatives_through_dependent_reads_and_after_branches() {
    let (_, colour, diary) = run("frag: #extension GL_OES_standard_derivatives : enable
        uniform sampler2D s; void main() { vec2 st = gl_FragCoord.xy;
        if (st.x < 0.5) texture2D(s, st++ * 0.0 + st--);
        if (st.y < 0.5) discard;
        vec4 first = texture2D(s, st * vec2(2, 3));
        vec4 second = texture2DProj(s, vec3(first.yx, 0.5), 1.5);
        gl_FragColor = vec4(dFdx(second.xy), dFdy(second.x), fwidth(st.x - st.y)); }");
    let TextureRead { coordinates, dx, dy, level, .. } = diary.reads[1];
    assert_eq!([coordinates, dx, dy], [[6.0, 4.0, 0.0], [0.0, 4.0, 0.0], [6.0, 0.0, 0.0]]);
    assert_eq!((level, colour), (Level::Bias(1.5), Some([0.0, 4.0, 6.0, 2.0])));
}

#[test]
fn the_host_hears_each_line() {
    let (ending, _, diary) = run("frag: float twice(float x) { return 2.0 * x; }
        void main() { vec2 v;
        for (int i = 5; i < 6; i++) v.y += twice(4.0);
        if (v.y > 0.0) discard; }");
    let expected = [
        "3 v=[0.0, 0.0]",
        "4 LoopStart",
        "4 LoopTurn { turn: 0, index: \"i\", value: 5.0 }",
        "4 Call { name: \"twice\" }",
        "2 x=[4.0]",
        "2 return [8.0]",
        "4 v.y=[8.0]",
        "4 LoopEnd",
        "5 Branch { is_taken: true }",
        "5 Discard",
    ];
    assert_eq!((ending, diary.lines), (Ending::Discarded, expected.map(String::from).to_vec()));
}

#[test]
fn a_long_run_is_stopped() {
    assert_eq!(run("body: for (int i = 0; i < 2000000000; i++) c++;").0, Ending::OutOfSteps);
}

#[test]
fn inputs_are_set_by_the_names_that_a_program_uses() {
    let program = program(
        "link: struct L { int n; vec2 at[3]; }; uniform L l[2]; attribute vec2 a;
        varying vec2 v; void main() { v += a; gl_Position = vec4(l[1].at[2], l[0].at[0]); } ||| ",
    );
    let mut runner = Runner::new(&program.vertex);
    runner.set("l[1].at[1]", &[1, 2, 3, 4, 5, 6]);
    runner.set("l[0].at", &[7, 8]);
    runner.set("a", &[0.5, 0.25, 0.0, 1.0]);
    for _ in 0..2 {
        assert_eq!(runner.run(0, &mut Diary::default()), Ending::Finished);
        assert_eq!(runner.get("gl_Position").unwrap(), [3.0, 4.0, 7.0, 8.0]);
        assert_eq!(runner.get("v").unwrap(), [0.5, 0.25]);
    }
}
