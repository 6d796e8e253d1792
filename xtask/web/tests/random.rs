//! Random sequences must notice a layer that is slightly wrong.

use gles_record::{Arg, Call};
use std::path::Path;
use xtask::workspace::Workspace;
use xtask_web::random::step::{Step, calls_of, constant, named};
use xtask_web::random::{Sides, after_prelude, generate};

#[test]
fn a_seed_decides_its_sequence() {
    assert_eq!(generate::steps(7), generate::steps(7));
    assert_ne!(generate::steps(7), generate::steps(8));
}

#[test]
fn the_sequences_make_every_call_that_the_layer_has() {
    let steps: Vec<_> = (1..400).flat_map(|seed| after_prelude(&generate::steps(seed))).collect();
    let all = include_str!("../../../crates/gles-layer/tests/layer/webgl-methods.txt").lines();
    let unused: Vec<_> =
        all.filter(|name| calls_of(&steps).all(|(call, _)| call.name != *name)).collect();
    assert_eq!(unused, ["compressedTexImage2D", "compressedTexSubImage2D", "isContextLost"]);
}

#[test]
#[ignore = "needs Chromium"]
fn a_layer_with_one_slight_fault_is_caught() {
    let workspace = Workspace::at(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap();
    let sides = &Sides::start(&workspace).unwrap();

    let flip = constant("UNPACK_FLIP_Y_WEBGL", 0x9240);
    catch(sides, "the pictures differ", &|call| {
        (call.args.first() == Some(&flip)).then(|| with_argument(call, 1, 0.into()))
    });
    catch(sides, "no error, and the browser INVALID_VALUE", &|call| {
        let is_too_wide = call.name == "vertexAttribPointer" && call.args[4] == 256.into();
        is_too_wide.then(|| with_argument(call, 4, 252.into()))
    });
    catch(sides, "the layer returns", &|call| {
        (call.name == "isEnabled").then(|| with_argument(call, 0, constant("DITHER", glow::DITHER)))
    });
    for (name, position, stuck) in [
        ("colorMask", 1, true.into()),
        ("blendEquation", 0, constant("FUNC_ADD", glow::FUNC_ADD)),
        ("blendFuncSeparate", 1, constant("ZERO", glow::ZERO)),
        ("frontFace", 0, constant("CCW", glow::CCW)),
        ("polygonOffset", 0, 0.0.into()),
        ("polygonOffset", 1, 0.0.into()),
        ("depthRange", 0, 0.0.into()),
        ("stencilOp", 2, constant("KEEP", glow::KEEP)),
        ("copyTexImage2D", 3, 0.into()),
    ] {
        catch(sides, "the pictures differ", &|call| {
            (call.name == name).then(|| with_argument(call, position, Arg::clone(&stuck)))
        });
    }
    for ignored in ["deleteShader", "deleteProgram", "detachShader"] {
        catch(sides, "the layer", &|call| {
            (call.name == ignored).then(|| named("depthMask", vec![true.into()]))
        });
    }
}

/// Tries the seeds whose calls `fault` would change, until a disagreement has these words.
#[track_caller]
fn catch(sides: &Sides, words: &str, fault: &(dyn Fn(&Call) -> Option<Call> + Sync)) {
    let alter = |call: &Call| fault(call).unwrap_or_else(|| call.clone());
    let is_affected = |steps: &Vec<Step>| calls_of(steps).any(|(call, _)| alter(call) != *call);
    let sequences = (1..300).map(|seed| after_prelude(&generate::steps(seed)));
    let caught = sequences.filter(is_affected).map(|steps| [steps]).find(|steps| {
        let verdict = sides.judge_with(steps, &alter).unwrap().remove(0);
        verdict.is_err_and(|disagreement| disagreement.how.contains(words))
    });
    let caught = caught.expect("no sequence noticed");
    assert!(sides.judge(&caught).unwrap()[0].is_ok(), "it fails without the fault too");
}

fn with_argument(call: &Call, position: usize, value: Arg) -> Call {
    let mut call = call.clone();
    call.args[position] = value;
    call
}
