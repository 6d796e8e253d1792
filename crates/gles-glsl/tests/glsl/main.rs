//! The front end, tested through its public calls, with no driver.

mod limits;
mod messages;
mod reliances;
mod running;
mod verdicts;

use gles_glsl::{Limits, Options, Problem, Program, Stage, compile, link};
use std::rc::Rc;

/// The two shaders that a case stands for. `verdicts.txt` explains the notation.
fn pair(case: &str) -> [String; 2] {
    let (kind, code) = case.split_once(": ").expect(case);
    let code = code.replace('⏎', "\n");
    let whole = |code: &str, output| match code.contains("main") {
        true => code.to_owned(),
        false => format!("{code}\nvoid main() {{ {output} = vec4(0); }}"),
    };
    let vertex = |code: &str| whole(code, "gl_Position");
    let fragment =
        |code: &str| format!("precision mediump float;\n{}", whole(code, "gl_FragColor"));
    match (kind, code.split_once(" ||| ")) {
        ("body", _) => {
            let main = format!("void main() {{ vec4 c = vec4(0);\n{code}\ngl_FragColor = c; }}");
            [vertex(""), fragment(&format!("uniform float u; {main}"))]
        }
        ("frag", _) => [vertex(""), fragment(&code)],
        ("bare", _) => [vertex(""), whole(&code, "gl_FragColor")],
        ("vert", _) => [vertex(&code), fragment("")],
        ("link", Some((first, second))) => [vertex(first), fragment(second)],
        _ => panic!("{case}"),
    }
}

/// A problem comes with the step that found it.
fn build(
    [vertex, fragment]: &[String; 2],
    options: &Options,
) -> Result<Program, (&'static str, Box<Problem>)> {
    let compile =
        |text, stage| compile(text, stage, options).map(Rc::new).map_err(|it| ("refused", it));
    let (vertex, fragment) = (compile(vertex, Stage::Vertex)?, compile(fragment, Stage::Fragment)?);
    link(&vertex, &fragment, &Limits::default(), &|_| None).map_err(|it| ("unlinked", it))
}
