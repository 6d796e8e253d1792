//! No shader makes the front end panic, overflow its stack or run away.

use crate::running::Diary;
use crate::{build, pair, verdicts};
use gles_glsl::run::Runner;
use gles_glsl::{Cause, MAX_SOURCE_BYTES, Options, Stage, Target};

/// Puts a pair through every pass.
fn every_pass(shaders: &[String; 2]) -> Result<(), Cause> {
    let program = build(shaders, &Options::default()).map_err(|(_, problem)| {
        problem.span.place("file", &shaders[problem.stage as usize]);
        assert!(!problem.wording().en.message.is_empty());
        problem.cause
    })?;
    for stage in [Stage::Vertex, Stage::Fragment] {
        assert_ne!(program.write(stage, Target::Es), program.write(stage, Target::Core));
        program.shader(stage).reliances();
        let mut runner = Runner::new(program.shader(stage));
        runner.step_limit = 20_000;
        runner.run(0, &mut Diary::default());
    }
    Ok(())
}

#[test]
fn the_deepest_shaders_fit_in_half_of_the_smallest_stack() {
    let shapes = [
        ("c.x = ", "(", "u", ")", ";", 250),
        ("c.x = ", "sin(", "u", ")", ";", 250),
        ("c.x = ", "- ", "u", "", ";", 250),
        ("c.x = ", "", "u", " + u", ";", 250),
        ("", "c = ", "c", "", ";", 250),
        ("c.x = ", "u > 0.0 ? u : ", "u", "", ";", 250),
        ("c = ", "", "c", ".wzyx", ";", 250),
        ("for (int i = 0; i < 1; i++) c[", "ivec2(i)[", "i", "]", "] = u;", 240),
        ("", "{", "c++;", "}", "", 250),
        ("", "if (u > 0.0) c++; else ", "c--;", "", "", 120),
        ("", "for (int i = 0; i < 1; i++) {", "c++;", "}", "", 80),
        ("#define F(x) x⏎c.x = ", "F(", "u", ")", ";", 60),
        ("#if ", "(", "1", ")", "⏎#endif", 250),
    ];
    let check = move || {
        for (before, open, middle, close, after, depth) in shapes {
            let case = |depth| {
                format!(
                    "body: {before}{}{middle}{}{after}",
                    open.repeat(depth),
                    close.repeat(depth)
                )
            };
            assert_eq!(every_pass(&pair(&case(depth))), Ok(()), "{open}{close}");
            let refusal = every_pass(&pair(&case(2000)));
            assert!(
                matches!(refusal, Err(Cause::TooDeep | Cause::MacrosTooLarge)),
                "{open}{close}: {refusal:?}"
            );
        }
    };
    std::thread::Builder::new().stack_size(512 << 10).spawn(check).unwrap().join().unwrap();
}

#[test]
fn what_would_take_too_much_is_refused() {
    let chain = |count, link: &dyn Fn(usize, usize) -> String| {
        (1..count).map(|n| link(n, n - 1)).collect::<String>()
    };
    let doubling = chain(40, &|n, m| format!("#define A{n} A{m} A{m}⏎"));
    let calls = chain(300, &|n, m| format!("void f{n}() {{ f{m}(); }}"));
    for (case, expected) in [
        ("body: vec4 a[1000000];".to_owned(), "TooLarge"),
        ("frag: struct A { mat4 m[2147483647]; };".to_owned(), "TooLarge"),
        (format!("frag: #define A0⏎{doubling}A39"), "MacrosTooLarge"),
        (format!("frag: void f0() {{}} {calls}"), "TooDeep"),
        (format!("frag: {}", " ".repeat(MAX_SOURCE_BYTES)), "SourceTooLong"),
    ] {
        let refusal = format!("{:?}", every_pass(&pair(&case)).unwrap_err());
        assert!(refusal.starts_with(expected), "{refusal}");
    }
}

#[test]
fn mangled_shaders_are_accepted_or_explained() {
    let cases: Vec<&str> = verdicts::recorded().map(|it| it.1).collect();
    let pieces = |text: &str| -> Vec<String> {
        text.split_inclusive(|c: char| !c.is_alphanumeric()).map(str::to_owned).collect()
    };
    let (mut random, mut accepted) = (fastrand::Rng::with_seed(13), 0);
    for _ in 0..4000 {
        let mut shaders = pair(random.choice(&cases).unwrap());
        let (stage, mut donor) = (random.usize(..4).min(1), pieces(random.choice(&cases).unwrap()));
        donor.extend(["\\\n", "；", "\r", "/*", "\0", "#"].map(String::from));
        let mut mangled = pieces(&shaders[stage]);
        for _ in 0..random.usize(1..3) {
            let at = random.usize(..mangled.len());
            let gift = donor.iter().skip(random.usize(..donor.len())).take(random.usize(..4));
            mangled.splice(at..at + random.usize(..2), gift.cloned());
        }
        shaders[stage] = mangled.concat();
        accepted += usize::from(every_pass(&shaders).is_ok());
    }
    assert!((100..3000).contains(&accepted), "{accepted} of 4000 were accepted");
}
