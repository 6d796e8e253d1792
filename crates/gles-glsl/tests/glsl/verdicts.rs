//! What is accepted, and what is active, as in Chromium.

use crate::{build, pair};
use gles_glsl::{Cause, Limits, Options, link};

/// Each recorded verdict, with its case.
pub fn recorded() -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = include_str!("verdicts.txt").lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split_once(" | ").expect(line))
}

#[test]
fn each_shader_gets_the_verdict_that_chromium_gave() {
    let mut faults = String::new();
    for (expected, case) in recorded() {
        let outcome = build(&pair(case), &Options::default());
        let actual = outcome.as_ref().map_or_else(
            |(step, _)| step.to_string(),
            |program| {
                let attributes =
                    program.attributes.iter().map(|it| format!(" {}@{}", it.name, it.location));
                let uniforms = program.uniforms.iter().map(|it| match it.ty.array {
                    Some(length) => format!(" {}[{length}]", it.name),
                    None => format!(" {}", it.name),
                });
                let mut names: Vec<String> = attributes.chain(uniforms).collect();
                names.sort();
                format!("links{}", names.concat())
            },
        );
        if actual != expected {
            faults += &format!("{case}\n  {expected}, not {actual}: {:?}\n", outcome.err());
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn derivatives_need_both_the_program_and_the_shader_to_ask() {
    for (derivatives, behaviour, is_accepted) in [
        (true, "enable", true),
        (true, "warn", true),
        (true, "disable", false),
        (false, "enable", false),
    ] {
        let case =
            format!("body: #extension GL_OES_standard_derivatives : {behaviour}⏎c.x = fwidth(u);");
        let options = Options { derivatives, ..Options::default() };
        assert_eq!(build(&pair(&case), &options).is_ok(), is_accepted, "{derivatives} {behaviour}");
    }
}

#[test]
fn only_active_attributes_can_clash_over_a_location() {
    let case = "vert: attribute mat2 m; attribute vec2 a, idle, b;
        void main() { gl_Position = vec4(m * a, b); }";
    let program = build(&pair(case), &Options::default()).unwrap();
    let locate = |bound: &[(&str, u32)]| {
        let bound = |name: &str| bound.iter().find(|it| it.0 == name).map(|it| it.1);
        link(&program.vertex, &program.fragment, &Limits::default(), &bound)
            .map(|it| it.attributes.iter().map(|it| it.location).collect::<Vec<_>>())
            .map_err(|problem| problem.cause)
    };
    assert_eq!(locate(&[("a", 1), ("idle", 1)]), Ok(vec![2, 1, 0]));
    let clash = Cause::SharedLocation { name: "a".into(), other: "m".into(), location: 1 };
    assert_eq!(locate(&[("m", 0), ("a", 1)]), Err(clash));
    assert!(matches!(locate(&[("m", 15)]), Err(Cause::LocationOutOfRange { .. })));
}

#[test]
fn a_loop_is_refused_only_if_it_cannot_end() {
    for (header, body, ends) in [
        ("int i = 0; i < 10; i--", "", false),
        ("int i = 0; i >= 0; i++", "", false),
        ("int i = 0; i < 10; i += 0", "for (int j = 0; j < 2; j++) break;", false),
        ("int i = 0; i != 9; i += 2", "", false),
        ("float x = 0.0; x != 1.0; x += 0.1", "", false),
        ("float x = 0.0; x < 1e9; x += 1.0", "", false),
        ("int i = 0; i < 10; i--", "if (u > 0.0) break;", true),
        ("int i = 0; i < 10; i--", "for (int j = 0; j < 2; j++) return;", true),
        ("int i = 10; i < 10; i--", "", true),
        ("int i = 9; i != 0; i -= 3", "", true),
        ("int i = 0; i == 0; i++", "", true),
        ("float x = 0.0; x != 1.0; x += 0.25", "", true),
        ("float x = 1.0; x >= -1.0; x -= 0.001", "", true),
    ] {
        let outcome =
            build(&pair(&format!("body: for ({header}) {{ {body} }}")), &Options::default());
        match outcome {
            Ok(_) => assert!(ends, "{header}"),
            Err((_, it)) => {
                assert!(!ends && matches!(it.cause, Cause::EndlessLoop { .. }), "{it:?}")
            }
        }
    }
}
