//! What a native driver may do differently is named, and nothing else is.

use crate::{build, pair};
use gles_glsl::Options;

#[test]
fn a_reliance_is_found_where_there_is_one() {
    for (case, expected) in [
        ("body: vec4 sum; for (int i = 0; i < 2; i++) sum += u; c = sum;", "Zero sum"),
        ("body: float x; if (u > 0.0) x = 1.0; c += x;", "Zero x"),
        ("body: vec4 v; v.rgb = vec3(u); c = v;", "Zero v"),
        ("frag: vec3 total; void add() { total += 1.0; } void main() { add(); }", "Zero total"),
        ("frag: void f(out float x) { x *= 2.0; } void main() { float y; f(y); }", "Zero x"),
        ("frag: void main() { gl_FragColor.rgb = vec3(1); }", "Zero gl_FragColor"),
        (
            "frag: float a = 1.0; float b = a * 2.0; void main() { gl_FragColor = vec4(b); }",
            "GlobalInitialiser a * 2.0",
        ),
        ("frag: #define A \\⏎1", "Continuation \\"),
        ("frag: #if 0⏎注⏎#endif", "Characters 注"),
        ("body: c += fract(sin(u) * 43758.5);", "Precision sin(u) * 43758.5"),
        ("body: c += length(gl_FragCoord.xy);", "Precision length(gl_FragCoord.xy)"),
        ("body: float x; if (u > 0.0) x = 1.0; else x = 2.0; c += x;", ""),
        ("body: float x; if (u > 0.0) x = 1.0; else discard; c += x;", ""),
        ("body: vec4 v; v.rgb = vec3(u); c += v.g; v[3] = 1.0; c = v;", ""),
        ("body: float w[2]; for (int i = 0; i < 2; i++) w[i] = u; c += w[1];", ""),
        (
            "frag: vec4 g; void f(out vec4 x) { x = vec4(1); } void main() { f(g); gl_FragColor = g; }",
            "",
        ),
        ("frag: vec4 g; void f() { gl_FragColor = g; } void main() { g = vec4(1); f(); }", ""),
        ("body: highp float h = u; c += h * 43758.5 + gl_FragCoord.x; // 注", ""),
    ] {
        let shader = build(&pair(case), &Options::default()).expect(case).fragment;
        let found = shader.reliances().into_iter().map(|it| {
            let cause = format!("{:?}", it.cause).replace("ReliesOn", "");
            format!("{} {}", cause.split(' ').next().unwrap(), it.span.of(shader.text()))
        });
        assert_eq!(found.collect::<Vec<_>>().join(", "), expected, "{case}");
    }
}
