//! `--trace` against apitrace's record of what the driver really received.

use crate::lesson::{Reader, WORKSPACE, run};
use std::collections::BTreeMap;

/// A call in WebGL's spelling, without `gl.`: its name and its arguments.
#[derive(Clone, Debug)]
struct Call(String, Vec<String>);

/// Arguments that apitrace shows in another form (arrays, lengths, pointers): only these leading
/// ones are compared. Parity compares them all, with the browser's.
const LEADING: [(&str, usize); 11] = [
    ("createBuffer", 0),
    ("createTexture", 0),
    ("createFramebuffer", 0),
    ("createRenderbuffer", 0),
    ("bufferData", 1),
    ("texImage2D", 3),
    ("uniform1fv", 1),
    ("uniform3fv", 1),
    ("uniform4fv", 1),
    ("uniformMatrix3fv", 1),
    ("uniformMatrix4fv", 1),
];

fn parse(line: &str, prefix: &str) -> Option<Call> {
    let (name, rest) = line.split_once(prefix)?.1.split_once('(')?;
    let name = name[..1].to_lowercase() + &name[1..];
    let arguments = rest.split([')', '\n']).next()?.split(", ").filter(|text| !text.is_empty());
    let plain = arguments.map(|text| text.replace("gl.", "").replace("GL_", ""));
    let name = match &*name {
        "genBuffers" => "createBuffer",
        "genTextures" => "createTexture",
        "genFramebuffers" => "createFramebuffer",
        "genRenderbuffers" => "createRenderbuffer",
        "clearDepthf" => "clearDepth",
        name => name,
    };
    let count = LEADING.iter().find(|known| known.0 == name).map_or(usize::MAX, |known| known.1);
    // To the driver, the canvas is a framebuffer with a number like any other.
    let named =
        |text| if name == "bindFramebuffer" && text == "null" { "canvas".into() } else { text };
    Some(Call(name.to_owned(), plain.map(named).take(count).collect()))
}

/// The layer answers queries and applies unpacking itself, and makes queries of its own. It
/// gives the driver its shaders only when they are linked, and binds the attributes itself.
fn is_compared(Call(name, _): &Call) -> bool {
    let own = ["pixelStorei", "shaderSource", "compileShader", "bindAttribLocation"];
    !name.starts_with("get") && !own.contains(&&**name)
}

/// The driver's calls from the lesson's first to its last draw.
fn driver_calls(dump: &str) -> Vec<Call> {
    // apitrace adds calls of its own, to make a replay come out the same.
    let is_real = |line: &&str| !line.ends_with("// fake");
    let mut calls: Vec<_> =
        dump.lines().filter(is_real).filter_map(|line| parse(line, " gl")).collect();
    calls.truncate(calls.iter().rposition(|call| call.0.starts_with("draw")).unwrap() + 1);
    calls.drain(..calls.iter().position(|call| call.0 == "createShader").unwrap());
    calls.retain(is_compared);
    calls
}

/// The first difference between the two records. If `may_add`, the driver may get other calls in between.
fn difference(traced: &[Call], received: &[Call], may_add: bool) -> Option<String> {
    // The driver's number for each object and location, which must stay the same.
    let mut numbers = BTreeMap::new();
    let number = |text: &str| match text {
        "NULL" | "null" | "false" | "FALSE" => Some(0.0),
        "true" | "TRUE" => Some(1.0),
        _ => match text.strip_prefix("0x") {
            Some(hex) => u32::from_str_radix(hex, 16).ok().map(f64::from),
            None => text.parse().ok(),
        },
    };
    let mut same = |ours: &String, theirs: &String| match (number(ours), number(theirs)) {
        (Some(a), Some(b)) => (a - b).abs() <= 1e-6 * a.abs(),
        (None, Some(b)) if ours.starts_with(char::is_lowercase) => {
            *numbers.entry(ours.clone()).or_insert(b) == b
        }
        _ => {
            let bits = |text: &str| {
                text.split(" | ").map(str::to_owned).collect::<std::collections::BTreeSet<_>>()
            };
            bits(ours) == bits(theirs)
        }
    };
    let mut received = received.iter();
    for ours in traced {
        let next = received.as_slice().first();
        let mut candidates = received.by_ref().take(if may_add { usize::MAX } else { 1 });
        let is_found = candidates.any(|theirs| {
            let is_alike = ours.0 == theirs.0 && ours.1.len() == theirs.1.len();
            is_alike && ours.1.iter().zip(&theirs.1).all(|(a, b)| same(a, b))
        });
        if !is_found {
            return Some(format!("the trace has {ours:?} where the driver got {next:?}"));
        }
    }
    received.next().map(|theirs| format!("the driver also got {theirs:?}"))
}

#[test]
#[ignore = "needs apitrace"]
fn the_trace_is_what_the_driver_received() {
    for lesson in &WORKSPACE.lessons {
        let reader = Reader::of(lesson.number());
        let mut command = reader.command_of("apitrace", "trace --api egl --output calls.trace");
        command.arg(&reader.program).args([
            "--api",
            "gles",
            "--trace",
            "--frames",
            "1",
            "--screenshot",
            "a.png",
        ]);
        let trace = run(&mut command).exits(0).stdout;
        let dump = "dump --color=never --arg-names=no --multiline=no calls.trace";
        let received = driver_calls(&run(&mut reader.command_of("apitrace", dump)).exits(0).stdout);

        let mut traced: Vec<_> = trace.lines().filter_map(|line| parse(line, "gl.")).collect();
        traced.truncate(traced.iter().rposition(|call| call.0.starts_with("draw")).unwrap() + 1);
        traced.retain(is_compared);
        // The layer makes calls of its own to resize the canvas, and to clear a new renderbuffer.
        let source = std::fs::read_to_string(lesson.folder.join("src/main.rs")).unwrap();
        let may_add = source.contains("set_canvas_size") || source.contains("renderbuffer_storage");
        assert_eq!(difference(&traced, &received, may_add), None, "{}", lesson.name);

        // The comparison notices a call left out, and a changed argument.
        assert!(difference(&traced, &received[1..], may_add).is_some());
        assert!(may_add || difference(&traced[1..], &received, may_add).is_some());
        traced.last_mut().unwrap().1[1] = "99".to_owned();
        assert!(difference(&traced, &received, may_add).is_some());
    }
}
