//! Random sequences must notice a layer that is slightly wrong.

use std::path::Path;
use xtask::workspace::Workspace;
use xtask_web::random::step::{Arg, Call};
use xtask_web::random::{Sides, flatten, generate};

#[test]
fn a_seed_decides_its_sequence() {
    assert_eq!(generate::steps(7), generate::steps(7));
    assert_ne!(generate::steps(7), generate::steps(8));
}

#[test]
#[ignore = "needs Chromium"]
fn a_layer_that_never_flips_or_allows_any_stride_is_caught() {
    let workspace = Workspace::at(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap();
    let sides = Sides::start(&workspace).unwrap();
    // Tries the seeds whose calls the fault would change, and gives the first disagreement.
    let catch = |fault: fn(&Call) -> Call| {
        let sequences = (1..300).map(|seed| flatten(&generate::steps(seed)));
        let mut affected = sequences.filter(|calls| calls.iter().any(|call| fault(call) != *call));
        let found = affected.find_map(|calls| {
            let calls = [calls];
            let disagreement = sides.judge_with(&calls, fault).unwrap().remove(0).err()?;
            assert!(sides.judge(&calls).unwrap()[0].is_ok(), "it fails without the fault too");
            Some(disagreement.how)
        });
        found.expect("no sequence noticed")
    };

    let never_flips = catch(|call| match call.args[..] {
        [Arg::Constant("UNPACK_FLIP_Y_WEBGL", _), _] => with_argument(call, 1, 0),
        _ => call.clone(),
    });
    assert!(never_flips.contains("the pictures differ"), "{never_flips}");

    let allows_any_stride = catch(|call| match call.name {
        "vertexAttribPointer" if call.args[4] == 256.into() => with_argument(call, 4, 252),
        _ => call.clone(),
    });
    assert_eq!(allows_any_stride, "the layer gives no error, and the browser INVALID_VALUE");
}

fn with_argument(call: &Call, position: usize, value: i32) -> Call {
    let mut call = call.clone();
    call.args[position] = value.into();
    call
}
