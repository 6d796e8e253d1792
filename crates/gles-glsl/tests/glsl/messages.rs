//! Each usual mistake is underlined where it is, and comes with its mend.

use crate::{build, pair};
use gles_glsl::{Options, Stage, compile};

/// Each case, what is underlined in it, and words that must be in the message.
const MISTAKES: [(&str, &str, &str); 45] = [
    ("body: c.x = pow(u, 2);", "2", "write 2.0"),
    ("body: c = mix(c, c, 1);", "1", "write 1.0"),
    ("body: c.x = 1/2;", "1/2", "write 1.0/2.0"),
    ("body: for (int i = 0; i < 2; i++) c += u * i;", "i", "write float(i)"),
    ("body: if (u > 0) c++;", "0", "write 0.0"),
    ("frag: float f(int n, float x) { return f(1, 2); }", "2", "write 2.0"),
    ("body: c.x = .5f;", ".5f", "write .5"),
    ("body: c = c.rgb;", "c.rgb", "vec4(c.rgb, 1.0)"),
    ("body: vec3 v = c * 2.0;", "c * 2.0", "(c * 2.0).xyz"),
    ("body: c = vec4(c.xy, 1.0);", "vec4(c.xy, 1.0)", "gets 3 numbers"),
    ("body: c = mix(c, c.rgb, u);", "mix", "mix(vec4, vec4, float)"),
    ("body: if (u = 1.0) c++;", "u", "can only be read"),
    ("body: if (c.x = 1.0) c++;", "c.x = 1.0", "=="),
    ("body: c.x = 1.0⏎c.y = 1.0;", "1.0", "semicolon"),
    ("frag: struct S { int n; }⏎uniform S s;", "}", "semicolon"),
    ("body: c.x = sin((u);", "(", "never closed"),
    ("frag: void f() {⏎  gl_FragColor++;⏎⏎void main() {}", "{", "never closed"),
    ("frag: void main() {}}", "}", "one too many"),
    ("frag: void mian() {}⏎// no main", "mian", "rename `mian`"),
    ("body: gl_FragColour = c;", "gl_FragColour", "`gl_FragColor`"),
    ("body: c.x = smoothStep(0.0, 1.0, u);", "smoothStep", "`smoothstep`"),
    ("body: flaot x = u;", "flaot", "`float`"),
    ("frag: unifrom vec4 a;", "unifrom", "`uniform`"),
    ("frag: void main() { shade(); } void shade() {}", "shade", "before it is declared"),
    ("body: { float t = u; } c.x = t;", "t", "end of its block"),
    ("frag: in vec2 v;", "in", "varying"),
    ("frag: out vec4 colour;", "out", "gl_FragColor"),
    ("vert: layout(location = 0) in vec4 p;", "layout", "attribute"),
    ("frag: uniform sampler2D s; vec4 f() { return texture(s, vec2(0)); }", "texture", "texture2D"),
    ("bare: #version 300 es", "#version 300 es", "#version 100"),
    ("body: c.x = u % 2.0;", "%", "mod(x, y)"),
    ("body: float w[2] = float[2](1.0, 2.0);", "=", "w[0] = "),
    ("body: c.x = 1.0；", "；", "type `;`"),
    ("body: c = vec4（1.0);", "（", "type `(`"),
    ("bare: uniform vec4 a;", "vec4", "precision mediump float;"),
    ("vert: void main() { gl_FragColor = vec4(1); }", "gl_FragColor", "swapped"),
    ("body: float half = 0.5;", "half", "reserved"),
    ("body: for (float x = 0.0; x < u; x++) c++;", "u", "if (x >= …) break;"),
    ("body: for (int i = 0; i < 9; i = i + 1) c++;", "i = i + 1", "i++"),
    ("body: for (int i = 0; i < 9; i--) c++;", "int i = 0; i < 9; i--", "changes by -1"),
    ("body: #define N int(u)⏎c.x = c[N];", "N", "if (i == k)"),
    ("body: #define HALF(x) \\⏎ (x / 2.0)⏎c.x = HALF(nothing);", "nothing", "not declared"),
    ("link: varying vec2 v_St; ||| varying vec2 v_UV; void f() { v_UV; }", "v_UV", "it has v_St"),
    (
        "link: uniform float t; void f() { t; } ||| uniform float t; void f() { t; }",
        "t",
        "write highp",
    ),
    ("link: uniform vec2 t; ||| uniform vec3 t;", "t", "vec2 on line 1"),
];

#[test]
fn a_mistake_is_underlined_and_mended_in_both_languages() {
    for (case, underlined, words) in MISTAKES {
        let shaders = pair(case);
        let (_, problem) = build(&shaders, &Options::default()).expect_err(case);
        let (text, wording) = (&shaders[problem.stage as usize], problem.wording());
        assert_eq!(problem.span.of(text), underlined, "{case}: {problem:?}");
        assert!(format!("{:?}", wording.en).contains(words), "{case}: {:?}", wording.en);
        assert!(!wording.zh.message.is_ascii(), "{case}");
        let counts = |it: &gles_record::Wording| (it.notes.len(), it.helps.len());
        assert_eq!(counts(&wording.en), counts(&wording.zh), "{case}");
    }
}

#[test]
fn indentation_tells_which_brace_is_open() {
    let text = "void main() {\n    if (true) {\n        gl_Position.x = 1.0;\n    gl_Position.y = 1.0;\n}\n";
    let problem = compile(text, Stage::Vertex, &Options::default()).unwrap_err();
    assert_eq!(problem.span.place("a.vert", text).line, 2);
}

#[test]
fn however_a_shader_is_saved_its_error_is_at_the_same_place() {
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..200 {
        let header = random.choice(["", "#version 100", "// 着色器", "/* 片元 */"]).unwrap();
        let comment = random.choice(["/* 多行\n注释 */", "\n", "// a \\\n", "/**/\n//"]).unwrap();
        let (bom, end) = (random.choice(["", "\u{feff}"]).unwrap(), ["\n", "\r\n", "\r"]);
        let (end, indent) = (random.choice(end).unwrap(), ["", "\t", "\u{a0}", "\u{3000}"]);
        let indent = random.choice(indent).unwrap();
        let shader = |value| {
            let body = format!("void main() {{\n{indent}gl_FragColor = {value}; // 颜色\n}}");
            format!("{bom}{header}\n{comment}\n{body}").replace('\n', end)
        };
        compile(&shader("vec4(1.0)"), Stage::Fragment, &Options::default()).unwrap();
        let text = shader("nothing");
        let problem = compile(&text, Stage::Fragment, &Options::default()).unwrap_err();
        let place = problem.span.place("a.frag", &text);
        assert_eq!((place.line, &place.quote.unwrap()[place.underline.unwrap()]), (5, "nothing"));
    }
}
