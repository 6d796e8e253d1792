//! What WebGL accepts and refuses in a shader, and the line that an error points at.

use crate::common::{on_each_api, program};

const VERTEX: &str = "void main() { gl_Position = vec4(0.0); }";
const FRAGMENT: &str = "void main() { gl_FragColor = vec4(1.0); }";

/// A fragment shader whose line 4 is `statement`.
fn fragment(statement: &str) -> String {
    format!(
        "precision mediump float;\nuniform int u_Count; uniform vec4 u_Colors[4]; const int N = 4;
        void main() {{ vec4 sum = vec4(0.0);\n{statement}\ngl_FragColor = sum; }}"
    )
}

/// Checks the file and line of the error, or that there is none.
fn check(vertex: &str, fragment: &str, expected: Option<(&'static str, u32)>) {
    let (vertex, fragment) = (vertex.to_owned(), fragment.to_owned());
    on_each_api(1, 1, move |host| {
        let gl = host.gl();
        let is_linked = gl.get_program_link_status(program(gl, &vertex, &fragment));
        let said = host.take_explanations("");
        let place =
            said.first().map(|why| why.place.as_ref().map_or(("", 0), |at| (&*at.file, at.line)));
        assert_eq!((is_linked, place), (expected.is_none(), expected), "{fragment}\n{said:#?}");
    });
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn loops_and_indices_that_webgl_refuses() {
    for statement in [
        "while (sum.x < 1.0) { sum += 0.1; }",
        "do { sum += 0.1; } while (sum.x < 1.0);",
        "for (int i = 0; i < u_Count; i++) { sum += 0.1; }",
        "int n = 3; for (int i = 0; i < n; i++) { sum += 0.1; }",
        "int i; for (i = 0; i < 3; i++) { sum += 0.1; }",
        "sum = u_Colors[u_Count];",
        "int a = 0, b = 1; sum = u_Colors[b];",
        "sum.x = sum[u_Count];",
        "float webgl_x = 1.0;",
        "sum.x = 0.5f;",
        "sum.x = 1.f;",
        "for (int i = 0; i < 4; i++) { i += 1; }",
        "for (int i = 0; i < 4; i++) for (int j = 0; j < i; j++) sum += 0.1;",
    ] {
        check(VERTEX, &fragment(statement), Some(("fragment shader", 4)));
    }
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn loops_and_indices_that_webgl_accepts() {
    for statement in [
        "for (int i = 0; i < N; i++) { if (i >= u_Count) break; sum += u_Colors[i]; }",
        "for (mediump float x = -1.0; x <= 1.0; x += 0.5) sum += x;",
        "const int A = 1, B = 2; sum = u_Colors[A + B];",
        "for (int i = 0; i < 2; i++) for (int j = 0; j < 2; j++) sum += u_Colors[i * 2 + j];",
        "{ int N = u_Count; } sum = u_Colors[N - 1];",
        "float w[N]; w[0] = 1.0; sum += w[0]; // while (true) u_Colors[u_Count]",
        "#if 0\nwhile (true) { it's }\n#endif",
        "#define P mediump\nconst P int M = 3; for (P int i = 0; i < M; i++) sum += 0.1;",
        "for (int N = 0; N < 2; N++) sum *= 0.9; for (int i = 0; i < N; i++) sum += 0.1;",
        "int i = 0xF; for (int i = 0; i < 2; i++) if (i == 0) { sum *= 0.9; } else { sum += u_Colors[i]; } i = 1;",
    ] {
        check(VERTEX, &fragment(statement), None);
    }
    let indexed = "uniform vec4 u_Places[4]; attribute float a_Index;
        void main() { gl_Position = u_Places[int(a_Index)]; }";
    check(indexed, FRAGMENT, None);
    let functions = "const int n = 3; float g(int n); float h(const int n) { return float(n); }
        void main() { for (int i = 0; i < n; i++) gl_Position += h(i); }";
    check(functions, FRAGMENT, None);
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn however_a_shader_is_saved_its_error_is_at_the_same_line() {
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..40 {
        let header = random.choice(["", "#version 100", "// 着色器", "/* 片元 */"]).unwrap();
        let comment = random.choice(["/* 多行\n注释 */", "\n", "// a \\\n", "/**/\n//"]).unwrap();
        let (bom, end) = (random.choice(["", "\u{feff}"]).unwrap(), ["\n", "\r\n", "\r"]);
        let (end, indent) = (random.choice(end).unwrap(), ["", "\t", "\u{a0}", "\u{3000}"]);
        let indent = random.choice(indent).unwrap();
        let shader = |value| {
            let body = format!("void main() {{\n{indent}gl_FragColor = {value}; // 颜色\n}}");
            format!("{bom}{header}\n{comment}\n{body}").replace('\n', end)
        };
        check(VERTEX, &shader("vec4(1.0)"), None);
        check(VERTEX, &shader("undeclared"), Some(("fragment shader", 5)));
        check(&shader("vec4(1.0)"), FRAGMENT, Some(("vertex shader", 5)));
    }
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn a_mangled_shader_links_or_is_explained() {
    on_each_api(1, 1, |host| {
        let (gl, mut random) = (host.gl(), fastrand::Rng::with_seed(7));
        let whole = fragment("for (int i = 0; i < N; i++) { sum += u_Colors[i]; /* 和 */ }");
        for _ in 0..200 {
            let mut chars: Vec<char> = whole.chars().collect();
            for _ in 0..random.usize(1..4) {
                let at = random.usize(..chars.len());
                match random.choice("{}[]();,#/*\0\n；_".chars().collect::<Vec<_>>()).unwrap() {
                    '_' => chars.truncate(at + 1),
                    c => chars[at] = c,
                }
            }
            let text: String = chars.into_iter().collect();
            host.reset([1, 1]).unwrap();
            let is_linked = gl.get_program_link_status(program(gl, VERTEX, &text));
            assert_eq!(is_linked, host.take_explanations("").is_empty(), "{text}");
        }
    });
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "macOS makes contexts only on the main thread")]
fn a_hint_is_given_only_where_it_fits() {
    for (statement, hint, fits) in [
        ("sum.x = pow(sum.x, 2);", "write 2.0", true),
        ("sum.x = 1;", "write 2.0", true),
        ("sum = vec3(1, 0, 0);", "write 2.0", false),
        ("if (sum.x > 0.0)\nsum.x = 1.0);", "semicolon", false),
    ] {
        on_each_api(1, 1, move |host| {
            program(host.gl(), VERTEX, &fragment(statement));
            let said = host.take_explanations("")[0].text.en.clone();
            assert_eq!(said.contains(hint), fits, "{said}");
        });
    }
}
