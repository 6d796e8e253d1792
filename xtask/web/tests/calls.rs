//! The comparison of call records, which needs no browser.

use gles_record::Arg::{self, *};
use gles_record::{Call, NumberType, Real};
use xtask_web::parity::calls::first_difference;

fn call(name: &str, args: Vec<Arg>) -> Call {
    Call { name: name.into(), args, result: None, file: String::new(), line: 0, state: None }
}

fn how(name: &str, expected: &Arg, actual: &Arg) -> Option<String> {
    let [expected, actual] = [expected, actual].map(|arg| [call(name, vec![arg.clone()])]);
    first_difference(&expected, &actual).map(|found| found.how)
}

fn attribute(name: &str, index: u32) -> Arg {
    Attribute { name: name.into(), index }
}

fn source(text: &str, file: &str) -> Arg {
    Source { text: text.into(), file: file.into() }
}

fn bytes(bytes: &[u8]) -> Arg {
    Arg::data(bytes, NumberType::Uint8)
}

#[test]
fn the_listed_exceptions_are_excused() {
    for (name, native, twin) in [
        ("clearDepth", Float(Real(1.0)), Int(1)),
        ("enable", Constant { spelling: "gl.BLEND".into(), value: 3042 }, Int(3042)),
        ("pixelStorei", Int(1), Bool(true)),
        ("uniformMatrix4fv", Arg::floats(&[-4.4e-8]), Arg::floats(&[0.0])),
        ("enableVertexAttribArray", attribute("a_Position", 0), attribute("a_Position", 1)),
        ("shaderSource", source("a", "a.vert"), source("a", "")),
    ] {
        assert_eq!(how(name, &native, &twin), None, "{name}");
    }
}

#[test]
fn nothing_near_an_exception_is_excused() {
    for (name, native, twin) in [
        ("clearColor", Float(Real(0.1)), Float(Real(0.100001))),
        ("drawArrays", Int(16_777_216), Int(16_777_217)),
        ("pixelStorei", Int(0), Bool(true)),
        ("bindBuffer", Null, Bool(false)),
        ("bindBuffer", Null, Text("undefined".into())),
        ("bindBuffer", Object("buffer1".into()), Object("buffer2".into())),
        ("uniform1f", Float(Real(0.5)), Float(Real(0.5001))),
        ("uniform1i", Int(1_000_000), Int(1_000_001)),
        ("enableVertexAttribArray", attribute("a_Position", 0), attribute("a_Color", 0)),
        ("enableVertexAttribArray", attribute("a_Position", 0), Int(0)),
        ("shaderSource", source("a", ""), source("b", "")),
        ("bufferData", bytes(&[1, 2]), bytes(&[1, 2, 0])),
    ] {
        assert!(how(name, &native, &twin).is_some(), "{name}: {native} {twin}");
    }
    let [one, two] = [1, 2].map(|count| [call("clear", vec![Int(1); count])]);
    assert!(first_difference(&one, &two).is_some());
}

#[test]
fn any_swap_loss_or_changed_byte_is_found_at_its_call() {
    let mut rng = fastrand::Rng::with_seed(1);
    let upload = |data: &[u8]| call("bufferData", vec![Int(34962), bytes(data)]);
    for _ in 0..200 {
        let mut bytes: Vec<_> = (0..8).map(|n| [n, rng.u8(..), rng.u8(..)]).collect();
        let record: Vec<_> = bytes.iter().map(|bytes| upload(bytes)).collect();
        assert_eq!(first_difference(&record, &record), None);

        let (index, mut changed) = (rng.usize(..7), record.clone());
        match rng.u8(..4) {
            0 => changed.swap(index, index + 1),
            1 => drop(changed.remove(index)),
            2 => changed.truncate(index),
            _ => {
                bytes[index][rng.usize(..3)] ^= 1 << rng.u8(..8);
                changed[index] = upload(&bytes[index]);
            }
        }
        assert_eq!(first_difference(&record, &changed).map(|found| found.index), Some(index));
    }
}
