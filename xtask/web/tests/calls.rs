//! The comparison of call records, which needs no browser.

use serde_json::{Value, json};
use xtask_web::parity::calls::first_difference;

fn call(name: &str, args: Value) -> Value {
    json!({ "name": name, "args": args })
}

fn how(name: &str, expected: Value, actual: Value) -> Option<String> {
    first_difference(&[call(name, expected)], &[call(name, actual)]).map(|found| found.how)
}

#[test]
fn the_listed_exceptions_are_excused() {
    let attribute = |index| json!([{ "attribute": "a_Position", "index": index }]);
    for (name, native, twin) in [
        ("clearColor", json!([0.1_f32, 1.0]), json!([0.1, 1])),
        ("pixelStorei", json!([37440, 1]), json!([37440, true])),
        ("uniformMatrix4fv", json!([{ "floats": [-4.4e-8] }]), json!([{ "floats": [0] }])),
        ("enableVertexAttribArray", attribute(0), attribute(1)),
        ("shaderSource", json!([{ "source": "a", "file": "a.vert" }]), json!([{ "source": "a" }])),
    ] {
        assert_eq!(how(name, native, twin), None, "{name}");
    }
}

#[test]
fn nothing_near_an_exception_is_excused() {
    let attribute = |name| json!([{ "attribute": name, "index": 0 }]);
    for (name, native, twin) in [
        ("clearColor", json!([0.1]), json!([0.100001])),
        ("drawArrays", json!([16_777_216]), json!([16_777_217])),
        ("pixelStorei", json!([0]), json!([true])),
        ("bindBuffer", json!([null]), json!([false])),
        ("bindBuffer", json!([null]), json!(["undefined"])),
        ("bindBuffer", json!([{ "object": "buffer1" }]), json!([{ "object": "buffer2" }])),
        ("uniform1f", json!([0.5]), json!([0.5001])),
        ("uniform1i", json!([1_000_000]), json!([1_000_001])),
        ("enableVertexAttribArray", attribute("a_Position"), attribute("a_Color")),
        ("enableVertexAttribArray", attribute("a_Position"), json!([0])),
        ("shaderSource", json!([{ "source": "a" }]), json!([{ "source": "b" }])),
        ("bufferData", json!([{ "bytes": [1, 2] }]), json!([{ "bytes": [1, 2, 0] }])),
        ("clear", json!([1]), json!([1, 1])),
    ] {
        assert!(how(name, native.clone(), twin.clone()).is_some(), "{name}: {native} {twin}");
    }
}

#[test]
fn any_swap_loss_or_changed_byte_is_found_at_its_call() {
    let mut rng = fastrand::Rng::with_seed(1);
    let upload = |bytes: &[u8]| call("bufferData", json!([34962, { "bytes": bytes }]));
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
