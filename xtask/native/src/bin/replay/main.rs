//! Makes recorded calls again, through the layer, for `cargo xtask parity --random`.
//!
//! Reads a `Script` from standard input, and prints an `Outcome` for each call, a line each.

mod arguments;
mod calls;
mod exchange;

use arguments::{Arguments, Kept};
use exchange::{Outcome, Script};
use gles_canvas::for_tools::{ApiChoice, headless};
use gles_canvas::{PixelPackData, RGBA, Result, UNSIGNED_BYTE, UniformLocation};
use gles_layer::Recording;
use gles_record::Arg;
use std::collections::HashMap;
use std::io;

fn main() -> Result {
    let script: Script = serde_json::from_str(&io::read_to_string(io::stdin())?)?;
    // SAFETY: this is the only context.
    let host = unsafe { headless(ApiChoice::named(None)?) }?;
    host.reset([script.width, script.height])?;
    host.set_recording(Recording::Calls);
    let gl = host.gl();

    let mut kept = Kept::new();
    let mut names_in_script = HashMap::new();
    for call in &script.calls {
        host.take_calls();
        let (args, mut pixels) =
            (Arguments { call, kept: &kept, images: &script.images }, Vec::new());
        // A failed look-up leaves no location, and neither language lets `getUniform` take none.
        if call.name == "getUniform" && args.optional::<UniformLocation>(1).is_none() {
            println!(
                "{}",
                serde_json::to_string(&Outcome { error: 0, result: Arg::Null, pixels })?
            );
            continue;
        }
        let made = calls::perform(gl, &args, &mut pixels);
        // The layer's own record has each result, so a query needs no code here to report it.
        let recorded = host.take_calls().pop().filter(|recorded| recorded.name == call.name);
        let recorded = recorded.ok_or_else(|| format!("the layer has no record of {call}"))?;
        let mut result = recorded.result.unwrap_or(Arg::Null);
        if let Some(name) = &call.result {
            kept.insert(name.to_string(), made);
            if result != Arg::Null {
                names_in_script.insert(result.to_string(), name);
            }
        }
        if let Arg::Object(_) | Arg::Uniform(_) = result {
            result = names_in_script.get(&result.to_string()).copied().cloned().unwrap_or(result);
        }

        if let (Arg::Text(shaders), "getAttachedShaders") = (&mut result, &*call.name) {
            let names = shaders.split_whitespace().map(|name| names_in_script[name].to_string());
            *shaders = names.collect::<Vec<_>>().join(" ");
        }

        let error = gl.get_error();
        if call.is_draw() {
            pixels = vec![0; (script.width * script.height * 4) as usize];
            let (width, height) = (script.width as i32, script.height as i32);
            let out = PixelPackData::Slice(Some(&mut pixels));
            gl.read_pixels(0, 0, width, height, RGBA, UNSIGNED_BYTE, out);
            // An error from this reading is no part of the next call's outcome.
            gl.get_error();
        }
        println!("{}", serde_json::to_string(&Outcome { error, result, pixels })?);
    }
    Ok(())
}
